//! Random mazes over all the rules, against a plain solver.

use std::cell::Cell;
use std::ops::ControlFlow;

use crate::model::engines::{Specialist, with_job};
use crate::model::{Expected, Model, agreement, terms};
use arithmaze_search::Unsolved;
use arithmaze_solver::{Maze, MazeTable, Search, Strategy, Verdict};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

fn for_random_bytes(cases: u32, property: impl Fn(&[u8])) {
    let mut random = ChaCha8Rng::seed_from_u64(2012);
    let mut bytes = [0; 400];
    for _ in 0..cases * crate::rounds() {
        random.fill_bytes(&mut bytes);
        property(&bytes);
    }
}

fn for_random_mazes(cases: u32, property: impl Fn(&Model)) {
    for_random_bytes(cases, |bytes| property(&Model::from_bytes(bytes)));
}

#[test]
fn every_strategy_agrees_with_plain_bfs() {
    for_random_mazes(250, agreement::on_verdicts);
}

#[test]
fn every_engine_and_proof_agrees_on_several_numbers() {
    let solved_in_several_moves = Cell::new(0);
    for_random_bytes(150, |bytes| {
        let model = Model::with_numbers(bytes);
        agreement::on_verdicts(&model);
        agreement::on_printing(&model);
        let is_long = matches!(model.solve(), Expected::Solved { path, .. } if path.len() > 1);
        solved_in_several_moves.set(solved_in_several_moves.get() + u32::from(is_long));
    });
    assert!(solved_in_several_moves.get() > 15, "{solved_in_several_moves:?}");
}

#[test]
fn tables_hints_lists_and_certificates_agree_on_several_numbers() {
    for_random_bytes(50, |bytes| {
        let model = Model::with_numbers(bytes);
        agreement::on_tables_of_numbers(&model, usize::from(bytes[1] % 2), bytes[2] % 3 == 0);
        agreement::on_hints(&model);
        agreement::on_lists(&model);
        agreement::on_certificates(&model, &Model::with_numbers(&bytes[1..]), bytes);
    });
}

/// The places in a printed maze that are between two tokens, and not inside a string.
fn gaps(text: &str) -> Vec<usize> {
    let mut gaps = vec![0, text.len()];
    let mut is_in_string = false;
    let mut last = ' ';
    for (index, c) in text.char_indices() {
        let is_in_word = c.is_alphanumeric() && last.is_alphanumeric();
        if !is_in_string && !is_in_word {
            gaps.push(index);
        }
        is_in_string ^= c == '"' && last != '\\';
        last = c;
    }
    gaps
}

#[test]
fn a_stray_word_or_number_is_never_skipped_in_silence() {
    const STRAYS: [&str; 16] = [
        "0", "1", "7", "500", "0x10", "foo", "the", "and", "when", "any", "not", "wall", "cost",
        "left", "row", "moves",
    ];
    for_random_bytes(50, |bytes| {
        let maze: Maze = Model::from_bytes(bytes).to_string().parse().unwrap();
        let text = maze.to_string();
        for (gap, choice) in gaps(&text).into_iter().zip(bytes.iter().rev()) {
            let stray = STRAYS[usize::from(*choice) % STRAYS.len()];
            let spoilt = format!("{} {stray} {}", &text[..gap], &text[gap..]);
            if let Ok(read) = spoilt.parse::<Maze>() {
                assert_ne!(read, maze, "{spoilt}");
            }
        }
    });
}

/// A board of mostly sums, whose ends are hundreds of moves apart.
fn long_run(bytes: &[u8]) -> String {
    let mut bytes = bytes.iter().map(|&byte| usize::from(byte));
    let mut below = |bound: usize| bytes.next().unwrap_or(0) % bound;
    // Some are stretched or moved to the ends of `i64`.
    let far = [
        (1 << 50, 0),
        (-(1 << 40), 0),
        (1, i64::MAX - 4_200),
        (1, i64::MIN + 1_000),
        (1, i64::MAX / 2 - 2_000),
    ];
    let (unit, offset) = far.get(below(25)).copied().unwrap_or((1, 0));
    let [start, target] =
        [(); 2].map(|()| ((below(256) * 20 + below(20)) as i64 - 1_000) * unit + offset);
    let (rooms, mut text) = (1 + below(4), format!("{start} => {target}; enter r0"));
    for index in 0..rooms + 1 + below(3) {
        let operation = match below(12) {
            0..8 => format!("{:+}", (below(19) as i64 - 9) * unit),
            8 | 9 => format!("/{}", [2, 2, 2, 3, 3, 4, -2, i64::MAX][below(8)]),
            _ => format!("*{}", [2, 2, 2, 3, 5, -1, 0, i64::MIN][below(8)]),
        };
        let more = [
            " when odd",
            " when % 3 != 1",
            " when < 2500",
            " when >= 300",
            " when != 77",
            " +1",
            " /2",
            " *2",
        ];
        let operation = operation + more.get(below(40)).unwrap_or(&"");
        let (from, to) = (index % rooms, (index + 1 + usize::from(below(6) == 0)) % rooms);
        text = format!("{text}; r{from} {} r{to}: {operation}", ["<->", "<->", "->"][below(3)]);
    }
    let rule = [
        "",
        "",
        "",
        "values -1000..",
        "values -1000..=4200",
        "u_turns allowed",
        "moves ..=700",
        "division floor",
        "division truncating",
        "division ceiling",
        "avoid 500, 1501, 2222",
    ];
    format!("{text}; exit r{}; {}", below(rooms), rule[below(rule.len())])
}

/// Besides the usual mazes, these have long runs and hundreds of buttons, on which one state or one
/// walk is a great deal of work.
#[test]
fn no_engine_runs_past_twice_its_budget() {
    const STRATEGIES: [Strategy; 7] = [
        Strategy::Auto,
        Strategy::Bfs,
        Strategy::Dfs,
        Strategy::Bidirectional,
        Strategy::Intervals,
        Strategy::BestFirst,
        Strategy::AStar,
    ];
    const BUTTONS: [&str; 6] = [
        "+1..=N",
        "-1..=N",
        "/2..=N, +1",
        "+1..=N when odd, +1",
        "+n @ 1..=N cost n",
        "*3, xor 1..=N",
    ];
    const RULES: [&str; 6] =
        ["", "", "division floor", "wrapping i32", "after %1000003", "through 5, 7"];
    for_random_bytes(50, |bytes| {
        let pick = |index: usize, count: usize| usize::from(bytes[index]) % count;
        let buttons = BUTTONS[pick(0, 6)].replace('N', ["9", "100", "999"][pick(1, 3)]);
        let target = 9 * 10_i64.pow(pick(2, 8) as u32);
        let many_buttons = format!("1 => {target}; buttons {buttons}; {}", RULES[pick(3, 6)]);
        // No engine stops within a move, and a proof may charge a few thousand steps for one.
        let budget = 5_000 << pick(4, 7);
        for text in [many_buttons, long_run(bytes), Model::with_goal(bytes).to_string()] {
            let Ok(maze) = text.parse::<Maze>() else { continue };
            for strategy in [Strategy::Auto, STRATEGIES[pick(5, 7)]] {
                let mut search = Search::new(&maze).strategy(strategy).budget(budget);
                _ = search.solve();
                let solving = search.stats().steps;
                _ = search.count(20);
                let steps = solving.max(search.stats().steps);
                assert!(steps <= 2 * budget, "{strategy}: {steps} steps of {budget} for {text}");
            }
        }
    });
}

#[test]
fn leaps_agree_with_plain_bfs() {
    let leaps = Cell::new(0);
    for_random_bytes(100, |bytes| {
        let Ok(maze) = long_run(bytes).parse::<Maze>() else { return };
        let plain = Search::new(&maze).strategy(Strategy::Bidirectional).budget(1_000_000).solve();
        let leap = with_job(&maze, 4_000_000, |job| {
            Some((Specialist::LongRuns.solve(job)?, job.watch.stats.get().states))
        });
        let Some((outcome, states)) = leap else { return };
        match (outcome, plain) {
            (Ok(ours), Verdict::Solved(plain)) => {
                let counts = [ours.shortest, plain.shortest_solutions()].map(Option::unwrap);
                assert!(
                    ours.corridors.iter().map(|&by| usize::from(by)).eq(plain.corridors()),
                    "{maze}"
                );
                assert!(
                    counts[0] == counts[1]
                        || (counts[0].exact().is_none()
                            && counts[0].at_least() <= counts[1].at_least()),
                    "{maze}"
                );
                // With no leap, each move would take a state.
                leaps.set(leaps.get() + u32::from(states < plain.len() as u64));
            }
            (Err(Unsolved::Unknown(ours)), Verdict::Solved(plain)) => {
                assert!(ours.settled_within() < Some(plain.len()), "{maze}");
            }
            (Ok(ours), Verdict::Unknown(plain)) => {
                assert!(plain.settled_within() < Some(ours.corridors.len()), "{maze}");
            }
            (Ok(_), Verdict::Impossible(_))
            | (Err(Unsolved::Impossible(_)), Verdict::Solved(_)) => panic!("{maze}"),
            (Err(_), _) => {}
        }
    });
    assert!(leaps.get() > 5, "only {} searches leapt", leaps.get());
}

#[test]
fn counts_and_lists_agree_with_trying_every_walk() {
    for_random_mazes(150, agreement::on_lists);
}

#[test]
fn tables_have_the_answer_of_each_maze() {
    for_random_bytes(100, |bytes| {
        agreement::on_tables(&Model::from_bytes(bytes), bytes[399] % 2 == 0);
    });
}

#[test]
fn mazes_and_solutions_read_back_as_they_print() {
    for_random_mazes(250, agreement::on_printing);
}

#[test]
fn hints_are_the_best_moves() {
    let tables = Cell::new(0);
    for_random_mazes(125, |model| tables.set(tables.get() + u32::from(agreement::on_hints(model))));
    assert!(tables.get() > 15, "only {} mazes were small enough for a table", tables.get());
}

#[test]
fn no_certificate_proves_more_than_is_true() {
    let made = Cell::new(0);
    for_random_bytes(125, |bytes| {
        let [model, other] = [bytes, &bytes[200..]].map(Model::from_bytes);
        made.set(made.get() + u32::from(agreement::on_certificates(&model, &other, &bytes[360..])));
    });
    assert!(made.get() > 75, "only {} mazes were certified", made.get());
}

#[test]
fn every_term_is_the_models() {
    let mazes =
        terms::WORDS.map(|term| format!("0 => any; buttons {term}").parse::<Maze>().unwrap());
    for_random_bytes(250, |bytes| {
        let random = i64::from_le_bytes(bytes[..8].try_into().unwrap()) >> (bytes[8] % 64);
        let edge = [i64::MIN, i64::MAX, 0, 10_i64.pow(u32::from(bytes[9] % 19))]
            [usize::from(bytes[10] % 4)];
        for (value, (term, maze)) in [random, edge]
            .into_iter()
            .flat_map(|value| terms::WORDS.iter().zip(&mazes).map(move |term| (value, term)))
        {
            assert_eq!(
                maze.raw().unwrap().apply(0, value).ok(),
                terms::apply(term, value, "exact"),
                "{value} {term}"
            );
        }
    });
}

#[test]
fn open_goals_and_tiles_agree_with_the_model() {
    let (preferred, certified) = (Cell::new(0), Cell::new(0));
    for_random_bytes(150, |bytes| {
        let model = &Model::with_goal(bytes);
        agreement::on_verdicts(model);
        agreement::on_lists(model);
        agreement::on_printing(model);
        agreement::on_hints(model);
        let made = agreement::on_certificates(model, &Model::from_bytes(bytes), &bytes[380..]);
        preferred.set(preferred.get() + u32::from(model.best.is_some()));
        certified.set(certified.get() + u32::from(made));
    });
    assert!(preferred.get() > 20 && certified.get() > 37, "{preferred:?} {certified:?}");
}

/// With unbounded values the entries share a window and proofs, which a maze alone does not use.
/// A board of tiles or of rooms on which every move is a sum, and none improves the value.
fn worsening_sums(bytes: &[u8]) -> String {
    let pick =
        |index: usize, options: &[&'static str]| options[bytes[index] as usize % options.len()];
    let (sign, preference) = if bytes[0] < 128 { ('+', "smallest") } else { ('-', "largest") };
    let operation = |index: usize| {
        let sum = format!("{sign}{}", bytes[10 + index] % 4);
        let more = if bytes[40 + index] < 32 { format!("{sign}1") } else { String::new() };
        format!("{sum}{more} cost {}", 1 + bytes[70 + index] % (1 + bytes[1] % 2))
    };
    let board = if bytes[2] < 160 {
        let row = |row: usize| [0, 1, 2, 3].map(|column| operation(4 * row + column)).join(", ");
        let directions = pick(3, &["right, down", "up, down, right", "up, down, left, right"]);
        let rule = pick(4, &["", "exit right", "enter from left; exit right", "exit c3"]);
        format!("row {}; directions {directions}; {rule}", [0, 1, 2, 3].map(row).join("; row "))
    } else {
        let corridor = |index: usize| {
            let (from, to) = (index % 5, bytes[100 + index] % 5);
            format!("r{from} {} r{to}: {}", pick(120 + index, &["->", "<->"]), operation(index))
        };
        format!("{}; enter r0; exit r3, r4", [0, 1, 2, 3, 4, 5, 6].map(corridor).join("; "))
    };
    let values = pick(5, &["", "values -4..=10", "values 1..=5"]);
    format!("3 => any; prefer {preference}; {board}; {values}")
}

#[test]
fn the_least_sum_is_the_same_by_the_general_method() {
    let solved = Cell::new(0);
    for_random_bytes(300, |bytes| {
        let answer = |text: &str| {
            let maze = crate::maze(text);
            let best = maze.solve().into_solution().ok()?;
            let counts = Search::new(&maze).count(best.len() + 1).unwrap();
            Some((best.corridors(), best.end(), best.shortest_solutions(), counts))
        };
        let text = worsening_sums(bytes);
        let least = answer(&text);
        // No walk comes near this value, but a rule that reads values rules the quick method out.
        assert_eq!(least, answer(&format!("{text}; avoid 1000000")), "{text}");
        solved.set(solved.get() + u32::from(least.is_some()));
    });
    assert!(solved.get() > 100, "{solved:?}");
}

#[test]
fn unbounded_tables_agree_with_each_maze_alone() {
    const BUTTONS: [&str; 14] = [
        "+2",
        "-4",
        "+6",
        "*2",
        "*3",
        "+1",
        "-1",
        "/2",
        "shl 2",
        "+5 cost 3",
        "-3 cost 0",
        "*-1",
        "+9 when odd",
        "-700",
    ];
    let impossible = Cell::new(0);
    for_random_bytes(12, |bytes| {
        let buttons: Vec<_> =
            bytes[..3].iter().map(|&byte| BUTTONS[usize::from(byte) % 14]).collect();
        let rules = format!("buttons {}; budget 2_000_000", buttons.join(", "));
        let other = i64::from(bytes[3] % 40);
        let ends = |end: &dyn std::fmt::Display| match bytes[4] % 2 {
            0 => format!("{other} => {end}; {rules}"),
            _ => format!("{end} => {other}; {rules}"),
        };
        let table: MazeTable = ends(&"each -6..=20").parse().unwrap();
        Search::new(table.first()).solve_table(&table, |value, entry| {
            let text = ends(&value);
            match (entry, text.parse::<Maze>().unwrap().solve()) {
                (Verdict::Solved(entry), Verdict::Solved(alone)) => {
                    assert_eq!(entry.corridors(), alone.corridors(), "{text}");
                    assert_eq!(entry.shortest_solutions(), alone.shortest_solutions(), "{text}");
                }
                (Verdict::Impossible(_), Verdict::Impossible(_)) => {
                    impossible.set(impossible.get() + 1);
                }
                (_, Verdict::Unknown(_)) => {}
                other => panic!("{text}: {other:?}"),
            }
            ControlFlow::Continue(())
        });
    });
    assert!(impossible.get() > 20);
}
