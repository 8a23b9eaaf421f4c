//! Solves a maze for each start, or each target, in a range.
//!
//! The entries share one run of Dijkstra's algorithm. Where values are unbounded that run may never
//! end, so any entry that it does not settle is then solved on its own.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use arithmaze_core::Count;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{Each, Grouped, MazeRef, State, TableRef};

use super::hints::{bytes_for, put};
use crate::budget::{Meter, Unknown, limits};
use crate::engines::dijkstra::{Dijkstra, Goals};
use crate::proofs::Proof;
use crate::solve::{Job, Unsolved};
use crate::store::{Arcs, Space};

/// The steps that the shared search gets for each entry: about what a small search would take.
const ENTRY_STEPS: u64 = 4_000;
/// The steps that it gets however few entries there are.
const LEAST_STEPS: u64 = 1_000_000;

/// The first best solution of one entry. The verifier has not replayed it yet.
pub struct Entry<'a> {
    pub corridors: &'a [u16],
    pub cost: u64,
    pub count: Count,
}

/// Receives each value of the range with its result, and breaks to stop early.
pub type OnEntry<'a> = dyn FnMut(i64, Result<Entry<'_>, Unsolved>) -> ControlFlow<()> + 'a;

/// What the shared search has found out about one entry.
enum SharedResult {
    Solved { cost: u64, count: Count },
    Impossible { hit_move_limit: bool },
    Unsettled,
}

/// Looks up the entry with an index. If it is solved, this writes its path.
type SharedSearch<'a> = dyn Fn(usize, &mut Vec<u16>) -> SharedResult + 'a;

impl Job<'_> {
    /// Solves the maze with each of `values` at one end, in order.
    pub fn solve_each(&self, each: Each, values: RangeInclusive<i64>, on_entry: &mut OnEntry<'_>) {
        let maze = self.graph.maze;
        let first = *values.start();
        let count = values.end().abs_diff(first) as usize + 1;
        let mut meter = self.meter();
        meter.budget = meter.budget.min(LEAST_STEPS.max(ENTRY_STEPS * count as u64));
        let any_target = MazeRef { target: None, ..*maze };
        let shared = match each {
            Each::Target => {
                let graph = Graph { maze: &any_target, ..self.graph };
                to_each_target(&graph, Goals::Each { first, count }, &mut meter)
            }
            // Under `prefer`, each start has a best value of its own.
            Each::Start if maze.choice().is_some() => Box::new(nothing_settled),
            Each::Start => from_each_start(&self.graph, values.clone(), &mut meter),
        };
        drop(meter);
        let mut path = Vec::new();
        for (index, value) in values.enumerate() {
            let own_maze = &|| maze.with(each, value);
            let outcome = match shared(index, &mut path) {
                SharedResult::Solved { cost, count } => Ok((cost, count)),
                SharedResult::Impossible { hit_move_limit: true } => {
                    Err(Unsolved::Impossible(Proof::out_of_moves(&own_maze())))
                }
                SharedResult::Impossible { hit_move_limit: false } => {
                    Err(Unsolved::Impossible(Proof::exhausted(&own_maze(), Direction::Forward)))
                }
                SharedResult::Unsettled => self.on(&own_maze(), self.budget).solve().map(|found| {
                    path = found.corridors;
                    (found.cost, found.shortest.expect("a solved maze has a count"))
                }),
            };
            let entry = outcome.map(|(cost, count)| Entry { corridors: &path, cost, count });
            if on_entry(value, entry).is_break() {
                return;
            }
        }
    }

    /// The same answers in the layout of a [`TableRef`]. The verifier has not checked them yet.
    pub fn solution_table(
        &self,
        each: Each,
        values: RangeInclusive<i64>,
    ) -> Result<OwnedTable, TableError> {
        let maze = self.graph.maze;
        let (first, last) = (*values.start(), *values.end());
        let has_ends = each == Each::Start && maze.target.is_none();
        let move_bytes = maze.move_bytes();
        let mut rows: Vec<[u128; 4]> = Vec::new();
        let mut paths = Vec::new();
        let mut failure = None;
        self.solve_each(each, values, &mut |value, outcome| {
            let mut row = [0; 4];
            match outcome {
                Ok(Entry { corridors, cost, count }) => {
                    write_path(&mut paths, corridors, move_bytes);
                    let apply = |value, &corridor| maze.apply(corridor, value).unwrap_or(value);
                    let end = if has_ends { corridors.iter().fold(value, apply) as u64 } else { 0 };
                    let cost = if maze.price.is_none() { cost } else { 0 };
                    row =
                        [count.exact().is_none().into(), count.at_least(), cost.into(), end.into()];
                }
                Err(Unsolved::Impossible(_)) => {}
                Err(Unsolved::Unknown(unknown)) => {
                    failure = Some(TableError::Unknown(value, unknown));
                }
            }
            let moves_so_far = paths.len() / move_bytes;
            row[0] += 2 * moves_so_far as u128;
            rows.push(row);
            if moves_so_far > limits::TABLE_MOVES {
                failure = Some(TableError::TooLarge);
            }
            if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if let Some(failure) = failure {
            return Err(failure);
        }
        // Each column is as wide as its largest number needs.
        let mut all_bits = [1, 0, 0, 0];
        for &[a, b, c, d] in &rows {
            all_bits = [all_bits[0] | a, all_bits[1] | b, all_bits[2] | c, all_bits[3] | d];
        }
        let widths = all_bits.map(bytes_for);
        let mut entries = Vec::new();
        for row in &rows {
            for column in 0..4 {
                put(&mut entries, row[column], widths[column]);
            }
        }
        Ok(OwnedTable { each, first, last, widths, entries, paths })
    }
}

/// Appends a path, with `width` bytes for each move. Unoptimised, pushing the bytes one by one
/// would take longer than the search.
fn write_path(paths: &mut Vec<u8>, mut corridors: &[u16], width: usize) {
    let start = paths.len();
    paths.extend_from_slice(&vec![0; width * corridors.len()]);
    let out = &mut paths[start..];
    let mut at = 0;
    while let [corridor, rest @ ..] = corridors {
        out[at + width - 1] = (*corridor >> 8) as u8;
        out[at] = *corridor as u8;
        at += width;
        corridors = rest;
    }
}

fn nothing_settled(_: usize, _: &mut Vec<u16>) -> SharedResult {
    SharedResult::Unsettled
}

fn to_each_target<'a>(
    graph: &Graph<'a>,
    goals: Goals,
    meter: &mut Meter<'_>,
) -> Box<SharedSearch<'a>> {
    let mut search = Dijkstra::with(graph, goals, None);
    let is_complete = search.answer_all(meter).is_ok();
    Box::new(move |index, path| match &search.answers[index] {
        Some(answer) => {
            search.write_path(answer, path);
            SharedResult::Solved { cost: answer.distance.cost, count: answer.count }
        }
        None if is_complete => SharedResult::Impossible { hit_move_limit: search.hit_move_limit },
        None => SharedResult::Unsettled,
    })
}

fn from_each_start<'a>(
    graph: &Graph<'a>,
    starts: RangeInclusive<i64>,
    meter: &mut Meter<'_>,
) -> Box<SharedSearch<'a>> {
    let maze = graph.maze;
    let starts: Vec<State> =
        starts.map(|start| maze.with(Each::Start, start).first_state()).collect();
    let mut space = Space::new(maze);
    let Ok(arcs) = Arcs::explore(graph, &mut space, &starts, meter) else {
        return Box::new(nothing_settled);
    };
    let remaining = arcs.remaining(maze, space.len, true);
    Box::new(move |index, path| {
        let start = space.find(&starts[index], 0).expect("every start has been explored");
        let Some(distance) = remaining.distances.get(start) else {
            return SharedResult::Impossible { hit_move_limit: space.is_timed() };
        };
        if distance.moves as usize > maze.moves.most() {
            return SharedResult::Impossible { hit_move_limit: true };
        } else if distance.moves as usize > limits::MOVES {
            return SharedResult::Unsettled;
        }
        let number = |state: &State, moves| space.find(state, moves);
        remaining.write_path(maze, starts[index], distance.moves, &number, path);
        SharedResult::Solved { cost: distance.cost, count: remaining.ways[start] }
    })
}

/// The data of a [`TableRef`], owned, and without its maze.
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

/// Why a solution table cannot be made.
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
