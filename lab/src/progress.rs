//! Shows long work on standard error, if that is a terminal.

use std::cell::Cell;
use std::time::{Duration, Instant};

use arithmaze_solver::{Maze, Search, Stats, Strategy};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::status::note;

/// Work that ends sooner than this shows nothing.
const QUIET: Duration = Duration::from_millis(300);

pub struct Progress {
    bar: ProgressBar,
    began: Instant,
    /// The time that printing has taken.
    printing: Cell<Duration>,
}

impl Progress {
    /// With a `total` it is a bar, and without one a spinner.
    pub fn new(total: Option<u64>) -> Self {
        let template = if total.is_some() {
            "{bar:30} {msg}, {eta} left"
        } else {
            "{spinner} {msg}, {elapsed}"
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = total.map_or_else(ProgressBar::new_spinner, ProgressBar::new).with_style(style);
        Self { bar, began: Instant::now(), printing: Cell::default() }
    }

    pub fn show(&self, done: u64, message: String) {
        if self.began.elapsed() > QUIET {
            self.bar.set_message(message);
            self.bar.set_position(done);
        }
    }

    /// Prints results without tearing the bar.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        let before = self.began.elapsed();
        let result = if before > QUIET { self.bar.suspend(print) } else { print() };
        self.printing.update(|time| time + self.began.elapsed().saturating_sub(before));
        result
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Runs a search with a spinner and, if asked, reports its work, less any printing.
pub fn searching<T>(
    maze: &Maze,
    strategy: Strategy,
    stats: bool,
    work: impl FnOnce(&mut Search<'_>, &Progress) -> T,
) -> T {
    let progress = Progress::new(None);
    let report =
        |stats: Stats| progress.show(stats.steps, format!("{} states", HumanCount(stats.states)));
    let mut search = Search::new(maze).strategy(strategy).on_progress(&report);
    let began = Instant::now();
    let result = work(&mut search, &progress);
    let (time, Stats { states, steps, .. }) =
        (began.elapsed().saturating_sub(progress.printing.get()), search.stats());
    drop(progress);
    if stats {
        for line in [
            format!("states: {states}"),
            format!("steps: {steps}"),
            format!("time: {:.3} ms", time.as_secs_f64() * 1e3),
        ] {
            note(&line);
        }
    }
    result
}
