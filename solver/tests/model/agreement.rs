//! What must hold between the model and the solver. Property tests and fuzzing share it.

use std::ops::ControlFlow;

use arithmaze_solver::{
    Builder, Certificate, Count, Format, Marking, Maze, Piece, Row, Search, Source, Strategy,
    Total, Verdict,
};

use super::model::{Expected, Model};

fn maze(model: &Model, budget: u64) -> Maze {
    format!("{model}; budget {budget}").parse().unwrap_or_else(|error| panic!("{model}: {error}"))
}

/// Every engine gives the model's verdict, path and count, and no proof is false. Past what the
/// model can settle, the engines give each other's.
pub fn on_verdicts(model: &Model) {
    let (expected, maze) = (model.solve(), maze(model, 60_000));
    let solvable = matches!(expected, Expected::Solved { .. });
    let named = |strategy| Search::new(&maze).strategy(strategy);
    // Each with whether it must settle what the model does. Not all notice going round in circles.
    let searches = [
        (Strategy::Auto, named(Strategy::Auto), solvable),
        (Strategy::Auto, named(Strategy::Auto).specialists_only().width(2), false),
        (Strategy::Bfs, named(Strategy::Bfs), true),
        (Strategy::Bidirectional, named(Strategy::Bidirectional), solvable),
        (Strategy::BestFirst, named(Strategy::BestFirst), solvable),
        (Strategy::AStar, named(Strategy::AStar), solvable),
        (Strategy::Dfs, named(Strategy::Dfs), false),
        (Strategy::Intervals, named(Strategy::Intervals), solvable),
        (Strategy::Intervals, named(Strategy::Intervals).width(1), solvable),
        (Strategy::Intervals, named(Strategy::Intervals).width(3), solvable),
    ];
    let mut verdicts = Vec::new();
    for (index, (strategy, search, must_finish)) in searches.into_iter().enumerate() {
        let must_finish = must_finish && !matches!(expected, Expected::Beyond(..));
        let verdict = search
            .budget(if must_finish {
                3_000_000
            } else if index == 1 {
                400_000
            } else {
                60_000
            })
            .solve();
        let agrees = match (&verdict, &expected) {
            (Verdict::Unknown(unknown), _) if !strategy.supports(&maze) => unknown.is_unsupported(),
            (Verdict::Solved(found), Expected::Solved { path, cost, count }) => {
                let found_count = found.shortest_solutions().unwrap();
                let counted = found_count == Count::new(*count)
                    || (!must_finish
                        && found_count.exact().is_none()
                        && found_count.at_least() <= *count);
                found.corridors() == *path && found.cost() == *cost && counted
            }
            (Verdict::Solved(found), Expected::Beyond(cost, moves)) => {
                (found.cost(), found.len()) > (*cost, *moves)
            }
            (Verdict::Unknown(_), _) => !must_finish,
            (Verdict::Impossible(_), _) => !solvable,
            (Verdict::Solved(_), Expected::Impossible) => false,
        };
        assert!(agrees, "{model}\nsearch {index}: {verdict:?}\nexpected {expected:?}");
        verdicts.push(verdict);
    }
    let solved = verdicts.iter().find_map(|verdict| verdict.clone().into_solution().ok());
    for (index, verdict) in verdicts.iter().enumerate() {
        let Some(best) = &solved else { break };
        let agrees = match verdict {
            Verdict::Solved(found) => {
                let counts = [found, best]
                    .map(|solution| solution.shortest_solutions().and_then(Count::exact));
                found.corridors() == best.corridors()
                    && (counts[0] == counts[1] || counts.contains(&None))
            }
            Verdict::Impossible(_) => false,
            Verdict::Unknown(unknown) => {
                unknown.settled_within() < Some(best.len())
                    && unknown.least_cost() <= Some(best.cost())
            }
        };
        assert!(agrees, "{model}\nsearch {index}: {verdict:?}\nbut {best:?}");
    }
    if solved.is_some() {
        assert_eq!(Search::new(&maze).budget(400_000).invariant(), None, "{model}");
    }
}

/// A table's hint and a search's are the model's, all along a walk. Returns whether there was a table.
pub fn on_hints(model: &Model) -> bool {
    let maze = maze(model, 3_000_000);
    if model.prefer.is_some() && model.best.is_none() {
        return false;
    }
    let table = (maze.raw().states() < 20_000).then(|| maze.hints().unwrap());
    let reachable = Builder::from(&maze).hints_reachable(true).build().unwrap();
    let is_small = model.reaches_fewer_than(2_000);
    let (maze, table) = if is_small && model.start % 2 == 0 {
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
                assert!(
                    !matches!(Search::new(maze).budget(30_000).hint(walk), Ok(Some(_))),
                    "{model}\n{walk:?}"
                );
                None
            }
            Expected::Beyond(..) => break,
        };
        assert!(
            from_table.is_none_or(|hint| hint == expected),
            "{model}\n{walk:?}: {from_table:?}, not {expected:?}"
        );
        assert_eq!(maze.restore(walk.save().to_string().parse().unwrap()), Ok(walk));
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
    let builder = Builder::from(&maze(model, 100_000));
    let builder = if is_start {
        builder.each_start(range.clone(), model.target)
    } else {
        builder.each_target(model.start, range.clone())
    };
    let (table, mut values) = (builder.build_table().unwrap(), Vec::new());
    Search::new(table.first()).solve_table(&table, |value, verdict| {
        let expected = model.with_end(value, is_start).unwrap().solve();
        let agrees = match (&verdict, &expected) {
            (Verdict::Solved(found), Expected::Solved { path, count, .. }) => {
                found.corridors() == *path
                    && found
                        .shortest_solutions()
                        .unwrap()
                        .exact()
                        .is_none_or(|found| found == *count)
            }
            (Verdict::Impossible(_), Expected::Solved { .. })
            | (Verdict::Solved(_), Expected::Impossible) => false,
            _ => true,
        };
        assert!(agrees, "{model}\n{value} {is_start}: {verdict:?}\nexpected {expected:?}");
        values.push(value);
        ControlFlow::Continue(())
    });
    assert!(values.into_iter().eq(range));
}

/// A maze that the model settles has a certificate of just that. No change to it proves more,
/// and nor does it on another maze. Returns whether one was made.
pub fn on_certificates(model: &Model, other: &Model, changes: &[u8]) -> bool {
    let truth = |model: &Model| match model.solve() {
        Expected::Solved { cost, .. } => Some(Some(cost)),
        Expected::Impossible => Some(None),
        Expected::Beyond(..) => None,
    };
    let (maze, Some(cost)) = (maze(model, 3_000_000), truth(model)) else { return false };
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
    for width in [1, 100] {
        let mut listed = Vec::new();
        let listing = Search::new(&maze).width(width).list(WITHIN, |solution| {
            listed.push(solution.corridors());
            ControlFlow::Continue(())
        });
        assert_eq!((listing, &listed), (Ok(()), &expected), "{model}");
        let counts = Search::new(&maze).width(width).count(WITHIN).unwrap();
        let by_length = expected.chunk_by(|a, b| a.len() == b.len());
        let by_length = by_length.map(|same| (same[0].len(), Count::new(same.len() as u128)));
        assert_eq!(
            counts.by_length().collect::<Vec<_>>(),
            by_length.collect::<Vec<_>>(),
            "{model}"
        );
    }
    let counted =
        |within| Search::new(&maze).budget(100_000).count(within).map(|counts| counts.total());
    match (Search::new(&maze).budget(100_000).total(), counted(40), counted(usize::MAX)) {
        (Ok(Total::Finite(total)), _, Ok(all)) => assert_eq!(total, all, "{model}"),
        (Ok(Total::Finite(total)), Ok(some), _) => assert!(total >= some, "{model}"),
        (Ok(Total::Infinite), _, all) => assert!(all.is_err(), "{model}"),
        _ => {}
    }
}

/// A maze reads back as it prints, and so does its solution, in every notation.
pub fn on_printing(model: &Model) {
    let maze = maze(model, if model.prefer.is_some() { 3_000_000 } else { 30_000 });
    for text in [format!("{maze}"), format!("{maze:#}")] {
        assert_eq!(text.parse::<Maze>().unwrap().to_string(), maze.to_string());
    }
    assert_eq!(Builder::from(&maze).build().unwrap(), maze);
    let Verdict::Solved(solution) = maze.solve() else { return };
    let values = solution.values().iter().map(i64::to_string).collect::<Vec<_>>().join(" -> ");
    let formats = [Format::Line, Format::Chain, Format::Steps]
        .map(|format| solution.display(format).to_string());
    for answer in formats.iter().chain([&values]) {
        let marking = Search::new(&maze).check(&Source::new("answer", answer));
        let shortest =
            matches!(&marking, Ok(Marking::Legal(legal)) if legal.is_shortest() == Some(true));
        assert!(shortest, "{model}\n{answer}\n{marking:?}");
    }
}
