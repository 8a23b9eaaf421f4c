//! The fingerprint of a maze.
//!
//! Saved walks hold it, so nothing here may change for a maze that can already be written. Terms and
//! guards are encoded as text, but that text is fixed in this file: how they print is free to change.

use std::fmt::Write;

use arithmaze_core::raw::{Board, MazeRef, Rules, Run};
use arithmaze_core::{Argument, Comparison, Division, Guard, Operator, Preference, Term};

use crate::Digest;

/// A hash of all of a maze but its start, its target and any tuples of its goal. It leaves out
/// names, labels and the title, so that a setter can reword a level and keep its saved walks.
pub fn of(maze: &MazeRef<'_>) -> u64 {
    let mut goal = Digest::default();
    if maze.ends.tuples.items.is_empty() {
        goal.words(maze.ends.goal_ranges.as_flattened());
        add_guards(&mut goal, maze.ends.goal_guards);
    }
    of_board(&maze.board, &maze.rules, maze.ends.preference) ^ goal.0
}

fn of_board(board: &Board<'_>, rules: &Rules<&[i64]>, best: Option<Preference>) -> u64 {
    let division = match rules.division {
        Division::Exact => 0,
        Division::Truncating => 1,
        Division::Floor => 2,
        Division::Ceiling => 3,
        _ => unreachable!("{NO_ENCODING}"),
    };
    let mut hash = Digest::default();
    hash.words(&[
        rules.lowest,
        rules.highest,
        division,
        rules.u_turns.into(),
        board.entrance.into(),
    ]);
    hash.words(&[rules.moves.fewest() as i64, rules.moves.most().min(u32::MAX as usize) as i64]);
    hash.words(&[
        rules.avoided.len() as i64,
        rules.through.len() as i64,
        board.room_count() as i64,
    ]);
    hash.words(rules.avoided);
    hash.words(rules.through);
    for room in 0..board.room_count() as u16 {
        hash.words(&[board.is_exit(room).into(), board.visit.contains(&room).into()]);
    }
    hash.words(&[rules.revisits.into()]);
    // The corridors onto a tile share its terms, so each run of terms is encoded once.
    let mut texts = String::new();
    let mut runs: Box<[Run]> = vec![Run::EMPTY; board.terms.len()].into();
    for corridor in 0..board.corridor_count() as u16 {
        let row = board.corridor(corridor);
        let rules = board.rules_of(corridor);
        let uses = if let Some(uses) = rules.uses { i64::from(uses) } else { -1 };
        hash.words(&[
            i64::from(row.from),
            i64::from(row.to),
            i64::from(row.two_way),
            board.cost(corridor) as i64,
            uses,
        ]);
        let run = &mut runs[row.terms.start as usize];
        if run.end == 0 {
            run.start = texts.len() as u32;
            write_terms(&mut texts, board.terms_of(corridor));
            run.end = texts.len() as u32;
        }
        hash.bytes(&texts.as_bytes()[run.start as usize..run.end as usize]);
        if rules.guards.start < rules.guards.end {
            add_guards(&mut hash, board.guards_of(corridor));
        }
    }
    if let Some(word) = rules.wrapping {
        hash.words(&[word.lowest(), word.highest()]);
    }
    for number in board.numbers {
        hash.words(&[number.lowest, number.highest()]);
    }
    if let Some(best) = best {
        hash.words(&[(best == Preference::Smallest).into()]);
    }
    hash.0
}

const NO_ENCODING: &str = "a new variant needs an encoding of its own";

fn write_terms(text: &mut String, terms: &[Term]) {
    let start = text.len();
    let mut follows_word = false;
    for &term in terms {
        let is_word = !matches!(term, Term::Add(_) | Term::Mul(_) | Term::Div(_) | Term::Rem(_));
        if text.len() > start && (is_word || follows_word) {
            text.push(' ');
        }
        follows_word = is_word;
        _ = match term {
            Term::Add(n) => write!(text, "{n:+}"),
            Term::Mul(n) => write!(text, "*{n}"),
            Term::Div(n) => write!(text, "/{n}"),
            Term::Rem(n) => write!(text, "%{n}"),
            Term::Pow(n) => write!(text, "pow {n}"),
            Term::Xor(n) => write!(text, "xor {n}"),
            Term::And(n) => write!(text, "and {n}"),
            Term::Or(n) => write!(text, "or {n}"),
            Term::Not => write!(text, "not"),
            Term::Shl(n) => write!(text, "shl {n}"),
            Term::Shr(n) => write!(text, "shr {n}"),
            Term::Lshr(n) => write!(text, "lshr {n}"),
            Term::Rol(n) => write!(text, "rol {n}"),
            Term::Ror(n) => write!(text, "ror {n}"),
            Term::Set(n) => write!(text, "set {n}"),
            Term::Append(digits) => write!(text, "append {digits}"),
            Term::Backspace => write!(text, "backspace"),
            Term::Replace(old, new) => write!(text, "replace {old} with {new}"),
            Term::Remove(digits) => write!(text, "remove {digits}"),
            Term::Reverse => write!(text, "reverse"),
            Term::Mirror => write!(text, "mirror"),
            Term::DigitSum => write!(text, "digit_sum"),
            Term::Invert => write!(text, "invert"),
            Term::RotateLeft => write!(text, "rotate_left"),
            Term::RotateRight => write!(text, "rotate_right"),
            Term::SortUp => write!(text, "sort_up"),
            Term::SortDown => write!(text, "sort_down"),
            Term::Portal(from, to) => write!(text, "portal {from} to {to}"),
            Term::Assign(number, source) => write!(text, "#{number}={}", argument(source)),
            Term::Calculate { number, left, operator, right } => {
                let sign = match operator {
                    Operator::Add => '+',
                    Operator::Sub => '-',
                    Operator::Mul => '*',
                    Operator::Div => '/',
                    Operator::Rem => '%',
                };
                write!(text, "#{number}={}{sign}{}", argument(left), argument(right))
            }
            Term::Swap(a, b) => write!(text, "swap #{a} #{b}"),
            Term::Pour(from, into) => write!(text, "pour #{from} #{into}"),
            Term::When { number, modulus, comparison, right } => {
                let modulus = modulus.map_or(String::new(), |by| format!("%{}", argument(by)));
                write!(text, "when #{number}{modulus}{}{}", sign(comparison), argument(right))
            }
            _ => unreachable!("{NO_ENCODING}"),
        };
    }
}

fn argument(argument: Argument) -> String {
    match argument {
        Argument::Number(place) => format!("#{place}"),
        Argument::Integer(integer) => integer.to_string(),
    }
}

fn sign(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "==",
        Comparison::NotEqual => "!=",
        Comparison::Less => "<",
        Comparison::AtMost => "<=",
        Comparison::Greater => ">",
        Comparison::AtLeast => ">=",
    }
}

fn add_guards(hash: &mut Digest, guards: &[Guard]) {
    for &guard in guards {
        let text = match guard {
            Guard::Remainder { modulus: 2, remainder: 0 } => "when even".into(),
            Guard::Remainder { modulus: 2, remainder: 1 } => "when odd".into(),
            Guard::Remainder { modulus, remainder } => format!("when % {modulus} == {remainder}"),
            Guard::Value { comparison, value } => format!("when {} {value}", sign(comparison)),
            Guard::Modulo { modulus, comparison, remainder } => {
                format!("when % {modulus} {} {remainder}", sign(comparison))
            }
            _ => unreachable!("{NO_ENCODING}"),
        };
        hash.bytes(text.as_bytes());
    }
}
