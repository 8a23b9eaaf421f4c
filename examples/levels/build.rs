//! Bakes every maze in `levels/`, with its hint table.

fn main() -> Result<(), arithmaze_solver::Error> {
    arithmaze_solver::Bake::new().folder("levels").hints(true).write("levels.rs")
}
