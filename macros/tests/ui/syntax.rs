use arithmaze::{Solution, solve_maze};

const ARROW: Solution = solve_maze!(2011 -> 2012);
const NO_TARGET: Solution = solve_maze!(2011 =>);
const NO_ARROW: Solution = solve_maze!(2011);
const NOTHING: Solution = solve_maze!();
const FRACTION: Solution = solve_maze!(1.5 => 2);
const SUFFIX: Solution = solve_maze!(1 => 300u8);
const TOO_LARGE: Solution = solve_maze!(9223372036854775808 => 1);
const TOO_SMALL: Solution = solve_maze!(1 => -9223372036854775809);
const STRING: Solution = solve_maze!("2011" => 2012);
const CHARACTER: Solution = solve_maze!(1 => '2');
const NO_SEMICOLON: Solution = solve_maze!(2011 => 2012 division truncating);
const COMMA: Solution = solve_maze!(2011 => 2012, division truncating);
const DIVISION: Solution = solve_maze!(2011 => 2012; division truncate);
const STATEMENT: Solution = solve_maze!(2011 => 2012; value 1..);
const OVERFLOW: Solution = solve_maze!(1 => 9223372036854775807 + 1);
const IF: Solution = solve_maze!(6 => 1; buttons /2 if even);
const QUOTED: Solution = solve_maze!("2011 => 2012");
const PATH: Solution = solve_maze!("mazes/classic.maze");

fn main() {
    println!("{}", ARROW.len());
}
