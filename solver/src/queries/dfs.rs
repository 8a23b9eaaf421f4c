//! Depth-first search, which keeps only its current walk.

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::State;
use arithmaze_core::{Count, MoveLimit, raw};

use arithmaze_search::Limit;
use arithmaze_search::budget::Meter;
use arithmaze_search::engines::{Engine, Found, Halt, check_length};
use arithmaze_search::limits;
use arithmaze_search::problem::CompiledMoves;

/// Enough that the chains stay short on walks of a few thousand moves.
const BUCKET_BITS: u32 = 12;

#[derive(Clone, Copy)]
struct WalkedState {
    state: State,
    corridor: u16,
    /// The next step to try from here.
    next: u32,
    /// One more than the depth of the last earlier frame in the same bucket, or 0.
    earlier: u32,
}

/// Visits every walk that repeats no state, up to a limit on its moves.
///
/// Under `moves N` the number of moves made is part of the state, so nothing repeats.
pub(super) struct Dfs<'a> {
    maze: &'a raw::MazeRef<'a>,
    start: State,
    compiled: CompiledMoves,
    limit: usize,
    started: bool,
    walk: Vec<WalkedState>,
    /// Heads of the hash chains over `walk`.
    buckets: Vec<u32>,
    /// Whether any walk has been as long as the limit.
    reached_limit: bool,
}

impl<'a> Dfs<'a> {
    pub fn new(graph: &Graph<'a>, limit: usize) -> Self {
        let compiled = CompiledMoves::new(graph, Direction::Forward, None);
        let buckets = vec![0; 1 << BUCKET_BITS];
        Self {
            maze: graph.maze,
            start: graph.first_state(),
            compiled,
            limit,
            started: false,
            walk: Vec::new(),
            buckets,
            reached_limit: false,
        }
    }

    /// Begins again, once a search has ended.
    pub fn restart(&mut self, limit: usize) {
        (self.limit, self.started, self.reached_limit) = (limit, false, false);
    }

    pub fn length(&self) -> usize {
        self.walk.len() - 1
    }

    pub fn path(&self) -> Vec<u16> {
        self.walk[1..].iter().map(|frame| frame.corridor).collect()
    }

    /// Goes on to the next solution. Returns `false` when there are no more.
    pub fn next(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<bool, Halt> {
        if !self.started {
            self.started = true;
            let start = self.start;
            if self.enter(meter, 0, &start) {
                return Ok(true);
            }
        }
        loop {
            let depth = self.walk.len();
            let Some(frame) = self.walk.last_mut() else { return Ok(false) };
            if depth > self.limit
                || frame.next == self.compiled.runs[usize::from(frame.state.position)].end
            {
                self.reached_limit |= depth > self.limit;
                self.buckets[bucket(&frame.state)] = frame.earlier;
                self.walk.pop();
                continue;
            }
            if meter.stats.steps >= pause {
                return Err(Halt::Paused);
            } else if depth > limits::MOVES {
                return Err(Limit::Length.into());
            }
            let by = &self.compiled.all[frame.next as usize];
            let mut state = frame.state;
            frame.next += 1;
            meter.stats.steps += by.steps;
            if by.take(self.maze, &mut state) && self.enter(meter, by.corridor, &state) {
                return Ok(true);
            }
        }
    }

    /// Extends the walk, unless it has been in this state. Returns whether it is now a solution.
    #[inline]
    fn enter(&mut self, meter: &mut Meter<'_>, corridor: u16, state: &State) -> bool {
        let bucket = bucket(state);
        let earlier = self.buckets[bucket];
        let mut link =
            if matches!(self.maze.rules.moves, MoveLimit::Exactly(_)) { 0 } else { earlier };
        while link > 0 {
            let frame = &self.walk[link as usize - 1];
            if frame.state == *state {
                return false;
            }
            link = frame.earlier;
            meter.stats.steps += 1;
        }
        meter.stats.states += 1;
        let is_solution =
            self.maze.is_goal(state) && self.walk.len() >= self.maze.rules.moves.fewest();
        // Much of a tree is its last layer, from which nothing leads on.
        if self.walk.len() == self.limit && !is_solution {
            self.reached_limit = true;
            return false;
        }
        let next = self.compiled.runs[usize::from(state.position)].start;
        self.walk.push(WalkedState { state: *state, corridor, next, earlier });
        self.buckets[bucket] = self.walk.len() as u32;
        is_solution
    }
}

fn bucket(state: &State) -> usize {
    (state.hash(0) >> (64 - BUCKET_BITS)) as usize
}

/// Depth-first search to each depth in turn, so that the first solutions are the shortest.
pub(super) struct Deepening<'a> {
    dfs: Dfs<'a>,
    found: Option<Found>,
}

impl<'a> Deepening<'a> {
    pub fn new(graph: &Graph<'a>) -> Self {
        Self { dfs: Dfs::new(graph, graph.maze.rules.moves.fewest()), found: None }
    }
}

impl Engine for Deepening<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        let dfs = &mut self.dfs;
        loop {
            while dfs.next(meter, pause)? {
                let first = || Found::new(dfs.path(), Count::new(0));
                let found = self.found.get_or_insert_with(first);
                found.count = found.count.plus(Count::new(1));
            }
            if let Some(found) = self.found.take() {
                return Ok(found);
            } else if !dfs.reached_limit {
                return Err(Halt::exhausted(dfs.maze, Direction::Forward));
            }
            check_length(dfs.maze, dfs.limit + 1, dfs.maze.rules.moves.most())?;
            dfs.restart(dfs.limit + 1);
        }
    }

    fn next_length(&self) -> usize {
        self.dfs.limit
    }
}
