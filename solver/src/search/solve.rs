//! Gives searches and proofs their turns until one of them settles the maze.

use arithmaze_core::search::Graph;

use super::bfs::Bfs;
use super::dfs::Deepening;
use super::intervals::Intervals;
use super::meter::{Meter, TURN};
use super::{Engine, Found, Halt, Search, Strategy};
use crate::proof::{self, Bounds};
use crate::verdict::Limit;
use crate::{Maze, Proof, Solution, Verdict};

/// Bidirectional search is the fastest on small queries, so it goes first, briefly.
const FIRST_TRY: u64 = 16_000;
/// Enough for interval search to settle most mazes before any is spent on proofs.
const SECOND_TRY: u64 = 100_000;
/// The steps after which the costlier proofs are tried.
const BEFORE_PROOFS: u64 = 1_500_000;

pub(super) fn solve(search: &Search<'_>, meter: &mut Meter<'_>) -> Verdict {
    let raw = search.maze.raw();
    let graph = search.maze.graph(&raw);
    let mut race = Race { maze: search.maze, graph, meter, runners: Vec::new(), bounds: None };
    let settled = match search.strategy {
        Strategy::Auto => race.auto(search.width),
        Strategy::Bfs => race.alone(Box::new(Bfs::one_way(&graph, None))),
        Strategy::Bidirectional => race.alone(Box::new(Bfs::two_way(&graph, None))),
        Strategy::Dfs => race.alone(Box::new(Deepening::new(&graph))),
        Strategy::Intervals => race.alone(Box::new(Intervals::new(&graph, search.width))),
    };
    settled.err().unwrap_or_else(|| race.unknown())
}

/// `Err` holds the verdict, so that `?` leaves as soon as there is one.
type Unsettled = Result<(), Verdict>;

struct Runner<'a> {
    engine: Box<dyn Engine + 'a>,
    gave_up: Option<Limit>,
    steps: u64,
}

struct Race<'a, 'm> {
    maze: &'a Maze,
    graph: Graph<'a>,
    meter: &'a mut Meter<'m>,
    runners: Vec<Runner<'a>>,
    /// What the first runner, once it has been narrowed, relies on.
    bounds: Option<Bounds>,
}

impl<'a> Race<'a, '_> {
    fn auto(&mut self, width: Option<usize>) -> Unsettled {
        let (graph, share) = (self.graph, self.meter.budget / 4);
        self.enter(Box::new(Bfs::two_way(&graph, None)));
        self.turn(0, FIRST_TRY + 8 * graph.maze.transitions.len() as u64)?;
        self.enter(Box::new(Intervals::new(&graph, width)));
        self.turn(1, SECOND_TRY.min(share))?;
        self.bounds = proof::bounds(&graph, self.meter).map_err(Verdict::Impossible)?;
        if let Some(bounds) = &self.bounds {
            self.runners[0].engine = Box::new(Bfs::two_way(&graph, Some(bounds.windows())));
        }
        // Where there are few states, breadth-first search is sure to finish.
        let states = self.bounds.as_ref().map_or(graph.maze.states(), Bounds::states);
        let few = states <= u128::from(self.meter.budget / 32);
        self.run_until(BEFORE_PROOFS.min(2 * share), if few { 1 } else { 64 })?;
        proof::invariants(&graph, self.meter).map_err(Verdict::Impossible)?;
        self.run_until(u64::MAX, if few { 1 } else { 5 })
    }

    fn alone(&mut self, engine: Box<dyn Engine + 'a>) -> Unsettled {
        self.enter(engine);
        self.run_until(BEFORE_PROOFS.min(self.meter.budget / 2), 1)?;
        proof::any(&self.graph, self.meter).map_err(Verdict::Impossible)?;
        self.run_until(u64::MAX, 1)
    }

    fn enter(&mut self, engine: Box<dyn Engine + 'a>) {
        self.runners.push(Runner { engine, gave_up: None, steps: 0 });
    }

    /// Shares out steps, `odds` to the runner that has ruled out more for one to the other.
    fn run_until(&mut self, steps: u64, odds: u64) -> Unsettled {
        while self.meter.stats.steps < steps.min(self.meter.budget) {
            let lead = self.next_length();
            let handicap = |runner: &Runner<'_>| {
                runner.steps.saturating_mul(if runner.engine.next_length() == lead {
                    1
                } else {
                    odds
                })
            };
            let running =
                self.runners.iter().enumerate().filter(|(_, runner)| runner.gave_up.is_none());
            let Some((index, _)) = running.min_by_key(|(_, runner)| handicap(runner)) else {
                break;
            };
            let length = (self.runners[index].steps / 2).clamp(FIRST_TRY, TURN);
            self.turn(index, length.min(steps - self.meter.stats.steps))?;
        }
        Ok(())
    }

    fn turn(&mut self, index: usize, steps: u64) -> Unsettled {
        let (runner, before) = (&mut self.runners[index], self.meter.stats.steps);
        let Ok(pause) = self.meter.turn(steps) else { return Ok(()) };
        let result = runner.engine.run(self.meter, pause);
        runner.steps += self.meter.stats.steps - before;
        let maze = self.graph.maze;
        match result {
            Ok(Found { path, end, count }) => {
                Err(Verdict::Solved(Solution::new(self.maze, path, end, Some(count))))
            }
            Err(Halt::Exhausted(direction)) => {
                let bounds = self.bounds.as_ref().filter(|_| index == 0);
                Err(Verdict::Impossible(Proof::exhausted(maze, direction, bounds)))
            }
            Err(Halt::LastLength) => Err(Verdict::Impossible(Proof::out_of_moves(maze))),
            Err(Halt::GaveUp(limit)) => {
                runner.gave_up = Some(limit);
                Ok(())
            }
            Err(Halt::Paused) => Ok(()),
        }
    }

    fn next_length(&self) -> usize {
        self.runners.iter().map(|runner| runner.engine.next_length()).max().unwrap_or(0)
    }

    fn unknown(&self) -> Verdict {
        let limits = || self.runners.iter().map(|runner| runner.gave_up.unwrap_or(Limit::Budget));
        // A larger budget helps unless walks are too long, or every runner is out of memory.
        let limit =
            [Limit::Length, Limit::Budget].into_iter().find(|&limit| limits().any(|l| l == limit));
        Verdict::Unknown(self.meter.unknown(
            limit.unwrap_or(Limit::Memory),
            self.next_length(),
            false,
        ))
    }
}
