//! Keeps only the best value at each place, where every term is strictly rising.
//!
//! A place is a state less its value. A better value there stays better after the same moves, so
//! a best walk has the best value at each place on its way. That fails only if some rule stops the
//! better value and not a worse, and then this search gives up.

use std::collections::{BinaryHeap, VecDeque};
use std::ops::ControlFlow::{self, Continue};

use arithmaze_core::raw::{MazeRef, Shape, State, Transition};
use arithmaze_core::{Division, Preference, Term};

use super::places::{Order, Places};
use super::{first_solution, is_open, timed};
use crate::budget::Meter;
use crate::problem::{goal_values, hull};
use crate::store::{Arcs, Offer, Space, by_positions};
use crate::{Limit, Outcome};

/// The steps that a move costs, and the bytes that it and its place do if it is kept.
const MOVE_STEPS: u64 = 8;
const MOVE_BYTES: usize = 64;

struct Rising<'a> {
    maze: &'a MazeRef<'a>,
    preference: Preference,
    space: Space<'a>,
    places: Places,
    /// The moves that bring each place its best value, and the places where a walk may end.
    arcs: Arcs,
    /// Whether the better value has always been able to go where a worse one could.
    is_proof: bool,
}

/// Goes on with what stopped it, if it was not the maze's rules.
pub(super) fn solve(
    maze: &MazeRef<'_>,
    preference: Preference,
    meter: &mut Meter<'_>,
) -> ControlFlow<Outcome, Option<Limit>> {
    let (mut betters, mut keeps) = (false, false);
    for term in maze.terms {
        match maze.shape(term) {
            Shape::Add(n) => {
                (betters, keeps) = (betters || preference.prefers(n, 0), keeps || n == 0);
            }
            Shape::Mul(1..) | Shape::Div(1.., Division::Exact) => betters = true,
            _ => return Continue(None),
        }
    }
    if !maze.through.is_empty() {
        return Continue(None);
    }
    // If every move worsens the value, a best walk has no loop, and needs no marks to forbid one.
    let is_loop_free = !betters && !keeps && maze.moves.fewest() == 0;
    let only_revisits =
        !maze.revisits && usize::from(maze.marks) == maze.rooms.len() && maze.held == 0;
    let plain = if is_loop_free && only_revisits {
        MazeRef { marks: 0, revisits: true, ..*maze }
    } else {
        *maze
    };
    let places = MazeRef { lowest: 0, highest: 0, ..timed(&plain) };
    let is_dense = places.marks == 0 && !places.is_timed();
    let space =
        if is_dense { Space::new(&places) } else { Space::sparse(&places, places.is_timed()) };
    let order = match betters {
        _ if is_dense && only_leads_on(maze) => Order::ByNumber(0),
        false => Order::BestFirst(BinaryHeap::new()),
        true => Order::InTurn(VecDeque::new()),
    };
    let mut search = Rising {
        maze: &plain,
        preference,
        places: Places::new(preference, space.len, order),
        arcs: Arcs::among(space.len),
        space,
        is_proof: true,
    };
    match search.run(meter) {
        Ok(best) if search.is_proof => {
            let Rising { space, places, mut arcs, .. } = search;
            arcs.goals.retain(|&goal| Some(places.value(goal as usize)) == best);
            let number = |state: &State, moves| space.find(&State { value: 0, ..*state }, moves);
            first_solution(&plain, arcs, space.len, &number).map_continue(Some)
        }
        stopped => Continue(stopped.err()),
    }
}

/// Whether every move leads to a later position.
fn only_leads_on(maze: &MazeRef<'_>) -> bool {
    (0..maze.positions.len() as u16)
        .all(|from| maze.transitions_from(from).iter().all(|by| by.to > from))
}

impl Rising<'_> {
    /// The best value that a walk ends on.
    fn run(&mut self, meter: &mut Meter<'_>) -> Result<Option<i64>, Limit> {
        let (maze, mut best, mut pause, mut unchecked) = (self.maze, None, 0, 0);
        let (may_loop, is_best_first) = (
            matches!(self.places.order, Order::InTurn(_)),
            matches!(self.places.order, Order::BestFirst(_)),
        );
        // A loop from which no exit can be reached says nothing.
        let exits = may_loop.then(|| by_positions(maze));
        let (is_unbounded, is_dense) =
            (may_loop && self.is_unbounded(), self.space.sparse.is_none());
        self.places.offer(
            self.space.number(&State { value: 0, ..maze.first_state() }, 0, meter)?,
            maze.start,
            None,
        );
        while let Some(number) = self.places.leave() {
            // With no marks and no limit on moves, a place is a position.
            let (moves, place) = if is_dense {
                (0, State { position: number as u16, value: 0, marks: 0 })
            } else {
                self.space.state(number)
            };
            let from = State { value: self.places.value(number), ..place };
            unchecked = if unchecked > self.places.reached { 0 } else { unchecked + 1 };
            let has_looped = may_loop && unchecked == 0 && self.places.has_looped(number);
            if has_looped && is_unbounded {
                return Err(Limit::Endless(self.preference));
            }
            // Any other loop goes on until some rule stops it.
            self.is_proof &= !has_looped;
            let is_beaten = matches!(best, Some(best) if self.preference.prefers(best, from.value));
            if (is_best_first && is_beaten) || !(self.is_proof || is_unbounded) {
                break;
            }
            if maze.is_exit(from.position)
                && maze.missing(from.marks).is_none()
                && moves >= maze.moves.fewest()
            {
                self.is_proof &= maze.may_end_on(from.value);
                best = if is_beaten { best } else { Some(from.value) };
                self.arcs.goals.push(number as u32);
            }
            let mut onward =
                if moves < maze.moves.most() { maze.transitions_from(from.position) } else { &[] };
            meter.spend(MOVE_STEPS * onward.len() as u64, &mut pause)?;
            while let &[by, ref rest @ ..] = onward {
                onward = rest;
                let is_useless = match &exits {
                    Some(exits) => exits.get(by.to as usize).is_none(),
                    None => {
                        is_best_first && is_dense && self.places.beats(by.to as usize, from.value)
                    }
                };
                if !is_useless {
                    self.cross(number, &from, moves, by, meter)?;
                }
            }
        }
        Ok(best)
    }

    /// Makes one move from a place that so many moves have reached.
    #[inline]
    fn cross(
        &mut self,
        number: usize,
        from: &State,
        moves: usize,
        by: Transition,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let (value, place) = if self.space.sparse.is_none() {
            (self.apply(by.corridor, from.value), by.to as usize)
        } else if let Some(to) = self.maze.step(from, by) {
            (Some(to.value), self.space.number(&State { value: 0, ..to }, moves as u32 + 1, meter)?)
        } else {
            (None, 0)
        };
        let Some(value) = value else {
            self.is_proof &= self.stops_worse_too(from, by);
            return Ok(());
        };
        match self.places.offer(place, value, Some(number)) {
            Offer::Worse => return Ok(()),
            Offer::Better => self.arcs.forget_to(place),
            Offer::AsGood => {}
        }
        self.arcs.add(number, by.corridor, place);
        meter.take(MOVE_BYTES)
    }

    /// [`MazeRef::apply`]. Doing a bare sum here saves a sixth of the time on large tiles.
    #[inline]
    fn apply(&self, corridor: u16, value: i64) -> Option<i64> {
        let (maze, terms) = (self.maze, self.maze.corridors[corridor as usize].terms);
        match (&maze.terms[terms.start as usize], maze.guards, maze.avoided) {
            (&Term::Add(n), [], []) if terms.end == terms.start + 1 => match value.checked_add(n) {
                Some(sum) if maze.lowest <= sum && sum <= maze.highest => Some(sum),
                _ => None,
            },
            _ => maze.apply(corridor, value).ok(),
        }
    }

    /// Whether only the end of `i64` would stop a value that keeps getting better.
    fn is_unbounded(&self) -> bool {
        hull(&goal_values(self.maze)).is_some_and(|all| is_open(all, self.preference))
            && self.maze.guards.is_empty()
            && self.maze.avoided.is_empty()
    }

    /// Whether what forbids a move would forbid it with any worse value.
    fn stops_worse_too(&self, from: &State, by: Transition) -> bool {
        let maze = self.maze;
        let room = maze.positions[usize::from(by.to)].room;
        let unbounded = MazeRef { lowest: i64::MIN, highest: i64::MAX, ..*maze };
        let worst = if self.preference == Preference::Largest { maze.lowest } else { maze.highest };
        maze.spend(by.corridor, room, from.marks).is_err()
            || unbounded
                .apply(by.corridor, from.value)
                .is_ok_and(|value| self.preference.prefers(worst, value))
    }
}
