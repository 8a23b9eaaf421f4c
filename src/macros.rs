//! The public macros, which wrap the procedural ones.
//!
//! Each wrapper passes `$crate` on, so that the expansion works under a renamed dependency and
//! through a re-export. It also puts each token tree in brackets, so that a forwarded expression
//! keeps its grouping: `Fragment` in `crates/expand/src/lex.rs` explains why.

/// Solves a maze at compile time.
///
/// The input is a maze in [the language](crate#the-maze-language). The result is a constant
/// [`Solution`](crate::Solution): the cheapest, which without costs is the shortest; then the
/// one with fewest moves; then the first in the order in which corridors were declared.
///
/// ```
/// use arithmaze::{Solution, solve_maze};
///
/// const BIG: Solution = solve_maze!(123456789012345678 => 987654321098765432);
/// assert_eq!(BIG.len(), 336);
///
/// let quiz = solve_maze!(2 => 9; buttons *2, /2, +2; values 1..);
/// assert_eq!(quiz.to_string(), "2 *2 *2 *2 +2 /2 = 9");
/// ```
///
/// A maze that is impossible, or that the budget cannot settle, is a compile error that
/// gives the reason:
///
/// ```compile_fail
/// let never = arithmaze::solve_maze!(2011 => 1);
/// ```
///
/// # Named constants
///
/// The start and the target may be constant `i64` expressions. Every macro works out arithmetic
/// on literals, such as `1 << 20`. It cannot read a name, so const evaluation then runs the
/// search. The result is the same, but it is slower, and its capacity is 600,000 steps and
/// 2,000 moves: on the classic board, nearly every pair of four digits. With costs, marks or
/// digit terms it is a few thousand states. Past that, the error says to use literals or a
/// build script. As in any nested `const`, the expressions cannot name `Self` or a generic
/// parameter.
///
/// ```
/// const YEAR: i64 = 2026;
/// assert_eq!(arithmaze::solve_maze!(YEAR => YEAR + 1), arithmaze::solve_maze!(2026 => 2027));
/// ```
#[macro_export]
macro_rules! solve_maze {
    ($($maze:tt)*) => {
        $crate::__private::macros::solve_maze!($crate $([$maze])*)
    };
}

/// Solves a maze for each start, or each target, in a range.
///
/// The input is a maze with `each` and a range at one end. The result is a constant
/// [`SolutionTable`](crate::SolutionTable), in which every entry is what [`solve_maze!`] would
/// give. An impossible entry is `None`, and an unknown one is a compile error.
///
/// ```
/// use arithmaze::{SolutionTable, solve_table};
///
/// const LOADS: SolutionTable = solve_table!(0 => each 0..=255; buttons +1, -1, *2);
/// const PAR: usize = LOADS.get(77).unwrap().len();
/// assert_eq!(PAR, 10);
///
/// let collatz = solve_table!(each 1..100 => 1; buttons /2, *3 +1 when odd);
/// assert_eq!(collatz.get(27).unwrap().len(), 111);
/// ```
#[macro_export]
macro_rules! solve_table {
    ($($maze:tt)*) => {
        $crate::__private::macros::solve_table!($crate $([$maze])*)
    };
}

/// Turns the answer to a maze into your own data, or your own code.
///
/// Each operation is followed by a block, and the macro is the array of the answer's blocks, in
/// order. `n @` before a range of operands gives the block that number, as whichever integer type
/// it needs; an operand of the answer that does not fit that type is a compile error. The path is verified as [`solve_maze!`]'s is, and nothing else stays in the program.
///
/// ```
/// use arithmaze::unroll_maze;
///
/// #[derive(Debug, PartialEq)]
/// enum Op { Inc, Shl(u8) }
///
/// const LOAD: &[Op] = &unroll_maze!(0 => 0x41; buttons +1 { Op::Inc }, shl n @ 1..=7 { Op::Shl(n) }; wrapping u8);
/// assert_eq!(LOAD, [Op::Inc, Op::Shl(6), Op::Inc]);
///
/// // With `each`, it is an array of slices, whose index 0 is the range's first number.
/// // An impossible entry is a compile error.
/// static LOADS: [&[Op]; 256] = unroll_maze!(0 => each 0..256; buttons +1 { Op::Inc }, shl n @ 1..=7 { Op::Shl(n) });
/// assert_eq!(LOADS[0x41], LOAD);
/// ```
///
/// Rust evaluates an array's elements in order, so blocks can be straight-line code. The optimiser may
/// rewrite it, and LLVM turns this example back into a multiply; see [`unroll_text!`](crate::unroll_text) for a
/// form that stays.
///
/// ```
/// const fn times_45(x: u32) -> u32 {
///     let mut y = x;
///     arithmaze::unroll_maze!(1 => 45; buttons
///         shl n @ 1..=5 { y = y.wrapping_shl(n) },
///         +1 { y = y.wrapping_add(x) },
///         -1 { y = y.wrapping_sub(x) });
///     y
/// }
/// assert_eq!(times_45(7), 315);
/// ```
///
/// Under `each`, the blocks of every entry would run. `select` runs just one: the macro is then a
/// `match` on that integer expression, of type `()`. A value with no entry panics.
///
/// ```
/// const fn times<const K: i64>(x: u32) -> u32 {
///     let mut y = x;
///     arithmaze::unroll_maze!(1 => each 2..=255; select K; buttons
///         *2 { y = y.wrapping_add(y) },
///         +1 { y = y.wrapping_add(x) });
///     y
/// }
/// assert_eq!(times::<100>(7), 700);
/// ```
#[macro_export]
macro_rules! unroll_maze {
    ($($maze:tt)*) => {
        $crate::__private::macros::unroll_maze!($crate $([$maze])*)
    };
}

/// Turns the answer to a maze into one string literal, for `asm!`, `global_asm!` and `concat!`.
///
/// Each operation is followed by a block that lists string literals and the name of its operand.
/// The result has a line for each move: its block's strings, copied unchanged, with the operand in
/// decimal. Every line ends with a line break.
///
/// ```
/// const LOAD: &str = arithmaze::unroll_text!(0 => 0x1234_5678; wrapping i32; buttons
///     set n @ (-524288..=524287) shl 12 { "lui {r}, ", n, " & 0xfffff" },
///     +n @ (-2048..=2047) { "addi {r}, {r}, ", n });
/// assert_eq!(LOAD, "lui {r}, 74565 & 0xfffff\naddi {r}, {r}, 1656\n");
/// ```
///
/// A string literal cannot carry a const check. So this macro runs the same verifier itself, while
/// it expands, and const evaluation does not replay the path.
#[macro_export]
macro_rules! unroll_text {
    ($($maze:tt)*) => {
        $crate::__private::macros::unroll_text!($crate $([$maze])*)
    };
}

/// Compiles a maze's rules and transition table, with no search.
///
/// The input is as for [`solve_maze!`], named constants included. The result is a constant
/// [`Maze`](crate::Maze). Use it to referee a game, or for a maze that need not be solvable.
///
/// ```
/// use arithmaze::{Maze, maze};
///
/// const BOARD: Maze = maze!(5 => 6; buttons *3, +7, -11, /2; values 1..);
/// let next: Vec<i64> = BOARD.walk().moves().map(|next| next.after().value()).collect();
/// assert_eq!(next, [15, 12]);
/// ```
#[macro_export]
macro_rules! maze {
    ($($maze:tt)*) => {
        $crate::__private::macros::maze!($crate $([$maze])*)
    };
}

/// Compiles only if a maze is proven to have no solution.
///
/// It stands where an item or a statement can, and adds nothing to the program. The start
/// and the target cannot be named constants. The proof is checked as
/// [`certificate!`](crate::certificate) checks one, unless it has no certificate within the size
/// limit: it then rests on the search.
///
/// ```
/// arithmaze::assert_impossible!(2011 => 1);
/// arithmaze::assert_impossible!(2011 => 2012; moves ..=27);
/// ```
///
/// A solution is a compile error, and so is running out of budget:
///
/// ```compile_fail
/// arithmaze::assert_impossible!(2011 => 2012; moves ..=28);
/// ```
#[macro_export]
macro_rules! assert_impossible {
    ($($maze:tt)*) => {
        $crate::__private::macros::assert_impossible!($crate $([$maze])*);
    };
}

/// Checks a written answer at compile time.
///
/// The input is a maze and `answer "…"`, as operations, values, a chain or equations. With
/// `answer file "PATH"` it is read from a golden file, and editing that file rebuilds. The
/// result is a constant [`Solution`](crate::Solution), which says that it is shortest only
/// if a search within the budget proves so. The ends cannot be named constants.
///
/// ```
/// use arithmaze::{Solution, verify_path};
///
/// const MINE: Solution = verify_path!(9 => 10; answer "9 -> 16 -> 8 -> 15 -> 10");
/// assert_eq!(MINE.to_string(), "9 +7 /2 +7 -5 = 10");
/// assert!(MINE.is_shortest());
/// ```
///
/// An illegal answer is a compile error that names the move and the rule:
///
/// ```compile_fail
/// let u_turn = arithmaze::verify_path!(9 => 10; answer "9 +7 +7");
/// ```
#[macro_export]
macro_rules! verify_path {
    ($($maze:tt)*) => {
        $crate::__private::macros::verify_path!($crate $([$maze])*)
    };
}

/// Bakes the best move from every state of a maze.
///
/// The input is a maze whose `values` have both bounds, with at most 4,000,000 states:
/// positions times values, under `moves N` times `N + 1`, and doubled for each mark. With
/// `hints reachable` only the states that a walk can reach count, and `values` may be open. The
/// result is a constant [`HintTable`](crate::HintTable) of a few bytes a state. The ends cannot
/// be named constants.
///
/// ```
/// use arithmaze::{HintTable, hint_table};
///
/// static HINTS: HintTable = hint_table!(2011 => 2012; values 1..=5000);
/// assert_eq!(HINTS.hint(HINTS.maze().walk()).distance(), Some(28));
/// assert!(HINTS.verify().is_ok());
/// ```
#[macro_export]
macro_rules! hint_table {
    ($($maze:tt)*) => {
        $crate::__private::macros::hint_table!($crate $([$maze])*)
    };
}

/// Bakes a proof that a maze's solution is cheapest, or that it has none.
///
/// The input is as for [`solve_maze!`], but for named constants. The result
/// is a constant [`Certificate`](crate::Certificate). A checker that trusts no search has held
/// it to the rules: in const evaluation if it is small, and otherwise natively, while the macro
/// ran. [`verify`](crate::Certificate::verify) runs the same checker again.
///
/// ```
/// use arithmaze::{Certificate, certificate};
///
/// static PROOF: Certificate = certificate!(1000003 => 1000004);
/// assert_eq!(PROOF.bound(), Some(90));
/// assert!(PROOF.verify().is_ok());
/// ```
#[macro_export]
macro_rules! certificate {
    ($($maze:tt)*) => {
        $crate::__private::macros::certificate!($crate $([$maze])*)
    };
}
