//! What the searches do at their edges. `properties.rs` holds them to a plain solver.

use std::cell::Cell;
use std::ops::ControlFlow;

use arithmaze_solver::{Count, Maze, MazeTable, Search, Strategy, Unknown, Verdict};

use crate::maze;

fn unknown(text: &str) -> Unknown {
    match maze(text).solve() {
        Verdict::Unknown(unknown) => unknown,
        other => panic!("{other:?}"),
    }
}

#[test]
fn long_thin_mazes_are_solved() {
    for (text, length) in [
        ("1024 => 1; buttons *2, -1; values 1..", 1023),
        ("100000 => 0; buttons +1, -1, *2; values 0..=100000", 100_000),
        ("0 => 0; buttons +1, -1; moves 1000", 1000),
    ] {
        assert_eq!(maze(text).solve().into_solution().unwrap().len(), length);
    }
}

#[test]
fn a_bounded_maze_is_settled_by_exhaustion() {
    // Two avoided values wall the target off.
    let verdict = maze("2000 => 1000; buttons +1, -1; values 0..=500000; avoid 999, 1001").solve();
    assert!(matches!(verdict, Verdict::Impossible(_)), "{verdict:?}");
}

#[test]
fn unknown_says_what_was_ruled_out_and_what_to_do() {
    let short = unknown("2011 => 2012; budget 1000");
    assert!((1..28).contains(&short.settled_within().unwrap()));
    assert!(short.to_string().contains("set `budget 30_000_000`"), "{short}");
    assert_eq!(unknown("2011 => 2012; budget 0").settled_within(), None);
    let long = unknown("0 => 1000000000; buttons +1; budget 18446744073709551615");
    assert_eq!(long.settled_within(), Some(999_999_999));
    assert!(long.to_string().contains("whatever the budget"), "{long}");
}

#[test]
fn every_strategy_keeps_to_its_budget_and_reports_progress() {
    let maze = maze("1000000000000000003 => 1000000000000000004; budget 300000");
    for strategy in ["auto", "bfs", "dfs", "bidirectional", "intervals", "best-first", "a-star"] {
        let strategy: Strategy = strategy.parse().unwrap();
        let reports = Cell::new(0);
        let report = |_| reports.set(reports.get() + 1);
        let mut search = Search::new(&maze).strategy(strategy).on_progress(&report);
        assert!(matches!(search.solve(), Verdict::Unknown(_)));
        assert!(
            (300_000..302_000).contains(&search.stats().steps) && reports.get() > 1,
            "{strategy:?}"
        );
    }
}

#[test]
fn a_search_stops_at_the_limit_on_memory() {
    // Every move is a new state, with marks, so memory runs out before steps do.
    let maze = maze(
        "1 => 1152921504606859321; buttons *4 uses 99, *4 +1, *4 +2, *4 +3; budget 4_000_000_000",
    );
    let mut search = Search::new(&maze).strategy(Strategy::Bidirectional);
    let Verdict::Unknown(unknown) = search.solve() else { panic!() };
    assert!(unknown.to_string().contains("at most 512 MiB"), "{unknown}");
    assert!(search.stats().states < (512 << 20) / 56, "{:?}", search.stats());
}

/// Const evaluation runs this same search, with this budget.
#[test]
fn every_year_is_within_the_capacity_of_const_evaluation() {
    let (limited, unlimited) = (maze("0 => 0; budget 600_000"), maze("0 => 0"));
    let length = |year| {
        let solve = |board: &Maze, strategy| {
            let maze = board.with_ends(year, Some(year + 1)).unwrap();
            let solution = Search::new(&maze).strategy(strategy).solve().into_solution().unwrap();
            (solution.corridors(), solution.shortest_solutions())
        };
        let found = solve(&limited, Strategy::Intervals);
        assert_eq!(found, solve(&unlimited, Strategy::Bidirectional));
        found.0.len()
    };
    assert_eq!((1900..=2200).map(length).max(), Some(54));
}

#[test]
fn counts_are_exact_up_to_the_largest_u128() {
    let doubling = maze("0 => any; buttons +1, +2");
    let total = |within| Search::new(&doubling).count(within).unwrap().total();
    assert_eq!((total(127), total(128).exact()), (Count::new(u128::MAX), None));
}

#[test]
fn counting_without_end_stops_at_a_proof_or_a_limit() {
    for text in ["1 => 2", "8 => 3; buttons /2"] {
        assert_eq!(Search::new(&maze(text)).count(usize::MAX).unwrap().total(), Count::new(0));
        assert_eq!(Search::new(&maze(text)).list(usize::MAX, |found| panic!("{found}")), Ok(()));
    }
    let unknown = Search::new(&maze("2 => 3; budget 1_000_000")).count(usize::MAX).unwrap_err();
    assert!(unknown.to_string().starts_with("every solution within"), "{unknown}");
}

#[test]
fn depth_first_lists_in_order_even_past_its_buffer() {
    // Every move adds, so no state repeats, and there are some 75,000 solutions.
    let maze = maze("0 => 24; buttons +1, +2; values 0..=24");
    let first = |strategy| {
        let mut paths = Vec::new();
        let listing = Search::new(&maze).strategy(strategy).list(24, |solution| {
            paths.push(solution.corridors());
            if paths.len() < 2_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        (listing, paths)
    };
    assert_eq!(first(Strategy::Dfs), first(Strategy::Auto));
}

#[test]
fn depth_first_leaves_out_walks_that_repeat_a_state() {
    let maze = maze("0 => 1; buttons +1, -1");
    let total = |strategy| Search::new(&maze).strategy(strategy).count(3).unwrap().total();
    assert_eq!([total(Strategy::Auto), total(Strategy::Dfs)], [4, 1].map(Count::new));
}

#[test]
fn residues_and_long_runs_are_settled() {
    let impossible = |text| maze(text).solve().into_solution().unwrap_err().to_string();
    assert!(
        impossible("3 => 5; buttons -2, *2")
            .ends_with("a number at an exit that is odd is always at most 3, so it is never 5")
    );
    for (text, length) in [
        ("2600 => 2690; buttons +11, *7, /7", 55),
        ("0 => 999999; buttons +1", 999_999),
        ("401453 => 569155; buttons -8, +1", 167_702),
    ] {
        assert_eq!(maze(text).solve().into_solution().unwrap().len(), length);
    }
}

#[test]
fn a_long_run_is_not_walked_a_layer_at_a_time() {
    for (text, length, count) in [
        ("873961 => 266336; buttons *3, -6, +11, *7", 101_285, 88_818_111_969_205_805_079_257),
        (
            "611262 => 823308; enter a; exit c; a <-> b: -6, +6; b <-> c: /3; c <-> a: *3",
            929_330,
            1,
        ),
        (
            "516654 => 871031; enter a; exit d; a <-> b: /5; b <-> c: *5; c <-> d: -1; d <-> a: *5; a <-> c: -4",
            361_373,
            1,
        ),
    ] {
        let maze = maze(text);
        let mut search = Search::new(&maze);
        let solution = search.solve().into_solution().unwrap();
        assert_eq!(
            (solution.len(), solution.shortest_solutions()),
            (length, Some(Count::new(count)))
        );
        assert!(search.stats().steps < 10_000_000, "{:?}", search.stats());
    }
}

#[test]
fn a_remainder_is_undone_within_bounds() {
    for after in ["%65536", "and 65535"] {
        let maze =
            maze(&format!("1 => 48879; buttons +1 cost 5, *2 cost 3, *-3 cost 7; after {after}"));
        let mut search = Search::new(&maze);
        let (both_ways, one_way) =
            (search.solve(), Search::new(&maze).strategy(Strategy::BestFirst).solve());
        assert!(matches!(both_ways, Verdict::Solved(_)) && both_ways == one_way);
        assert!(search.stats().states < 6_000, "{:?}", search.stats());
    }
}

#[test]
fn the_first_of_very_many_solutions_is_found_behind_a_million_dead_ends() {
    let solution =
        maze("364952157001960519 => 195286118012606564").solve().into_solution().unwrap();
    assert_eq!((solution.len(), solution.shortest_solutions().unwrap().exact()), (314, None));
}

#[test]
fn a_count_never_blocks_an_answer() {
    let solution = maze("1 => any; buttons +1, *2; avoid 0; moves 40; budget 1_000_000")
        .solve()
        .into_solution()
        .unwrap();
    let count = solution.shortest_solutions().unwrap();
    assert!(
        solution.corridors() == [0; 40]
            && count.exact().is_none()
            && (2..1 << 40).contains(&count.at_least())
            && !solution.is_unique()
    );
}

#[test]
fn no_descent_is_begun_past_the_limit_on_moves() {
    let maze = maze("1 => any; buttons +1, reverse, *2; moves 4000000000; budget 100000");
    assert!(matches!(maze.solve(), Verdict::Unknown(_)));
}

#[test]
fn costs_reach_large_values() {
    let buttons = "*2 cost 332423423, *3 cost 454353412, *5 cost 934923490, +1 cost 987654321, -1 cost 987654321";
    let solution = maze(&format!("0 => 900000000000000000; buttons {buttons}"))
        .solve()
        .into_solution()
        .unwrap();
    assert_eq!(solution.cost(), 23_441_258_666);
}

#[test]
fn a_long_row_is_listed_in_little_memory() {
    let links: Vec<String> =
        (1..2500).map(|room| format!("r{} <-> r{room}: +1", room - 1)).collect();
    let (row, mut lengths) =
        (maze(&format!("0 => 2499; enter r0; exit r2499; {}", links.join(";"))), Vec::new());
    let mut search = Search::new(&row);
    let listing = search.list(2500, |solution| {
        let _: () = lengths.push(solution.len());
        ControlFlow::Break(())
    });
    assert!(
        listing.is_ok() && lengths == [2499] && search.stats().steps < 1_000_000,
        "{:?}",
        search.stats()
    );
}

#[test]
fn a_search_can_be_cancelled_midway_and_given_its_own_budget() {
    let (maze, asked) =
        (maze("1000000000000000003 => 1000000000000000004; budget 5"), Cell::new(0));
    let cancel = || asked.replace(asked.get() + 1) == 3;
    let mut search = Search::new(&maze).budget(30_000_000).cancel_when(&cancel);
    assert!(matches!(search.solve(), Verdict::Unknown(unknown) if unknown.is_cancelled()));
    assert!((16_000..500_000).contains(&search.stats().steps));
    assert_eq!("Best-First".parse(), Ok(Strategy::BestFirst));
}

#[test]
fn any_64_bit_constant_is_solved_and_counted() {
    for seed in 1..40_i64 {
        let target = seed.wrapping_mul(0x2545_f491_4f6c_dd1d) ^ seed << 7;
        let text = format!("0 => {target}; buttons +1, -1, not, shl 1..=63; wrapping i64");
        let solution = maze(&text).solve().into_solution().unwrap();
        assert!(solution.shortest_solutions().unwrap().exact().is_some(), "{text}");
    }
}

#[test]
fn a_move_lost_to_overflow_points_to_wrapping() {
    let reason = |text: &str| maze(text).solve().into_solution().unwrap_err().to_string();
    let lost = reason("0xFFFF_FFFF => 1640531535; buttons *0x9E37_79B1; after and 0xFFFF_FFFF");
    assert!(
        lost.contains("4294967295 *2654435761 overflows") && lost.contains("`wrapping`"),
        "{lost}"
    );
    assert!(!reason("0 => 1; buttons +2; after %256").contains("wrapping"));
    assert!(reason("0 => 1; buttons +2, *6; wrapping u32").contains("always even"));
}

#[test]
fn one_proof_serves_every_odd_entry_of_a_table() {
    let table: MazeTable = "0 => each 1..=1000; buttons +2, *2, -4".parse().unwrap();
    let mut search = Search::new(table.first());
    search.solve_table(&table, |value, verdict| {
        match verdict {
            Verdict::Impossible(proof) => {
                assert!(proof.to_string().ends_with(&format!("{value} is odd")));
            }
            other => assert!(matches!(other, Verdict::Solved(_)) && value % 2 == 0),
        }
        std::ops::ControlFlow::Continue(())
    });
    assert!(search.stats().steps < 1_000_000, "{:?}", search.stats());
}

#[test]
fn large_tile_mazes_are_counted_and_listed_within_a_small_budget() {
    let tiles = |term: &str, side: u64| {
        let tile = |index: u64| format!("{term}{}", index.pow(3) * 2_654_435_761 % 1_000_000_007);
        let row = |row| (0..side).map(|column| tile(row * side + column)).collect::<Vec<_>>();
        (0..side).fold(String::new(), |rows, index| rows + "; row " + &row(index).join(", "))
    };
    let any: Maze =
        format!("0 => any; directions right, down{}", tiles("xor ", 13)).parse().unwrap();
    let walk = (0..24).fold(any.walk(), |walk, _| walk.moves().next().unwrap().after());
    let one = any.with_ends(0, Some(walk.value())).unwrap();
    assert_eq!(Search::new(&one).budget(1_000_000).total().unwrap().to_string(), "1");

    let sums: Maze = format!("0 => any; prefer smallest{}", tiles("+", 40)).parse().unwrap();
    let mut listed = Vec::new();
    let listing = Search::new(&sums).budget(1_000_000).list(200, |solution| {
        listed.push(solution.corridors());
        std::ops::ControlFlow::Continue(())
    });
    assert_eq!(
        (listing, listed),
        (Ok(()), vec![sums.solve().into_solution().unwrap().corridors()])
    );
}

#[test]
fn values_that_no_rule_reads_are_not_searched() {
    let row = |row: usize| {
        let tile = |column: usize| ((row * 30 + column).pow(2) * 7919 % 9973 + 1).to_string();
        format!("row {}", (0..30).map(tile).collect::<Vec<_>>().join(", "))
    };
    let rows = (0..30).map(row).collect::<Vec<_>>().join("; ");
    // There are 58 choose 29 routes, and the budget is too small to tell their totals apart.
    let routes = Count::new(30_067_266_499_541_040);
    for rows in [rows.clone(), rows.replacen(", ", ", *", 1)] {
        let grid = maze(&format!("0 => any; {rows}; directions right, down; budget 200_000"));
        assert_eq!(grid.solve().into_solution().unwrap().shortest_solutions(), Some(routes));
        assert_eq!(Search::new(&grid).total(), Ok(arithmaze_solver::Total::Finite(routes)));
        assert_eq!(Search::new(&grid).count(60).unwrap().total(), routes);
    }
}

#[test]
fn values_still_count_where_they_overflow_or_leave_their_range() {
    for rules in [
        "9223372036854775800 => any; row 0, 9; row 1, 1",
        "2 => any; row 0, *9223372036854775807; row 1, 1",
        "0 => any; row 0, -9; row 1, 1; values -8..",
    ] {
        let grid = maze(&format!("{rules}; directions right, down"));
        assert!(grid.solve().into_solution().unwrap().is_unique(), "{rules}");
        assert_eq!(Search::new(&grid).total(), Ok(arithmaze_solver::Total::Finite(Count::new(1))));
        assert_eq!(Search::new(&grid).count(5).unwrap().total(), Count::new(1));
    }
}

#[test]
fn a_search_from_one_end_keeps_large_costs_and_counts() {
    let table: MazeTable = "0 => each 0..=130; buttons +1 cost 1_000_000_000_000, +1 cost 1_000_000_000_000, and 0 cost 1; values 0..=130"
        .parse()
        .unwrap();
    for (moves, verdict) in Search::new(table.first()).table_verdicts(&table).unwrap() {
        let solution = verdict.into_solution().unwrap();
        let count = solution.shortest_solutions().unwrap();
        assert_eq!(solution.cost(), moves as u64 * 1_000_000_000_000);
        assert_eq!(count.exact(), 1_u128.checked_shl(moves as u32));
    }
}
