//! What the editor needs.

use std::ops::ControlFlow;

use arithmaze_solver::{Builder, Error, Maze, MazeTable, Source, Verdict};
use arithmaze_workshop::{Picture, prose};
use serde_json::{Value, json};

use crate::score::Best;
use crate::{Answer, report_progress, search};

/// The longest solution that is written out.
const WRITTEN_MOVES: usize = 2_000;
/// How many of a table's entries are written out.
const WRITTEN_ENTRIES: usize = 12;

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
    let (maze, kind, text): (&Maze, _, &dyn std::fmt::Display) = match &written {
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
    impossible: usize,
    unknown: usize,
    /// The most moves of any entry, and the first entry that has them.
    longest: Option<(usize, i64)>,
    lines: Vec<String>,
}

fn tally(table: &MazeTable) -> Tally {
    let mut tally = Tally::default();
    search(table.first()).solve_table(table, |entry, verdict| {
        let (count, line) = match &verdict {
            Verdict::Solved(best) => {
                if tally.longest.is_none_or(|(moves, _)| best.len() > moves) {
                    tally.longest = Some((best.len(), entry));
                }
                (&mut tally.solved, prose::par(best))
            }
            Verdict::Impossible(_) => (&mut tally.impossible, "impossible".into()),
            Verdict::Unknown(_) => (&mut tally.unknown, "unknown".into()),
        };
        *count += 1;
        if tally.lines.len() < WRITTEN_ENTRIES {
            tally.lines.push(format!("{}: {line}", prose::number(entry)));
        }
        report_progress(&format!("at entry {entry}"));
        ControlFlow::Continue(())
    });
    tally
}

pub fn solve_table(table: &MazeTable) -> Value {
    let Tally { solved, impossible, unknown, longest, mut lines } = tally(table);
    let longest = longest.map_or(String::new(), |(moves, entry)| {
        format!(" The longest is {}, with {}.", prose::number(entry), prose::moves(moves))
    });
    lines.extend((solved + impossible + unknown > lines.len()).then(|| "…".into()));
    json!({
        "summary": format!("{solved} solved, {impossible} impossible and {unknown} unknown.{longest}"),
        "isSettled": unknown == 0,
        "lines": lines,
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
    let call = match read(text)? {
        Written::Table(table) if tally(&table).unknown == 0 => format!("solve_table!({table})"),
        Written::Table(_) => Err("some entries are unknown, so `solve_table!` would not compile")?,
        Written::Maze(maze) => match search(&maze).solve() {
            Verdict::Solved(best) if best.can_be_baked() => format!("solve_maze!({maze})"),
            _ if maze.is_wide() => Err("a wide board with no answer has no call that compiles")?,
            _ => format!("maze!({maze})"),
        },
    };
    Ok(format!("arithmaze::{call}").into())
}
