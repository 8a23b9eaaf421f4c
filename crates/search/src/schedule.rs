//! Gives engines their turns, for solving, counting and listing alike.

use crate::Limit;
use crate::engines::meter::{Meter, TURN};
use crate::engines::{Engine, Found, Halt};

/// The shortest turn. It is long enough for bidirectional search to settle a small maze.
pub const SHORT_TURN: u64 = 16_000;
/// The steps that the lane which has ruled out more lengths gets for each of the other's. In a tie
/// that is the first. A refusal takes all its steps anyway, so the second gets few unless it gains.
const LANE_ODDS: u64 = 24;

pub struct Runner<'a> {
    pub engine: Box<dyn Engine + 'a>,
    pub gave_up: Option<Limit>,
    steps: u64,
    /// How many of them went on earlier lengths than the one that it is trying.
    earlier: u64,
}

impl Runner<'_> {
    /// The steps that it has spent on the length that it is trying.
    pub fn stuck_for(&self) -> u64 {
        self.steps - self.earlier
    }
}

/// What ends a race, or for a count, a stage of it.
pub enum Finish {
    Found(Found),
    /// [`Halt::Exhausted`] or [`Halt::LastLength`].
    NoMore(Halt),
}

/// A finish, and who reached it.
pub struct Winner {
    pub finish: Finish,
    pub lane: usize,
    pub runner: usize,
}

/// Engines that share a budget.
pub struct Lane<'a> {
    pub meter: Meter<'a>,
    pub runners: Vec<Runner<'a>>,
    /// The steps that the engine which has ruled out most lengths gets for each of another's.
    pub odds: u64,
    /// The count of steps at which the current stage ends.
    pub until: u64,
    /// The steps after which a runner gives up, unless it lacks only the count.
    pub patience: u64,
}

impl<'a> Lane<'a> {
    pub fn enter(&mut self, engine: impl Engine + 'a) {
        self.runners.push(Runner { engine: Box::new(engine), gave_up: None, steps: 0, earlier: 0 });
    }

    pub fn next_length(&self) -> usize {
        self.reach(true)
    }

    /// The steps that its runners have taken. The rest went on proofs.
    fn spent(&self) -> u64 {
        let mut spent = 0;
        for runner in &self.runners {
            spent += runner.steps;
        }
        spent
    }

    /// The furthest that a runner has got, among all or else those that have not given up.
    fn reach(&self, all: bool) -> usize {
        let mut reach = 0;
        for runner in &self.runners {
            if all || runner.gave_up.is_none() {
                reach = reach.max(runner.engine.next_length());
            }
        }
        reach
    }

    /// The runner that is furthest below its share, if any can go on.
    fn next_runner(&self) -> Option<usize> {
        if self.meter.stats.steps >= self.until.min(self.meter.budget) {
            return None;
        }
        let (lead, mut best) = (self.next_length(), None);
        for (index, runner) in self.runners.iter().enumerate() {
            let spent = runner.steps.saturating_mul(if runner.engine.next_length() == lead {
                1
            } else {
                self.odds
            });
            if runner.gave_up.is_none() && best.is_none_or(|(least, _)| spent < least) {
                best = Some((spent, index));
            }
        }
        best.map(|(_, index)| index)
    }
}

/// Two lanes, each with the whole budget.
///
/// A maze that a release settled must stay settled. So the first lane's turns never depend on
/// the second, and a method that could take steps from a settled maze runs in the second.
pub struct Race<'a> {
    pub lanes: [Lane<'a>; 2],
    /// The steps that the second lane gets at once, to catch up.
    pub head_start: u64,
}

impl<'a> Race<'a> {
    pub fn new(meter: Meter<'a>) -> Self {
        let twin = meter.twin();
        let lane = |meter| Lane {
            meter,
            runners: Vec::new(),
            odds: 1,
            until: u64::MAX,
            patience: u64::MAX,
        };
        Self { lanes: [lane(meter), lane(twin)], head_start: 0 }
    }

    /// Gives one runner a turn of so many steps.
    pub fn turn(&mut self, lane: usize, runner: usize, steps: u64) -> Option<Winner> {
        let Lane { meter, runners, patience, .. } = &mut self.lanes[lane];
        let (own, before) = (&mut runners[runner], meter.stats.steps);
        let length = own.engine.next_length();
        let result =
            meter.turn(steps).map_err(Halt::from).and_then(|pause| own.engine.run(meter, pause));
        own.steps += meter.stats.steps - before;
        if own.engine.next_length() > length {
            own.earlier = own.steps;
        }
        let finish = match result {
            Ok(found) => Finish::Found(found),
            Err(halt @ (Halt::Exhausted(_) | Halt::LastLength)) => Finish::NoMore(halt),
            Err(Halt::GaveUp(limit)) => {
                own.gave_up = Some(limit);
                return None;
            }
            Err(Halt::Paused) => {
                if own.steps > *patience && own.engine.uncounted().is_none() {
                    own.gave_up = Some(Limit::Budget);
                }
                return None;
            }
        };
        Some(Winner { finish, lane, runner })
    }

    /// Shares out turns until there is a finish, or the stage is over.
    pub fn run(&mut self) -> Option<Winner> {
        loop {
            let [first, second] = &self.lanes;
            let (ours, theirs) = (first.meter.stats.steps, second.spent());
            let is_ahead = second.reach(false) > first.next_length() && first.until == u64::MAX;
            let is_due = if is_ahead {
                theirs / LANE_ODDS <= ours
            } else {
                theirs < self.head_start + ours / LANE_ODDS
            };
            let (lane, runner) = match (first.next_runner(), second.next_runner()) {
                (Some(_), Some(runner)) if is_due => (1, runner),
                (Some(runner), _) => (0, runner),
                (None, Some(runner)) if is_ahead || (is_due && first.until == u64::MAX) => {
                    (1, runner)
                }
                (None, _) => return None,
            };
            if let Some(winner) = self.next_turn(lane, runner) {
                return Some(winner);
            }
        }
    }

    /// Gives the first lane the turns that `run` would, until its runners have had so many steps.
    pub fn warm_up(&mut self, steps: u64) -> Option<Winner> {
        while self.lanes[0].spent() < steps {
            if let Some(winner) = self.next_turn(0, self.lanes[0].next_runner()?) {
                return Some(winner);
            }
        }
        None
    }

    /// Turns lengthen as a runner goes on, so that a quick answer is not kept waiting.
    fn next_turn(&mut self, lane: usize, runner: usize) -> Option<Winner> {
        let Lane { meter, runners, until, .. } = &self.lanes[lane];
        let steps = (runners[runner].steps / 2).clamp(SHORT_TURN, TURN);
        self.turn(lane, runner, steps.min(until - meter.stats.steps))
    }

    pub fn runners(&self) -> impl Iterator<Item = &Runner<'a>> {
        self.lanes[0].runners.iter().chain(&self.lanes[1].runners)
    }

    /// No solution that has yet to be given is shorter than this.
    pub fn next_length(&self) -> usize {
        self.lanes[0].next_length().max(self.lanes[1].next_length())
    }

    /// What is known once no runner can go on.
    pub fn unknown(&self) -> crate::Unknown {
        let (mut limit, mut least_cost) = (Limit::Memory, None);
        for runner in self.runners() {
            // A larger budget helps unless walks are too long, or every runner is out of memory.
            match runner.gave_up.unwrap_or(Limit::Budget) {
                own @ (Limit::Length | Limit::Budget) if limit != Limit::Length => limit = own,
                _ => {}
            }
            least_cost = least_cost.max(runner.engine.least_cost());
        }
        crate::Unknown { least_cost, ..self.lanes[0].meter.unknown(limit, self.next_length()) }
    }
}
