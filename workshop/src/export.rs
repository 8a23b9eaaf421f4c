//! A maze as JSON, for game engines in other languages.

use std::collections::HashSet;

use arithmaze_solver::{Corridor, Guard, Move, MoveLimit, Operand, Room, Solution, Term, Walk};
use serde_json::{Value, json};

use crate::{Error, Numbers, difficulty, draw, prose};

/// A solved maze's rooms, corridors, rules and solution, and on request its hints. The
/// manual's page on games lists the keys.
///
/// ```
/// use arithmaze_solver::Maze;
/// use arithmaze_workshop::Export;
///
/// let solution = "9 => 10; values 1..=99".parse::<Maze>()?.solve().into_solution()?;
/// assert!(Export::new(&solution).hints(true).json()?.contains(r#""name":"middle""#));
/// # Ok::<(), arithmaze_workshop::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Export<'a> {
    solution: &'a Solution,
    hints: bool,
    numbers: Numbers,
}

impl<'a> Export<'a> {
    /// With no hints, and plain numbers.
    pub fn new(solution: &'a Solution) -> Self {
        Self { solution, hints: false, numbers: Numbers::Plain }
    }

    /// Whether to add the best move from every state that a player can reach and still win from.
    pub fn hints(self, hints: bool) -> Self {
        Self { hints, ..self }
    }

    /// How to write values, costs and counts.
    pub fn numbers(self, numbers: Numbers) -> Self {
        Self { numbers, ..self }
    }

    /// One object on one line.
    ///
    /// # Errors
    ///
    /// If there are to be hints, and the maze has too many states.
    pub fn json(&self) -> Result<String, Error> {
        let (solution, maze, numbers) = (self.solution, self.solution.maze(), self.numbers);
        let list =
            |values: &[i64]| -> Value { values.iter().map(|value| numbers.json(value)).collect() };
        let rooms = maze.rooms().zip(draw::centres(maze));
        let rooms = rooms.map(
            |(room, [x, y])| json!({"name": room.name(), "x": x, "y": y, "exit": room.is_exit()}),
        );
        let count = solution.shortest_solutions();
        let mut object = json!({
            "format": "arithmaze-export",
            "version": 1,
            "title": maze.title(),
            "maze": maze.to_string(),
            "start": numbers.json(maze.start()),
            "target": maze.target().map(|target| numbers.json(target)),
            "goal": self.goal(),
            "tiles": maze.grid().map(|grid| json!({"rows": grid.rows(), "columns": grid.columns()})),
            "entrance": maze.entrance().index(),
            "rooms": rooms.collect::<Value>(),
            "corridors": maze.corridors().map(|corridor| self.corridor(corridor)).collect::<Value>(),
            "rules": {
                "lowest": numbers.json(maze.values().start()),
                "highest": numbers.json(maze.values().end()),
                "avoid": list(maze.avoided()),
                "division": maze.division().to_string(),
                "wrapping": maze.wrapping().map(|word| word.to_string()),
                "u_turns": maze.allows_u_turns(),
                "revisits": maze.allows_revisits(),
                "fewest_moves": maze.move_limit().fewest(),
                "most_moves": (maze.move_limit() != MoveLimit::Unlimited).then(|| maze.move_limit().most()),
                "after": self.terms(maze.after()),
                "through": list(maze.required_values()),
                "visit": maze.required_rooms().map(Room::index).collect::<Value>(),
                "prose": prose::rules(maze),
            },
            "solution": {
                "length": solution.len(),
                "cost": numbers.json(solution.cost()),
                "corridors": solution.corridors(),
                "moves": solution.steps().map(|step| step.operation().to_string()).collect::<Value>(),
                "values": list(&solution.values()),
                "shortest_solutions": count.map(|count| numbers.json(count.at_least())),
                "lower_bound": count.map(|count| count.exact().is_none()),
            },
            "difficulty": difficulty(solution),
        })
        .to_string();
        if self.hints {
            // A tree of values for millions of entries would take gigabytes.
            object.pop();
            object = format!(r#"{object},"hints":[{}]}}"#, self.hint_entries()?);
        }
        // In a `<script>`, a name must not be able to end it. Outside strings JSON has no `<`.
        Ok(object.replace('<', r"\u003c"))
    }

    fn terms(&self, terms: &[Term]) -> Value {
        let term = |term: &Term| {
            let operands = term.operands().into_iter().flatten().map(|operand| match operand {
                Operand::Number(number) => self.numbers.json(number),
                Operand::Digits(digits) => digits.to_string().into(),
            });
            json!({"term": term.word(), "operands": operands.collect::<Value>()})
        };
        terms.iter().map(term).collect()
    }

    fn guards(&self, guards: &[Guard]) -> Value {
        let guard = |guard: &Guard| {
            let (modulus, comparison, value) = match *guard {
                Guard::Remainder { modulus, remainder } => (Some(modulus), "==".into(), remainder),
                Guard::Modulo { modulus, comparison, remainder } => {
                    (Some(modulus), comparison.to_string(), remainder)
                }
                Guard::Value { comparison, value } => (None, comparison.to_string(), value),
                other => return json!({"text": other.to_string()}),
            };
            json!({"modulus": modulus.map(|modulus| self.numbers.json(modulus)), "comparison": comparison, "value": self.numbers.json(value)})
        };
        guards.iter().map(guard).collect()
    }

    fn goal(&self) -> Value {
        let goal = self.solution.maze().goal();
        let ranges = goal
            .ranges()
            .map(|range| json!([self.numbers.json(range.start()), self.numbers.json(range.end())]));
        let prefer = goal.preference().map(|best| best.to_string());
        json!({"ranges": ranges.collect::<Value>(), "guards": self.guards(goal.guards()), "prefer": prefer})
    }

    fn corridor(&self, corridor: Corridor<'_>) -> Value {
        let (operation, numbers) = (corridor.operation(), self.numbers);
        json!({
            "from": corridor.from().index(),
            "to": corridor.to().index(),
            "two_way": corridor.is_two_way(),
            "operation": operation.to_string(),
            "terms": self.terms(operation.terms()),
            "guards": self.guards(operation.guards()),
            "cost": numbers.json(operation.cost()),
            "uses": operation.uses(),
            "label": operation.label(),
        })
    }

    fn hint_entries(&self) -> Result<String, Error> {
        let (maze, numbers) = (self.solution.maze(), self.numbers);
        let (table, limited) = (maze.hints()?, maze.move_limit() != MoveLimit::Unlimited);
        let state = |walk: Walk<'_>| {
            (
                walk.room().index(),
                walk.came_by().map(Corridor::index),
                walk.value(),
                walk.marks(),
                limited.then(|| walk.moves_made()),
            )
        };
        let (mut pending, mut seen, mut entries) =
            (vec![maze.walk()], HashSet::from([state(maze.walk())]), Vec::new());
        while let Some(walk) = pending.pop() {
            let Some(hint) = table.get(walk) else { continue };
            let (room, came_by, value, marks, moves) = state(walk);
            if entries.len() == MOST_HINTS {
                return Err(Error::new(
                    format!("this maze has over {MOST_HINTS} states to give hints for"),
                    "narrow `values` or `moves`",
                ));
            }
            entries.push(json!({
                "room": room, "came_by": came_by, "value": numbers.json(value), "marks": marks.to_string(), "moves": moves,
                "corridor": hint.corridor.map(Corridor::index), "distance": hint.distance, "cost": numbers.json(hint.cost),
            }).to_string());
            pending
                .extend(walk.moves().map(Move::after).filter(|&after| seen.insert(state(after))));
        }
        Ok(entries.join(","))
    }
}

/// About 100 MB of JSON.
const MOST_HINTS: usize = 1_000_000;
