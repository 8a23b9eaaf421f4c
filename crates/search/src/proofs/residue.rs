//! Residue invariants: remainders for each position that no move leads out of.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use arithmaze_core::const_search::Direction;
use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::raw::{MazeRef, PositionRow, StateClass, TermShape};
use arithmaze_core::{Division, Guard, Term};

use super::{Invariant, Proof};
use crate::budget::Meter;
use crate::store::{Numbering, PositionGroup};

/// Every modulus up to this is tried, and larger ones only if the maze suggests them.
const SMALL: i128 = 64;
/// The most remainders that a division may turn one remainder into.
const MOST_OUTCOMES: i128 = 256;
/// The steps that it costs to carry one remainder through one term.
const STEPS: u64 = 8;

/// Positions, each with a remainder that the value can leave there.
pub(super) type Residues = Numbering<PositionGroup>;

/// Tries the small moduli, and then those that the maze suggests. Each group gets one part in
/// `share` of the budget.
pub(super) fn prove(maze: &MazeRef<'_>, meter: &Meter<'_>, share: u64) -> ControlFlow<Proof> {
    // A long cycle under one large modulus must not use up the time of the others.
    for moduli in &[numbers(2..SMALL + 1), suggested(maze)] {
        let meter = &mut meter.attempt(share);
        for &modulus in moduli {
            let ring = Ring { maze, modulus };
            if let Some(residues) = ring.reach(meter).filter(|residues| ring.proves(residues)) {
                let mut at_exits = Vec::new();
                for row in residues.keys() {
                    if maze.is_exit(row.position) {
                        at_exits.push(row.key.into());
                    }
                }
                return Break(Proof::residue(
                    maze,
                    ring.invariant(&residues).into(),
                    &distinct(at_exits),
                ));
            }
        }
    }
    Continue(())
}

/// The large moduli that are worth trying: the greatest common divisor of the sums, and each
/// operand.
fn suggested(maze: &MazeRef<'_>) -> Vec<i128> {
    let common = common_to_sums(maze);
    let mut operands = Vec::new();
    for term in maze.board.terms {
        match maze.shape(term) {
            TermShape::Add(n) | TermShape::Mul(n) | TermShape::Div(n, _) => {
                operands.push(i128::from(n).abs());
            }
            TermShape::Scatter => {}
        }
    }
    for guard in maze.board.guards {
        if let Guard::Remainder { modulus, .. } = *guard {
            operands.push(modulus.into());
        }
    }
    operands = distinct(operands);
    operands.retain(|&operand| operand != common && operand > SMALL);
    if common > SMALL {
        operands.insert(0, common);
    }
    operands
}

fn numbers(range: Range<i128>) -> Vec<i128> {
    let mut numbers = Vec::new();
    for number in range {
        numbers.push(number);
    }
    numbers
}

/// The greatest common divisor of the numbers that the maze adds, or 0 if it adds none.
pub(crate) fn common_to_sums(maze: &MazeRef<'_>) -> i128 {
    maze.board.terms.iter().fold(0, |common, term| match maze.shape(term) {
        TermShape::Add(n) => gcd(common, i128::from(n).abs()),
        TermShape::Mul(_) | TermShape::Div(..) | TermShape::Scatter => common,
    })
}

/// A maze seen modulo a number.
pub(super) struct Ring<'a> {
    pub maze: &'a MazeRef<'a>,
    pub modulus: i128,
}

impl Ring<'_> {
    pub fn reduce(&self, value: impl Into<i128>) -> i128 {
        value.into().rem_euclid(self.modulus)
    }

    fn invariant(&self, residues: &Residues) -> Invariant {
        let mut rows = Vec::new();
        for &PositionGroup { position, key } in residues.keys() {
            let PositionRow { room, came_by, .. } = self.maze.table.position(position);
            let class = StateClass { room, came_by, moves: 0, residue: key as u64, marks: 0 };
            rows.push((class, vec![Interval { lo: i64::MIN, hi: i64::MAX }]));
        }
        Invariant { direction: Direction::Forward, modulus: self.modulus as u64, rows }
    }

    /// How a term acts on remainders. Wrapping keeps the remainder of a sum or a product if the
    /// modulus divides the size of the word.
    fn shape(&self, term: &Term) -> TermShape {
        match (term.shape(self.maze.rules.division), self.maze.rules.wrapping) {
            (shape @ (TermShape::Add(_) | TermShape::Mul(_)), Some(word))
                if (1 << word.bits()) % self.modulus == 0 =>
            {
                shape
            }
            _ => self.maze.shape(term),
        }
    }

    /// The start, as a position and a remainder.
    pub fn first(&self) -> PositionGroup {
        PositionGroup { position: 0, key: self.reduce(self.maze.ends.start) as i64 }
    }

    fn could_be_goal(&self, group: &PositionGroup) -> bool {
        self.maze.is_exit(group.position)
            && self.may_meet(self.maze.ends.goal_guards, group.key.into())
            && self.maze.goal().ranges().any(|range| {
                let (first, last) = (i128::from(*range.start()), i128::from(*range.end()));
                self.reduce(i128::from(group.key) - first) <= last - first
            })
    }

    /// Whether any value with this remainder could meet all the guards.
    fn may_meet(&self, guards: &[Guard], residue: i128) -> bool {
        guards.iter().all(|guard| match *guard {
            Guard::Remainder { modulus, remainder } => {
                (residue - i128::from(remainder)) % gcd(self.modulus, modulus.into()) == 0
            }
            _ => true,
        })
    }

    /// Every position and remainder that the start can reach. Returns `None` if that takes too
    /// long, or may include the goal.
    fn reach(&self, meter: &mut Meter<'_>) -> Option<Residues> {
        let mut residues = Residues::default();
        let mut pending = vec![self.first()];
        residues.number(&self.first());
        while let Some(from) = pending.pop() {
            if self.could_be_goal(&from) {
                return None;
            }
            for next in self.maze.table.transitions_from(from.position) {
                if meter.stats.steps >= meter.budget {
                    return None;
                }
                for &key in &self.cross(next.corridor, from.key.into(), &mut meter.stats.steps)? {
                    let to = PositionGroup { position: next.to, key: key as i64 };
                    let known = residues.len;
                    if residues.number(&to) == known {
                        pending.push(to);
                    }
                }
            }
        }
        Some(residues)
    }

    /// Whether a set holds the start, misses the goal and is closed under every move.
    fn proves(&self, residues: &Residues) -> bool {
        let holds = |position, key: i128| {
            residues.find(&PositionGroup { position, key: key as i64 }).is_some()
        };
        residues.find(&self.first()).is_some()
            && residues.keys().iter().all(|from| {
                !self.could_be_goal(from)
                    && self.maze.table.transitions_from(from.position).all(|next| {
                        let outcomes = self.cross(next.corridor, from.key.into(), &mut 0);
                        outcomes.is_some_and(|keys| keys.iter().all(|&key| holds(next.to, key)))
                    })
            })
    }

    /// The remainders that a corridor can turn `residue` into, unless there are too many.
    pub fn cross(&self, corridor: u16, residue: i128, steps: &mut u64) -> Option<Vec<i128>> {
        *steps += STEPS;
        if !self.may_meet(self.maze.board.guards_of(corridor), residue) {
            return Some(Vec::new());
        }
        let mut residues = vec![residue];
        for term in self.maze.board.terms_of(corridor) {
            let mut next = Vec::new();
            for &residue in &residues {
                match self.shape(term) {
                    TermShape::Add(n) => next.push(self.reduce(residue + i128::from(n))),
                    TermShape::Mul(n) => next.push(self.reduce(residue * i128::from(n))),
                    TermShape::Div(n, division) => {
                        next.append(&mut self.quotients(residue, n.into(), division)?);
                    }
                    TermShape::Scatter if self.modulus > MOST_OUTCOMES => return None,
                    TermShape::Scatter => next = numbers(0..self.modulus),
                }
            }
            *steps += STEPS * next.len() as u64;
            residues = Some(distinct(next)).filter(|next| next.len() as i128 <= MOST_OUTCOMES)?;
        }
        Some(residues)
    }

    /// Every `q` with `q * divisor + leftover ≡ residue`, for a leftover that division allows.
    fn quotients(&self, residue: i128, divisor: i128, division: Division) -> Option<Vec<i128>> {
        let most = (divisor.abs() - 1).min(self.modulus);
        let leftovers = match (division, divisor > 0) {
            (Division::Exact, _) => 0..=0,
            (Division::Truncating, _) => -most..=most,
            (Division::Floor, true) | (Division::Ceiling, false) => 0..=most,
            (Division::Floor, false) | (Division::Ceiling, true) => -most..=0,
            _ => return None,
        };
        let (shared, inverse) = gcd_and_inverse(self.reduce(divisor), self.modulus);
        if shared.max(leftovers.end() - leftovers.start()) > MOST_OUTCOMES {
            return None;
        }
        let period = self.modulus / shared;
        let mut quotients = Vec::new();
        for leftover in leftovers {
            let product = residue - leftover;
            if product % shared == 0 {
                for lap in 0..shared {
                    quotients.push((product / shared * inverse).rem_euclid(period) + lap * period);
                }
            }
        }
        Some(quotients)
    }
}

pub(super) fn distinct(mut values: Vec<i128>) -> Vec<i128> {
    values.sort_unstable();
    values.dedup();
    values
}

pub(crate) fn gcd(a: i128, b: i128) -> i128 {
    gcd_and_inverse(a, b).0
}

/// The greatest common divisor `g`, and an `x` with `a * x ≡ g` modulo `b`.
fn gcd_and_inverse(mut a: i128, mut b: i128) -> (i128, i128) {
    let mut x = 1;
    let mut next = 0;
    while b != 0 {
        (x, next) = (next, x - a / b * next);
        (a, b) = (b, a % b);
    }
    (a, x)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::proofs::tests::maze;

    #[test]
    fn the_check_refuses_sets_that_leak_miss_the_start_or_hold_the_goal() {
        let maze = maze("0 => 1; buttons +3");
        let ring = Ring { maze: &maze.raw().unwrap(), modulus: 6 };
        let proves = |residues: &[i64]| {
            let mut set = Residues::default();
            for &key in residues {
                set.number(&PositionGroup { position: 0, key });
            }
            ring.proves(&set)
        };
        assert!(proves(&[0, 3]));
        assert!(!proves(&[0]) && !proves(&[2, 5]) && !proves(&[0, 1, 3, 4]));
    }

    /// Too few remainders would make a proof false, and too many would lose proofs.
    #[test]
    fn a_corridor_gives_exactly_the_remainders_that_its_values_do() {
        let operations =
            "+4, -7, *3, *-2, *0, /2, /3, /-2, /-4, /6, /1, +1 when odd, +2 when % 6 == 5, /9";
        for division in ["exact", "truncating", "floor", "ceiling"] {
            let maze = maze(&format!("0 => 1; division {division}; buttons {operations}"));
            let maze = &maze.raw().unwrap();
            for (modulus, corridor) in
                (2..=12).flat_map(|modulus| (0..14).map(move |by| (modulus, by)))
            {
                let ring = Ring { maze, modulus };
                for residue in 0..modulus {
                    let values = (-40..40).map(|lap| (residue + lap * modulus) as i64);
                    let results = values.filter_map(|value| maze.apply(corridor, value).ok());
                    let expected: BTreeSet<i128> =
                        results.map(|value| ring.reduce(value)).collect();
                    let found = ring.cross(corridor, residue, &mut 0).unwrap();
                    assert_eq!(
                        found,
                        Vec::from_iter(expected),
                        "{division} {corridor} {residue} {modulus}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_division_with_too_many_outcomes_gives_up() {
        let outcomes = |text: &str| {
            let maze = maze(&format!("0 => 1; {text}"));
            Ring { maze: &maze.raw().unwrap(), modulus: 1 << 20 }
                .cross(0, 0, &mut 0)
                .map(|residues| residues.len())
        };
        assert_eq!(outcomes("buttons /256"), Some(256));
        assert_eq!([outcomes("buttons /512"), outcomes("buttons /32/16")], [None; 2]);
        assert_eq!(outcomes("buttons /127; division truncating"), Some(253));
        assert_eq!(outcomes("buttons /999999999999; division truncating"), None);
    }

    #[test]
    fn each_outcome_is_charged_and_a_hopeless_division_is_not_begun() {
        let maze = maze("0 => 1; buttons /3 +1, /131; division truncating");
        let ring = Ring { maze: &maze.raw().unwrap(), modulus: 1 << 20 };
        let cost = |corridor| {
            let mut steps = 0;
            ring.cross(corridor, 0, &mut steps);
            steps / STEPS
        };
        assert_eq!([cost(0), cost(1)], [1 + 5 + 5, 1]);
    }

    #[test]
    fn only_large_moduli_are_suggested() {
        let maze = maze("0 => 1; buttons +130, -195, *64, /77 when % 99 == 0");
        assert_eq!(suggested(&maze.raw().unwrap()), [65, 77, 99, 130, 195]);
    }
}
