//! What the editor needs.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::str::FromStr;

use arithmaze_solver::{Builder, Error, Maze, MazeTable, Source, Verdict};
use arithmaze_workshop::{Picture, prose};
use serde_json::{Value, json};

use crate::score::Best;
use crate::{Answer, ranges, report_progress, search};

/// The longest solution that is written out.
const WRITTEN_MOVES: usize = 2_000;
/// How many of a table's entries are written out.
const WRITTEN_ENTRIES: usize = 12;
/// How many runs of impossible entries are listed, and how many of unknown ones.
const LISTED_RUNS: usize = 1_000;

/// What a text can describe.
enum Written {
    Maze(Maze),
    Table(MazeTable),
}

fn read(text: &str) -> Result<Written, Error> {
    let builder = Builder::from_sources(&[Source::new("the maze", text)])?;
    if builder.is_table() {
        builder.build_table().map(Written::Table)
    } else {
        builder.build().map(Written::Maze)
    }
}

/// The problem in a text or, if it is a maze, its picture.
pub fn inspect(text: &str) -> Value {
    let problem = |error: &Error| {
        // The editor counts in UTF-16.
        let [from, to] = error.location().map_or([0, 0], |at| {
            [at.range().start, at.range().end]
                .map(|end| at.source().text()[..end].encode_utf16().count())
        });
        let message = error
            .help()
            .map_or(error.message().into(), |help| format!("{}; {help}", error.message()));
        json!({"from": from, "to": to,  "message": prose::plain(&message)})
    };
    let written = match read(text) {
        Ok(written) => written,
        Err(error) => return json!({"problem": problem(&error), "maze": null}),
    };
    let (maze, kind, text): (&Maze, _, &dyn Display) = match &written {
        Written::Table(table) => (table.first(), "table", table),
        Written::Maze(maze) => (maze, if maze.is_wide() { "wide" } else { "plain" }, maze),
    };
    json!({
        "problem": null,
        "maze": {
            "kind": kind,
            "text": text.to_string(),
            "title": maze.title(),
            "picture": Picture::new(maze).board_svg().ok(),
        },
    })
}

/// How the entries of a table came out.
#[derive(Default)]
struct Tally {
    solved: usize,
    impossible: Vec<i64>,
    unknown: Vec<i64>,
    /// The most moves of any entry, and the first entry that has them.
    longest: Option<(usize, i64)>,
    lines: Vec<String>,
}

fn tally(table: &MazeTable) -> Tally {
    let mut tally = Tally::default();
    search(table.first()).solve_table(table, |entry, verdict| {
        let line = match &verdict {
            Verdict::Solved(best) => {
                if tally.longest.is_none_or(|(moves, _)| best.len() > moves) {
                    tally.longest = Some((best.len(), entry));
                }
                tally.solved += 1;
                prose::par(best)
            }
            Verdict::Impossible(_) => {
                tally.impossible.push(entry);
                "impossible".into()
            }
            Verdict::Unknown(_) => {
                tally.unknown.push(entry);
                "unknown".into()
            }
        };
        if tally.lines.len() < WRITTEN_ENTRIES {
            tally.lines.push(format!("{}: {line}", prose::number(entry)));
        }
        report_progress(&format!("at entry {entry}"));
        ControlFlow::Continue(())
    });
    tally
}

/// Lists some rising entries, as in `1, 4 to 9, 12`.
fn listed(entries: &[i64]) -> String {
    let run = |run: &[i64]| match *run {
        [first, _, .., last] => format!("{} to {}", prose::number(first), prose::number(last)),
        _ => run.iter().map(|&entry| prose::number(entry)).collect::<Vec<_>>().join(", "),
    };
    let mut runs = entries.chunk_by(|a, b| a + 1 == *b).map(run);
    let first: Vec<String> = runs.by_ref().take(LISTED_RUNS).collect();
    first.join(", ") + if runs.next().is_some() { ", …" } else { "" }
}

pub fn solve_table(table: &MazeTable) -> Value {
    let Tally { solved, impossible, unknown, longest, mut lines } = tally(table);
    let longest = longest.map_or(String::new(), |(moves, entry)| {
        format!(" The longest is {}, with {}.", prose::number(entry), prose::moves(moves))
    });
    let unsolved = [("Impossible", &impossible), ("Unknown", &unknown)]
        .into_iter()
        .filter(|(_, entries)| !entries.is_empty());
    let unsolved: Vec<String> =
        unsolved.map(|(kind, entries)| format!("{kind}: {}", listed(entries))).collect();
    let (impossible, unknown) = (impossible.len(), unknown.len());
    lines.extend((solved + impossible + unknown > lines.len()).then(|| "…".into()));
    json!({
        "summary": format!("{solved} solved, {impossible} impossible and {unknown} unknown.{longest}"),
        "isSettled": unknown == 0,
        "lines": lines,
        "unsolved": unsolved,
    })
}

pub fn solve(maze: &Maze) -> Value {
    match search(maze).solve() {
        Verdict::Solved(solution) => json!({
            "verdict": "solved",
            "summary": solution.summary().to_string(),
            "par": prose::par(&solution),
            "best": Best::of(&solution),
            "line": (solution.len() <= WRITTEN_MOVES).then(|| solution.to_string()),
        }),
        Verdict::Impossible(proof) => {
            json!({"verdict": "impossible", "reason": prose::plain(&proof.to_string())})
        }
        Verdict::Unknown(unknown) => {
            json!({"verdict": "unknown", "reason": prose::plain(&unknown.to_string())})
        }
    }
}

pub fn difficulty(maze: &Maze) -> Answer {
    Ok(arithmaze_workshop::difficulty(&search(maze).solve().into_solution()?).into())
}

/// A call that compiles. A maze whose answer cannot be baked gets `maze!`, which bakes the board alone.
pub fn rust(text: &str) -> Answer {
    let (name, written) = match read(text)? {
        Written::Table(table) if tally(&table).unknown.is_empty() => {
            ("solve_table", briefly(&table))
        }
        Written::Table(_) => Err("some entries are unknown, so `solve_table!` would not compile")?,
        Written::Maze(maze) => match search(&maze).solve() {
            Verdict::Solved(best) if best.can_be_baked() => ("solve_maze", briefly(&maze)),
            _ if maze.is_wide() => Err("a wide board with no answer has no call that compiles")?,
            _ => ("maze", briefly(&maze)),
        },
    };
    Ok(format!("arithmaze::{name}!({written})").into())
}

/// The text of a maze or a table, with ranges of operands if that reads back the same.
fn briefly<T: Display + FromStr + PartialEq>(written: &T) -> String {
    let brief = ranges::folded(&format!("{written:#}"));
    if brief.parse::<T>().is_ok_and(|own| own == *written) { brief } else { written.to_string() }
}
