//! The moves of a board, with neighbouring operands grouped so that they are undone together.

use arithmaze_core::raw::{MazeRef, OperandMove, OperandRange, TransitionRow};
use arithmaze_core::{Division, Term, Wrapping};

use super::classes::ValueClass;

/// One move, or a run of moves that differ only in one operand of `+` or `set`, by 1 each time.
pub(super) struct MoveGroup {
    /// The position that the moves leave.
    pub from: u16,
    pub to: u16,
    pub cost: u64,
    /// The first move, and its terms.
    pub first: OperandMove,
    pub terms: Vec<Term>,
    /// How many moves follow the first.
    pub span: u64,
    /// If any do, the index of the term whose operand changes, and whether that operand falls.
    pub varying: usize,
    pub is_falling: bool,
}

/// The number that a term adds or sets, if its operands can be grouped.
fn number_of(term: Term) -> Option<i64> {
    if let Term::Add(n) | Term::Set(n) = term { Some(n) } else { None }
}

/// The groups from each position in turn, in the order of their corridors.
///
/// `ranges` is as for a wide board, and otherwise empty. Neighbouring corridors are grouped only if
/// `may_group` is true.
pub(super) fn groups(
    maze: &MazeRef<'_>,
    ranges: &[Option<OperandRange>],
    may_group: bool,
) -> Vec<MoveGroup> {
    let mut groups: Vec<MoveGroup> = Vec::new();
    for from in 0..maze.table.position_count() as u16 {
        for by in maze.table.transitions_from(from) {
            let single = |operand| MoveGroup::single(maze, from, by, operand);
            match ranges.get(usize::from(by.corridor)) {
                Some(Some(range)) => add_range(&mut groups, range, &single),
                None if may_group
                    && groups.last_mut().is_some_and(|last| last.join(maze, from, by)) => {}
                _ => groups.push(single(None)),
            }
        }
    }
    groups
}

/// Adds one group for a range of sums or of `set`, or a group for each operand of a shift.
fn add_range(
    groups: &mut Vec<MoveGroup>,
    range: &OperandRange,
    single: &dyn Fn(Option<i64>) -> MoveGroup,
) {
    let first = single(Some(range.first));
    let term = first.terms[range.term];
    if number_of(term).is_some() {
        let span = range.last.abs_diff(range.first);
        return groups.push(MoveGroup {
            span,
            varying: range.term,
            is_falling: range.is_subtracted,
            ..first
        });
    }
    for operand in range.first..=range.last {
        let mut group = single(Some(operand));
        group.terms[range.term] =
            range.term(term, operand, None).expect("the range has been checked");
        groups.push(group);
    }
}

impl MoveGroup {
    fn single(maze: &MazeRef<'_>, from: u16, by: TransitionRow, operand: Option<i64>) -> Self {
        Self {
            from,
            to: by.to,
            cost: maze.board.cost(by.corridor),
            first: OperandMove { corridor: by.corridor, operand },
            terms: maze.board.terms_of(by.corridor).into(),
            span: 0,
            varying: 0,
            is_falling: false,
        }
    }

    /// Takes in a move, if it is the next of this run. Returns whether it was.
    fn join(&mut self, maze: &MazeRef<'_>, from: u16, by: TransitionRow) -> bool {
        let terms = maze.board.terms_of(by.corridor);
        let next = self.span + 1;
        if (from, by.to, maze.board.cost(by.corridor)) != (self.from, self.to, self.cost)
            || by.corridor != self.member(next).corridor
            || terms.len() != self.terms.len()
        {
            return false;
        }
        let Some(varying) = (0..terms.len()).find(|&index| terms[index] != self.terms[index])
        else {
            return false;
        };
        let change = match (self.terms[varying], terms[varying]) {
            (Term::Add(ours), Term::Add(theirs)) | (Term::Set(ours), Term::Set(theirs)) => {
                i128::from(theirs) - i128::from(ours)
            }
            _ => return false,
        };
        let joins = change.unsigned_abs() == next.into()
            && terms[varying + 1..] == self.terms[varying + 1..]
            && (self.span == 0 || (varying, change < 0) == (self.varying, self.is_falling));
        if joins {
            self.span = next;
            self.varying = varying;
            self.is_falling = change < 0;
        }
        joins
    }

    /// The move that comes `offset` places after the first.
    pub fn member(&self, offset: u64) -> OperandMove {
        let OperandMove { corridor, operand } = self.first;
        match operand {
            Some(first) => OperandMove { corridor, operand: Some(first + offset as i64) },
            None => OperandMove { corridor: corridor + offset as u16, operand },
        }
    }

    /// Replaces `classes` by the values that the terms from `first_term` on can turn into them.
    /// `scratch` is empty before and after.
    pub fn undo(
        &self,
        first_term: usize,
        word: Wrapping,
        classes: &mut Vec<ValueClass>,
        scratch: &mut Vec<ValueClass>,
    ) {
        let mut index = self.terms.len();
        while index > first_term {
            index -= 1;
            let span = if index == self.varying { self.span } else { 0 };
            let lowest = match self.terms[index] {
                Term::Add(n) if self.is_falling => Term::Add(n.wrapping_sub(span as i64)),
                Term::Set(n) if self.is_falling => Term::Set(n.wrapping_sub(span as i64)),
                term => term,
            };
            while let Some(class) = classes.pop() {
                class.undo(lowest, span, word, scratch);
            }
            std::mem::swap(classes, scratch);
        }
    }
}

/// Applies some terms to a value. The terms of this search never fail in a machine word.
pub(super) fn apply(mut terms: &[Term], mut value: i64, word: Wrapping) -> i64 {
    while let [term, later @ ..] = terms {
        let Ok(next) = term.apply_wrapping(value, Division::Exact, word) else { unreachable!() };
        value = next;
        terms = later;
    }
    value
}
