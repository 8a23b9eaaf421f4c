//! Gives a random maze several numbers. They are kept as a plain array, and never as a code.

use super::{Dice, Model, all_hold, terms};

const NAMES: [&str; 3] = ["a", "b", "x1"];

/// The ranges, the start and the goals.
#[derive(Clone, Debug)]
pub struct Numbers {
    pub ranges: Vec<(i64, i64)>,
    pub start: Vec<i64>,
    goals: Vec<Vec<(i64, i64)>>,
}

impl Dice<'_> {
    fn argument(&mut self, names: &[&str]) -> String {
        match self.below(20) {
            0..11 => self.pick(names).into(),
            11 => self.pick(&[i64::MIN, i64::MAX, 1 << 62]).to_string(),
            _ => (self.below(9) as i64 - 3).to_string(),
        }
    }

    fn change(&mut self, names: &[&str]) -> String {
        let (name, other) = (self.pick(names), self.pick(names));
        let sign = self.pick(&["+", "+", "+", "-", "-", "*", "/", "%"]);
        match self.below(8) {
            0 => format!("swap {name} with {other}"),
            1 => format!("pour {name} into {other}"),
            2 => format!("{name} = {}", self.argument(names)),
            3 | 4 => format!("{name} = {} {sign} {}", self.argument(names), self.argument(names)),
            _ => format!("{name} {sign}= {}", self.argument(names)),
        }
    }

    fn condition(&mut self, names: &[&str]) -> String {
        let modulus = self.pick(&["", "", "", " % 2", " % 3", " % b"]);
        let comparison = self.pick(&["==", "!=", "!=", "<", "<=", ">", ">="]);
        format!("{}{modulus} {comparison} {}", self.pick(names), self.argument(names))
    }
}

impl Model {
    /// It keeps the rooms, costs, limits and labels of a random maze, and replaces all that reads its value.
    pub fn with_numbers(bytes: &[u8]) -> Self {
        let (plain, dice) = (Self::from_bytes(bytes), &mut Dice(bytes[bytes.len() / 2..].iter()));
        let mut model = Self {
            start: 0,
            target: None,
            avoided: Vec::new(),
            through: Vec::new(),
            after: None,
            word: None,
            ..plain
        };
        let names = &NAMES[..dice.pick(&[2, 2, 3])];
        let range = |_| {
            let lowest = dice.pick(&[0, 0, 1, -3, -3, -8, -1, i64::MIN, i64::MAX - 9]);
            (lowest, lowest + dice.pick(&[0, 3, 5, 6, 8, 9]))
        };
        let ranges: Vec<(i64, i64)> = names.iter().map(range).collect();
        let within = |dice: &mut Dice<'_>, (lowest, highest): (i64, i64)| {
            lowest + dice.below((highest - lowest) as usize + 1) as i64
        };
        let start = ranges.iter().map(|&range| within(dice, range)).collect();
        model
            .corridors
            .extend(model.corridors.clone().into_iter().filter(|own| own.label.is_none()));
        for corridor in &mut model.corridors {
            corridor.guards.clear();
            corridor.terms = (0..dice.pick(&[1, 1, 1, 2])).map(|_| dice.change(names)).collect();
            corridor.conditions =
                (0..dice.pick(&[0, 0, 0, 0, 1, 2])).map(|_| dice.condition(names)).collect();
        }
        model.numbers = Some(Numbers { ranges: ranges.clone(), start, goals: Vec::new() });
        let mut state = model.first();
        for _ in 0..dice.below(14) {
            let next = model.successors(&state);
            state = if next.is_empty() { state } else { next[dice.below(next.len())].1.clone() };
        }
        let mut goals = Vec::new();
        for _ in 0..dice.pick(&[1, 1, 1, 2, 3]) {
            let item = |(&reached, &range): (&i64, &(i64, i64))| {
                let other = within(dice, range);
                dice.pick(&[
                    (reached, reached),
                    (reached, reached),
                    (reached, reached),
                    (other, other),
                    (other, range.1),
                    range,
                ])
            };
            goals.push(state.numbers.iter().zip(&ranges).map(item).collect());
        }
        model.numbers = model.numbers.map(|numbers| Numbers { goals, ..numbers });
        model
    }
}

impl Numbers {
    /// What a move's conditions and changes make of some numbers.
    pub fn after(
        &self,
        conditions: &[String],
        changes: &[String],
        before: &[i64],
        division: &str,
    ) -> Option<Vec<i64>> {
        let place = |name: &str| NAMES.iter().position(|known| *known == name);
        let read = |all: &[i64], word: &str| {
            place(word).map_or_else(|| word.parse().unwrap(), |place| all[place])
        };
        let mut all = before.to_vec();
        for condition in conditions {
            let (name, modulus, comparison, right) =
                match condition.split(' ').collect::<Vec<_>>()[..] {
                    [name, comparison, right] => (name, None, comparison, right),
                    [name, _, modulus, comparison, right] => {
                        (name, Some(read(&all, modulus)), comparison, right)
                    }
                    _ => panic!("{condition}"),
                };
            let comparison =
                ["==", "!=", "<", "<=", ">", ">="].into_iter().find(|&sign| sign == comparison)?;
            if modulus.is_some_and(|modulus| modulus <= 0)
                || !all_hold(&[(modulus, comparison, read(&all, right))], read(&all, name))
            {
                return None;
            }
        }
        let calculate = |left: i64, sign: &str, right: i64| match sign {
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            "*" => left.checked_mul(right),
            "/" if right != 0 => terms::apply(&format!("/{right}"), left, division),
            "%" if right > 0 => Some(left.rem_euclid(right)),
            _ => None,
        };
        for change in changes {
            match change.split(' ').collect::<Vec<_>>()[..] {
                ["swap", a, _, b] => all.swap(place(a)?, place(b)?),
                ["pour", from, _, into] => {
                    let (from, into) = (place(from)?, place(into)?);
                    while from != into
                        && all[from] > self.ranges[from].0
                        && all[into] < self.ranges[into].1
                    {
                        all[from] -= 1;
                        all[into] += 1;
                    }
                }
                [name, "=", source] => all[place(name)?] = read(&all, source),
                [name, "=", left, sign, right] => {
                    all[place(name)?] = calculate(read(&all, left), sign, read(&all, right))?;
                }
                [name, sign, right] => {
                    all[place(name)?] = calculate(read(&all, name), &sign[..1], read(&all, right))?;
                }
                _ => panic!("{change}"),
            }
            fits(&all, &self.ranges).then_some(())?;
        }
        Some(all)
    }

    pub fn admit(&self, numbers: &[i64]) -> bool {
        self.goals.iter().any(|goal| fits(numbers, goal))
    }

    /// The same with another value for one number of the start, or of the first goal, which is then the only one.
    pub fn with_item(&self, place: usize, value: i64, is_start: bool) -> Self {
        let mut other = self.clone();
        if is_start {
            other.start[place] = value;
        } else {
            other.goals.truncate(1);
            other.goals[0][place] = (value, value);
        }
        other
    }

    /// The `numbers` statement, and the ends.
    pub fn statements(&self) -> String {
        let range = |(first, last): &(i64, i64)| format!("{first}..={last}");
        let list = |items: Vec<String>| items.join(", ");
        let declared =
            NAMES.iter().zip(&self.ranges).map(|(name, own)| format!("{name} in {}", range(own)));
        let goals =
            self.goals.iter().map(|goal| format!("({})", list(goal.iter().map(range).collect())));
        let start = list(self.start.iter().map(i64::to_string).collect());
        format!("numbers {}; ({start}) => {}", list(declared.collect()), list(goals.collect()))
    }
}

fn fits(numbers: &[i64], ranges: &[(i64, i64)]) -> bool {
    numbers.iter().zip(ranges).all(|(number, (first, last))| (first..=last).contains(&number))
}
