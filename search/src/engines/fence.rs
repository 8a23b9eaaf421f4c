//! Tells quickly whether a state is inside some cones.

use arithmaze_core::raw::State;

use super::cones::{Cone, Cones};
use crate::order::sort;

/// Keeps one side of a search to the states from which the far end's cones say that it could
/// be reached within `last` moves in all.
pub(super) struct Fence {
    /// For each position, in order of remainder and then of the least value ever held.
    posts: Vec<Vec<Post>>,
    modulus: i64,
    last: usize,
}

#[derive(Clone, Copy)]
struct Post {
    cone: Cone,
    residue: i64,
    least: i128,
    /// The greatest value that it or an earlier one for the same remainder ever holds.
    most: i128,
}

impl Fence {
    /// It leaves out the cones that another holds, and those that cannot meet `near` in time.
    pub fn new(far: &Cones, near: Option<&Cones>, last: usize) -> Self {
        let (mut posts, moves) = (Vec::new(), last as u64);
        for (position, list) in far.lists.iter().enumerate() {
            let mut candidates = Vec::new();
            for &(residue, cone) in list.iter().filter(|(_, cone)| cone.from <= moves) {
                let meets = |near: &Cones| {
                    near.at(position)
                        .iter()
                        .any(|(theirs, other)| *theirs == residue && cone.meets(other) <= moves)
                };
                if near.is_none_or(meets) {
                    let span = cone.span(moves);
                    candidates.push(Post { cone, residue, least: span.0, most: span.1 });
                }
            }
            sort(&mut candidates, |a, b| {
                (a.residue, a.least, b.most) < (b.residue, b.least, a.most)
            });
            let mut kept: Vec<Post> = Vec::new();
            for mut post in candidates {
                let mut alike = kept
                    .iter()
                    .rev()
                    .take_while(|known| known.residue == post.residue && known.most >= post.most)
                    .peekable();
                let most = alike.peek().map_or(post.most, |known| known.most);
                if !alike.any(|known| known.cone.join(post.cone) == known.cone) {
                    post.most = most;
                    kept.push(post);
                }
            }
            posts.push(kept);
        }
        Self { posts, modulus: far.modulus, last }
    }

    /// Whether a state that is so many moves from the near end may be kept. It adds the steps
    /// that finding out has cost.
    pub fn allows(&self, depth: usize, state: &State, steps: &mut u64) -> bool {
        let Some(posts) = self.posts.get(usize::from(state.position)) else { return false };
        let residue = if self.modulus == 1 { 0 } else { state.value.rem_euclid(self.modulus) };
        let (moves, value) = ((self.last - depth) as u64, i128::from(state.value));
        let mut rest = &posts[posts.partition_point(|post| {
            post.residue < residue || (post.residue == residue && post.most < value)
        })..];
        while let [post, later @ ..] = rest
            && post.residue == residue
            && post.least <= value
        {
            *steps += 1;
            if post.cone.from <= moves
                && matches!(post.cone.span(moves), (least, most) if least <= value && value <= most)
            {
                return true;
            }
            rest = later;
        }
        false
    }
}
