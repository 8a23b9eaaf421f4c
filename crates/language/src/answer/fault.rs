//! Says where and why a reading breaks the rules.

use std::{fmt, ops::Range};

use arithmaze_core::raw::{MazeRef, Moves, Named, Place};
use arithmaze_core::{Division, Violation};

use super::claim::{Aim, Claim, LabelMatch, Reading, Statement, result_of};
use crate::words::{one_of, quoted};
use crate::{Error, Source};

/// The fault in an answer that is not a solution. It prints the move and the rule that is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub(super) reason: String,
    failed_move: Option<usize>,
    violation: Option<Violation>,
    range: Range<usize>,
    pub(super) legal_under: Vec<Division>,
    /// The claim that no corridor fits, if that is the fault.
    pub(super) unmatched: Option<Claim>,
}

impl Illegal {
    /// What is wrong, without the number of the move and without advice on other kinds of division.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The fault as an error at its place in the answer.
    #[doc(hidden)]
    pub fn within(&self, answer: &Source) -> Error {
        Error::new(format!("this answer is illegal: {self}")).at(answer, self.range())
    }

    /// The move at fault, counted from 1, if one is.
    pub fn failed_move(&self) -> Option<usize> {
        self.failed_move
    }

    /// The rule that is broken, or `None` if the answer misstates a value or its length.
    pub fn violation(&self) -> Option<Violation> {
        self.violation
    }

    /// The bytes at fault, in the answer's [`Source::text`](crate::Source::text).
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The other kinds of division under which the answer would be legal.
    pub fn legal_under(&self) -> &[Division] {
        &self.legal_under
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.failed_move {
            write!(f, "move {number}: ")?;
        }
        f.write_str(&self.reason)?;
        if self.legal_under.is_empty() {
            return Ok(());
        }
        let kind = |index| format!("`division {}`", self.legal_under[index]);
        write!(f, "; the answer would be legal with {}", one_of(self.legal_under.len(), &kind))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Fault {
    /// The index of the first statement that could not be met, or the number of statements.
    pub statement: usize,
    pub at: Place,
    pub cause: Cause,
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Misstated(i64),
    Miscounted(i64),
    NoCorridor,
    Move(u16, Violation),
    End(Violation),
}

impl Fault {
    pub fn explain(self, maze: &MazeRef<'_>, reading: &Reading) -> Illegal {
        let Self { statement: index, at, cause } = self;
        let statements = &reading.statements;
        let Statement { claim, aim, span } = statements[index.min(statements.len() - 1)];
        let aim = reading.route.get(at.moves).copied().unwrap_or(aim);
        let after_move = at.moves > 0 && statements[index - 1].makes_a_move();
        let value = maze.board.shown(at.value);
        let stated =
            maze.board.shown(if let Cause::Misstated(stated) = cause { stated } else { 0 });
        let next = Some(at.moves + 1);
        let (failed_move, violation, reason) = match cause {
            Cause::Misstated(_) if at.moves == 0 && index <= 1 => {
                (None, None, format!("the maze starts at {value}, not {stated}"))
            }
            Cause::Misstated(_) if after_move => {
                (Some(at.moves), None, format!("the result is {value}, not {stated}"))
            }
            Cause::Misstated(_) if !statements[index..].iter().any(Statement::makes_a_move) => {
                (None, None, format!("the walk ends with {value}, not {stated}"))
            }
            Cause::Misstated(_) => {
                (next, None, format!("it starts from {stated}, but the number is {value}"))
            }
            Cause::Miscounted(stated) => {
                (None, None, format!("the walk has {}, not {stated}", Moves(at.moves)))
            }
            Cause::NoCorridor => {
                (next, Some(Violation::WrongRoom), no_corridor(maze, at, claim, aim))
            }
            Cause::Move(corridor, violation) => {
                (next, Some(violation), broken(maze, at, corridor, violation))
            }
            Cause::End(violation) => (None, Some(violation), unfinished(maze, at, violation)),
        };
        Illegal {
            reason,
            failed_move,
            violation,
            range: span.start..span.end,
            legal_under: Vec::new(),
            unmatched: matches!(cause, Cause::NoCorridor).then_some(claim),
        }
    }
}

fn no_corridor(maze: &MazeRef<'_>, at: Place, claim: Claim, aim: Aim) -> String {
    let doors = |aim: Aim| {
        let mut doors = Vec::new();
        for door in maze.board.doors_of(at.room) {
            if aim.fits(maze, at.room, door) {
                doors.push(door);
            }
        }
        doors
    };
    let subject = |way: &str| match maze.board.room_count() {
        _ if maze.board.cell(at.room).is_some() => {
            format!("no step{way} from tile {}", quoted(maze.board.name(at.room)))
        }
        _ if maze.board.is_tiled() => format!("no step{way} from outside"),
        1 => "no move".into(),
        _ => format!("no corridor out of room {}", quoted(maze.board.name(at.room))),
    };
    let way = aim.heading.map_or(String::new(), |heading| format!(" {heading}"));
    let room = aim.room.filter(|&room| !(aim.may_leave && room == at.room));
    let room = room.map_or(String::new(), |room| format!(" to {}", quoted(maze.board.name(room))));
    let aimed = doors(aim);
    if !way.is_empty() && doors(Aim { room: None, ..aim }).is_empty() {
        return format!("{} goes{way}", subject(""));
    } else if !room.is_empty() && aimed.is_empty() {
        return format!("{} leads{room}", subject(&way));
    }
    let offered = match aimed.len() {
        0 => "no way on".into(),
        all => one_of(all, &|door| maze.board.operation(aimed[door]).to_string()),
    };
    let subject = subject(&way) + &room;
    match claim {
        Claim::Term(term) if !maze.board.numbers.is_empty() => {
            format!("{subject} is {}; there is {offered}", Named(term, maze.board.numbers))
        }
        Claim::Term(term) => format!("{subject} is {term}; there is {offered}"),
        Claim::Label(LabelMatch { corridor, .. }) | Claim::Corridor(corridor) => {
            format!("{subject} is {}; there is {offered}", maze.board.operation(corridor))
        }
        Claim::Holds(value) | Claim::Reaches(value) => {
            let (from, to) = (maze.board.shown(at.value), maze.board.shown(value));
            format!("{subject} turns {from} into {to}; there is {offered}")
        }
        Claim::Move | Claim::Signed(_) | Claim::Length(_) | Claim::Pause => {
            format!("{subject} fits; there is {offered}")
        }
    }
}

fn broken(maze: &MazeRef<'_>, at: Place, corridor: u16, violation: Violation) -> String {
    let operation = maze.board.operation(corridor);
    let attempt = format!("{} {operation}", maze.board.shown(at.value));
    let result = result_of(maze, corridor, at.value);
    match (violation, operation.guards().iter().find(|guard| !guard.admits(at.value))) {
        (Violation::UTurn, _) => format!(
            "{attempt} is a U-turn in room {}: it takes the same corridor twice running",
            quoted(maze.board.name(at.room))
        ),
        (Violation::Guard, Some(guard)) => {
            format!("{attempt} breaks a guard: it is allowed only {guard}")
        }
        (Violation::Guard, None) => {
            let mut all = Vec::new();
            for &term in operation.terms() {
                if term.is_condition() {
                    all.push(Named(term, maze.board.numbers).to_string());
                }
            }
            format!("{attempt} breaks a guard: it is allowed only when {}", all.join(" and "))
        }
        (Violation::OutOfRange, _) if !maze.board.numbers.is_empty() => {
            format!("{attempt} is not allowed: it takes a number out of its range")
        }
        (Violation::OutOfRange, _) => match result {
            Ok(result) if result < maze.rules.lowest => format!(
                "{attempt} is not allowed: {violation}, since {result} is below {}",
                maze.rules.lowest
            ),
            Ok(result) => format!(
                "{attempt} is not allowed: {violation}, since {result} is above {}",
                maze.rules.highest
            ),
            Err(_) => format!("{attempt} is not allowed: {violation}"),
        },
        (Violation::Remainder, _) => format!("{attempt} leaves a remainder, and division is exact"),
        (Violation::TooManyMoves, _) => format!("the limit is {}", Moves(at.moves)),
        _ => format!("{attempt} is not allowed: {violation}"),
    }
}

fn unfinished(maze: &MazeRef<'_>, at: Place, violation: Violation) -> String {
    let end = maze.board.shown(at.value);
    match (violation, maze.ends.target) {
        (Violation::NotAnExit, _) if maze.board.cell(at.room).is_some() => {
            format!(
                "the walk ends on tile {}, which is not an exit",
                quoted(maze.board.name(at.room))
            )
        }
        (Violation::WrongEnd, None) => {
            format!("the walk ends with {end}, and the goal is {}", maze.goal())
        }
        (Violation::NotAnExit, _) => {
            format!(
                "the walk ends in room {}, which is not an exit",
                quoted(maze.board.name(at.room))
            )
        }
        (Violation::WrongEnd, Some(_)) => {
            format!("the walk ends with {end}, and the target is {}", maze.goal())
        }
        (Violation::MissedValue | Violation::MissedRoom, _) => {
            let mark = maze.missing(at.marks).unwrap_or(0);
            match maze.rules.through.get(mark) {
                Some(value) => format!("the walk never holds {value}, which it must go through"),
                None => format!(
                    "the walk never enters room {}, which it must visit",
                    quoted(maze.board.name(maze.board.visit[mark - maze.rules.through.len()]))
                ),
            }
        }
        _ => format!(
            "the walk has {}, and the maze asks for exactly {}",
            Moves(at.moves),
            maze.rules.moves.fewest()
        ),
    }
}
