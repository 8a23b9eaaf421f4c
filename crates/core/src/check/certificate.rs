//! The certificate checker.
//!
//! A certificate gives each state a bound `h`. If `h` is 0 at every goal, and no legal move
//! lowers it by more than the move costs, then no solution costs less than `h` at the start.
//!
//! Those two conditions are checked a span of values at a time. A span's image under a move may
//! be taken too large, never too small. If that leaves a doubt the span is halved, down to
//! single values, which the rules decide exactly.

use super::VerifyFault;
use super::rows::{CertificateRef, NEVER, Rows, StateClass};
use crate::model::{MazeRef, Run};
use crate::term::{Image, StridedRange};
use crate::{Division, Guard, MoveLimit, Term, VerifyError};

/// The work that is allowed for any certificate. More is allowed for each move from each piece. A
/// certificate that needs more work is refused, so its size bounds the time to check it.
const BASE_WORK: u64 = 4_000_000;
const WORK_A_MOVE: u64 = 64;
/// The most remainders into which one span is split, by a division or by the modulus.
const MOST_SPLITS: i128 = 512;

/// What a certificate proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checked {
    /// A lower bound on the cost of a solution, or `None` if there is no solution.
    pub bound: Option<u64>,
    /// The number of spans and pieces that the checker looked at.
    pub work: u64,
}

struct Checker<'a> {
    maze: &'a MazeRef<'a>,
    certificate: &'a CertificateRef<'a>,
    rows: Rows<'a>,
    work: u64,
    allowed: u64,
}

/// The requirement that one move leads only to states whose bound is at least `need`.
///
/// The fields are the same for a whole row. They are looked up once, because a look-up is slow in
/// const evaluation.
struct Requirement<'a> {
    corridor: u16,
    guards: &'a [Guard],
    terms: &'a [Term],
    /// The class that the move leads to, without its residue and without the marks that arriving
    /// there sets.
    to: StateClass,
    /// The pieces of that class.
    pieces: Run,
    need: u64,
}

impl CertificateRef<'_> {
    /// Returns what the certificate proves about a maze, or where the proof fails. The maze must
    /// have been verified.
    pub const fn check(&self, maze: &MazeRef<'_>) -> Result<Checked, VerifyError> {
        if self.modulus == 0 || self.modulus > 1 << 63 {
            return Err(VerifyError::whole("the modulus is not from 1 to 2^63"));
        }
        let rows = self.words();
        tri!(rows.verify_order());
        let mut checker = Checker { maze, certificate: self, rows, work: 0, allowed: BASE_WORK };
        let mut row = 0;
        while row < rows.count() {
            if let Err(error) = checker.row(row) {
                return Err(if checker.is_spent() {
                    VerifyError(VerifyFault::TooCostly { row })
                } else {
                    error
                });
            }
            row += 1;
        }
        let start =
            StateClass { room: maze.board.entrance, came_by: None, moves: 0, residue: 0, marks: 0 };
        let bound = within_move_limit(maze, checker.bound_on_arrival(start, maze.ends.start));
        Ok(Checked { bound, work: checker.work })
    }
}

/// A move limit bounds a solution's cost from above, and `moves N` from below too.
const fn within_move_limit(maze: &MazeRef<'_>, bound: u64) -> Option<u64> {
    let [cheapest, costliest] = maze.board.cost_range();
    let limited = !matches!(maze.rules.moves, MoveLimit::Unlimited);
    if bound == NEVER
        || (limited && bound > costliest.saturating_mul(maze.rules.moves.most() as u64))
    {
        return None;
    }
    let least = cheapest.saturating_mul(maze.rules.moves.fewest() as u64);
    Some(if least > bound { least } else { bound })
}

impl<'a> Checker<'a> {
    const fn is_spent(&self) -> bool {
        self.work > self.allowed
    }

    /// Checks both conditions for every state of one row.
    const fn row(&mut self, row: usize) -> Result<(), VerifyError> {
        let maze = self.maze;
        let class = self.rows.class(row);
        let pieces = self.rows.pieces(row);
        let CertificateRef { modulus, by_marks, by_moves, .. } = *self.certificate;
        if class.room as usize >= maze.board.room_count()
            || matches!(class.came_by, Some(by) if by as usize >= maze.board.corridor_count())
            || class.residue >= modulus
            || class.marks.unbounded_shr(if by_marks { maze.rules.marks as u32 } else { 0 }) != 0
            || (class.moves > 0
                && (!by_moves || class.moves as u64 > maze.rules.moves.most() as u64))
            || class.moves == u32::MAX
        {
            return Err(VerifyError::row(
                "row",
                row,
                "is about states that this maze does not have",
            ));
        }
        let may_stop = maze.board.is_exit(class.room)
            && (!by_marks || maze.missing(class.marks).is_none())
            && (!by_moves || class.moves as usize >= maze.rules.moves.fewest());
        let may_go_on = !by_moves || (class.moves as usize) < maze.rules.moves.most();
        let mut doors = if may_go_on { maze.board.room(class.room).doors } else { Run::EMPTY };

        let mut piece = pieces.start;
        while may_stop && piece < pieces.end {
            if self.rows.bound(piece) > 0
                && let Some(span) = self.span(&class, piece, pieces)
                && let Some(value) = self.goal_in(span)
            {
                let problem = "this is a goal, and its bound is not 0";
                return Err(VerifyError(VerifyFault::Claim {
                    row,
                    value,
                    corridor: None,
                    problem,
                }));
            }
            piece += 1;
        }
        self.allowed +=
            WORK_A_MOVE * (doors.end - doors.start) as u64 * (pieces.end - pieces.start) as u64;
        while doors.start < doors.end {
            let corridor = maze.board.door(doors.start);
            if let Err(value) = self.door(&class, pieces, corridor) {
                let problem = "the move lowers the bound by more than it costs";
                let corridor = Some(corridor);
                return Err(VerifyError(VerifyFault::Claim { row, value, corridor, problem }));
            }
            doors.start += 1;
        }
        Ok(())
    }

    /// The span of values that one piece of a class covers.
    const fn span(&self, class: &StateClass, piece: u32, pieces: Run) -> Option<StridedRange> {
        let (first, last) = (self.rows.first(piece), self.rows.last(piece, pieces));
        let lo =
            if first < self.maze.rules.lowest { self.maze.rules.lowest } else { first } as i128;
        let hi =
            if last > self.maze.rules.highest { self.maze.rules.highest } else { last } as i128;
        match (StridedRange { lo, hi, stride: 1 }, self.certificate.modulus) {
            _ if lo > hi => None,
            (span, 1) => Some(span),
            (span, modulus) => span.leaving(class.residue as i128, modulus as i128),
        }
    }

    /// Finds a value of the span that a walk may end on. If the allowed work runs out first,
    /// returns the value that was being checked.
    const fn goal_in(&mut self, span: StridedRange) -> Option<i64> {
        let goal = self.maze.goal();
        let mut index = 0;
        while index < goal.range_count() {
            let [first, last] = goal.range(index);
            let mut left = span.clip(first as i128, last as i128);
            let mut guards = goal.guards();
            while let (Some(span), [guard, rest @ ..]) = (left, guards) {
                (left, guards) = (span.meeting(*guard), rest);
            }
            while let Some(span) = left {
                if goal.admits(span.lo as i64) || self.is_spent() {
                    return Some(span.lo as i64);
                }
                (left, self.work) = (span.clip(span.lo + 1, span.hi), self.work + 1);
            }
            (index, self.work) = (index + 1, self.work + (index > 0) as u64);
        }
        None
    }

    /// Checks one move from every state of a row. The error is a value from which the move breaks
    /// the bound.
    const fn door(&mut self, from: &StateClass, pieces: Run, corridor: u16) -> Result<(), i64> {
        let Some(mut requirement) = self.requirement(from, corridor) else { return Ok(()) };
        let cost = self.maze.board.cost(corridor);
        let mut piece = pieces.start;
        while piece < pieces.end {
            let bound = self.rows.bound(piece);
            if bound > cost
                && let Some(span) = self.span(from, piece, pieces)
            {
                requirement.need = if bound == NEVER { NEVER } else { bound - cost };
                tri!(self.settle(&requirement, span));
            }
            piece += 1;
        }
        Ok(())
    }

    /// The requirement for one move, or `None` if the move is illegal whatever the value.
    const fn requirement(&self, from: &StateClass, corridor: u16) -> Option<Requirement<'a>> {
        let maze = self.maze;
        let Some(room) = maze.board.other_end(corridor, from.room) else { return None };
        if matches!(from.came_by, Some(by) if by == corridor) {
            return None;
        }
        let spent =
            if self.certificate.by_marks { maze.spend(corridor, room, from.marks) } else { Ok(0) };
        let Ok(marks) = spent else { return None };
        let came_by = if maze.rules.u_turns { None } else { Some(corridor) };
        let moves = from.moves + self.certificate.by_moves as u32;
        let to = StateClass { room, came_by, moves, residue: 0, marks };
        let guards = maze.board.guards_of(corridor);
        let terms = maze.board.terms_of(corridor);
        Some(Requirement { corridor, guards, terms, to, pieces: self.rows.find(&to), need: 0 })
    }

    /// The bound of a walk that comes into a room with a value.
    const fn bound_on_arrival(&self, mut class: StateClass, value: i64) -> u64 {
        class.residue = (value as i128).rem_euclid(self.certificate.modulus as i128) as u64;
        if self.certificate.by_marks {
            class.marks = self.maze.arrive(class.room, value, class.marks);
        }
        match self.rows.seek(self.rows.find(&class), value) {
            Some(piece) => self.rows.bound(piece),
            None => 0,
        }
    }

    /// Shows that every value of a span meets a requirement. The error is a value that does not.
    const fn settle(
        &mut self,
        requirement: &Requirement<'_>,
        span: StridedRange,
    ) -> Result<(), i64> {
        self.work += 1;
        if self.is_spent() {
            return Err(span.lo as i64);
        } else if span.lo == span.hi {
            return match self.maze.apply(requirement.corridor, span.lo as i64) {
                Ok(value) if self.bound_on_arrival(requirement.to, value) < requirement.need => {
                    Err(span.lo as i64)
                }
                _ => Ok(()),
            };
        }
        let mut admitted = Some(span);
        let mut guards = requirement.guards;
        while let (Some(span), [guard, rest @ ..]) = (admitted, guards) {
            self.work += 1;
            (admitted, guards) = (span.meeting(*guard), rest);
        }
        if self.follow(requirement, admitted, requirement.terms) {
            return Ok(());
        }
        let middle = span.lo + (span.hi - span.lo) / span.stride / 2 * span.stride;
        tri!(self.settle(requirement, StridedRange { hi: middle, ..span }));
        self.settle(requirement, StridedRange { lo: middle + span.stride, ..span })
    }

    /// Whether every value that some terms can produce from a span is sure to meet a requirement.
    const fn follow(
        &mut self,
        requirement: &Requirement<'_>,
        span: Option<StridedRange>,
        terms: &[Term],
    ) -> bool {
        let Some(span) = span else { return true };
        let [term, rest @ ..] = terms else { return self.land(requirement, span) };
        self.work += 1;
        if self.is_spent() {
            return false;
        } else if span.lo < 0 && span.hi >= 0 {
            return self.follow(requirement, span.clip(span.lo, -1), terms)
                && self.follow(requirement, span.clip(0, span.hi), terms);
        }
        let image = match self.maze.rules.wrapping {
            Some(word) => term.over_wrapping(span, self.maze.rules.division, word),
            None => term.over(span, self.maze.rules.division),
        };
        let (divisor, division) = match image {
            Image::Within(image) => return self.follow(requirement, image, rest),
            Image::Quotient(divisor, division) => (divisor, division),
        };
        let size = divisor.abs();
        // A rounding division is done as an exact one: shift the values, and then subtract each
        // possible remainder.
        let shifted = match division {
            Division::Exact => false,
            Division::Truncating => span.lo < 0,
            Division::Floor => divisor < 0,
            Division::Ceiling => divisor > 0,
        };
        let shift = if shifted { size - 1 } else { 0 };
        let leftovers = if matches!(division, Division::Exact) { 1 } else { size };
        // Consecutive values have consecutive quotients.
        if leftovers > MOST_SPLITS || (leftovers > 1 && span.stride == 1) {
            let (a, b) = ((span.lo + shift).div_euclid(size), (span.hi + shift).div_euclid(size));
            return self.follow(
                requirement,
                if divisor < 0 { StridedRange::new(-b, -a) } else { StridedRange::new(a, b) },
                rest,
            );
        }
        let mut leftover = 0;
        while leftover < leftovers {
            self.work += 1;
            if let Some(part) = span.leaving(leftover - shift, size)
                && !self.follow(requirement, part.map(1, shift - leftover, divisor), rest)
            {
                return false;
            }
            leftover += 1;
        }
        true
    }

    /// Whether every result in a span has at least the bound that a requirement needs.
    const fn land(&mut self, requirement: &Requirement<'_>, span: StridedRange) -> bool {
        let maze = self.maze;
        let modulus = self.certificate.modulus as i128;
        let mut class = requirement.to;
        let Some(span) = span.clip(maze.rules.lowest as i128, maze.rules.highest as i128) else {
            return true;
        };
        if self.certificate.by_marks {
            // A value of `through` has marks of its own, so halving must single it out.
            let mut values = maze.rules.through;
            while let [value, rest @ ..] = values {
                if span.clip(*value as i128, *value as i128).is_some() {
                    return false;
                }
                values = rest;
            }
            class.marks = maze.arrive(class.room, span.lo as i64, class.marks);
        }
        if modulus == 1 {
            let pieces = if class.marks == requirement.to.marks {
                requirement.pieces
            } else {
                self.rows.find(&class)
            };
            return self.meets(pieces, span, requirement.need);
        }
        // The residues are periodic, so the loop ends when the first residue comes round again.
        let mut value = span.lo;
        let mut splits = 0;
        while value <= span.hi && (value == span.lo || (value - span.lo) % modulus != 0) {
            class.residue = value.rem_euclid(modulus) as u64;
            let Some(part) = span.leaving(value, modulus) else { return false };
            if splits == MOST_SPLITS || !self.meets(self.rows.find(&class), part, requirement.need)
            {
                return false;
            }
            (value, splits) = (value + span.stride, splits + 1);
        }
        true
    }

    /// Whether the pieces of a class have a bound of at least `need` on every value of a span.
    const fn meets(&mut self, pieces: Run, span: StridedRange, need: u64) -> bool {
        let Some(mut piece) = self.rows.seek(pieces, span.lo as i64) else { return false };
        loop {
            self.work += 1;
            let last = self.rows.last(piece, pieces) as i128;
            if self.rows.bound(piece) < need
                && span.clip(self.rows.first(piece) as i128, last).is_some()
            {
                return false;
            } else if last >= span.hi {
                return true;
            }
            piece += 1;
        }
    }
}
