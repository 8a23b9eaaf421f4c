//! The public types: small `Copy` views of static data that has verified.

mod board;
mod certificate;
mod hints;
mod level;
mod maze;
pub(crate) mod seal;
mod solution;
mod table;
mod walk;

pub use board::{Corridor, Room};
pub use certificate::Certificate;
pub use hints::{Hint, HintTable};
pub use level::Level;
pub use maze::Maze;
pub use solution::Solution;
pub use table::{Position, Transition};
pub use walk::{Move, Walk};
