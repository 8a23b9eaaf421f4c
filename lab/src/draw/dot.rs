//! Writes a maze for Graphviz.

use arithmaze_core::raw;
use arithmaze_solver::Solution;

use crate::prose;

pub fn graph(
    maze: &raw::Maze<'_>,
    used: &[bool],
    title: Option<&str>,
    solution: Option<&Solution>,
) -> String {
    let caption: Vec<String> =
        title.map(String::from).into_iter().chain(solution.map(Solution::to_string)).collect();
    let target = maze.target.map_or("any".into(), prose::number);
    let mut statements = vec![
        format!("graph [rankdir=LR, labelloc=t, fontname=Helvetica, label={}]", string(&caption)),
        "node [shape=box, style=rounded, fontname=Helvetica]".into(),
        "edge [fontname=Helvetica]".into(),
        format!("start [shape=plaintext, label={}]", string(&[prose::number(maze.start)])),
        format!("target [shape=plaintext, label={}]", string(&[target])),
        format!("start -> room{}", maze.entrance),
    ];
    for (index, room) in (0..).zip(maze.rooms) {
        statements
            .push(format!("room{index} [label={}]", string(&[prose::printable(maze.name(index))])));
        statements.extend(room.exit.then(|| format!("room{index} -> target")));
    }
    for ((index, corridor), &used) in (0..).zip(maze.corridors).zip(used) {
        let lines: Vec<String> =
            [prose::operation(maze, index)].into_iter().chain(prose::guard(maze, index)).collect();
        let (direction, width) =
            (if corridor.two_way { "none" } else { "forward" }, if used { 3 } else { 1 });
        statements.push(format!(
            "room{} -> room{} [label={}, dir={direction}, penwidth={width}]",
            corridor.from,
            corridor.to,
            string(&lines)
        ));
    }
    format!("digraph maze {{\n    {};\n}}\n", statements.join(";\n    "))
}

/// Lines as one quoted string. Graphviz reads backslashes and HTML entities in labels.
fn string(lines: &[String]) -> String {
    let escaped = lines
        .iter()
        .map(|line| line.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;"));
    format!("\"{}\"", escaped.collect::<Vec<_>>().join(r"\n"))
}
