//! Generates, grades, draws, prints, marks and exports arithmetic mazes.
//!
//! `arithmaze-lab` and the web page are front ends for this crate. It uses no terminal and no
//! files, and builds for WebAssembly.
//!
//! ```
//! use arithmaze_workshop::{Age, Generator, Worksheet};
//!
//! let puzzles = Generator::new().age(Age::new(7)?).limit(4).puzzles()?;
//! let solutions: Vec<_> = puzzles.iter().map(|puzzle| puzzle.solution().clone()).collect();
//! let html = Worksheet::new(&solutions).title("Friday's mazes").html();
//! assert!(html.contains("Answer key"));
//! # Ok::<(), arithmaze_workshop::Error>(())
//! ```

pub mod certificate;
mod class;
mod difficulty;
mod draw;
#[cfg(feature = "encodings")]
mod encoding;
mod error;
mod export;
mod generate;
mod json;
mod marks;
mod numbers;
pub mod prose;
mod worksheet;

pub use class::{Class, Column, UnnamedLines};
pub use difficulty::difficulty;
pub use draw::Picture;
#[cfg(feature = "encodings")]
pub use encoding::Encoding;
pub use error::{Error, Question};
pub use export::Export;
pub use generate::{
    Age, Condition, Event, Generator, Operations, Puzzle, Report, Shape, Size, Target,
};
pub use marks::{Mark, Markbook};
pub use numbers::Numbers;
pub use worksheet::{Paper, Worksheet};
