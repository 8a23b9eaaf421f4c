//! Every macro, on a maze with several numbers.

use arithmaze::catalogue::JUGS;
use arithmaze::{
    Certificate, Format, Hint, HintTable, Solution, SolutionTable, assert_impossible, certificate,
    hint_table, maze, solve_maze, solve_table, unroll_maze, unroll_text, verify_path,
};

assert_impossible!(numbers a in 0..=2, b in 0..=6; (0, 0) => (any, 5);
    buttons a = 2, b = 6, a = 0, b = 0, pour a into b, pour b into a);

#[test]
fn a_solution_prints_and_gives_its_numbers() {
    const CHAIN: Solution = solve_maze!(numbers a in 1..=15, b in -1..=15; (1, 3 - 2) => (2 + 3, any), (any, 15);
        buttons a += a, a += b when a % 2 == 0 and b < a, b = a * -1 then swap a with b);
    const LAST: Option<i64> = CHAIN.maze().walk_from(CHAIN.end()).unwrap().number(0);
    assert_eq!(
        (CHAIN.to_string().as_str(), LAST),
        ("(1, 1) a += a, a += a, a += b -> (5, 1)", Some(5))
    );
    assert_eq!(CHAIN.display(Format::Line).to_string(), CHAIN.to_string());
    let last = CHAIN.steps().last().unwrap();
    assert!(last.after().numbers().eq([5, 1]) && last.after().has_won());
    assert_eq!(last.operation().in_full().to_string(), "a += b when a % 2 == 0 and b < a");
    assert!(CHAIN.maze().number_names().eq(["a", "b"]));
}

#[test]
fn any_other_maze_has_one_number_with_no_name() {
    let walk = maze!((4 + 5) => (1, 10)).walk();
    assert!(walk.numbers().eq([9]) && walk.maze().number_names().next().is_none());
    assert_eq!((walk.number(0), walk.number(1)), (Some(9), None));
}

#[test]
fn an_answer_is_verified_and_certified() {
    const PINNED: Solution = verify_path!(file "mazes/jugs.maze"; answer "(0, 0), (0, 5), (3, 2), (0, 2), (2, 0), (2, 5), (3, 4)");
    const PROOF: Certificate = certificate!(file "mazes/jugs.maze");
    assert_eq!((PINNED, PROOF.bound(), PROOF.verify()), (JUGS, Some(6), Ok(())));
}

#[test]
fn hints_and_saves_belong_to_one_goal() {
    static HINTS: HintTable = hint_table!(file "mazes/jugs.maze");
    let other = maze!(file "mazes/jugs.maze"; (0, 0) => (any, 2));
    let walk = JUGS.steps().nth(1).unwrap().after();
    assert_eq!((HINTS.hint(walk).distance(), HINTS.hint(other.walk())), (Some(4), Hint::OtherMaze));
    assert_eq!(JUGS.maze().restore(walk.save()), Ok(walk));
    assert!(other.restore(walk.save()).is_err());
    let at_run_time = arithmaze_solver::Maze::from(JUGS.maze());
    assert!(at_run_time.restore(walk.save()).unwrap().numbers().eq([3, 2]));
}

#[test]
fn an_entry_of_a_table_is_the_maze_that_has_its_value() {
    macro_rules! table {
        ($($ends:tt)*) => { solve_table!(numbers a in -1..=4, b in 1..=4; $($ends)*; buttons a += b, b += 1) };
    }
    const TABLES: [(SolutionTable, &str); 4] = [
        (table!((-1, 1) => (each 2..=4, any)), "(-1, 1) => (3, any)"),
        (table!((-1, 1) => (1.., each 2..=4)), "(-1, 1) => (1..=4, 3)"),
        (table!((-1, 1) => (each 2..=4, 2)), "(-1, 1) => (3, 2)"),
        (table!((each 2..=4, 1) => (4, any)), "(3, 1) => (4, any)"),
    ];
    let [open, exact] = [
        solve_maze!(numbers a in -1..=4, b in 1..=4; (-1, 1) => (3, any); buttons a += b, b += 1),
        solve_maze!(numbers a in -1..=4, b in 1..=4; (-1, 1) => (3, 2); buttons a += b, b += 1),
    ];
    assert_eq!([TABLES[0].0.get(3), TABLES[2].0.get(3)], [Some(open), Some(exact)]);
    for (table, ends) in TABLES {
        let alone: arithmaze_solver::Maze =
            format!("numbers a in -1..=4, b in 1..=4; {ends}; buttons a += b, b += 1")
                .parse()
                .unwrap();
        let (entry, solved) = (table.get(3).unwrap(), alone.solve().into_solution().unwrap());
        assert_eq!(
            (entry.to_string(), entry.shortest_solutions()),
            (solved.to_string(), solved.shortest_solutions())
        );
        assert_eq!(
            (entry.maze().target(), entry.maze().walk().save()),
            (alone.target(), alone.walk().save())
        );
        assert_eq!((entry.maze().into(), entry.verify(), table.verify()), (alone, Ok(()), Ok(())));
        assert!(table.get(1).is_none() && table.get(i64::MAX).is_none());
    }
}

#[test]
fn moves_are_unrolled_and_may_be_forwarded() {
    macro_rules! forwarded {
        ($start:expr, $range:expr, $add:expr) => {
            unroll_maze!(numbers a in $range, x1 in 0..=9; $start => (2, 3); buttons $add { 'a' }, x1 += a { 'x' })
        };
    }
    assert_eq!(forwarded!((0, 0), 0..=9, a += 1), ['a', 'x', 'a', 'x']);
    let text = unroll_text!(numbers hl in 0..=9, de in 0..=9; (1, 0) => (3, any);
        buttons hl += hl { "add hl, hl" }, hl += de { "add hl, de" }, de = hl cost 2 { "ld de, hl" });
    assert_eq!(text, "ld de, hl\nadd hl, hl\nadd hl, de\n");
}
