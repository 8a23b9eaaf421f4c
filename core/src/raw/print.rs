//! Prints solutions and transition tables, for baked and run-time mazes alike.

use core::fmt::{self, Display, Formatter, Write};

use super::{Maze, Place, Solution};
use crate::{Count, Format, Term};

/// An operation without its guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms<'a>(pub &'a [Term]);

impl Display for Terms<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|term| term.fmt(f))
    }
}

/// `1 move`, `28 moves`.
#[derive(Clone, Copy, Debug)]
pub struct Moves(pub usize);

impl Display for Moves {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} move{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

/// A user's text on one line of a terminal, with control characters spelled out.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a>(pub &'a str);

impl Display for Name<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| {
            if c.is_control() { c.escape_default().fmt(f) } else { f.write_char(c) }
        })
    }
}

/// A JSON string.
#[derive(Clone, Copy, Debug)]
pub struct Json<'a>(pub &'a str);

impl Display for Json<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for c in self.0.chars() {
            match c {
                '"' | '\\' => write!(f, "\\{c}")?,
                '\0'..='\u{1f}' | '<' => write!(f, "\\u{:04x}", c as u32)?,
                _ => f.write_char(c)?,
            }
        }
        f.write_char('"')
    }
}

fn json_array<T>(
    f: &mut Formatter<'_>,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    f.write_char('[')?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            f.write_char(',')?;
        }
        write(f, item)?;
    }
    f.write_char(']')
}

impl<'a> Solution<'a> {
    /// The start, and the place after each move.
    pub fn places(self) -> impl Iterator<Item = Place> + Clone + use<'a> {
        core::iter::successors(Some(self.maze.origin()), move |&at| {
            self.maze.cross(at, *self.path.get(at.moves)?).ok()
        })
    }
}

/// A solution in one of its formats, with no newline at the end.
#[derive(Clone, Copy, Debug)]
pub struct Printed<'a> {
    pub solution: Solution<'a>,
    pub format: Format,
    /// Whether JSON gains a `table` key.
    pub table: bool,
}

impl<'a> Printed<'a> {
    pub const fn new(solution: Solution<'a>, format: Format) -> Self {
        Self { solution, format, table: false }
    }

    fn steps(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Solution { maze, path, .. } = self.solution;
        if path.is_empty() {
            return write!(f, "{0} = {0}", maze.start);
        }
        let digits = path.len().ilog10() as usize + 1;
        let places = self.solution.places();
        for ((from, to), &corridor) in places.clone().zip(places.skip(1)).zip(path) {
            if from.moves > 0 {
                f.write_char('\n')?;
            }
            let terms = maze.terms_of(corridor);
            write!(f, "{:digits$}. {} {terms} = {}", to.moves, from.value, to.value)?;
            if maze.rooms.len() > 1 {
                write!(f, "  # {} -> {}", Name(maze.name(from.room)), Name(maze.name(to.room)))?;
            }
        }
        Ok(())
    }

    fn json(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Solution { maze, path, shortest, .. } = self.solution;
        write!(f, r#"{{"verdict":"solved","length":{},"moves":"#, path.len())?;
        json_array(f, path, |f, &corridor| write!(f, "\"{}\"", maze.terms_of(corridor)))?;
        f.write_str(r#","values":"#)?;
        json_array(f, self.solution.places(), |f, at| write!(f, "{}", at.value))?;
        f.write_str(r#","rooms":"#)?;
        json_array(f, self.solution.places(), |f, at| Json(maze.name(at.room)).fmt(f))?;
        if let Some(count) = shortest {
            let (at_least, bound) = (count.at_least(), count.exact().is_none());
            write!(f, r#","shortest_solutions":{at_least},"lower_bound":{bound}"#)?;
        }
        if self.table {
            f.write_str(r#","table":"#)?;
            Table(maze).json(f)?;
        }
        f.write_char('}')
    }
}

impl Display for Printed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Solution { maze, path, end, .. } = self.solution;
        match self.format {
            Format::Line => {
                write!(f, "{}", maze.start)?;
                path.iter().try_for_each(|&corridor| write!(f, " {}", maze.terms_of(corridor)))?;
                write!(f, " = {end}")
            }
            Format::Chain => {
                write!(f, "{}", maze.start)?;
                let mut moves = path.iter().zip(self.solution.places().skip(1));
                moves.try_for_each(|(&by, to)| write!(f, "{:#}>{}", maze.terms_of(by), to.value))
            }
            Format::Steps => self.steps(f),
            Format::Json => self.json(f),
        }
    }
}

/// A solution's length, and what is proven about it.
#[derive(Clone, Copy, Debug)]
pub struct Summary<'a>(pub Solution<'a>);

impl Display for Summary<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let moves = Moves(self.0.path.len());
        match self.0.shortest {
            None => write!(f, "{moves}"),
            Some(count) if count == Count::new(1) => {
                write!(f, "{moves}, the only shortest solution")
            }
            Some(count) => write!(f, "{moves}, one of {count} shortest solutions"),
        }
    }
}

/// A transition table, one position a line.
#[derive(Clone, Copy, Debug)]
pub struct Table<'a>(pub &'a Maze<'a>);

impl Table<'_> {
    fn json(self, f: &mut Formatter<'_>) -> fmt::Result {
        let maze = self.0;
        json_array(f, maze.positions, |f, position| {
            write!(f, r#"{{"room":{},"came_by":"#, Json(maze.name(position.room)))?;
            match position.came_by {
                Some(corridor) => write!(f, "\"{}\"", maze.terms_of(corridor))?,
                None => f.write_str("null")?,
            }
            f.write_str(r#","transitions":"#)?;
            json_array(f, position.transitions.of(maze.transitions), |f, next| {
                write!(f, r#"{{"move":"{}","to":{}}}"#, maze.terms_of(next.corridor), next.to)
            })?;
            f.write_char('}')
        })
    }
}

impl Display for Table<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let maze = self.0;
        write!(f, "positions: {}, transitions: {}", maze.positions.len(), maze.transitions.len())?;
        for (index, position) in maze.positions.iter().enumerate() {
            write!(f, "\n{index}: {}", Name(maze.name(position.room)))?;
            match position.came_by {
                Some(corridor) => write!(f, ", by {}", maze.terms_of(corridor))?,
                None if index == 0 => f.write_str(", at the entrance")?,
                None => {}
            }
            for next in position.transitions.of(maze.transitions) {
                write!(f, " | {}", maze.terms_of(next.corridor))?;
                if let Some(guard) = maze.corridors[next.corridor as usize].guard {
                    write!(f, " {guard}")?;
                }
                write!(f, " -> {}", next.to)?;
            }
        }
        Ok(())
    }
}
