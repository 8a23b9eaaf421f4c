//! Describes a move, or its undoing, as a sequence of sums, products and quotients.

use arithmaze_core::Division;
use arithmaze_core::const_search::Direction;
use arithmaze_core::raw::{MazeRef, TermShape};

#[derive(Clone, Copy)]
pub(crate) struct Crossing<'a> {
    pub maze: &'a MazeRef<'a>,
    pub corridor: u16,
    pub direction: Direction,
}

/// What one term does to a value. No factor is 0.
#[derive(Clone, Copy)]
pub(crate) enum Effect {
    Add(i128),
    /// If `rounds` is true, this undoes a division that rounds, so it also gives the values near
    /// the product.
    Multiply {
        by: i128,
        rounds: bool,
    },
    Divide {
        by: i128,
        rounds: bool,
    },
    /// Nothing is known of the result.
    Scatter,
}

impl Crossing<'_> {
    pub fn is_forward(self) -> bool {
        matches!(self.direction, Direction::Forward)
    }

    pub fn effects(self) -> impl Iterator<Item = Effect> {
        let terms = self.maze.board.terms_of(self.corridor);
        let forward = self.is_forward();
        (0..terms.len()).map(move |index| {
            let term = &terms[if forward { index } else { terms.len() - 1 - index }];
            let (by, multiplies, rounds) = match self.maze.shape(term) {
                TermShape::Add(n) => {
                    return Effect::Add(if forward { n.into() } else { -i128::from(n) });
                }
                TermShape::Mul(0) | TermShape::Scatter => return Effect::Scatter,
                TermShape::Mul(n) => (n.into(), forward, false),
                TermShape::Div(n, division) => {
                    (n.into(), !forward, !matches!(division, Division::Exact))
                }
            };
            if multiplies { Effect::Multiply { by, rounds } } else { Effect::Divide { by, rounds } }
        })
    }
}
