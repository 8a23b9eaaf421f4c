//! Walks through the solutions of one length in order, depth first. It remembers dead ends, so that
//! it never goes far into one twice.

use arithmaze_core::Count;
use arithmaze_core::const_search::intervals::find;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::State;

use super::{Found, Guide, Halt};
use crate::budget::{Limit, Meter, TURN};
use crate::problem::{CompiledMoves, Windows};
use crate::store::{Numbering, TimedState};

/// The steps that it costs to ask the guide, to look a state up, and to store a state.
const GUIDE_STEPS: u64 = 3;
const LOOK_UP_STEPS: u64 = 3;
const STORE_STEPS: u64 = 6;
/// A dead end that took fewer steps than this is cheaper to try again than to store.
const WORTH_STORING: u64 = 40;
/// Once the first solution is found, counting the others gets one part in this many of the budget.
const COUNT_SHARE: u64 = 32;

#[derive(Clone, Copy)]
struct Branch {
    state: State,
    /// The number of solutions through the moves that have been tried. It is set only if
    /// `is_alive`.
    ways: Count,
    /// What [`Descent::work`] was when this state was entered.
    work: u64,
    /// The compiled moves that are left to try are `next..end`.
    next: u32,
    end: u32,
    corridor: u16,
    is_alive: bool,
}

pub struct Descent<'a> {
    graph: Graph<'a>,
    compiled: CompiledMoves,
    /// Whether to store the count of each state that has solutions, and skip the state from then
    /// on.
    counting: bool,
    length: usize,
    /// The current walk. Element 0 gathers the total count, and element 1 is the start.
    walk: Box<[Branch]>,
    top: usize,
    /// The steps taken so far, and how many of them have been charged or waived.
    work: u64,
    paid: u64,
    dead: Numbering<TimedState>,
    alive: Numbering<TimedState>,
    /// For each state in `alive`, the number of ways from it to the goal.
    ways: Box<[Count]>,
}

impl<'a> Descent<'a> {
    /// Any guide that it is given must refer to this graph's positions. `windows` limits the values
    /// at each position.
    pub fn new(graph: &Graph<'a>, windows: Option<&Windows>, counting: bool) -> Self {
        let compiled = CompiledMoves::new(graph, Direction::Forward, windows);
        let (walk, dead, alive, ways) = Default::default();
        Self {
            graph: *graph,
            compiled,
            counting,
            length: 0,
            walk,
            top: 0,
            work: 0,
            paid: 0,
            dead,
            alive,
            ways,
        }
    }

    /// Forgets the last length, and gives the memory back to the meter that paid for it.
    pub fn release(&mut self, meter: &mut Meter<'_>) {
        self.dead.release(meter);
        self.alive.release(meter);
        meter.release(&mut self.ways);
    }

    /// Starts on the solutions of a length. The descent must be new, or [released](Self::release).
    pub fn begin(&mut self, length: usize) {
        let state = self.graph.first_state();
        let run = self.compiled.runs[0];
        let start = Branch {
            state,
            ways: Count::new(0),
            work: 0,
            next: run.start,
            end: run.end,
            corridor: 0,
            is_alive: false,
        };
        (self.length, self.top, self.walk) = (length, 1, vec![start; length + 2].into());
    }

    /// Returns the next solution, or `None` when there are no more.
    ///
    /// A listing is charged only for dead ends, since its caller sees all other work and can stop
    /// it.
    pub fn next(
        &mut self,
        guide: &Guide<'_>,
        meter: &mut Meter<'_>,
        pause: u64,
    ) -> Result<Option<Vec<u16>>, Halt> {
        let maze = self.graph.maze;
        // Steps are charged on backing out of a state, so a long way down may pass the budget unseen.
        let last_step = meter.hard_limit();
        while self.top > 0 {
            let depth = self.top;
            let frame = &mut self.walk[self.top];
            if meter.stats.steps >= pause {
                return Err(Halt::Paused);
            } else if self.counting && meter.stats.steps + (self.work - self.paid) >= last_step {
                return Err(Limit::Budget.into());
            } else if depth > self.length && !frame.is_alive && maze.is_goal(&frame.state) {
                frame.add(Count::new(1));
                let mut path = Vec::new();
                for frame in &self.walk[2..] {
                    path.push(frame.corridor);
                }
                return Ok(Some(path));
            } else if depth > self.length || frame.next == frame.end {
                self.leave(meter)?;
                continue;
            }
            let by = &self.compiled.all[frame.next as usize];
            let mut state = frame.state;
            frame.next += 1;
            self.work += by.steps;
            if !by.take(maze, &mut state) || (self.graph.modulus > 1 && !self.graph.holds(&state)) {
                continue;
            }
            self.work += GUIDE_STEPS;
            let is_allowed = match guide {
                Guide::None => true,
                Guide::Layers { depths, lists, arena } => {
                    let [first, second] = depths[depth];
                    let position = state.position as usize;
                    find(arena, lists[first + position], state.value).is_some()
                        && (second == first
                            || find(arena, lists[second + position], state.value).is_some())
                }
                Guide::Fence(fence) => {
                    fence.allows(depth, state.position, state.value, &mut self.work)
                }
            };
            if !is_allowed {
                continue;
            }
            self.work += LOOK_UP_STEPS;
            if self.alive.len > 0
                && let Some(known) = self.alive.find(&TimedState::new(&state, depth as u32))
            {
                frame.add(self.ways[known]);
            } else if self.dead.len == 0
                || self.dead.find(&TimedState::new(&state, depth as u32)).is_none()
            {
                let run = self.compiled.runs[state.position as usize];
                let frame = &mut self.walk[depth + 1];
                (frame.state, frame.corridor, frame.is_alive) = (state, by.corridor, false);
                (frame.next, frame.end, frame.work) = (run.start, run.end, self.work);
                self.top += 1;
            }
        }
        Ok(None)
    }

    /// Backs out of a state whose moves have all been tried, and pays for them.
    fn leave(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let depth = self.top - 1;
        let frame = &self.walk[self.top];
        if self.counting || !frame.is_alive {
            meter.stats.steps += self.work
                - if self.counting || self.paid > frame.work { self.paid } else { frame.work };
        }
        if frame.is_alive {
            let ways = frame.ways;
            if self.counting {
                if self.ways.len() == self.alive.len {
                    meter.grow(&mut self.ways, 1 << 8, ways)?;
                }
                meter.stats.steps += STORE_STEPS;
                self.ways[self.alive.add(meter, &TimedState::new(&frame.state, depth as u32))?] =
                    ways;
            }
            self.walk[depth].add(ways);
        } else if self.work - frame.work >= WORTH_STORING {
            meter.stats.steps += STORE_STEPS;
            self.dead.add(meter, &TimedState::new(&frame.state, depth as u32))?;
        }
        (self.top, self.paid) = (depth, self.work);
        Ok(())
    }

    /// Finds the first solution of a length within `deadline` steps, and then counts solutions for
    /// a short while. The count is a lower bound if that time runs out.
    pub(crate) fn first(
        mut self,
        guide: &Guide<'_>,
        length: usize,
        meter: &mut Meter<'_>,
        deadline: u64,
    ) -> Option<Found> {
        self.begin(length);
        let first = loop {
            let pause = meter.turn(TURN).ok()?.min(deadline);
            match self.next(guide, meter, pause) {
                Err(Halt::Paused) if pause < deadline => {}
                result => break result.ok()??,
            }
        };
        let deadline = (meter.stats.steps + meter.attempt(COUNT_SHARE).budget).min(meter.budget);
        loop {
            match self.next(guide, meter, deadline) {
                Ok(Some(_)) => {}
                Ok(None) => return Some(Found::new(first, self.walk[0].ways)),
                Err(_) => break,
            }
        }
        let mut count = Count::new(0).or_more();
        for frame in &self.walk[..=self.top] {
            count = if frame.is_alive { count.plus(frame.ways) } else { count };
        }
        Some(Found::new(first, count))
    }
}

impl Branch {
    fn add(&mut self, ways: Count) {
        self.ways = if self.is_alive { self.ways.plus(ways) } else { ways };
        self.is_alive = true;
    }
}
