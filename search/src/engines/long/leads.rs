//! Where one move leads from a value, in every period at once.

use arithmaze_core::raw::{Maze, Shape};
use arithmaze_core::{Comparison, Division, Guard};

use super::ray::{Periods, Ray};

/// The most values that one move may lead to.
const MOST: usize = 256;
/// Larger numbers would overflow in a fence's arithmetic.
const LARGE: i128 = 1 << 66;

/// A value that a move may lead to, and the periods in which it may.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    pub value: Ray,
    pub periods: Periods,
    /// Whether it does in all of those, unless a value is avoided.
    pub is_sure: bool,
}

/// A move, or the undoing of one.
#[derive(Clone, Copy)]
pub(super) struct Crossing<'a> {
    pub maze: &'a Maze<'a>,
    pub corridor: u16,
    pub forward: bool,
}

impl Crossing<'_> {
    /// A shift that changes nothing about its remainders, and leaves a whole shift after them.
    pub fn stride(self) -> Option<i128> {
        let mut stride = 1_i128;
        for term in self.maze.terms_of(self.corridor) {
            if let (Shape::Div(n, _), true) | (Shape::Mul(n), false) =
                (term.shape(self.maze.division), self.forward)
            {
                stride = stride.checked_mul(n.unsigned_abs().into())?;
            }
        }
        for guard in self.maze.guards_of(self.corridor) {
            if let Guard::Remainder { modulus, .. } | Guard::Modulo { modulus, .. } = *guard {
                stride = stride.checked_mul(modulus.into())?;
            }
        }
        (stride > 0 && stride < LARGE).then_some(stride)
    }

    /// All that it can lead to. It fails if that is not a few rays.
    pub fn leads(self, value: Ray, periods: Periods) -> Option<Vec<Lead>> {
        let (maze, mut terms) = (self.maze, self.maze.terms_of(self.corridor));
        let mut leads = vec![Lead { value, periods, is_sure: true }];
        if self.forward {
            self.guard(&mut leads[0])?;
        }
        while let ([term, rest @ ..], true) | ([rest @ .., term], false) = (terms, self.forward) {
            terms = rest;
            for lead in &std::mem::take(&mut leads) {
                if !lead.periods.is_empty() {
                    self.apply(term.shape(maze.division), *lead, &mut leads)?;
                }
            }
        }
        for lead in &mut leads {
            lead.periods = lead.periods.while_within(lead.value, maze.lowest, maze.highest);
            if !self.forward {
                self.guard(lead)?;
            }
        }
        Some(leads)
    }

    /// Adds what one term can make of a lead.
    fn apply(self, shape: Shape, lead: Lead, leads: &mut Vec<Lead>) -> Option<()> {
        let Ray { at, by } = lead.value;
        let (n, multiplies, rounds) = match shape {
            Shape::Add(n) => {
                let at = if self.forward { at + i128::from(n) } else { at - i128::from(n) };
                return add(leads, lead, Ray { at, by }, 0);
            }
            Shape::Mul(n) => (i128::from(n), self.forward, false),
            Shape::Div(n, division) => (i128::from(n), !self.forward, division != Division::Exact),
            Shape::Scatter => return None,
        };
        if multiplies {
            let value = Ray { at: at.checked_mul(n)?, by: by.checked_mul(n)? };
            add(leads, lead, value, if rounds { n.abs() - 1 } else { 0 })
        } else if by.checked_rem(n)? != 0 {
            None
        } else if at % n == 0 || rounds {
            add(leads, lead, Ray { at: at / n, by: by / n }, (at % n != 0).into())
        } else {
            Some(())
        }
    }

    /// Keeps a lead to the periods in which its value meets the corridor's guards.
    fn guard(self, lead: &mut Lead) -> Option<()> {
        let Ray { at, by } = lead.value;
        for &guard in self.maze.guards_of(self.corridor) {
            match guard {
                Guard::Remainder { modulus, .. } | Guard::Modulo { modulus, .. } => {
                    if by % i128::from(modulus) != 0 {
                        return None;
                    } else if !guard.admits((at % i128::from(modulus)) as i64) {
                        lead.periods.last = -1;
                    }
                }
                Guard::Value { comparison, value } if comparison != Comparison::NotEqual => {
                    let (below, above) = (
                        matches!(comparison, Comparison::Less | Comparison::AtMost),
                        matches!(comparison, Comparison::Greater | Comparison::AtLeast),
                    );
                    let gap = i128::from(!guard.admits(value));
                    if !above {
                        lead.periods = lead
                            .periods
                            .while_below(lead.value, Ray::fixed(i128::from(value) - gap));
                    }
                    if !below {
                        lead.periods = lead
                            .periods
                            .while_below(Ray::fixed(i128::from(value) + gap), lead.value);
                    }
                }
                _ => lead.is_sure = false,
            }
        }
        Some(())
    }
}

/// Adds each value within `doubt` of one, for the periods in which it fits in 64 bits.
fn add(leads: &mut Vec<Lead>, from: Lead, value: Ray, doubt: i128) -> Option<()> {
    let is_small = |number: i128| -LARGE < number && number < LARGE;
    if !is_small(value.at) || !is_small(value.by) || leads.len() as i128 + 2 * doubt >= MOST as i128
    {
        return None;
    }
    for offset in -doubt..=doubt {
        let value = Ray { at: value.at + offset, ..value };
        let periods = from.periods.while_within(value, i64::MIN, i64::MAX);
        leads.push(Lead { value, periods, is_sure: from.is_sure && doubt == 0 });
    }
    Some(())
}
