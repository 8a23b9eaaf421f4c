//! `worksheet`: gathers and solves the puzzles.

mod page;

use arithmaze_core::raw::Name;
use arithmaze_solver::__private::maze_files;
use arithmaze_solver::{Maze, Source};
use rayon::prelude::*;

use crate::cli::Worksheet;
use crate::input;
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status, require_solved};

const MOST_PUZZLES: usize = 1_000;

pub fn run(args: &Worksheet) -> Outcome {
    let puzzles = puzzles(args)?;
    let progress = Progress::new(Some(puzzles.len() as u64));
    let mut solutions = Vec::new();
    for batch in puzzles.chunks(4 * rayon::current_num_threads()) {
        let verdicts: Vec<_> = batch.par_iter().map(|puzzle| puzzle.maze.solve()).collect();
        for (puzzle, verdict) in batch.iter().zip(verdicts) {
            solutions.push(require_solved(verdict, &puzzle.origin)?);
        }
        progress.show(solutions.len() as u64, format!("{} solved", solutions.len()));
    }
    drop(progress);
    // Longer is harder and, at one length, so is having fewer ways to succeed.
    solutions
        .sort_by_key(|solution| (solution.len(), std::cmp::Reverse(solution.shortest_solutions())));
    args.output.write(&page::html(&args.title, args.paper, &solutions))?;
    Ok(Status::Success)
}

struct Puzzle {
    maze: Maze,
    /// What to call it in an error.
    origin: String,
}

fn puzzles(args: &Worksheet) -> Result<Vec<Puzzle>, Failure> {
    let text = args.text.as_deref().map(input::text).transpose()?;
    let mut puzzles = Vec::new();
    let mut add = |source: Option<Source>, origin: String| {
        if puzzles.len() == MOST_PUZZLES {
            return Err(Failure::bad_input(
                format!("a worksheet may have at most {MOST_PUZZLES} puzzles"),
                "make several",
            ));
        }
        let sources: Vec<Source> = source.into_iter().chain(text.clone()).collect();
        puzzles.push(Puzzle { maze: Maze::from_sources(&sources)?, origin });
        Ok(())
    };
    for path in &args.file {
        for path in if path.is_dir() { maze_files(path)? } else { vec![path.clone()] } {
            let source = input::read(&path)?;
            let origin = format!("`{}`", Name(source.name()));
            add(Some(source), origin)?;
        }
    }
    if let Some(path) = &args.lines {
        let file = input::read(path)?;
        for (index, line) in file.text().lines().map(str::trim).enumerate() {
            if !(line.is_empty() || line.starts_with('#') || line.starts_with("//")) {
                // The blank lines before it give an error the right line number.
                let source = Source::new(file.name(), &("\n".repeat(index) + &maze_of(line)));
                add(Some(source), format!("line {} of `{}`", index + 1, Name(file.name())))?;
            }
        }
    } else if args.file.is_empty() {
        add(None, "this maze".into())?;
    }
    if puzzles.is_empty() {
        return Err(Failure::bad_input(
            "there are no puzzles to print",
            "give --lines one maze a line, as `generate` prints them",
        ));
    }
    Ok(puzzles)
}

/// The maze on a line that `generate` printed, in either of its formats.
fn maze_of(line: &str) -> String {
    let json: Option<serde_json::Value> = serde_json::from_str(line).ok();
    json.as_ref().and_then(|json| json["maze"].as_str()).unwrap_or(line).into()
}
