//! What the editor needs.

use arithmaze_solver::{Error, Maze, Verdict};
use arithmaze_workshop::{Picture, prose};
use serde_json::{Value, json};

use crate::score::Best;
use crate::{Answer, search};

/// The longest solution that is written out.
const WRITTEN_MOVES: usize = 2_000;

/// The problems in a text and, if it is a maze, its picture.
pub fn inspect(text: &str) -> Value {
    let problem = |error: &Error, severity: &str| {
        // The editor counts in UTF-16.
        let [from, to] = error.location().map_or([0, 0], |at| {
            [at.range().start, at.range().end]
                .map(|end| at.source().text()[..end].encode_utf16().count())
        });
        let message = error
            .help()
            .map_or(error.message().into(), |help| format!("{}; {help}", error.message()));
        json!({"from": from, "to": to, "severity": severity, "message": prose::plain(&message)})
    };
    match text.parse::<Maze>() {
        Err(error) => json!({"problems": [problem(&error, "error")], "maze": null}),
        Ok(maze) => json!({
            "problems": maze.warnings().iter().map(|warning| problem(warning, "warning")).collect::<Value>(),
            "maze": {"text": maze.to_string(), "file": format!("{maze:#}\n"), "title": maze.title(), "picture": Picture::new(&maze).board_svg().ok()},
        }),
    }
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

/// A call that compiles: `solve_maze!` if it can bake the answer, and otherwise `maze!`.
pub fn rust(maze: &Maze) -> String {
    let is_baked =
        matches!(search(maze).solve(), Verdict::Solved(solution) if solution.can_be_baked());
    format!("arithmaze::{}!({maze})", if is_baked { "solve_maze" } else { "maze" })
}
