//! What a `macro_rules!` hands on, and what else only Rust's own tokens can hold.

use arithmaze::{Hint, RestoreError, hint_table, maze, solve_maze};

#[test]
fn a_forwarded_expression_keeps_its_grouping() {
    macro_rules! doubled {
        ($a:expr) => { solve_maze!($a => $a * 2; buttons +1) };
    }
    macro_rules! times {
        ($k:expr, $range:expr, $($button:expr),*) => { solve_maze!(1 => 9; buttons *$k, $($button),*; values $range) };
    }
    macro_rules! from_the_least {
        ($type:ty) => { solve_maze!(<$type>::MIN as i64 + 1 => 2; buttons +1) };
    }
    assert_eq!(doubled!(4 + 1).end(), 10);
    assert_eq!(times!(2 + 1, 1..=9, -1, *2 + 4).to_string(), "1 *3 *3 = 9");
    assert_eq!(from_the_least!(u8).len(), 1);
}

/// rust-analyzer puts round brackets where rustc has invisible ones.
#[test]
fn brackets_may_go_round_any_fragment() {
    let table = hint_table!((-9) => (3); buttons (+(4)), (*2 + 1) cost (2) as ("a"); values (-9..=9); avoid (0), (1 + 1); moves (..=9));
    assert_eq!(table.hint(table.maze().walk()).distance(), Some(3));
}

#[test]
fn only_any_is_the_keyword_and_doc_comments_are_comments() {
    const N: i64 = 9;
    const ANY: i64 = 10;
    let solution = solve_maze!(
        /// Nine to ten.
        N => ANY; //! Still a comment.
        title r#"a"b"#
    );
    assert_eq!((solution.end(), solution.maze().title()), (10, Some("a\"b")));
}

#[test]
fn named_constants_take_every_rule() {
    const N: i64 = 5;
    assert_eq!(
        solve_maze!(N => 17; buttons +1, -1, *2 cost 0; values 0..=100),
        solve_maze!(5 => 17; buttons +1, -1, *2 cost 0; values 0..=100)
    );
    assert_eq!(
        solve_maze!(N => 16; buttons reverse, *2 uses 2, append 1, +5; through 51),
        solve_maze!(5 => 16; buttons reverse, *2 uses 2, append 1, +5; through 51)
    );
}

/// Saves are stored data. This text is version 1, and must open in every release.
#[test]
fn a_saved_walk_opens_only_whole_and_on_its_own_maze() {
    const SAVED: &str = "walk1-a92d29a434f1b767-0-0-1-1-3-0-3-c6177cae8d";
    let table = hint_table!(-3 => 4; buttons +2 cost 3 uses 2, +1; values -9..=9; through -1);
    let walk = table.maze().walk().moves().next().unwrap().after();
    assert_eq!(walk.save().to_string(), SAVED);
    let restored = table.maze().restore(SAVED.parse().unwrap()).unwrap();
    assert!(
        restored == walk && matches!(table.hint(restored), Hint::Take { distance: 5, cost: 5, .. })
    );
    assert_eq!(
        maze!(-3 => 4; buttons +2 cost 3 uses 3, +1; values -9..=9; through -1)
            .restore(walk.save()),
        Err(RestoreError::OtherMaze)
    );
    assert_eq!(
        SAVED.replace("walk1", "walk2").parse::<arithmaze::Save>(),
        Err(RestoreError::NewerVersion)
    );
    for index in 5..SAVED.len() {
        let edited = format!(
            "{}{}{}",
            &SAVED[..index],
            if &SAVED[index..=index] == "1" { 2 } else { 1 },
            &SAVED[index + 1..]
        );
        assert!(
            edited.parse::<arithmaze::Save>().is_err()
                && SAVED[..index].parse::<arithmaze::Save>().is_err(),
            "{edited}"
        );
    }
    // The solver opens it too, and needs no table for a hint.
    let run_time = arithmaze_solver::Maze::from(table.maze());
    let rest =
        arithmaze_solver::Search::new(&run_time).hint(run_time.restore(walk.save()).unwrap());
    assert_eq!(rest.unwrap().unwrap().len(), 5);
}
