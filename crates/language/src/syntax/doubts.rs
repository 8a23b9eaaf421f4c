//! Spellings that could have been meant another way.

use arithmaze_core::Term;
use arithmaze_core::raw::Terms;

use super::draft::{Draft, Layout, Operation, Spelling};
use super::terms::signed_range_help;
use crate::error::Problem;

/// More warnings than this would only repeat themselves.
const MOST: usize = 8;

/// A warning that says how a spelling was read, and how to write the other meaning.
pub struct Doubt {
    pub problem: Problem,
    /// Whether a macro warns of it too. Released programs must build under `#![deny(warnings)]`,
    /// so a macro warns only of a spelling that is almost certainly a mistake.
    pub warns_in_macro: bool,
}

/// Whether terms with spaces between them look like separate operations, unless they are in
/// brackets. `is_alone` says that they are the only button, or the only tile of their row.
pub fn needs_brackets(terms: &[Term], is_alone: bool) -> bool {
    is_alone || terms.windows(2).any(|pair| matches!(pair, [Term::Add(_), Term::Add(_)]))
}

impl Draft {
    /// Every operation as it was written, so a tile's appears once.
    pub fn operations(&self) -> Vec<&Operation> {
        let mut all = Vec::new();
        match &self.layout {
            None => {}
            Some(Layout::Buttons(operations)) => all.extend(operations),
            Some(Layout::Tiles(rows)) => {
                for row in rows {
                    all.extend(row.tiles.iter().flatten());
                }
            }
            Some(Layout::Corridors(links)) => {
                for link in links {
                    all.extend(&link.operations);
                }
            }
        }
        all
    }

    /// Whether any operation must be algebra, as `x+1` must. If so, `x-1` is read as algebra too.
    pub(super) fn is_algebra(&self) -> bool {
        self.operations().iter().any(|operation| operation.spelling == Spelling::Algebra)
    }

    /// The doubtful spellings, with those that a macro warns of first.
    pub fn doubts(&self) -> Vec<Doubt> {
        let operations = self.operations();
        let is_algebra = self.is_algebra();
        let mut problems = Vec::new();
        let (what, is_alone) = match &self.layout {
            Some(Layout::Buttons(buttons)) => ("button", buttons.len() == 1),
            Some(Layout::Tiles(rows)) => {
                problems.extend(rows.iter().filter_map(|row| row.doubt.clone()));
                ("tile", rows[0].tiles.len() == 1)
            }
            _ => ("corridor", false),
        };
        let mut doubts = Vec::new();
        for Operation { terms, spelling, span, .. } in operations {
            let ours = Terms(terms);
            match spelling {
                Spelling::MinusRange(number) => {
                    let message = format!(
                        "this range only subtracts {number}, because the `-` is not part of it"
                    );
                    let help = format!(
                        "{}; to subtract, write `-{number}`",
                        signed_range_help(-number, *number)
                    );
                    doubts.push(Doubt {
                        problem: Problem::new(*span, message, help),
                        warns_in_macro: true,
                    });
                }
                _ if problems.len() >= MOST => {}
                Spelling::Spaced if needs_brackets(terms, is_alone) => {
                    let apart: Vec<String> = terms.iter().map(Term::to_string).collect();
                    problems.push(Problem::new(
                        *span,
                        format!(
                            "`{}` is read as one {what}, whose terms apply in turn",
                            apart.join(" ")
                        ),
                        format!(
                            "for separate {what}s, write `{}`; for one, write `({ours})`",
                            apart.join(", ")
                        ),
                    ));
                }
                Spelling::Either(theirs) if !is_algebra => problems.push(Problem::new(
                    *span,
                    format!("`x` is read as times here, so this is `{ours}`"),
                    format!("for algebra, write `{}`; to multiply, write `{ours}`", Terms(theirs)),
                )),
                _ => {}
            }
        }
        for problem in problems {
            doubts.push(Doubt { problem, warns_in_macro: false });
        }
        doubts.truncate(MOST);
        doubts
    }
}

impl Operation {
    /// The operation's terms, given whether the maze [is written as algebra](Draft::is_algebra).
    pub(super) fn terms_as(&self, is_algebra: bool) -> &[Term] {
        match &self.spelling {
            Spelling::Either(terms) if is_algebra => terms,
            _ => &self.terms,
        }
    }
}
