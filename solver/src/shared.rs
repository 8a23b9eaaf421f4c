//! The data behind a run-time [`Maze`], and the form of it that can list its moves.

use std::fmt;
use std::sync::{Arc, OnceLock};

use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::{Board, EndsRef, MazeRef, OperandRange, Rules, WideRef};
use arithmaze_language::fingerprint;
use arithmaze_language::maze::{OwnedMaze, Settings};
use arithmaze_language::syntax::{Resolved, WideMaze};
use arithmaze_search::TransitionTable;

use crate::{Maze, Unknown};

/// Where a maze came from. It is no part of what the maze is.
#[derive(Clone, Default)]
pub(crate) struct Provenance {
    /// The names of its sources, which for files are their paths.
    pub names: Vec<String>,
    /// Whether it has `hints all`, which says no more than the default except to a build script.
    pub asks_for_all_hints: bool,
}

/// The reason why a [`Maze`] has no [ordinary](Maze::ordinary) form.
pub(crate) struct IsWide<'a>(pub &'a WideMaze);

impl From<IsWide<'_>> for Unknown {
    fn from(_: IsWide<'_>) -> Self {
        Self::wide()
    }
}

pub(crate) enum Data {
    Ordinary {
        maze: Box<OwnedMaze>,
        table: TransitionTable,
        /// This is worked out when it is first needed, since solving does not need it.
        fingerprint: OnceLock<u64>,
    },
    Wide(Box<WideMaze>),
}

/// The borrowed form of some [`Data`].
pub(crate) enum View<'a> {
    Ordinary(MazeRef<'a>),
    Wide(WideRef<'a>),
}

self_cell::self_cell!(
    /// A maze's data, kept together with its borrowed form so that no move has to build that again.
    pub(crate) struct Shared {
        owner: Data,
        #[covariant]
        dependent: View,
    }
);

/// A maze that is not wide. Only this can be walked, searched or checked.
#[derive(Clone, Copy)]
pub(crate) struct Ordinary<'a> {
    pub maze: &'a Maze,
    /// All of the maze but its start and its target, which the entries of a table share.
    pub shared: &'a MazeRef<'a>,
    pub table: &'a TransitionTable,
    pub fingerprint: &'a OnceLock<u64>,
}

impl fmt::Debug for Ordinary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.maze.fmt(f)
    }
}

impl<'a> Ordinary<'a> {
    pub fn raw(self) -> MazeRef<'a> {
        MazeRef { ends: self.maze.ends(), ..*self.shared }
    }

    pub fn fingerprint(self) -> u64 {
        *self.fingerprint.get_or_init(|| fingerprint::of(self.shared))
    }

    /// The graph of this maze, or of one that has the same transition table.
    pub fn graph<'b>(self, maze: &'b MazeRef<'b>) -> Graph<'b>
    where
        'a: 'b,
    {
        self.table.graph(maze)
    }
}

impl Maze {
    pub(crate) fn new(resolved: Resolved, provenance: Provenance) -> Self {
        let data = match resolved {
            Resolved::Ordinary(maze) => {
                let table = TransitionTable::new(&maze.board.raw(), maze.rules.u_turns, None);
                Data::Ordinary { maze, table, fingerprint: OnceLock::new() }
            }
            Resolved::Wide(maze) => Data::Wide(maze),
        };
        let shared = Shared::new(data, |data| match data {
            Data::Ordinary { maze, table, .. } => View::Ordinary(maze.raw(table.raw())),
            Data::Wide(maze) => View::Wide(maze.raw()),
        });
        let ends = shared.borrow_dependent().ends();
        Self {
            start: ends.start,
            aim: ends.aim(),
            shared: Arc::new(shared),
            provenance: Arc::new(provenance),
        }
    }

    /// The form of the maze that can list its moves. Everything that does so goes through here.
    pub(crate) fn ordinary(&self) -> Result<Ordinary<'_>, IsWide<'_>> {
        match (self.shared.borrow_owner(), self.view()) {
            (Data::Ordinary { table, fingerprint, .. }, View::Ordinary(shared)) => {
                Ok(Ordinary { maze: self, shared, table, fingerprint })
            }
            (Data::Wide(wide), _) => Err(IsWide(wide)),
            (Data::Ordinary { .. }, View::Wide(_)) => unreachable!("a view is of its owner's kind"),
        }
    }

    pub(crate) fn view(&self) -> &View<'_> {
        self.shared.borrow_dependent()
    }

    pub(crate) fn board(&self) -> &Board<'_> {
        match self.view() {
            View::Ordinary(MazeRef { board, .. }) | View::Wide(WideRef { board, .. }) => board,
        }
    }

    pub(crate) fn rules(&self) -> &Rules<&[i64]> {
        match self.view() {
            View::Ordinary(MazeRef { rules, .. }) | View::Wide(WideRef { rules, .. }) => rules,
        }
    }

    pub(crate) fn ends(&self) -> EndsRef<'_> {
        self.view().ends().moved(self.start, self.aim)
    }

    /// Each corridor's range of operands, if the board is wide. Otherwise there are none.
    pub(crate) fn ranges(&self) -> &[Option<OperandRange>] {
        match self.view() {
            View::Ordinary(_) => &[],
            View::Wide(wide) => wide.ranges,
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        match self.shared.borrow_owner() {
            Data::Ordinary { maze, .. } => &maze.settings,
            Data::Wide(maze) => maze.settings(),
        }
    }
}

impl<'a> View<'a> {
    fn ends(&self) -> &EndsRef<'a> {
        match self {
            Self::Ordinary(MazeRef { ends, .. }) | Self::Wide(WideRef { ends, .. }) => ends,
        }
    }
}
