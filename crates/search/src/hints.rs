//! Builds a hint table by searching backward from the goal, over every state.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arithmaze_core::raw::{self, Grouped, Marks, State};

use crate::limits;

/// Why a maze can have no hint table.
pub struct TooLarge {
    pub message: String,
    pub help: String,
}

/// The bytes of a maze's hint table, which have been verified. [`raw::Hints`] gives their layout.
pub fn bytes(maze: &raw::MazeRef<'_>) -> Result<Vec<u8>, TooLarge> {
    check_size(maze)?;
    let mut choices = 1;
    for position in maze.positions {
        choices = choices.max(position.transitions.end - position.transitions.start);
    }
    let (entries, costs) = Moves::new(maze).search(choices);
    let bytes_for = |largest: u64| largest.checked_ilog(256).unwrap_or(0) as usize + 1;
    let width = bytes_for(largest(&entries).into());
    let cost_width = costs.iter().max().map_or(0, |&cost| bytes_for(cost));

    let size = width + cost_width;
    let mut bytes = vec![0; raw::Hints::HEADER + entries.len() * size];
    let (header, out) = bytes.split_at_mut(raw::Hints::HEADER);
    header.copy_from_slice(&[width as u8, cost_width as u8, choices as u8, (choices >> 8) as u8]);
    let (entries, costs, mut index) = (&entries[..], &costs[..], 0);
    while index < out.len() {
        let (state, byte) = (index / size, index % size);
        out[index] = if byte < width {
            (entries[state] >> (8 * byte)) as u8
        } else {
            (costs[state] >> (8 * (byte - width))) as u8
        };
        index += 1;
    }
    if let Err(error) = raw::Hints::new(maze, &bytes).verify_entries() {
        panic!("a bug in arithmaze: the hint table is wrong: {error}");
    }
    Ok(bytes)
}

/// Unoptimised, this is several times as fast as `Iterator::max`.
fn largest(mut entries: &[u32]) -> u32 {
    let mut largest = 0;
    while let [entry, rest @ ..] = entries {
        (largest, entries) = (if *entry > largest { *entry } else { largest }, rest);
    }
    largest
}

fn check_size(maze: &raw::MazeRef<'_>) -> Result<(), TooLarge> {
    let message = if maze.states() > limits::HINT_STATES
        && (maze.lowest == i64::MIN || maze.highest == i64::MAX)
    {
        "a hint table needs `values` with both bounds".into()
    } else if maze.states() > limits::HINT_STATES {
        let (states, limit) = (Grouped(maze.states()), Grouped(limits::HINT_STATES));
        let about = if maze.states() == u128::MAX { "more than " } else { "" };
        format!("this hint table would have {about}{states} states, and the limit is {limit}")
    } else if maze.hint_work() > limits::HINT_MOVES {
        let (moves, limit) = (Grouped(maze.hint_work()), Grouped(limits::HINT_MOVES));
        format!("this hint table would take {moves} steps to verify, and the limit is {limit}")
    } else {
        return Ok(());
    };
    let help = if maze.marks == 0 {
        "give a narrower range, as in `values 1..=5000`".into()
    } else {
        format!(
            "each of the {} marks that `uses`, `revisits`, `through` and `visit` take doubles it; narrow `values`, drop some of those rules, or ask `Search::hint` at run time",
            maze.marks
        )
    };
    Err(TooLarge { message, help })
}

/// Every legal move, listed by the state that it leads to. Making each move forward is the one
/// way that works for all terms, since not all can be undone.
///
/// A cell is a state less its position. A move is numbered by its cell and its transition.
struct Moves<'a> {
    maze: &'a raw::MazeRef<'a>,
    values: usize,
    /// For each state, one more than the number of the last move to it, or 0.
    newest: Vec<u32>,
    /// For each move, the one before it to the same state, likewise.
    earlier: Vec<u32>,
    goals: Vec<u32>,
}

impl<'a> Moves<'a> {
    fn new(maze: &'a raw::MazeRef<'a>) -> Self {
        let (values, states) = ((maze.highest - maze.lowest) as usize + 1, maze.states() as usize);
        let (positions, transitions, timed) =
            (maze.positions.len(), maze.transitions.len(), maze.is_timed());
        let (mut newest, mut earlier, mut goals) =
            (vec![0; states], vec![0; states / positions * transitions], Vec::new());
        let (heads, links) = (&mut newest[..], &mut earlier[..]);
        for row in 0..states / values {
            let (block, position) = (row / positions, (row % positions) as u16);
            let (time, marks) = (block >> maze.marks, (block % (1 << maze.marks)) as Marks);
            let (may_stop, may_go_on) =
                (time >= maze.moves.fewest(), !timed || time < maze.moves.most());
            let (next_time, mut offset) = ((time + usize::from(timed)) << maze.marks, 0);
            while offset < values {
                let from = State { position, value: maze.lowest + offset as i64, marks };
                let mut run = maze.positions[position as usize].transitions;
                if may_stop && maze.is_goal(&from) {
                    goals.push((row * values + offset) as u32);
                    run.start = run.end;
                }
                while may_go_on && run.start < run.end {
                    if let Some(to) = maze.step(&from, maze.transitions[run.start as usize]) {
                        let row =
                            (next_time + to.marks as usize) * positions + to.position as usize;
                        let (to, number) = (
                            row * values + (to.value - maze.lowest) as usize,
                            (block * values + offset) * transitions + run.start as usize,
                        );
                        (links[number], heads[to]) = (heads[to], number as u32 + 1);
                    }
                    run.start += 1;
                }
                offset += 1;
            }
        }
        Self { maze, values, newest, earlier, goals }
    }

    /// Each state's entry and, where moves differ in cost, its cost.
    fn search(self, choices: u32) -> (Vec<u32>, Vec<u64>) {
        let (maze, values, states, weighted) =
            (self.maze, self.values, self.newest.len(), self.maze.price.is_none());
        let mut source_of = Vec::with_capacity(maze.transitions.len());
        for (position, row) in maze.positions.iter().enumerate() {
            source_of.resize(row.transitions.end as usize, position);
        }
        let (mut table, mut all_costs) =
            (vec![0_u32; states], vec![0; if weighted { states } else { 0 }]);
        let (entries, costs, newest, earlier) =
            (&mut table[..], &mut all_costs[..], &self.newest[..], &self.earlier[..]);
        // At one price a queue is in order already, and far quicker than the heap.
        let (mut queue, mut taken, mut heap) = (self.goals, 0, BinaryHeap::new());
        for &goal in &queue {
            entries[goal as usize] = 1;
        }
        let (source_of, positions, transitions) =
            (&source_of[..], maze.positions.len(), maze.transitions.len());
        loop {
            let state = if taken < queue.len() {
                taken += 1;
                queue[taken - 1] as usize
            } else {
                match heap.pop() {
                    Some(Reverse((cost, entry, state)))
                        if (cost, entry) == (costs[state], entries[state]) =>
                    {
                        state
                    }
                    Some(_) => continue,
                    None => return (table, all_costs),
                }
            };
            let (one_more, mut number) =
                (1 + ((entries[state] - 1) / choices + 1) * choices, newest[state] as usize);
            while number > 0 {
                let (cell, transition) = ((number - 1) / transitions, (number - 1) % transitions);
                number = earlier[number - 1] as usize;
                let position = source_of[transition];
                let source = (cell / values * positions + position) * values + cell % values;
                // A smaller entry is a shorter way, or as short a way by an earlier corridor.
                let entry =
                    one_more + transition as u32 - maze.positions[position].transitions.start;
                if weighted {
                    let cost =
                        costs[state] + maze.extra(maze.transitions[transition].corridor).cost;
                    if entries[source] == 0 || (cost, entry) < (costs[source], entries[source]) {
                        (costs[source], entries[source]) = (cost, entry);
                        heap.push(Reverse((cost, entry, source)));
                    }
                } else if entries[source] == 0 {
                    entries[source] = entry;
                    queue.push(source as u32);
                } else if entry < entries[source] {
                    entries[source] = entry;
                }
            }
        }
    }
}
