//! The page's one way into the Rust: a request in JSON, and its answer in JSON.
//!
//! `src/protocol.ts` has the same types. Values, costs and counts travel as text, so that
//! 18 digits stay exact.

mod make;
mod mark;
mod play;
mod ranges;
mod score;
mod sheet;
mod stored;
mod write;

use arithmaze_solver::{Maze, Search, Stats};
use arithmaze_workshop::{Encoding, prose};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

type AnyError = Box<dyn std::error::Error>;
type Answer = Result<Value, AnyError>;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Request {
    Playlists,
    Describe { maze: String },
    Walk(play::Attempt),
    Hint { maze: String, path: Vec<usize> },
    Solve { maze: String },
    SolveTable { table: String },
    Difficulty { maze: String },
    Rust { maze: String },
    HandIn { name: String, attempts: Vec<play::Attempt> },
    Decode { name: String, bytes: Vec<u8> },
    AsFile { maze: String },
    Inspect { maze: String },
    Signs { age: u8 },
    Generate { order: make::Order, count: usize, seed: u64 },
    Replace { maze: String, order: Option<make::Order>, beside: Vec<String>, seed: u64 },
    Worksheet(sheet::PrintRequest),
    Mark(mark::Answers),
}

#[wasm_bindgen]
extern "C" {
    /// The worker's own function, which shows how far long work has got.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(text: &str);
}

/// Answers a request with `{"value": …}` or `{"error": "…"}`.
#[must_use]
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    match serde_json::from_str(request).map_err(Into::into).and_then(serve) {
        Ok(value) => json!({"value": value}),
        Err(error) => json!({"error": prose::plain(&error.to_string().replace("\nhelp: ", "; "))}),
    }
    .to_string()
}

fn serve(request: Request) -> Answer {
    match request {
        Request::Playlists => play::playlists(),
        Request::Describe { maze } => play::describe(&stored::maze(&maze)?),
        Request::Walk(attempt) => play::walk(&attempt),
        Request::Hint { maze, path } => play::hint(&stored::maze(&maze)?, &path),
        Request::Solve { maze } => Ok(write::solve(&stored::maze(&maze)?)),
        Request::SolveTable { table } => Ok(write::solve_table(&table.parse()?)),
        Request::Difficulty { maze } => write::difficulty(&stored::maze(&maze)?),
        Request::Rust { maze } => write::rust(&maze),
        Request::HandIn { name, attempts } => play::hand_in(&name, &attempts),
        Request::Decode { name, bytes } => {
            Ok(Encoding::default().source(&name, &bytes)?.text().into())
        }
        Request::AsFile { maze } => Ok(format!("{:#}\n", stored::maze(&maze)?).into()),
        Request::Inspect { maze } => Ok(write::inspect(&maze)),
        Request::Signs { age } => make::signs(age),
        Request::Generate { order, count, seed } => make::generate(&order, count, seed),
        Request::Replace { maze, order, beside, seed } => {
            make::replace(&stored::maze(&maze)?, order.as_ref(), &beside, seed)
        }
        Request::Worksheet(sheet) => sheet::worksheet(&sheet),
        Request::Mark(answers) => mark::mark(&answers),
    }
}

/// A search that shows its progress. The page cancels one by ending its worker.
fn search(maze: &Maze) -> Search<'_> {
    Search::new(maze)
        .on_progress(&|stats: Stats| report_progress(&format!("{} states searched", stats.states)))
}
