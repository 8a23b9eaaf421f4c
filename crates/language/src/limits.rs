//! The limits on input. `docs/performance.md` lists them for users.

pub const FILE_BYTES: usize = 8 << 20;
pub const NAME_CHARS: usize = 200;
pub const ROOMS: usize = 10_000;
/// With two positions a corridor, this keeps every position's index within a `u16`.
pub const CORRIDORS: usize = 32_000;
/// Ways out of one room. With the limit on hint states, it keeps a hint within four bytes.
pub const DOORS: usize = 1_000;
pub const TRANSITIONS: usize = 200_000;
pub const TERMS: usize = 32;
pub const GUARDS: usize = 32;
/// With the limit on moves, it keeps a total within 64 bits.
pub const COST: u64 = 1_000_000_000_000;
/// How deep brackets may nest in a maze.
pub const BRACKETS: usize = 128;
/// Terms on a whole board. Each costs the compiler about 2.5 kB of memory.
pub const BOARD_TERMS: usize = 100_000;
pub const AVOIDED: usize = 10_000;
pub const ANSWER_NUMBERS: usize = 1_000_000;
/// How deep brackets may nest in an answer, which can have a pair for each move.
pub const NESTING: usize = 10_000;
/// The mazes that `each` may stand for.
pub const ENTRIES: u64 = 1 << 20;
/// The numbers and ranges that a goal may list.
pub const GOAL_ITEMS: usize = 1_000;
pub const MARKS: usize = arithmaze_core::raw::Marks::BITS as usize;
