//! Counts the steps and the memory that a search uses.

use crate::verdict::Limit;
use crate::{Stats, Unknown, limits};

/// The steps between two reports of progress, and the longest turn that a search gets.
pub(crate) const TURN: u64 = 1 << 18;

pub(crate) struct Meter<'a> {
    pub stats: Stats,
    pub budget: u64,
    free_bytes: usize,
    progress: Option<&'a dyn Fn(Stats)>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: u64, progress: Option<&'a dyn Fn(Stats)>) -> Self {
        let free_bytes = if budget > limits::BUDGET { limits::LONG_MEMORY } else { limits::MEMORY };
        Self { stats: Stats::default(), budget, free_bytes, progress }
    }

    /// Begins a turn of at most so many steps. Returns the count at which it ends.
    pub fn turn(&self, steps: u64) -> Result<u64, Limit> {
        if let Some(report) = self.progress {
            report(self.stats);
        }
        if self.stats.steps >= self.budget {
            return Err(Limit::Budget);
        }
        Ok(self.stats.steps.saturating_add(steps).min(self.budget))
    }

    pub fn unknown(&self, limit: Limit, next_length: usize, found_some: bool) -> Unknown {
        Unknown { limit, budget: self.budget, next_length, found_some }
    }

    /// Lengthens a table by `more` entries, which hold `blank`.
    pub fn extend<T: Copy>(
        &mut self,
        table: &mut Vec<T>,
        more: usize,
        blank: T,
    ) -> Result<(), Limit> {
        let old = table.len();
        let free_bytes = self.free_bytes.checked_sub(more * size_of::<T>()).ok_or(Limit::Memory)?;
        table.try_reserve_exact(more).map_err(|_| Limit::Memory)?;
        self.free_bytes = free_bytes;
        // Unoptimised, `resize` makes several calls an entry, and this makes a few in all.
        table.push(blank);
        while table.len() < old + more {
            let copies = (table.len() - old).min(old + more - table.len());
            table.extend_from_within(old..old + copies);
        }
        Ok(())
    }

    /// Drops a table that [`Meter::extend`] made.
    pub fn release<T>(&mut self, table: &mut Vec<T>) {
        self.free_bytes += size_of_val(std::mem::take(table).as_slice());
    }
}
