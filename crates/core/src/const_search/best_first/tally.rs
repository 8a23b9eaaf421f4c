//! Counts the best solutions, once every state on one is settled, and keeps the first.

use super::BestFirstSearch;
use super::memory::{
    BestFirstMemory, BestFirstPart, BestFirstStop, CountFrame, Distance, Site, Stage,
};
use crate::Count;
use crate::const_search::Graph;
use crate::model::State;

impl BestFirstSearch {
    /// Finds the node of a state, provided that a walk which reaches it at this distance could be a
    /// best solution.
    #[inline]
    const fn site(
        &self,
        memory: &BestFirstMemory<'_>,
        state: &State,
        key: Distance,
    ) -> Option<Site> {
        // The remaining moves must be able to cost exactly the remaining cost.
        let (left, [least, most]) = ((self.best.moves - key.moves) as u128, self.cost_range);
        let (spent, best) = (key.cost as u128, self.best.cost as u128);
        if spent + left * least as u128 > best || spent + left * (most as u128) < best {
            return None;
        }
        let mut half = 0;
        while half <= self.two_way as usize {
            if let Some(index) = self.frontiers[half].find(&memory.halves[half], state, key.moves) {
                let node = &memory.halves[half].nodes[index];
                let mut own = node.key();
                match node.stage {
                    Stage::Dead => return None,
                    Stage::Alive => {
                        own.moves = memory.ways[node.number as usize + 1].at_least() as u32;
                    }
                    Stage::Waiting | Stage::Settled => {}
                }
                if !matches!(node.stage, Stage::Waiting) {
                    let (ours, best) =
                        if half == 0 { (key, own) } else { (key.plus(own), self.best) };
                    let site = Site { half: half as u8, node: index as u32 };
                    return if ours.cost == best.cost && ours.moves == best.moves {
                        Some(site)
                    } else {
                        None
                    };
                }
            }
            half += 1;
        }
        None
    }

    /// Counts the best solutions depth first, once [`BestFirstSearch::run`] has ended. Counting
    /// takes about as much work as the search did, and is not charged to the budget. It pauses
    /// after `pause` steps of its own, and after any stop it resumes where it was.
    #[inline]
    pub const fn count(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut BestFirstMemory<'_>,
        pause: u64,
    ) -> Result<Count, BestFirstStop> {
        let maze = graph.maze;
        let length = self.best.moves as usize;
        if memory.stack.len() <= length {
            return Err(BestFirstStop::Full(BestFirstPart::Stack));
        } else if self.tally.depth == 0 {
            let Some(site) = self.site(memory, &graph.first_state(), Distance::ZERO) else {
                panic!("the start is on every solution");
            };
            memory.stack[0] = CountFrame { site, ..CountFrame::BLANK };
            self.tally.depth = 1;
        }
        while self.tally.steps < pause {
            let depth = self.tally.depth - 1;
            let CountFrame { site, tried, cost, mut ways, .. } = memory.stack[depth];
            let state = memory.halves[site.half as usize].state(site.node as usize);
            let run = graph.forward.runs[state.position as usize];
            if depth < length && run.start + tried < run.end {
                let by = graph.forward.moves[(run.start + tried) as usize];
                let key =
                    Distance { cost: cost + maze.board.cost(by.corridor), moves: depth as u32 + 1 };
                memory.stack[depth].tried += 1;
                self.tally.steps += 1 + self.weight * maze.passes(by.corridor);
                if self.tally.end.is_none() {
                    memory.stack[depth].first = by.corridor;
                }
                if let Some(next) = maze.step(&state, by)
                    && let Some(site) = self.site(memory, &next, key)
                {
                    let node = &memory.halves[site.half as usize].nodes[site.node as usize];
                    if matches!(node.stage, Stage::Alive) {
                        memory.stack[depth].ways = ways.plus(memory.ways[node.number as usize]);
                    } else {
                        let first = memory.stack[depth + 1].first;
                        memory.stack[depth + 1] =
                            CountFrame { site, cost: key.cost, first, ..CountFrame::BLANK };
                        self.tally.depth += 1;
                    }
                }
                continue;
            }
            if depth == length && cost == self.best.cost && maze.is_goal(&state) {
                ways = Count::ONE;
                if self.tally.end.is_none() {
                    self.tally.end = Some(state.value);
                }
            }
            let node = &mut memory.halves[site.half as usize].nodes[site.node as usize];
            if ways.at_least() == 0 {
                node.stage = Stage::Dead;
            } else if 2 * self.tally.alive + 2 > memory.ways.len() {
                return Err(BestFirstStop::Full(BestFirstPart::Ways));
            } else {
                let index = 2 * self.tally.alive;
                (memory.ways[index], memory.ways[index + 1]) =
                    (ways, Count::new(node.number as u128));
                (node.stage, node.number) = (Stage::Alive, index as u32);
                self.tally.alive += 1;
            }
            if depth == 0 {
                return Ok(ways);
            }
            memory.stack[depth - 1].ways = memory.stack[depth - 1].ways.plus(ways);
            self.tally.depth -= 1;
        }
        Err(BestFirstStop::Paused)
    }

    /// Writes the first of the solutions just counted to the start of `path`. Returns the value
    /// that it ends on.
    #[inline]
    pub const fn first_path(&self, memory: &BestFirstMemory<'_>, path: &mut [u16]) -> i64 {
        let mut depth = 0;
        while depth < self.best.moves as usize {
            path[depth] = memory.stack[depth].first;
            depth += 1;
        }
        self.tally.end.expect("the solutions have been counted")
    }

    /// The steps that counting has taken.
    pub const fn count_steps(&self) -> u64 {
        self.tally.steps
    }
}
