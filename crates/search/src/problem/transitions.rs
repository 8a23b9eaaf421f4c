//! Compiles rooms and corridors into a transition table.

use arithmaze_core::const_search::{Adjacency, Graph};
use arithmaze_core::raw::{
    Board, CorridorRow, MazeRef, PositionRow, PositionTable, Run, TransitionRow,
};

/// A transition table: packed as a maze holds it, and as adjacency lists in both directions.
///
/// A position is a room and, where U-turns are forbidden, the corridor that led into it. Its
/// transitions are the moves allowed from there, so no search needs to know about U-turns.
pub struct TransitionTable {
    position_rows: Vec<[u8; 16]>,
    transition_rows: Box<[[u8; 4]]>,
    /// For each position, its part of `departures`, and its part of `arrivals`.
    outbound: Vec<Run>,
    inbound: Box<[Run]>,
    departures: Box<[TransitionRow]>,
    /// Here `to` is the position that a move comes from.
    arrivals: Box<[TransitionRow]>,
}

impl TransitionTable {
    /// Builds the table of a board. `came_by` is a corridor that the first move may not
    /// take, for a search that goes on from the middle of a walk.
    pub fn new(board: &Board<'_>, u_turns: bool, came_by: Option<u16>) -> Self {
        let at = |room, came_by| PositionRow { room, came_by, transitions: Run::EMPTY };
        let mut positions = Vec::with_capacity(board.room_count());
        positions.push(at(board.entrance, came_by));
        // For each room, one more than the index of its newest position, or 0 if it has none yet.
        let mut position_of_room: Box<[u16]> = vec![0; board.room_count()].into();
        position_of_room[usize::from(board.entrance)] = 1;
        // For each corridor, the positions that it leads to: forward, and then back if it is
        // two-way.
        let mut ends: Box<[u16]> = vec![0; 2 * board.corridor_count()].into();
        for corridor in 0..board.corridor_count() as u16 {
            let CorridorRow { from, to, two_way, .. } = board.corridor(corridor);
            let mut arrive = |room: u16| {
                if !u_turns || position_of_room[room as usize] == 0 {
                    positions.push(at(room, if u_turns { None } else { Some(corridor) }));
                    position_of_room[room as usize] = positions.len() as u16;
                }
                position_of_room[room as usize] - 1
            };
            ends[2 * corridor as usize] = arrive(to);
            if two_way && from != to {
                ends[2 * corridor as usize + 1] = arrive(from);
            }
        }
        let mut transitions = Vec::with_capacity(board.door_rows.len());
        for position in &mut positions {
            let start = transitions.len() as u32;
            let mut doors = board.room(position.room).doors;
            while doors.start < doors.end {
                let corridor = board.door(doors.start);
                doors.start += 1;
                if !matches!(position.came_by, Some(last) if last == corridor) {
                    let is_back = board.corridor(corridor).from != position.room;
                    let to = ends[2 * corridor as usize + usize::from(is_back)];
                    transitions.push(TransitionRow { corridor, to });
                }
            }
            position.transitions = Run { start, end: transitions.len() as u32 };
        }
        Self::of(&positions, transitions)
    }

    /// Packs some rows, and builds their reverse adjacency lists.
    pub(crate) fn of(positions: &[PositionRow], transitions: Vec<TransitionRow>) -> Self {
        let departures: Box<[TransitionRow]> = transitions.into();
        let mut transition_rows: Box<[[u8; 4]]> = vec![[0; 4]; departures.len()].into();
        let mut inbound: Box<[Run]> = vec![Run::EMPTY; positions.len()].into();
        let mut index = 0;
        while index < departures.len() {
            inbound[departures[index].to as usize].end += 1;
            transition_rows[index] = departures[index].pack();
            index += 1;
        }
        let mut start = 0;
        for run in &mut inbound {
            (*run, start) = (Run { start, end: start }, start + run.end);
        }
        let mut arrivals = departures.clone();
        let mut position_rows = Vec::with_capacity(positions.len());
        let mut outbound = Vec::with_capacity(positions.len());
        for position in positions {
            let from = outbound.len() as u16;
            position_rows.push(position.pack());
            outbound.push(position.transitions);
            let Run { mut start, end } = position.transitions;
            while start < end {
                let TransitionRow { corridor, to } = departures[start as usize];
                let run = &mut inbound[to as usize];
                arrivals[run.end as usize] = TransitionRow { corridor, to: from };
                (run.end, start) = (run.end + 1, start + 1);
            }
        }
        Self { position_rows, transition_rows, outbound, inbound, departures, arrivals }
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
