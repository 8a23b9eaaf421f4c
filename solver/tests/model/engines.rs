//! Runs single engines and proofs, including those that a small maze would never reach.

use std::ops::ControlFlow;

use arithmaze_core::const_search::Graph;
use arithmaze_core::const_search::intervals::IntervalSearch;
use arithmaze_search::engines::descent::Descent;
use arithmaze_search::engines::dijkstra::Dijkstra;
use arithmaze_search::engines::intervals::Intervals;
use arithmaze_search::engines::long_runs::LongRuns;
use arithmaze_search::engines::low_bits::LowBitsSearch;
use arithmaze_search::engines::{Engine, Halt};
use arithmaze_search::proofs::{self, Lifted};
use arithmaze_search::{Job, Outcome, TransitionTable, Unsolved, Watch};
use arithmaze_solver::{Count, Maze, Proof};

/// An engine that no [`Strategy`](arithmaze_solver::Strategy) names.
#[derive(Clone, Copy, Debug)]
pub enum Specialist {
    LowBits,
    Dijkstra,
    /// With no least length for a run, so that it leaps on a small maze.
    LongRuns,
    /// Interval search, with lists of this width at first, so that a small maze blurs them.
    Intervals(usize),
    /// The same on the table that has a position for each remainder.
    LiftedIntervals(usize),
}

pub fn with_job<T>(maze: &Maze, budget: u64, work: impl FnOnce(&Job<'_>) -> T) -> T {
    let maze = maze.raw().unwrap();
    let table = TransitionTable::new(&maze.board, maze.rules.u_turns, None);
    work(&Job::new(table.graph(&maze), Some(budget), &Watch::default()))
}

impl Specialist {
    /// Returns `None` if the engine does not take the maze.
    pub fn solve(self, job: &Job<'_>) -> Option<Outcome> {
        let outcome = job.with_best_value_as_target(|job| self.solve_for_target(job));
        outcome.unwrap_or_else(|unknown| Some(Err(Unsolved::Unknown(unknown))))
    }

    fn solve_for_target(self, job: &Job<'_>) -> Option<Outcome> {
        let (graph, maze) = (&job.graph, job.graph.maze);
        let last = maze.rules.moves.most();
        Some(match self {
            Self::LowBits => job.solve_by(Box::new(LowBitsSearch::new(graph)?)),
            Self::Dijkstra => job.solve_by(Box::new(Dijkstra::new(graph))),
            Self::LongRuns => job.solve_by(Box::new(LongRuns::new(graph, 0, &job.meter())?)),
            Self::Intervals(_) if !maze.is_for_intervals() => return None,
            Self::Intervals(width) => job.solve_by(Box::new(intervals(graph, last, width))),
            Self::LiftedIntervals(width) => {
                let lifted = Lifted::for_interval_search(maze, &job.meter())?;
                let maze = lifted.maze(maze);
                job.solve_by(Box::new(intervals(&lifted.graph(&maze), last, width)))
            }
        })
    }
}

fn intervals<'a>(graph: &Graph<'a>, last: usize, width: usize) -> Intervals<'a> {
    let mut engine = Intervals::new(graph, last);
    engine.search = IntervalSearch::with_widths(graph.maze, 0, width, width);
    engine
}

/// Tries every proof, with no search to get there first.
pub fn invariant(job: &Job<'_>) -> Option<Proof> {
    let prove = || -> ControlFlow<Proof> {
        job.try_proofs()?;
        proofs::within_residues(&job.graph, &job.meter())
    };
    prove().break_value()
}

/// The solutions of at most `within` moves, by interval search with lists of one interval at first.
/// It also checks that each length has as many solutions as the engine has counted.
pub fn list_by_blurred_intervals(job: &Job<'_>, within: usize) -> Vec<Vec<usize>> {
    let mut engine = intervals(&job.graph, within.min(job.graph.maze.rules.moves.most()), 1);
    let mut descent = Descent::new(&job.graph, None, false);
    let meter = &mut job.meter();
    let mut listed = Vec::new();
    loop {
        let found = match engine.finish(meter) {
            Ok(found) => found,
            Err(Halt::NoMore(_)) => return listed,
            Err(Halt::Paused | Halt::GaveUp(_) | Halt::Withdrew) => {
                panic!("interval search gave up")
            }
        };
        let (_, guide) = engine.guide().unwrap();
        let before = listed.len();
        descent.begin(found.length);
        while let Ok(Some(path)) = descent.next(&guide, meter, u64::MAX) {
            listed.push(path.into_iter().map(usize::from).collect());
        }
        descent.release(meter);
        assert_eq!(found.count, Count::new((listed.len() - before) as u128));
    }
}
