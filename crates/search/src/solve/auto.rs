//! Decides which methods a maze gets, and when each of them joins the race.
//!
//! Every engine has the whole budget to itself, so an engine that can settle a maze always does.
//! The order and the lengths of the turns here affect only the time that a verdict takes.

use std::ops::ControlFlow::{self, Break, Continue};

use arithmaze_core::MoveLimit;
use arithmaze_core::const_search::Graph;

use super::race::{Finish, Odds, Race};
use super::{Job, Outcome, Path, Unsolved};
use crate::budget::Unknown;
use crate::engines::Engine;
use crate::engines::a_star::AStar;
use crate::engines::best_first::{BestFirst, WithoutMoveLimit};
use crate::engines::bidirectional::Bidirectional;
use crate::engines::dijkstra::Dijkstra;
use crate::engines::intervals::Intervals;
use crate::engines::long_runs::LongRuns;
use crate::engines::low_bits::LowBitsSearch;
use crate::proofs::{self, Bounds, Lifted};

/// Enough steps for a search of single states to settle a small maze.
const FIRST_TURN: u64 = 16_000;
/// Enough steps for interval search to settle most mazes, before any time goes on proofs.
const SECOND_TURN: u64 = 100_000;
/// The steps before the costly proofs and engines are tried. A classic maze with 18-digit numbers
/// takes about this many.
const THIRD_TURN: u64 = 1_500_000;
/// The other engines have no trouble with a run of sums that is shorter than this.
const LONG_RUN: usize = 200;

impl Job<'_> {
    /// Runs every method that applies, the cheapest first, until one of them settles the maze.
    fn run_every_method(&self) -> ControlFlow<Finish, Unknown> {
        let graph = &self.graph;
        let maze = self.graph.maze;
        let transitions = maze.table.transition_count() as u64;
        // Engines borrow these other forms of the maze, so they must outlive the race.
        let (narrowed, unlimited, lifted, lifted_maze);
        let mut race = Race::new(self);

        // Most mazes are small, or else suit a search that carries many values at once.
        race.try_briefly(search_of_single_states(graph, None), FIRST_TURN + 8 * transitions)?;
        if let Some(engine) = self.search_of_sets_of_values() {
            race.enter(engine);
            race.run(SECOND_TURN, Odds::LONG)?;
        }

        // Bounds on the values may prove the maze impossible, and otherwise shrink its searches.
        let bounds = self.bounds().map_break(Err)?;
        let bounds = bounds.as_ref();
        narrowed = bounds.map_or(*maze, |bounds| bounds.narrow(maze));
        let within = Graph { maze: &narrowed, ..*graph };
        if Dijkstra::is_best_for(&within) {
            race.enter_within(Box::new(Dijkstra::new(&within)), bounds);
        }
        race.enter_within(search_of_single_states(&within, bounds), bounds);
        if let (None, MoveLimit::AtMost(limit)) = (maze.board.uniform_cost, maze.rules.moves) {
            unlimited = narrowed.with_moves(MoveLimit::Unlimited);
            let engine = WithoutMoveLimit::new(&Graph { maze: &unlimited, ..*graph }, limit);
            race.enter_within(Box::new(engine), bounds);
        }
        race.run(THIRD_TURN + 128 * transitions, Odds::LONG)?;

        // What remains is costly to set up.
        proofs::invariants(graph, &self.meter()).map_break(Err)?;
        proofs::within_residues(graph, &self.meter()).map_break(Err)?;
        if maze.rules.marks > 0 {
            race.enter_within(Box::new(AStar::new(&within)), bounds);
        }
        if let Some(engine) = LongRuns::new(graph, LONG_RUN, &self.meter()) {
            race.enter(Box::new(engine));
        }
        lifted = Lifted::for_interval_search(maze, &self.meter());
        if let Some(lifted) = &lifted {
            lifted_maze = lifted.maze(maze);
            race.enter(interval_search(&lifted.graph(&lifted_maze)));
        }
        race.run_to_the_end()
    }

    /// The engine that carries many values at once, if the maze's terms allow one.
    fn search_of_sets_of_values(&self) -> Option<Box<dyn Engine + '_>> {
        if self.graph.maze.is_for_intervals() {
            Some(interval_search(&self.graph))
        } else {
            Some(Box::new(LowBitsSearch::new(&self.graph)?))
        }
    }

    /// Finds a best solution that ends on any value of the goal, whatever the maze prefers.
    pub(super) fn solve_for_any(&self) -> Outcome {
        let found = self.without_values(|job, holds_for| {
            job.run_every_method().break_value()?.ok().filter(|found| holds_for(found.length))
        });
        self.outcome(found.map_or_else(|| self.run_every_method(), |found| Break(Ok(found))))
    }

    /// Solves the maze by one engine, with only the proofs beside it.
    pub fn solve_by(&self, engine: Box<dyn Engine + '_>) -> Outcome {
        let run = || {
            let mut race = Race::new(self);
            race.enter(engine);
            race.run(THIRD_TURN, Odds::SHORT)?;
            self.try_proofs().map_break(Err)?;
            race.run_to_the_end()
        };
        self.outcome(run())
    }

    /// Tries to prove the maze impossible by ranges and by residues.
    pub fn try_proofs(&self) -> ControlFlow<proofs::Proof> {
        self.bounds()?;
        proofs::invariants(&self.graph, &self.meter())
    }

    fn outcome(&self, result: ControlFlow<Finish, Unknown>) -> Outcome {
        match result {
            Break(Ok(found)) => {
                self.watch.charge_for_answer();
                let path = found.path.expect("an engine that solves keeps a path");
                Ok(Path::new(&self.graph, path, Some(found.count)))
            }
            Break(Err(proof)) => Err(Unsolved::Impossible(proof.with_advice(&self.graph))),
            Continue(unknown) => Err(Unsolved::Unknown(unknown.with_advice(self))),
        }
    }
}

fn interval_search<'a>(graph: &Graph<'a>) -> Box<dyn Engine + 'a> {
    Box::new(Intervals::new(graph, graph.maze.rules.moves.most()))
}

/// The engine that takes one state at a time, and so takes any maze.
fn search_of_single_states<'a>(graph: &Graph<'a>, bounds: Option<&Bounds>) -> Box<dyn Engine + 'a> {
    let best_first = BestFirst::new(graph, true);
    // If all moves cost the same and cannot be undone, breadth-first search does what best-first
    // search would, with no heap.
    let needs_no_heap = graph.maze.board.uniform_cost.is_some() && !best_first.search.is_two_way();
    if needs_no_heap || graph.maze.is_for_intervals() {
        Box::new(Bidirectional::new(graph, bounds.map(Bounds::windows)))
    } else {
        Box::new(best_first)
    }
}
