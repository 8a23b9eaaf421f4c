use core::hash::{Hash, Hasher};
use core::{fmt, ops::RangeInclusive};

use super::SharedMaze;
use crate::model::identity;
use crate::{Division, Goal, MoveLimit, Term, VerifyError, Wrapping, raw};

/// A board, its rules and its transition table, verified at compile time.
///
/// It is a small handle on static data. `maze!` makes one, and every
/// [`Solution`](crate::Solution) and [`HintTable`](crate::HintTable) carries one.
///
/// ```
/// use arithmaze::{Maze, maze};
///
/// const BOARD: Maze = maze!(2011 => 2012);
/// const _: () = assert!(BOARD.position_count() == 9 && BOARD.transition_count() == 18);
///
/// let rooms: Vec<_> = BOARD.rooms().map(|room| room.name()).collect();
/// assert_eq!(rooms, ["left", "middle", "right"]);
/// ```
#[derive(Clone, Copy)]
pub struct Maze {
    pub(crate) start: i64,
    /// See [`raw::EndsRef::aim`].
    pub(crate) aim: Option<i64>,
    pub(crate) shared: &'static SharedMaze,
}

impl Maze {
    /// The value at the entrance.
    pub const fn start(self) -> i64 {
        self.start
    }

    /// The value to leave with, or `None` for a goal that is not one value.
    pub const fn target(self) -> Option<i64> {
        self.raw().ends.target
    }

    /// The names of the maze's `numbers`, in the order in which they were declared. A maze without that
    /// statement has one number, the value, which has no name.
    ///
    /// ```
    /// let jugs = arithmaze::maze!(numbers small in 0..=3, large in 0..=5; (0, 0) => (any, 5); buttons large = 5);
    /// assert!(jugs.number_names().eq(["small", "large"]));
    /// ```
    pub fn number_names(self) -> impl Iterator<Item = &'static str> + ExactSizeIterator + Clone {
        self.shared.raw.board.numbers.iter().map(raw::NamedNumber::name)
    }

    /// The values that a walk may end on, and which of them is preferred.
    pub const fn goal(self) -> Goal<'static> {
        self.raw().goal()
    }

    /// The range that the value must stay in.
    pub const fn values(self) -> RangeInclusive<i64> {
        self.shared.raw.rules.lowest..=self.shared.raw.rules.highest
    }

    /// The values that no move may end on, in rising order.
    pub const fn avoided(self) -> &'static [i64] {
        self.shared.raw.rules.avoided
    }

    /// What `/` does with a remainder.
    pub const fn division(self) -> Division {
        self.shared.raw.rules.division
    }

    /// The machine word that each term wraps to, if there is one.
    pub const fn wrapping(self) -> Option<Wrapping> {
        self.shared.raw.rules.wrapping
    }

    /// Whether a corridor may be taken twice running.
    pub const fn allows_u_turns(self) -> bool {
        self.shared.raw.rules.u_turns
    }

    /// How many moves a solution may have.
    pub const fn move_limit(self) -> MoveLimit {
        self.shared.raw.rules.moves
    }

    /// The terms that follow every operation.
    pub const fn after(self) -> &'static [Term] {
        self.shared.raw.board.after_terms()
    }

    /// Whether a walk may be in a room twice.
    pub const fn allows_revisits(self) -> bool {
        self.shared.raw.rules.revisits
    }

    /// The values that a solution must hold at some point, in rising order.
    pub const fn required_values(self) -> &'static [i64] {
        self.shared.raw.rules.through
    }

    /// The `title` of the maze, if it has one.
    pub const fn title(self) -> Option<&'static str> {
        self.shared.raw.board.title
    }

    /// Checks the transition table against the rooms, corridors and rules, as the compiler did.
    ///
    /// # Errors
    ///
    /// Names the first row that is wrong.
    pub const fn verify(self) -> Result<(), VerifyError> {
        tri!(self.raw().verify());
        self.shared.verify_features()
    }

    #[doc(hidden)]
    pub const fn raw(self) -> raw::MazeRef<'static> {
        raw::MazeRef { ends: self.shared.raw.ends.moved(self.start, self.aim), ..self.shared.raw }
    }

    /// Whether another maze has the same board, rules and goal, as far as a hash can tell.
    pub(crate) const fn differs_only_in_start(self, other: Self) -> bool {
        let ours = self.shared.raw.ends.moved(0, self.aim);
        let theirs = other.shared.raw.ends.moved(0, other.aim);
        identity(self.shared.fingerprint, &ours) == identity(other.shared.fingerprint, &theirs)
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.raw() == other.raw()
    }
}

impl Eq for Maze {}

/// Equal mazes have equal fingerprints, so this takes constant time.
impl Hash for Maze {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.shared.fingerprint, self.start, self.aim).hash(hasher);
    }
}

/// Shows the ends, the board, and each rule that is not the default, so that unequal mazes differ.
impl fmt::Debug for Maze {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let raw::MazeRef { rules, board, ends, .. } = &self.raw();
        let mut out = f.debug_struct("Maze");
        out.field("start", &format_args!("{}", board.shown(ends.start)));
        out.field("goal", &format_args!("{}", self.goal()));
        for number in board.numbers {
            out.field(number.name(), &(number.lowest..=number.highest()));
        }
        macro_rules! unless_default {
            ($part:ident, $default:expr; $($name:ident)*) => {$(
                if $part.$name != $default.$name {
                    out.field(stringify!($name), &$part.$name);
                }
            )*};
        }
        unless_default!(ends, raw::EndsRef::ANY; preference);
        unless_default!(rules, raw::Rules::DEFAULT; lowest highest avoided through division);
        unless_default!(rules, raw::Rules::DEFAULT; wrapping u_turns revisits moves);
        unless_default!(board, raw::Board::EMPTY; title columns);
        if !self.after().is_empty() {
            out.field("after", &format_args!("{}", raw::Terms(self.after())));
        }
        if self.required_rooms().len() > 0 {
            out.field("visit", &List(self.required_rooms()));
        }
        out.field("entrance", &self.entrance())
            .field("exits", &List(self.rooms().filter(|room| room.is_exit())))
            .field("corridors", &List(self.corridors()))
            .finish()
    }
}

/// Prints the items of an iterator as a list.
pub(super) struct List<I>(pub I);

impl<I: Iterator<Item: fmt::Debug> + Clone> fmt::Debug for List<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.clone()).finish()
    }
}
