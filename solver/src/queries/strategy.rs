use std::{fmt, str::FromStr};

use arithmaze_core::{ParseWordError, raw};

use arithmaze_search::engines::{
    a_star::AStar, best_first::BestFirst, bfs::Bfs, bidirectional::Bidirectional,
    intervals::Intervals,
};
use arithmaze_search::{Job, Limit, Outcome, Unsolved};

use super::dfs::Deepening;
use crate::Maze;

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
    /// The same from the start, guided by the distances of the maze without its marks.
    AStar,
}

impl Strategy {
    const WORDS: [(&str, Self); 7] = [
        ("auto", Self::Auto),
        ("bfs", Self::Bfs),
        ("dfs", Self::Dfs),
        ("bidirectional", Self::Bidirectional),
        ("intervals", Self::Intervals),
        ("best-first", Self::BestFirst),
        ("a-star", Self::AStar),
    ];

    /// Whether it can solve such a maze. If not, the verdict is unknown, and says why.
    ///
    /// Only `Auto`, `BestFirst` and `AStar` take moves that differ in cost. `Intervals` also needs
    /// monotone terms, and no `uses`, `revisits`, `through` or `visit`.
    pub fn supports(self, maze: &Maze) -> bool {
        maze.ordinary().map_or(self == Self::Auto, |maze| self.takes(maze.shared))
    }

    fn takes(self, maze: &raw::MazeRef<'_>) -> bool {
        match self {
            Self::Auto | Self::BestFirst | Self::AStar => true,
            Self::Bfs | Self::Dfs | Self::Bidirectional => maze.board.uniform_cost.is_some(),
            Self::Intervals => maze.is_for_intervals(),
        }
    }

    /// What stops it on a maze that it does not take.
    pub(super) fn refusal(self) -> Limit {
        let lack = match self {
            Self::Intervals => {
                "moves that differ in cost, terms that are not monotone, `uses`, `revisits`, `through` or `visit`"
            }
            _ => "moves that differ in cost",
        };
        Limit::Unsupported { strategy: Self::WORDS[self as usize].0, lack }
    }

    pub(super) fn solve(self, job: &Job<'_>) -> Outcome {
        if self == Self::Auto {
            return job.solve();
        }
        job.with_best_value_as_target(|job| self.solve_for_target(job))
            .map_err(Unsolved::Unknown)?
    }

    fn solve_for_target(self, job: &Job<'_>) -> Outcome {
        let graph = &job.graph;
        match self {
            _ if !self.takes(graph.maze) => {
                Err(Unsolved::Unknown(job.meter().unknown(self.refusal(), 0)))
            }
            Self::Auto => job.solve(),
            Self::AStar => job.solve_by(Box::new(AStar::new(graph))),
            Self::Bfs => job.solve_by(Box::new(Bfs::new(graph))),
            Self::Dfs => job.solve_by(Box::new(Deepening::new(graph))),
            Self::Bidirectional => job.solve_by(Box::new(Bidirectional::new(graph, None))),
            Self::Intervals => {
                let last = graph.maze.rules.moves.most();
                job.solve_by(Box::new(Intervals::new(graph, last)))
            }
            Self::BestFirst => job.solve_by(Box::new(BestFirst::new(graph, true))),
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
        raw::find_word(
            word,
            &Self::WORDS,
            "auto, bfs, dfs, bidirectional, intervals, best-first or a-star",
        )
    }
}
