//! The operations that invented boards are drawn from.

use std::str::FromStr;

use arithmaze_solver::{Action, Escaped, Term};

use super::dice::Dice;
use crate::Error;

const MOST: usize = 10_000;
const EXAMPLE: &str = "write them as in '+1..=9, -1..=9, *2, reverse'";
/// After this many draws in a row that undo an operation already chosen, such a pair is allowed.
const PATIENCE: usize = 64;

/// Operations to draw from, such as `+1..=9, -1..=9, *2, reverse`.
///
/// Each item is an operation of the maze language, in which one number may be a range. Every
/// item is as likely as any other, however many operations it stands for.
#[derive(Clone, Debug)]
pub struct Operations(Vec<Vec<Action>>);

impl FromStr for Operations {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut items, mut room) = (Vec::new(), MOST);
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let wrong = |cause: &str| {
                Error::new(format!("cannot draw from `{}`: {cause}", Escaped::line(item)), EXAMPLE)
            };
            let texts = spelled_out(item, room)
                .ok_or_else(|| wrong("its range is empty, has one end, or is too long"))?;
            room -= texts.len();
            let actions = texts.iter().map(|text| {
                text.parse().map_err(|error: arithmaze_solver::Error| wrong(error.message()))
            });
            items.push(actions.collect::<Result<_, _>>()?);
        }
        if items.is_empty() {
            Err(Error::new("there are no operations to draw from", EXAMPLE))
        } else {
            Ok(Self(items))
        }
    }
}

/// Expands `+1..=3` into `+1`, `+2` and `+3`. Returns `None` if there would be no operations, or
/// more than `most`.
fn spelled_out(item: &str, most: usize) -> Option<Vec<String>> {
    let Some((before, after)) = item.split_once("..") else {
        return (most > 0).then(|| vec![item.into()]);
    };
    let (inclusive, after) = after.strip_prefix('=').map_or((false, after), |after| (true, after));
    let prefix = before.trim_end_matches(|c: char| c.is_ascii_digit());
    // `-1..=-9` and `*2..=*5` repeat the sign.
    let after = after.strip_prefix(prefix).unwrap_or(after);
    let suffix = after.trim_start_matches(|c: char| c.is_ascii_digit());
    let (first, last): (u64, u64) =
        (before[prefix.len()..].parse().ok()?, after[..after.len() - suffix.len()].parse().ok()?);
    let last = last.checked_sub((!inclusive).into())?;
    (last.checked_sub(first)? < most as u64)
        .then(|| (first..=last).map(|number| format!("{prefix}{number}{suffix}")).collect())
}

impl Operations {
    /// The number of operations that differ in their terms.
    pub(super) fn variety(&self) -> usize {
        self.0.iter().flatten().map(Action::terms).collect::<std::collections::HashSet<_>>().len()
    }

    pub(super) fn only_adds(&self) -> bool {
        self.0.iter().flatten().all(|action| matches!(action.terms(), [Term::Add(_)]))
    }
}

/// Draws different operations from a pool, which must have enough. It avoids pairs that undo each
/// other if it can.
pub(super) fn draw(pool: Option<&Operations>, count: usize, dice: &mut Dice) -> Vec<Action> {
    let (mut chosen, mut misses) = (Vec::<Action>::new(), 0);
    while chosen.len() < count {
        let next = match pool {
            Some(Operations(items)) => {
                let item = &items[dice.index(items)];
                item[dice.index(item)].clone()
            }
            None => Action::from(match dice.within(&(0..=9)) {
                0..=2 => Term::Add(dice.within(&(1..=12))),
                3..=4 => Term::Add(-dice.within(&(1..=12))),
                5..=6 => Term::Mul(dice.within(&(2..=4))),
                _ => Term::Div(dice.within(&(1..=3)).max(2)),
            }),
        };
        let undoes = |other: &Action| match (next.terms(), other.terms()) {
            ([Term::Add(a)], [Term::Add(b)]) => a.checked_neg() == Some(*b),
            ([Term::Mul(a)], [Term::Div(b)]) | ([Term::Div(a)], [Term::Mul(b)]) => a == b,
            _ => false,
        };
        misses += 1;
        if !chosen
            .iter()
            .any(|other| other.terms() == next.terms() || (misses <= PATIENCE && undoes(other)))
        {
            chosen.push(next);
            misses = 0;
        }
    }
    chosen
}
