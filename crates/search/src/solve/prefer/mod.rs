//! Finds the largest or the smallest value that a solution can end on, and proves it the best.
//!
//! No other search knows about `prefer`. Once the best value is known, it becomes their target.

mod places;
mod rising;
mod sums;

use std::ops::ControlFlow::{self, Break, Continue};

use arithmaze_core::Preference;
use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::const_search::{Adjacency, Direction, Graph};
use arithmaze_core::raw::{Board, EndsRef, MazeRef, Run, State};

use super::{Job, Outcome, Path, Unsolved};
use crate::budget::{Limit, Unknown, limits};
use crate::problem::{goal_values, hull};
use crate::proofs::{Bounds, Proof};
use crate::store::{Arcs, Space};

/// The steps for a first try at listing every state, which settles a small maze.
const FEW_STEPS: u64 = 200_000;
/// The most states that are kept in arrays. Each takes 32 bytes for its count.
const MOST_DENSE: u128 = 1 << 20;
/// How many of the goal's best values are tried as targets.
const CANDIDATES: usize = 32;
/// How many values are tested against the goal's guards in looking for those.
const CANDIDATE_SCAN: usize = 1 << 16;
/// Each of them gets one part in this many of the budget.
const CANDIDATE_SHARE: u64 = 8;

impl Job<'_> {
    /// Solves the maze by the engines and proofs that suit it.
    pub fn solve(&self) -> Outcome {
        self.solve_and_list_states(&mut Vec::new())
    }

    /// Solves the maze. Under `prefer`, the search may find that solutions have only one value at each
    /// position. It then lists in `passed` the states that they can pass through.
    fn solve_and_list_states(&self, passed: &mut Vec<State>) -> Outcome {
        let Some(preference) = self.graph.maze.ends.choice() else { return self.solve_for_any() };
        match (BestValue { job: self, preference }).run(passed) {
            Break(outcome) => {
                self.watch.charge_for_answer();
                outcome
            }
            Continue(limit) => Err(Unsolved::Unknown(Unknown {
                preference: Some(preference),
                ..self.meter().unknown(limit, 0)
            })),
        }
    }

    /// Runs `work` on the maze. Under `prefer`, it first finds the best value and makes that the
    /// target.
    pub fn with_best_value_as_target<T>(
        &self,
        work: impl FnOnce(&Job<'_>) -> T,
    ) -> Result<T, Unknown> {
        let maze = self.graph.maze;
        let mut passed = Vec::new();
        let target = match maze.ends.choice().map(|_| self.solve_and_list_states(&mut passed)) {
            Some(Ok(best)) => Some(best.end),
            Some(Err(Unsolved::Unknown(unknown))) => return Err(unknown),
            Some(Err(Unsolved::Impossible(_))) | None => maze.ends.target,
        };
        let targeted = MazeRef { ends: EndsRef { target, preference: None, ..maze.ends }, ..*maze };
        let known_bounds = if passed.is_empty() { None } else { Some(Bounds::of(maze, &passed)) };
        Ok(work(&Job { known_bounds, ..self.on(&targeted, self.budget) }))
    }
}

struct BestValue<'a> {
    job: &'a Job<'a>,
    preference: Preference,
}

impl BestValue<'_> {
    /// Tries each method in turn. Breaks with the first verdict, or continues with the limit that
    /// stopped the last.
    fn run(&self, passed: &mut Vec<State>) -> ControlFlow<Outcome, Limit> {
        let job = self.job;
        let maze = self.job.graph.maze;
        let stopped = rising::solve(job, self.preference, passed)?;
        self.every_state(job.budget.min(FEW_STEPS), false)?;
        let values = self.possible_ends()?;
        let is_endless = hull(&values).is_some_and(|all| is_open(all, self.preference));
        if let Some(endless @ Limit::Endless(_)) = stopped.filter(|_| is_endless) {
            return Continue(endless);
        }
        self.candidates(values)?;
        let limit = self.every_state(job.budget, maze.states() <= MOST_DENSE)?;
        // There may be no solution at all.
        match job.on(maze, limits::share(job.budget, CANDIDATE_SHARE)).solve_for_any() {
            impossible @ Err(Unsolved::Impossible(_)) => Break(impossible),
            _ => Continue(limit),
        }
    }

    /// The values of the goal that the quick range proof cannot rule out.
    fn possible_ends(&self) -> ControlFlow<Outcome, Vec<Interval>> {
        let graph = &self.job.graph;
        let maze = self.job.graph.maze;
        let bounds = self.job.bounds().map_break(|proof| Err(Unsolved::Impossible(proof)))?;
        let Some(bounds) = bounds else { return Continue(goal_values(maze)) };
        let (mut lowest, mut highest) = (i64::MAX, i64::MIN);
        for (position, window) in bounds.windows().iter().enumerate() {
            if let Some(window) = window.filter(|_| graph.is_end(position)) {
                (lowest, highest) = (lowest.min(window.lo), highest.max(window.hi));
            }
        }
        Continue(goal_values(&maze.with_values(lowest, highest)))
    }

    /// Lists every state that a walk can reach, and takes the best value among the goals.
    fn every_state(&self, budget: u64, is_dense: bool) -> ControlFlow<Outcome, Limit> {
        let maze = timed(self.job.graph.maze);
        let graph = Graph { maze: &maze, ..self.job.graph };
        let mut space = if is_dense && maze.states() <= MOST_DENSE {
            Space::new(&maze)
        } else {
            Space::sparse(&maze, maze.is_timed())
        };
        let mut meter = self.job.meter();
        meter.budget = budget;
        let mut arcs = match Arcs::explore(&graph, &mut space, &[graph.first_state()], &mut meter) {
            Ok(arcs) => arcs,
            Err(limit) => return Continue(limit),
        };
        let value = |goal: u32| space.state(goal as usize).value;
        let mut best = None;
        for &goal in &arcs.goals {
            if !matches!(best, Some(best) if self.preference.prefers(best, value(goal))) {
                best = Some(value(goal));
            }
        }
        arcs.goals.retain(|&goal| Some(value(goal)) == best);
        first_solution(&self.job.graph, arcs, space.len, &|state, moves| space.find(state, moves))
    }

    /// Tries the goal's values as targets, the best first, for as long as each is proven
    /// impossible.
    fn candidates(&self, mut values: Vec<Interval>) -> ControlFlow<Outcome> {
        let job = self.job;
        let maze = self.job.graph.maze;
        if self.preference == Preference::Smallest {
            values.reverse();
        }
        let mut left = CANDIDATES;
        for _ in 0..CANDIDATE_SCAN {
            let Some(Interval { lo, hi }) = values.pop() else {
                return Break(Err(Unsolved::Impossible(Proof::of_each(maze))));
            };
            let is_largest = self.preference == Preference::Largest;
            let value = if is_largest { hi } else { lo };
            if lo < hi {
                values.push(Interval {
                    lo: lo + i64::from(!is_largest),
                    hi: hi - i64::from(is_largest),
                });
            }
            if maze.may_end_on(value) {
                let targeted =
                    MazeRef { ends: EndsRef { target: Some(value), ..maze.ends }, ..*maze };
                match job.on(&targeted, limits::share(job.budget, CANDIDATE_SHARE)).solve_for_any()
                {
                    Ok(path) => return Break(Ok(path)),
                    Err(Unsolved::Impossible(_)) if left > 1 => left -= 1,
                    Err(_) => break,
                }
            }
        }
        Continue(())
    }
}

/// Whether some values run to the end of `i64` on the side that is preferred.
fn is_open(values: Interval, preference: Preference) -> bool {
    if preference == Preference::Largest { values.hi == i64::MAX } else { values.lo == i64::MIN }
}

/// Whether every move leads to a later position, as on tiles that are walked right and down.
fn only_leads_on(graph: &Graph<'_>) -> bool {
    let Adjacency { runs, moves } = graph.forward;
    let mut from = 0;
    while from < runs.len() {
        let Run { mut start, end } = runs[from];
        while start < end {
            if moves[start as usize].to as usize <= from {
                return false;
            }
            start += 1;
        }
        from += 1;
    }
    true
}

/// The same maze, except that under any move limit the moves made are part of a state. That is
/// needed because a better value may take more moves.
fn timed<'a>(maze: &MazeRef<'a>) -> MazeRef<'a> {
    MazeRef { board: Board { uniform_cost: None, ..maze.board }, ..*maze }
}

/// The verdict, given arcs among `states` states that include every walk to the best value.
fn first_solution(
    graph: &Graph<'_>,
    arcs: Arcs,
    states: usize,
    number: &dyn Fn(&State, u32) -> Option<usize>,
) -> ControlFlow<Outcome, Limit> {
    let maze = graph.maze;
    let remaining = arcs.remaining(maze, states, true);
    let start = graph.first_state();
    let first = number(&start, 0).expect("the start has a number");
    Break(match remaining.distances.get(first) {
        Some(distance) if distance.moves as usize > limits::MOVES => {
            return Continue(Limit::Length);
        }
        Some(distance) => {
            let path = remaining.path(maze, start, distance.moves, number);
            Ok(Path::new(graph, path, Some(remaining.ways(first))))
        }
        None if timed(maze).is_timed() => Err(Unsolved::Impossible(Proof::out_of_moves(maze))),
        None => Err(Unsolved::Impossible(Proof::exhausted(maze, Direction::Forward))),
    })
}
