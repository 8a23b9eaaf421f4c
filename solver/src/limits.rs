//! The limits on input and on work. `docs/performance.md` lists them for users.

pub(crate) const FILE_BYTES: usize = 8 << 20;
pub(crate) const NAME_CHARS: usize = 200;
pub(crate) const ROOMS: usize = 10_000;
/// With two positions a corridor, this keeps every position's index within a `u16`.
pub(crate) const CORRIDORS: usize = 20_000;
/// Ways out of one room. With `HINT_STATES`, it keeps a hint within four bytes.
pub(crate) const DOORS: usize = 1_000;
pub(crate) const TRANSITIONS: usize = 200_000;
pub(crate) const TERMS: usize = 32;
pub(crate) const GUARDS: usize = 32;
/// With `MOVES`, it keeps a total within 64 bits.
pub(crate) const COST: u64 = 1_000_000_000_000;
/// How deep brackets may nest in a maze.
pub(crate) const BRACKETS: usize = 128;
/// Terms on a whole board. Each costs the compiler about 2.5 kB of memory.
pub(crate) const BOARD_TERMS: usize = 100_000;
pub(crate) const AVOIDED: usize = 10_000;
pub(crate) const ANSWER_NUMBERS: usize = 1_000_000;
/// How deep brackets may nest in an answer, which can have a pair for each move.
pub(crate) const NESTING: usize = 10_000;

/// The longest walk that any search follows.
pub(crate) const MOVES: usize = 1_000_000;
/// Terms along a path that is baked in, so that const evaluation can replay it.
pub(crate) const BAKED_TERMS: usize = 50_000;
pub(crate) const HINT_STATES: u128 = 4_000_000;
/// Moves from all of a hint table's states.
pub(crate) const HINT_MOVES: u128 = 64_000_000;
/// Each takes 16 bytes.
pub(crate) const CERTIFICATE_PIECES: usize = 4_000_000;

/// Steps for an automatic search, which may be running in an editor as its user types.
pub(crate) const BUDGET: u64 = 30_000_000;
pub(crate) const MEMORY: usize = 160 << 20;
/// Steps for work that no macro does: counting, listing, and the named strategies.
pub(crate) const LONG_BUDGET: u64 = 400_000_000;
/// Bytes for a search whose budget is above `BUDGET`.
pub(crate) const LONG_MEMORY: usize = 512 << 20;
