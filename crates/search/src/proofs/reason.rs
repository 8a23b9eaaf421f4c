//! A proof that a maze is impossible, with its reason in words that a setter can follow.

use std::{fmt, sync::Arc};

use arithmaze_core::MoveLimit;
use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, Moves, OneOf, StateClass};

use crate::problem::{goal_values, named};

/// Why a maze is impossible. It prints as a sentence for the puzzle's setter.
///
/// ```
/// use arithmaze_solver::{Maze, ProofKind, Verdict};
///
/// let maze: Maze = "0 => 1; buttons +2, -2, *4".parse()?;
/// let Verdict::Impossible(proof) = maze.solve() else { panic!() };
/// assert_eq!(proof.kind(), ProofKind::Residue);
/// assert_eq!(proof.to_string(), "starting from 0, the number at an exit is always even, and 1 is odd");
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    kind: ProofKind,
    reason: String,
    pub(crate) invariant: Option<Arc<Invariant>>,
}

/// States that hold one end of a maze, miss the other, and are closed under every move.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Invariant {
    pub direction: Direction,
    pub modulus: u64,
    pub rows: Vec<(StateClass, Vec<Interval>)>,
}

/// The row of a certificate that stands for a position.
pub(crate) fn class(graph: &Graph<'_>, position: usize) -> StateClass {
    let residue = graph.residues.get(position).map_or(0, |&residue| residue as u64);
    let position = graph.maze.table.position(position as u16);
    StateClass { room: position.room, came_by: position.came_by, moves: 0, residue, marks: 0 }
}

impl Proof {
    /// The method of proof.
    pub fn kind(&self) -> ProofKind {
        self.kind
    }

    pub(crate) fn adding(self, remark: &str) -> Self {
        Self { reason: format!("{}; {remark}", self.reason), ..self }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

/// A method of proving a maze impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProofKind {
    /// Every state that could be on a solution has been tried.
    Exhaustion,
    /// The value keeps to ranges that miss the goal.
    Range,
    /// The value keeps to remainders that miss the goal, perhaps each within ranges of its own.
    Residue,
}

impl Proof {
    /// The search from one end has run out of states.
    pub(crate) fn exhausted(maze: &MazeRef<'_>, direction: Direction) -> Self {
        if matches!(maze.rules.moves, MoveLimit::Exactly(_)) {
            return Self::out_of_moves(maze);
        }
        let start = maze.board.shown(maze.ends.start);
        let goal = goal(maze);
        let reason = match direction {
            Direction::Forward => {
                format!("every way on from {start} has been tried, and none reaches {goal}")
            }
            Direction::Backward => format!(
                "every way back from {goal} has been tried, and none leads to the start, {start}"
            ),
        };
        Self { kind: ProofKind::Exhaustion, reason, invariant: None }
    }

    /// Adds that the search kept to some values, since any solution must.
    pub(crate) fn within(self, maze: &MazeRef<'_>, kept: Option<Interval>) -> Self {
        let Some(Interval { lo, hi }) = kept.filter(|_| maze.board.numbers.is_empty()) else {
            return self;
        };
        let kept = match (lo > maze.rules.lowest, hi < maze.rules.highest) {
            (true, true) => format!("between {lo} and {hi}"),
            (true, false) => format!("at {lo} or above"),
            (false, true) => format!("at {hi} or below"),
            (false, false) => return self,
        };
        let reason =
            format!("a solution would have to keep the number {kept}; within that, {self}");
        Self { reason, ..self }
    }

    /// Each value of the goal has been proven impossible separately.
    pub(crate) fn of_each(maze: &MazeRef<'_>) -> Self {
        let reason = format!(
            "each value of the goal, `{}`, is proven out of reach from {}",
            maze.goal(),
            maze.ends.start
        );
        Self { kind: ProofKind::Exhaustion, reason, invariant: None }
    }

    pub(crate) fn out_of_moves(maze: &MazeRef<'_>) -> Self {
        let bound =
            if matches!(maze.rules.moves, MoveLimit::Exactly(_)) { "exactly" } else { "at most" };
        let start = maze.board.shown(maze.ends.start);
        let moves = Moves(maze.rules.moves.most());
        let goal = goal(maze);
        let reason = format!("no walk of {bound} {moves} leads from {start} to {goal}");
        Self { kind: ProofKind::Exhaustion, reason, invariant: None }
    }

    /// A proof by an invariant on codes, whose ranges and remainders would mean nothing to a reader.
    fn on_codes(maze: &MazeRef<'_>, kind: ProofKind, invariant: Arc<Invariant>) -> Self {
        let start = maze.board.shown(maze.ends.start);
        let reason = format!("no walk from {start} ever reaches {}", goal(maze));
        Self { kind, reason, invariant: Some(invariant) }
    }

    /// A range proof. `possible` holds the values that the invariant allows at the end that it
    /// misses.
    pub(super) fn range(
        maze: &MazeRef<'_>,
        invariant: Arc<Invariant>,
        possible: &[Interval],
    ) -> Self {
        let start = maze.ends.start;
        let Invariant { direction, modulus, .. } = *invariant;
        let kind = if modulus == 1 { ProofKind::Range } else { ProofKind::Residue };
        if !maze.board.numbers.is_empty() {
            return Self::on_codes(maze, kind, invariant);
        }
        let missed = if direction == Direction::Forward {
            goal_values(maze).first().map_or(start, |first| first.lo)
        } else {
            start
        };
        let (mut below, mut above) = (None, None::<i64>);
        for &Interval { lo, hi } in possible {
            if hi < missed {
                below = below.max(Some(hi));
            } else if lo > missed {
                above = Some(lo.min(above.unwrap_or(lo)));
            }
        }
        let sides = match (below, above) {
            (Some(hi), Some(lo)) => format!("at most {hi} or at least {lo}"),
            (Some(hi), None) => format!("at most {hi}"),
            (None, Some(lo)) => format!("at least {lo}"),
            (None, None) => "nothing".into(),
        };
        // With a modulus, the ranges apply only to values with the same remainder as the missed
        // value.
        let like = match (modulus, missed.rem_euclid(modulus as i64)) {
            (1, _) => String::new(),
            (2, remainder) => format!("that is {} ", if remainder == 0 { "even" } else { "odd" }),
            (_, 0) => format!("that is a multiple of {modulus} "),
            (_, remainder) => format!("that leaves {remainder} when divided by {modulus} "),
        };
        let reason = match direction {
            Direction::Forward
                if possible.is_empty() && (modulus == 1 || named(maze).is_none()) =>
            {
                no_exit(maze)
            }
            Direction::Forward if maze.ends.target.is_none() => {
                let never = format!("never {}", named(maze).unwrap_or_default());
                let always = if modulus == 1 && goal_values(maze).len() == 1 {
                    format!("always {sides}, so it is")
                } else {
                    "kept to ranges, and is".into()
                };
                format!("starting from {start}, the number at an exit is {always} {never}")
            }
            Direction::Forward if possible.is_empty() => format!(
                "starting from {start}, no number {like}ever reaches an exit, and {missed} is one"
            ),
            Direction::Forward if modulus == 1 => format!(
                "starting from {start}, the number at an exit is always {sides}, so it is never {missed}"
            ),
            Direction::Forward => format!(
                "starting from {start}, a number at an exit {like}is always {sides}, so it is never {missed}"
            ),
            Direction::Backward if possible.is_empty() && modulus == 1 => {
                format!("no start at all can reach {}", goal(maze))
            }
            Direction::Backward if possible.is_empty() => {
                format!("no start {like}can reach {}, and {start} is one", goal(maze))
            }
            Direction::Backward if modulus == 1 => format!(
                "only a start of {sides} could reach {}, and the start is {start}",
                goal(maze)
            ),
            Direction::Backward => format!(
                "a start {like}would have to be {sides} to reach {}, and the start is {start}",
                goal(maze)
            ),
        };
        Self { kind, reason, invariant: Some(invariant) }
    }

    /// A residue proof. `possible` holds the remainders that the value can leave at an exit.
    pub(super) fn residue(
        maze: &MazeRef<'_>,
        invariant: Arc<Invariant>,
        possible: &[i128],
    ) -> Self {
        if !maze.board.numbers.is_empty() {
            return Self::on_codes(maze, ProofKind::Residue, invariant);
        }
        let modulus = i128::from(invariant.modulus);
        let invariant = Some(invariant);
        let Some(target) = maze.ends.target.filter(|_| !possible.is_empty()) else {
            let never =
                named(maze).filter(|_| !possible.is_empty()).map_or(no_exit(maze), |goal| {
                    format!("no walk from {} ends on {goal}", maze.ends.start)
                });
            let reason = format!("going by remainders on division by {modulus}, {never}");
            return Self { kind: ProofKind::Residue, reason, invariant };
        };
        let missed = i128::from(target).rem_euclid(modulus);
        let fact = match (modulus, missed) {
            (2, 0) => format!("is always odd, and {target} is even"),
            (2, _) => format!("is always even, and {target} is odd"),
            (_, 0) => format!("is never a multiple of {modulus}, and {target} is one"),
            _ if possible.len() <= 4 => format!(
                "always leaves a remainder of {} when divided by {modulus}, and {target} leaves {missed}",
                OneOf(possible)
            ),
            _ => format!(
                "never leaves a remainder of {missed} when divided by {modulus}, as {target} does"
            ),
        };
        let reason = format!("starting from {}, the number at an exit {fact}", maze.ends.start);
        Self { kind: ProofKind::Residue, reason, invariant }
    }
}

fn goal(maze: &MazeRef<'_>) -> String {
    let stops = if maze.required() > 0 { " by way of every required stop" } else { "" };
    let end = match named(maze) {
        Some(target) if maze.board.room_count() == 1 => target,
        Some(target) => format!("an exit with {target}"),
        None => "an exit".into(),
    };
    end + stops
}

fn no_exit(maze: &MazeRef<'_>) -> String {
    format!("no walk from {} ever reaches an exit", maze.ends.start)
}
