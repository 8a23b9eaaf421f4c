use core::fmt;

use crate::{Maze, Move, VerifyError, Walk, raw};

/// The distance to the goal and the best move from every state of a bounded maze.
///
/// `hint_table!` and build scripts make one. Keep it in a `static`, so that the program
/// holds its bytes once.
///
/// ```
/// use arithmaze::{Hint, HintTable, hint_table};
///
/// static HINTS: HintTable = hint_table!(9 => 10; values 1..=100);
///
/// let mut walk = HINTS.maze().walk();
/// assert_eq!(HINTS.hint(walk).distance(), Some(4));
/// while let Hint::Take { best, .. } = HINTS.hint(walk) {
///     walk = best.after();
/// }
/// assert!(walk.has_won());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct HintTable {
    pub(crate) maze: Maze,
    /// The header and the entries.
    pub(crate) bytes: &'static [u8],
}

impl HintTable {
    /// The maze that the table is for.
    pub const fn maze(&self) -> Maze {
        self.maze
    }

    /// The number of states that the table covers.
    pub const fn state_count(&self) -> usize {
        self.raw().state_count()
    }

    /// The size of the entries in bytes: 1 to 4 for each state, and up to 8 more with costs. Under
    /// `hints reachable`, each entry also names its state, in 10 bytes or more.
    pub const fn byte_count(&self) -> usize {
        self.raw().bytes.len()
    }

    /// Looks up a walk's state, in constant time, or under `hints reachable` by binary search.
    ///
    /// The walk may be on any maze that differs from the table's only in its start. Under
    /// `prefer` the hints lead to the best value that the table's own start can reach.
    pub const fn hint(&self, walk: Walk) -> Hint {
        if !self.maze.differs_only_in_start(walk.maze()) {
            return Hint::OtherMaze;
        }
        let table = self.raw();
        let place = walk.place;
        let made = place.moves;
        let state =
            raw::State { position: walk.position.index, value: place.value, marks: place.marks };
        let Some(index) = table.find(made, &state) else { return Hint::Unreached };
        let Some(advice) = table.advice(index) else { return Hint::Lost };
        let distance = advice.distance as usize;
        if distance == 0 {
            return Hint::Won;
        }
        if distance <= table.maze.rules.moves.most() - made
            && let Some(transition) = walk.position.transition(advice.choice as usize)
            && let Ok(best) = walk.make(transition.corridor())
        {
            return Hint::Take { best, distance, cost: advice.cost };
        }
        Hint::Lost
    }

    /// Proves every entry optimal from the rules alone, in time linear in the table.
    ///
    /// Call this at run time, because only a small table fits in const evaluation.
    ///
    /// # Errors
    ///
    /// Names the first entry that disagrees with its neighbours.
    pub const fn verify(&self) -> Result<(), VerifyError> {
        tri!(self.maze.verify());
        self.raw().verify_entries()
    }

    #[doc(hidden)]
    pub const fn raw(&self) -> raw::HintsRef<'static> {
        raw::HintsRef::new(&self.maze.raw(), self.bytes)
    }
}

impl fmt::Debug for HintTable {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HintTable")
            .field("maze", &self.maze())
            .field("states", &self.state_count())
            .finish_non_exhaustive()
    }
}

/// What a [`HintTable`] knows about a walk.
///
/// ```
/// use arithmaze::{Hint, hint_table};
///
/// let hints = hint_table!(9 => 10; values 1..=100);
/// let Hint::Take { best, distance, .. } = hints.hint(hints.maze().walk()) else { panic!() };
/// assert_eq!(format!("try {}: {distance} to go", best.operation()), "try +7: 4 to go");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "there is no heap")]
pub enum Hint {
    /// The walk has won.
    Won,
    /// The goal can still be reached.
    #[non_exhaustive]
    Take {
        /// The first move of the first shortest way there.
        best: Move,
        /// The moves still needed, this one included.
        distance: usize,
        /// The cost of those moves, which is the least of any way to the goal.
        cost: u64,
    },
    /// No moves that the rules allow reach the goal from here.
    Lost,
    /// The walk is on a maze with another board, target or rules, so the table cannot say.
    OtherMaze,
    /// The walk has another start, and under `hints reachable` the table lacks its state.
    Unreached,
}

impl Hint {
    /// The moves on the best way to the goal, if it is known to be within reach.
    pub const fn distance(self) -> Option<usize> {
        match self {
            Self::Won => Some(0),
            Self::Take { distance, .. } => Some(distance),
            Self::Lost | Self::OtherMaze | Self::Unreached => None,
        }
    }

    /// What the best way to the goal costs, if it is known to be within reach.
    pub const fn cost(self) -> Option<u64> {
        match self {
            Self::Won => Some(0),
            Self::Take { cost, .. } => Some(cost),
            Self::Lost | Self::OtherMaze | Self::Unreached => None,
        }
    }
}
