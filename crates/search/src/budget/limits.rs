//! The limits on work. `docs/performance.md` lists them for users.

/// The longest walk that any search follows.
pub const MOVES: usize = 1_000_000;
pub const HINT_STATES: u128 = 4_000_000;
/// The most moves, counted over all of its states, that a hint table may have.
pub const HINT_MOVES: u128 = 64_000_000;
/// The steps for finding the states of a hint table under `hints reachable`. They are enough for
/// about 1,600,000 states.
pub const REACHABLE_STEPS: u64 = 16_000_000;
/// The most moves, counted over all of its entries, that a solution table may have.
pub const TABLE_MOVES: usize = 32_000_000;
/// The most pieces that a certificate may have. Each takes 16 bytes.
pub const CERTIFICATE_PIECES: usize = 4_000_000;

/// The default budget of steps. It is small, because an editor may run a macro as its user types.
pub const BUDGET: u64 = 30_000_000;
pub const MEMORY: usize = 160 << 20;
/// The default budget for work that no macro does: counting, listing, and the named strategies.
pub const LONG_BUDGET: u64 = 400_000_000;
/// The bytes that an engine may use if its budget is above `BUDGET`.
pub const LONG_MEMORY: usize = 512 << 20;
/// An attempt at a proof that has failed for this many steps is not worth more, whatever the budget.
pub const ATTEMPT_STEPS: u64 = 1 << 24;

/// The steps for work that may take one part in `parts` of a budget.
///
/// A budget below the default only caps this number, and does not scale it down. So a maze that is
/// solved in N steps is solved in the same way under `budget N`.
pub fn share(budget: u64, parts: u64) -> u64 {
    (budget.max(BUDGET) / parts).min(budget)
}
