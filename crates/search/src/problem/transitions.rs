//! Compiles rooms and corridors into a transition table.

use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::{MazeRef, PositionRow, Run, TransitionRow};

/// A transition table, with its reverse adjacency lists.
///
/// A position is a room and, where U-turns are forbidden, the corridor that led into it. Its
/// transitions are the moves allowed from there, so no search needs to know about U-turns.
pub struct TransitionTable {
    positions: Vec<PositionRow>,
    transitions: Vec<TransitionRow>,
    /// For each position, the range of `arrivals` that holds the moves to it.
    inbound: Vec<Run>,
    /// Here `to` is the position that a move comes from.
    arrivals: Vec<TransitionRow>,
}

impl TransitionTable {
    /// Builds the table of a maze's board. `came_by` is a corridor that the first move may not
    /// take, for a search that goes on from the middle of a walk.
    pub fn new(maze: &MazeRef<'_>, came_by: Option<u16>) -> Self {
        let at =
            |room, came_by| PositionRow { room, came_by, transitions: Run { start: 0, end: 0 } };
        let mut positions = vec![at(maze.entrance, came_by)];
        let mut position_of_room = vec![None; maze.rooms.len()];
        position_of_room[usize::from(maze.entrance)] = Some(0);
        let mut ways_out = vec![Vec::new(); maze.rooms.len()];
        for (index, ends) in maze.corridors.iter().enumerate() {
            let corridor = index as u16;
            let crossings = if ends.two_way && ends.from != ends.to { 2 } else { 1 };
            for &(from, room) in &[(ends.from, ends.to), (ends.to, ends.from)][..crossings] {
                let fresh = positions.len() as u16;
                let to = if maze.u_turns {
                    *position_of_room[usize::from(room)].get_or_insert(fresh)
                } else {
                    fresh
                };
                if to == fresh {
                    positions.push(at(room, (!maze.u_turns).then_some(corridor)));
                }
                ways_out[usize::from(from)].push(TransitionRow { corridor, to });
            }
        }
        let mut transitions = Vec::new();
        for position in &mut positions {
            let start = transitions.len() as u32;
            for &transition in &ways_out[usize::from(position.room)] {
                if position.came_by != Some(transition.corridor) {
                    transitions.push(transition);
                }
            }
            position.transitions = Run { start, end: transitions.len() as u32 };
        }
        Self::of(positions, transitions)
    }

    /// Builds the reverse adjacency lists.
    pub(crate) fn of(positions: Vec<PositionRow>, transitions: Vec<TransitionRow>) -> Self {
        let mut inbound = vec![Run { start: 0, end: 0 }; positions.len()];
        for next in &transitions {
            inbound[usize::from(next.to)].end += 1;
        }
        let mut start = 0;
        for run in &mut inbound {
            (*run, start) = (Run { start, end: start }, start + run.end);
        }
        let mut arrivals = transitions.clone();
        for (from, position) in positions.iter().enumerate() {
            for &TransitionRow { corridor, to } in position.transitions.of(&transitions) {
                let run = &mut inbound[usize::from(to)];
                arrivals[run.end as usize] = TransitionRow { corridor, to: from as u16 };
                run.end += 1;
            }
        }
        Self { positions, transitions, inbound, arrivals }
    }

    /// A maze with this table in place of its own.
    pub fn maze<'a>(&'a self, maze: &MazeRef<'a>) -> MazeRef<'a> {
        MazeRef { positions: &self.positions, transitions: &self.transitions, ..*maze }
    }

    /// The graph of a maze that [has this table](Self::maze).
    pub fn graph<'a>(&'a self, maze: &'a MazeRef<'a>) -> Graph<'a> {
        Graph::new(maze, &self.inbound, &self.arrivals)
    }
}
