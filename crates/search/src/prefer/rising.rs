//! Keeps only the best value at each place, where every term is strictly rising.
//!
//! A place is a state less its value. A better value there stays better after the same moves, so
//! a best walk has the best value at each place on its way. That fails only if some rule stops the
//! better value and not a worse, and then this search gives up. Where every move adds to a sum
//! that is to be small, it is Dijkstra's algorithm. Otherwise it is Bellman and Ford's.

use std::collections::{BinaryHeap, VecDeque};
use std::ops::ControlFlow::{self, Continue};

use arithmaze_core::raw::{MazeRef, Shape, State, Transition};
use arithmaze_core::{Division, Preference};

use super::{first_solution, timed};
use crate::goal::{goal_values, hull};
use crate::meter::Meter;
use crate::sweep::{Arcs, Space, by_positions, reach};
use crate::{Limit, Outcome};

/// The steps that a move costs, and the bytes that it and its place do if it is kept.
const MOVE_STEPS: u64 = 8;
const MOVE_BYTES: usize = 64;

#[derive(Clone, Copy, Default)]
struct Place {
    value: i64,
    /// The place that it came from, unless it is the start.
    parent: Option<u32>,
    is_reached: bool,
    /// Whether the moves from here have yet to be made with that value.
    is_waiting: bool,
}

/// A move that brought a place the best value so far.
struct Offer {
    value: i64,
    from: u32,
    to: u32,
    corridor: u16,
}

struct Rising<'a> {
    maze: &'a MazeRef<'a>,
    preference: Preference,
    space: Space<'a>,
    places: Box<[Place]>,
    reached: u32,
    offers: Vec<Offer>,
    /// Whether no move betters a value. Places then wait in the heap, and otherwise in the queue.
    is_dijkstra: bool,
    heap: BinaryHeap<i128>,
    queue: VecDeque<u32>,
    goals: Vec<u32>,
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
                (betters, keeps) = (betters || preference.prefers(n, 0), keeps || n == 0)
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
    let space = if places.marks == 0 && !places.is_timed() {
        Space::new(&places)
    } else {
        Space::sparse(&places, places.is_timed())
    };
    let mut search = Rising {
        maze: &plain,
        preference,
        places: vec![Place::default(); space.len].into(),
        space,
        reached: 0,
        offers: Vec::new(),
        is_dijkstra: !betters,
        heap: BinaryHeap::new(),
        queue: VecDeque::new(),
        goals: Vec::new(),
        is_proof: true,
    };
    match search.run(meter) {
        Ok(best) if search.is_proof => {
            let number =
                |state: &State, moves| search.space.find(&State { value: 0, ..*state }, moves);
            first_solution(&plain, search.arcs(best), search.space.len, &number).map_continue(Some)
        }
        stopped => Continue(stopped.err()),
    }
}

impl Rising<'_> {
    /// The best value that a walk ends on.
    fn run(&mut self, meter: &mut Meter<'_>) -> Result<Option<i64>, Limit> {
        let (maze, mut best, mut pause, mut unchecked) = (self.maze, None, 0, 0);
        // A loop from which no exit can be reached says nothing.
        let exits = (!self.is_dijkstra).then(|| by_positions(maze));
        let is_unbounded = self.is_unbounded();
        self.offer(&maze.first_state(), 0, None, meter)?;
        while let Some(number) = self.next() {
            let (Place { value, .. }, (moves, place)) =
                (self.places[number], self.space.state(number));
            let from = State { value, ..place };
            unchecked = if unchecked > self.reached { 0 } else { unchecked + 1 };
            let has_looped = unchecked == 0 && self.has_looped(number);
            if self.is_dijkstra && best.is_some_and(|best| self.preference.prefers(best, value)) {
                break;
            } else if has_looped && is_unbounded {
                return Err(Limit::Endless(self.preference));
            } else if has_looped || !(self.is_proof || is_unbounded) {
                // A loop goes on until some rule stops it.
                self.is_proof = false;
                break;
            }
            if maze.is_exit(from.position)
                && maze.missing(from.marks).is_none()
                && moves >= maze.moves.fewest()
            {
                self.is_proof &= maze.may_end_on(value);
                best = best.filter(|&best| self.preference.prefers(best, value)).or(Some(value));
                self.goals.push(number as u32);
            }
            let onward =
                if moves < maze.moves.most() { maze.transitions_from(from.position) } else { &[] };
            meter.spend(MOVE_STEPS * onward.len() as u64, &mut pause)?;
            for &by in onward {
                if exits.as_ref().is_some_and(|exits| exits.get(by.to.into()).is_none()) {
                    continue;
                }
                let Some(to) = maze.step(&from, by) else {
                    self.is_proof &= self.stops_worse_too(&from, by);
                    continue;
                };
                if let Some(place) =
                    self.offer(&to, moves as u32 + 1, Some(number as u32), meter)?
                {
                    meter.take(MOVE_BYTES)?;
                    self.offers.push(Offer {
                        value: to.value,
                        from: number as u32,
                        to: place,
                        corridor: by.corridor,
                    });
                }
            }
        }
        Ok(best)
    }

    /// Whether the way back from a place never comes to the start.
    fn has_looped(&self, number: usize) -> bool {
        let mut way =
            std::iter::successors(Some(number as u32), |&at| self.places[at as usize].parent);
        way.nth(self.reached as usize).is_some()
    }

    /// Whether only the end of `i64` would stop a value that keeps getting better.
    fn is_unbounded(&self) -> bool {
        let is_open = hull(&goal_values(self.maze)).is_some_and(|all| match self.preference {
            Preference::Largest => all.hi == i64::MAX,
            Preference::Smallest => all.lo == i64::MIN,
        });
        is_open && self.maze.guards.is_empty() && self.maze.avoided.is_empty()
    }

    /// Brings a value to a place. Returns its number, unless it has a better one.
    #[inline]
    fn offer(
        &mut self,
        state: &State,
        moves: u32,
        parent: Option<u32>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Limit> {
        let number = self.space.number(&State { value: 0, ..*state }, moves, meter)?;
        if number >= self.places.len() {
            reach(&mut self.places, number);
        }
        let (known, value) = (self.places[number], state.value);
        if known.is_reached && !self.preference.prefers(value, known.value) {
            return Ok((value == known.value).then_some(number as u32));
        }
        self.reached += u32::from(!known.is_reached);
        self.places[number] = Place { value, parent, is_reached: true, is_waiting: true };
        if self.is_dijkstra {
            let rank = if self.preference == Preference::Largest { value } else { !value };
            self.heap.push(i128::from(rank) << 32 | number as i128);
        } else if !known.is_waiting {
            self.queue.push_back(number as u32);
        }
        Ok(Some(number as u32))
    }

    fn next(&mut self) -> Option<usize> {
        loop {
            let number =
                if self.is_dijkstra { self.heap.pop()? as u32 } else { self.queue.pop_front()? };
            if std::mem::take(&mut self.places[number as usize].is_waiting) {
                return Some(number as usize);
            }
        }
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

    /// The moves that lead from a best value to a best value, and the places where walks end on this one.
    fn arcs(&self, best: Option<i64>) -> Arcs {
        let (mut arcs, value) = (Arcs::default(), |place: u32| self.places[place as usize].value);
        for offer in &self.offers {
            if offer.value == value(offer.to) {
                arcs.add(offer.from as usize, offer.corridor, offer.to as usize);
            }
        }
        arcs.goals.extend(self.goals.iter().filter(|&&goal| Some(value(goal)) == best));
        arcs
    }
}
