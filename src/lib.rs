//! Solves arithmetic mazes while your program compiles.
//!
//! An arithmetic maze is a board of rooms whose corridors change the number that you carry.
//! Erich Friedman's classic asks for the way from 2011 to 2012 with no U-turn:
//!
//! ```text
//!                +7              *3
//! 2011 -> [left] == [middle] == [right] -> 2012
//!                /2              -5
//! ```
//!
//! ```
//! use arithmaze::{Solution, solve_maze};
//!
//! const ANSWER: Solution = solve_maze!(2011 => 2012);
//! const _: () = assert!(ANSWER.len() == 28 && ANSWER.is_unique());
//!
//! println!("{ANSWER}"); // 2011 +7 /2 +7 /2 +7 -5 *3 /2 … = 2012
//! ```
//!
//! The search runs in the compiler, and const evaluation replays its answer against the
//! rules. Your program holds constants: no solver, no heap and no `std`.
//!
//! | macro | gives |
//! |---|---|
//! | [`solve_maze!`] | the first shortest [`Solution`] |
//! | [`solve_table!`] | a [`SolutionTable`], with one for each start or target in a range |
//! | [`unroll_maze!`] | an array of your own values, or straight-line code, in the order of the answer |
//! | [`unroll_text!`] | one string literal for `asm!`, with a line for each move |
//! | [`maze!`] | a [`Maze`], whose [`Walk`] referees a game |
//! | [`hint_table!`] | a [`HintTable`], with the best move from every state |
//! | [`verify_path!`] | a [`Solution`] from an answer that you wrote |
//! | [`certificate!`] | a [`Certificate`], with which the compiler checks shortest or impossible |
//! | [`assert_impossible!`] | a compile error unless there is a proof of no solution |
//!
//! To bake a folder of mazes in a build script, use `Bake` from `arithmaze-solver`.
//!
//! # The maze language
//!
//! Statements come in any order, with `;` between them.
//!
//! | statement | meaning | default |
//! |---|---|---|
//! | `2011 => 2012`, `1 => any` | start and target | |
//! | `left <-> middle: +7, /2` | a two-way corridor for each operation | the classic board |
//! | `a -> b: *3 +1 when odd` | a one-way corridor, with two terms and a guard | |
//! | `a -> b: reverse cost 3 uses 1 as "flip"` | a digit term, with a cost, a use limit and a label | |
//! | `enter left`, `exit right, top` | entrance and exits | |
//! | `buttons *2, /2, +2` | one room, any button any time | |
//! | `row +3, *2, wall` | a row of tiles, each applied when it is stepped on | |
//! | `directions right, down` | the ways to step from a tile; also `up`, `left`, `diagonal` | all but `diagonal` |
//! | `enter from left`, `exit right` | step onto any tile of one edge, and end on another | top left, bottom right |
//! | `numbers a in 0..=3, b in 0..=5` | several numbers, for which the ends are tuples: `(0, 0) => (any, 4)` | one number |
//! | `buttons a += b then b = 0 when a < b` | a move on those; also `swap a with b` and `pour a into b` | |
//! | `prefer largest` | or `smallest`: only the best value that a solution ends on | |
//! | `values 0..=100` | the range that the value must stay in | all of `i64` |
//! | `avoid 35, 51` | values that no move may end on | |
//! | `division floor` | or `exact`, `truncating`, `ceiling` | `exact` |
//! | `u_turns allowed` | or `forbidden` | `forbidden`, but for buttons |
//! | `moves 5`, `moves ..=5` | exactly five moves, or at most five | any number |
//! | `after %256` | terms that follow every operation | |
//! | `wrapping u32` | each term wraps to that type; it allows `lshr`, `rol` and `ror` | overflow is no move |
//! | `buttons shl 1..=15, +(-8..=8)` | one operation for each operand | |
//! | `buttons set 0..=255` | replace the value with the operand | |
//! | `buttons shl n @ 1..=5 cost n` | the operand is the cost | |
//! | `0 => each 0..=255` | one maze for each number | |
//! | `select K` | in [`unroll_maze!`], run only the entry for `K` | |
//! | `hints reachable` | a hint table holds only the states that a walk can reach | all states |
//! | `uses 1`, `revisits forbidden` | each corridor, or each room, at most once | no limit |
//! | `through 10, 15`, `visit hall` | values and rooms that a solution must take in | |
//! | `title "Friday's maze"` | a heading | |
//! | `budget 300_000_000` | steps before the verdict is unknown | `30_000_000` |
//! | `file "levels/one.maze"` | start from this file; other statements override its own | |
//!
//! [`Term`] lists the terms.

#![no_std]

mod macros;

#[doc(inline)]
pub use arithmaze_core::{
    Argument, BorrowedOperation, Cell, Certificate, Comparison, Corridor, Count, Digits, Division,
    Escaped, Format, Goal, Guard, Hint, HintTable, Level, Maze, Move, MoveLimit, Operand,
    Operation, Operator, ParseWordError, Position, Preference, RestoreError, Room, Save, Solution,
    SolutionTable, Steps, Term, TileDirection, Transition, VerifyError, Violation, Walk, Wrapping,
};

/// Published mazes, solved when this crate was built. Each file in `mazes/` names its source.
///
/// ```
/// use arithmaze::catalogue::{CLASSIC, CLASSIC_TRUNCATING};
///
/// assert_eq!((CLASSIC.len(), CLASSIC_TRUNCATING.len()), (28, 26));
/// assert_eq!(CLASSIC.maze().transition_count(), 18);
/// ```
pub mod catalogue {
    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

/// What generated code calls. It is not public API.
#[doc(hidden)]
pub mod __private {
    pub use arithmaze_core::baked::*;
    pub use arithmaze_macros as macros;
}

/// The manual's examples run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/language.md")]
#[doc = include_str!("../docs/macros.md")]
#[doc = include_str!("../docs/games.md")]
#[doc = include_str!("../docs/certificates.md")]
#[doc = include_str!("../docs/how-it-works.md")]
struct Manual;
