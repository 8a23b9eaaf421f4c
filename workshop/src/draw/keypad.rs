//! Paints a maze of one room as a calculator.

use arithmaze_solver::Maze;
use maud::html;

use super::figure::{Figure, Label, NUMBER, Point, SHADE, point, rounded};
use super::labels::{Labels, Plate};
use crate::prose;

const GAP: f64 = 14.0;
const RIM: f64 = 22.0;
const DISPLAY: f64 = 58.0;

pub fn figure(maze: &Maze, Labels(labels): &Labels, upright: bool) -> Figure {
    let columns = match labels.len() {
        4 if upright => 2,
        count @ 0..=4 => count,
        5 | 6 | 9 => 3,
        count => count.isqrt().max(4),
    };
    let target = prose::short_goal(maze);
    let display = Label(vec![(format!("{} → {target}", prose::value(maze, maze.start())), NUMBER)]);

    let key = labels.iter().map(Plate::size).fold(point(70.0, 54.0), Point::max);
    let width = ((key.x + GAP) * columns as f64 - GAP).max(display.size().x + 2.0 * GAP);
    let key = point((width + GAP) / columns as f64 - GAP, key.y);
    let height = DISPLAY + (key.y + GAP) * labels.len().div_ceil(columns) as f64;
    let (size, screen) = (
        point(width + 2.0 * RIM, height + 2.0 * RIM),
        point(RIM + width / 2.0, RIM + DISPLAY / 2.0),
    );
    let body = html! {
        (rounded(size * 0.5, size, 22.0, "#fff", 3.5))
        (rounded(screen, point(width, DISPLAY), 4.0, "#fff", 2.0))
        g.display { (display.at(screen)) }
        @for (index, Plate { label, used }) in labels.iter().enumerate() {
            @let corner = point((index % columns) as f64 * (key.x + GAP), (index / columns) as f64 * (key.y + GAP));
            @let centre = corner + point(RIM, RIM + DISPLAY + GAP) + key * 0.5;
            (rounded(centre + point(0.0, 3.0), key, 12.0, "#000", 2.0))
            g.corridor data-corridor=(index) { (rounded(centre, key, 12.0, if *used { SHADE } else { "#fff" }, 2.0)) (label.at(centre)) }
        }
    };
    Figure { min: Point::default(), max: size, body }
}
