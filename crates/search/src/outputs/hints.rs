//! Builds a hint table, by searching back from the goal.

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{Each, Grouped, HintsRef, MazeRef};

use crate::budget::{Meter, Watch, limits};
use crate::solve::Job;
use crate::store::{Arcs, Explorer, Remaining, Space};

/// Why a maze can have no hint table.
pub struct NoHints {
    pub message: String,
    pub help: String,
}

/// Builds and verifies the bytes of a maze's hint table. [`HintsRef`] describes their layout.
pub fn bytes(job: &Job<'_>, only_reachable: bool) -> Result<Vec<u8>, NoHints> {
    if job.graph.maze.ends.choice().is_none() {
        return toward_goal(&job.graph, only_reachable);
    }
    let best = job.solve().map_err(|why| NoHints {
        message: why.to_string(),
        help: "under `prefer`, hints lead to the best value, so there must be one".into(),
    })?;
    let targeted = job.graph.maze.with(Each::Target, best.end);
    let bytes = toward_goal(&Graph { maze: &targeted, ..job.graph }, only_reachable)?;
    let (header, entries) = bytes.split_at(HintsRef::HEADER);
    let mut with_target = header.to_vec();
    with_target.extend_from_slice(&best.end.to_le_bytes());
    with_target.extend_from_slice(entries);
    Ok(with_target)
}

fn toward_goal(graph: &Graph<'_>, only_reachable: bool) -> Result<Vec<u8>, NoHints> {
    let maze = graph.maze;
    let mut choices = 1;
    for moves in graph.forward.runs {
        choices = choices.max(moves.end - moves.start);
    }
    let mut layout = HintsRef {
        maze: *maze,
        width: 0,
        cost_width: 0,
        choices: choices as u16,
        is_sparse: only_reachable,
        bytes: &[],
    };
    let (space, arcs) = if only_reachable {
        reachable_states(graph, layout.is_timed())?
    } else {
        all_states(graph)?
    };
    let Remaining { distances, corridors, .. } = arcs.remaining(maze, space.len, false);

    // An entry of 0 is a state from which the goal cannot be reached.
    let (mut entries, mut costs) = (vec![0; space.len], vec![0; space.len]);
    let (mut entry_bits, mut cost_bits) = (0, 0);
    for number in 0..space.len {
        let Some(distance) = distances.get(number) else { continue };
        let moves = graph.moves(Direction::Forward, space.state(number).position.into());
        let mut choice = 0;
        while distance.moves > 0 && moves[choice].corridor != corridors[number] {
            choice += 1;
        }
        let entry = 1 + u64::from(distance.moves * choices) + choice as u64;
        (entries[number], costs[number]) = (entry, distance.cost);
        entry_bits |= entry;
        cost_bits |= distance.cost;
    }
    layout.width = bytes_for(entry_bits.into()).max(1);
    layout.cost_width =
        if maze.board.uniform_cost.is_some() { 0 } else { bytes_for(cost_bits.into()).max(1) };

    let [low, high] =
        (layout.choices + if only_reachable { HintsRef::SPARSE } else { 0 }).to_le_bytes();
    let mut bytes = vec![layout.width, layout.cost_width, low, high];
    // A table of reachable states stores each state with its entry, sorted for binary search.
    let mut order = Vec::new();
    if only_reachable {
        for number in 0..space.len {
            let (moves, state) = (space.moves(number), space.state(number));
            order.push([layout.key(moves, &state), state.marks, number as u128]);
        }
    }
    order.sort_unstable();
    let [key_width, marks_width] = layout.key_widths();
    for mut number in 0..space.len {
        if let Some(&[key, marks, sorted]) = order.get(number) {
            put(&mut bytes, key, key_width as u8);
            put(&mut bytes, marks, marks_width as u8);
            number = sorted as usize;
        }
        put(&mut bytes, entries[number].into(), layout.width);
        put(&mut bytes, costs[number].into(), layout.cost_width);
    }
    if let Err(error) = HintsRef::new(maze, &bytes).verify_entries() {
        panic!("a bug in arithmaze: the hint table is wrong: {error}");
    }
    Ok(bytes)
}

fn reachable_states<'a>(graph: &Graph<'a>, is_timed: bool) -> Result<(Space<'a>, Arcs), NoHints> {
    let watch = Watch::default();
    let meter = &mut Meter::new(limits::REACHABLE_STEPS, &watch);
    let mut space = Space::sparse(graph.maze, is_timed);
    match Arcs::explore(graph, &mut space, &[graph.first_state()], meter) {
        Ok(arcs) => Ok((space, arcs)),
        Err(_) => Err(NoHints {
            message: format!(
                "a walk can reach too many states for a hint table: over {}",
                Grouped(space.len as u128 - 1)
            ),
            help:
                "narrow its range of values, limit its `moves`, or ask `Search::hint` at run time"
                    .into(),
        }),
    }
}

fn all_states<'a>(graph: &Graph<'a>) -> Result<(Space<'a>, Arcs), NoHints> {
    check_size(graph.maze)?;
    let watch = Watch::default();
    let mut space = Space::new(graph.maze);
    let mut explorer = Explorer::new(graph, None);
    for number in 0..space.len {
        explorer.meet(number);
    }
    explorer.run(&mut space, usize::MAX, &mut Meter::unlimited(&watch)).expect("there is no limit");
    Ok((space, explorer.arcs))
}

/// How many bytes a number needs.
pub(crate) fn bytes_for(number: u128) -> u8 {
    (u128::BITS - number.leading_zeros()).div_ceil(8) as u8
}

/// Appends the lowest `width` bytes of a number, the least significant first.
#[inline]
pub(crate) fn put(bytes: &mut Vec<u8>, mut number: u128, width: u8) {
    // A copy of a fixed size is far quicker than one of `width` bytes.
    let end = bytes.len() + usize::from(width);
    while bytes.len() < end {
        bytes.extend_from_slice(&(number as u64).to_le_bytes());
        number >>= 64;
    }
    bytes.truncate(end);
}

fn check_size(maze: &MazeRef<'_>) -> Result<(), NoHints> {
    let message = if maze.states() > limits::HINT_STATES
        && maze.board.numbers.is_empty()
        && (maze.rules.lowest == i64::MIN || maze.rules.highest == i64::MAX)
    {
        "a hint table needs `values` with both bounds".into()
    } else if maze.states() > limits::HINT_STATES {
        let states = Grouped(maze.states());
        let limit = Grouped(limits::HINT_STATES);
        let about = if maze.states() == u128::MAX { "more than " } else { "" };
        format!("this hint table would have {about}{states} states, and the limit is {limit}")
    } else if maze.hint_work(maze.states()) > limits::HINT_MOVES {
        let moves = Grouped(maze.hint_work(maze.states()));
        let limit = Grouped(limits::HINT_MOVES);
        format!("this hint table would take {moves} steps to verify, and the limit is {limit}")
    } else {
        return Ok(());
    };
    let help = if !maze.board.numbers.is_empty() {
        "narrow the ranges of the numbers, or write `hints reachable` to keep only the states that a walk can reach".into()
    } else if maze.rules.marks == 0 {
        "give a narrower range, as in `values 1..=5000`, or write `hints reachable` to keep only the states that a walk can reach".into()
    } else {
        format!(
            "each of the {} marks that `uses`, `revisits`, `through` and `visit` take doubles it; write `hints reachable`, narrow `values`, drop some of those rules, or ask `Search::hint` at run time",
            maze.rules.marks
        )
    };
    Err(NoHints { message, help })
}
