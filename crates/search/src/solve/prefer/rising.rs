//! Finds the best value by keeping only one value at each place, if every term is strictly rising.
//!
//! A place is a state without its value. Under rising terms a better value stays better after the
//! same moves, so a best walk has the best value at every place on its way. That fails only if a
//! rule stops the better value where it would let a worse one pass, and then this search gives up.

use std::ops::ControlFlow::{self, Continue};

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, State, TermShape, TransitionRow};
use arithmaze_core::{Division, Preference};

use super::places::{ExpansionOrder, Places};
use super::sums::Sums;
use super::{first_solution, is_open, only_leads_on, timed};
use crate::budget::{Limit, Meter};
use crate::problem::{goal_values, hull};
use crate::solve::{Job, Outcome};
use crate::store::{Arcs, Distances, Offer, Space, by_positions};

/// The steps that a move costs.
const MOVE_STEPS: u64 = 8;
/// The bytes that a move and its place take, if the move is kept.
const MOVE_BYTES: usize = 64;

struct Rising<'a> {
    graph: Graph<'a>,
    maze: &'a MazeRef<'a>,
    preference: Preference,
    /// Whether any move can make a value better. If none can, places are expanded in the order of
    /// their values, so the first goal is the best.
    can_improve: bool,
    space: Space<'a>,
    places: Places,
    /// The moves that bring each place its best value, and the places where a walk may end.
    arcs: Arcs,
    /// Whether the better value has always been able to go where a worse one could.
    is_proof: bool,
}

/// Breaks with the verdict. Otherwise it continues with the limit that stopped it, or with `None`
/// if the method does not suit the maze. With a verdict, it may list in `passed` the states
/// that solutions can pass through.
pub(super) fn solve(
    job: &Job<'_>,
    preference: Preference,
    passed: &mut Vec<State>,
) -> ControlFlow<Outcome, Option<Limit>> {
    let (graph, maze) = (&job.graph, job.graph.maze);
    let mut can_improve = false;
    let mut can_keep = false;
    for term in maze.board.terms {
        match maze.shape(term) {
            TermShape::Add(n) => {
                can_improve |= preference.prefers(n, 0);
                can_keep |= n == 0;
            }
            TermShape::Mul(1..) | TermShape::Div(1.., Division::Exact) => can_improve = true,
            _ => return Continue(None),
        }
    }
    if !maze.rules.through.is_empty() {
        return Continue(None);
    }
    // If every move worsens the value, a best walk has no loop, and needs no marks to forbid one.
    let is_loop_free = !can_improve && !can_keep && maze.rules.moves.fewest() == 0;
    let marks_only_revisits = !maze.rules.revisits
        && usize::from(maze.rules.marks) == maze.board.room_count()
        && graph.held == 0;
    let simplified = if is_loop_free && marks_only_revisits { maze.without_marks() } else { *maze };
    let graph = Graph { maze: &simplified, ..*graph };
    let valueless = timed(&simplified).with_values(0, 0);
    let is_dense = valueless.rules.marks == 0 && !valueless.is_timed();
    if is_dense && let Some(sums) = Sums::new(&graph, preference) {
        return sums.solve(passed, &mut job.meter()).map_continue(Some);
    }
    let order = if !can_improve {
        ExpansionOrder::BestValue
    } else if is_dense && only_leads_on(&graph) {
        ExpansionOrder::Topological
    } else {
        ExpansionOrder::Oldest
    };
    let space = if is_dense {
        Space::new(&valueless)
    } else {
        Space::sparse(&valueless, valueless.is_timed())
    };
    let mut search = Rising {
        graph,
        maze: &simplified,
        preference,
        can_improve,
        places: Places::new(preference, order, space.len),
        arcs: Arcs::with_capacity(space.len),
        space,
        is_proof: true,
    };
    match search.run(&mut job.meter()) {
        Ok(best) if search.is_proof => search.verdict(best, passed).map_continue(Some),
        stopped => Continue(stopped.err()),
    }
}

impl Rising<'_> {
    /// The first best solution that ends on the best value.
    fn verdict(self, best: Option<i64>, passed: &mut Vec<State>) -> ControlFlow<Outcome, Limit> {
        let Self { graph, space, places, mut arcs, .. } = self;
        // If a place is just a position, every solution has one known value at each position.
        if space.sparse.is_none() {
            for position in 0..space.len {
                if let Some(value) = places.value(position) {
                    passed.push(State { position: position as u16, value, marks: 0 });
                }
            }
        }
        arcs.goals.retain(|&goal| places.value(goal as usize) == best);
        let number = |state: &State, moves| space.find(&State { value: 0, ..*state }, moves);
        first_solution(&graph, arcs, space.len, &number)
    }

    /// Returns the best value that a walk ends on.
    fn run(&mut self, meter: &mut Meter<'_>) -> Result<Option<i64>, Limit> {
        let maze = self.maze;
        // A loop from which no exit can be reached must not count as an endless improvement.
        let to_exits = self.can_improve.then(|| by_positions(maze));
        let is_unbounded = self.can_improve && self.is_unbounded();
        let mut best = None;
        // Looking for a loop takes as long as expanding every place, so it is done as seldom.
        let mut since_loop_check = 0;
        let start = self.space.number(&State { value: 0, ..self.graph.first_state() }, 0, meter)?;
        self.places.offer(start, maze.ends.start, None);
        while let Some((number, value)) = self.places.next() {
            let (moves, place) = (self.space.moves(number), self.space.state(number));
            let from = State { value, ..place };
            since_loop_check =
                if since_loop_check > self.places.reached { 0 } else { since_loop_check + 1 };
            let has_looped =
                self.can_improve && since_loop_check == 0 && self.places.has_looped(number);
            if has_looped && is_unbounded {
                return Err(Limit::Endless(self.preference));
            }
            // Any other improving loop goes on until a rule stops it, which spoils the proof.
            self.is_proof &= !has_looped;
            let is_beaten = matches!(best, Some(best) if self.preference.prefers(best, value));
            if (is_beaten && !self.can_improve) || !(self.is_proof || is_unbounded) {
                break;
            }
            if maze.is_exit(from.position)
                && maze.missing(from.marks).is_none()
                && moves >= maze.rules.moves.fewest()
            {
                self.is_proof &= maze.may_end_on(value);
                best = if is_beaten { best } else { Some(value) };
                self.arcs.goals.push(number as u32);
            }
            let mut onward = if moves < maze.rules.moves.most() {
                self.graph.moves(Direction::Forward, from.position.into())
            } else {
                &[]
            };
            while let &[by, ref rest @ ..] = onward {
                onward = rest;
                meter.spend(MOVE_STEPS)?;
                if self.is_useful(by, value, to_exits.as_ref()) {
                    self.make_move(number, &from, moves, by, meter)?;
                }
            }
        }
        Ok(best)
    }

    /// Whether a move could be on a best walk. One that could not needs no proof if it is illegal.
    #[inline]
    fn is_useful(&self, by: TransitionRow, value: i64, to_exits: Option<&Distances>) -> bool {
        match to_exits {
            Some(to_exits) => to_exits.get(by.to as usize).is_some(),
            // With no marks and no limit on moves, a place's number is its position.
            None if self.space.sparse.is_none() => !self.places.has_better(by.to as usize, value),
            None => true,
        }
    }

    /// Makes one move from the place with a number, which `moves` moves have reached.
    #[inline]
    fn make_move(
        &mut self,
        number: usize,
        from: &State,
        moves: usize,
        by: TransitionRow,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let Some(to) = self.maze.step(from, by) else {
            self.is_proof &= self.stops_worse_too(from, by);
            return Ok(());
        };
        let place = self.space.number(&State { value: 0, ..to }, moves as u32 + 1, meter)?;
        match self.places.offer(place, to.value, Some(number)) {
            Offer::Worse => return Ok(()),
            Offer::Better => self.arcs.forget_to(place),
            Offer::AsGood => {}
        }
        self.arcs.add(number, by.corridor, place);
        meter.take(MOVE_BYTES)
    }

    /// Whether only the end of `i64` would stop a value that keeps getting better.
    fn is_unbounded(&self) -> bool {
        hull(&goal_values(self.maze)).is_some_and(|all| is_open(all, self.preference))
            && self.maze.board.guards.is_empty()
            && self.maze.rules.avoided.is_empty()
    }

    /// Whether what forbids a move would forbid it with any worse value.
    fn stops_worse_too(&self, from: &State, by: TransitionRow) -> bool {
        let maze = self.maze;
        let room = maze.table.room(by.to);
        let unbounded = maze.with_values(i64::MIN, i64::MAX);
        let worst = if self.preference == Preference::Largest {
            maze.rules.lowest
        } else {
            maze.rules.highest
        };
        maze.spend(by.corridor, room, from.marks).is_err()
            || unbounded
                .apply(by.corridor, from.value)
                .is_ok_and(|value| self.preference.prefers(worst, value))
    }
}
