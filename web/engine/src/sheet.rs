//! Prints a set as a worksheet.

use arithmaze_workshop::Worksheet;
use serde::Deserialize;

use crate::{Answer, search, stored};

#[derive(Deserialize)]
pub struct PrintRequest {
    title: String,
    mazes: Vec<String>,
    paper: String,
    options: Vec<PrintOption>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum PrintOption {
    Example,
    LargePrint,
    HidePar,
    Key,
    KeyAlone,
}

/// The puzzles keep their order, so that their numbers on paper are those on the page.
pub fn worksheet(sheet: &PrintRequest) -> Answer {
    let mut solutions = Vec::new();
    for (number, maze) in (1..).zip(&sheet.mazes) {
        let unsolved = |_| {
            format!(
                "puzzle {number} has no answer that can be found, so edit it, swap it or remove it before you print"
            )
        };
        solutions.push(search(&stored::maze(maze)?).solve().into_solution().map_err(unsolved)?);
    }
    let has = |choice| sheet.options.contains(&choice);
    let page =
        Worksheet::new(&solutions).title(&sheet.title).paper(sheet.paper.parse()?).keep_order(true);
    let page = page
        .example(has(PrintOption::Example))
        .large_print(has(PrintOption::LargePrint))
        .hide_par(has(PrintOption::HidePar));
    Ok(match (has(PrintOption::KeyAlone), has(PrintOption::Key)) {
        (true, _) => page.key_html(),
        (_, true) => page.html(),
        _ => page.puzzles_html(),
    }
    .into())
}
