//! The transition table, compiled for searches that take one state at a time.
//!
//! [`MazeRef::step`] defines a move. The commonest moves get a quicker form here, and property
//! tests check that the two agree.

use arithmaze_core::const_search::intervals::{Interval, List, carry};
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, Run, State, TermShape, TransitionRow};
use arithmaze_core::{Division, Violation};

/// For each position, the values that a solution can have there, or `None` if no solution passes
/// through it.
pub type Windows = [Option<Interval>];

/// How a compiled move acts on a value in its domain. A sum, a product or a quotient cannot overflow
/// there.
#[derive(Clone, Copy)]
pub enum Shortcut {
    Add(i64),
    Subtract(i64),
    Multiply(i64),
    /// Exact division by two, which is most of the division in mazes.
    Halve,
    DivideExactly(i64),
    Truncate(i64),
    /// One term on named numbers. Going straight to that term takes a fifth off a search of such
    /// moves.
    Change,
    /// There is no shortcut, so the move is made by [`MazeRef::step`].
    Apply,
    /// The move is undone by trying each value in this window that could have led here.
    Undo(Interval),
}

#[derive(Clone, Copy)]
pub struct CompiledMove {
    /// The values from which the move can be legal. One test against this interval replaces the
    /// checks for range and for overflow.
    pub domain: Interval,
    pub action: Shortcut,
    pub corridor: u16,
    pub to: u16,
    pub cost: u64,
    /// The steps that trying the move costs.
    pub steps: u64,
}

pub struct CompiledMoves {
    pub direction: Direction,
    /// For each position, the range of `all` that holds its moves.
    pub runs: Box<[Run]>,
    pub all: Box<[CompiledMove]>,
    /// The most states that all the moves of one position can lead to from one value.
    pub fan: u64,
    /// How many states one move leads to, on average and rounded up.
    pub spread: u64,
    /// Whether any move can only be undone by trying each value that could have led to its result.
    pub guesses: bool,
}

impl CompiledMoves {
    pub fn new(graph: &Graph<'_>, direction: Direction, windows: Option<&Windows>) -> Self {
        let maze = graph.maze;
        let whole = Some(Interval { lo: maze.rules.lowest, hi: maze.rules.highest });
        let mut runs = Vec::with_capacity(maze.table.position_count());
        let mut compiled = Vec::with_capacity(maze.table.transition_count());
        let mut fan = 1;
        let mut total = 0_u64;
        let mut guesses = false;
        for position in 0..maze.table.position_count() {
            let start = compiled.len() as u32;
            let mut reached = 0_u64;
            for next in graph.moves(direction, position) {
                let window = windows.map_or(whole, |windows| windows[usize::from(next.to)]);
                let Some(window) = window else { continue };
                let Some(domain) = through(maze, next.corridor, direction.reversed(), window)
                else {
                    continue;
                };
                let terms = maze.board.terms_of(next.corridor);
                let action = action(maze, next.corridor, direction, window);
                guesses |= matches!(action, Shortcut::Undo(_));
                let (typical, most) = match action {
                    Shortcut::Undo(_) => sources(maze, next.corridor),
                    _ => (1, 1),
                };
                (total, reached) = (total.saturating_add(typical), reached.saturating_add(most));
                let steps = match action {
                    Shortcut::Change | Shortcut::Apply | Shortcut::Undo(_) => {
                        let further_guards =
                            maze.board.guards_of(next.corridor).len().saturating_sub(1);
                        2 + terms.iter().map(|term| term.steps() as usize).sum::<usize>()
                            + further_guards
                            + bits(maze.rules.avoided.len()) / 2
                            + maze.required() / 4
                    }
                    _ => 1,
                };
                compiled.push(CompiledMove {
                    domain,
                    action,
                    corridor: next.corridor,
                    to: next.to,
                    cost: maze.board.cost(next.corridor),
                    steps: steps as u64,
                });
            }
            fan = fan.max(reached);
            runs.push(Run { start, end: compiled.len() as u32 });
        }
        let spread = total.div_ceil(compiled.len().max(1) as u64);
        Self { direction, runs: runs.into(), all: compiled.into(), fan, spread, guesses }
    }

    pub fn from(&self, position: u16) -> &[CompiledMove] {
        self.runs[usize::from(position)].of(&self.all)
    }
}

/// Applies a compiled move to a value. It evaluates `$refuse` if the move is illegal, and `$rest`
/// if the move is more than one sum, product or quotient. This is a macro because at opt-level 0 a
/// call or an `Option` would cost more than the work.
macro_rules! take {
    ($by:ident, $value:ident, $refuse:expr, $rest:block) => {{
        if $value < $by.domain.lo || $value > $by.domain.hi {
            $refuse;
        }
        match $by.action {
            Shortcut::Add(n) => $value + n,
            Shortcut::Subtract(n) => $value - n,
            Shortcut::Multiply(n) => $value * n,
            Shortcut::Halve if $value & 1 == 0 => $value >> 1,
            Shortcut::DivideExactly(n) if $value % n == 0 => $value / n,
            Shortcut::Halve | Shortcut::DivideExactly(_) => $refuse,
            Shortcut::Truncate(n) => $value / n,
            Shortcut::Change | Shortcut::Apply | Shortcut::Undo(_) => $rest,
        }
    }};
}
pub(crate) use take;

impl CompiledMove {
    /// Makes a move in place, or undoes one that has a single source. Returns whether it is legal.
    #[inline]
    pub fn take(&self, maze: &MazeRef<'_>, state: &mut State) -> bool {
        let value = state.value;
        state.value = take!(self, value, return false, {
            match self.action {
                Shortcut::Undo(_) => return false,
                _ if maze.rules.marks == 0 => {
                    let Ok(next) = self.apply(maze, value) else { return false };
                    next
                }
                _ => {
                    let by = TransitionRow { corridor: self.corridor, to: self.to };
                    let Some(next) = maze.step(state, by) else { return false };
                    state.marks = next.marks;
                    next.value
                }
            }
        });
        state.position = self.to;
        true
    }

    /// Makes a move that has no shortcut, in a maze that has no marks.
    #[inline]
    pub fn apply(&self, maze: &MazeRef<'_>, value: i64) -> Result<i64, Violation> {
        let Shortcut::Change = self.action else { return maze.apply(self.corridor, value) };
        let term = &maze.board.terms_of(self.corridor)[0];
        match term.on_numbers(value, maze.rules.division, maze.board.numbers) {
            Ok(next) if next < maze.rules.lowest || next > maze.rules.highest => {
                Err(Violation::OutOfRange)
            }
            result => result,
        }
    }

    /// For a [`Shortcut::Undo`], the values that might have led to `value`.
    pub fn sources(&self, maze: &MazeRef<'_>, window: Interval, value: i64) -> Option<Interval> {
        let point = Interval { lo: value, hi: value }.intersection(self.domain)?;
        through(maze, self.corridor, Direction::Backward, point)?.intersection(window)
    }
}

/// Carries one interval through a corridor.
pub fn through(
    maze: &MazeRef<'_>,
    corridor: u16,
    direction: Direction,
    values: Interval,
) -> Option<Interval> {
    let mut arena = [values];
    let list = carry(maze, corridor, direction, &mut arena, List { start: 0, end: 1 }, 0);
    if list.end == 1 { Some(arena[0]) } else { None }
}

fn action(maze: &MazeRef<'_>, corridor: u16, direction: Direction, window: Interval) -> Shortcut {
    let divide = |n| if n == 2 { Shortcut::Halve } else { Shortcut::DivideExactly(n) };
    let plain = maze.rules.avoided.is_empty()
        && maze.board.guards_of(corridor).is_empty()
        && maze.rules.marks == 0;
    let terms = maze.board.terms_of(corridor);
    let shape = match terms {
        [term] if plain => maze.shape(term),
        _ => TermShape::Scatter,
    };
    match (direction, shape) {
        (Direction::Forward, TermShape::Add(n)) => Shortcut::Add(n),
        (Direction::Backward, TermShape::Add(n)) => Shortcut::Subtract(n),
        (Direction::Forward, TermShape::Mul(n))
        | (Direction::Backward, TermShape::Div(n, Division::Exact)) => Shortcut::Multiply(n),
        (Direction::Forward, TermShape::Div(n, Division::Exact)) => divide(n),
        (Direction::Backward, TermShape::Mul(n)) if n != 0 => divide(n),
        (Direction::Forward, TermShape::Div(n, Division::Truncating)) => Shortcut::Truncate(n),
        (Direction::Forward, TermShape::Div(..) | TermShape::Scatter) => match terms {
            [only] if only.is_on_named_numbers() => Shortcut::Change,
            _ => Shortcut::Apply,
        },
        (Direction::Backward, TermShape::Mul(_) | TermShape::Div(..) | TermShape::Scatter) => {
            Shortcut::Undo(window)
        }
    }
}

/// How many values a corridor can turn into one value: typically, and at most.
fn sources(maze: &MazeRef<'_>, corridor: u16) -> (u64, u64) {
    let mut typical = 1_u64;
    let mut most = 1_u64;
    for term in maze.board.terms_of(corridor) {
        match maze.shape(term) {
            TermShape::Mul(0) | TermShape::Scatter => return (u64::MAX, u64::MAX),
            TermShape::Add(_) | TermShape::Mul(_) | TermShape::Div(_, Division::Exact) => {}
            TermShape::Div(n, _) => {
                typical = typical.saturating_mul(n.unsigned_abs());
                // Truncation sends values from both sides to zero.
                most = most.saturating_mul(n.unsigned_abs()).saturating_mul(2);
            }
        }
    }
    (typical, most)
}

fn bits(number: usize) -> usize {
    (usize::BITS - number.leading_zeros()) as usize
}

/// The same hash as [`State::hash`] gives a state with no marks, but without a call.
macro_rules! hash {
    ($position:ident, $value:ident) => {
        ($value as u64 ^ ($position as u64) << 47).wrapping_mul(State::GOLDEN)
    };
}
pub(crate) use hash;
