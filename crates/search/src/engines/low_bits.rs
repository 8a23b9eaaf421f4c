//! Solves a maze in a machine word by its low bits, backward.
//!
//! Under `+`, `*`, `shl`, `not` and `xor`, a result's low bits depend only on the value's. So the
//! values from which some moves lead to the target are a *class*: all that end in certain bits.
//! Undoing a shift shortens those bits, with nothing to guess. Walks between classes match the
//! real ones one to one, so the count is exact. A random 64-bit constant takes some 6,000 classes.

use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, State, Transition, odd_inverse};
use arithmaze_core::{Count, Term, Wrapping};

use crate::budget::Meter;
use crate::engines::{Engine, Found, Halt, check_length};
use crate::store::{Distances, Numbering, Offer, TimedState};

/// The steps that looking a class up costs, and the bytes that one takes beside its number.
const LOOK_UP_STEPS: u64 = 8;
const CLASS_BYTES: usize = 64;

/// The values whose lowest `width` bits are those of `bits`.
#[derive(Clone, Copy)]
struct LowBits {
    bits: u64,
    width: u32,
}

impl LowBits {
    fn of(value: i64, width: u32) -> Self {
        Self { bits: value as u64 & u64::MAX.unbounded_shr(64 - width), width }
    }

    /// All that a term turns into it, if there is any.
    fn before(self, term: Term) -> Option<Self> {
        let bits = self.bits as i64;
        let width = self.width;
        let (twos, odd) = match term {
            Term::Add(n) => return Some(Self::of(bits.wrapping_sub(n), width)),
            Term::Xor(n) => return Some(Self::of(bits ^ n, width)),
            Term::Not => return Some(Self::of(!bits, width)),
            Term::Shl(n) => (n, 1),
            Term::Mul(n) => (n.trailing_zeros(), n.unbounded_shr(n.trailing_zeros()) | 1),
            _ => unreachable!("`word_of` lets no other term through"),
        };
        let twos = if twos < width { twos } else { width };
        if self.bits.trailing_zeros() < twos {
            return None;
        }
        Some(Self::of(bits.unbounded_shr(twos).wrapping_mul(odd_inverse(odd)), width - twos))
    }

    fn at(self, position: u16) -> TimedState {
        TimedState::new(&State { position, value: self.bits as i64, marks: 0 }, self.width)
    }
}

/// A maze's word, if none of its terms or rules looks at a value's high bits.
fn word_of(maze: &MazeRef<'_>) -> Option<Wrapping> {
    let word = maze.wrapping?;
    let is_low = |term: &Term| {
        matches!(term, Term::Add(_) | Term::Mul(_) | Term::Shl(_) | Term::Xor(_) | Term::Not)
    };
    let is_free = (maze.lowest, maze.highest) == (word.lowest(), word.highest())
        && maze.guards.is_empty()
        && maze.avoided.is_empty()
        && maze.marks == 0
        && !maze.is_timed();
    (is_free && maze.target.is_some() && maze.terms.iter().all(is_low)).then_some(word)
}

struct Classes<'a> {
    maze: &'a MazeRef<'a>,
    word: Wrapping,
    numbers: Numbering<TimedState>,
    distances: Distances,
    /// For each, the first move of its first best way to the goal, and the number of such ways.
    ways: Vec<(u16, Count)>,
}

pub(crate) struct LowBitsSearch<'a> {
    graph: Graph<'a>,
    word: Wrapping,
}

impl<'a> LowBitsSearch<'a> {
    pub fn new(graph: &Graph<'a>) -> Option<Self> {
        Some(Self { graph: *graph, word: word_of(graph.maze)? })
    }
}

impl Engine for LowBitsSearch<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, _pause: u64) -> Result<Found, Halt> {
        solve(&self.graph, self.word, meter)
    }
}

fn solve(graph: &Graph<'_>, word: Wrapping, meter: &mut Meter<'_>) -> Result<Found, Halt> {
    let maze = graph.maze;
    let distances = Distances::new(graph.maze, 0, false);
    let mut classes =
        Classes { maze, word, numbers: Numbering::default(), distances, ways: Vec::new() };
    for position in (0..maze.positions.len() as u16).filter(|&position| maze.is_exit(position)) {
        let goal = LowBits::of(maze.target.unwrap_or_default(), word.bits()).at(position);
        classes.offer(&goal, Distance::ZERO, (0, Count::new(1)), meter)?;
    }
    let mut best = Distance::NONE;
    let mut count = Count::new(0);
    let mut hit_move_limit = false;
    while let Some((number, key)) = classes.distances.settle()
        && !best.precedes(classes.distances.floor)
    {
        let visit = classes.numbers.keys()[number];
        let (_, ways) = classes.ways[number];
        let class = LowBits::of(visit.state().value, visit.depth);
        let position = visit.state().position;
        if position == 0
            && LowBits::of(maze.start, class.width).bits == class.bits
            && !best.precedes(key)
        {
            (best, count) = (key, if best == key { count.plus(ways) } else { ways });
        }
        if key.moves as usize == maze.moves.most() {
            hit_move_limit = true;
            continue;
        }
        for by in graph.moves(Direction::Backward, position.into()) {
            let mut terms = maze.terms_of(by.corridor);
            let mut source = Some(class);
            meter.spend(terms.len() as u64)?;
            while let ([earlier @ .., last], Some(class)) = (terms, source) {
                (terms, source) = (earlier, class.before(*last));
            }
            if let Some(source) = source {
                let key = Distance {
                    cost: key.cost + maze.extra(by.corridor).cost,
                    moves: key.moves + 1,
                };
                classes.offer(&source.at(by.to), key, (by.corridor, ways), meter)?;
            }
        }
    }
    if best == Distance::NONE {
        return Err(if hit_move_limit {
            Halt::out_of_moves(maze)
        } else {
            Halt::exhausted(maze, Direction::Backward)
        });
    }
    check_length(maze, best.moves as usize, usize::MAX)?;
    Ok(Found::new(classes.first_path(best), count))
}

impl Classes<'_> {
    fn offer(
        &mut self,
        class: &TimedState,
        key: Distance,
        way: (u16, Count),
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        meter.stats.steps += LOOK_UP_STEPS;
        let number = self.numbers.add(meter, class)?;
        if number == self.ways.len() {
            meter.take(CLASS_BYTES)?;
            self.ways.push(way);
        }
        let known = &mut self.ways[number];
        match self.distances.offer(number, key, Distance::ZERO) {
            Offer::Better => *known = way,
            Offer::AsGood => *known = (known.0.min(way.0), known.1.plus(way.1)),
            Offer::Worse => {}
        }
        Ok(())
    }

    /// A real value is in one class of each width, and takes the first move that any of them has.
    fn first_path(&self, mut left: Distance) -> Vec<u16> {
        let maze = self.maze;
        let mut state = self.maze.first_state();
        let mut path = Vec::new();
        while left.moves > 0 {
            let classes = (0..=self.word.bits()).filter_map(|width| {
                self.numbers.find(&LowBits::of(state.value, width).at(state.position))
            });
            let best = classes.filter(|&number| self.distances.get(number) == Some(left));
            let corridor = best
                .map(|number| self.ways[number].0)
                .min()
                .expect("the value is in a class on the way");
            let to = maze.position_after(state.position, corridor);
            state =
                maze.step(&state, Transition { corridor, to }).expect("no move is lost in a word");
            left = Distance { cost: left.cost - maze.extra(corridor).cost, moves: left.moves - 1 };
            path.push(corridor);
        }
        path
    }
}
