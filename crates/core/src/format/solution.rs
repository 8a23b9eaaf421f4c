//! Prints solutions, for baked and run-time mazes alike.

use core::fmt::{self, Display, Formatter, LowerHex, UpperHex, Write};

use super::{Escaped, Format, Moves};
use crate::model::features::{ALL, Features, NUMBERS};
use crate::model::{Board, NamedNumber, PathRef, Place, SolutionRef, write_operation, write_tuple};
use crate::{Count, Wrapping};

/// One move of a solution, or the start, to which no corridor leads.
type OnMove<'f> = dyn FnMut(Place, Option<u16>, Place) -> fmt::Result + 'f;

impl SolutionRef<'_> {
    /// Shows the start, and then each move with the places before and after it.
    pub fn walk(&self, visit: &mut OnMove<'_>) -> fmt::Result {
        let mut at = self.maze.origin();
        visit(at, None, at)?;
        for corridor in self.path.corridors() {
            let next = self.maze.cross(at, corridor).map_err(|_| fmt::Error)?;
            visit(at, Some(corridor), next)?;
            at = next;
        }
        Ok(())
    }
}

/// Prints the line format, for a maze that has only these features.
pub(crate) fn write_line<const FEATURES: Features>(
    board: &Board<'_>,
    start: i64,
    path: PathRef<'_>,
    end: i64,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    if FEATURES & NUMBERS == 0 {
        line::<FEATURES>(board, &start, path, &end, f)
    } else {
        line::<FEATURES>(board, &board.shown(start), path, &board.shown(end), f)
    }
}

#[inline]
fn line<const FEATURES: Features>(
    board: &Board<'_>,
    start: &impl Display,
    path: PathRef<'_>,
    end: &impl Display,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    // A move on named numbers has spaces and an `=` of its own.
    let is_named = FEATURES & NUMBERS != 0 && !board.numbers.is_empty() && !path.is_empty();
    write!(f, "{start}")?;
    for (index, corridor) in path.corridors().enumerate() {
        if is_named && index > 0 {
            f.write_char(',')?;
        }
        write!(f, " {}", board.operation_written_by(corridor, Some(write_operation::<FEATURES>)))?;
    }
    if is_named { write!(f, " -> {end}") } else { write!(f, " = {end}") }
}

/// A solution in one of its formats, with no newline at the end. `{:x}` and `{:X}` print its values
/// in hex.
#[derive(Clone, Copy, Debug)]
pub struct Printed<'a>(pub SolutionRef<'a>, pub Format);

impl Display for Printed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Printer { solution: self.0, radix: Radix::Decimal }.write(self.1, f)
    }
}

impl LowerHex for Printed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let radix = Radix::Hex { prefix: if f.alternate() { "0x" } else { "" }, is_upper: false };
        Printer { solution: self.0, radix }.write(self.1, f)
    }
}

impl UpperHex for Printed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let radix = Radix::Hex { prefix: if f.alternate() { "0x" } else { "" }, is_upper: true };
        Printer { solution: self.0, radix }.write(self.1, f)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Radix {
    Decimal,
    Hex { prefix: &'static str, is_upper: bool },
}

/// A value of a walk. In hex it is a machine word's bit pattern or, with no word, a signed number.
#[derive(Clone, Copy)]
struct ShownValue<'a> {
    value: i64,
    /// If there are any, the value prints as a tuple of them.
    numbers: &'a [NamedNumber],
    word: Option<Wrapping>,
    radix: Radix,
}

impl Display for ShownValue<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.numbers.is_empty() {
            return write_tuple(f, self.numbers.len(), &|f, index| {
                Self { value: self.numbers[index].of(self.value), numbers: &[], ..*self }.fmt(f)
            });
        }
        let Radix::Hex { prefix, is_upper } = self.radix else {
            return write!(f, "{}", self.value);
        };
        let (sign, digits) = match self.word {
            Some(word) => ("", word.pattern(self.value)),
            None => (if self.value < 0 { "-" } else { "" }, self.value.unsigned_abs()),
        };
        if is_upper {
            write!(f, "{sign}{prefix}{digits:X}")
        } else {
            write!(f, "{sign}{prefix}{digits:x}")
        }
    }
}

struct Printer<'a> {
    solution: SolutionRef<'a>,
    radix: Radix,
}

impl Printer<'_> {
    fn write(&self, format: Format, f: &mut Formatter<'_>) -> fmt::Result {
        match format {
            Format::Line => self.line(f),
            Format::Chain => self.chain(f),
            Format::Steps => self.steps(f),
            Format::Json => self.json(f, ""),
            Format::QuotedJson => self.json(f, "\""),
        }
    }

    fn show(&self, value: i64) -> ShownValue<'_> {
        let maze = &self.solution.maze;
        ShownValue {
            value,
            numbers: maze.board.numbers,
            word: maze.rules.wrapping,
            radix: self.radix,
        }
    }

    fn line(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let SolutionRef { maze, path, end, .. } = self.solution;
        line::<ALL>(&maze.board, &self.show(maze.ends.start), path, &self.show(end), f)
    }

    fn chain(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.solution.walk(&mut |_, corridor, to| {
            let value = self.show(to.value);
            let Some(corridor) = corridor else { return write!(f, "{value}") };
            let operation = self.solution.maze.board.operation(corridor);
            let signed = operation.label().is_none() && operation.terms()[0].is_signed();
            write!(f, "{}{operation:#}>{value}", if signed { "" } else { " " })
        })
    }

    fn steps(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let SolutionRef { maze, path, .. } = self.solution;
        if path.is_empty() {
            return write!(f, "{0} = {0}", self.show(maze.ends.start));
        }
        let digits = path.len().ilog10() as usize + 1;
        self.solution.walk(&mut |from, corridor, to| {
            let Some(corridor) = corridor else { return Ok(()) };
            if from.moves > 0 {
                f.write_char('\n')?;
            }
            let operation = maze.board.operation(corridor);
            write!(
                f,
                "{:digits$}. {} {operation} {} {}",
                to.moves,
                self.show(from.value),
                if maze.board.numbers.is_empty() { "=" } else { "->" },
                self.show(to.value)
            )?;
            if maze.board.room_count() > 1 {
                let [from, to] =
                    [from.room, to.room].map(|room| Escaped::line(maze.board.name(room)));
                write!(f, "  # {from} -> {to}")?;
            }
            Ok(())
        })
    }

    /// `quote` goes round each number that may be past 2^53.
    fn json(&self, f: &mut Formatter<'_>, quote: &str) -> fmt::Result {
        let SolutionRef { maze, path, cost, shortest, .. } = self.solution;
        let comma = |first| if first { "" } else { "," };
        write!(
            f,
            r#"{{"verdict":"solved","length":{},"cost":{quote}{cost}{quote},"moves":["#,
            path.len()
        )?;
        for (index, corridor) in path.corridors().enumerate() {
            let operation = maze.board.operation(corridor);
            match operation.label() {
                Some(label) => write!(f, "{}{}", comma(index == 0), Escaped::json(label))?,
                None => write!(f, "{}\"{}\"", comma(index == 0), operation)?,
            }
        }
        f.write_str(r#"],"values":["#)?;
        // JSON has no hex numbers, so those are strings.
        let value_quote = if self.radix == Radix::Decimal { quote } else { "\"" };
        let item = |f: &mut Formatter<'_>, is_first, value| {
            let value = ShownValue { numbers: &[], ..self.show(value) };
            write!(f, "{}{value_quote}{value}{value_quote}", comma(is_first))
        };
        self.solution.walk(&mut |_, by, to| item(f, by.is_none(), to.value))?;
        if !maze.board.numbers.is_empty() {
            f.write_str(r#"],"numbers":["#)?;
            self.solution.walk(&mut |_, by, to| {
                write!(f, "{}[", comma(by.is_none()))?;
                for (index, number) in maze.board.numbers_in(to.value).enumerate() {
                    item(f, index == 0, number)?;
                }
                f.write_char(']')
            })?;
        }
        f.write_str(r#"],"rooms":["#)?;
        self.solution.walk(&mut |_, by, to| {
            write!(f, "{}{}", comma(by.is_none()), Escaped::json(maze.board.name(to.room)))
        })?;
        f.write_char(']')?;
        if let Some(count) = shortest {
            let at_least = count.at_least();
            let bound = count.exact().is_none();
            write!(f, r#","shortest_solutions":{quote}{at_least}{quote},"lower_bound":{bound}"#)?;
        }
        f.write_char('}')
    }
}

/// A solution's length, and what is proven about it.
#[derive(Clone, Copy, Debug)]
pub struct Summary<'a>(pub SolutionRef<'a>);

impl Display for Summary<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let SolutionRef { maze, path, cost, shortest, .. } = self.0;
        if let (Some(preference), Some(_)) = (maze.ends.choice(), shortest) {
            write!(f, "the {preference} total, ")?;
        }
        let best = if maze.board.uniform_cost == Some(1) {
            write!(f, "{}", Moves(path.len()))?;
            "shortest"
        } else {
            write!(f, "cost {cost} in {}", Moves(path.len()))?;
            // A longer solution may cost as little, and is not counted.
            "best"
        };
        match shortest {
            None => Ok(()),
            Some(Count::ONE) => write!(f, ", the only {best} solution"),
            Some(count) if count.at_least() == 1 => {
                write!(f, ", a {best} solution, perhaps not the only one")
            }
            Some(count) => write!(f, ", one of {count} {best} solutions"),
        }
    }
}
