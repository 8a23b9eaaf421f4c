//! One maze for each number in a range.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use arithmaze_core::raw::Each;
use arithmaze_language::maze::Entries;
use arithmaze_search::TableError;
use arithmaze_search::limits;

use crate::shared::Ordinary;
use crate::{Error, Maze, Search, Solution, Strategy, Verdict, print};

/// The mazes that `each` stands for: one board, with a range of starts or of targets.
///
/// ```
/// use std::ops::ControlFlow;
/// use arithmaze_solver::{MazeTable, Search};
///
/// let (table, mut lengths): (MazeTable, _) = ("0 => each 6..=8; buttons +1, *2".parse()?, Vec::new());
/// Search::new(table.first()).solve_table(&table, |_, verdict| {
///     lengths.push(verdict.into_solution().unwrap().len());
///     ControlFlow::Continue(())
/// });
/// assert_eq!(lengths, [4, 5, 4]);
/// assert_eq!(table.to_string(), "0 => each 6..=8; buttons +1, *2");
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct MazeTable {
    pub(crate) first: Maze,
    pub(crate) entries: Entries,
}

impl MazeTable {
    /// The values that follow `each`.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.entries.values.clone()
    }

    /// The maze for the first of them.
    pub fn first(&self) -> &Maze {
        &self.first
    }

    fn maze(&self, value: i64) -> Maze {
        let ends = self.first.ends().entry(self.entries.each, value, self.first.board().numbers);
        Maze { start: ends.start, aim: ends.aim(), ..self.first.clone() }
    }
}

impl PartialEq for MazeTable {
    fn eq(&self, other: &Self) -> bool {
        let place_of_each = |table: &Self| table.first.ends().tuples.each;
        (&self.first, &self.entries, place_of_each(self))
            == (&other.first, &other.entries, place_of_each(other))
    }
}

impl fmt::Display for MazeTable {
    /// Its statements, as a [`Maze`] prints them. The text reads back as the same table.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = &self.first;
        let mut ends = [first.board().shown(first.start).to_string(), first.goal().to_string()];
        let end = &mut ends[usize::from(self.entries.each == Each::Target)];
        let each = format!("each {:?}", self.range());
        *end = match first.ends().tuples.each {
            None => each,
            Some(place) => {
                let mut items: Vec<&str> = end.trim_matches(['(', ')']).split(", ").collect();
                items[usize::from(place)] = &each;
                format!("({})", items.join(", "))
            }
        };
        print::statements(first, &ends[0], &ends[1], f)
    }
}

impl Search<'_> {
    /// Each value of a table in order, with the verdict on its maze.
    ///
    /// # Errors
    ///
    /// If the solutions have more moves in all than a table may have.
    pub fn table_verdicts(&mut self, table: &MazeTable) -> Result<Vec<(i64, Verdict)>, Error> {
        let (mut verdicts, mut moves) = (Vec::new(), 0);
        self.solve_table(table, |value, verdict| {
            if let Verdict::Solved(solution) = &verdict {
                moves += solution.len();
            }
            verdicts.push((value, verdict));
            if moves > limits::TABLE_MOVES {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if moves > limits::TABLE_MOVES {
            let help = format!(
                "they pass that at {}, so end the range before it",
                verdicts[verdicts.len() - 1].0
            );
            return Err(Error::new(TableError::TooLarge.to_string()).with_help(help));
        }
        Ok(verdicts)
    }

    /// Hands over each value of a table in order, with the verdict on its maze, until `visit`
    /// breaks. With [`Strategy::Auto`] they share one search, as far as that goes.
    ///
    /// The search goes by the table's own mazes.
    pub fn solve_table(
        &mut self,
        table: &MazeTable,
        mut visit: impl FnMut(i64, Verdict) -> ControlFlow<()>,
    ) {
        let (Ok(first), Strategy::Auto) = (table.first.ordinary(), self.strategy) else {
            _ = table
                .range()
                .try_for_each(|value| visit(value, self.verdict_on(&table.maze(value))));
            return;
        };
        self.work_on(first.graph(&first.raw()), limits::BUDGET, |job| {
            job.solve_each(table.entries.each, table.range(), &mut |value, entry| {
                let maze = Ordinary { maze: &table.maze(value), ..first };
                let verdict = entry.map_or_else(Verdict::unsolved, |entry| {
                    Verdict::Solved(Solution::replayed(
                        maze,
                        entry.corridors(&first.shared.board),
                        Some(entry.count),
                    ))
                });
                visit(value, verdict)
            });
        });
    }
}
