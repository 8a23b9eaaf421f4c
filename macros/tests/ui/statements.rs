use arithmaze::unroll_maze;

fn emit(_: i64) {}

fn main() {
    let mut y = 1;
    unroll_maze!(1 => each 2..=3; buttons *2 { y += y }, +1 { y += 1 });
    unroll_maze!(1 => each 2..=3; buttons +n @ 1..=2 { emit(n) });
}
