//! The transition table, compiled for searches that take one state at a time.

use arithmaze_core::raw::{Maze, Run};
use arithmaze_core::search::{Direction, Graph, Interval, List, carry};
use arithmaze_core::{Division, Term};

/// For each position, the values that can be on a solution there. `None` is no values.
pub(crate) type Windows = [Option<Interval>];

/// What a step does to a value in its domain. All but the last two cannot overflow.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Add(i64),
    Subtract(i64),
    Multiply(i64),
    /// Exact division by two, which is most of the division in mazes.
    Halve,
    DivideExactly(i64),
    Truncate(i64),
    /// Apply the corridor in full.
    Apply,
    /// Try each value in this window that the corridor could have turned into this one.
    Undo(Interval),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    /// Only values in here lead anywhere, so one comparison stands for the range and
    /// the overflow checks.
    pub domain: Interval,
    pub action: Action,
    pub corridor: u16,
    pub to: u16,
    /// What it costs of the budget.
    pub cost: u32,
}

pub(super) struct Steps {
    /// For each position, its steps.
    pub runs: Vec<Run>,
    pub all: Vec<Step>,
    /// The most states that the steps of one position can lead to from one value.
    pub fan: u64,
    /// How many states one step leads to, on average and rounded up.
    pub spread: u64,
}

impl Steps {
    pub fn new(graph: &Graph<'_>, direction: Direction, windows: Option<&Windows>) -> Self {
        let maze = graph.maze;
        let whole = Some(Interval { lo: maze.lowest, hi: maze.highest });
        let mut runs = Vec::with_capacity(maze.positions.len());
        let mut steps = Vec::with_capacity(maze.transitions.len());
        let (mut fan, mut total) = (1, 0_u64);
        for position in 0..maze.positions.len() {
            let (start, mut reached) = (steps.len() as u32, 0_u64);
            for next in graph.moves(direction, position) {
                let window = windows.map_or(whole, |windows| windows[usize::from(next.to)]);
                let Some(window) = window else { continue };
                let Some(domain) = through(maze, next.corridor, direction.reversed(), window)
                else {
                    continue;
                };
                let terms = maze.terms_of(next.corridor).0;
                let action = action(maze, next.corridor, direction, window);
                let (typical, most) = match action {
                    Action::Undo(_) => sources(terms, maze.division),
                    _ => (1, 1),
                };
                (total, reached) = (total.saturating_add(typical), reached.saturating_add(most));
                let cost = match action {
                    Action::Apply | Action::Undo(_) => {
                        2 + terms.len() + bits(maze.avoided.len()) / 2
                    }
                    _ => 1,
                };
                steps.push(Step {
                    domain,
                    action,
                    corridor: next.corridor,
                    to: next.to,
                    cost: cost as u32,
                });
            }
            fan = fan.max(reached);
            runs.push(Run { start, end: steps.len() as u32 });
        }
        let spread = total.div_ceil(steps.len().max(1) as u64);
        Self { runs, all: steps, fan, spread }
    }
}

/// What a step makes of a value in its domain. For [`Action::Undo`] it evaluates `$undo`.
/// It is a macro because a call costs more than the work at opt-level 0.
macro_rules! take_step {
    ($maze:expr, $step:expr, $value:expr, |$window:pat_param| $undo:expr) => {
        match $step.action {
            Action::Add(n) => $value + n,
            Action::Subtract(n) => $value - n,
            Action::Multiply(n) => $value * n,
            Action::Halve if $value & 1 == 0 => $value >> 1,
            Action::DivideExactly(n) if $value % n == 0 => $value / n,
            Action::Halve | Action::DivideExactly(_) => continue,
            Action::Truncate(n) => $value / n,
            Action::Apply => match $maze.apply($step.corridor, $value) {
                Ok(value) => value,
                Err(_) => continue,
            },
            Action::Undo($window) => $undo,
        }
    };
}
pub(super) use take_step;

/// Carries one interval through a corridor.
pub(crate) fn through(
    maze: &Maze<'_>,
    corridor: u16,
    direction: Direction,
    values: Interval,
) -> Option<Interval> {
    let mut arena = [values];
    let list = carry(maze, corridor, direction, &mut arena, List { start: 0, end: 1 }, 0);
    if list.end == 1 { Some(arena[0]) } else { None }
}

fn action(maze: &Maze<'_>, corridor: u16, direction: Direction, window: Interval) -> Action {
    let divide = |n| if n == 2 { Action::Halve } else { Action::DivideExactly(n) };
    let plain = maze.avoided.is_empty() && maze.corridors[usize::from(corridor)].guard.is_none();
    match (direction, maze.terms_of(corridor).0, maze.division) {
        (Direction::Forward, &[Term::Add(n)], _) if plain => Action::Add(n),
        (Direction::Forward, &[Term::Mul(n)], _) if plain => Action::Multiply(n),
        (Direction::Forward, &[Term::Div(n)], Division::Exact) if plain => divide(n),
        (Direction::Forward, &[Term::Div(n)], Division::Truncating) if plain => Action::Truncate(n),
        (Direction::Forward, ..) => Action::Apply,
        (Direction::Backward, &[Term::Add(n)], _) if plain => Action::Subtract(n),
        (Direction::Backward, &[Term::Mul(n)], _) if plain && n != 0 => divide(n),
        (Direction::Backward, &[Term::Div(n)], Division::Exact) if plain => Action::Multiply(n),
        (Direction::Backward, ..) => Action::Undo(window),
    }
}

/// How many values some terms can turn into one value: typically, and at most.
fn sources(terms: &[Term], division: Division) -> (u64, u64) {
    terms.iter().fold((1_u64, 1_u64), |(typical, most), term| match *term {
        Term::Mul(0) => (u64::MAX, u64::MAX),
        Term::Div(n) if division != Division::Exact => {
            // Truncation sends values from both sides to zero.
            let n = n.unsigned_abs();
            (typical.saturating_mul(n), most.saturating_mul(n).saturating_mul(2))
        }
        _ => (typical, most),
    })
}

fn bits(number: usize) -> usize {
    (usize::BITS - number.leading_zeros()) as usize
}

/// Spreads states over the top bits of a word, by Fibonacci hashing.
macro_rules! hash_state {
    ($position:expr, $value:expr) => {
        ($value as u64 ^ u64::from($position) << 47).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
}
pub(super) use hash_state;
