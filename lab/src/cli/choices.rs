//! The flags that take one of a few words.

use arithmaze_solver::Strategy;
use clap::ValueEnum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum SolutionFormat {
    /// 9 +7 /2 +7 -5 = 10
    #[default]
    Line,
    /// 9+7>16÷2>8+7>15-5>10
    Chain,
    /// One equation a line
    Steps,
    /// One object on one line
    Json,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum MarkFormat {
    #[default]
    Line,
    Json,
    /// A class's marks, for a spreadsheet
    Csv,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Line,
    Json,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum PictureFormat {
    #[default]
    Svg,
    Dot,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum SolveStrategy {
    /// The searches and proofs that suit the maze, in turns
    #[default]
    Auto,
    /// Breadth-first from the start
    Bfs,
    /// Depth-first, one move deeper each time
    Dfs,
    /// Breadth-first from both ends
    Bidirectional,
    /// Over intervals of values
    Intervals,
    /// The cheapest states first
    BestFirst,
}

impl From<SolveStrategy> for Strategy {
    fn from(strategy: SolveStrategy) -> Self {
        match strategy {
            SolveStrategy::Auto => Self::Auto,
            SolveStrategy::Bfs => Self::Bfs,
            SolveStrategy::Dfs => Self::Dfs,
            SolveStrategy::Bidirectional => Self::Bidirectional,
            SolveStrategy::Intervals => Self::Intervals,
            SolveStrategy::BestFirst => Self::BestFirst,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum CountStrategy {
    /// Without walking the tree of moves
    #[default]
    Auto,
    /// Depth-first; leaves out solutions that repeat a state
    Dfs,
    /// Over intervals of values only
    Intervals,
}

impl From<CountStrategy> for Strategy {
    fn from(strategy: CountStrategy) -> Self {
        match strategy {
            CountStrategy::Auto => Self::Auto,
            CountStrategy::Dfs => Self::Dfs,
            CountStrategy::Intervals => Self::Intervals,
        }
    }
}
