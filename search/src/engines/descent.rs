//! Walks the solutions of one length in order, depth first, and never into a dead end twice.

use arithmaze_core::Count;
use arithmaze_core::raw::{Maze, State};

use super::meter::Meter;
use super::states::States;
use super::{Found, Guide, Halt};

/// The steps that trying a move costs, beside those for its operation: it is looked up in
/// the guide and in the states that are done.
const LOOK_UP_STEPS: u64 = 8;
/// The part of the budget for counting what it can, where a search could not finish that.
const COUNT_SHARE: u64 = 16;
/// The part for finding the first solution with a guide, which makes one likely.
const GUIDED_SHARE: u64 = 3;

struct Frame {
    state: State,
    corridor: u16,
    /// How many of its moves have been tried, and the solutions by way of those.
    tried: usize,
    ways: Count,
}

pub struct Descent {
    length: usize,
    /// Whether it keeps the count of a state that has solutions, and so passes over them.
    counting: bool,
    walk: Vec<Frame>,
    done: States,
    /// For each state that is done, its ways to the goal.
    ways: Vec<Count>,
}

impl Descent {
    pub fn new(maze: &Maze<'_>, length: usize, counting: bool) -> Self {
        // The start is the one move from a frame of its own, which gathers the total.
        let frame =
            || Frame { state: maze.first_state(), corridor: 0, tried: 0, ways: Count::new(0) };
        Self {
            length,
            counting,
            walk: vec![frame(), frame()],
            done: States::default(),
            ways: Vec::new(),
        }
    }

    /// Goes on to the next solution, or returns `None` when there are no more.
    ///
    /// Listing pays only for dead ends, since the caller sees and can stop all other work.
    pub fn next(
        &mut self,
        maze: &Maze<'_>,
        guide: &mut Option<&mut dyn Guide>,
        meter: &mut Meter<'_>,
        pause: u64,
    ) -> Result<Option<Vec<u16>>, Halt> {
        while let [_, .., frame] = &self.walk[..] {
            if meter.stats.steps >= pause {
                return Err(Halt::Paused);
            }
            let (depth, from, tried) = (self.walk.len() - 2, frame.state, frame.tried);
            if depth == self.length
                && tried == 0
                && guide.as_ref().map_or(maze, |guide| guide.graph().maze).is_goal(&from)
            {
                (self.walk[depth + 1].tried, self.walk[depth + 1].ways) = (1, Count::new(1));
                return Ok(Some(self.walk[2..].iter().map(|frame| frame.corridor).collect()));
            }
            let graph = guide.as_ref().map(|guide| guide.graph());
            let table = graph.map_or(maze, |graph| graph.maze);
            let moves =
                if depth == self.length { &[] } else { table.transitions_from(from.position) };
            let Some(&by) = moves.get(tried) else {
                self.leave(meter, moves.len() as u64 * LOOK_UP_STEPS)?;
                continue;
            };
            self.walk[depth + 1].tried += 1;
            meter.stats.steps += if self.counting { table.passes(by.corridor) } else { 0 };
            let Some(state) =
                table.step(&from, by).filter(|to| graph.is_none_or(|graph| graph.holds(to)))
            else {
                continue;
            };
            if guide.as_mut().is_some_and(|guide| !guide.allows(depth + 1, &state)) {
                continue;
            }
            match self.done.find(&state, depth as u32 + 1) {
                Some(done) => {
                    self.walk[depth + 1].ways = self.walk[depth + 1].ways.plus(self.ways[done]);
                }
                None => self.walk.push(Frame {
                    state,
                    corridor: by.corridor,
                    tried: 0,
                    ways: Count::new(0),
                }),
            }
        }
        Ok(None)
    }

    /// Backs out of a state whose moves have all been tried, at a cost of so many steps.
    fn leave(&mut self, meter: &mut Meter<'_>, steps: u64) -> Result<(), Halt> {
        let depth = self.walk.len() - 2;
        let Frame { state, ways, .. } = self.walk[depth + 1];
        if self.counting || ways.at_least() == 0 {
            meter.stats.steps += LOOK_UP_STEPS + steps;
            if self.ways.len() == self.done.len {
                meter.grow(&mut self.ways, 1 << 8, ways)?;
            }
            self.ways[self.done.add(meter, &state, depth as u32)?] = ways;
        }
        self.walk.pop();
        self.walk[depth].ways = self.walk[depth].ways.plus(ways);
        Ok(())
    }

    pub fn release(&mut self, meter: &mut Meter<'_>) {
        self.done.release(meter);
        meter.release(&mut self.ways);
    }
}

/// The first solution of a length, with as much of its count as there is time for.
pub fn first(
    maze: &Maze<'_>,
    mut guide: Option<&mut dyn Guide>,
    length: usize,
    meter: &mut Meter<'_>,
) -> Option<Found> {
    let (mut descent, mut first) = (Descent::new(maze, length, true), None);
    let counting = meter.deadline(COUNT_SHARE);
    let finding = if guide.is_some() { meter.deadline(GUIDED_SHARE) } else { counting };
    let finished = loop {
        let deadline = if first.is_none() { finding } else { counting };
        match descent.next(maze, &mut guide, meter, deadline) {
            Ok(Some(path)) => _ = first.get_or_insert(path),
            Ok(None) => break true,
            Err(_) => break false,
        }
    };
    descent.release(meter);
    let count = descent.walk.iter().fold(Count::new(0), |sum, frame| sum.plus(frame.ways));
    Some(Found::new(first?, if finished { count } else { count.or_more() }))
}
