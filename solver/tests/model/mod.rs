//! Random mazes over all the rules, and a plain solver that shares no code with the real one.

pub mod agreement;
pub mod engines;
mod goals;
mod numbers;
mod print;
pub mod terms;

use std::collections::{BTreeMap, BTreeSet, HashSet};

/// A modulus if there is one, a comparison and a number.
type Guard = (Option<i64>, &'static str, i64);

fn all_hold(guards: &[Guard], value: i64) -> bool {
    guards.iter().all(|(modulus, comparison, number)| {
        match modulus.map_or(value, |modulus| value.rem_euclid(modulus)).cmp(number) {
            std::cmp::Ordering::Less => ["<", "<=", "!="],
            std::cmp::Ordering::Equal => ["==", "<=", ">="],
            std::cmp::Ordering::Greater => [">", ">=", "!="],
        }
        .contains(comparison)
    })
}

#[derive(Clone, Debug)]
pub struct Corridor {
    from: usize,
    to: usize,
    two_way: bool,
    terms: Vec<String>,
    guards: Vec<Guard>,
    /// The guard of a move on several numbers.
    conditions: Vec<String>,
    cost: u64,
    uses: Option<usize>,
    label: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub start: i64,
    pub target: Option<i64>,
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
    after: Option<String>,
    through: Vec<i64>,
    visit: Option<usize>,
    revisits: bool,
    word: Option<terms::Word>,
    ranges: Vec<(i64, i64)>,
    end_guards: Vec<Guard>,
    pub prefer: Option<&'static str>,
    /// The value that is then preferred, if any is reached.
    pub best: Option<i64>,
    tiles: Option<goals::Tiles>,
    /// If the maze has these, its value is always 0.
    pub numbers: Option<numbers::Numbers>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    room: usize,
    last: Option<usize>,
    value: i64,
    pub numbers: Vec<i64>,
    /// Each corridor with a limit, as often as it has been taken.
    used: Vec<usize>,
    /// The rooms and values on the way, of those that a rule is about.
    rooms: BTreeSet<usize>,
    values: BTreeSet<i64>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Expected {
    Solved {
        path: Vec<usize>,
        cost: u64,
        count: u128,
    },
    Impossible,
    /// No solution has so little cost and so few moves, and there are too many states past that.
    Beyond(u64, usize),
}

/// Which rules a random maze may use.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Monotone terms, one price and no marks, which every engine takes.
    Plain,
    /// Sums with a common factor, and far ends: what residues and cones are for.
    Runs,
    Any,
    /// `Word(n)` is a machine word, with the first `n` kinds of term that words allow.
    Word(usize),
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

    fn term(&mut self, kind: Kind, unit: i64) -> String {
        if let Kind::Word(count) = kind {
            return self.pick(&terms::IN_WORDS[..count]).into();
        } else if kind == Kind::Any && self.one_in(4) {
            return self.pick(&terms::WORDS).into();
        }
        let sign = self.pick(&['+', '+', '*', '/', if kind == Kind::Runs { '+' } else { '/' }]);
        let operand = match sign {
            _ if self.one_in(40) => self.pick(&[i64::MIN, i64::MAX, 1 << 62, -(1 << 40), 100]),
            '+' => (self.below(23) as i64 - 11) / unit * unit,
            '*' => self.pick(&[2, 3, 2, 3, 5, -1, -2, -3, 0, 1]),
            _ => self.pick(&[2, 2, 2, 3, 3, 4, -1, -2, -3, 1]),
        };
        format!("{sign}{operand}")
    }

    fn guard(&mut self) -> Guard {
        let comparison = self.pick(&["==", "==", "==", "!=", "<", "<=", ">", ">="]);
        let modulus = self.pick(&[Some(2), Some(2), Some(3), Some(4), Some(1), None, None]);
        (
            modulus,
            comparison,
            if let Some(modulus) = modulus {
                self.below(modulus as usize) as i64
            } else {
                self.small()
            },
        )
    }

    fn corridor(&mut self, from: usize, to: usize, kind: Kind, unit: i64) -> Corridor {
        let terms = (0..self.pick(&[1, 1, 1, 1, 2, 3])).map(|_| self.term(kind, unit)).collect();
        let guards =
            (0..self.pick(&[0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2])).map(|_| self.guard()).collect();
        let uses = (kind == Kind::Any && self.one_in(6)).then(|| self.below(4));
        Corridor {
            from,
            to,
            two_way: !self.one_in(4),
            terms,
            guards,
            conditions: Vec::new(),
            cost: 1,
            uses,
            label: None,
        }
    }
}

impl Model {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let dice = &mut Dice(bytes.iter());
        let kind = dice.pick(&[
            Kind::Plain,
            Kind::Plain,
            Kind::Runs,
            Kind::Any,
            Kind::Any,
            Kind::Word(9),
            Kind::Word(23),
        ]);
        let unit = if kind == Kind::Runs { dice.pick(&[1, 2, 3, 4]) } else { 1 };
        let buttons = dice.one_in(if kind == Kind::Runs { 2 } else { 3 });
        let rooms = if buttons { 1 } else { 1 + dice.below(4) };
        let mut corridors: Vec<_> =
            (1..rooms).map(|room| dice.corridor(room - 1, room, kind, unit)).collect();
        for _ in 0..=dice.below(4) {
            let (from, to) = (dice.below(rooms), dice.below(rooms));
            corridors.push(dice.corridor(from, to, kind, unit));
        }
        let prices: &[u64] = if matches!(kind, Kind::Any | Kind::Word(_)) {
            dice.pick(&[&[1][..], &[1], &[0], &[3], &[0, 1, 2, 5], &[1, 2, 3, 1_000_000_000_000]])
        } else {
            &[1]
        };
        for (index, corridor) in corridors.iter_mut().enumerate() {
            corridor.cost = dice.pick(prices);
            corridor.label = (kind == Kind::Any && dice.one_in(5)).then(|| format!("key {index}"));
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
            after: (kind == Kind::Any && dice.one_in(8)).then(|| dice.term(kind, 1)),
            through: Vec::new(),
            visit: (kind == Kind::Any && !buttons && dice.one_in(4)).then(|| dice.below(rooms)),
            revisits: !(kind == Kind::Any && !buttons && dice.one_in(6)),
            word: None,
            ranges: Vec::new(),
            end_guards: Vec::new(),
            prefer: None,
            best: None,
            tiles: None,
            numbers: None,
        };
        if let Kind::Word(count) = kind {
            model.wrap(dice, count == 9);
        }
        // The end of a random walk is often a goal, and a value near it often is not.
        let (mut state, mut through) = (model.first(), Vec::new());
        for _ in 0..dice.below(14) {
            let next = model.successors(&state);
            state = if next.is_empty() { state } else { next[dice.below(next.len())].1.clone() };
            through.extend((kind == Kind::Any && dice.one_in(20)).then_some(state.value));
        }
        model.through = through;
        let far = if kind == Kind::Runs { 4 * dice.small() } else { 0 };
        let target = state.value.saturating_add(dice.pick(&[0, 0, 0, 1, -2]) + far);
        model.target = (!dice.one_in(12)).then(|| target.clamp(model.lowest, model.highest));
        model
    }

    /// Puts it in a machine word. If it `is_free`, no rule looks at a value.
    fn wrap(&mut self, dice: &mut Dice<'_>, is_free: bool) {
        let words = [
            ("u8", 0, 8),
            ("i8", -128, 8),
            ("u16", 0, 16),
            ("i32", -1 << 31, 32),
            ("i64", -1 << 63, 64),
        ];
        let word @ (_, least, width) = dice.pick(&words);
        (self.word, self.lowest, self.highest) =
            (Some(word), least as i64, (least + (1 << width) - 1) as i64);
        self.start = terms::apply_in("+0", self.start, "exact", word).unwrap();
        if is_free {
            self.avoided.clear();
            self.corridors.iter_mut().for_each(|corridor| corridor.guards.clear());
        } else if dice.one_in(4) {
            self.highest = self.highest.min(self.start.saturating_add(90));
        }
    }

    /// The same maze with another start, or another target, if its values allow that.
    pub fn with_end(&self, value: i64, is_start: bool) -> Option<Self> {
        let (start, target) =
            if is_start { (value, self.target) } else { (self.start, Some(value)) };
        (self.lowest..=self.highest).contains(&value).then(|| Self {
            start,
            target,
            ..self.clone()
        })
    }

    /// The same maze with one thing changed, in a way that may make it easier.
    pub fn neighbour(&self, change: usize) -> Self {
        let mut near = self.clone();
        match change {
            _ if near.tiles.is_some() => near.end_guards.clear(),
            0 => near.target = near.target.map(|target| target.saturating_add(1).min(near.highest)),
            1 => (near.avoided, near.division, near.u_turns) = (Vec::new(), "floor", true),
            2 => {
                near.corridors[0].terms[0] =
                    if near.numbers.is_some() { "b += 1" } else { "+1" }.into();
            }
            _ => {
                (near.through, near.moves) = (Vec::new(), None);
                for corridor in &mut near.corridors {
                    (corridor.guards, corridor.conditions) = (Vec::new(), Vec::new());
                }
            }
        }
        near
    }

    fn apply(&self, corridor: &Corridor, value: i64) -> Option<i64> {
        let result = corridor.terms.iter().chain(&self.after).try_fold(value, |value, term| {
            match self.word {
                Some(word) => terms::apply_in(term, value, self.division, word),
                None => terms::apply(term, value, self.division),
            }
        })?;
        (all_hold(&corridor.guards, value)
            && (self.lowest..=self.highest).contains(&result)
            && !self.avoided.contains(&result))
        .then_some(result)
    }

    fn arrive(&self, mut state: State) -> State {
        state
            .rooms
            .extend(Some(state.room).filter(|&room| !self.revisits || self.visit == Some(room)));
        state.values.extend(Some(state.value).filter(|value| self.through.contains(value)));
        state
    }

    pub fn first(&self) -> State {
        self.arrive(State {
            room: 0,
            last: None,
            value: self.start,
            numbers: self.numbers.as_ref().map_or(Vec::new(), |numbers| numbers.start.clone()),
            used: Vec::new(),
            rooms: BTreeSet::new(),
            values: BTreeSet::new(),
        })
    }

    pub fn successors(&self, from: &State) -> Vec<(usize, State)> {
        let cross = |(index, corridor): (usize, &Corridor)| {
            let room = match corridor {
                _ if from.last == Some(index)
                    || corridor.uses
                        == Some(from.used.iter().filter(|&&used| used == index).count()) =>
                {
                    return None;
                }
                _ if corridor.from == from.room => corridor.to,
                _ if corridor.two_way && corridor.to == from.room => corridor.from,
                _ => return None,
            };
            let mut to = State { room, last: (!self.u_turns).then_some(index), ..from.clone() };
            match &self.numbers {
                Some(all) => {
                    to.numbers = all.after(
                        &corridor.conditions,
                        &corridor.terms,
                        &from.numbers,
                        self.division,
                    )?;
                }
                None => to.value = self.apply(corridor, from.value)?,
            }
            to.used.extend(corridor.uses.map(|_| index));
            to.used.sort_unstable();
            (self.revisits || !from.rooms.contains(&room)).then(|| (index, self.arrive(to)))
        };
        self.corridors.iter().enumerate().filter_map(cross).collect()
    }

    fn wins(&self, state: &State, moves: usize) -> bool {
        self.exits.contains(&state.room)
            && self.target.or(self.best).is_none_or(|target| target == state.value)
            && (self.ranges.is_empty()
                || self.ranges.iter().any(|range| (range.0..=range.1).contains(&state.value)))
            && all_hold(&self.end_guards, state.value)
            && self.numbers.as_ref().is_none_or(|numbers| numbers.admit(&state.numbers))
            && self.moves.is_none_or(|(limit, exact)| moves == limit || (!exact && moves < limit))
            && self.through.iter().all(|value| state.values.contains(value))
            && self.visit.is_none_or(|room| state.rooms.contains(&room))
    }

    pub fn solve(&self) -> Expected {
        self.solve_from(self.first(), 0)
    }

    /// Takes all the walks of one cost and length at a time, with the first path to each state
    /// and the number of paths. Where every move costs 1, that is breadth-first search.
    pub fn solve_from(&self, state: State, made: usize) -> Expected {
        type Layer = BTreeMap<State, (Vec<usize>, u128)>;
        let mut layers = BTreeMap::from([((0, made), Layer::from([(state, (Vec::new(), 1))]))]);
        let mut seen = HashSet::new();
        while let Some(((cost, moves), mut layer)) = layers.pop_first() {
            layer.retain(|state, _| seen.insert((state.clone(), self.moves.map(|_| moves))));
            let winners: Vec<_> = layer
                .iter()
                .filter(|(state, _)| self.wins(state, moves))
                .map(|(_, ways)| ways)
                .collect();
            if let Some((path, _)) = winners.iter().min() {
                return Expected::Solved {
                    path: path.clone(),
                    cost,
                    count: winners.iter().map(|(_, count)| count).sum(),
                };
            } else if seen.len() > 1500 || moves == 60 {
                return Expected::Beyond(cost, moves);
            }
            for (state, (path, count)) in
                layer.iter().filter(|_| self.moves.is_none_or(|(limit, _)| moves < limit))
            {
                for (index, to) in self.successors(state) {
                    let (path, next) = (
                        [path, &[index][..]].concat(),
                        layers.entry((cost + self.corridors[index].cost, moves + 1)).or_default(),
                    );
                    let entry = next.entry(to).or_insert((path.clone(), 0));
                    *entry = (path.min(entry.0.clone()), entry.1.saturating_add(*count));
                }
            }
        }
        Expected::Impossible
    }

    /// Whether its walks reach so few states, where under a limit the moves made count too.
    pub fn reaches_fewer_than(&self, most: usize) -> bool {
        let (mut seen, mut pending) = (HashSet::new(), vec![(self.first(), 0)]);
        while let Some((state, moves)) = pending.pop().filter(|_| seen.len() < most) {
            if seen.insert((state.clone(), self.moves.map(|_| moves)))
                && self.moves.is_none_or(|(limit, _)| moves < limit)
            {
                pending.extend(self.successors(&state).into_iter().map(|(_, to)| (to, moves + 1)));
            }
        }
        seen.len() < most
    }

    /// Every solution of at most `within` moves, shortest first and then in order.
    pub fn solutions(&self, within: usize) -> Vec<Vec<usize>> {
        let (mut walks, mut found) = (vec![(self.first(), Vec::new())], Vec::new());
        for depth in 0..=within {
            found.extend(
                walks
                    .iter()
                    .filter(|(state, _)| self.wins(state, depth))
                    .map(|(_, path)| path.clone()),
            );
            let extend = |(state, path): &(State, Vec<usize>)| {
                let next = self.successors(state).into_iter();
                next.map(|(index, to)| (to, [path, &[index][..]].concat())).collect::<Vec<_>>()
            };
            if depth < within {
                walks = walks.iter().flat_map(extend).collect();
            }
        }
        found
    }
}
