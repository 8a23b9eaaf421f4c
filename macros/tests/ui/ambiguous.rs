use arithmaze::{assert_impossible, solve_maze};

const N: i64 = 3;

assert_impossible!(10 => 4; buttons -N);
assert_impossible!(10 => 4; buttons X+1);
assert_impossible!(10 => 4; buttons -3 when N > 1);
assert_impossible!(10 => 4; buttons -3; values N..);
assert_impossible!(0 => 8; buttons -8..=8);
assert_impossible!(0 => 7; buttons +2 +3);
assert_impossible!(3 => 2; buttons x-1);
assert_impossible!(1 => 1501; row 0, 1,500);
assert_impossible!(1 => 3; row 0	2	);
assert_impossible!(1 => 3; row 0	*2, 1);

fn main() {
    solve_maze!(1 => 4; buttons +K);
    solve_maze!(1 => 4; buttons double, +1);
}
