//! Each proof of impossibility, and its words.

use arithmaze_solver::ProofKind::{self, Exhaustion, Range, Residue};
use arithmaze_solver::Verdict;

use crate::maze;
use crate::model::engines::{invariant, with_job};

const BUDGET: u64 = arithmaze_search::limits::BUDGET;

#[track_caller]
fn proven(text: &str, kind: ProofKind, reason: &str) {
    let verdict = maze(text).solve();
    let Verdict::Impossible(proof) = &verdict else { panic!("{verdict:?}") };
    assert_eq!((proof.kind(), proof.to_string().as_str()), (kind, reason));
}

/// As `proven`, but with no search to get there first.
#[track_caller]
fn by_invariant(text: &str, kind: ProofKind, ending: &str) {
    let proof = with_job(&maze(text), BUDGET, invariant).unwrap();
    assert!(proof.kind() == kind && proof.to_string().ends_with(ending), "{proof:?}");
}

#[test]
fn by_exhaustion() {
    proven(
        "8 => 3; buttons /2",
        Exhaustion,
        "every way on from 8 has been tried, and none reaches 3",
    );
    proven(
        "1 => any; a -> b: /2; enter a; exit b",
        Exhaustion,
        "every way on from 1 has been tried, and none reaches an exit",
    );
    proven(
        "1 => 35; buttons *2, *3",
        Exhaustion,
        "every way back from 35 has been tried, and none leads to the start, 1",
    );
    proven(
        "2011 => 2012; moves ..=27",
        Exhaustion,
        "no walk of at most 27 moves leads from 2011 to an exit with 2012",
    );
    proven(
        "2011 => 2012; moves 30",
        Exhaustion,
        "no walk of exactly 30 moves leads from 2011 to an exit with 2012",
    );
    proven(
        "8 => 1; buttons /2; moves 9",
        Exhaustion,
        "no walk of exactly 9 moves leads from 8 to 1",
    );
}

#[test]
fn by_exhaustion_within_bounds() {
    for (text, kept) in [
        ("1 => 15; buttons +5, *3", "between 1 and 15"),
        ("1 => 20000; buttons +5, *3; values 1..", "at 20000 or below"),
        ("1 => 20000; buttons +5, *3; values ..=20000", "at 1 or above"),
    ] {
        let Verdict::Impossible(proof) = maze(text).solve() else { panic!("{text}") };
        assert!(
            proof
                .to_string()
                .starts_with(&format!("a solution would have to keep the number {kept}; within")),
            "{proof}"
        );
    }
}

#[test]
fn by_range() {
    let reason = "starting from 1000000000000000000, the number at an exit is always at least 3, so it is never 1";
    proven("1000000000000000000 => 1", Range, reason);
    by_invariant("-5 => 0; buttons -1, *2", Range, "always at most -5, so it is never 0");
    by_invariant(
        "1 => 100; buttons +40, +47, +53, *101",
        Range,
        "always at most 95 or at least 101, so it is never 100",
    );
    by_invariant(
        "0 => any; a -> a: +1; b -> a: +1; enter a; exit b",
        Range,
        "no walk from 0 ever reaches an exit",
    );
    by_invariant(
        "1 => 2; buttons +5, -5 *0 +1, *-3 *0; avoid 2",
        Range,
        "only a start of at least 2 could reach 2, and the start is 1",
    );
    let cut_off = "1 => 5; a -> a: +2, -1; a -> b: +0; enter a; exit b; avoid 5; u_turns allowed";
    by_invariant(cut_off, Range, "no start at all can reach an exit with 5");
}

#[test]
fn by_residue() {
    by_invariant("1 => 0; buttons +2, -2", Residue, "is always odd, and 0 is even");
    by_invariant("0 => -1; buttons +2, -2", Residue, "is always even, and -1 is odd");
    by_invariant(
        "1 => 1000000000000000; buttons +5, -5, *3",
        Residue,
        "is never a multiple of 5, and 1000000000000000 is one",
    );
    by_invariant(
        "1 => 3; buttons +7, -7, *2, /2",
        Residue,
        "always leaves a remainder of 1, 2 or 4 when divided by 7, and 3 leaves 3",
    );
    by_invariant(
        "1 => 2; buttons +11, -11, *3",
        Residue,
        "never leaves a remainder of 2 when divided by 11, as 2 does",
    );
    by_invariant("0 => 32; buttons +64, -64", Residue, "of 0 when divided by 64, and 32 leaves 32");
    // Large moduli come from the maze: what its sums share, an operand, a guard.
    by_invariant(
        "0 => 1; buttons +2018, -3027",
        Residue,
        "of 0 when divided by 1009, and 1 leaves 1",
    );
    by_invariant(
        "1 => 2; buttons +1009, -1009, *1009 +1",
        Residue,
        "of 1 when divided by 1009, and 2 leaves 2",
    );
    by_invariant(
        "0 => 2; buttons +20806, -20806, +1 when % 101 == 5",
        Residue,
        "of 0 when divided by 101, and 2 leaves 2",
    );
    let parity = "going by remainders on division by 2, no walk from 0 ever reaches an exit";
    by_invariant(
        "0 => any; a -> a: +2, -2; a -> b: +0 when odd; enter a; exit b; u_turns allowed",
        Residue,
        parity,
    );
}

#[test]
fn no_invariant_is_claimed_for_a_maze_with_a_far_solution() {
    for text in [
        "1000000000000000000 => 3",
        "0 => 1000000000000; buttons +1",
        "0 => 1; buttons +1000003, -999983",
        "5 => 5; buttons +1",
    ] {
        assert_eq!(with_job(&maze(text), BUDGET, invariant), None, "{text}");
    }
}

#[test]
fn proofs_keep_to_the_budget() {
    for budget in [0, 1_000, 100_000] {
        let maze = maze("0 => 1; buttons +1000003, -999983, *3 /7 when odd");
        let (proof, stats) = with_job(&maze, budget, |job| (invariant(job), job.watch.stats.get()));
        assert_eq!(proof, None);
        assert!((budget / 16..=budget + 1_000).contains(&stats.steps), "{stats:?}");
    }
}
