//! Solves every maze in `mazes/`, for `arithmaze::catalogue`.

fn main() -> Result<(), arithmaze_solver::Error> {
    arithmaze_solver::Bake::new().folder("mazes").crate_name("crate").write("catalogue.rs")
}
