//! What is known when a search reaches a limit.

use std::fmt;

use arithmaze_core::Preference;
use arithmaze_core::raw::{Grouped, Moves};

use crate::budget::{Meter, Watch, limits};

/// The limit that ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Budget,
    Memory,
    Length,
    Cancelled,
    /// A loop makes the value better each time, and no rule bounds it.
    Endless(Preference),
    /// The board is wide, and the work that was asked for would have to list its moves.
    Wide,
    /// A named strategy does not take something that the maze has.
    Unsupported {
        strategy: &'static str,
        lack: &'static str,
    },
}

/// A search that reached a limit. It prints what was settled, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unknown {
    pub(crate) limit: Limit,
    pub(crate) budget: u64,
    /// Every length below this one is settled.
    pub(crate) next_length: usize,
    /// A lower bound on the cost of a solution, if moves differ in cost.
    pub(crate) least_cost: Option<u64>,
    /// Whether any of the settled lengths has solutions. Only counting and listing go on past such
    /// a length.
    pub(crate) found_some: bool,
    /// What the search preferred, if it was looking for the best value.
    pub(crate) preference: Option<Preference>,
    /// The length of the answer to the same maze with no `wrapping`, if a short search finds one.
    pub(crate) length_without_wrapping: Option<usize>,
}

impl Unknown {
    /// The verdict of work that would have to list the moves of a wide board.
    #[doc(hidden)]
    pub fn wide() -> Self {
        Meter::new(0, &Watch::default()).unknown(Limit::Wide, 0)
    }

    #[doc(hidden)]
    #[must_use]
    pub fn having_found(self) -> Self {
        Self { found_some: true, ..self }
    }

    /// The length up to which the search is complete, if there is one. After `solve`, there is no
    /// solution with this many moves or fewer.
    pub fn settled_within(&self) -> Option<usize> {
        self.next_length.checked_sub(1)
    }

    /// A lower bound on the cost of a solution, if moves differ in cost.
    pub fn least_cost(&self) -> Option<u64> {
        self.least_cost
    }

    /// Whether the caller cancelled the search.
    pub fn is_cancelled(&self) -> bool {
        self.limit == Limit::Cancelled
    }

    /// Whether the search never began, since its strategy does not take such a maze, or since
    /// the work cannot be done on a wide board.
    pub fn is_unsupported(&self) -> bool {
        matches!(self.limit, Limit::Unsupported { .. } | Limit::Wide)
    }
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.settled_within().map(Moves) {
            _ if self.least_cost.is_some() && self.limit != Limit::Length => {
                write!(f, "no solution costs less than {}, and ", self.least_cost.unwrap_or(0))?;
            }
            Some(moves) if self.found_some => {
                write!(f, "every solution within {moves} was found, but ")?;
            }
            Some(moves) => write!(f, "there is no solution within {moves}, and ")?,
            None => {}
        }
        if let (Some(preference), Limit::Memory) = (self.preference, self.limit) {
            return write!(
                f,
                "the {preference} value is not known, because the states that would prove it do not \
                 fit in memory; use a smaller board, fewer `directions`, or a limit on `moves` or `values`"
            );
        }
        self.write_limit(f)?;
        let Some(moves) = self.length_without_wrapping.map(Moves) else { return Ok(()) };
        write!(
            f,
            "; without `wrapping` this board is solved at once, in {moves}, but that is another maze, \
     and a walk that wraps may be shorter"
        )
    }
}

impl Unknown {
    /// Writes which limit was reached, and what to do about it.
    fn write_limit(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.limit {
            Limit::Endless(preference) => write!(
                f,
                "there is no {preference} value in sight: a loop betters the number, and nothing is seen to stop it \
                 before the end of `i64`; bound it with `values`, `moves` or `revisits forbidden`"
            ),
            Limit::Wide => f.write_str(
                "this board is wide, and this work would have to list all of its moves; \
                 `solve` with the strategy `auto` takes a wide board",
            ),
            Limit::Cancelled => f.write_str("the search was cancelled"),
            Limit::Unsupported { strategy, lack } => {
                write!(f, "the strategy `{strategy}` does not take {lack}; `auto` takes every maze")
            }
            Limit::Budget => {
                let more = self.budget.saturating_mul(10).max(limits::BUDGET);
                let budget = Grouped(self.budget.into());
                let more = Grouped(more.into());
                write!(
                    f,
                    "the budget of {budget} steps ran out; to search further, set `budget {more}`"
                )
            }
            Limit::Memory if self.budget <= limits::BUDGET => {
                let more = Grouped(u128::from(limits::BUDGET) * 10);
                write!(
                    f,
                    "the memory for this budget ran out; `budget {more}` raises it to {} MiB, which \
                     is the most, or narrow its range of values or limit its `moves`",
                    limits::LONG_MEMORY >> 20
                )
            }
            Limit::Memory => write!(
                f,
                "the search ran out of memory, of which each engine takes at most {} MiB whatever the budget; \
                 narrow its range of values or limit its `moves`",
                limits::LONG_MEMORY >> 20
            ),
            Limit::Length => {
                write!(
                    f,
                    "no search follows a walk past {} moves, whatever the budget",
                    Grouped(limits::MOVES as u128)
                )
            }
        }
    }
}

impl std::error::Error for Unknown {}
