//! Chooses the engines and proofs that a maze gets, and the order in which they join in.

use std::ops::ControlFlow::{self, Break, Continue};

use arithmaze_core::MoveLimit;
use arithmaze_core::raw::Maze;
use arithmaze_core::search::Graph;

use crate::engines::bfs::Bfs;
use crate::engines::cheapest::{Cheapest, Within};
use crate::engines::intervals::Intervals;
use crate::engines::long::Long;
use crate::engines::meter::Meter;
use crate::engines::{Engine, Halt};
use crate::proof::{self, Bounds, Lifted};
use crate::schedule::{Finish, Race, SHORT_TURN, Winner};
use crate::{Job, Limit, Outcome, Proof, Tuning, Unknown, Unsolved, uncounted};

/// Enough for interval search to settle most mazes before any is spent on proofs.
const SECOND_TRY: u64 = 100_000;
/// The steps after which the costlier proofs are tried, and then the second lane begins.
/// An eighteen-digit classic maze takes about so many.
const BEFORE_PROOFS: u64 = 1_500_000;
/// The part of a small budget that each of those stages may take, so that proofs get some.
const STAGE_SHARE: u64 = 4;
/// The steps that breadth-first search spends on a state, at most, on an ordinary board.
const STATE_STEPS: u64 = 32;
/// The steps for each transition that the first turn adds, so that a large board gets going.
const TRANSITION_STEPS: u64 = 8;
/// The same before the second lane begins, since setting that up is dear on a large board.
const WARM_UP_STEPS: u64 = 128;
/// The leader's odds before the proofs, when interval search is about to finish most mazes,
/// and after them, when it is as likely to be stuck on one length.
const EARLY_ODDS: u64 = 64;
const LATE_ODDS: u64 = 5;
/// The steps in which the second lane must show that it gains on the first.
const HEAD_START: u64 = 2_500_000;
/// The part of the budget in which one of its engines must find the answer. A refusal waits for it.
const PATIENCE_SHARE: u64 = 4;
/// Shorter runs of sums than this are no trouble to the first lane.
const LONG_RUN: usize = 200;

/// It breaks with the outcome, as soon as there is one.
type Progress = ControlFlow<Outcome>;

impl<'a> Job<'a> {
    /// Solves the maze by the engines and proofs that suit it.
    pub fn solve(&self) -> Outcome {
        let (maze, plan) = (self.graph.maze, self.plan());
        conclude(
            maze,
            if self.tuning.second_lane_only {
                plan.both_lanes(1)
            } else if maze.price.is_some() && maze.suits_intervals() {
                plan.by_intervals()
            } else {
                plan.state_by_state()
            },
        )
    }

    /// Solves it by one engine, with only the proofs beside it.
    pub fn solve_by(&self, engine: impl Engine + 'a) -> Outcome {
        conclude(self.graph.maze, self.plan().alone(engine))
    }

    fn plan(&self) -> Plan<'_> {
        Plan { graph: self.graph, tuning: self.tuning, race: Race::new(self.meter()), bounds: None }
    }
}

fn conclude(maze: &Maze<'_>, ending: Ending) -> Outcome {
    match ending {
        Break(Err(Unsolved::Impossible(proof))) => impossible(proof.with_mend(maze)),
        Break(outcome) => outcome,
        Continue(unknown) => Err(Unsolved::Unknown(unknown)),
    }
}

/// A race in progress. A method that takes it by value may lend it mazes of its own making.
struct Plan<'a> {
    graph: Graph<'a>,
    tuning: Tuning,
    race: Race<'a>,
    /// What the first runner, once it has been narrowed, relies on.
    bounds: Option<Bounds>,
}

/// A whole race: the outcome if the maze was settled, and otherwise what is known.
type Ending = ControlFlow<Outcome, Unknown>;

impl<'a> Plan<'a> {
    fn meter(&mut self) -> &mut Meter<'a> {
        &mut self.race.lanes[0].meter
    }

    fn alone(mut self, engine: impl Engine + 'a) -> Ending {
        let graph = self.graph;
        self.race.lanes[0].enter(engine);
        self.until_proofs(1)?;
        settled_by(proof::any(&graph, self.meter()))?;
        self.finish(1)
    }

    /// For a maze that interval search takes.
    fn by_intervals(mut self) -> Ending {
        let graph = self.graph;
        // Bidirectional search is the fastest on small mazes, so it goes first, briefly.
        self.first_turn(Bfs::two_way(&graph, None))?;
        self.race.lanes[0].enter(Intervals::new(
            &graph,
            graph.maze.moves.most(),
            self.tuning.width,
        ));
        let steps = SECOND_TRY.min(self.meter().budget / STAGE_SHARE);
        let winner = self.race.turn(0, 1, steps);
        self.judge(winner)?;

        self.find_bounds()?;
        if let Some(bounds) = &self.bounds {
            self.race.lanes[0].runners[0].engine =
                Box::new(Bfs::two_way(&graph, Some(bounds.windows())));
        }
        // Where there are few states, breadth-first search is sure to finish.
        let states = self.bounds.as_ref().map_or(graph.maze.states(), Bounds::states);
        let few = states <= u128::from(self.meter().budget / STATE_STEPS);
        self.until_proofs(if few { 1 } else { EARLY_ODDS })?;
        settled_by(proof::invariants(&graph, self.meter()))?;
        self.both_lanes(if few { 1 } else { LATE_ODDS })
    }

    /// For a maze with costs, marks, or a term that is not monotone.
    fn state_by_state(mut self) -> Ending {
        let (graph, maze) = (self.graph, self.graph.maze);
        // From one end and at one price, breadth-first search does the same with no heap.
        let by_length = |graph: &Graph<'_>| {
            maze.price.is_some() && !Cheapest::new(graph, true).search.is_two_way()
        };
        if by_length(&graph) {
            self.first_turn(Bfs::two_way(&graph, None))
        } else {
            self.first_turn(Cheapest::new(&graph, true))
        }?;

        self.find_bounds()?;
        let narrowed = self.bounds.as_ref().map_or(*maze, |bounds| bounds.narrow(maze));
        let untimed = Maze { moves: MoveLimit::Unlimited, ..narrowed };
        let mut plan: Plan<'_> = self;
        let lane = &mut plan.race.lanes[0];
        if let Some(bounds) =
            plan.bounds.as_ref().filter(|_| by_length(&Graph { maze: &narrowed, ..graph }))
        {
            lane.runners[0].engine = Box::new(Bfs::two_way(&graph, Some(bounds.windows())));
        } else if narrowed != *maze {
            lane.runners[0].engine =
                Box::new(Cheapest::new(&Graph { maze: &narrowed, ..graph }, true));
        }
        if maze.price.is_none() && matches!(maze.moves, MoveLimit::AtMost(_)) {
            // The limit multiplies the states, and often the cheapest of all is within it.
            let search = Cheapest::new(&Graph { maze: &untimed, ..graph }, true);
            lane.enter(Within { search, moves: maze.moves.most() });
        }
        plan.until_proofs(1)?;
        settled_by(proof::invariants(&graph, plan.meter()))?;
        plan.both_lanes(1)
    }

    /// Adds what residues and cones can do, and runs to the end.
    fn both_lanes(mut self, odds: u64) -> Ending {
        let (graph, maze, tuning) = (self.graph, self.graph.maze, self.tuning);
        // On a large board the proofs have had most of the steps so far.
        (self.race.lanes[0].until, self.race.lanes[0].odds) = (u64::MAX, odds);
        let winner =
            self.race.warm_up(BEFORE_PROOFS / 2 + WARM_UP_STEPS * maze.transitions.len() as u64);
        self.judge(winner)?;

        let meter = &mut self.race.lanes[1].meter;
        settled_by(proof::within_residues(&graph, meter))?;
        let by_length = maze.price.is_some();
        let lifted =
            if by_length && maze.suits_intervals() { Lifted::by_sums(maze, meter) } else { None };
        let lifted = lifted.map(|lifted| lifted.pruned(maze));
        let table = lifted.as_ref().map(|lifted| lifted.maze(maze));
        let sharp = lifted.as_ref().zip(table.as_ref()).map(|(lifted, table)| lifted.graph(table));
        let useful = if tuning.second_lane_only { 0 } else { LONG_RUN };
        let long = Long::new(&graph, useful, meter);

        let mut plan: Plan<'_> = self;
        plan.race.head_start = if tuning.second_lane_only { u64::MAX / 2 } else { HEAD_START };
        let lane = &mut plan.race.lanes[1];
        (lane.odds, lane.patience) = (EARLY_ODDS, lane.meter.budget / PATIENCE_SHARE);
        // Only a guard or an avoided value could still stop such a run, and so settle the maze.
        let hopeless = maze.avoided.is_empty()
            && maze.guards.is_empty()
            && maze.marks == 0
            && long.as_ref().is_some_and(Long::is_out_of_reach);
        if let Some(long) = long.filter(|_| by_length || hopeless) {
            lane.enter(long);
        }
        if let Some(sharp) = sharp.filter(|_| !hopeless) {
            lane.enter(Intervals::new(&sharp, maze.moves.most(), tuning.width));
        }
        if hopeless {
            plan.race.lanes[0].runners.clear();
        }
        plan.finish(odds)
    }

    fn first_turn(&mut self, engine: impl Engine + 'a) -> Progress {
        self.race.lanes[0].enter(engine);
        let winner = self.race.turn(
            0,
            0,
            SHORT_TURN + TRANSITION_STEPS * self.graph.maze.transitions.len() as u64,
        );
        self.judge(winner)
    }

    fn find_bounds(&mut self) -> Progress {
        let graph = self.graph;
        self.bounds = proof::bounds(&graph, self.meter()).map_break(impossible)?;
        Continue(())
    }

    fn until_proofs(&mut self, odds: u64) -> Progress {
        let until = BEFORE_PROOFS.min(2 * (self.meter().budget / STAGE_SHARE));
        self.run(until, odds)
    }

    fn run(&mut self, until: u64, odds: u64) -> Progress {
        (self.race.lanes[0].until, self.race.lanes[0].odds) = (until, odds);
        let winner = self.race.run();
        self.judge(winner)
    }

    /// Runs to the end. If only the count is then missing, the maze is solved without it.
    fn finish(mut self, odds: u64) -> Ending {
        self.run(u64::MAX, odds)?;
        let (maze, unknown) = (self.graph.maze, self.race.unknown());
        if maze.price.is_none() || matches!(unknown.limit, Limit::Length | Limit::Cancelled) {
            return Continue(unknown);
        }
        match uncounted::first(&self.graph, &self.race) {
            Some(found) => Break(Ok(found.into_path(maze))),
            None => Continue(self.race.unknown()),
        }
    }

    fn judge(&self, winner: Option<Winner>) -> Progress {
        let Some(Winner { finish, lane, runner }) = winner else { return Continue(()) };
        let maze = self.graph.maze;
        Break(match finish {
            Finish::Found(found) => Ok(found.into_path(maze)),
            Finish::NoMore(Halt::Exhausted(direction)) => {
                let bounds = self
                    .bounds
                    .as_ref()
                    .filter(|_| lane == 0 && (runner == 0 || maze.price.is_none()));
                impossible(Proof::exhausted(maze, direction, bounds))
            }
            Finish::NoMore(_) => impossible(Proof::out_of_moves(maze)),
        })
    }
}

fn impossible(proof: Proof) -> Outcome {
    Err(Unsolved::Impossible(proof))
}

fn settled_by(proof: ControlFlow<Proof>) -> Progress {
    proof.map_break(impossible)
}
