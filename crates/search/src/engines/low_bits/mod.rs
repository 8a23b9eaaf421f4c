//! Solves a maze in a machine word by searching back from the target over low bits.
//!
//! The low bits of a sum, a product, a left shift, `not` or `xor` depend only on the low bits of the
//! value. So the values from which some moves lead to the target form a few *classes*: all values
//! whose lowest bits lie in an interval. Undoing a left shift makes a class narrower, with nothing
//! to guess, and undoing a right shift makes it wider. A whole range of operands is undone at once,
//! by stretching the interval. A random 64-bit constant for RISC-V takes a few hundred classes.
//!
//! The search is Dijkstra's algorithm over *layers*. A layer holds the classes at one position and
//! one distance from the goal. Once a layer holds the start, `walk` goes forward through the layers
//! to find the first solution and to count the others.

#![expect(clippy::cast_lossless, reason = "`From` is a call at opt-level 0")]

mod classes;
mod keys;
mod moves;
mod walk;

use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{LowBits, MazeRef, OperandMove, OperandRange};
use arithmaze_core::{Term, Wrapping};

use super::{Engine, Found, Halt, check_length};
use crate::budget::{Limit, Meter};
use crate::store::{Distances, Numbering};
use classes::ValueClass;
use keys::{LayerKey, SingleKey};
use moves::MoveGroup;

/// The steps that it costs to look a class up, and to settle a layer.
const LOOK_UP_STEPS: u64 = 8;
const LAYER_STEPS: u64 = 20;
/// The bytes that are charged for a class, and for a layer besides its key and its classes: its
/// vector, that vector's block on the heap, and its entries in the queue.
const CLASS_BYTES: usize = 24;
const LAYER_BYTES: usize = 64;
/// The steps for counting the solutions on a wide board, which may have billions.
const WIDE_COUNT_STEPS: u64 = 10_000;

pub struct LowBitsSearch<'a> {
    maze: &'a MazeRef<'a>,
    word: Wrapping,
    is_wide: bool,
    /// Whether a class may have several members. It may not under `xor` or an odd factor.
    has_intervals: bool,
    groups: Vec<MoveGroup>,
    /// For each position, the indices of the groups that lead from it, and of those that lead to it.
    departures: Vec<Vec<usize>>,
    arrivals: Vec<Vec<usize>>,
    /// Numbers each layer by its position and its distance.
    numbers: Numbering<LayerKey>,
    layers: Vec<Vec<ValueClass>>,
    queue: Distances,
    /// The classes of every settled layer. Those with one member are in a hash table, since there
    /// may be millions. The others are in a sorted list for each position.
    settled_singles: Numbering<SingleKey>,
    settled_intervals: Vec<Vec<ValueClass>>,
    /// The layer that is being expanded, its distance, and how many of its classes have been.
    current: Option<(usize, Distance, usize)>,
    hit_move_limit: bool,
    /// The moves of the first solution, once it has been found.
    pub answer: Vec<OperandMove>,
}

impl<'a> LowBitsSearch<'a> {
    /// Returns `None` if any term or rule of the maze looks at a value's high bits.
    pub fn new(graph: &Graph<'a>) -> Option<Self> {
        let maze = graph.maze;
        let word = maze.rules.wrapping?;
        let mut scatters = false;
        let mut shifts_right = false;
        for term in maze.board.terms {
            let is_shift = matches!(term, Term::Mul(n) if n.count_ones() <= 1);
            scatters |= term.low_bits()? == LowBits::Mixes && !is_shift;
            shifts_right |= term.low_bits()? == LowBits::ShiftsRight;
        }
        let has_no_rules = (maze.rules.lowest, maze.rules.highest)
            == (word.lowest(), word.highest())
            && maze.board.guards.is_empty()
            && maze.rules.avoided.is_empty()
            && maze.rules.marks == 0
            && !maze.is_timed();
        // Undoing a right shift makes intervals, which the terms that scatter cannot carry.
        let suits = has_no_rules && maze.ends.target.is_some() && !(scatters && shifts_right);
        suits.then(|| Self::with_ranges(maze, word, &[], !scatters))
    }

    /// For a wide board, `ranges` has each corridor's range of operands.
    pub(crate) fn with_ranges(
        maze: &'a MazeRef<'a>,
        word: Wrapping,
        ranges: &[Option<OperandRange>],
        has_intervals: bool,
    ) -> Self {
        let groups = moves::groups(maze, ranges, has_intervals);
        let mut departures = vec![Vec::new(); maze.table.position_count()];
        let mut arrivals = vec![Vec::new(); maze.table.position_count()];
        for (index, group) in groups.iter().enumerate() {
            departures[usize::from(group.from)].push(index);
            arrivals[usize::from(group.to)].push(index);
        }
        Self {
            maze,
            word,
            is_wide: !ranges.is_empty(),
            has_intervals,
            groups,
            departures,
            arrivals,
            numbers: Numbering::default(),
            layers: Vec::new(),
            queue: Distances::new(maze, 0, true),
            settled_singles: Numbering::default(),
            settled_intervals: vec![Vec::new(); maze.table.position_count()],
            current: None,
            hit_move_limit: false,
            answer: Vec::new(),
        }
    }

    /// Adds a class to the layer at a position and a distance, unless a nearer layer has it.
    fn offer(
        &mut self,
        position: u16,
        distance: Distance,
        class: ValueClass,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        meter.stats.steps += LOOK_UP_STEPS;
        if self.is_settled(position, class) {
            return Ok(());
        }
        let number = self.numbers.add(meter, &LayerKey::new(position, distance))?;
        if number == self.layers.len() {
            meter.take(LAYER_BYTES)?;
            self.layers.push(Vec::new());
            self.queue.offer(number, distance, Distance::ZERO);
        }
        self.layers[number].push(class);
        meter.take(CLASS_BYTES)
    }

    fn is_settled(&self, position: u16, class: ValueClass) -> bool {
        classes::covers(&self.settled_intervals[position as usize], class)
            || class.lo == class.hi
                && self.settled_singles.find(&SingleKey::new(position, class)).is_some()
    }

    /// Merges the classes of a layer, and drops those that a nearer layer has.
    fn settle(&mut self, number: usize, position: u16, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let mut layer = std::mem::take(&mut self.layers[number]);
        let offered = layer.len();
        layer.retain(|&class| !self.is_settled(position, class));
        classes::normalise(&mut layer, self.has_intervals);
        meter.give_back((offered - layer.len()) * CLASS_BYTES);
        meter.stats.steps += LAYER_STEPS;
        for &class in &layer {
            if class.lo == class.hi {
                self.settled_singles.add(meter, &SingleKey::new(position, class))?;
            } else {
                let intervals = &mut self.settled_intervals[position as usize];
                classes::insert(intervals, class);
                // Inserting into a long list moves much of it.
                meter.stats.steps += intervals.len() as u64 / 256;
                meter.stats.states += 1;
                meter.take(CLASS_BYTES)?;
            }
        }
        // A copy has no spare capacity. Shrinking in place would leave gaps too small to be used again.
        self.layers[number] = layer.as_slice().into();
        Ok(())
    }

    /// Undoes every move that leads to a class.
    fn expand(
        &mut self,
        position: u16,
        distance: Distance,
        class: ValueClass,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let mut sources = Vec::new();
        let mut scratch = Vec::new();
        for arrival in 0..self.arrivals[position as usize].len() {
            let group = &self.groups[self.arrivals[position as usize][arrival]];
            if meter.stats.steps > meter.hard_limit() {
                return Err(Limit::Budget);
            }
            meter.stats.steps += group.terms.len() as u64;
            sources.push(class);
            group.undo(0, self.word, &mut sources, &mut scratch);
            let from = group.from;
            let farther = Distance { cost: distance.cost + group.cost, moves: distance.moves + 1 };
            while let Some(source) = sources.pop() {
                self.offer(from, farther, source, meter)?;
            }
        }
        Ok(())
    }

    fn position_of(&self, layer: usize) -> u16 {
        self.numbers.keys()[layer].position
    }

    fn holds_start(&self, layer: usize) -> bool {
        let run = || {
            classes::next_run(
                &classes::by_width(&self.layers[layer]),
                self.maze.ends.start as u64,
                false,
            )
        };
        self.position_of(layer) == 0 && matches!(run(), Some([0, _]))
    }
}

impl Engine for LowBitsSearch<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        let maze = self.maze;
        if self.layers.is_empty() {
            let target =
                ValueClass::of(maze.ends.target.unwrap_or_default() as u64, self.word.bits());
            for position in 0..maze.table.position_count() as u16 {
                if maze.is_exit(position) {
                    self.offer(position, Distance::ZERO, target, meter)?;
                }
            }
        }
        loop {
            if let Some((layer, distance, expanded)) = self.current
                && expanded < self.layers[layer].len()
            {
                if meter.stats.steps >= pause {
                    return Err(Halt::Paused);
                }
                self.current = Some((layer, distance, expanded + 1));
                self.expand(
                    self.position_of(layer),
                    distance,
                    self.layers[layer][expanded],
                    meter,
                )?;
                continue;
            }
            let Some((layer, distance)) = self.queue.settle() else {
                return Err(if self.hit_move_limit {
                    Halt::out_of_moves(maze)
                } else {
                    Halt::exhausted(maze, Direction::Backward)
                });
            };
            if maze.board.uniform_cost.is_some() {
                check_length(maze, distance.moves as usize, usize::MAX)?;
            }
            self.settle(layer, self.position_of(layer), meter)?;
            if self.holds_start(layer) {
                check_length(maze, distance.moves as usize, usize::MAX)?;
                let mut counting = meter.with_fresh_steps();
                counting.budget = if self.is_wide { WIDE_COUNT_STEPS } else { meter.budget };
                let count;
                (self.answer, count) = walk::first_and_count(self, distance, &mut counting);
                let mut path = Vec::new();
                for made in &self.answer {
                    path.push(made.corridor);
                }
                return Ok(Found::new(path, count));
            } else if distance.moves as usize == maze.rules.moves.most() {
                self.hit_move_limit |= !self.layers[layer].is_empty();
            } else {
                self.current = Some((layer, distance, 0));
            }
        }
    }

    fn next_length(&self) -> usize {
        if self.maze.board.uniform_cost.is_some() { self.queue.floor.moves as usize } else { 0 }
    }

    fn least_cost(&self) -> Option<u64> {
        self.maze.board.uniform_cost.is_none().then_some(self.queue.floor.cost)
    }
}
