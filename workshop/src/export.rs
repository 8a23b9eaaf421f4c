//! A maze as JSON, for game engines in other languages.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use arithmaze_solver::{
    Argument, Corridor, Guard, Hints, Move, MoveLimit, Operand, Room, Solution, Term, Walk,
};
use serde::Serialize;
use serde_json::{Value, json};

use crate::json::{LazyArray, Whole};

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
    /// An export of a solution and its maze, with no hints and with plain numbers.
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

    /// Writes the export as one JSON object on one line.
    ///
    /// # Errors
    ///
    /// If hints were asked for, and the maze has too many states.
    pub fn json(&self) -> Result<String, Error> {
        let Self { solution, numbers, .. } = *self;
        let maze = solution.maze();
        let list =
            |values: &[i64]| -> Value { values.iter().map(|value| numbers.json(value)).collect() };
        let count = solution.shortest_solutions();
        let mut summary = json!({
            "format": "arithmaze-export",
            "version": 1,
            "title": maze.title(),
            "maze": maze.to_string(),
            "start": numbers.json(maze.start()),
            "target": maze.target().map(|target| numbers.json(target)),
            "goal": self.goal(),
            "tiles": maze.grid().map(|grid| json!({"rows": grid.rows(), "columns": grid.columns()})),
            "entrance": maze.entrance().index(),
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
        });
        if prose::has_numbers(maze) {
            self.add_named_numbers(&mut summary);
        }
        let centres = draw::centres(maze);
        let room = |(room, &[x, y]): (Room<'_>, &[f64; 2])| json!({"name": room.name(), "x": x, "y": y, "exit": room.is_exit()});
        let whole = Exported {
            summary,
            rooms: LazyArray(|| maze.rooms().zip(&centres).map(room)),
            corridors: LazyArray(|| maze.corridors().map(|corridor| self.corridor(corridor))),
            hints: self.hints.then(|| self.hint_entries(&maze.hints()?)).transpose()?,
        };
        let object = serde_json::to_string(&whole)
            .map_err(|error| Error::new(error.to_string(), "this is a bug in arithmaze"))?;
        // In a `<script>`, a name must not be able to end it. Outside strings JSON has no `<`.
        Ok(object.replace('<', r"\u003c"))
    }

    /// Adds the keys that only a maze with several numbers has.
    fn add_named_numbers(&self, summary: &mut Value) {
        let (maze, json) = (self.solution.maze(), |number: i64| self.numbers.json(number));
        let declared = maze.number_names().zip(maze.number_ranges());
        summary["numbers"] = declared
            .map(|(name, range)| json!({"name": name, "lowest": json(*range.start()), "highest": json(*range.end())}))
            .collect();
        let ends = |range: RangeInclusive<i64>| json!([json(*range.start()), json(*range.end())]);
        summary["goal"]["tuples"] =
            maze.goal().tuples().map(|tuple| tuple.map(ends).collect::<Value>()).collect();
        let numbers = |value| maze.numbers_in(value).map(json).collect::<Value>();
        summary["solution"]["numbers"] = self.solution.values().into_iter().map(numbers).collect();
    }

    fn terms(&self, terms: &[Term]) -> Value {
        terms.iter().map(|&term| self.term(term)).collect()
    }

    fn term(&self, term: Term) -> Value {
        let named = |place| json!({"number": place});
        let argument = |argument| match argument {
            Argument::Number(place) => named(place),
            Argument::Integer(integer) => self.numbers.json(integer),
        };
        let operands = match term {
            Term::Assign(number, source) => json!([named(number), argument(source)]),
            Term::Calculate { number, left, operator, right } => {
                json!([named(number), argument(left), operator.to_string(), argument(right)])
            }
            Term::Swap(a, b) | Term::Pour(a, b) => json!([named(a), named(b)]),
            Term::When { number, modulus, comparison, right } => {
                json!([
                    named(number),
                    modulus.map(argument),
                    comparison.to_string(),
                    argument(right)
                ])
            }
            _ => {
                let operands = term.operands().into_iter().flatten().map(|operand| match operand {
                    Operand::Number(number) => self.numbers.json(number),
                    Operand::Digits(digits) => digits.to_string().into(),
                });
                operands.collect()
            }
        };
        json!({"term": term.word(), "operands": operands})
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
        let operation = corridor.operation();
        json!({
            "from": corridor.from().index(),
            "to": corridor.to().index(),
            "two_way": corridor.is_two_way(),
            "operation": operation.to_string(),
            "terms": self.terms(operation.terms()),
            "guards": self.guards(operation.guards()),
            "cost": self.numbers.json(operation.cost()),
            "uses": operation.uses(),
            "label": operation.label(),
        })
    }

    /// An entry for each state that a player can reach and still win from.
    fn hint_entries(&self, table: &Hints<'a>) -> Result<Vec<HintEntry>, Error> {
        let maze = self.solution.maze();
        let is_limited = maze.move_limit() != MoveLimit::Unlimited;
        let state = move |walk: Walk<'_>| {
            let came_by = walk.came_by().map(Corridor::index);
            let moves = is_limited.then(|| walk.moves_made());
            (walk.room().index(), came_by, walk.value(), walk.marks(), moves)
        };
        let mut pending = vec![maze.walk()];
        let mut seen = HashSet::from([state(maze.walk())]);
        let mut entries = Vec::new();
        while let Some(walk) = pending.pop() {
            let Some(hint) = table.get(walk) else { continue };
            if entries.len() == MOST_HINTS {
                let message = format!("this maze has over {MOST_HINTS} states to give hints for");
                return Err(Error::new(message, "narrow `values` or `moves`"));
            }
            pending
                .extend(walk.moves().map(Move::after).filter(|&after| seen.insert(state(after))));
            let (room, came_by, value, marks, moves) = state(walk);
            entries.push(HintEntry {
                room,
                came_by,
                value: Whole(value, self.numbers),
                marks: Whole(marks, Numbers::Quoted),
                moves,
                corridor: hint.corridor.map(Corridor::index),
                distance: hint.distance,
                cost: Whole(hint.cost, self.numbers),
            });
        }
        Ok(entries)
    }
}

#[derive(Serialize)]
struct Exported<Rooms, Corridors> {
    #[serde(flatten)]
    summary: Value,
    rooms: Rooms,
    corridors: Corridors,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<Vec<HintEntry>>,
}

#[derive(Serialize)]
struct HintEntry {
    room: usize,
    came_by: Option<usize>,
    value: Whole<i64>,
    marks: Whole<u128>,
    moves: Option<usize>,
    corridor: Option<usize>,
    distance: usize,
    cost: Whole<u64>,
}

/// About 100 MB of JSON.
const MOST_HINTS: usize = 1_000_000;
