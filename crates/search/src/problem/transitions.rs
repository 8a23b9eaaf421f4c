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
        let mut positions = vec![at(board.entrance, came_by)];
        let mut position_of_room: Box<[Option<u16>]> = vec![None; board.room_count()].into();
        position_of_room[usize::from(board.entrance)] = Some(0);
        let mut arrive = |room: u16, corridor: u16| {
            let known = &mut position_of_room[room as usize];
            if let (true, Some(position)) = (u_turns, *known) {
                return position;
            }
            let fresh = positions.len() as u16;
            *known = Some(fresh);
            positions.push(at(room, if u_turns { None } else { Some(corridor) }));
            fresh
        };
        // For each corridor, the room that it leads from, and the positions that it leads to from there and
        // from its other end.
        let mut ways: Box<[[u16; 3]]> = vec![[0; 3]; board.corridor_count()].into();
        for (corridor, way) in (0..).zip(&mut ways) {
            let CorridorRow { from, to, two_way, .. } = board.corridor(corridor);
            *way = [
                from,
                arrive(to, corridor),
                if two_way && from != to { arrive(from, corridor) } else { 0 },
            ];
        }
        let mut transitions = Vec::with_capacity(board.door_rows.len());
        for position in &mut positions {
            let start = transitions.len() as u32;
            let mut doors = board.room(position.room).doors;
            while doors.start < doors.end {
                let corridor = board.door(doors.start);
                doors.start += 1;
                if !matches!(position.came_by, Some(last) if last == corridor) {
                    let [from, forward, back] = ways[corridor as usize];
                    transitions.push(TransitionRow {
                        corridor,
                        to: if from == position.room { forward } else { back },
                    });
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
        for (from, position) in (0..=u16::MAX).zip(positions) {
            let Run { mut start, end } = position.transitions;
            while start < end {
                let TransitionRow { corridor, to } = departures[start as usize];
                let run = &mut inbound[to as usize];
                arrivals[run.end as usize] = TransitionRow { corridor, to: from };
                (run.end, start) = (run.end + 1, start + 1);
            }
        }
        Self {
            position_rows: positions.iter().map(|position| position.pack()).collect(),
            transition_rows,
            outbound: positions.iter().map(|position| position.transitions).collect(),
            inbound,
            departures,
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
