use crate::{Certificate, HintTable, Maze, Solution};

/// A maze that a build script has baked under a name.
///
/// ```
/// let classic = arithmaze::catalogue::ALL.iter().find(|level| level.name() == "classic");
/// assert_eq!(classic.unwrap().solution().len(), 28);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    pub(crate) name: &'static str,
    pub(crate) solution: Solution,
    pub(crate) hints: Option<&'static HintTable>,
    pub(crate) certificate: Option<&'static Certificate>,
}

impl Level {
    /// The name of the level's file without `.maze`, or the name that the build script gave the
    /// level.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The maze's `title`, or else its [name](Self::name).
    pub const fn title(&self) -> &'static str {
        match self.maze().title() {
            Some(title) => title,
            None => self.name,
        }
    }

    /// The maze.
    pub const fn maze(&self) -> Maze {
        self.solution.maze()
    }

    /// The first shortest solution of the maze.
    pub const fn solution(&self) -> Solution {
        self.solution
    }

    /// The hint table of the maze, if the build script asked for one.
    pub const fn hints(&self) -> Option<&'static HintTable> {
        self.hints
    }

    /// The proof that the solution is cheapest, if the build script asked for one.
    pub const fn certificate(&self) -> Option<&'static Certificate> {
        self.certificate
    }
}
