//! The two fronts: layers from the start and from the goal that lose no walk.

use super::layers::{Layer, Layers, Pass};
use super::{Direction, EXACT, Graph, IntervalMemory, IntervalStop};

/// If a front's smallest magnitude has not fallen for this many layers, it is assumed not to fall
/// further.
const PATIENCE: usize = 32;

#[derive(Clone, Copy)]
struct Front {
    depth: usize,
    /// The number of intervals in the newest layer.
    size: usize,
    /// The bit length of the value in that layer that is nearest to zero.
    magnitude: u32,
    /// The least magnitude of any layer, and the depth of the first layer that has it.
    low: u32,
    low_depth: usize,
}

impl Front {
    const fn new(magnitude: u32) -> Self {
        Self { depth: 0, size: 1, magnitude, low: magnitude, low_depth: 0 }
    }

    /// An estimate of how many bits the front's values will still fall by.
    const fn height(&self) -> u32 {
        if self.depth - self.low_depth > PATIENCE { 0 } else { self.low }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Fronts {
    forward: Front,
    backward: Front,
    /// How many bits above its smallest value a layer stays exact.
    headroom: u32,
    /// The most intervals that a list may have.
    width: usize,
    /// The number of arena slots that the fronts' layers use. Sweeps use the slots after those.
    used: usize,
}

impl Fronts {
    pub const fn new(headroom: u32, width: usize) -> Self {
        Self { forward: Front::new(0), backward: Front::new(0), headroom, width, used: 0 }
    }

    /// New, empty fronts that will blur less than these.
    pub const fn sharper(&self) -> Self {
        Self::new(self.headroom + 2, self.width.saturating_mul(2))
    }

    pub const fn depth(&self, direction: Direction) -> usize {
        match direction {
            Direction::Forward => self.forward.depth,
            Direction::Backward => self.backward.depth,
        }
    }

    /// The length of the walks that the two newest layers span together.
    pub const fn reach(&self) -> usize {
        self.forward.depth + self.backward.depth
    }

    pub const fn seed(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut IntervalMemory<'_>,
        layers: &mut Layers,
    ) {
        layers.seed(graph, memory);
        self.used = layers.used;
        self.forward = Front::new(layers.magnitude(memory, Layer::Forward(0)));
        self.backward = Front::new(layers.magnitude(memory, Layer::Backward(0)));
    }

    /// Adds a layer to the front whose values have further to fall. Lists are sharpest at
    /// small values, so the fronts should meet where a solution's values are smallest.
    /// The choice affects only the speed.
    #[inline]
    pub const fn grow(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut IntervalMemory<'_>,
        layers: &mut Layers,
    ) -> Result<(), IntervalStop> {
        let (ahead, behind) = (self.forward.height(), self.backward.height());
        let go_forward =
            if ahead == behind { self.forward.size <= self.backward.size } else { ahead > behind };
        let front = if go_forward { &mut self.forward } else { &mut self.backward };
        let (direction, from, into) = if go_forward {
            (Direction::Forward, Layer::Forward(front.depth), Layer::Forward(front.depth + 1))
        } else {
            (Direction::Backward, Layer::Backward(front.depth), Layer::Backward(front.depth + 1))
        };
        // Walks with the same numbers of products and divisions end in a cluster of values. The
        // sums on the way spread the cluster, by about one part in the smallest value that the
        // walks passed. This precision joins each cluster into one interval, keeps clusters apart,
        // and leaves the smallest values exact.
        let precision = front.magnitude + self.headroom;
        let precision = if precision < EXACT { precision } else { EXACT };
        layers.used = self.used;
        let pass = Pass { direction, from, within: None, into, precision, width: self.width };
        front.size = tri!(layers.advance(graph, memory, &pass));
        if front.size == 0 {
            return Err(IntervalStop::Exhausted(direction));
        }
        self.used = layers.used;
        front.depth += 1;
        front.magnitude = layers.magnitude(memory, into);
        if front.magnitude < front.low {
            (front.low, front.low_depth) = (front.magnitude, front.depth);
        }
        Ok(())
    }

    /// If the newest layers share any values, makes those a sweep layer and returns its depth.
    pub const fn meet(
        &self,
        memory: &mut IntervalMemory<'_>,
        layers: &mut Layers,
    ) -> Result<Option<usize>, IntervalStop> {
        let waist = self.forward.depth;
        layers.used = self.used;
        let (ahead, behind) = (Layer::Forward(waist), Layer::Backward(self.backward.depth));
        Ok(if tri!(layers.meet(memory, ahead, behind, Layer::Sweep(waist))) {
            Some(waist)
        } else {
            None
        })
    }
}
