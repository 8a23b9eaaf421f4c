//! Counts the steps and the memory that a search uses.

use std::cell::Cell;

use arithmaze_core::Count;
use arithmaze_core::const_search::best_first::{CountFrame, HeapEntry, Node};
use arithmaze_core::const_search::intervals::{Interval, List};

use crate::{Limit, Unknown, limits};

/// The steps between two reports of progress, and the longest turn that a search gets:
/// about a millisecond when optimised.
pub const TURN: u64 = 1 << 18;

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States visited. An interval counts as one.
    pub states: u64,
    /// Steps, the unit of the budget. Each stage has a budget of its own, and this is the busiest's.
    pub steps: u64,
}

/// The caller's view of a job, which all its meters report to.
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

/// One budget of steps, with its memory.
pub struct Meter<'a> {
    pub stats: Stats,
    pub budget: u64,
    free_bytes: usize,
    /// The count of steps at which [`Meter::spend`] next reports.
    next_report: u64,
    watch: &'a Watch<'a>,
}

/// An entry of a metered table. It is charged at its size on a 64-bit target, whatever the
/// target, so that a verdict is the same on all.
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

    /// Another with the same budget, none of it spent.
    #[must_use]
    pub fn fresh(&self) -> Self {
        Self::new(self.budget, self.watch)
    }

    fn report(&mut self) -> Stats {
        let mut all = self.watch.stats.get();
        all.states += std::mem::take(&mut self.stats.states);
        all.steps = all.steps.max(self.stats.steps);
        self.watch.stats.set(all);
        all
    }

    /// Begins a turn of at most so many steps. Returns the count at which it ends.
    pub fn turn(&mut self, steps: u64) -> Result<u64, Limit> {
        let (stats, Watch { progress, cancel, cancelled, .. }) = (self.report(), self.watch);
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
            let last = self.budget.saturating_add(self.budget.min(OVERRUN));
            self.next_report = match self.turn(TURN) {
                Err(Limit::Budget) if self.stats.steps < last => last,
                pause => pause?,
            };
        }
        Ok(())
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
        let limit = if self.watch.cancelled.get() { Limit::Cancelled } else { limit };
        Unknown {
            limit,
            budget: self.budget,
            next_length,
            least_cost: None,
            found_some: false,
            best_so_far: None,
        }
    }

    pub fn take(&mut self, bytes: usize) -> Result<(), Limit> {
        self.free_bytes = self.free_bytes.checked_sub(bytes).ok_or(Limit::Memory)?;
        Ok(())
    }

    pub(crate) fn give_back(&mut self, bytes: usize) {
        self.free_bytes += bytes;
    }

    /// Lengthens a table by `more` entries, which hold `blank`.
    ///
    /// Tables are boxed slices because, unoptimised, each look inside a `Vec` is several calls.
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

    /// Lengthens a table by a quarter, and by at least `least`. Doubling would be slower,
    /// since touching memory that is never used costs as much as searching.
    pub fn grow<T: Charged>(
        &mut self,
        buffer: &mut Box<[T]>,
        least: usize,
        blank: T,
    ) -> Result<(), Limit> {
        self.extend(buffer, least.max(buffer.len() / 4), blank)
    }

    /// Drops a table that [`Meter::extend`] made.
    pub fn release<T: Charged>(&mut self, buffer: &mut Box<[T]>) {
        self.give_back(std::mem::take(buffer).len() * T::BYTES);
    }

    /// Replaces a hash table by an empty one with so many slots.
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

/// Adds at least one entry to a table.
pub(crate) fn lengthen<T: Copy>(buffer: &mut Vec<T>, more: usize, blank: T) {
    let old = buffer.len();
    buffer.reserve_exact(more);
    // Unoptimised, `resize` makes several calls an entry, and this makes a few in all.
    buffer.push(blank);
    while buffer.len() < old + more {
        let copies = (buffer.len() - old).min(old + more - buffer.len());
        buffer.extend_from_within(old..old + copies);
    }
}
