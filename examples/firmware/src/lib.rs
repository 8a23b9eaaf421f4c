//! A puzzle in a library with no `std` and no allocator.
//!
//! The build is the proof. If `std` got in, its panic handler would clash with the one
//! here (E0152), and if `alloc` did, the build would ask for a global allocator.

#![no_std]

use arithmaze::{Hint, HintTable, Solution, hint_table, solve_maze};

const ANSWER: Solution = solve_maze!(2011 => 2012);
static HINTS: HintTable = hint_table!(2011 => 2012; values 1..=5000);

/// Follows the hints, and says whether they win in par and everything verifies.
pub fn self_test() -> bool {
    let mut walk = HINTS.maze().walk();
    while let Hint::Take { best, .. } = HINTS.hint(walk) {
        walk = best.after();
    }
    let in_par = walk.has_won() && walk.moves_made() == ANSWER.len();
    in_par && ANSWER.verify().is_ok() && HINTS.verify().is_ok()
}

#[cfg(not(test))]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[test]
fn the_hints_win_in_par() {
    assert!(self_test());
}
