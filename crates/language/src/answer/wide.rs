//! Reads an answer to a wide board, by narrowing the board to the operands that the answer names.

use arithmaze_core::raw::{MazeRef, OperandMove, OperandRange, WideRef};
use arithmaze_core::{Operand, Term};

use super::claim::Claim;
use super::{Illegal, read, readings};
use crate::maze::OwnedMaze;
use crate::syntax::{Narrowed, WideMaze};
use crate::{Error, Problem, Source};

/// Builds the transition table of a maze, and calls its second argument with the whole maze. This
/// crate cannot build one.
pub type WithTable<'a> = &'a dyn Fn(&OwnedMaze, &mut dyn FnMut(&MazeRef<'_>));

/// As [`read`], but a legal answer comes with the ordinary maze that has only its operands.
pub fn read_wide(
    wide: &WideMaze,
    answer: &Source,
    with_table: WithTable<'_>,
) -> Result<Result<Narrowed, Illegal>, Error> {
    answer.check_size()?;
    let narrow = |moves: &[OperandMove]| {
        wide.narrowed_to(moves).map_err(|Problem { message, .. }| {
            Error::new(format!("this answer has too many different operands: {message}"))
        })
    };
    let mut named = Vec::new();
    with_table(&narrow(&[])?.maze, &mut |outline| named = named_terms(outline, answer));
    let candidates = narrow(&moves_with(&wide.raw(), &named))?;
    let mut result = None;
    with_table(&candidates.maze, &mut |maze| result = Some(read(maze, answer)));
    let Some(result) = result else { unreachable!("`with_table` calls its argument") };
    match result? {
        Ok(route) => {
            let mut moves = Vec::new();
            for &corridor in &route.corridors {
                moves.push(candidates.origins[usize::from(corridor)]);
            }
            narrow(&moves).map(Ok)
        }
        Err(illegal) => explain(&wide.raw(), illegal, answer).map(Err),
    }
}

/// Every term that some reading of an answer has, or could imply by going from one value to the next.
fn named_terms(maze: &MazeRef<'_>, answer: &Source) -> Vec<Term> {
    let mut terms = Vec::new();
    for (reading, _) in &readings::of(maze, answer.text()).all {
        let mut last = maze.ends.start;
        for statement in &reading.statements {
            match statement.claim {
                Claim::Term(term) => terms.push(term),
                Claim::Signed(number) => terms.push(Term::Add(number)),
                Claim::Reaches(value) => {
                    terms.push(Term::Set(value));
                    terms.push(Term::Add(value.wrapping_sub(last)));
                    last = value;
                }
                _ => {}
            }
        }
    }
    terms
}

/// Each range whose term is of the same kind as `term`, with its corridor and the operand that
/// `term` has in that range's notation.
fn ranges_like(wide: &WideRef<'_>, term: Term) -> Vec<(u16, OperandRange, i64)> {
    let [Some(Operand::Number(number)), None] = term.operands() else { return Vec::new() };
    let mut like = Vec::new();
    for (corridor, range) in (0..).zip(wide.ranges) {
        if let Some(range) = *range
            && wide.board.terms_of(corridor)[range.term].word() == term.word()
        {
            like.push((
                corridor,
                range,
                if range.is_subtracted { number.wrapping_neg() } else { number },
            ));
        }
    }
    like
}

/// The moves of the board whose operand is that of one of some terms.
fn moves_with(wide: &WideRef<'_>, terms: &[Term]) -> Vec<OperandMove> {
    let mut moves = Vec::new();
    for &term in terms {
        for &(corridor, range, operand) in &ranges_like(wide, term) {
            if (range.first..=range.last).contains(&operand) {
                moves.push(OperandMove { corridor, operand: Some(operand) });
            }
        }
    }
    moves
}

/// Restates a fault that was found on the narrowed board, so that it holds for the wide one.
fn explain(wide: &WideRef<'_>, mut illegal: Illegal, answer: &Source) -> Result<Illegal, Error> {
    let term = match illegal.unmatched {
        None => return Ok(illegal),
        Some(Claim::Term(term)) => term,
        // Some operand that the answer does not name might fit.
        Some(_) => {
            return Err(Error::new("on a wide board, this does not say which move is meant")
                .with_help("write each move as its operation, as in `set 5 shl 12 +7`")
                .at(answer, illegal.range()));
        }
    };
    let ranges = ranges_like(wide, term);
    illegal.reason = if ranges.is_empty() || !moves_with(wide, &[term]).is_empty() {
        format!("no move from here is {term}, with the terms that follow it")
    } else {
        let mut written = Vec::new();
        for &(corridor, range, _) in &ranges {
            written.push(format!("`{}`", range.written(wide.board.terms_of(corridor)[range.term])));
        }
        format!("the operand of {term} is outside {}", written.join(" and "))
    };
    Ok(illegal)
}
