use arithmaze::{hint_table, solve_maze, solve_table, unroll_maze};

const N: i64 = 9;

fn goals() {
    const N: i64 = 1;
    arithmaze::solve_maze!(1 => 1,500);
    arithmaze::solve_maze!(N => any; prefer largest; values 0..9);
    arithmaze::solve_maze!(1 => N..9);
    arithmaze::solve_maze!(1 => 5; row 1, 2; row 3);
}

fn main() {
    goals();
    solve_table!(each 0..3 => each 0..3; buttons +1);
    solve_table!(0 => each 0..; buttons +1);
    solve_table!(0 => each 3..3; buttons +1);
    solve_table!(0 => each 0..=9_999_999; buttons +1);
    solve_table!(0 => each 0..N; buttons +1);
    solve_table!(0 => each 0..=256; buttons +1; wrapping u8);
    solve_table!(0 => 3; buttons +1);
    solve_table!(2011 => each 2011..=2012; budget 100);
    solve_maze!(0 => each 0..3; buttons +1);
    solve_maze!(0 => -1; buttons +1; wrapping u8);
    solve_maze!(0 => 1; buttons shl 1..=8; wrapping u8);
    solve_maze!(0 => 1; buttons rol 1);
    solve_maze!(0 => 1; buttons reverse; wrapping u8);
    solve_maze!(0 => 1; buttons +1; wrapping u64);
    solve_maze!(0 => 1; buttons +1 { 1 });
    unroll_maze!(0 => 1; buttons +1 { 1 }, *2);
    unroll_maze!(0 => each -1..3; buttons +1 { 1 });
    unroll_maze!(0 => 1; buttons +1 { 1 }, *2 { "unused" });
    unroll_maze!(0 => 2; buttons +n @ 1..=2 { n + missing });
    hint_table!(0 => 21; buttons +1, *2; hints reachable);
}
