//! A maze as a picture in black, white and one grey.

mod board;
mod dot;
mod figure;
mod keypad;
mod labels;
mod lattice;
mod layout;
mod plot;
mod scene;
mod tiles;

use arithmaze_solver::{Maze, Room, Solution};

use crate::{Error, prose};
use figure::Figure;
use labels::Labels;
use layout::RoomLayout;

/// The most moves that are written out under a plot.
const WRITTEN_MOVES: usize = 400;

/// Draws a maze, and perhaps a solution on it.
///
/// ```
/// use arithmaze_solver::Maze;
/// use arithmaze_workshop::Picture;
///
/// let solution = "9 => 10".parse::<Maze>()?.solve().into_solution()?;
/// assert!(Picture::solved(&solution).title("Nine to ten").svg()?.starts_with("<svg"));
/// # Ok::<(), arithmaze_workshop::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    maze: &'a Maze,
    solution: Option<&'a Solution>,
    title: Option<&'a str>,
    upright: bool,
}

impl<'a> Picture<'a> {
    /// A picture of a maze alone, under the maze's title if it has one.
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, solution: None, title: maze.title(), upright: false }
    }

    /// A picture of a solution's maze, in which each corridor shows the moves that take it.
    pub fn solved(solution: &'a Solution) -> Self {
        Self { solution: Some(solution), ..Self::new(solution.maze()) }
    }

    /// Replaces the heading.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Whether the board is drawn from top to bottom, which suits a narrow screen, and not from
    /// left to right.
    pub fn upright(self, upright: bool) -> Self {
        Self { upright, ..self }
    }

    /// A whole page: the heading, the board, the rules, and a plot of any solution.
    ///
    /// # Errors
    ///
    /// If the board is [wide](Maze::is_wide), or too tangled to draw without overlaps.
    pub fn svg(&self) -> Result<String, Error> {
        let maze = self.maze;
        let board = self.bare_figure()?;
        let title = self.title.map(prose::printable);
        let width = board.width().clamp(640.0, 1000.0);
        let mut parts = Vec::from_iter(
            title.as_ref().map(|title| Figure::paragraph(title.split(' '), width, figure::TITLE)),
        );
        parts.push(board);
        let rules = prose::rules_by_topic(maze, false);
        let caption = rules.iter().fold(prose::task(maze), |text, rule| text + " " + &rule.text);
        parts.push(Figure::paragraph(caption.split(' '), width, figure::BODY));
        if let Some(solution) = self.solution {
            parts.push(Figure::paragraph(
                format!("Solution: {}", solution.summary()).split(' '),
                width,
                figure::HEADING,
            ));
            if !solution.is_empty() {
                parts.extend(plot::figures(solution, width));
            }
            if solution.len() <= WRITTEN_MOVES {
                let steps =
                    [vec![prose::value(maze, maze.start())], prose::steps(solution)].concat();
                parts.push(Figure::paragraph(
                    steps.iter().map(String::as_str),
                    width,
                    figure::BODY,
                ));
            }
        }
        Ok(Figure::stack(parts).svg(&title.unwrap_or_else(|| prose::task(maze))).into_string()
            + "\n")
    }

    /// The board alone, with a legend for any directions, range of goals or wrapping. Each room has
    /// its index in `data-room`, and each part of a corridor in `data-corridor`, so that a page can
    /// make it playable.
    ///
    /// # Errors
    ///
    /// As [`svg`](Self::svg).
    pub fn board_svg(&self) -> Result<String, Error> {
        Ok(self.figure()?.svg(&prose::task(self.maze)).into_string())
    }

    /// The board as input for Graphviz, which can lay out a board of any shape. A
    /// [wide](Maze::is_wide) board gives only a caption that says why it is not drawn.
    pub fn dot(&self) -> String {
        dot::graph(self.maze, &Labels::new(self.maze, self.solution), self.title, self.solution)
    }

    pub(crate) fn figure(&self) -> Result<Figure, Error> {
        Ok(self.bare_figure()?.with_legend(&prose::legend(self.maze)))
    }

    fn bare_figure(&self) -> Result<Figure, Error> {
        self.maze.refuse_if_wide("a picture")?;
        if let Some(grid) = self.maze.grid() {
            return Ok(tiles::figure(self.maze, grid, self.solution));
        }
        let labels = Labels::new(self.maze, self.solution);
        if self.maze.rooms().len() == 1 {
            return Ok(keypad::figure(self.maze, &labels, self.upright));
        }
        let scene = scene::Scene::new(self.maze, &labels, self.upright);
        scene.map(|scene| board::figure(&scene)).ok_or_else(|| {
            Error::new(
                "this board is too tangled to draw without overlaps",
                "write it as DOT, with `--format dot`, and lay it out with Graphviz",
            )
        })
    }
}

/// The position of each room. Neighbours are about 1 apart, the least coordinate is 0, and `y`
/// grows downward. A tile is at its column and row, and the room `outside` is at -1, -1.
pub(crate) fn centres(maze: &Maze) -> Vec<[f64; 2]> {
    if maze.grid().is_some() {
        let centre = |room: Room<'_>| {
            room.cell().map_or([-1.0, -1.0], |cell| [cell.column as f64, cell.row as f64])
        };
        return maze.rooms().map(centre).collect();
    }
    let centres = RoomLayout::new(maze).centres;
    let least = |part: fn(&figure::Point) -> f64| centres.iter().map(part).fold(f64::MAX, f64::min);
    let (left, top) = (least(|centre| centre.x), least(|centre| centre.y));
    centres
        .iter()
        .map(|centre| [centre.x - left, centre.y - top].map(|part| (part * 1e3).round() / 1e3))
        .collect()
}
