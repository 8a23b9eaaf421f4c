//! The first pass, which settles the distance from the start to each state.

use arithmaze_core::const_search::best_first::Distance;

use super::{BATCH, Dijkstra, Goals};
use crate::budget::{Limit, Meter};
use crate::store::{Distances, Offer, Successor};

/// The most moves that are logged. They fit beside the arrays of the largest dense space.
const MOST_LOGGED: usize = 1 << 22;
/// The bytes of an entry in the heap.
const ENTRY_BYTES: usize = 16;

pub(super) struct Settled {
    pub distances: Distances,
    /// The distance to each goal, or [`Distance::NONE`].
    pub to_goals: Vec<Distance>,
    /// How many of those are [`Distance::NONE`].
    pub unreached_goals: usize,
    /// The greatest distance that any goal has been given.
    farthest_goal: Distance,
    /// For each state, whether it may be on a best solution. If this is empty, any state may be.
    is_useful: Box<[bool]>,
    /// The lowest and the highest cost of a move.
    cost_range: [u64; 2],
}

/// Each move that gave a state its best distance so far, in the order in which they were made.
#[derive(Default)]
struct Log {
    moves: Vec<Link>,
    /// The states in which a walk is a solution.
    goals: Vec<usize>,
}

/// The states that a move joins.
#[derive(Clone, Copy)]
struct Link {
    from: u32,
    to: u32,
}

impl Dijkstra<'_> {
    /// Runs until every goal is nearer than any unsettled state, or until it reaches a limit.
    pub(super) fn settle(&mut self, meter: &mut Meter<'_>) -> (Settled, Result<(), Limit>) {
        let has_heuristic = self.expander.heuristic.is_some();
        let mut settled = Settled {
            distances: Distances::new(self.maze, self.space.len, has_heuristic),
            to_goals: vec![Distance::NONE; self.goals.count()],
            unreached_goals: self.goals.count(),
            farthest_goal: Distance::ZERO,
            is_useful: Box::new([]),
            cost_range: self.maze.board.cost_range(),
        };
        let is_logged = matches!(self.goals, Goals::Any) && self.space.sparse.is_none();
        let mut log = is_logged.then(Log::default);
        let result = self.relax_all(&mut settled, &mut log, meter);
        settled.distances.drop_queue();
        if result.is_err() {
            // A goal that is not nearer than the floor might still have been reached a better way.
            for distance in &mut settled.to_goals {
                if *distance != Distance::NONE && !distance.precedes(settled.distances.floor) {
                    *distance = Distance::NONE;
                    settled.unreached_goals += 1;
                }
            }
        }
        if let Some(log) = log {
            settled.is_useful = log.leading_to_goals(&settled.distances, self.space.len);
        }
        (settled, result)
    }

    /// Settles a batch of states, makes all of their moves, and then offers all of the distances. The
    /// first and the last of those loops read memory at random. They are kept short, so that the processor
    /// can wait for many reads at once.
    fn relax_all(
        &mut self,
        settled: &mut Settled,
        log: &mut Option<Log>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let (mut batch, mut distances) = ([0; BATCH], [Distance::ZERO; BATCH]);
        let most_moves = self.maze.rules.moves.most();
        let mut longest_heap = 0;
        let start = self.space.number(&self.start, 0, meter)?;
        settled.distances.offer(start, Distance::ZERO, Distance::ZERO);
        loop {
            let count = settled.distances.settle_batch(&mut batch, &mut distances);
            if count == 0
                || (settled.unreached_goals == 0
                    && settled.farthest_goal.precedes(settled.distances.floor))
            {
                return Ok(());
            }
            // The states that have a move left are moved to the front of the batch.
            let (mut index, mut expandable) = (0, 0);
            while index < count {
                let (number, distance) = (batch[index] as usize, distances[index]);
                let from = self.space.state(number);
                if let Some(goal) = self.goal(&from)
                    && self.is_solution(&from, distance.moves)
                {
                    settled.reach(goal, distance);
                    if let Some(log) = log {
                        log.goals.push(number);
                    }
                }
                if distance.moves as usize == most_moves {
                    self.hit_move_limit = true;
                } else {
                    (batch[expandable], distances[expandable]) = (number as u32, distance);
                    expandable += 1;
                }
                index += 1;
            }
            let mut successors =
                &*self.expander.expand(&batch[..expandable], &mut self.space, meter)?;
            settled.distances.prefetch(successors);
            while let [to, later @ ..] = successors {
                successors = later;
                let Distance { cost, moves } = distances[to.parent as usize];
                let distance = Distance { cost: cost + to.cost, moves: moves + 1 };
                let offer = settled.distances.offer(to.state as usize, distance, to.estimate);
                if let (Offer::Better | Offer::AsGood, Some(log)) = (offer, &mut *log) {
                    log.moves.push(Link { from: batch[to.parent as usize], to: to.state });
                }
            }
            log.take_if(|log| log.moves.len() > MOST_LOGGED);
            if self.space.sparse.is_some() && settled.distances.heap_len() > longest_heap {
                meter.take((settled.distances.heap_len() - longest_heap) * ENTRY_BYTES)?;
                longest_heap = settled.distances.heap_len();
            }
        }
    }
}

impl Log {
    /// Marks the states from which logged moves lead to a goal in the fewest moves. A state's own
    /// moves were logged after every move to it, so one pass backward finds them all.
    fn leading_to_goals(self, distances: &Distances, states: usize) -> Box<[bool]> {
        let mut is_marked: Box<[bool]> = vec![false; states].into();
        for &goal in &self.goals {
            is_marked[goal] = true;
        }
        let moves_to =
            |state: u32| distances.get(state as usize).map_or(0, |distance| distance.moves);
        let mut earlier = &self.moves[..];
        while let &[ref rest @ .., Link { from, to }] = earlier {
            if is_marked[to as usize] && moves_to(from) + 1 == moves_to(to) {
                is_marked[from as usize] = true;
            }
            earlier = rest;
        }
        is_marked
    }
}

impl Settled {
    fn reach(&mut self, goal: usize, distance: Distance) {
        if distance.precedes(self.to_goals[goal]) {
            self.unreached_goals -= usize::from(self.to_goals[goal] == Distance::NONE);
            self.to_goals[goal] = distance;
            if self.farthest_goal.precedes(distance) {
                self.farthest_goal = distance;
            }
        }
    }

    /// Moves the successors of some states that [are best](Self::is_best) to the front, and returns
    /// them.
    pub fn keep_best<'a>(&self, states: &[u32], all: &'a mut [Successor]) -> &'a mut [Successor] {
        let (mut index, mut kept) = (0, 0);
        while index < all.len() {
            let Successor { parent, state, cost, .. } = all[index];
            if self.is_best(states[parent as usize] as usize, cost, state as usize) {
                all[kept] = all[index];
                kept += 1;
            }
            index += 1;
        }
        &mut all[..kept]
    }

    /// Whether a move of some cost is on a best walk to the state that it leads to, and could be on a
    /// best solution.
    #[inline]
    fn is_best(&self, from: usize, cost: u64, to: usize) -> bool {
        let (Some(from), None | Some(true)) = (self.distances.get(from), self.is_useful.get(to))
        else {
            return false;
        };
        let (cost, moves) = (from.cost + cost, from.moves + 1);
        // With one goal, the moves that remain must be able to cost exactly what remains.
        if let [goal] = self.to_goals[..] {
            if moves > goal.moves {
                return false;
            }
            let [cheapest, costliest] = self.cost_range;
            let moves_left = u64::from(goal.moves - moves);
            if cost + moves_left * cheapest > goal.cost || cost + moves_left * costliest < goal.cost
            {
                return false;
            }
        }
        self.distances.get(to) == Some(Distance { cost, moves })
    }
}
