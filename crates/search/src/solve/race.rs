//! Gives turns to engines, each of which has a whole budget of its own.

use std::ops::ControlFlow::{self, Break, Continue};

use arithmaze_core::Count;
use arithmaze_core::const_search::Graph;
use arithmaze_core::const_search::intervals::Interval;

use super::Job;
use crate::budget::{Limit, Meter, TURN, Unknown, limits};
use crate::engines::descent::Descent;
use crate::engines::{Engine, Found, Guide, Halt};
use crate::proofs::{Bounds, Proof};

/// The steps in an engine's first turn. Later turns are longer, up to [`TURN`].
const SHORTEST_TURN: u64 = 16_000;
/// A descent at a length that probably has no solution gets this fraction of the budget.
const DESCENT_SHARE: u64 = 128;
/// The further steps that a descent gets for each move, so that it can walk a long solution.
const DESCENT_MOVE_STEPS: u64 = 32;

/// What ends a race: solutions, or a proof that there are none besides those already found.
pub type Finish = Result<Found, Proof>;

/// How many steps the engine with the best lower bound gets for each step of another.
#[derive(Clone, Copy)]
pub struct Odds(u64);

impl Odds {
    /// For the first turns, when the leader is probably about to finish.
    pub const LONG: Self = Self(64);
    /// For later turns, when the leader may be stuck on one length.
    pub const SHORT: Self = Self(5);
    /// For engines whose lower bounds say nothing about which will finish first.
    pub const EVEN: Self = Self(1);
}

/// What an engine has proven about every solution that it has yet to find.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct LowerBound {
    cost: Option<u64>,
    length: usize,
}

struct Runner<'a> {
    /// An engine that has stopped is dropped, to free its memory, unless it can guide a descent.
    engine: Option<Box<dyn Engine + 'a>>,
    meter: Meter<'a>,
    bound: LowerBound,
    /// Steps that it is treated as having taken when turns are shared out.
    handicap: u64,
    /// The steps that it has taken since its lower bound last rose.
    stuck_for: u64,
    is_running: bool,
    /// The limit that stopped it, if one did.
    limit: Option<Limit>,
    /// The values that its maze was narrowed to, which a proof of its own must mention.
    narrowed_to: Option<Interval>,
}

pub struct Race<'a> {
    job: &'a Job<'a>,
    runners: Vec<Runner<'a>>,
    /// The index of the runner that last found solutions.
    finder: Option<usize>,
}

impl<'a> Race<'a> {
    pub fn new(job: &'a Job<'a>) -> Self {
        Self { job, runners: Vec::new(), finder: None }
    }

    pub fn enter(&mut self, engine: Box<dyn Engine + 'a>) {
        self.enter_within(engine, None);
    }

    /// Enters an engine that gets no turn until the others have taken `steps` steps each.
    pub fn enter_after(&mut self, steps: u64, engine: Box<dyn Engine + 'a>) {
        let index = self.runners.len();
        self.enter(engine);
        self.runners[index].handicap = steps;
    }

    /// Enters an engine that searches only within some bounds.
    pub(super) fn enter_within(&mut self, engine: Box<dyn Engine + 'a>, bounds: Option<&Bounds>) {
        self.runners.push(Runner {
            bound: LowerBound { cost: engine.least_cost(), length: engine.next_length() },
            engine: Some(engine),
            meter: self.job.meter(),
            handicap: 0,
            stuck_for: 0,
            is_running: true,
            limit: None,
            narrowed_to: bounds.and_then(Bounds::hull),
        });
    }

    /// Runs one engine for about `steps` steps, and then keeps only its lower bound. No other engine
    /// may be running.
    pub(super) fn try_briefly(
        &mut self,
        engine: Box<dyn Engine + 'a>,
        steps: u64,
    ) -> ControlFlow<Finish> {
        let index = self.runners.len();
        self.enter(engine);
        self.run(steps, Odds::EVEN)?;
        let runner = &mut self.runners[index];
        runner.engine = None;
        runner.is_running = false;
        Continue(())
    }

    /// Shares out about `steps` steps. It ends sooner at a finish, or if every engine has stopped.
    pub fn run(&mut self, mut steps: u64, odds: Odds) -> ControlFlow<Finish> {
        while steps > 0
            && let Some(index) = self.next_runner(odds)
        {
            let runner = &mut self.runners[index];
            let before = runner.meter.stats.steps;
            // Turns lengthen as an engine goes on, so that a quick answer is not kept waiting.
            let turn = (before / 2).clamp(SHORTEST_TURN, TURN).min(steps);
            if let Some(finish) = runner.take_turn(turn, &self.job.graph) {
                self.finder = finish.is_ok().then_some(index).or(self.finder);
                return Break(finish);
            }
            steps = steps.saturating_sub(runner.meter.stats.steps - before);
        }
        Continue(())
    }

    /// Runs until every engine has stopped, and then tries a descent.
    pub(super) fn run_to_the_end(&mut self) -> ControlFlow<Finish, Unknown> {
        self.run(u64::MAX, Odds::SHORT)?;
        self.descend().map_or_else(|| Continue(self.unknown()), |found| Break(Ok(found)))
    }

    /// The running engine that is furthest below its share of the steps.
    fn next_runner(&self, Odds(odds): Odds) -> Option<usize> {
        let mut lead = LowerBound::default();
        for runner in &self.runners {
            lead = if runner.is_running { lead.max(runner.bound) } else { lead };
        }
        let mut next = None;
        let mut least = u64::MAX;
        for (index, runner) in self.runners.iter().enumerate() {
            let weight = if runner.bound == lead { 1 } else { odds };
            let spent = (runner.handicap + runner.meter.stats.steps).saturating_mul(weight);
            if runner.is_running && (next.is_none() || spent < least) {
                next = Some(index);
                least = spent;
            }
        }
        next
    }

    /// The best of the engines' lower bounds on the cost, and the best on the length.
    fn bound(&self) -> LowerBound {
        let mut best = LowerBound::default();
        for runner in &self.runners {
            best.cost = best.cost.max(runner.bound.cost);
            best.length = best.length.max(runner.bound.length);
        }
        best
    }

    /// What the engine that last found solutions knows about where they run.
    pub fn guide(&self) -> Guide<'_> {
        let finder = self.finder.and_then(|index| self.runners[index].engine.as_ref());
        finder.and_then(|engine| engine.guide()).map_or(Guide::None, |(_, guide)| guide)
    }

    /// What is known once every engine has stopped.
    pub fn unknown(&self) -> Unknown {
        let stopped_by = |limit| self.runners.iter().any(|runner| runner.limit == Some(limit));
        // A larger budget cannot help if every walk is too long, or if only memory ran out.
        let limit = if stopped_by(Limit::Length) {
            Limit::Length
        } else if stopped_by(Limit::Memory) && !stopped_by(Limit::Budget) {
            Limit::Memory
        } else {
            Limit::Budget
        };
        let LowerBound { cost, length } = self.bound();
        let unknown = self.job.meter().unknown(limit, length);
        Unknown { least_cost: cost, found_some: self.finder.is_some(), ..unknown }
    }

    /// Looks depth first for a solution of the least length that has not been ruled out, in case
    /// the engines failed only to count the solutions. The count may then be a lower bound.
    fn descend(&self) -> Option<Found> {
        let graph = &self.job.graph;
        let maze = self.job.graph.maze;
        let length = self.bound().length.max(maze.rules.moves.fewest());
        if maze.board.uniform_cost.is_none()
            || length > maze.rules.moves.most().min(limits::MOVES)
            || matches!(self.unknown().limit, Limit::Length | Limit::Cancelled)
        {
            return None;
        }
        let budget = self.job.budget;
        let few_steps = limits::share(budget, DESCENT_SHARE) + DESCENT_MOVE_STEPS * length as u64;
        let descend = |graph: &Graph<'_>, guide: &Guide<'_>, steps: u64| {
            Descent::new(graph, None, true).first(
                guide,
                length,
                &mut self.job.meter(),
                steps.min(budget),
            )
        };
        let mut first_path = None;
        for runner in &self.runners {
            let Some(engine) = runner.engine.as_ref().filter(|_| runner.bound.length == length)
            else {
                continue;
            };
            first_path = first_path.or(engine.uncounted());
            // A length that has taken half of a budget nearly always has solutions.
            let steps = if runner.stuck_for > budget / 2 { budget } else { few_steps };
            if let Some((graph, guide)) = engine.guide().filter(|_| first_path.is_none())
                && let Some(found) = descend(&graph, &guide, steps)
            {
                return Some(found);
            }
        }
        match first_path {
            Some(path) => Some(Found::new(path.into(), Count::new(1).or_more())),
            None if length == maze.rules.moves.fewest() => descend(graph, &Guide::None, few_steps),
            None => None,
        }
    }
}

impl Runner<'_> {
    fn take_turn(&mut self, steps: u64, graph: &Graph<'_>) -> Option<Finish> {
        let engine = self.engine.as_mut()?;
        let before = self.meter.stats.steps;
        let result = match self.meter.turn(steps) {
            Ok(pause) => engine.run(&mut self.meter, pause),
            Err(limit) => Err(limit.into()),
        };
        let bound = LowerBound { cost: engine.least_cost(), length: engine.next_length() };
        let taken = self.meter.stats.steps - before;
        self.stuck_for = if bound > self.bound { 0 } else { self.stuck_for + taken };
        self.bound = bound;
        match result {
            Ok(found) => return Some(Ok(found)),
            Err(Halt::NoMore(proof)) => {
                return Some(Err(proof.within(graph.maze, self.narrowed_to)));
            }
            Err(Halt::Paused) => return None,
            Err(Halt::GaveUp(limit)) => self.limit = Some(limit),
            Err(Halt::Withdrew) => {}
        }
        self.is_running = false;
        if engine.uncounted().is_none() && engine.guide().is_none() {
            self.engine = None;
        }
        None
    }
}
