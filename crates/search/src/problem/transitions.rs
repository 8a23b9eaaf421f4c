//! Compiles rooms and corridors into a transition table.

use arithmaze_core::const_search::{Adjacency, Graph};
use arithmaze_core::raw::{Board, MazeRef, PositionRow, PositionTable, Run, TransitionRow};

/// A transition table: packed as a maze holds it, and as adjacency lists in both directions.
///
/// A position is a room and, where U-turns are forbidden, the corridor that led into it. Its
/// transitions are the moves allowed from there, so no search needs to know about U-turns.
pub struct TransitionTable {
    position_rows: Vec<[u8; 16]>,
    transition_rows: Vec<[u8; 4]>,
    /// For each position, its part of `departures`, and its part of `arrivals`.
    outbound: Vec<Run>,
    inbound: Vec<Run>,
    departures: Vec<TransitionRow>,
    /// Here `to` is the position that a move comes from.
    arrivals: Vec<TransitionRow>,
}

impl TransitionTable {
    /// Builds the table of a board. `came_by` is a corridor that the first move may not
    /// take, for a search that goes on from the middle of a walk.
    pub fn new(board: &Board<'_>, u_turns: bool, came_by: Option<u16>) -> Self {
        let at = |room, came_by| PositionRow { room, came_by, transitions: Run::EMPTY };
        let mut positions = vec![at(board.entrance, came_by)];
        let mut position_of_room = vec![None; board.room_count()];
        position_of_room[usize::from(board.entrance)] = Some(0);
        // For each corridor, the position that it leads to going forward, and going back.
        let mut leads_to = vec![[0; 2]; board.corridor_count()];
        for (corridor, leads_to) in leads_to.iter_mut().enumerate() {
            let ends = board.corridor(corridor as u16);
            for way in 0..if ends.two_way && ends.from != ends.to { 2 } else { 1 } {
                let room = [ends.to, ends.from][way];
                let fresh = positions.len() as u16;
                leads_to[way] = if u_turns {
                    *position_of_room[usize::from(room)].get_or_insert(fresh)
                } else {
                    fresh
                };
                if leads_to[way] == fresh {
                    positions.push(at(room, (!u_turns).then_some(corridor as u16)));
                }
            }
        }
        let mut transitions = Vec::new();
        for position in &mut positions {
            let start = transitions.len() as u32;
            for corridor in board.doors_of(position.room) {
                if position.came_by != Some(corridor) {
                    let way = usize::from(board.corridor(corridor).from != position.room);
                    transitions
                        .push(TransitionRow { corridor, to: leads_to[usize::from(corridor)][way] });
                }
            }
            position.transitions = Run { start, end: transitions.len() as u32 };
        }
        Self::of(&positions, transitions)
    }

    /// Packs some rows, and builds their reverse adjacency lists.
    pub(crate) fn of(positions: &[PositionRow], transitions: Vec<TransitionRow>) -> Self {
        let mut inbound = vec![Run::EMPTY; positions.len()];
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
        Self {
            position_rows: positions.iter().map(|position| position.pack()).collect(),
            transition_rows: transitions.iter().map(|transition| transition.pack()).collect(),
            outbound: positions.iter().map(|position| position.transitions).collect(),
            inbound,
            departures: transitions,
            arrivals,
        }
    }

    pub fn raw(&self) -> PositionTable<'_> {
        PositionTable { position_rows: &self.position_rows, transition_rows: &self.transition_rows }
    }

    /// The graph of a maze that has this table.
    pub fn graph<'a>(&'a self, maze: &'a MazeRef<'a>) -> Graph<'a> {
        let forward = Adjacency { runs: &self.outbound, moves: &self.departures };
        Graph::new(maze, forward, Adjacency { runs: &self.inbound, moves: &self.arrivals })
    }
}
