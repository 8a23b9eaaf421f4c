//! Builds a hint table by breadth-first search backward from the goal.

use arithmaze_core::search::{Direction, Graph, Interval};
use arithmaze_core::{MoveLimit, raw};

use crate::search::through;
use crate::words::group;
use crate::{Error, Maze, limits};

/// The entries of a hint table. [`raw::Hints`] gives their layout.
pub(crate) struct Hints {
    pub width: u8,
    pub choices: u16,
    pub bytes: Vec<u8>,
}

impl Hints {
    pub fn new(maze: &Maze) -> Result<Self, Error> {
        let raw = maze.raw();
        check_size(&raw)?;
        let runs = raw.positions.iter().map(|position| position.transitions);
        let choices = runs.map(|run| run.end - run.start).max().unwrap_or(0).max(1);
        let entries = entries(&maze.graph(&raw), choices);
        let width = entries.iter().max().map_or(0, |largest| largest.checked_ilog(256).unwrap_or(0))
            as usize
            + 1;

        let (mut bytes, entries, mut index) = (vec![0; entries.len() * width], &entries[..], 0);
        let out = &mut bytes[..];
        while index < out.len() {
            out[index] = (entries[index / width] >> (8 * (index % width))) as u8;
            index += 1;
        }
        let hints = Self { width: width as u8, choices: choices as u16, bytes };
        let table = raw::Hints {
            maze: &raw,
            width: hints.width,
            choices: hints.choices,
            bytes: &hints.bytes,
        };
        if let Err(error) = table.verify_entries() {
            panic!("a bug in arithmaze: the hint table for `{maze}` is wrong: {error}");
        }
        Ok(hints)
    }
}

/// The terms that verifying a hint table applies, counting each state as one more.
pub(crate) fn work(maze: &raw::Maze<'_>) -> u128 {
    let passes: u64 = maze.transitions.iter().map(|next| maze.passes(next.corridor)).sum();
    let positions = maze.positions.len() as u128;
    (maze.states() / positions).saturating_mul(u128::from(passes) + positions)
}

fn check_size(maze: &raw::Maze<'_>) -> Result<(), Error> {
    let message = if maze.states() > limits::HINT_STATES
        && (maze.lowest == i64::MIN || maze.highest == i64::MAX)
    {
        "a hint table needs `values` with both bounds".into()
    } else if maze.states() > limits::HINT_STATES {
        let (states, limit) = (group(maze.states()), group(limits::HINT_STATES));
        format!("this hint table would have {states} states, and the limit is {limit}")
    } else if work(maze) > limits::HINT_MOVES {
        let (moves, limit) = (group(work(maze)), group(limits::HINT_MOVES));
        format!("this hint table would take {moves} steps to verify, and the limit is {limit}")
    } else {
        return Ok(());
    };
    Err(Error::new(message).with_help("give a narrower range, as in `values 1..=5000`"))
}

fn entries(graph: &Graph<'_>, choices: u32) -> Vec<u32> {
    let maze = graph.maze;
    let (values, positions) = ((maze.highest - maze.lowest) as usize + 1, maze.positions.len());
    // Under `moves N` there is a block of rows for each number of moves made, and a move
    // leads from one block to the next.
    let block = if matches!(maze.moves, MoveLimit::Exactly(_)) { positions } else { 0 };
    let mut table = vec![0_u32; maze.states() as usize];
    let mut queue = vec![0_u32; table.len()];
    let (entries, queue, mut head, mut tail) = (&mut table[..], &mut queue[..], 0, 0);

    let goals = maze.target.map_or(0..values, |target| {
        (target - maze.lowest) as usize..(target - maze.lowest) as usize + 1
    });
    for position in (0..positions).filter(|&position| maze.is_exit(position as u16)) {
        for offset in goals.clone() {
            let state = (maze.moves.fewest() * positions + position) * values + offset;
            (entries[state], queue[tail]) = (1, state as u32);
            tail += 1;
        }
    }
    let choice_of: Vec<u32> = (graph.arrivals.iter())
        .map(|from| {
            maze.transitions_from(from.to).partition_point(|next| next.corridor < from.corridor)
                as u32
        })
        .collect();

    while head < tail {
        let state = queue[head] as usize;
        head += 1;
        let (row, value) = (state / values, maze.lowest + (state % values) as i64);
        if row < block {
            continue;
        }
        let first_row = row - row % positions - block;
        let one_more = 1 + ((entries[state] - 1) / choices + 1) * choices;
        let mut run = graph.inbound[row % positions];
        while run.start < run.end {
            let (from, entry) =
                (graph.arrivals[run.start as usize], one_more + choice_of[run.start as usize]);
            run.start += 1;
            let point = Interval { lo: value, hi: value };
            let Some(sources) = through(maze, from.corridor, Direction::Backward, point) else {
                continue;
            };
            let (mut offset, last) =
                ((sources.lo - maze.lowest) as usize, (sources.hi - maze.lowest) as usize);
            while offset <= last {
                let source = (first_row + from.to as usize) * values + offset;
                // A smaller entry is a shorter way, or as short a way by an earlier corridor.
                if (entries[source] == 0 || entry < entries[source])
                    && matches!(maze.apply(from.corridor, maze.lowest + offset as i64), Ok(to) if to == value)
                {
                    if entries[source] == 0 {
                        queue[tail] = source as u32;
                        tail += 1;
                    }
                    entries[source] = entry;
                }
                offset += 1;
            }
        }
    }
    table
}
