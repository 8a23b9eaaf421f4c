//! Sweeps from the start, to one goal or to each of many.
//!
//! Where moves differ in cost, a first pass settles each state's key. A second goes breadth first
//! along the moves that keep to those keys, as `engines::bfs` does along all, and so finds the
//! first path to each goal and counts the rest. At one price the second is enough.

use arithmaze_core::Count;
use arithmaze_core::const_search::Direction;
use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::{MazeRef, State};

use crate::budget::Meter;
use crate::engines::{Found, Halt};
use crate::problem::CompiledMoves;
use crate::store::{Distances, Space, reach};
use crate::{Limit, limits};

/// The steps that leaving a state costs, beside those of its moves, and that a move costs more
/// if the state that it leads to must be looked up.
const STATE_STEPS: u64 = 4;
const LOOK_UP_STEPS: u64 = 4;

/// What is known of the way on from a state.
#[derive(Clone, Copy)]
pub(crate) enum Heuristic<'a> {
    None,
    /// No more than is left, or `None` if the state is lost. No move may lower it by more than its key.
    Estimate(&'a dyn Fn(&State) -> Option<Distance>),
}

/// The goals that get an answer each.
#[derive(Clone, Copy)]
pub(crate) enum Goals {
    /// All together.
    Any,
    /// So many values, from one on.
    Each { first: i64, count: usize },
}

/// The best solutions that end on one of the [`Goals`].
#[derive(Clone, Copy)]
pub(crate) struct BestSolutions {
    pub key: Distance,
    pub count: Count,
    link: u32,
}

/// A state that the second pass has reached, and the move by which it first did.
#[derive(Clone, Copy, Default)]
struct TreeNode {
    state: u32,
    from: u32,
    corridor: u16,
}

pub(crate) struct Dijkstra<'a> {
    maze: &'a MazeRef<'a>,
    compiled: CompiledMoves,
    space: Space<'a>,
    goals: Goals,
    heuristic: Heuristic<'a>,
    prices: [u64; 2],
    links: Box<[TreeNode]>,
    pub answers: Box<[Option<BestSolutions>]>,
    /// Whether the limit on moves has ended any walk.
    pub hit_move_limit: bool,
}

/// The first best solution, as an engine would give it.
pub(crate) fn solve(
    maze: &MazeRef<'_>,
    compiled: CompiledMoves,
    heuristic: Heuristic<'_>,
    meter: &mut Meter<'_>,
) -> Result<Found, Halt> {
    let mut search = Dijkstra::new(maze, compiled, Goals::Any, heuristic);
    search.run(meter)?;
    match &search.answers[0] {
        Some(answer) => {
            let mut path = vec![0; answer.key.moves as usize];
            search.path(answer, &mut path);
            Ok(Found::new(path, answer.count))
        }
        None if search.hit_move_limit => Err(Halt::LastLength),
        None => Err(Halt::Exhausted(Direction::Forward)),
    }
}

impl<'a> Dijkstra<'a> {
    pub fn new(
        maze: &'a MazeRef<'a>,
        compiled: CompiledMoves,
        goals: Goals,
        heuristic: Heuristic<'a>,
    ) -> Self {
        let space = if matches!(heuristic, Heuristic::None) {
            Space::new(maze)
        } else {
            Space::sparse(maze, maze.is_timed())
        };
        let answers =
            vec![None; if let Goals::Each { count, .. } = goals { count } else { 1 }].into();
        Self {
            maze,
            compiled,
            space,
            goals,
            heuristic,
            prices: maze.prices(),
            links: Box::new([]),
            answers,
            hit_move_limit: false,
        }
    }

    /// Fills in the answers. If it succeeds, a goal that has none is impossible. If it reaches a
    /// limit, those that it has are right all the same.
    pub fn run(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.maze.price.is_some() && !matches!(self.heuristic, Heuristic::Estimate(_)) {
            return self.trace(None, meter);
        }
        let mut distances = Distances::new(
            self.maze,
            self.space.len,
            matches!(self.heuristic, Heuristic::Estimate(_)),
        );
        let mut best = vec![Distance::NONE; self.answers.len()];
        let settled = self.settle(&mut distances, &mut best, meter);
        if settled.is_err() {
            // A goal at the floor may yet be offered a better key.
            best.iter_mut()
                .filter(|key| !key.precedes(distances.floor))
                .for_each(|key| *key = Distance::NONE);
        }
        // It goes over no state that the first pass has not paid for.
        let mut spare = meter.twin();
        self.trace(Some((&distances, &best)), &mut spare).and(settled)
    }

    /// Writes the first path of an answer, which is as long as its moves.
    pub fn path(&self, answer: &BestSolutions, mut path: &mut [u16]) {
        let mut link = &self.links[answer.link as usize];
        while let [earlier @ .., last] = path {
            *last = link.corridor;
            link = &self.links[link.from as usize];
            path = earlier;
        }
    }

    /// The index of the answer that a walk belongs to, if it is a solution.
    #[inline]
    fn goal(&self, state: &State, moves: u32) -> Option<usize> {
        let index = match (self.goals, self.maze.target) {
            (Goals::Any, Some(target)) if target != state.value => return None,
            (Goals::Any, _) => 0,
            (Goals::Each { first, count }, _)
                if state.value >= first && state.value <= first + (count - 1) as i64 =>
            {
                (state.value - first) as usize
            }
            (Goals::Each { .. }, _) => return None,
        };
        if self.maze.is_goal(state) && moves as usize >= self.maze.moves.fewest() {
            Some(index)
        } else {
            None
        }
    }

    fn settle(
        &mut self,
        distances: &mut Distances,
        best: &mut [Distance],
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let (maze, most) = (self.maze, self.maze.moves.most());
        let look_up = if self.space.sparse.is_some() { LOOK_UP_STEPS } else { 0 };
        let (mut missing, mut worst, mut pause) = (best.len(), Distance::ZERO, 0);
        distances.offer(
            self.space.number(&maze.first_state(), 0, meter)?,
            Distance::ZERO,
            Distance::ZERO,
        );
        while let Some((number, key)) = distances.settle() {
            if missing == 0 && worst.precedes(distances.floor) {
                break;
            }
            meter.spend(STATE_STEPS, &mut pause)?;
            let (_, from) = self.space.state(number);
            if let Some(goal) = self.goal(&from, key.moves).filter(|&goal| key.precedes(best[goal]))
            {
                missing -= usize::from(best[goal] == Distance::NONE);
                (best[goal], worst) = (key, if worst.precedes(key) { key } else { worst });
            }
            if key.moves as usize == most {
                self.hit_move_limit = true;
                continue;
            }
            let mut run = self.compiled.runs[from.position as usize];
            while run.start < run.end {
                let (by, mut to, moves) =
                    (&self.compiled.all[run.start as usize], from, key.moves + 1);
                run.start += 1;
                meter.stats.steps += by.steps + look_up;
                if !by.take(maze, &mut to) {
                    continue;
                }
                let key = Distance { cost: key.cost + maze.extra(by.corridor).cost, moves };
                match self.heuristic {
                    Heuristic::None => {
                        distances.offer_soon(self.space.number(&to, moves, meter)?, key)
                    }
                    Heuristic::Estimate(estimate) => {
                        if let Some(estimate) = estimate(&to) {
                            distances.offer(self.space.number(&to, moves, meter)?, key, estimate);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// `settled` is each state's key and each goal's best, if there was a first pass.
    fn trace(
        &mut self,
        settled: Option<(&Distances, &[Distance])>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let (maze, mut pause, mut count) = (self.maze, 0, 1);
        let look_up = if self.space.sparse.is_some() { LOOK_UP_STEPS } else { 0 };
        let mut missing = settled.map_or(self.answers.len(), |(_, best)| {
            best.iter().filter(|&&key| key != Distance::NONE).count()
        });
        // For each state, one more than the index of its link, or 0.
        let start = self.space.number(&maze.first_state(), 0, meter)?;
        let mut linked: Box<[u32]> = vec![0; self.space.len].into();
        (linked[start], self.links) =
            (1, Box::new([TreeNode { state: start as u32, ..TreeNode::default() }]));
        let (mut layer, mut ways, mut next_ways) = (0..1, vec![Count::new(1)], Vec::new());
        for moves in 0.. {
            missing -= self.answer(layer.clone(), &ways, moves, settled);
            if missing == 0 || layer.is_empty() {
                break;
            } else if moves as usize == maze.moves.most() {
                self.hit_move_limit = true;
                break;
            } else if moves as usize == limits::MOVES {
                return Err(Limit::Length);
            }
            for (link, &own) in layer.clone().zip(&ways) {
                meter.spend(STATE_STEPS, &mut pause)?;
                let number = self.links[link].state as usize;
                let (_, from) = self.space.state(number);
                let mut run = self.compiled.runs[from.position as usize];
                while run.start < run.end {
                    let (by, mut to) = (&self.compiled.all[run.start as usize], from);
                    run.start += 1;
                    meter.stats.steps += by.steps + look_up;
                    if !by.take(maze, &mut to) {
                        continue;
                    }
                    let next = match (settled, self.heuristic) {
                        (None, _) => self.space.number(&to, moves + 1, meter)?,
                        (Some(settled), _) => match self.space.find(&to, moves + 1) {
                            Some(next) if self.keeps_to(settled, number, by.corridor, next) => next,
                            _ => continue,
                        },
                    };
                    if next >= linked.len() {
                        reach(&mut linked, next);
                    }
                    if linked[next] == 0 {
                        if count == self.links.len() {
                            reach(&mut self.links, count);
                        }
                        self.links[count] = TreeNode {
                            state: next as u32,
                            from: link as u32,
                            corridor: by.corridor,
                        };
                        count += 1;
                        linked[next] = count as u32;
                        next_ways.push(own);
                    } else if linked[next] as usize > layer.end {
                        let known = &mut next_ways[linked[next] as usize - 1 - layer.end];
                        *known = known.plus(own);
                    }
                }
            }
            layer = layer.end..count;
            std::mem::swap(&mut ways, &mut next_ways);
            next_ways.clear();
        }
        meter.stats.states += if look_up == 0 { count as u64 } else { 0 };
        Ok(())
    }

    /// Whether a move is on a best walk to the state that it leads to, and could be on a best solution.
    #[inline]
    fn keeps_to(
        &self,
        (distances, best): (&Distances, &[Distance]),
        from: usize,
        corridor: u16,
        to: usize,
    ) -> bool {
        let Some(from) = distances.get(from) else { return false };
        let key =
            Distance { cost: from.cost + self.maze.extra(corridor).cost, moves: from.moves + 1 };
        // The moves that are left must be able to cost just what is left.
        let is_in_time = match best {
            [best] if key.moves > best.moves => false,
            [best] => {
                let ([least, most], left) = (self.prices, u64::from(best.moves - key.moves));
                key.cost + left * least <= best.cost && best.cost <= key.cost + left * most
            }
            _ => true,
        };
        is_in_time && distances.get(to) == Some(key)
    }

    /// Records the solutions that end in a layer. Returns how many goals had none before.
    fn answer(
        &mut self,
        layer: std::ops::Range<usize>,
        ways: &[Count],
        moves: u32,
        settled: Option<(&Distances, &[Distance])>,
    ) -> usize {
        let mut found = 0;
        for (link, &count) in layer.zip(ways) {
            let number = self.links[link].state as usize;
            let Some(goal) = self.goal(&self.space.state(number).1, moves) else { continue };
            let key = match settled {
                None => Distance { cost: u64::from(moves) * self.prices[0], moves },
                Some((distances, best)) if distances.get(number) == Some(best[goal]) => best[goal],
                Some(_) => continue,
            };
            match &mut self.answers[goal] {
                Some(known) if known.key.moves == moves => known.count = known.count.plus(count),
                Some(_) => {}
                none => {
                    *none = Some(BestSolutions { key, count, link: link as u32 });
                    found += 1;
                }
            }
        }
        found
    }
}
