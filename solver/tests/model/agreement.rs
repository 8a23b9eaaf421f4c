//! What must hold between the model and the solver. Property tests and fuzzing share it.

use std::ops::ControlFlow;

use arithmaze_solver::{Count, Format, Marking, Maze, Search, Source, Strategy, Verdict};

use super::model::{Expected, Model};

fn maze(model: &Model, budget: u64) -> Maze {
    format!("{model}; budget {budget}").parse().unwrap_or_else(|error| panic!("{model}: {error}"))
}

/// Every strategy gives the model's verdict, path and count, and no proof is false.
pub fn on_verdicts(model: &Model) {
    let expected = model.solve();
    let solvable = matches!(expected, Expected::Solved { .. });
    let strategies = [
        (Strategy::Auto, None),
        (Strategy::Bfs, None),
        (Strategy::Bidirectional, None),
        (Strategy::Dfs, None),
        (Strategy::Intervals, None),
        (Strategy::Intervals, Some(1)),
        (Strategy::Intervals, Some(3)),
    ];
    for (strategy, width) in strategies {
        let must_finish =
            solvable || (strategy == Strategy::Bfs && expected == Expected::Impossible);
        let maze = maze(model, if must_finish { 3_000_000 } else { 60_000 });
        let search = Search::new(&maze).strategy(strategy);
        let verdict = if let Some(width) = width { search.width(width) } else { search }.solve();
        let agrees = match (&verdict, &expected) {
            (Verdict::Solved(found), Expected::Solved { path, count }) => {
                found.corridors() == *path && found.shortest_solutions() == Some(Count::new(*count))
            }
            (Verdict::Solved(found), Expected::Beyond(depth)) => found.len() > *depth,
            (Verdict::Unknown(unknown), Expected::Solved { path, .. }) => {
                strategy == Strategy::Dfs && unknown.settled_within() < Some(path.len())
            }
            // Only breadth-first search notices that it is going round in circles.
            (Verdict::Unknown(_), Expected::Impossible) => strategy != Strategy::Bfs,
            (Verdict::Impossible(_), _) | (Verdict::Unknown(_), Expected::Beyond(_)) => !solvable,
            (Verdict::Solved(_), Expected::Impossible) => false,
        };
        assert!(
            agrees,
            "{model}\n{strategy:?} at width {width:?}: {verdict:?}\nexpected {expected:?}"
        );
    }
    if solvable {
        assert_eq!(Search::new(&maze(model, 200_000)).invariant(), None, "{model}");
    }
}

/// `list` and `count` give the solutions that trying every walk does.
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
}

/// A maze reads back as it prints, and so does its solution, in every notation.
pub fn on_printing(model: &Model) {
    let maze = maze(model, 30_000);
    for text in [format!("{maze}"), format!("{maze:#}")] {
        assert_eq!(text.parse::<Maze>().unwrap().to_string(), maze.to_string());
    }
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
