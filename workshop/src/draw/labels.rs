//! What is written on each corridor.

use arithmaze_solver::{Maze, Operation, Solution};

use super::figure::{Label, OPERATION, ORDER, Point, SMALL, point};
use crate::prose;

/// The most move numbers that one corridor lists.
const MOST_LISTED: usize = 12;

pub struct Plate {
    pub label: Label,
    /// Whether the solution takes the corridor.
    pub used: bool,
}

impl Plate {
    pub fn size(&self) -> Point {
        self.label.size() + point(18.0, 4.0)
    }
}

/// The label of an operation, with its guard, cost and uses in small print.
pub fn of(maze: &Maze, operation: Operation<'_>) -> Label {
    let mut label = Label::wrapped(&prose::operation(operation), 16, OPERATION);
    for note in prose::notes(maze, operation) {
        label.0.extend(Label::wrapped(&note, 28, SMALL).0);
    }
    label
}

/// A plate for each corridor.
pub struct Labels(pub Vec<Plate>);

impl Labels {
    pub fn new(maze: &Maze, solution: Option<&Solution>) -> Self {
        let mut moves = vec![Vec::new(); maze.corridors().len()];
        for (number, corridor) in
            (1_usize..).zip(solution.iter().flat_map(|solution| solution.corridors()))
        {
            match moves[corridor].len() {
                ..MOST_LISTED => moves[corridor].push(number.to_string()),
                MOST_LISTED => moves[corridor].push("…".into()),
                _ => {}
            }
        }
        let plates = maze.corridors().zip(moves).map(|(corridor, moves)| {
            let mut label = of(maze, corridor.operation());
            if !moves.is_empty() {
                let order =
                    format!("move{} {}", if moves.len() == 1 { "" } else { "s" }, moves.join(", "));
                label.0.extend(Label::wrapped(&order, 16, ORDER).0);
            }
            Plate { label, used: !moves.is_empty() }
        });
        Self(plates.collect())
    }
}
