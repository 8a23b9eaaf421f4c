//! Finding and inventing puzzles.

use std::collections::HashSet;

use arithmaze_solver::{Maze, Move, Solution, Walk};

use crate::support::{lab, lab_in};

fn starts(arguments: &str) -> Vec<i64> {
    lab(&format!("generate --format json {arguments}"))
        .json()
        .iter()
        .map(|puzzle| puzzle["start"].as_i64().unwrap())
        .collect()
}

#[test]
fn a_scan_finds_the_puzzles_that_friedman_published() {
    let scan = "'values 1..' --starts 1..=50 --target +1 --unique --length";
    assert_eq!(starts(&format!("{scan} 4")), [9, 38, 42]);
    assert_eq!(starts(&format!("{scan} 10")), [19, 27, 28, 40]);
}

#[test]
fn targets_are_fixed_or_relative_and_output_is_in_order() {
    assert_eq!(starts("'buttons *2' --starts -20..20 --target =-16"), [-16, -8, -4, -2, -1]);
    assert_eq!(starts("'buttons /2' --starts -9..=9 --target -2"), [4]);
    assert_eq!(starts("'buttons +3' --starts 1..=9 --target '*2' --limit 2"), [3, 6]);
    assert_eq!(
        starts("'buttons +1' --starts 1..=3000 --target +1"),
        (1..=3000).collect::<Vec<_>>()
    );
    assert_eq!(
        starts("'buttons +1' --starts 9223372036854775806..=9223372036854775807 --target +1"),
        [i64::MAX - 1]
    );
}

#[test]
fn candidates_that_cannot_be_settled_are_reported() {
    let ran = lab("generate 'budget 300' --starts 2011..=2011 --target +1");
    assert!(
        ran.status == 3 && ran.out.is_empty() && ran.err.starts_with("not settled: 2011 => 2012"),
        "{ran:?}"
    );
}

#[test]
fn invented_puzzles_have_the_length_asked_for_and_one_shortest_solution() {
    for (shape, length) in ["row", "ring", "grid", "buttons", "grid --size 2x4"]
        .into_iter()
        .flat_map(|shape| [(shape, 5), (shape, 10)])
    {
        let folder = tempfile::tempdir().unwrap();
        let ran = lab_in(
            &folder,
            &format!("generate --board {shape} --length {length} --limit 2 --out-dir ."),
            "",
        );
        let files: Vec<_> =
            std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!((ran.status, files.len()), (0, 2));
        for file in files {
            let solution = Maze::from_file(file).unwrap().solve().into_solution().unwrap();
            assert!(
                solution.len() == length
                    && solution.is_unique()
                    && ran.out.contains(&solution.maze().to_string())
            );
        }
    }
}

#[test]
fn a_seed_gives_one_puzzle_everywhere() {
    let invent = |seed| lab(&format!("generate --board row --length 8 --seed {seed}")).out;
    assert_eq!(
        invent(7),
        "15 => 482; A <-> B: /2, *4; B <-> C: *3, +2; enter A; exit C; values 1..  # 8 moves, the only shortest solution\n"
    );
    assert_ne!(invent(8), invent(7));
}

fn solutions(arguments: &str) -> Vec<(Solution, f64)> {
    let ran = lab(&format!("generate --format json --limit 3 {arguments}"));
    assert_eq!(ran.status, 0, "{ran:?}");
    let solve = |maze: &str| maze.parse::<Maze>().unwrap().solve().into_solution().unwrap();
    ran.json()
        .iter()
        .map(|puzzle| {
            (solve(puzzle["maze"].as_str().unwrap()), puzzle["difficulty"].as_f64().unwrap())
        })
        .collect()
}

#[test]
fn every_condition_is_met() {
    for age in 6..=14 {
        for (solution, _) in solutions(&format!("--age {age}")).iter().filter(|_| age == 7) {
            let maze = solution.maze();
            assert!(maze.values() == (0..=100) && !maze.to_string().contains(['*', '/']), "{maze}");
        }
    }
    for (solution, _) in solutions("'2026 => 2027' --board row --length 8..=14") {
        assert!(
            solution.values()[0] == 2026
                && solution.end() == 2027
                && (8..=14).contains(&solution.len())
                && solution.is_unique()
        );
    }
    for (solution, bits) in solutions(
        "--board buttons --size 3 --operations '+1..=9, *2, reverse' --difficulty 7..=9 --no-cancelling --every-operation",
    ) {
        assert!(
            (7.0..=9.0).contains(&bits)
                && (bits - solution.len() as f64 * 3_f64.log2()).abs() < 1e-6
        );
        assert!(
            (0..3).all(|button| solution.corridors().contains(&button))
                && solution.values().windows(3).all(|values| values[0] != values[2])
        );
    }
}

#[test]
fn difficulty_sums_over_the_shortest_solutions() {
    let bits = |maze: &str| {
        lab(&format!("generate '{maze}' --starts 0 --target 3 --format json")).json()[0]["difficulty"].as_f64().unwrap()
    };
    // Two of the nine walks of two moves, by length or by cost. With a floor, the first move has one choice fewer.
    for (maze, chance) in [
        ("buttons +1, +2, -1", 2.0 / 9.0),
        ("buttons +1, +2, +3 cost 3", 2.0 / 9.0),
        ("buttons +1, +2, -1; values 0..", 1.0_f64 / 3.0),
    ] {
        assert!((bits(maze) + chance.log2()).abs() < 1e-6, "{maze}");
    }
}

#[test]
fn too_few_puzzles_name_the_condition_that_rejected_most() {
    let ran = lab("generate --board buttons --operations '+1..=9' --length 3");
    assert!(
        ran.status == 3
            && ran.err.contains("only 0 of 1")
            && ran.err.contains("leaned on one operation"),
        "{ran:?}"
    );
}

#[test]
fn every_age_and_shape_gives_eight_different_puzzles() {
    let shapes = ["row", "ring", "grid", "buttons", "tiles", "tiles 'prefer largest'"];
    for (age, shape) in (6..=14).flat_map(|age| shapes.map(|shape| (age, shape))) {
        let ran =
            lab(&format!("generate --age {age} --limit 8 --seed 41 --format json --board {shape}"));
        let solve = |puzzle: &serde_json::Value| {
            puzzle["maze"]
                .as_str()
                .unwrap()
                .parse::<Maze>()
                .unwrap()
                .solve()
                .into_solution()
                .unwrap()
        };
        let all: Vec<_> = ran.json().iter().map(solve).collect();
        let ends: HashSet<_> = all.iter().map(|best| (best.maze().start(), best.end())).collect();
        let walks: HashSet<_> = all.iter().map(Solution::values).collect();
        assert!(
            walks.len() == 8 && ends.len() >= 6 && all.iter().all(Solution::is_unique),
            "{age} {shape}\n{ran:?}"
        );
    }
}

/// How many walks from here reach an exit, by brute force.
fn routes(walk: Walk<'_>) -> usize {
    usize::from(walk.room().is_exit())
        + walk.moves().map(|next| routes(next.after())).sum::<usize>()
}

/// Whether always taking the largest next value can end on a total.
fn greed_reaches(walk: Walk<'_>, total: i64) -> bool {
    let largest = walk.moves().map(|next| next.after().value()).max();
    let mut greedy = walk.moves().map(Move::after).filter(|next| Some(next.value()) == largest);
    (walk.has_won() && walk.value() == total) || greedy.any(|next| greed_reaches(next, total))
}

#[test]
fn a_largest_total_puzzle_has_something_to_decide() {
    let set = |flags: &str| -> Vec<Solution> {
        let ran = lab(&format!("generate 'prefer largest' --board tiles --format json {flags}"));
        assert_eq!(ran.status, 0, "{ran:?}");
        let solve = |maze: &str| maze.parse::<Maze>().unwrap().solve().into_solution().unwrap();
        ran.json().iter().map(|puzzle| solve(puzzle["maze"].as_str().unwrap())).collect()
    };
    for age in [6, 9, 13] {
        let all = set(&format!("--age {age} --limit 60"));
        for best in &all {
            let maze = best.maze();
            assert!(routes(maze.walk()) > 1 && best.end() < *maze.values().end(), "{maze}");
        }
        // The flags drop exactly the puzzles that fail them.
        let kept = all.into_iter().filter(|best| {
            routes(best.maze().walk()) >= 4 && !greed_reaches(best.maze().walk(), best.end())
        });
        let chosen = set(&format!("--age {age} --limit 3 --routes 4 --no-greedy"));
        assert_eq!(chosen, kept.take(3).collect::<Vec<_>>());
    }
}

#[test]
fn a_condition_that_cannot_be_met_is_explained() {
    let scan = "generate 'prefer largest; values 0..=9; buttons +1' --starts 1..=3 --target any";
    let ran = lab(scan);
    assert!(ran.out.is_empty() && ran.err.contains("their own bound"), "{ran:?}");
    let ran = lab("generate --board tiles --no-greedy");
    assert!(ran.status == 2 && ran.err.contains("prefer largest"), "{ran:?}");
}
