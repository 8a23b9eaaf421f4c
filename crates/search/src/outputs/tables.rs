//! Solves a maze for each value of a range, by one sweep as far as that goes.
//!
//! A sweep may never end where values are unbounded. What it leaves open is solved on its own, so
//! every entry has the answer that its maze would have.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use arithmaze_core::Count;
use arithmaze_core::const_search::Direction;
use arithmaze_core::raw::{Each, Grouped, MazeRef, State, TableRef};

use super::hints::{bytes_for, put};
use crate::budget::Meter;
use crate::engines::dijkstra::{Dijkstra, Goals, Heuristic};
use crate::problem::CompiledMoves;
use crate::store::{Arcs, Space};
use crate::{Job, Proof, Unknown, Unsolved, limits};

/// The steps that a sweep gets for each entry, which is what a small search of its own would take.
const ENTRY_STEPS: u64 = 4_000;
const LEAST_STEPS: u64 = 1_000_000;

/// The first best solution of one entry. It has not been replayed.
pub struct Entry<'a> {
    pub corridors: &'a [u16],
    pub cost: u64,
    pub count: Count,
}

/// Takes each value in turn, and what became of it, until it breaks.
pub type OnEntry<'a> = dyn FnMut(i64, Result<Entry<'_>, Unsolved>) -> ControlFlow<()> + 'a;

/// What a sweep has found out about one entry.
enum SharedResult {
    /// Its path has been written.
    Solved {
        cost: u64,
        count: Count,
    },
    /// It says whether the limit on moves has a part in that.
    Impossible {
        hit_move_limit: bool,
    },
    Open,
}

type SharedSearch<'a> = dyn Fn(usize, &mut Vec<u16>) -> SharedResult + 'a;

impl Job<'_> {
    pub fn solve_each(&self, each: Each, values: RangeInclusive<i64>, visit: &mut OnEntry<'_>) {
        let (first, count) = (*values.start(), values.end().abs_diff(*values.start()) as usize + 1);
        let compiled = CompiledMoves::new(&self.graph, Direction::Forward, None);
        let mut meter = self.meter();
        meter.budget = meter.budget.min(LEAST_STEPS.max(ENTRY_STEPS * count as u64));
        let open = MazeRef { target: None, ..*self.graph.maze };
        let shared = match each {
            Each::Target => to_each(&open, compiled, Goals::Each { first, count }, &mut meter),
            Each::Start if self.graph.maze.choice().is_some() => {
                Box::new(|_, _: &mut Vec<u16>| SharedResult::Open)
            }
            Each::Start => from_each(self.graph.maze, &compiled, values.clone(), &mut meter),
        };
        drop(meter);
        let mut path = Vec::new();
        for (index, value) in values.enumerate() {
            let maze = &|| self.graph.maze.with(each, value);
            let outcome = match shared(index, &mut path) {
                SharedResult::Solved { cost, count } => Ok((cost, count)),
                SharedResult::Impossible { hit_move_limit: true } => {
                    Err(Unsolved::Impossible(Proof::out_of_moves(&maze())))
                }
                SharedResult::Impossible { .. } => {
                    Err(Unsolved::Impossible(Proof::exhausted(&maze(), Direction::Forward, None)))
                }
                SharedResult::Open => self.on(&maze(), self.budget).solve().map(|found| {
                    path = found.corridors;
                    (found.cost, found.shortest.expect("a solved maze has a count"))
                }),
            };
            if visit(value, outcome.map(|(cost, count)| Entry { corridors: &path, cost, count }))
                .is_break()
            {
                return;
            }
        }
    }

    /// A table of those answers. It has yet to be verified.
    pub fn solution_table(
        &self,
        each: Each,
        values: RangeInclusive<i64>,
    ) -> Result<OwnedTable, TableError> {
        let (maze, [first, last]) = (self.graph.maze, [*values.start(), *values.end()]);
        let (mut numbers, mut paths, mut failure) = (Vec::new(), Vec::new(), None);
        let (has_costs, has_ends) =
            (maze.price.is_none(), each == Each::Start && maze.target.is_none());
        // A third of the time goes on getting memory, so the numbers that are always 0 are not kept.
        let kept = if has_ends { 4 } else { 2 + usize::from(has_costs) };
        let (width, mut largest) = (maze.move_bytes(), [0; 4]);
        self.solve_each(each, values, &mut |value, outcome| {
            let mut own = [0; 4];
            match outcome {
                Ok(Entry { corridors, cost, count }) => {
                    write_path(&mut paths, corridors, width);
                    let end = |value, &corridor| maze.apply(corridor, value).unwrap_or(value);
                    let end = if has_ends { corridors.iter().fold(value, end) as u64 } else { 0 };
                    own = [
                        count.exact().is_none().into(),
                        count.at_least(),
                        if has_costs { cost.into() } else { 0 },
                        end.into(),
                    ];
                }
                Err(Unsolved::Impossible(_)) => {}
                Err(Unsolved::Unknown(unknown)) => {
                    failure = Some(TableError::Unknown(value, unknown));
                }
            }
            own[0] += 2 * (paths.len() / width) as u128;
            largest = [own[0] | 1, largest[1] | own[1], largest[2] | own[2], largest[3] | own[3]];
            numbers.extend_from_slice(&own[..kept]);
            if paths.len() / width > limits::TABLE_MOVES {
                failure = Some(TableError::TooLarge);
            }
            if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (widths, mut entries) = (largest.map(bytes_for), Vec::new());
        for (index, &number) in numbers.iter().enumerate() {
            put(&mut entries, number, widths[index % kept]);
        }
        failure.map_or(Ok(OwnedTable { each, first, last, widths, entries, paths }), Err)
    }
}

/// Unoptimised, pushing each byte would take longer than the search.
fn write_path(paths: &mut Vec<u8>, mut corridors: &[u16], width: usize) {
    let start = paths.len();
    paths.extend_from_slice(&vec![0; width * corridors.len()]);
    let (out, mut at) = (&mut paths[start..], 0);
    while let [corridor, rest @ ..] = corridors {
        out[at + width - 1] = (*corridor >> 8) as u8;
        out[at] = *corridor as u8;
        (at, corridors) = (at + width, rest);
    }
}

fn to_each<'a>(
    maze: &'a MazeRef<'a>,
    compiled: CompiledMoves,
    goals: Goals,
    meter: &mut Meter<'_>,
) -> Box<SharedSearch<'a>> {
    let mut shared = Dijkstra::new(maze, compiled, goals, Heuristic::None);
    let is_whole = shared.run(meter).is_ok();
    Box::new(move |index, path| match &shared.answers[index] {
        Some(answer) => {
            path.resize(answer.key.moves as usize, 0);
            shared.path(answer, path);
            SharedResult::Solved { cost: answer.key.cost, count: answer.count }
        }
        None if is_whole => SharedResult::Impossible { hit_move_limit: shared.hit_move_limit },
        None => SharedResult::Open,
    })
}

fn from_each<'a>(
    maze: &'a MazeRef<'a>,
    compiled: &CompiledMoves,
    starts: RangeInclusive<i64>,
    meter: &mut Meter<'_>,
) -> Box<SharedSearch<'a>> {
    let starts: Vec<State> =
        starts.map(|start| maze.with(Each::Start, start).first_state()).collect();
    let mut space = Space::new(maze);
    let Ok(arcs) = Arcs::explore(maze, compiled, &mut space, Some(&starts), meter) else {
        return Box::new(|_, _| SharedResult::Open);
    };
    let remaining = arcs.remaining(maze, space.len, true);
    Box::new(move |index, path| {
        let start = space.find(&starts[index], 0).expect("it has been reached");
        let key = match remaining.distances.get(start) {
            Some(key) if key.moves as usize > maze.moves.most() => {
                return SharedResult::Impossible { hit_move_limit: true };
            }
            Some(key) if key.moves as usize > limits::MOVES => return SharedResult::Open,
            Some(key) => key,
            None => return SharedResult::Impossible { hit_move_limit: space.is_timed() },
        };
        remaining.path(maze, starts[index], key, &|state, moves| space.find(state, moves), path);
        SharedResult::Solved { cost: key.cost, count: remaining.ways[start] }
    })
}

/// A [`TableRef`] that owns its bytes, less its maze.
pub struct OwnedTable {
    each: Each,
    first: i64,
    last: i64,
    widths: [u8; 4],
    entries: Vec<u8>,
    paths: Vec<u8>,
}

impl OwnedTable {
    pub fn on<'a>(&'a self, maze: &MazeRef<'a>) -> TableRef<'a> {
        let Self { each, first, last, widths, ref entries, ref paths } = *self;
        TableRef { maze: *maze, each, first, last, widths, entries, paths }
    }
}

/// Why there is no table.
pub enum TableError {
    /// The entry for a value is not settled.
    Unknown(i64, Unknown),
    TooLarge,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(value, unknown) => {
                write!(f, "the verdict for {value} is unknown: {unknown}")
            }
            Self::TooLarge => write!(
                f,
                "the solutions of a table may have at most {} moves in all",
                Grouped(limits::TABLE_MOVES as u128)
            ),
        }
    }
}
