//! Bakes the mazes in `levels/`, and then a generated level for each grade, all with hints.

use arithmaze_solver::{Bake, Builder, Source};
use arithmaze_workshop::{Generator, Shape};

fn main() -> Result<(), arithmaze_workshop::Error> {
    let mut bake = Bake::new().folder("levels").hints(true);
    let generator = Generator::new()
        .board(Shape::Grid)
        .rules(&[Source::new("rules", "values 1..=200")])
        .no_cancelling(true);
    for (grade, bits) in [("Easy", 3.0..=4.0), ("Medium", 6.0..=7.0), ("Hard", 9.0..=11.0)] {
        for puzzle in generator.clone().difficulty(bits).puzzles()? {
            bake = bake
                .maze(grade, Builder::from(puzzle.maze()).title(&format!("{grade} grid")).build()?);
        }
    }
    Ok(bake.write("levels.rs")?)
}
