use arithmaze::{assert_impossible, hint_table, solve_maze, verify_path};

const YEAR: i64 = 2011;

assert_impossible!(9 => 10);
assert_impossible!(2011 => 2012; budget 1000);
assert_impossible!(YEAR => 1);

fn main() {
    solve_maze!(2011 => 1);
    solve_maze!(2011 => 2012; budget 1000);
    solve_maze!(50002 => 1; buttons -1);
    verify_path!(9 => 10; answer "9 +7 +7");
    verify_path!(9 => 10; answer "9 +7 ?");
    verify_path!(9 => 10);
    hint_table!(9 => 10; values 1..);
    hint_table!(9 => 10; values 1..=1_000_000);
    solve_maze!(1 => 9; enter a; exit a; a -> a: +1);
}
