//! Writes a maze for Graphviz.

use arithmaze_solver::{Maze, Solution};

use super::figure::{BODY, Label};
use super::labels::Labels;
use crate::prose;

/// The width of a caption's lines, and the most lines in a caption. Graphviz cannot lay out a
/// taller one.
const COLUMNS: usize = 100;
const MOST_LINES: usize = 400;

pub fn graph(
    maze: &Maze,
    labels: &Labels,
    title: Option<&str>,
    solution: Option<&Solution>,
) -> String {
    if let Err(refusal) = maze.refuse_if_wide("a picture") {
        let caption = Label::wrapped(refusal.message(), COLUMNS, BODY);
        return format!("digraph maze {{\n    graph [label={}];\n}}\n", string(&caption));
    }
    let texts = title.map(String::from).into_iter().chain(prose::legend(maze));
    let texts = texts.chain(solution.map(Solution::to_string));
    let mut caption =
        Label(texts.flat_map(|text| Label::wrapped(&text, COLUMNS, BODY).0).collect());
    if caption.0.len() > MOST_LINES {
        caption.0.splice(MOST_LINES - 2..caption.0.len() - 1, [("…".into(), BODY)]);
    }
    let line = |text: &str| string(&Label::wrapped(text, COLUMNS, BODY));
    let mut statements = vec![
        format!("graph [rankdir=LR, labelloc=t, fontname=Helvetica, label={}]", string(&caption)),
        "node [shape=box, style=rounded, fontname=Helvetica]".into(),
        "edge [fontname=Helvetica]".into(),
        format!("start [shape=plaintext, label={}]", line(&prose::value(maze, maze.start()))),
        format!(
            "target [shape=plaintext, label={}]",
            line(&maze.goal().to_string().replace('-', "−"))
        ),
        format!("start -> room{}", maze.entrance().index()),
    ];
    for (index, room) in maze.rooms().enumerate() {
        statements.push(format!("room{index} [label={}]", line(room.name())));
        statements.extend(room.is_exit().then(|| format!("room{index} -> target")));
    }
    for (corridor, plate) in maze.corridors().zip(&labels.0) {
        statements.push(format!(
            "room{} -> room{} [label={}, dir={}, penwidth={}]",
            corridor.from().index(),
            corridor.to().index(),
            string(&plate.label),
            if corridor.is_two_way() { "none" } else { "forward" },
            if plate.used { 3 } else { 1 },
        ));
    }
    format!("digraph maze {{\n    {};\n}}\n", statements.join(";\n    "))
}

/// Writes a label as a quoted string. Graphviz interprets backslashes and HTML entities in labels,
/// so those are escaped. It also refuses a string of over 16,384 bytes, so a long one is written in
/// parts.
fn string(label: &Label) -> String {
    const LINES_A_STRING: usize = 8;
    let escaped: Vec<String> = label
        .0
        .iter()
        .map(|(line, _)| line.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;"))
        .collect();
    let parts: Vec<String> =
        escaped.chunks(LINES_A_STRING).map(|lines| lines.join(r"\n")).collect();
    format!("\"{}\"", parts.join("\\n\"\n        + \""))
}
