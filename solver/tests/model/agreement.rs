//! What must hold between the model and the solver. Property tests and fuzzing share it.

use std::ops::ControlFlow;

use arithmaze_search::{Job, Outcome, Unsolved};
use arithmaze_solver::{
    Builder, Certificate, Count, Format, Marking, Maze, MazeTable, Piece, Row, Search, Source,
    Strategy, Total, Unknown, Verdict,
};

use super::engines::{self, Specialist, with_job};
use super::{Expected, Model};

/// The budget for a search that must settle its maze, and for one that need not.
const AMPLE: u64 = 3_000_000;
const BRIEF: u64 = 60_000;

/// A verdict, whichever way it was reached.
#[derive(Debug)]
enum Answer {
    Solved { path: Vec<usize>, cost: u64, count: Count },
    Impossible,
    Unknown(Unknown),
}

impl From<Verdict> for Answer {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Solved(found) => Self::Solved {
                path: found.corridors(),
                cost: found.cost(),
                count: found.shortest_solutions().unwrap(),
            },
            Verdict::Impossible(_) => Self::Impossible,
            Verdict::Unknown(unknown) => Self::Unknown(unknown),
        }
    }
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Ok(found) => Self::Solved {
                path: found.corridors.into_iter().map(usize::from).collect(),
                cost: found.cost,
                count: found.shortest.unwrap(),
            },
            Err(Unsolved::Impossible(_)) => Self::Impossible,
            Err(Unsolved::Unknown(unknown)) => Self::Unknown(unknown),
        }
    }
}

impl Answer {
    /// Whether it is the model's. Unless it `must_settle`, it may be unknown, or have a lower bound
    /// for its count.
    fn is(&self, expected: &Expected, must_settle: bool) -> bool {
        match (self, expected) {
            (
                Self::Solved { path, cost, count },
                Expected::Solved { path: first, cost: least, count: all },
            ) => {
                let is_bound = count.exact().is_none() && count.at_least() <= *all;
                (path, cost) == (first, least)
                    && (*count == Count::new(*all) || is_bound && !must_settle)
            }
            (Self::Solved { path, cost, .. }, Expected::Beyond(least, moves)) => {
                (*cost, path.len()) > (*least, *moves)
            }
            (Self::Solved { .. }, Expected::Impossible)
            | (Self::Impossible, Expected::Solved { .. }) => false,
            (Self::Impossible, _) | (Self::Unknown(_), Expected::Beyond(..)) => true,
            (Self::Unknown(_), _) => !must_settle,
        }
    }

    /// Whether it is consistent with a solution that another engine has found.
    fn allows(&self, best_path: &[usize], best_cost: u64, best_count: Count) -> bool {
        match self {
            Self::Solved { path, count, .. } => {
                let counts = [count.exact(), best_count.exact()];
                path == best_path && (counts[0] == counts[1] || counts.contains(&None))
            }
            Self::Impossible => false,
            Self::Unknown(unknown) => {
                unknown.settled_within() < Some(best_path.len())
                    && unknown.least_cost() <= Some(best_cost)
            }
        }
    }
}

fn maze(model: &Model, budget: u64) -> Maze {
    format!("{model}; budget {budget}").parse().unwrap_or_else(|error| panic!("{model}: {error}"))
}

/// Every engine gives the model's verdict, path and count, and no proof is false. Past what the
/// model can settle, the engines give each other's.
pub fn on_verdicts(model: &Model) {
    let (expected, maze) = (model.solve(), maze(model, BRIEF));
    let is_solved = matches!(expected, Expected::Solved { .. });
    let is_settled = !matches!(expected, Expected::Beyond(..));
    let budget = |must_settle| if must_settle { AMPLE } else { BRIEF };
    let mut answers = Vec::new();
    let mut check = |name: String, answer: Answer, must_settle| {
        assert!(
            answer.is(&expected, must_settle),
            "{model}\n{name}: {answer:?}\nexpected {expected:?}"
        );
        answers.push((name, answer));
    };
    // Some engines do not notice going round in circles, and so need not prove a maze impossible.
    for (strategy, must_settle) in [
        (Strategy::Auto, is_settled),
        (Strategy::Bfs, is_settled),
        (Strategy::Bidirectional, is_settled),
        (Strategy::BestFirst, is_settled),
        (Strategy::AStar, is_settled),
        (Strategy::Dfs, matches!(&expected, Expected::Solved { path, .. } if path.len() <= 5)),
        (Strategy::Intervals, is_solved),
    ] {
        let verdict = Search::new(&maze).strategy(strategy).budget(budget(must_settle)).solve();
        if strategy.supports(&maze) {
            check(strategy.to_string(), verdict.into(), must_settle);
        } else {
            assert!(matches!(verdict, Verdict::Unknown(why) if why.is_unsupported()), "{model}");
        }
    }
    for (engine, must_settle) in [
        (Specialist::LowBits, is_solved),
        (Specialist::Dijkstra, is_settled),
        (Specialist::LongRuns, false),
        (Specialist::Intervals(1), is_solved),
        (Specialist::Intervals(3), is_solved),
        (Specialist::LiftedIntervals(2), is_solved),
    ] {
        if let Some(outcome) = with_job(&maze, budget(must_settle), |job| engine.solve(job)) {
            check(format!("{engine:?}"), outcome.into(), must_settle);
        }
    }
    let solved = answers
        .iter()
        .map(|(_, answer)| answer)
        .find(|answer| matches!(answer, Answer::Solved { .. }));
    if let Some(best @ Answer::Solved { path, cost, count }) = solved {
        for (name, answer) in &answers {
            assert!(
                answer.allows(path, *cost, *count),
                "{model}\n{name}: {answer:?}\nbut {best:?}"
            );
        }
        assert_eq!(with_job(&maze, 400_000, engines::invariant), None, "{model}");
    }
}

/// A table's hint and a search's are the model's, all along a walk. Returns whether there was a table.
pub fn on_hints(model: &Model) -> bool {
    let maze = maze(model, AMPLE);
    if model.prefer.is_some() && model.best.is_none() {
        return false;
    }
    let table = (maze.raw().unwrap().states() < 20_000).then(|| maze.hints().unwrap());
    let reachable = Builder::from(&maze).hints_reachable(true).build().unwrap();
    let is_small = model.reaches_fewer_than(2_000);
    let (maze, table) = if is_small && maze.start() % 2 == 0 {
        (&reachable, Some(reachable.hints().unwrap()))
    } else {
        (&maze, table)
    };
    let (mut walk, mut state) = (maze.walk(), model.first());
    for made in 0..4 {
        let from_table = table.as_ref().map(|table| {
            table.get(walk).map(|hint| {
                (hint.corridor.map(arithmaze_solver::Corridor::index), hint.distance, hint.cost)
            })
        });
        let expected = match model.solve_from(state.clone(), made) {
            Expected::Solved { path, cost, .. } => {
                let rest = Search::new(maze).hint(walk).unwrap().unwrap();
                assert_eq!(
                    rest.iter().map(|step| step.corridor().index()).collect::<Vec<_>>(),
                    path,
                    "{model}\n{walk:?}"
                );
                Some((path.first().copied(), path.len(), cost))
            }
            Expected::Impossible => {
                assert_eq!(Search::new(maze).hint(walk), Ok(None), "{model}\n{walk:?}");
                None
            }
            Expected::Beyond(..) => break,
        };
        assert!(
            from_table.is_none_or(|hint| hint == expected),
            "{model}\n{walk:?}: {from_table:?}, not {expected:?}"
        );
        assert_eq!(maze.restore(walk.save().to_string().parse().unwrap()), Ok(walk));
        assert!(model.numbers.is_none() || walk.numbers().eq(state.numbers.clone()), "{model}");
        let Some(next) = walk.moves().last() else { break };
        let (corridor, to) = model.successors(&state).pop().unwrap();
        assert_eq!(next.corridor().index(), corridor);
        (walk, state) = (next.after(), to);
    }
    table.is_some()
}

/// Each entry of a table has the model's answer for its own maze.
pub fn on_tables(model: &Model, is_start: bool) {
    let middle = if is_start { model.start } else { model.target.unwrap_or(model.start) };
    let values = (middle.saturating_sub(4)..=middle.saturating_add(4))
        .filter(|&value| model.with_end(value, is_start).is_some());
    let range = values.clone().min().unwrap()..=values.max().unwrap();
    let expected = |value| model.with_end(value, is_start).unwrap().solve();
    let builder = Builder::from(&maze(model, 200_000));
    let builder = if is_start {
        builder.each_start(range.clone(), model.target)
    } else {
        builder.each_target(model.start, range.clone())
    };
    let (table, mut values) = (builder.build_table().unwrap(), Vec::new());
    Search::new(table.first()).solve_table(&table, |value, verdict| {
        let (answer, expected) = (Answer::from(verdict), expected(value));
        assert!(
            answer.is(&expected, true),
            "{model}\n{value} {is_start}: {answer:?}\nexpected {expected:?}"
        );
        values.push(value);
        ControlFlow::Continue(())
    });
    assert!(values.into_iter().eq(range));
}

/// The same for a table over one of several numbers. An entry is also the maze that has its value.
pub fn on_tables_of_numbers(model: &Model, place: usize, is_start: bool) {
    let numbers = model.numbers.as_ref().unwrap();
    let range = numbers.ranges[place].0..=numbers.ranges[place].1;
    let entry =
        |value| Model { numbers: Some(numbers.with_item(place, value, is_start)), ..model.clone() };
    let builder = Builder::from(&maze(&entry(*range.start()), 200_000));
    let with_each = if is_start { Builder::each_in_start } else { Builder::each_in_goal };
    let table = with_each(builder, place, range.clone()).build_table().unwrap();
    assert_eq!(table.to_string().parse::<MazeTable>().unwrap(), table);
    let verdicts = Search::new(table.first()).table_verdicts(&table).unwrap();
    assert!(verdicts.iter().map(|(value, _)| *value).eq(range));
    for (value, verdict) in verdicts {
        if let Verdict::Solved(solution) = &verdict {
            let alone = maze(&entry(value), 200_000);
            assert_eq!(
                (solution.maze(), solution.maze().walk().save()),
                (&alone, alone.walk().save())
            );
        }
        let (answer, expected) = (Answer::from(verdict), entry(value).solve());
        assert!(answer.is(&expected, true), "{table}\n{value}: {answer:?}\nexpected {expected:?}");
    }
}

/// A maze that the model settles has a certificate of just that. No change to it proves more,
/// and nor does it on another maze. Returns whether one was made.
pub fn on_certificates(model: &Model, other: &Model, changes: &[u8]) -> bool {
    let truth = |model: &Model| match model.solve() {
        Expected::Solved { cost, .. } => Some(Some(cost)),
        Expected::Impossible => Some(None),
        Expected::Beyond(..) => None,
    };
    let (maze, Some(cost)) = (maze(model, AMPLE), truth(model)) else { return false };
    if model.prefer.is_some() {
        return false;
    }
    let proof = Search::new(&maze).certify().unwrap_or_else(|why| panic!("{model}: {why}"));
    assert_eq!(proof.verify(&maze), Ok(cost), "{model}");
    let is_true = |certificate: &Certificate, model: &Model, cost: Option<Option<u64>>| {
        let proven = certificate.verify(&self::maze(model, 0));
        assert!(
            !matches!((proven, cost), (Ok(bound), Some(Some(cost))) if bound.is_none_or(|bound| bound > cost)),
            "{model}\n{proven:?}\n{:?}",
            certificate.rows().collect::<Vec<_>>()
        );
    };
    is_true(&proof, other, truth(other));
    // A neighbour's certificate is nearly right, and so tries the checker hardest.
    for near in (0..4).map(|change| model.neighbour(change)) {
        is_true(&proof, &near, truth(&near));
    }
    for change in changes.chunks_exact(4).take(8) {
        is_true(&changed(&proof, change), model, Some(cost));
    }
    true
}

fn changed(certificate: &Certificate, change: &[u8]) -> Certificate {
    let mut rows: Vec<Row> = certificate.rows().collect();
    let (mut modulus, mut by_marks, mut by_moves) =
        (certificate.modulus(), certificate.goes_by_marks(), certificate.goes_by_moves());
    if rows.is_empty() {
        rows.push(Row {
            pieces: vec![Piece { from: i64::from(change[3]) - 128, bound: Some(1) }],
            ..Row::default()
        });
    }
    let (kind, row) = (change[0] % 8, usize::from(change[1]) % rows.len());
    // The bounds are raised first, so that the claim is one that must be refused.
    for (index, row) in rows.iter_mut().enumerate() {
        for piece in row
            .pieces
            .iter_mut()
            .filter(|piece| piece.bound != Some(0) && (kind != 0 || index % 2 == 0))
        {
            piece.bound = piece.bound.filter(|_| kind != 1).map(|bound| bound + 1);
        }
    }
    let piece = usize::from(change[2]) % rows[row].pieces.len();
    match kind {
        2 => {
            rows[row].pieces[piece].from =
                rows[row].pieces[piece].from.wrapping_add(i64::from(change[3] % 5) - 2);
        }
        3 => _ = rows.remove(row),
        4 => rows.swap(0, row),
        5 => modulus = u64::from(change[3] % 4),
        6 => (by_marks, by_moves) = (change[3].is_multiple_of(2), change[3] % 4 < 2),
        _ => rows[row].pieces[piece].bound = Some(change[3].into()),
    }
    let mut changed = Certificate::new(modulus, by_marks, by_moves);
    for row in &rows {
        changed.push(row).unwrap();
    }
    changed
}

/// `list` and `count` give the solutions that trying every walk does, and a total agrees with them.
pub fn on_lists(model: &Model) {
    const WITHIN: usize = 5;
    let (maze, expected) = (maze(model, 10_000_000), model.solutions(WITHIN));
    let mut listed = Vec::new();
    let listing = Search::new(&maze).list(WITHIN, |solution| {
        listed.push(solution.corridors());
        ControlFlow::Continue(())
    });
    assert_eq!((listing, &listed), (Ok(()), &expected), "{model}");
    let counts = Search::new(&maze).count(WITHIN).unwrap();
    let by_length = expected.chunk_by(|a, b| a.len() == b.len());
    let by_length = by_length.map(|same| (same[0].len(), Count::new(same.len() as u128)));
    assert_eq!(counts.by_length().collect::<Vec<_>>(), by_length.collect::<Vec<_>>(), "{model}");
    if maze.raw().unwrap().suits_intervals() {
        let list = |job: &Job<'_>| engines::list_by_blurred_intervals(job, WITHIN);
        let listed = with_job(&maze, 10_000_000, |job| job.with_best_value_as_target(list));
        assert_eq!(listed, Ok(expected), "{model}");
    }

    let is_small = model.reaches_fewer_than(300);
    let counted =
        |within| Search::new(&maze).budget(100_000).count(within).map(|counts| counts.total());
    let total = Search::new(&maze).budget(if is_small { AMPLE } else { 100_000 }).total();
    match (total, counted(40), counted(usize::MAX)) {
        (Ok(Total::Finite(total)), _, Ok(all)) => assert_eq!(total, all, "{model}"),
        (Ok(Total::Finite(total)), some, _) => {
            assert!(total >= some.unwrap_or(counts.total()), "{model}");
        }
        (Ok(Total::Infinite), _, all) => assert!(all.is_err(), "{model}"),
        (Err(unknown), ..) => assert!(!is_small, "{model}\n{unknown}"),
    }
}

/// A maze reads back as it prints, and so does its solution, in every notation.
pub fn on_printing(model: &Model) {
    let is_solved = matches!(model.solve(), Expected::Solved { .. });
    let maze = maze(model, if is_solved || model.prefer.is_some() { AMPLE } else { 30_000 });
    for text in [format!("{maze}"), format!("{maze:#}")] {
        assert_eq!(text.parse::<Maze>().unwrap(), maze);
    }
    assert_eq!(Builder::from(&maze).build().unwrap(), maze);
    let Verdict::Solved(solution) = maze.solve() else { return assert!(!is_solved, "{model}") };
    let shown = |value| {
        let numbers: Vec<String> =
            maze.numbers_in(value).map(|number| number.to_string()).collect();
        if numbers.len() > 1 { format!("({})", numbers.join(", ")) } else { numbers.concat() }
    };
    let values = solution.values().into_iter().map(shown).collect::<Vec<_>>().join(" -> ");
    let formats = [Format::Line, Format::Chain, Format::Steps]
        .map(|format| solution.display(format).to_string());
    for answer in formats.iter().chain([&values]) {
        let marking = Search::new(&maze).check(&Source::new("answer", answer));
        let shortest =
            matches!(&marking, Ok(Marking::Legal(legal)) if legal.is_shortest() == Some(true));
        assert!(shortest, "{model}\n{answer}\n{marking:?}");
    }
}
