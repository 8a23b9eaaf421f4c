//! Wide boards: those with too many operands to list a corridor for each.
//!
//! A wide board has one corridor for each of its ranges. Only the search by low bits can solve it.
//! The answer is then stated on an ordinary board that has just the operands which it uses, so
//! nothing else needs to know about wide boards.

use arithmaze_core::raw::{LowBits, OperandMove, OperandRange, WideRef};
use arithmaze_core::{MoveLimit, Term, Wrapping};

use super::draft::{BoardStatements, Draft, End, WrittenOperation};
use super::layout::RoomNumbers;
use crate::error::{Problem, Span};
use crate::maze::{OwnedMaze, Settings};
use crate::values::all_values;
use crate::{Error, limits};

/// The error for giving a wide board to something, named by `what`, that has to list its moves.
pub fn wide_refusal(what: &str) -> Error {
    Error::new(format!("this board is wide, and {what} would have to list all of its moves"))
        .with_help(format!(
            "`solve_maze!`, `unroll_maze!`, `unroll_text!`, `verify_path!`, `Bake`, `solve` and `check` take a wide board; \
             for anything else, keep to {} ways out of a room",
            limits::DOORS
        ))
}

/// A maze whose board is wide. It can be solved, and narrowed to the operands of an answer.
#[derive(Clone)]
pub struct WideMaze {
    /// The statements, [expanded](Draft::expanded) as far as a wide board allows.
    draft: Draft,
    /// The maze that has just the first operand of each range.
    outline: OwnedMaze,
    ranges: Vec<Option<OperandRange>>,
    word: Wrapping,
}

/// An ordinary maze that has only the operands which an answer uses.
pub struct Narrowed {
    pub draft: Draft,
    pub maze: OwnedMaze,
    /// The answer, as corridors of that maze.
    pub path: Vec<u16>,
    /// For each corridor of that maze, the move of the wide board that it stands for.
    pub origins: Vec<OperandMove>,
}

impl WideMaze {
    /// Builds the maze of a [wide](Draft::is_wide) draft.
    pub(super) fn new(written: &Draft) -> Result<Self, Problem> {
        let word = written.check_wide()?;
        let draft = written.expanded()?;
        let mut ranges = Vec::new();
        for operation in &draft.operations() {
            ranges.push(operation.extras().ranged.as_ref().map(|ranged| ranged.range));
        }
        Ok(Self { outline: draft.build()?, ranges, word, draft })
    }

    pub fn raw(&self) -> WideRef<'_> {
        let OwnedMaze { rules, board, ends, .. } = &self.outline;
        WideRef {
            rules: rules.borrowed(),
            board: board.raw(),
            ranges: &self.ranges,
            word: self.word,
            ends: ends.raw(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.outline.settings
    }

    /// Narrows each range to the operands that an answer uses. A range that the answer does not use
    /// keeps its first operand, so that no room is lost.
    ///
    /// It fails if those operands take a room that is nearly full past its limit.
    ///
    /// # Panics
    ///
    /// If an operand is outside its range, which would be a bug in the search.
    pub fn narrowed_to(&self, answer: &[OperandMove]) -> Result<Narrowed, Problem> {
        let mut used = vec![Vec::new(); self.ranges.len()];
        for made in answer {
            used[usize::from(made.corridor)].extend_from_slice(made.operand.as_slice());
        }
        // For each old corridor, the index of the first corridor that replaces it.
        let mut firsts = Vec::new();
        let mut origins = Vec::new();
        let draft = self.draft.map_operations(&mut |operation, all| {
            let corridor = firsts.len() as u16;
            let operands = &mut used[firsts.len()];
            firsts.push(origins.len());
            let Some(ranged) = &operation.extras().ranged else {
                origins.push(OperandMove { corridor, operand: None });
                return all.push(operation.clone());
            };
            let range = ranged.range.first..=ranged.range.last;
            *operands = super::distinct(std::mem::take(operands));
            if operands.is_empty() {
                operands.push(*range.start());
            }
            for &operand in operands.iter() {
                assert!(
                    range.contains(&operand),
                    "a bug in arithmaze: {operand} is outside {range:?}"
                );
                origins.push(OperandMove { corridor, operand: Some(operand) });
                operation.push_with_operand(operand, all);
            }
        });
        let mut path = Vec::new();
        for made in answer {
            let operands = &used[usize::from(made.corridor)];
            let rank = operands.partition_point(|&operand| Some(operand) < made.operand);
            path.push((firsts[usize::from(made.corridor)] + rank) as u16);
        }
        Ok(Narrowed { maze: draft.build()?, draft, path, origins })
    }
}

impl Draft {
    /// Whether the ranges of operands take a room past the limit on its ways out.
    pub(super) fn is_wide(&self) -> bool {
        let operands = |operations: &[WrittenOperation]| {
            operations.iter().fold(0, |sum: usize, one| sum.saturating_add(one.operand_count()))
        };
        // A room with too many corridors and no ranges is simply past the limit.
        let is_past_limit =
            |written: usize, operands: usize| written <= limits::DOORS && operands > limits::DOORS;
        match &self.board {
            Some(BoardStatements::Buttons(buttons)) => {
                is_past_limit(buttons.len(), operands(buttons))
            }
            Some(BoardStatements::Corridors(links)) => {
                let (mut rooms, mut doors) = (RoomNumbers::default(), Vec::new());
                for link in links {
                    let (from, to) = (&*link.from.value, &*link.to.value);
                    for &room in &[from, to][..if link.two_way && from != to { 2 } else { 1 }] {
                        let room = rooms.number(room);
                        if room == doors.len() {
                            doors.push([0_usize; 2]);
                        }
                        let [written, all] = &mut doors[room];
                        *written += link.operations.len();
                        *all = all.saturating_add(operands(&link.operations));
                    }
                }
                doors.iter().any(|&[written, all]| is_past_limit(written, all))
            }
            Some(BoardStatements::Tiles(_)) | None => false,
        }
    }

    /// Refuses any term or rule that the search of a wide board cannot take, and returns the word.
    fn check_wide(&self) -> Result<Wrapping, Problem> {
        let operations = self.operations();
        let (mut widest, mut most) = (Span::NOWHERE, 0);
        for operation in &operations {
            if operation.operand_count() >= most {
                (widest, most) = (operation.span, operation.operand_count());
            }
        }
        let refuse = |span: Span, fault: &str, remedy: &str| {
            let message = format!(
                "this board is wide, with over {} ways out of a room, so it {fault}",
                limits::DOORS
            );
            Err(Problem::new(span, message, format!("{remedy}, or use shorter ranges")))
        };
        let Some(word) = self.word() else {
            return refuse(widest, "needs `wrapping`", "add a machine word, as in `wrapping u32`");
        };
        for end in &[&self.start, &self.target] {
            if let Some(end) = end
                && !matches!(end.value, End::Value(_))
            {
                return refuse(end.span, "needs one number at each end", "write the number itself");
            }
        }
        for operation in &operations {
            if let Some(fault) = fault_in(operation) {
                return refuse(operation.span, &format!("cannot have {fault}"), "remove it");
            }
        }
        if let Some((rule, span)) = self.rule_on_walks() {
            return refuse(span.unwrap_or(widest), &format!("cannot have `{rule}`"), "remove it");
        }
        if self.forbids_a_u_turn() {
            let span = self.u_turns.as_ref().map_or(widest, |rule| rule.span);
            return refuse(span, "cannot have `u_turns forbidden`", "write `u_turns allowed`");
        }
        Ok(word)
    }

    /// The first rule that restricts a walk, and where it is if that is known.
    fn rule_on_walks(&self) -> Option<(&'static str, Option<Span>)> {
        let limits_values =
            matches!(self.values_in_word(), Ok(values) if values != all_values(self.word()));
        Some(match self {
            Self { avoided: Some(values), .. } if !values.value.is_empty() => ("avoid", None),
            Self { moves: Some(limit), .. } if *limit != MoveLimit::Unlimited => ("moves", None),
            Self { values: Some(rule), .. } if limits_values => ("values", Some(rule.span)),
            Self { after: Some(rule), .. } if !rule.value.is_empty() => ("after", Some(rule.span)),
            Self { through: Some(rule), .. } if !rule.value.is_empty() => {
                ("through", Some(rule.span))
            }
            Self { revisits: Some(rule), .. } if !rule.value => ("revisits", Some(rule.span)),
            Self { visit: Some(rooms), .. } if !rooms.is_empty() => ("visit", Some(rooms[0].span)),
            Self { uses: Some(rule), .. } => ("uses", Some(rule.span)),
            Self { preference: Some(rule), .. } => ("prefer", Some(rule.span)),
            _ => return None,
        })
    }

    /// Whether U-turns are forbidden, and some corridor could otherwise be taken twice running.
    fn forbids_a_u_turn(&self) -> bool {
        let is_allowed = self.u_turns.as_ref().map(|rule| rule.value);
        match &self.board {
            Some(BoardStatements::Corridors(links)) if is_allowed != Some(true) => {
                links.iter().any(|link| link.two_way || link.from.value == link.to.value)
            }
            _ => is_allowed == Some(false),
        }
    }
}

/// The part of an operation that a wide board cannot have, if there is one.
fn fault_in(operation: &WrittenOperation) -> Option<String> {
    let is_foreign = |term: &&Term| term.low_bits().is_none_or(|effect| effect == LowBits::Mixes);
    let has_many_costs = operation.operand_count() > limits::DOORS
        && operation.extras().ranged.as_ref().is_some_and(|ranged| ranged.is_cost);
    if let Some(term) = operation.terms.iter().find(is_foreign) {
        Some(format!(
            "`{}`: its terms are `set`, `+`, `-`, `shl`, `shr`, `lshr` and `not`",
            term.word()
        ))
    } else if !operation.extras().guards.is_empty() {
        Some("`when`".into())
    } else if operation.extras().uses.is_some() {
        Some("`uses`".into())
    } else {
        has_many_costs.then(|| "a `cost` for each operand of so long a range".into())
    }
}
