//! How unlikely it is to blunder into a puzzle's answer.

use std::collections::HashMap;
use std::ops::ControlFlow;

use arithmaze_solver::{Move, Search, Solution, Walk};

/// The most moves that are replayed, or walks that are kept, to work out one figure.
const MOST_WORK: usize = 2_000_000;

/// Minus the binary logarithm of the chance that a player who picks evenly among the legal moves
/// walks a shortest solution. One in 256 is 8.0. It is a model, tried on no pupils.
///
/// `best` is a solution that [`Maze::solve`](arithmaze_solver::Maze::solve) gave. There is no
/// figure for any other, nor where the shortest solutions and the states are both too many.
///
/// ```
/// use arithmaze_solver::Maze;
///
/// let maze: Maze = "1 => 256; buttons *2, *3".parse()?;
/// assert_eq!(arithmaze_workshop::difficulty(&maze.solve().into_solution()?), Some(8.0));
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
pub fn difficulty(best: &Solution) -> Option<f64> {
    let count = best.shortest_solutions()?.exact();
    let few =
        count.is_some_and(|count| count.saturating_mul(best.len() as u128) <= MOST_WORK as u128);
    let bits = if best.is_unique() {
        surprise(best)
    } else if few && !best.maze().has_costs() {
        by_solutions(best).or_else(|| by_layers(best))?
    } else {
        by_layers(best)?
    };
    // The last digits of a logarithm differ from one system to another.
    Some((bits * 1e9).round().abs() / 1e9)
}

/// The bits of luck that one solution takes.
fn surprise(solution: &Solution) -> f64 {
    solution.steps().map(|step| (step.before().moves().count() as f64).log2()).sum()
}

fn by_solutions(best: &Solution) -> Option<f64> {
    let mut all = Vec::new();
    let listed = Search::new(best.maze()).list(best.len(), |solution| {
        all.push(surprise(&solution));
        ControlFlow::Continue(())
    });
    // Chances are summed relative to the greatest, which by itself may be too small for an `f64`.
    let least = all.iter().copied().reduce(f64::min).filter(|_| listed.is_ok())?;
    Some(least - all.iter().map(|bits| (least - bits).exp2()).sum::<f64>().log2())
}

/// Follows the chance of each walk that could still be a best one, in bits.
fn by_layers(best: &Solution) -> Option<f64> {
    let either = |a: f64, b: f64| a.min(b) - (1.0 + (-(a - b).abs()).exp2()).log2();
    let (mut layer, mut work) = (vec![(best.maze().walk(), 0.0)], 0);
    for _ in 0..best.len() {
        let (mut next, mut places) = (Vec::<(Walk<'_>, f64)>::new(), HashMap::new());
        for (walk, bits) in layer {
            let bits = bits + (walk.moves().count() as f64).log2();
            for after in walk.moves().map(Move::after).filter(|after| after.cost() <= best.cost()) {
                work = Some(work + 1).filter(|&work| work <= MOST_WORK)?;
                let place = *places.entry(after).or_insert(next.len());
                match next.get_mut(place) {
                    Some((_, known)) => *known = either(*known, bits),
                    None => next.push((after, bits)),
                }
            }
        }
        layer = next;
    }
    let is_best = |walk: Walk<'_>| {
        walk.has_won() && (best.maze().goal().preference().is_none() || walk.value() == best.end())
    };
    layer.into_iter().filter(|&(walk, _)| is_best(walk)).map(|(_, bits)| bits).reduce(either)
}
