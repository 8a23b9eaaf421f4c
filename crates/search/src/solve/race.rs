//! Gives turns to engines that share a budget.

use crate::Limit;
use crate::budget::{Meter, TURN};
use crate::engines::{Engine, Found, Halt};

/// The shortest turn. It is long enough for bidirectional search to settle a small maze.
pub(crate) const SHORT_TURN: u64 = 16_000;

pub struct Runner<'a> {
    pub engine: Box<dyn Engine + 'a>,
    pub(crate) gave_up: Option<Limit>,
    steps: u64,
    /// How many of them have gone on the length that it is trying.
    pub(crate) stuck_for: u64,
}

/// A runner's solutions, or else [`Halt::Exhausted`] or [`Halt::LastLength`].
pub(crate) struct Finish {
    pub result: Result<Found, Halt>,
    pub runner: usize,
}

pub struct Race<'a> {
    pub meter: Meter<'a>,
    pub runners: Vec<Runner<'a>>,
    /// The steps that the engine which has ruled out most lengths gets for each of another's.
    pub(crate) odds: u64,
    /// The steps after which a runner gives up, unless it lacks only the count.
    pub(crate) patience: u64,
}

impl<'a> Race<'a> {
    pub(crate) fn new(meter: Meter<'a>) -> Self {
        Self { meter, runners: Vec::new(), odds: 1, patience: u64::MAX }
    }

    pub fn enter(&mut self, engine: impl Engine + 'a) {
        self.runners.push(Runner {
            engine: Box::new(engine),
            gave_up: None,
            steps: 0,
            stuck_for: 0,
        });
    }

    /// No solution that has yet to be given is shorter than this.
    pub(crate) fn next_length(&self) -> usize {
        self.runners.iter().map(|runner| runner.engine.next_length()).max().unwrap_or(0)
    }

    /// Whether a runner that can go on has ruled out more lengths than another race has.
    pub(crate) fn leads(&self, other: &Self) -> bool {
        let theirs = other.next_length();
        self.runners.iter().any(|own| own.gave_up.is_none() && own.engine.next_length() > theirs)
    }

    /// The steps that its runners have taken. The rest went on proofs.
    pub(crate) fn spent(&self) -> u64 {
        self.runners.iter().map(|runner| runner.steps).sum()
    }

    /// Gives one runner a turn of so many steps.
    pub(crate) fn turn(&mut self, runner: usize, steps: u64) -> Option<Finish> {
        let (meter, own) = (&mut self.meter, &mut self.runners[runner]);
        let (before, length) = (meter.stats.steps, own.engine.next_length());
        let result =
            meter.turn(steps).map_err(Halt::from).and_then(|pause| own.engine.run(meter, pause));
        let taken = meter.stats.steps - before;
        own.steps += taken;
        own.stuck_for = if own.engine.next_length() > length { 0 } else { own.stuck_for + taken };
        own.gave_up = match result {
            Err(Halt::GaveUp(limit)) => Some(limit),
            Err(Halt::Paused) if own.steps <= self.patience || own.engine.uncounted().is_some() => {
                None
            }
            Err(Halt::Paused) => Some(Limit::Budget),
            result => return Some(Finish { result, runner }),
        };
        None
    }

    /// Shares out turns until there is a finish, the meter reads `until`, or `goes_on` says no.
    pub(crate) fn run(&mut self, until: u64, goes_on: &dyn Fn(&Self) -> bool) -> Option<Finish> {
        while self.meter.stats.steps < until.min(self.meter.budget) && goes_on(self) {
            let runner = self.next_runner()?;
            // Turns lengthen as a runner goes on, so that a quick answer is not kept waiting.
            let steps = (self.runners[runner].steps / 2).clamp(SHORT_TURN, TURN);
            if let Some(finish) = self.turn(runner, steps.min(until - self.meter.stats.steps)) {
                return Some(finish);
            }
        }
        None
    }

    /// The runner that is furthest below its share, if any can go on.
    fn next_runner(&self) -> Option<usize> {
        let (lead, mut best) = (self.next_length(), None);
        for (index, runner) in self.runners.iter().enumerate() {
            let odds = if runner.engine.next_length() == lead { 1 } else { self.odds };
            let spent = runner.steps.saturating_mul(odds);
            if runner.gave_up.is_none() && best.is_none_or(|(least, _)| spent < least) {
                best = Some((spent, index));
            }
        }
        best.map(|(_, index)| index)
    }
}
