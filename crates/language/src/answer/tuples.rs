//! Reads an answer to a maze with several numbers: its moves, its tuples, or both.

use arithmaze_core::raw::MazeRef;

use super::claim::{Aim, Claim, LabelMatch, Reading, Statement};
use super::scan::labels_of;
use super::vocabulary::{self, Word, label_at, room_at};
use crate::error::{Problem, Span};
use crate::syntax::characters::{is_word, plain};
use crate::syntax::{AnswerPart, answer_part};
use crate::words::{prefix, quoted};
use crate::{Source, limits};

const HELP: &str =
    "write the moves, as in `b = 5, pour b into a`, or the tuples, as in `(0, 0), (0, 5), (3, 2)`";

const FIRST_BYTE: Span = Span { source: 0, start: 0, end: 0 };
/// The most comparisons of the text with a label or with the name of a room.
const MOST_COMPARISONS: u64 = 100_000_000;

pub(super) fn reading(maze: &MazeRef<'_>, answer: &Source) -> Result<Reading, Problem> {
    let (text, labels) = (answer.text(), labels_of(maze));
    if text.len() as u64 * (labels.len() + maze.board.room_count()) as u64 > MOST_COMPARISONS {
        let message =
            "this answer is too long for the number of labels and rooms that it could name";
        return Err(Problem::new(FIRST_BYTE, message, "check that this is the right file"));
    }
    let mut statements: Vec<Statement> = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let mut add = |claim, aim, length| {
            statements.push(Statement {
                claim,
                aim,
                span: Span { source: 0, start: at, end: at + length },
            });
            length
        };
        let part = answer_part(answer, at, maze.board.numbers);
        let part_length = if let Ok(Some((_, length))) = part { length } else { 0 };
        at += if let Some((label, corridor)) = label_at(&labels, rest)
            && label.len() >= part_length
        {
            let is_exact = rest.starts_with(label);
            add(Claim::Label(LabelMatch { corridor, is_exact }), Aim::default(), label.len())
        } else if let Some((part, length)) = part? {
            let claim = match part {
                AnswerPart::Change(term) => Claim::Term(term),
                AnswerPart::Tuple(code) if text[..at].trim_end().ends_with('=') => {
                    Claim::Holds(code)
                }
                AnswerPart::Tuple(code) => Claim::Reaches(code),
            };
            add(claim, Aim::default(), length)
        } else if first.is_alphabetic()
            && let Some(room) = room_at(&maze.board, rest)
        {
            add(
                Claim::Move,
                Aim { room: Some(room), ..Aim::default() },
                maze.board.name(room).len(),
            )
        } else if matches!(plain(first), Some(',' | ';' | '\n')) {
            add(Claim::Pause, Aim::default(), first.len_utf8())
        } else {
            skipped(text, at)?
        };
        if let Some(last) = statements.get(limits::ANSWER_NUMBERS) {
            let message = format!("an answer may have at most {} parts", limits::ANSWER_NUMBERS);
            return Err(Problem::new(last.span, message, "check that this is the right file"));
        }
    }
    let mut statements = without_idle_pauses(&statements);
    if statements.is_empty() {
        return Err(Problem::new(FIRST_BYTE, "the answer is empty", HELP));
    }
    find_results(&mut statements, maze.ends.start);
    Ok(Reading { statements, route: Vec::new() })
}

/// Keeps only the pauses that stand between two changes, where they stop those from being one move.
fn without_idle_pauses(statements: &[Statement]) -> Vec<Statement> {
    let (mut kept, mut pause): (Vec<Statement>, _) = (Vec::new(), None);
    for &statement in statements {
        if statement.claim == Claim::Pause {
            pause = pause.or(Some(statement));
            continue;
        }
        if let (Some(pause), Claim::Term(_)) = (pause.take(), statement.claim)
            && matches!(kept[..], [.., Statement { claim: Claim::Term(_), .. }])
        {
            kept.push(pause);
        }
        kept.push(statement);
    }
    kept
}

/// Finds the tuples that only say where the walk is: the start, the result of a move that is named,
/// and such a result again before the next move. Any other tuple stands for a move.
fn find_results(statements: &mut [Statement], start: i64) {
    let is_named = |claim| matches!(claim, Some(Claim::Term(_) | Claim::Label(_) | Claim::Move));
    // If the answer ends with a room, each room follows its tuple, and says only where that is held.
    let rooms_follow = statements.last().is_some_and(|last| last.claim == Claim::Move);
    let is_skipped = |own: &Statement| rooms_follow && own.claim == Claim::Move;
    let mut before = None;
    for index in 0..statements.len() {
        if is_skipped(&statements[index]) {
            continue;
        }
        let after =
            statements[index + 1..].iter().find(|own| !is_skipped(own)).map(|next| next.claim);
        if let Claim::Reaches(code) = statements[index].claim {
            let holds = match before {
                None => code == start || is_named(after),
                Some(Claim::Holds(_)) => is_named(after),
                _ => is_named(before),
            };
            if holds {
                statements[index].claim = Claim::Holds(code);
            }
        }
        before = Some(statements[index].claim);
    }
}

/// The length of the text at a place, if it claims nothing: a space, an arrow, a comment, the number of
/// an item in a list, or a word such as `then`.
fn skipped(text: &str, at: usize) -> Result<usize, Problem> {
    let rest = &text[at..];
    let first = rest.chars().next().unwrap_or_default();
    let word = prefix(rest, |c| plain(c).is_some_and(is_word));
    let is_list_number = word.parse::<u32>().is_ok() && rest[word.len()..].starts_with(['.', ')']);
    match (plain(first), vocabulary::word(&word.to_lowercase())) {
        (Some('#'), _) => Ok(rest.find('\n').unwrap_or(rest.len())),
        (
            None
            | Some(
                ' ' | '\t' | '-' | '>' | '=' | '→' | '⇒' | ':' | '.' | '"' | '\'' | '`' | '[' | ']',
            ),
            _,
        ) => Ok(first.len_utf8()),
        _ if is_list_number => Ok(word.len() + 1),
        (_, Some(Word::Separator(_) | Word::Preposition(_) | Word::Filler)) => Ok(word.len()),
        _ => {
            let end = at + word.len().max(first.len_utf8());
            let message = format!("{} has no meaning in an answer", quoted(&text[at..end]));
            Err(Problem::new(Span { source: 0, start: at, end }, message, HELP))
        }
    }
}
