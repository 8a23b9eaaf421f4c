//! `draw`: a maze as a picture in black, white and one grey.

mod board;
mod dot;
mod figure;
mod keypad;
mod lattice;
mod layout;
mod plot;
mod scene;

use arithmaze_core::raw::{self, Summary};
use arithmaze_solver::{Solution, Strategy};

pub use figure::Figure;

use crate::cli::{Draw, PictureFormat};
use crate::progress::searching;
use crate::prose;
use crate::status::{Failure, Outcome, Status, require_solved};

/// The most moves that are written out under a plot.
const WRITTEN_MOVES: usize = 400;

pub fn run(args: &Draw) -> Outcome {
    let maze = args.maze.read()?;
    let solve = || {
        require_solved(
            searching(&maze, Strategy::Auto, false, |search, _| search.solve()),
            "this maze",
        )
    };
    let solution = args.solution.then(solve).transpose()?;
    let (maze, title) = (maze.raw(), args.title.as_deref().map(prose::printable));
    let mut used = vec![false; maze.corridors.len()];
    for corridor in solution.iter().flat_map(Solution::corridors) {
        used[corridor] = true;
    }
    args.output.write(&match args.format {
        PictureFormat::Svg => page(&maze, &used, title.as_deref(), solution.as_ref())?,
        PictureFormat::Dot => dot::graph(&maze, &used, title.as_deref(), solution.as_ref()),
    })?;
    Ok(Status::Success)
}

/// The board alone, with the `used` corridors shaded, unless it is too tangled to draw.
pub fn board(maze: &raw::Maze<'_>, used: &[bool]) -> Option<Figure> {
    match maze.rooms.len() {
        1 => Some(keypad::figure(maze, used)),
        _ => scene::Scene::new(maze).map(|scene| board::figure(&scene, used)),
    }
}

fn page(
    maze: &raw::Maze<'_>,
    used: &[bool],
    title: Option<&str>,
    solution: Option<&Solution>,
) -> Result<String, Failure> {
    let board = board(maze, used).ok_or_else(|| {
        Failure::bad_input(
            "this board is too tangled to draw without overlaps",
            "use --format dot, and lay it out with Graphviz",
        )
    })?;
    let width = board.width().clamp(640.0, 1000.0);
    let mut parts = Vec::from_iter(
        title.map(|title| Figure::paragraph(title.split(' '), width, figure::TITLE)),
    );
    parts.push(board);
    let caption =
        prose::rules(maze).iter().fold(prose::task(maze), |text, rule| text + " " + &rule.text);
    parts.push(Figure::paragraph(caption.split(' '), width, figure::BODY));
    if let Some(solution) = solution {
        let summary = solution.with_raw(|raw| format!("Solution: {}", Summary(raw)));
        parts.push(Figure::paragraph(summary.split(' '), width, figure::HEADING));
        if !solution.is_empty() {
            parts.push(plot::figure(&solution.values(), width));
        }
        if solution.len() <= WRITTEN_MOVES {
            let steps = [vec![prose::number(maze.start)], prose::steps(solution)].concat();
            parts.push(Figure::paragraph(steps.iter().map(String::as_str), width, figure::BODY));
        }
    }
    Ok(Figure::stack(parts).svg(title.unwrap_or(&prose::task(maze))).into_string() + "\n")
}
