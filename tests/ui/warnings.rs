#![deny(deprecated)]

use arithmaze::{assert_impossible, solve_maze, unroll_maze};

assert_impossible!(0 => 8; buttons -8..=8);

fn main() {
    let mut y = 1;
    solve_maze!(0 => 1000; buttons -8..=8, +1, shl 1..=4);
    unroll_maze!(1 => each 2..=3; buttons *2 { y += y }, +1 { y += 1 });
    assert_eq!(y, 6);
}
