//! Paints a grid of tiles, with any solution's path over them.

use arithmaze_solver::{Cell, Grid, Maze, Room, Solution};
use maud::html;

use super::figure::{Figure, HEADING, Label, NUMBER, Point, SHADE, SMALL, point, round, rounded};
use super::labels;
use crate::prose;

const LEAST: Point = point(88.0, 88.0);
/// The space above and below a tile's label, for the tile's name and the numbers of its moves.
const RIMS: Point = point(16.0, 40.0);
/// The height of the bar that stands for the room outside the tiles, and the gap under it.
const BAR: f64 = 64.0;
const BAR_GAP: f64 = 12.0;

pub fn figure(maze: &Maze, grid: &Grid, solution: Option<&Solution>) -> Figure {
    let entries = maze.entry_tiles();
    let rooms: Vec<(Room<'_>, Cell, Label)> = maze
        .rooms()
        .filter_map(|room| Some((room, room.cell()?, label(maze, grid, room, &entries)?)))
        .collect();
    let size = rooms.iter().map(|(.., label)| label.size() + RIMS).fold(LEAST, Point::max);
    let centre =
        |cell: Cell| point((cell.column as f64 + 0.5) * size.x, (cell.row as f64 + 0.5) * size.y);
    let mut path = vec![maze.entrance()];
    let mut moves = vec![Vec::new(); maze.rooms().len()];
    for (number, step) in (1_usize..).zip(solution.iter().flat_map(|solution| solution.steps())) {
        path.push(step.after().room());
        moves[step.after().room().index()].push(number.to_string());
    }
    let cells = (0..grid.rows())
        .flat_map(|row| (0..grid.columns()).map(move |column| Cell { row, column }));
    let whole = point(size.x * grid.columns() as f64, size.y * grid.rows() as f64);
    let body = html! {
        @for wall in cells.filter(|&cell| grid.tile(cell).is_none()) { (rounded(centre(wall), size, 0.0, "#000", 2.0)) }
        @for (room, cell, _) in &rooms {
            g.room.tile data-room=(room.index()) { (rounded(centre(*cell), size, 0.0, "#fff", 2.0)) }
        }
        @if path.len() > 1 {
            polyline.route points={ @for room in &path { @if let Some(cell) = room.cell() { (centre(cell)) " " } } }
                fill="none" stroke=(SHADE) stroke-width="30" stroke-linejoin="round" stroke-linecap="round" {}
        }
        @for (room, cell, label) in &rooms {
            @let at = centre(*cell);
            @let corner = size * 0.5 - point(6.0, 12.0);
            @let own = &moves[room.index()];
            g.lettering data-label=(room.index()) pointer-events="none" {
                @if *room == maze.entrance() || room.is_exit() || entries.binary_search(cell).is_ok() {
                    rect x=(round(at.x - size.x / 2.0 + 2.0)) y=(round(at.y - size.y / 2.0 + 2.0)) width=(round(size.x - 4.0))
                        height=(round(size.y - 4.0)) fill="none" stroke="#000" stroke-width="5" {}
                }
                (SMALL.line(room.name(), at - corner + point(2.0, 2.0), "start"))
                (label.at(at))
                @if !own.is_empty() {
                    (SMALL.line(&if own.len() > 2 { format!("{}…", own[0]) } else { own.join(",") }, at + point(corner.x - 2.0, 2.0 - corner.y), "end"))
                }
            }
        }
    };
    let tiles = Figure { min: Point::default(), max: whole, body };
    if entries.is_empty() { tiles } else { with_start_bar(&tiles, maze) }
}

/// Adds the room `outside`, as a bar above the tiles that holds the start.
fn with_start_bar(tiles: &Figure, maze: &Maze) -> Figure {
    let label = Label(vec![(format!("START {}", prose::number(maze.start())), NUMBER)]);
    let size = point(tiles.width().max(label.size().x + RIMS.x), BAR);
    let centre = point(tiles.width() / 2.0, -BAR_GAP - BAR / 2.0);
    let body = html! {
        g.room data-room=(maze.entrance().index()) { (rounded(centre, size, 14.0, "#fff", 2.0)) (label.at(centre)) }
        (tiles.body)
    };
    let min = centre - size * 0.5;
    Figure { min, max: point(min.x + size.x, tiles.max.y), body }
}

/// The entrance shows its own operation only if a walk can come back to it.
fn label(maze: &Maze, grid: &Grid, room: Room<'_>, entries: &[Cell]) -> Option<Label> {
    let cell = room.cell()?;
    let mut label = labels::of(maze, grid.tile(cell)?);
    if entries.binary_search(&cell).is_ok() {
        label.0.insert(0, ("IN".into(), HEADING));
    } else if room == maze.entrance() {
        let start = prose::number(maze.start());
        if maze.allows_revisits() && maze.corridors().any(|corridor| corridor.to() == room) {
            label.0.insert(0, (format!("IN {start}"), HEADING));
        } else {
            label = Label(vec![("IN".into(), HEADING), (start, NUMBER)]);
        }
    }
    if room.is_exit() {
        let goal = prose::short_goal(maze);
        let is_shown = goal != "?" && prose::preference(maze).is_none();
        label.0.push((if is_shown { format!("OUT {goal}") } else { "OUT".into() }, HEADING));
    }
    Some(label)
}
