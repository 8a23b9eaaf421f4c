//! A fence tells quickly whether a state is inside any of a set of cones.

#![expect(clippy::cast_lossless, reason = "`From` is a call at opt-level 0")]

use arithmaze_core::raw::Run;

use super::cone::{Cone, UNIT};
use super::finder::Cones;
use super::ray::{Periods, Ray};

/// Keeps one side of a search to the states that could be on a solution of at most `last` moves,
/// according to the cones from the far end.
pub struct Fence {
    /// For each [class](Cones::classes), the range of `posts` that holds its cones.
    runs: Box<[Run]>,
    /// The cones of each class, sorted by the least value that they ever hold.
    posts: Box<[Post]>,
    pub(crate) modulus: i64,
    last: usize,
}

#[derive(Clone, Copy)]
struct Post {
    cone: Cone,
    least: i128,
    /// The greatest value that this cone, or an earlier one of its class, ever holds.
    most: i128,
}

impl Fence {
    /// Builds a fence from the cones of the far end. It leaves out any cone that another holds, and
    /// any that cannot meet the cones of the near end in time.
    pub(crate) fn new(far: &Cones, near: Option<&Cones>, last: usize) -> Self {
        let mut runs = Vec::new();
        let mut kept = Vec::<Post>::new();
        let moves = last as u64;
        // Other code sorts unsigned triples too, and each further type to sort would lengthen a
        // build.
        let rank = |value: i128| value.abs_diff(i128::MIN);
        for class in 0..far.classes.len() {
            let mut candidates = Vec::new();
            let mut order = Vec::new();
            for &cone in &far.classes[class] {
                if cone.from <= moves && near.is_none_or(|near| near.meet(class, &cone, moves)) {
                    let widest = cone.after(moves);
                    order.push([rank(widest.lo), rank(-widest.hi), candidates.len() as u128]);
                    candidates.push(Post { cone, least: widest.lo, most: widest.hi });
                }
            }
            order.sort_unstable();
            let start = kept.len();
            for &[.., candidate] in &order {
                let new = candidates[candidate as usize];
                let mut index = kept.len();
                let mut most = new.most;
                while index > start
                    && kept[index - 1].most >= new.most
                    && !kept[index - 1].cone.holds(&new.cone)
                {
                    (index, most) = (index - 1, most.max(kept[index - 1].most));
                }
                if index == start || kept[index - 1].most < new.most {
                    kept.push(Post { most, ..new });
                }
            }
            runs.push(Run { start: start as u32, end: kept.len() as u32 });
        }
        Self { runs: runs.into(), posts: kept.into(), modulus: far.modulus, last }
    }

    /// Whether a state that is `depth` moves from the near end is inside the fence. Adds the cost
    /// of the test to `steps`.
    pub fn allows(&self, depth: usize, position: u16, value: i64, steps: &mut u64) -> bool {
        let residue = value % self.modulus;
        let residue = if residue < 0 { residue + self.modulus } else { residue };
        let runs = &*self.runs;
        let posts = &*self.posts;
        let Run { start, end } = runs[position as usize * self.modulus as usize + residue as usize];
        let moves = (self.last - depth) as u64;
        let value = value as i128 * UNIT;
        let mut index = start as usize;
        let mut beyond = end as usize;
        let end = end as usize;
        while index < beyond {
            let middle = index + (beyond - index) / 2;
            if posts[middle].most < value { index = middle + 1 } else { beyond = middle }
        }
        while index < end && posts[index].least <= value {
            let cone = &posts[index].cone;
            *steps += 1;
            if cone.from <= moves {
                let time = (moves - cone.from) as i128;
                if if value < cone.lo {
                    cone.lo - value <= time * cone.down
                } else {
                    value - cone.hi <= time * cone.up
                } {
                    return true;
                }
            }
            index += 1;
        }
        false
    }

    /// The first of `periods` in which a value is inside the fence. The value must have the same
    /// remainder in all of them.
    pub(crate) fn first_inside(
        &self,
        position: u16,
        value: Ray,
        depth: Ray,
        mut periods: Periods,
        steps: &mut u64,
    ) -> Option<i128> {
        /// The steps that it costs to test one cone.
        const STEPS: u64 = 4;
        let class = usize::from(position) * self.modulus as usize
            + value.at.rem_euclid(self.modulus.into()) as usize;
        let value = value.map(UNIT, 0);
        let mut first = None;
        for Post { cone, .. } in self.runs[class].of(&self.posts) {
            let time = depth.map(-1, self.last as i128 - i128::from(cone.from));
            let inside = periods
                .while_below(Ray::fixed(0), time)
                .while_below(time.map(-cone.down, cone.lo), value)
                .while_below(value, time.map(cone.up, cone.hi));
            *steps += STEPS;
            if !inside.is_empty() {
                (first, periods.last) = (Some(inside.first), inside.first);
            }
        }
        first
    }
}
