//! Narrows the layers of one length down to single values, or to nothing.
//!
//! Each pass keeps only the part of a layer that its neighbouring layer can reach. A leg is a run
//! of passes in one direction. The first two legs go outward from the depth at which the fronts
//! meet. Later legs go back and forth over the depths that still have intervals, each with wider
//! lists. A forward leg begins with single values, so once its lists are wide enough to blur
//! nothing, it leaves only single values.

use super::layers::{Layer, Layers, Pass};
use super::{Direction, EXACT, Graph, IntervalMemory, IntervalStop};

pub(super) enum SweepStatus {
    Going,
    /// No solution has this length.
    Refuted,
    /// Every sweep layer holds only single values, which include all those on a solution.
    Single,
}

#[derive(Clone, Copy)]
pub(super) struct Sweep {
    length: usize,
    waist: usize,
    /// The number of earlier legs, and the current depth and last depth of this leg.
    leg: u32,
    depth: usize,
    end: usize,
    forward: bool,
    width: usize,
    /// The first and the last depth where this leg has left an interval of several values.
    unsettled: Option<(usize, usize)>,
}

impl Sweep {
    pub const fn new(length: usize, waist: usize, waist_is_wide: bool, width: usize) -> Self {
        let unsettled = if waist_is_wide { Some((waist, waist)) } else { None };
        Self { length, waist, leg: 0, depth: waist, end: 0, forward: false, width, unsettled }
    }

    /// The sharpest layer so far that holds every state of a solution at a depth.
    pub const fn layer(&self, depth: usize) -> Layer {
        match self.leg {
            0 if depth < self.depth => Layer::Forward(depth),
            0 if depth > self.waist => Layer::Backward(self.length - depth),
            1 if depth > self.depth => Layer::Backward(self.length - depth),
            _ => Layer::Sweep(depth),
        }
    }

    /// The layer of a front that holds every state of a solution at a depth.
    pub const fn front(&self, depth: usize) -> Layer {
        if depth <= self.waist {
            Layer::Forward(depth)
        } else {
            Layer::Backward(self.length - depth)
        }
    }

    /// Narrows one layer, or reverses direction at the end of a leg.
    #[inline]
    pub const fn advance(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut IntervalMemory<'_>,
        layers: &mut Layers,
    ) -> Result<SweepStatus, IntervalStop> {
        if self.depth == self.end {
            return Ok(self.next_leg());
        }
        let (direction, depth, front) = if self.forward {
            (Direction::Forward, self.depth + 1, Layer::Backward(self.length - self.depth - 1))
        } else {
            (Direction::Backward, self.depth - 1, Layer::Forward(self.depth - 1))
        };
        let (from, into) = (Layer::Sweep(self.depth), Layer::Sweep(depth));
        let within = Some(if self.leg < 2 { front } else { into });
        let pass = Pass { direction, from, within, into, precision: EXACT, width: self.width };
        if tri!(layers.advance(graph, memory, &pass)) == 0 {
            return Ok(SweepStatus::Refuted);
        }
        self.depth = depth;
        if layers.wide {
            self.unsettled = Some(match self.unsettled {
                Some((first, last)) if depth < first => (depth, last),
                Some((first, last)) => (first, if depth > last { depth } else { last }),
                None => (depth, depth),
            });
        }
        Ok(SweepStatus::Going)
    }

    const fn next_leg(&mut self) -> SweepStatus {
        self.leg += 1;
        if self.leg == 1 {
            (self.forward, self.depth, self.end) = (true, self.waist, self.length);
            return SweepStatus::Going;
        }
        let Some((first, last)) = self.unsettled.take() else { return SweepStatus::Single };
        // A leg has fewer values to carry going inward from an end than going outward to it.
        self.forward = if self.leg == 2 { first < self.waist } else { !self.forward };
        self.width = self.width.saturating_mul(2);
        // The layer of depth 0 is the start alone. The last can be wide, with `any`.
        if self.forward {
            (self.depth, self.end) = (first - 1, last);
        } else if last < self.length {
            (self.depth, self.end) = (last + 1, first);
        } else {
            (self.depth, self.end, self.unsettled) = (last, first, Some((last, last)));
        }
        SweepStatus::Going
    }
}
