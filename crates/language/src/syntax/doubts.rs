//! Spellings that could have been meant another way.

use arithmaze_core::Term;
use arithmaze_core::raw::Terms;

use super::draft::{Draft, Layout, Operation, Spelling};
use crate::error::Problem;

/// More warnings than this would only repeat themselves.
const MOST: usize = 8;

impl Draft {
    pub fn operations(&self) -> Vec<&Operation> {
        let mut all = Vec::new();
        match &self.layout {
            None => {}
            Some(Layout::Buttons(operations)) => all.extend(operations),
            Some(Layout::Tiles(rows)) => {
                for row in rows {
                    all.extend(row.value.iter().flatten());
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

    /// Whether `x-1` is algebra here, as it is beside any operation that must be.
    pub(super) fn is_algebra(&self) -> bool {
        self.operations().iter().any(|operation| operation.spelling == Spelling::Algebra)
    }

    /// How each doubtful spelling was read, and how to write the other meaning.
    pub fn doubts(&self) -> Vec<Problem> {
        let (operations, is_algebra) = (self.operations(), self.is_algebra());
        let buttons = matches!(self.layout, Some(Layout::Buttons(_)));
        let what = match self.layout {
            Some(Layout::Buttons(_)) => "button",
            Some(Layout::Tiles(_)) => "tile",
            _ => "corridor",
        };
        let mut doubts = Vec::new();
        for Operation { terms, spelling, span, .. } in &operations {
            let ours = Terms(terms);
            let two_sums =
                terms.windows(2).any(|pair| matches!(pair, [Term::Add(_), Term::Add(_)]));
            match spelling {
                _ if doubts.len() == MOST => break,
                Spelling::Spaced if two_sums || (buttons && operations.len() == 1) => {
                    let apart: Vec<String> = terms.iter().map(Term::to_string).collect();
                    doubts.push(Problem::new(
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
                Spelling::Either(theirs) if !is_algebra => doubts.push(Problem::new(
                    *span,
                    format!("`x` is read as times here, so this is `{ours}`"),
                    format!("for algebra, write `{}`; to multiply, write `{ours}`", Terms(theirs)),
                )),
                _ => {}
            }
        }
        doubts
    }
}

impl Operation {
    /// Its terms, in a maze that [is written as algebra](Draft::is_algebra) or is not.
    pub(super) fn terms_as(&self, is_algebra: bool) -> &[Term] {
        match &self.spelling {
            Spelling::Either(terms) if is_algebra => terms,
            _ => &self.terms,
        }
    }
}
