//! Builds a hint table by sweeping back from the goal.

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{Grouped, Hints, MazeRef};

use crate::budget::{Meter, Watch};
use crate::problem::CompiledMoves;
use crate::store::{Arcs, Remaining, Space};
use crate::{Job, limits};

/// Why a maze can have no hint table.
pub struct NoHints {
    pub message: String,
    pub help: String,
}

/// The bytes of a maze's hint table, which have been verified. [`Hints`] gives their layout.
pub fn bytes(job: &Job<'_>, only_reachable: bool) -> Result<Vec<u8>, NoHints> {
    if job.graph.maze.choice().is_none() {
        return toward_goal(&job.graph, only_reachable);
    }
    let best = job.solve().map_err(|why| NoHints {
        message: why.to_string(),
        help: "under `prefer`, hints lead to the best value, so there must be one".into(),
    })?;
    let aimed = MazeRef { target: Some(best.end), ..*job.graph.maze };
    let bytes = toward_goal(&Graph { maze: &aimed, ..job.graph }, only_reachable)?;
    let (header, entries) = bytes.split_at(Hints::HEADER);
    Ok([header, &best.end.to_le_bytes(), entries].concat())
}

fn toward_goal(graph: &Graph<'_>, only_reachable: bool) -> Result<Vec<u8>, NoHints> {
    let (maze, watch) = (graph.maze, Watch::default());
    let choices = maze
        .positions
        .iter()
        .map(|row| row.transitions.end - row.transitions.start)
        .fold(1, u32::max);
    let mut layout = Hints {
        maze: *maze,
        width: 0,
        cost_width: 0,
        choices: choices as u16,
        is_sparse: only_reachable,
        bytes: &[],
    };
    let (mut space, start) = if only_reachable {
        (Space::sparse(maze, layout.is_timed()), Some([maze.first_state()]))
    } else {
        check_size(maze)?;
        (Space::new(maze), None)
    };
    let (compiled, meter) = (
        CompiledMoves::new(graph, Direction::Forward, None),
        &mut Meter::new(limits::REACHABLE_STEPS, &watch),
    );
    let arcs =
        Arcs::explore(maze, &compiled, &mut space, start.as_ref().map(|start| &start[..]), meter)
            .map_err(|_| NoHints {
            message: format!(
                "a walk can reach too many states for a hint table: over {}",
                Grouped(space.len as u128 - 1)
            ),
            help: "limit it with `values` or `moves`, or ask `Search::hint` at run time".into(),
        })?;
    let Remaining { distances, corridors, .. } = arcs.remaining(maze, space.len, false);

    let (mut entries, mut costs, mut largest) = (vec![0; space.len], vec![0; space.len], [0; 2]);
    for (number, (entry, cost)) in entries.iter_mut().zip(&mut costs).enumerate() {
        let Some(key) = distances.get(number) else { continue };
        let (moves, mut choice) = (maze.transitions_from(space.state(number).1.position), 0);
        while key.moves > 0 && moves[choice].corridor != corridors[number] {
            choice += 1;
        }
        (*entry, *cost) = (1 + u64::from(key.moves * choices) + choice as u64, key.cost);
        largest = [largest[0] | *entry, largest[1] | *cost];
    }
    layout.width = bytes_for(largest[0].into()).max(1);
    layout.cost_width = if maze.price.is_some() { 0 } else { bytes_for(largest[1].into()).max(1) };

    let [low, high] =
        (layout.choices + if only_reachable { Hints::SPARSE } else { 0 }).to_le_bytes();
    let (mut bytes, mut order) = (vec![layout.width, layout.cost_width, low, high], Vec::new());
    for number in 0..if only_reachable { space.len } else { 0 } {
        let (moves, state) = space.state(number);
        order.push([layout.key(moves, &state), state.marks, number as u128]);
    }
    order.sort_unstable();
    let [key_width, marks_width] = layout.key_widths();
    for mut number in 0..space.len {
        if let Some(&[key, marks, own]) = order.get(number) {
            put(&mut bytes, key, key_width as u8);
            put(&mut bytes, marks, marks_width as u8);
            number = own as usize;
        }
        put(&mut bytes, entries[number].into(), layout.width);
        put(&mut bytes, costs[number].into(), layout.cost_width);
    }
    if let Err(error) = Hints::new(maze, &bytes).verify_entries() {
        panic!("a bug in arithmaze: the hint table is wrong: {error}");
    }
    Ok(bytes)
}

/// The bytes that a number needs.
pub(crate) fn bytes_for(number: u128) -> u8 {
    (u128::BITS - number.leading_zeros()).div_ceil(8) as u8
}

/// Adds the low bytes of a number.
pub(crate) fn put(bytes: &mut Vec<u8>, mut number: u128, mut width: u8) {
    while width > 0 {
        bytes.push(number as u8);
        (number, width) = (number >> 8, width - 1);
    }
}

fn check_size(maze: &MazeRef<'_>) -> Result<(), NoHints> {
    let message = if maze.states() > limits::HINT_STATES
        && (maze.lowest == i64::MIN || maze.highest == i64::MAX)
    {
        "a hint table needs `values` with both bounds".into()
    } else if maze.states() > limits::HINT_STATES {
        let (states, limit) = (Grouped(maze.states()), Grouped(limits::HINT_STATES));
        let about = if maze.states() == u128::MAX { "more than " } else { "" };
        format!("this hint table would have {about}{states} states, and the limit is {limit}")
    } else if maze.hint_work(maze.states()) > limits::HINT_MOVES {
        let (moves, limit) = (Grouped(maze.hint_work(maze.states())), Grouped(limits::HINT_MOVES));
        format!("this hint table would take {moves} steps to verify, and the limit is {limit}")
    } else {
        return Ok(());
    };
    let help = if maze.marks == 0 {
        "give a narrower range, as in `values 1..=5000`, or write `hints reachable` to keep only the states that a walk can reach".into()
    } else {
        format!(
            "each of the {} marks that `uses`, `revisits`, `through` and `visit` take doubles it; write `hints reachable`, narrow `values`, drop some of those rules, or ask `Search::hint` at run time",
            maze.marks
        )
    };
    Err(NoHints { message, help })
}
