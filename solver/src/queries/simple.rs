//! Counts and lists the solutions that repeat no state, by depth-first search.

use std::ops::ControlFlow;

use arithmaze_core::Count;
use arithmaze_core::const_search::Graph;

use super::count::{Counts, OnPath};
use super::dfs::Dfs;
use crate::Unknown;
use arithmaze_search::budget::{Meter, TURN};
use arithmaze_search::engines::Halt;

/// The moves, over all solutions, that may be held in order to sort them.
const HELD_MOVES: usize = 1 << 20;
/// The memory that a stored solution takes besides its moves, counted in moves.
const HELD_OVERHEAD: usize = 32;

type OnSolution<'a> = dyn FnMut(&Dfs<'_>) -> ControlFlow<()> + 'a;

/// Runs a search to its end, or until `found` breaks.
fn every_walk(
    dfs: &mut Dfs<'_>,
    meter: &mut Meter<'_>,
    found: &mut OnSolution<'_>,
) -> Result<ControlFlow<()>, Unknown> {
    let mut pause = 0;
    loop {
        match dfs.next(meter, pause) {
            Ok(true) if found(dfs).is_break() => return Ok(ControlFlow::Break(())),
            Ok(true) => {}
            Ok(false) => return Ok(ControlFlow::Continue(())),
            Err(Halt::GaveUp(limit)) => return Err(meter.unknown(limit, 0)),
            Err(_) => pause = meter.turn(TURN).map_err(|limit| meter.unknown(limit, 0))?,
        }
    }
}

struct Survey {
    counts: Counts,
    /// The solutions, if they fitted in the room that was given.
    held: Option<Vec<Vec<u16>>>,
}

fn survey(dfs: &mut Dfs<'_>, meter: &mut Meter<'_>, mut room: usize) -> Result<Survey, Unknown> {
    let mut counts = Counts::default();
    let mut held = Some(Vec::new());
    let _ = every_walk(dfs, meter, &mut |dfs| {
        let count = counts.0.entry(dfs.length()).or_default();
        *count = count.plus(Count::new(1));
        room = room.saturating_sub(dfs.length() + HELD_OVERHEAD);
        match &mut held {
            Some(held) if room > 0 => held.push(dfs.path()),
            _ => held = None,
        }
        ControlFlow::Continue(())
    })?;
    Ok(Survey { counts, held })
}

pub(super) fn count(
    graph: &Graph<'_>,
    mut meter: Meter<'_>,
    last: usize,
) -> Result<Counts, Unknown> {
    Ok(survey(&mut Dfs::new(graph, last), &mut meter, 0)?.counts)
}

/// One search finds every solution, but not in order of length. If they were too many to
/// hold, each length gets a search of its own.
pub(super) fn list(
    graph: &Graph<'_>,
    mut meter: Meter<'_>,
    last: usize,
    visit: &mut OnPath<'_>,
) -> Result<(), Unknown> {
    let mut dfs = Dfs::new(graph, last);
    let Survey { counts, mut held } = survey(&mut dfs, &mut meter, HELD_MOVES)?;
    for (length, _) in counts.by_length() {
        let flow = if let Some(held) = &mut held {
            held.extract_if(.., |path| path.len() == length).try_for_each(&mut *visit)
        } else {
            dfs.restart(length);
            let mut of_length = |dfs: &Dfs<'_>| {
                if dfs.length() == length { visit(dfs.path()) } else { ControlFlow::Continue(()) }
            };
            every_walk(&mut dfs, &mut meter, &mut of_length)?
        };
        if flow.is_break() {
            break;
        }
    }
    Ok(())
}
