//! The page's one way into the Rust: a request in JSON, and its answer in JSON.
//!
//! `src/protocol.ts` has the same types. Values, costs and counts travel as text, so that
//! 18 digits stay exact.

mod make;
mod play;
mod score;
mod write;

use arithmaze_solver::{Maze, Search, Source, Stats};
use arithmaze_workshop::prose;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

type Answer = Result<Value, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Request {
    Packs,
    Describe { maze: String },
    Walk { maze: String, path: Vec<usize>, best: Option<score::Best> },
    Hint { maze: String, path: Vec<usize> },
    Solve { maze: String },
    Difficulty { maze: String },
    Rust { maze: String },
    HandIn { name: String, attempts: Vec<play::Attempt> },
    Decode { name: String, bytes: Vec<u8> },
    Inspect { maze: String },
    Signs { age: u8 },
    Generate(make::Order),
    Worksheet(make::Sheet),
    Mark(make::Answers),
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
        Request::Packs => play::packs(),
        Request::Describe { maze } => Ok(play::describe(&maze.parse()?)),
        Request::Walk { maze, path, best } => Ok(play::walk(&maze.parse()?, &path, best.as_ref())),
        Request::Hint { maze, path } => play::hint(&maze.parse()?, &path),
        Request::Solve { maze } => Ok(write::solve(&maze.parse()?)),
        Request::Difficulty { maze } => write::difficulty(&maze.parse()?),
        Request::Rust { maze } => Ok(write::rust(&maze.parse()?).into()),
        Request::HandIn { name, attempts } => play::hand_in(&name, &attempts),
        Request::Decode { name, bytes } => {
            Ok(Source::from_reader(&name, &bytes[..])?.text().into())
        }
        Request::Inspect { maze } => Ok(write::inspect(&maze)),
        Request::Signs { age } => make::signs(age),
        Request::Generate(order) => make::generate(&order),
        Request::Worksheet(sheet) => make::worksheet(&sheet),
        Request::Mark(answers) => make::mark(&answers),
    }
}

/// A search that shows its progress. The page cancels one by ending its worker.
fn search(maze: &Maze) -> Search<'_> {
    Search::new(maze)
        .on_progress(&|stats: Stats| report_progress(&format!("{} states searched", stats.states)))
}
