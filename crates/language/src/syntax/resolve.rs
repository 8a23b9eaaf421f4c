//! Checks a draft's statements against each other, and builds the maze.

use arithmaze_core::raw::{Board, CorridorRow, Each, Rules};

use super::check;
use super::draft::{BoardStatements, Draft, End, Spanned};
use super::wide::WideMaze;
use crate::error::{Problem, Span};
use crate::maze::{Entries, OwnedEnds, OwnedMaze, Settings, Style};
use crate::{Source, values};

/// The maze that a draft describes.
#[derive(Clone)]
pub enum Resolved {
    Ordinary(Box<OwnedMaze>),
    Wide(Box<WideMaze>),
}

impl Draft {
    /// Builds the maze. It fails if a statement is missing or contradicts another, or if the maze
    /// is past a limit.
    ///
    /// A start or target that only the compiler can evaluate gets a placeholder: the allowed value
    /// nearest to 0 for a start, and `any` for a target.
    pub fn resolve(&self) -> Result<Resolved, Problem> {
        let Some(table) = self.table() else { return self.resolve_table() };
        Err(Problem::new(
            table.span,
            "`each` makes a table of mazes, and here there must be one",
            "give one number; `solve_table!`, `unroll_maze!`, `Bake` and `arithmaze-lab solve` take `each`",
        ))
    }

    /// The range after `each`, and which end it is at, if the maze has one.
    pub fn table(&self) -> Option<Spanned<Entries>> {
        let (each, first, last, span) = match (&self.start, &self.target) {
            (&Some(Spanned { value: End::Each(first, last), span }), _) => {
                (Each::Start, first, last, span)
            }
            (_, &Some(Spanned { value: End::Each(first, last), span })) => {
                (Each::Target, first, last, span)
            }
            _ => return None,
        };
        Some(Spanned { value: Entries { each, values: first..=last }, span })
    }

    /// As [`resolve`](Self::resolve), but an end may have `each`. That end gets the range's first
    /// value.
    pub fn resolve_table(&self) -> Result<Resolved, Problem> {
        if self.start.is_none() {
            let help = "add a statement such as `2011 => 2012`";
            return Err(Problem::new(
                self.beginning(),
                "the maze has no start and no target",
                help,
            ));
        }
        if let Some(numbers) = &self.numbers {
            return Ok(Resolved::Ordinary(Box::new(self.encoded(numbers.span)?.build()?)));
        }
        self.refuse_several_numbers()?;
        let has_ranges =
            self.operations().iter().any(|operation| operation.extras().ranged.is_some());
        Ok(match has_ranges {
            false => Resolved::Ordinary(Box::new(self.build()?)),
            true if self.is_wide() => Resolved::Wide(Box::new(WideMaze::new(self)?)),
            true => Resolved::Ordinary(Box::new(self.expanded()?.build()?)),
        })
    }

    /// Where an error about the whole maze is shown.
    fn beginning(&self) -> Span {
        self.first.unwrap_or(Span::NOWHERE)
    }

    /// Builds a maze that has one corridor for each written operation.
    pub(super) fn build(&self) -> Result<OwnedMaze, Problem> {
        let Some(statements) = &self.board else { return self.build_classic() };
        self.check_terms_in_word()?;
        let style = match statements {
            BoardStatements::Buttons(_) => Style::Buttons,
            BoardStatements::Corridors(_) => Style::Rooms,
            BoardStatements::Tiles(_) => Style::Tiles,
        };
        let layout = self.layout(statements)?;
        let (board, marks) = self.assemble(&layout)?;
        let rules = self.rules(style, marks)?;
        let ends = self.ends(&rules.borrowed())?;
        check::transitions(count_transitions(&board.raw(), rules.u_turns), self.beginning())?;
        let hints_reachable = self.hints_reachable.unwrap_or(false);
        let settings = Settings { style, grid: layout.grid, budget: self.budget, hints_reachable };
        Ok(OwnedMaze { rules, board, ends, settings })
    }

    fn build_classic(&self) -> Result<OwnedMaze, Problem> {
        let classic = Source::new("classic", include_str!("classic.maze"));
        let classic = Self::from_source(&classic, Span::NOWHERE.source, None);
        let classic = Self { first: None, ..classic.expect("the classic board reads") };
        let mut maze = classic.overridden_by(self.clone()).build()?;
        if self.entrance.is_none() && self.exits.is_none() {
            maze.settings.style = Style::Classic;
        }
        Ok(maze)
    }

    fn rules(&self, style: Style, marks: u8) -> Result<Rules<Vec<i64>>, Problem> {
        let (lowest, highest) = self.values_in_word()?.into_inner();
        Ok(Rules {
            lowest,
            highest,
            avoided: self.avoided.as_ref().map_or(Vec::new(), |values| values.value.clone()),
            through: self.through.as_ref().map_or(Vec::new(), |values| values.value.clone()),
            division: self.division.unwrap_or_default(),
            wrapping: self.word(),
            u_turns: self.u_turns.as_ref().map_or(style.allows_u_turns(), |allowed| allowed.value),
            revisits: self.revisits.as_ref().is_none_or(|allowed| allowed.value),
            moves: self.moves.unwrap_or_default(),
            marks,
        })
    }

    fn ends(&self, rules: &Rules<&[i64]>) -> Result<OwnedEnds, Problem> {
        let value = |end: &Option<Spanned<End>>, what| match *end {
            Some(Spanned { value: End::Value(first @ last) | End::Each(first, last), span }) => {
                values::check_end(rules, what, first, span)?;
                values::check_end(rules, what, last, span)?;
                Ok(Some(first))
            }
            _ => Ok(None),
        };
        let start = value(&self.start, "start")?.unwrap_or(0.clamp(rules.lowest, rules.highest));
        let target = value(&self.target, "target")?;
        if let Some(Spanned { span, .. }) = self.target {
            values::check_goal(rules, &self.goal, span)?;
        }
        let preference = self.preference.as_ref().map(|preference| preference.value);
        Ok(OwnedEnds { start, target, goal: self.goal.clone(), preference })
    }
}

/// How many transitions a board's transition table will have.
fn count_transitions(board: &Board<'_>, u_turns: bool) -> usize {
    // With U-turns there is a position for each room, so the limit on corridors is the tighter one.
    if u_turns {
        return board.door_rows.len();
    }
    let doors = |room| board.doors_of(room).len();
    let mut all = doors(board.entrance);
    for corridor in 0..board.corridor_count() as u16 {
        let CorridorRow { from, to, two_way, .. } = board.corridor(corridor);
        for &room in &[to, from][..if two_way && from != to { 2 } else { 1 }] {
            all += doors(room) - usize::from(two_way || from == to);
        }
    }
    all
}
