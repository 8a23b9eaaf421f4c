//! The public types: small `Copy` views of static data that has been verified.

// Rustdoc lists the methods of `Maze` in this order.
mod maze;

mod board;
mod certificate;
mod grid;
mod hints;
mod level;
mod shared;
mod solution;
mod solution_table;
mod steps;
mod table;
mod walk;

pub use board::{Corridor, Room};
pub use certificate::Certificate;
pub use hints::{Hint, HintTable};
pub use level::Level;
pub use maze::Maze;
pub use shared::SharedMaze;
pub use solution::Solution;
pub use solution_table::SolutionTable;
pub use steps::Steps;
pub use table::{Position, Transition};
pub use walk::{Move, Walk};
