//! Lists solutions, shortest first.

use std::{collections::BTreeSet, ops::ControlFlow};

use arithmaze_core::search::{Graph, State};

use super::count::{Doubt, every_walk};
use super::dfs::Dfs;
use super::intervals::Intervals;
use super::meter::{Meter, TURN};
use super::{Engine, Halt, Search, Strategy};
use crate::{Maze, Solution, Unknown};

pub(super) type Visit<'a> = dyn FnMut(Solution) -> ControlFlow<()> + 'a;

/// The moves, over all solutions, that depth-first search may hold in order to sort them.
const HELD_MOVES: usize = 1 << 20;

pub(super) fn list(
    search: &Search<'_>,
    meter: &mut Meter<'_>,
    within: usize,
    visit: &mut Visit<'_>,
) -> Result<(), Unknown> {
    let (maze, raw) = (search.maze, search.maze.raw());
    let graph = maze.graph(&raw);
    let last = within.min(raw.moves.most());
    if search.strategy == Strategy::Dfs {
        return depth_first(maze, &graph, meter, last, visit);
    }
    let mut intervals = Intervals::new(&graph, search.width);
    let (mut found_some, mut doubt) = (false, Doubt::default());
    loop {
        let next = meter
            .turn(TURN)
            .map_err(Halt::from)
            .and_then(|pause| intervals.next(meter, pause, last));
        match next {
            Ok(_) if each_solution(maze, &mut intervals, visit).is_break() => return Ok(()),
            Ok(_) => found_some = true,
            Err(Halt::Paused) if !found_some && doubt.proves_impossible(&graph, meter) => {
                return Ok(());
            }
            Err(Halt::Paused) => {}
            Err(Halt::Exhausted(_) | Halt::LastLength) => return Ok(()),
            Err(Halt::GaveUp(limit)) => {
                return Err(meter.unknown(limit, intervals.next_length(), found_some));
            }
        }
    }
}

/// Walks the solutions that have just been counted. Every move taken is on one of them.
fn each_solution(
    maze: &Maze,
    intervals: &mut Intervals<'_>,
    visit: &mut Visit<'_>,
) -> ControlFlow<()> {
    let length = intervals.next_length() - 1;
    let mut states = vec![State { position: 0, value: maze.start }];
    let (mut path, mut lowest) = (Vec::with_capacity(length), 0);
    loop {
        let at = states[path.len()];
        if path.len() == length {
            visit(Solution::new(maze, path.clone(), at.value, None))?;
        } else if let Some((corridor, next)) = intervals.follow(path.len(), at, lowest) {
            path.push(corridor);
            states.push(next);
            lowest = 0;
            continue;
        }
        let Some(corridor) = path.pop() else { return ControlFlow::Continue(()) };
        states.pop();
        lowest = corridor + 1;
    }
}

/// One search finds every solution, but not in order of length. They are sorted if they
/// fit in a buffer of fixed size. Otherwise each length gets a search of its own.
fn depth_first(
    maze: &Maze,
    graph: &Graph<'_>,
    meter: &mut Meter<'_>,
    last: usize,
    visit: &mut Visit<'_>,
) -> Result<(), Unknown> {
    let solution = |dfs: &Dfs<'_>| Solution::new(maze, dfs.path(), dfs.value(), None);
    let mut dfs = Dfs::new(graph, last);
    let (mut held, mut moves, mut lengths) = (Vec::new(), 0_usize, BTreeSet::new());
    let _ = every_walk(&mut dfs, meter, &mut |dfs| {
        lengths.insert(dfs.length());
        moves = moves.saturating_add(dfs.length() + 32);
        if moves <= HELD_MOVES {
            held.push(solution(dfs));
        }
        ControlFlow::Continue(())
    })?;
    if moves <= HELD_MOVES {
        held.sort_by_key(Solution::len);
        let _ = held.into_iter().try_for_each(visit);
        return Ok(());
    }
    for length in lengths {
        dfs.restart(length);
        let mut of_length = |dfs: &Dfs<'_>| {
            if dfs.length() == length { visit(solution(dfs)) } else { ControlFlow::Continue(()) }
        };
        if every_walk(&mut dfs, meter, &mut of_length)?.is_break() {
            break;
        }
    }
    Ok(())
}
