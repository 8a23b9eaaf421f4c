use arithmaze::{solve_maze, unroll_maze};

enum Op {
    Add(u8),
}

fn main() {
    let mut y = 1;
    unroll_maze!(0 => 300; buttons +n @ 1..=300 { Op::Add(n) });
    solve_maze!(0 => 100; buttons -128..=127);
    solve_maze!(1 => 45, buttons *2, +1);
    solve_maze!(1 => 45; *2, +1);
    unroll_maze!(1 => 45; buttons *2 => y += y, +1 => y += 1);
    unroll_maze!(1 => 45; buttons *2 { y += y } cost 2, +1 { y += 1 });
    unroll_maze!(0 => each 0x00..=0xFF; wrapping i8; buttons +1 { 1 });
    unroll_maze!(1 => 2; select 2; buttons +1 { y += 1 });
    arithmaze::solve_table!(1 => each 2..=3; select 2; buttons +1);
}
