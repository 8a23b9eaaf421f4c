//! Random mazes over all the rules, and a plain solver that shares no code with the real one.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};

#[derive(Clone, Debug)]
pub struct Corridor {
    from: usize,
    to: usize,
    two_way: bool,
    terms: Vec<(char, i64)>,
    guard: Option<(i64, i64)>,
}

#[derive(Clone, Debug)]
pub struct Model {
    start: i64,
    target: Option<i64>,
    buttons: bool,
    corridors: Vec<Corridor>,
    exits: Vec<usize>,
    lowest: i64,
    highest: i64,
    avoided: Vec<i64>,
    division: &'static str,
    u_turns: bool,
    /// The number of moves, and whether it is exact.
    moves: Option<(usize, bool)>,
}

/// A room, the corridor taken to it, and a value.
type State = (usize, Option<usize>, i64);

#[derive(Debug, PartialEq, Eq)]
pub enum Expected {
    Solved {
        path: Vec<usize>,
        count: u128,
    },
    Impossible,
    /// There is no solution within so many moves, and too many states past that.
    Beyond(usize),
}

/// Deals out bytes as choices, and zeros once they run out.
struct Dice<'a>(std::slice::Iter<'a, u8>);

impl Dice<'_> {
    fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.next().copied().unwrap_or(0)) % bound
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn small(&mut self) -> i64 {
        self.below(61) as i64 - 20
    }

    fn term(&mut self) -> (char, i64) {
        let sign = self.pick(&['+', '+', '*', '/', '/']);
        let operand = match sign {
            _ if self.one_in(40) => self.pick(&[i64::MIN, i64::MAX, 1 << 62, -(1 << 40), 100]),
            '+' => self.below(23) as i64 - 11,
            '*' => self.pick(&[2, 3, 2, 3, 5, -1, -2, -3, 0, 1]),
            _ => self.pick(&[2, 2, 2, 3, 3, 4, -1, -2, -3, 1]),
        };
        (sign, operand)
    }

    fn corridor(&mut self, from: usize, to: usize) -> Corridor {
        let terms = (0..self.pick(&[1, 1, 1, 1, 2, 3])).map(|_| self.term()).collect();
        let guard = self.one_in(6).then(|| {
            let modulus = self.pick(&[2, 2, 3, 4, 1]);
            (modulus, self.below(modulus as usize) as i64)
        });
        Corridor { from, to, two_way: !self.one_in(4), terms, guard }
    }
}

impl Model {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let dice = &mut Dice(bytes.iter());
        let buttons = dice.one_in(3);
        let rooms = if buttons { 1 } else { 1 + dice.below(4) };
        let mut corridors: Vec<_> = (1..rooms).map(|room| dice.corridor(room - 1, room)).collect();
        for _ in 0..=dice.below(4) {
            let (from, to) = (dice.below(rooms), dice.below(rooms));
            corridors.push(dice.corridor(from, to));
        }
        let base = dice.pick(&[0, 0, 0, 0, 0, 1000, -1000, 1 << 40, i64::MAX - 9, i64::MIN + 9]);
        let start = base.saturating_add(dice.small());
        let reach = dice.pick(&[3, 30, 300]);
        let mut model = Self {
            start,
            target: None,
            buttons,
            corridors,
            exits: (0..=dice.below(2)).map(|_| dice.below(rooms)).collect(),
            lowest: dice.pick(&[i64::MIN, i64::MIN, start.saturating_sub(reach), start.min(1)]),
            highest: dice.pick(&[i64::MAX, start.saturating_add(reach)]),
            avoided: (0..dice.pick(&[0, 0, 0, 1, 4]))
                .map(|_| start.saturating_add(dice.small()))
                .collect(),
            division: dice.pick(&["exact", "exact", "truncating", "floor", "ceiling"]),
            u_turns: buttons != dice.one_in(4),
            moves: dice.one_in(4).then(|| (dice.below(10), dice.one_in(2))),
        };
        // The end of a random walk is often a goal, and a value near it often is not.
        let mut state = (0, None, start);
        for _ in 0..dice.below(14) {
            let next = model.successors(state);
            state = if next.is_empty() { state } else { dice.pick(&next).1 };
        }
        let target = state.2.saturating_add(dice.pick(&[0, 0, 0, 1, -2]));
        model.target = (!dice.one_in(12)).then(|| target.clamp(model.lowest, model.highest));
        model
    }

    fn apply(&self, corridor: &Corridor, mut value: i64) -> Option<i64> {
        if corridor.guard.is_some_and(|(modulus, remainder)| value.rem_euclid(modulus) != remainder)
        {
            return None;
        }
        for &(sign, operand) in &corridor.terms {
            let (a, b) = (i128::from(value), i128::from(operand));
            let floor = |a: i128| (a * b.signum()).div_euclid(b.abs());
            let result = match (sign, self.division) {
                ('+', _) => a + b,
                ('*', _) => a * b,
                (_, "exact") if a % b != 0 => return None,
                (_, "floor") => floor(a),
                (_, "ceiling") => -floor(-a),
                _ => a / b,
            };
            value = result.try_into().ok()?;
        }
        Some(value).filter(|value| {
            (self.lowest..=self.highest).contains(value) && !self.avoided.contains(value)
        })
    }

    fn successors(&self, (room, last, value): State) -> Vec<(usize, State)> {
        let cross = |(index, corridor): (usize, &Corridor)| {
            let to = match corridor {
                _ if !self.u_turns && last == Some(index) => return None,
                _ if corridor.from == room => corridor.to,
                _ if corridor.two_way && corridor.to == room => corridor.from,
                _ => return None,
            };
            Some((index, (to, Some(index), self.apply(corridor, value)?)))
        };
        self.corridors.iter().enumerate().filter_map(cross).collect()
    }

    fn wins(&self, (room, _, value): State, moves: usize) -> bool {
        self.exits.contains(&room)
            && self.target.is_none_or(|target| target == value)
            && self.moves.is_none_or(|(limit, exact)| moves == limit || (!exact && moves < limit))
    }

    /// Breadth-first search, with the first path to each state and the number of paths.
    pub fn solve(&self) -> Expected {
        let mut layer = vec![((0, None, self.start), Vec::new(), 1_u128)];
        let mut seen = HashSet::new();
        for depth in 0.. {
            let winners: Vec<_> =
                layer.iter().filter(|(state, ..)| self.wins(*state, depth)).collect();
            if let Some(path) = winners.iter().map(|(_, path, _)| path).min() {
                return Expected::Solved {
                    path: path.clone(),
                    count: winners.iter().map(|(.., count)| count).sum(),
                };
            } else if layer.is_empty() || self.moves.is_some_and(|(limit, _)| depth == limit) {
                break;
            } else if seen.len() + layer.len() > 1500 || depth == 40 {
                return Expected::Beyond(depth);
            }
            if !matches!(self.moves, Some((_, true))) {
                seen.extend(layer.iter().map(|(state, ..)| *state));
            }
            let mut next: HashMap<State, (Vec<usize>, u128)> = HashMap::new();
            for (state, path, count) in &layer {
                for (index, to) in
                    self.successors(*state).into_iter().filter(|(_, to)| !seen.contains(to))
                {
                    let path = [path, &[index][..]].concat();
                    let entry = next.entry(to).or_insert((path.clone(), 0));
                    *entry = (path.min(entry.0.clone()), entry.1 + count);
                }
            }
            layer = next.into_iter().map(|(state, (path, count))| (state, path, count)).collect();
        }
        Expected::Impossible
    }

    /// Every solution of at most so many moves, shortest first and then in order.
    pub fn solutions(&self, within: usize) -> Vec<Vec<usize>> {
        let (mut walks, mut found) = (vec![((0, None, self.start), Vec::new())], Vec::new());
        for depth in 0..=within {
            found.extend(
                walks
                    .iter()
                    .filter(|(state, _)| self.wins(*state, depth))
                    .map(|(_, path)| path.clone()),
            );
            let extend = |(state, path): &(State, Vec<usize>)| {
                let next = self.successors(*state).into_iter();
                next.map(|(index, to)| (to, [path, &[index][..]].concat())).collect::<Vec<_>>()
            };
            if depth < within {
                walks = walks.iter().flat_map(extend).collect();
            }
        }
        found
    }
}

impl Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list<T: Display>(items: impl Iterator<Item = T>) -> String {
            items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
        }
        let operation = |corridor: &Corridor| {
            let terms = corridor.terms.iter().map(|(sign, operand)| format!("{sign}{operand} "));
            let guard = corridor
                .guard
                .map(|(modulus, remainder)| format!("when % {modulus} == {remainder}"));
            terms.chain(guard).collect::<String>()
        };
        write!(
            f,
            "{} => {}",
            self.start,
            self.target.map_or("any".into(), |target| target.to_string())
        )?;
        if self.buttons {
            write!(f, "; buttons {}", list(self.corridors.iter().map(operation)))?;
        } else {
            for corridor in &self.corridors {
                let arrow = if corridor.two_way { "<->" } else { "->" };
                write!(
                    f,
                    "; r{} {arrow} r{}: {}",
                    corridor.from,
                    corridor.to,
                    operation(corridor)
                )?;
            }
            write!(
                f,
                "; enter r0; exit {}",
                list(self.exits.iter().map(|room| format!("r{room}")))
            )?;
        }
        write!(f, "; values {}..={}; division {}", self.lowest, self.highest, self.division)?;
        write!(f, "; u_turns {}", if self.u_turns { "allowed" } else { "forbidden" })?;
        if !self.avoided.is_empty() {
            write!(f, "; avoid {}", list(self.avoided.iter()))?;
        }
        match self.moves {
            Some((moves, exact)) => write!(f, "; moves {}{moves}", if exact { "" } else { "..=" }),
            None => Ok(()),
        }
    }
}
