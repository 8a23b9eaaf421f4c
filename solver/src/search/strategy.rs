use std::{fmt, str::FromStr};

use arithmaze_core::{ParseWordError, raw};

use crate::Maze;
use crate::engines::intervals::Intervals;

/// A way to search. All give the same solution and count, at different costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The searches and proofs that suit the maze, in turns. The macros use it.
    #[default]
    Auto,
    /// Breadth-first search from the start.
    Bfs,
    /// Depth-first search that never repeats a state on its current walk, and so needs
    /// memory only for that walk. To prove a solution shortest it deepens a move at a time.
    Dfs,
    /// Breadth-first search from the start and, where moves can be undone, from the goal.
    Bidirectional,
    /// Search over intervals of values, which reaches any 64-bit start and target.
    Intervals,
    /// The cheapest states first, and from both ends where moves can be undone.
    BestFirst,
}

impl Strategy {
    const WORDS: [(&str, Self); 6] = [
        ("auto", Self::Auto),
        ("bfs", Self::Bfs),
        ("dfs", Self::Dfs),
        ("bidirectional", Self::Bidirectional),
        ("intervals", Self::Intervals),
        ("best-first", Self::BestFirst),
    ];

    /// Whether it can solve such a maze. If not, the verdict is unknown, and says why.
    ///
    /// Only `Auto` and `BestFirst` take moves that differ in cost. `Intervals` also needs
    /// monotone terms, and no `uses`, `revisits`, `through` or `visit`.
    pub fn supports(self, maze: &Maze) -> bool {
        self.takes(&maze.raw())
    }

    pub(super) fn takes(self, maze: &raw::Maze<'_>) -> bool {
        match self {
            Self::Auto | Self::BestFirst => true,
            Self::Bfs | Self::Dfs | Self::Bidirectional => maze.price.is_some(),
            Self::Intervals => maze.price.is_some() && Intervals::supports(maze),
        }
    }

    /// What it does not take.
    pub(crate) fn lack(self) -> &'static str {
        match self {
            Self::Intervals => {
                "moves that differ in cost, terms that are not monotone, `uses`, `revisits`, `through` or `visit`"
            }
            _ => "moves that differ in cost",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::WORDS[*self as usize].0)
    }
}

impl FromStr for Strategy {
    type Err = ParseWordError;

    fn from_str(word: &str) -> Result<Self, ParseWordError> {
        raw::find_word(word, &Self::WORDS, "auto, bfs, dfs, bidirectional, intervals or best-first")
    }
}
