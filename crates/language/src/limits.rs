//! The limits on input. `docs/performance.md` lists them for users.

pub const FILE_BYTES: usize = 8 << 20;
pub const NAME_CHARS: usize = 200;
pub const ROOMS: usize = 10_000;
/// A corridor makes at most two positions, so this keeps every position's index within a `u16`.
pub const CORRIDORS: usize = 32_000;
/// The most ways out of one room. Together with the limit on a hint table's states, it keeps a hint
/// within four bytes.
pub const DOORS: usize = 1_000;
pub const TRANSITIONS: usize = 200_000;
pub const TERMS: usize = 32;
pub const GUARDS: usize = 32;
/// The most that one move may cost. Together with the limit on moves, it keeps a total cost within
/// 64 bits.
pub const COST: u64 = 1_000_000_000_000;
/// How deep brackets may nest in a maze.
pub const BRACKETS: usize = 128;
/// The most terms on a whole board.
pub const BOARD_TERMS: usize = 100_000;
pub const AVOIDED: usize = 10_000;
pub const ANSWER_NUMBERS: usize = 1_000_000;
/// How deep brackets may nest in an answer, which can have a pair for each move.
pub const NESTING: usize = 10_000;
/// The most values in the range after `each`.
pub const ENTRIES: u64 = 1 << 20;
/// The most numbers and ranges that a goal may list.
pub const GOAL_ITEMS: usize = 1_000;
/// How many numbers a `numbers` statement may declare.
pub const NUMBERS: std::ops::RangeInclusive<usize> = 2..=8;
/// The most that the sizes of their ranges may multiply to. Every code then fits an `i64`.
pub const CODES: u128 = 1 << 63;
pub const MARKS: usize = arithmaze_core::raw::Marks::BITS as usize;
/// The most operands in a range. With more than `DOORS`, the board is wide.
pub const OPERANDS: u64 = 1 << 32;
