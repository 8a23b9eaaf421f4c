//! One run of Dijkstra's algorithm that settles many entries of a table.

use std::ops::RangeInclusive;

use arithmaze_core::const_search::intervals::{Interval, List, carry};
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{Each, MazeRef, State};

use crate::budget::{Meter, limits};
use crate::engines::dijkstra::{Dijkstra, Goals};
use crate::problem::{goal_values, hull};
use crate::solve::Job;
use crate::store::{Arcs, Entry, Remaining, Space};

/// The steps that the shared search gets for each entry: about what a small search would take.
const ENTRY_STEPS: u64 = 4_000;
/// The steps that it gets however few entries there are.
const LEAST_STEPS: u64 = 1_000_000;

/// A window may hold twice as many values as lie between the ends, and this many more.
const WINDOW_MARGIN: u64 = 1_024;
/// The most corridors that are crossed in finding a window.
const WINDOW_CROSSINGS: usize = 4_096;

/// What the shared search has found out about one entry.
pub(super) enum SharedResult<'a> {
    Solved(&'a Entry),
    Impossible { hit_move_limit: bool },
    Unsettled,
}

/// A search that has been run.
pub(super) enum SharedSearch<'a> {
    NothingSettled,
    ToEachTarget { search: Box<Dijkstra<'a>>, is_complete: bool },
    FromEachStart(Box<FromEachStart<'a>>),
}

/// A search back from the goals, over the states that some starts can reach.
pub(super) struct FromEachStart<'a> {
    maze: &'a MazeRef<'a>,
    starts: Vec<State>,
    space: Space<'a>,
    remaining: Remaining,
    /// The last entry that was read.
    entry: Entry,
}

/// Searches `maze`, which has the transition table of the job's own maze. For a table of targets, it
/// must have no target.
pub(super) fn search<'a>(
    job: &'a Job<'a>,
    maze: &'a MazeRef<'a>,
    each: Each,
    values: &RangeInclusive<i64>,
) -> SharedSearch<'a> {
    let graph = Graph { maze, ..job.graph };
    let first = *values.start();
    let count = values.end().abs_diff(first) as usize + 1;
    let mut meter = job.meter();
    // The shared search gets a small budget, so that a search for each entry can take over. It keeps
    // the whole budget where those searches would only repeat its work.
    if each == Each::Start || !Dijkstra::needs_forward_search(&job.graph) {
        meter.budget = meter.budget.min(LEAST_STEPS.max(ENTRY_STEPS * count as u64));
    }
    match each {
        Each::Target => {
            let mut search = Box::new(Dijkstra::with(&graph, Goals::Each { first, count }, None));
            let is_complete = search.answer_all(&mut meter).is_ok();
            SharedSearch::ToEachTarget { search, is_complete }
        }
        // Under `prefer`, each start has a best value of its own.
        Each::Start if maze.ends.choice().is_some() => SharedSearch::NothingSettled,
        Each::Start => from_each_start(&graph, values.clone(), &mut meter),
    }
}

/// Values near a table's ends, which no solution of at most `moves` moves can leave.
pub(super) struct Window {
    pub values: Interval,
    moves: u64,
}

impl Window {
    /// Spreads an interval forward from the starts and another back from the goals, one move at a
    /// time, for as long as they have few values in common. Returns `None` if the maze's own values
    /// are few or are codes, or if even one move spreads them too far.
    pub fn find(maze: &MazeRef<'_>, each: Each, values: &RangeInclusive<i64>) -> Option<Self> {
        if Space::fits(maze) || !maze.board.numbers.is_empty() {
            return None;
        }
        let range = Interval { lo: *values.start(), hi: *values.end() };
        let [mut ahead, mut behind] = match each {
            Each::Start => [range, hull(&goal_values(maze))?],
            Each::Target => [Interval { lo: maze.ends.start, hi: maze.ends.start }, range],
        };
        let ends = ahead.hull(behind);
        let widest = ends.hi.abs_diff(ends.lo).checked_mul(2)?.checked_add(WINDOW_MARGIN)?;
        let mut window = None;
        for moves in 1..=WINDOW_CROSSINGS / maze.board.corridor_count().max(1) {
            ahead = spread(maze, Direction::Forward, ahead);
            behind = spread(maze, Direction::Backward, behind);
            let values = ahead.intersection(behind).map_or(ends, |common| common.hull(ends));
            if values.hi.abs_diff(values.lo) > widest {
                break;
            }
            window = Some(Self { values, moves: moves as u64 });
        }
        window.filter(|window| Space::fits(&window.narrow(maze)))
    }

    pub fn narrow<'a>(&self, maze: &MazeRef<'a>) -> MazeRef<'a> {
        maze.with_values(self.values.lo, self.values.hi)
    }

    /// Whether the window holds every walk that is as good as one with this cost and length.
    pub fn holds(&self, maze: &MazeRef<'_>, cost: u64, length: usize) -> bool {
        let longest = match maze.board.uniform_cost {
            Some(_) => Some(length as u64),
            None => cost.checked_div(maze.board.cost_range()[0]),
        };
        longest.is_some_and(|longest| longest <= self.moves)
    }
}

/// An interval that holds some values, and all that any one corridor makes of them.
fn spread(maze: &MazeRef<'_>, direction: Direction, values: Interval) -> Interval {
    let mut all = values;
    for corridor in 0..maze.board.corridor_count() as u16 {
        let mut arena = [values];
        if carry(maze, corridor, direction, &mut arena, List { start: 0, end: 1 }, 0).end > 0 {
            all = all.hull(arena[0]);
        }
    }
    all
}

fn from_each_start<'a>(
    graph: &Graph<'a>,
    values: RangeInclusive<i64>,
    meter: &mut Meter<'_>,
) -> SharedSearch<'a> {
    let maze = graph.maze;
    let mut starts = Vec::new();
    for start in values {
        starts.push(Graph { maze: &maze.entry(Each::Start, start), ..*graph }.first_state());
    }
    let mut space = Space::new(maze);
    let Ok(arcs) = Arcs::explore(graph, &mut space, &starts, meter) else {
        return SharedSearch::NothingSettled;
    };
    let remaining = arcs.remaining(maze, space.len, true);
    let search = FromEachStart { maze, starts, space, remaining, entry: Entry::new(&maze.board) };
    SharedSearch::FromEachStart(Box::new(search))
}

impl SharedSearch<'_> {
    /// Looks up the entry with an index.
    #[inline]
    pub fn get(&mut self, index: usize) -> SharedResult<'_> {
        match self {
            Self::NothingSettled => SharedResult::Unsettled,
            Self::ToEachTarget { search, is_complete } => match search.tree.answer(index) {
                Some(entry) => SharedResult::Solved(entry),
                None if *is_complete => {
                    SharedResult::Impossible { hit_move_limit: search.hit_move_limit }
                }
                None => SharedResult::Unsettled,
            },
            Self::FromEachStart(search) => search.get(index),
        }
    }
}

impl FromEachStart<'_> {
    fn get(&mut self, index: usize) -> SharedResult<'_> {
        let Self { maze, starts, space, remaining, entry } = self;
        let start = space.find(&starts[index], 0).expect("every start has been explored");
        let Some(distance) = remaining.distances.get(start) else {
            return SharedResult::Impossible { hit_move_limit: space.is_timed() };
        };
        if distance.moves as usize > maze.rules.moves.most() {
            return SharedResult::Impossible { hit_move_limit: true };
        } else if distance.moves as usize > limits::MOVES {
            return SharedResult::Unsettled;
        }
        let number = |state: &State, moves| space.find(state, moves);
        let path = remaining.path(maze, starts[index], distance.moves, &number);
        entry.set(&path, distance.cost, remaining.ways(start));
        SharedResult::Solved(entry)
    }
}
