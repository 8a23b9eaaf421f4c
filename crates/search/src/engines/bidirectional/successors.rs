//! Works out where one move leads from a value, for every period of a leap at once.

use arithmaze_core::{Comparison, Guard};

use crate::proofs::cones::{Crossing, Effect, Periods, Ray};

/// The most values that one move may lead to.
const MOST: usize = 256;
/// Larger numbers would overflow in a fence's arithmetic.
const LARGE: i128 = 1 << 66;

/// A value that a move may lead to, and the periods in which it may.
#[derive(Clone, Copy)]
pub(super) struct Successor {
    pub value: Ray,
    pub periods: Periods,
    /// Whether the move certainly leads there in all of those periods, apart from `avoid`.
    pub is_sure: bool,
}

impl Crossing<'_> {
    /// A number such that shifting a value by a multiple of it changes no remainder that the move
    /// looks at, and shifts the result by a whole number.
    pub(super) fn stride(self) -> Option<i128> {
        let mut stride = 1_i128;
        for effect in self.effects() {
            if let Effect::Divide { by, .. } = effect {
                stride = stride.checked_mul(by.abs())?;
            }
        }
        for guard in self.maze.board.guards_of(self.corridor) {
            if let Guard::Remainder { modulus, .. } | Guard::Modulo { modulus, .. } = *guard {
                stride = stride.checked_mul(modulus.into())?;
            }
        }
        (stride < LARGE).then_some(stride)
    }

    /// Every value that the move can lead to. Returns `None` if they are not just a few rays.
    pub(super) fn successors(self, value: Ray, periods: Periods) -> Option<Vec<Successor>> {
        let mut successors = vec![Successor { value, periods, is_sure: true }];
        if self.is_forward() {
            self.guard(&mut successors[0])?;
        }
        for effect in self.effects() {
            for successor in &std::mem::take(&mut successors) {
                if !successor.periods.is_empty() {
                    apply(effect, *successor, &mut successors)?;
                }
            }
        }
        for successor in &mut successors {
            successor.periods = successor.periods.while_within(
                successor.value,
                self.maze.rules.lowest,
                self.maze.rules.highest,
            );
            if !self.is_forward() {
                self.guard(successor)?;
            }
        }
        Some(successors)
    }

    /// Limits a successor to the periods in which its value meets the corridor's guards.
    fn guard(self, successor: &mut Successor) -> Option<()> {
        let Ray { at, by } = successor.value;
        for &guard in self.maze.board.guards_of(self.corridor) {
            match guard {
                Guard::Remainder { modulus, .. } | Guard::Modulo { modulus, .. } => {
                    if by % i128::from(modulus) != 0 {
                        return None;
                    } else if !guard.admits((at % i128::from(modulus)) as i64) {
                        successor.periods.last = -1;
                    }
                }
                Guard::Value { comparison, value } if comparison != Comparison::NotEqual => {
                    let (below, above) = (
                        matches!(comparison, Comparison::Less | Comparison::AtMost),
                        matches!(comparison, Comparison::Greater | Comparison::AtLeast),
                    );
                    let gap = i128::from(!guard.admits(value));
                    if !above {
                        successor.periods = successor
                            .periods
                            .while_below(successor.value, Ray::fixed(i128::from(value) - gap));
                    }
                    if !below {
                        successor.periods = successor
                            .periods
                            .while_below(Ray::fixed(i128::from(value) + gap), successor.value);
                    }
                }
                _ => successor.is_sure = false,
            }
        }
        Some(())
    }
}

/// Appends every value that one term can make of a successor.
fn apply(effect: Effect, successor: Successor, successors: &mut Vec<Successor>) -> Option<()> {
    let Ray { at, by: shift } = successor.value;
    match effect {
        Effect::Add(n) => add(successors, successor, Ray { at: at + n, by: shift }, 0),
        Effect::Multiply { by, rounds } => {
            let value = Ray { at: at.checked_mul(by)?, by: shift.checked_mul(by)? };
            add(successors, successor, value, if rounds { by.abs() - 1 } else { 0 })
        }
        Effect::Divide { by, rounds } if shift % by == 0 => {
            if at % by != 0 && !rounds {
                return Some(());
            }
            add(successors, successor, Ray { at: at / by, by: shift / by }, (at % by != 0).into())
        }
        Effect::Divide { .. } | Effect::Scatter => None,
    }
}

/// Appends each value within `doubt` of `value`, for the periods in which it fits in 64 bits.
fn add(successors: &mut Vec<Successor>, from: Successor, value: Ray, doubt: i128) -> Option<()> {
    let is_small = |number: i128| -LARGE < number && number < LARGE;
    if !is_small(value.at)
        || !is_small(value.by)
        || successors.len() as i128 + 2 * doubt >= MOST as i128
    {
        return None;
    }
    for offset in -doubt..=doubt {
        let value = Ray { at: value.at + offset, ..value };
        let periods = from.periods.while_within(value, i64::MIN, i64::MAX);
        successors.push(Successor { value, periods, is_sure: from.is_sure && doubt == 0 });
    }
    Some(())
}
