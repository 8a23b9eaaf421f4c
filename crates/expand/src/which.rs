//! Names the macros.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Macro {
    SolveMaze,
    SolveTable,
    UnrollMaze,
    UnrollText,
    Maze,
    AssertImpossible,
    VerifyPath,
    HintTable,
    Certificate,
}
