//! Addition chains in two registers: a solution table of a maze with several numbers.

use arithmaze_core::raw::Each;
use arithmaze_solver::{MazeTable, Search};
use pathfinding::prelude::bfs_reach;

use crate::measure::{in_turns, peak_of, show, with_job};
use crate::user::User;

pub const OUR_JOB: &str = "chains";
pub const THEIR_JOB: &str = "chains by hand";
/// The largest exponent of the table that is compared with the peer.
const LARGEST: u16 = 1_000;

fn chains(largest: u16, block: &str) -> String {
    let buttons = ["a += a", "a += b", "a = b + b", "b += b", "b += a", "b = a + a"];
    format!(
        "numbers a in 1..={largest}, b in 1..={largest}; (1, 1) => (each 2..={largest}, any); buttons {}",
        buttons.map(|button| format!("{button} {block}")).join(", ")
    )
}

fn table(largest: u16) -> MazeTable {
    chains(largest, "").parse().expect("it is a table")
}

/// Reads the maze, and finds and counts the shortest chains for each exponent.
pub fn ours() {
    let made = with_job(table(LARGEST).first(), |job| {
        job.solution_table(Each::Target, 2..=LARGEST.into()).is_ok()
    });
    assert!(made);
}

/// Only visits pairs until it has met every exponent. It keeps no path, and counts nothing.
pub fn theirs() {
    let moves = |&(a, b): &(u16, u16)| {
        [(a + a, b), (a + b, b), (b + b, b), (a, b + b), (a, b + a), (a, a + a)]
            .into_iter()
            .filter(|&(a, b)| a.max(b) <= LARGEST)
    };
    let (mut is_met, mut unmet) = (vec![false; usize::from(LARGEST) + 1], LARGEST);
    let last = bfs_reach((1, 1), moves).find(|&(a, _)| {
        unmet -= u16::from(!std::mem::replace(&mut is_met[usize::from(a)], true));
        unmet == 0
    });
    assert!(last.is_some());
}

pub fn peer() {
    let [our_time, their_time] = in_turns([&ours, &theirs]);
    let [our_peak, their_peak] = [OUR_JOB, THEIR_JOB].map(|job| peak_of(job, "").unwrap_or(0));
    println!(
        "The table to {LARGEST} takes {} and {our_peak} MB, and `bfs_reach` {} and {their_peak} MB: {:.1} times as long.",
        show(our_time),
        show(their_time),
        their_time.div_duration_f64(our_time)
    );

    let table = table(255);
    let verdicts = Search::new(table.first()).table_verdicts(&table).expect("it is small");
    let (mut by_chains, mut by_squaring, mut gains) = (0, 0, 0);
    for (exponent, verdict) in verdicts {
        let chain = verdict.into_solution().expect("each exponent has a chain").len() as u32;
        let squaring = exponent.ilog2() + exponent.count_ones() - 1;
        (by_chains, by_squaring) = (by_chains + chain, by_squaring + squaring);
        gains += u32::from(chain < squaring);
    }
    println!(
        "The exponents to 255 take {by_chains} multiplications, and by square-and-multiply {by_squaring}. {gains} take fewer."
    );
}

pub fn builds() {
    let user = User::new();
    let empty = user.time("check", "");
    let maze = chains(255, "{ x = x.wrapping_mul(x) }");
    let source = format!(
        "pub fn power<const K: u8>(mut x: u64) -> u64 {{ arithmaze::unroll_maze!(select K; {maze}); x }}"
    );
    println!(
        "`power::<K>` adds {} to `cargo check`.",
        show(user.time("check", &source).saturating_sub(empty))
    );
}
