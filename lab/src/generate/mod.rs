//! `generate`: tries candidates on every core, and prints the puzzles in order.

mod invent;
mod scan;
mod shape;

use std::io::{self, Write};

use arithmaze_core::raw::Summary;
use arithmaze_solver::{Maze, Solution, Unknown};
use indicatif::HumanCount;
use rayon::prelude::*;
use serde_json::json;

pub use scan::{Starts, Target};
pub use shape::{Shape, Size};

use crate::cli::{Generate, ReportFormat};
use crate::output::{unwritable, write_file};
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status, note};

/// A numbered supply of candidates. Each depends on its number alone, so the output is the
/// same on any number of cores.
trait Candidates: Sync {
    fn count(&self) -> u64;
    fn try_one(&self, number: u64) -> Trial;
    /// What to call the file of a puzzle, which is the `rank`th found.
    fn file_stem(&self, maze: &Maze, rank: u64) -> String;
}

enum Trial {
    /// The maze to print, and the solution of it or of a copy with a move limit.
    Puzzle(Maze, Solution),
    Rejected,
    Unsettled(Maze, Unknown),
}

pub fn run(args: &Generate) -> Outcome {
    let Some(shape) = args.board else {
        let tally = sift(&scan::Scan::new(args)?, args.limit.unwrap_or(u64::MAX), args)?;
        if tally.found == 0 && tally.unsettled == 0 {
            note("no start in that range gives such a puzzle");
        }
        return match tally.unsettled {
            0 => Ok(Status::Success),
            count => Err(Failure::unknown(format!(
                "{count} of the candidates could not be settled, so there may be more puzzles"
            ))),
        };
    };
    let wanted = args.limit.unwrap_or(1);
    let inventor = invent::Inventor::new(shape, wanted, args)?;
    match sift(&inventor, wanted, args)?.found {
        found if found == wanted => Ok(Status::Success),
        found => Err(Failure::unknown(format!(
            "only {found} of {wanted} puzzles turned up on {} boards; try another --seed, --size or --length",
            HumanCount(inventor.count())
        ))),
    }
}

#[derive(Default)]
struct Tally {
    found: u64,
    unsettled: u64,
}

fn sift(candidates: &dyn Candidates, wanted: u64, args: &Generate) -> Result<Tally, Failure> {
    let total = candidates.count();
    let progress = Progress::new(args.board.is_none().then_some(total));
    let (mut tally, mut done, mut batch) =
        (Tally::default(), 0, 2 * rayon::current_num_threads() as u64);
    while done < total && tally.found < wanted {
        let began = std::time::Instant::now();
        let numbers = done..total.min(done.saturating_add(batch));
        done = numbers.end;
        let trials: Vec<Trial> =
            numbers.into_par_iter().map(|number| candidates.try_one(number)).collect();
        // Large batches keep the cores busy, and small ones keep the output flowing.
        if began.elapsed().as_millis() < 50 {
            batch *= 2;
        }
        for trial in trials {
            match trial {
                Trial::Puzzle(maze, solution) if tally.found < wanted => {
                    tally.found += 1;
                    let stem = candidates.file_stem(&maze, tally.found);
                    progress.aside(|| deliver(&maze, &solution, &stem, args))?;
                }
                Trial::Unsettled(maze, unknown) if tally.found < wanted => {
                    tally.unsettled += 1;
                    progress.aside(|| note(&format!("not settled: {maze}: {unknown}")));
                }
                _ => {}
            }
        }
        progress
            .show(done, format!("{} tried, {} found", HumanCount(done), HumanCount(tally.found)));
    }
    Ok(tally)
}

fn deliver(maze: &Maze, solution: &Solution, stem: &str, args: &Generate) -> Result<(), Failure> {
    let summary = solution.with_raw(|raw| Summary(raw).to_string());
    if let Some(folder) = &args.out_dir {
        std::fs::create_dir_all(folder).map_err(|cause| unwritable(folder, &cause))?;
        write_file(
            &folder.join(format!("{stem}.maze")),
            &format!("# {summary}\n{maze:#}\n"),
            args.force,
        )?;
    }
    let line = match args.format {
        ReportFormat::Line => format!("{maze}  # {summary}"),
        ReportFormat::Json => {
            let (start, target, length) = (maze.start(), maze.target(), solution.len());
            json!({"start": start, "target": target, "length": length, "unique": solution.is_unique(), "maze": maze.to_string()}).to_string()
        }
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}
