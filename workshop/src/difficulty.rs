//! Grades a puzzle by how unlikely a random walk is to solve it.

use std::collections::HashMap;
use std::ops::ControlFlow;

use arithmaze_solver::{Move, Search, Solution, Walk};

/// The most moves that are replayed, or walks that are kept, to work out one figure.
const MOST_WORK: usize = 2_000_000;

/// The difficulty of a puzzle, in bits. A player who picks evenly among the legal moves walks a
/// shortest solution with a chance of 2 to the power of minus this figure, so one chance in 256 is
/// 8.0. The figure is a model, and has not been tested on pupils.
///
/// `best` must be a solution from [`Maze::solve`](arithmaze_solver::Maze::solve). The result is
/// `None` for any other solution, and where there are both too many shortest solutions and too many
/// states.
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

/// Minus the binary logarithm of the chance of walking one solution at random.
fn surprise(solution: &Solution) -> f64 {
    solution.steps().map(|step| (step.before().moves().count() as f64).log2()).sum()
}

fn by_solutions(best: &Solution) -> Option<f64> {
    let mut all = Vec::new();
    let listed = Search::new(best.maze()).list(best.len(), |solution| {
        all.push(surprise(&solution));
        ControlFlow::Continue(())
    });
    // The chances are summed as ratios to the greatest, which may itself be too small for an `f64`.
    let least = all.iter().copied().reduce(f64::min).filter(|_| listed.is_ok())?;
    Some(least - all.iter().map(|bits| (least - bits).exp2()).sum::<f64>().log2())
}

/// Works out the difficulty a layer at a time, from the chance of each walk that could still be a
/// best solution.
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
