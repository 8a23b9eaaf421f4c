//! Counts the steps and the memory that a search uses.

use std::cell::Cell;

use arithmaze_core::Count;
use arithmaze_core::const_search::best_first::{CountFrame, HeapEntry, Node};
use arithmaze_core::const_search::intervals::{Interval, List};

use crate::budget::{Limit, Unknown, limits};

/// The longest turn that an engine gets, and the steps between two reports of progress. It is about
/// a millisecond in an optimised build.
pub const TURN: u64 = 1 << 18;

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States visited. An interval counts as one.
    pub states: u64,
    /// Steps, the unit of the budget. Each method has the whole budget to itself, so this is the
    /// most steps that any one of them took.
    pub steps: u64,
}

/// The caller's callbacks and the running totals, which all the meters of a job report to.
#[derive(Default)]
pub struct Watch<'a> {
    pub progress: Option<&'a dyn Fn(Stats)>,
    pub cancel: Option<&'a dyn Fn() -> bool>,
    pub stats: Cell<Stats>,
    pub cancelled: Cell<bool>,
}

impl Watch<'_> {
    /// Adds a step for an answer. A search stops on reaching its budget, so the budget that it
    /// needs is one more than the steps that it took.
    pub(crate) fn charge_for_answer(&self) {
        let stats = self.stats.get();
        self.stats.set(Stats { steps: stats.steps + 1, ..stats });
    }
}

/// The steps and the memory that one engine has used, and may use.
pub struct Meter<'a> {
    pub stats: Stats,
    pub budget: u64,
    free_bytes: usize,
    /// The count of steps at which [`Meter::spend`] next reports.
    next_report: u64,
    watch: &'a Watch<'a>,
}

/// An element of a buffer whose memory is counted. It is charged at its size on a 64-bit target,
/// whatever the target, so that every machine gives the same verdict.
pub trait Charged: Copy {
    const BYTES: usize;
}

macro_rules! charge {
    ($($entry:ty = $bytes:literal),*) => {$(
        impl $crate::budget::Charged for $entry {
            const BYTES: usize = $bytes;
        }
        const _: () = assert!(size_of::<$entry>() <= $bytes);
    )*};
}
pub(crate) use charge;

charge!(
    u32 = 4,
    u128 = 16,
    Count = 32,
    Interval = 16,
    List = 16,
    Node = 24,
    HeapEntry = 16,
    CountFrame = 64
);

impl<'a> Meter<'a> {
    pub fn new(budget: u64, watch: &'a Watch<'a>) -> Self {
        let free_bytes = if budget > limits::BUDGET { limits::LONG_MEMORY } else { limits::MEMORY };
        Self { stats: Stats::default(), budget, free_bytes, next_report: 0, watch }
    }

    /// A meter for work whose size has been checked beforehand.
    pub(crate) fn unlimited(watch: &'a Watch<'a>) -> Self {
        let mut meter = Self::new(u64::MAX, watch);
        meter.free_bytes = usize::MAX;
        meter
    }

    /// A new meter with the same budget, of which nothing is spent.
    #[must_use]
    pub fn fresh(&self) -> Self {
        Self::new(self.budget, self.watch)
    }

    /// A meter for a later pass of the same engine. It has the whole budget again, but only the
    /// memory that this one has left.
    #[must_use]
    pub(crate) fn with_fresh_steps(&self) -> Self {
        let mut meter = self.fresh();
        meter.free_bytes = self.free_bytes;
        meter
    }

    fn report(&mut self) -> Stats {
        let mut all = self.watch.stats.get();
        all.states += std::mem::take(&mut self.stats.states);
        all.steps = all.steps.max(self.stats.steps);
        self.watch.stats.set(all);
        all
    }

    /// Begins a turn of at most `steps` steps. Returns the count of steps at which the turn ends.
    pub fn turn(&mut self, steps: u64) -> Result<u64, Limit> {
        let stats = self.report();
        let Watch { progress, cancel, cancelled, .. } = self.watch;
        if let Some(report) = progress {
            report(stats);
        }
        if cancelled.get() || cancel.is_some_and(|cancel| cancel()) {
            cancelled.set(true);
            return Err(Limit::Cancelled);
        } else if self.stats.steps >= self.budget {
            return Err(Limit::Budget);
        }
        Ok(self.stats.steps.saturating_add(steps).min(self.budget))
    }

    /// Spends steps in work that does not pause, and reports progress once in each [`TURN`].
    ///
    /// Such work may overrun its budget a little. Whether it finishes then does not depend on the
    /// order in which it takes its last few states.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Limit> {
        const OVERRUN: u64 = 1_000;
        self.stats.steps += steps;
        if self.stats.steps >= self.next_report {
            let last = self.budget.saturating_add(OVERRUN).min(self.hard_limit());
            self.next_report = match self.turn(TURN) {
                Err(Limit::Budget) if self.stats.steps < last => last,
                pause => pause?,
            };
        }
        Ok(())
    }

    /// The count of steps at which an engine must give up, even where it cannot pause, such as among
    /// the moves of one state. That leaves room to finish a move within twice the budget.
    pub fn hard_limit(&self) -> u64 {
        self.budget.saturating_add(self.budget - self.budget / 8)
    }

    /// A fresh meter for one attempt at a proof, which gets one part in `parts` of the budget.
    #[must_use]
    pub fn attempt(&self, parts: u64) -> Self {
        let mut meter = self.fresh();
        let share = limits::share(self.budget, parts).min(limits::ATTEMPT_STEPS);
        meter.budget = if self.watch.cancelled.get() { 0 } else { share };
        meter
    }

    pub fn unknown(&self, limit: Limit, next_length: usize) -> Unknown {
        let limit = match limit {
            _ if self.watch.cancelled.get() => Limit::Cancelled,
            Limit::Budget | Limit::Memory if next_length > limits::MOVES => Limit::Length,
            limit => limit,
        };
        Unknown {
            limit,
            budget: self.budget,
            next_length,
            least_cost: None,
            found_some: false,
            preference: None,
            length_without_wrapping: None,
        }
    }

    pub fn take(&mut self, bytes: usize) -> Result<(), Limit> {
        self.free_bytes = self.free_bytes.checked_sub(bytes).ok_or(Limit::Memory)?;
        Ok(())
    }

    pub(crate) fn give_back(&mut self, bytes: usize) {
        self.free_bytes += bytes;
    }

    /// Appends `more` copies of `blank` to a buffer, and charges for them.
    ///
    /// Buffers are boxed slices because, at opt-level 0, each access to a `Vec` takes several
    /// calls.
    pub fn extend<T: Charged>(
        &mut self,
        boxed: &mut Box<[T]>,
        more: usize,
        blank: T,
    ) -> Result<(), Limit> {
        self.take(more.saturating_mul(T::BYTES))?;
        let mut buffer = std::mem::take(boxed).into_vec();
        if buffer.try_reserve_exact(more).is_err() {
            *boxed = buffer.into();
            return Err(Limit::Memory);
        }
        lengthen(&mut buffer, more, blank);
        *boxed = buffer.into();
        Ok(())
    }

    /// Lengthens a buffer by a quarter, or by `least` elements if that is more. Doubling would be
    /// slower, since touching memory that is never used costs as much as searching.
    pub fn grow<T: Charged>(
        &mut self,
        buffer: &mut Box<[T]>,
        least: usize,
        blank: T,
    ) -> Result<(), Limit> {
        self.extend(buffer, least.max(buffer.len() / 4), blank)
    }

    /// Frees a buffer that [`Meter::extend`] made.
    pub fn release<T: Charged>(&mut self, buffer: &mut Box<[T]>) {
        self.give_back(std::mem::take(buffer).len() * T::BYTES);
    }

    /// Replaces a hash table by an empty one that has `length` slots.
    pub fn renew(&mut self, slots: &mut Box<[u32]>, length: usize) -> Result<(), Limit> {
        self.release(slots);
        self.take(length * u32::BYTES)?;
        *slots = vec![0; length].into();
        Ok(())
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.report();
    }
}

/// Appends `more` copies of `blank` to a vector.
pub(crate) fn lengthen<T: Copy>(buffer: &mut Vec<T>, mut more: usize, blank: T) {
    // At opt-level 0, `resize` makes several calls for each element, so this copies a block at a
    // time.
    const BLOCK: usize = 64;
    let block = [blank; BLOCK];
    buffer.reserve_exact(more);
    while more > 0 {
        let copies = more.min(BLOCK);
        buffer.extend_from_slice(block.split_at(copies).0);
        more -= copies;
    }
}
