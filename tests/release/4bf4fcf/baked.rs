//! Every public item that it added to `arithmaze`, with the signature that was released.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use arithmaze::{
    BorrowedOperation, Certificate, Comparison, Digits, Division, Escaped, Format, Guard, Hint,
    HintTable, Level, Maze, Operation, ParseWordError, RestoreError, Save, Solution, Term,
    VerifyError, Violation, Walk, catalogue, certificate, hint_table, maze, solve_maze,
};

const BOARD: Maze = maze!(1 => 8; title "Vault"; enter a; exit c; visit b; through 4; after %100;
    revisits forbidden; a -> b: +3 when > 0 and % 5 != 0 cost 2 uses 1 as "climb"; b -> c: *2);

#[test]
fn the_traits() {
    fn plain<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
    fn shown<T: Display>() {}
    fn error<T: std::error::Error + Copy + Eq>() {}
    plain::<(Certificate, BorrowedOperation<'static>, Comparison, Digits, Save, RestoreError)>();
    let _ = (shown::<Comparison>, shown::<Digits>, shown::<Save>, shown::<Escaped<'static>>);
    let _ = (error::<RestoreError>, error::<ParseWordError>);
    assert_eq!(
        ("quoted-json".parse(), "Floor".parse()),
        (Ok(Format::QuotedJson), Ok(Division::Floor))
    );
    assert_eq!(format!("{} {}", Escaped::line("\n"), Escaped::json("\"")), r#"\n "\"""#);
}

#[test]
fn rules_and_operations() {
    const RULES: (&[Term], bool, &[i64], Option<&str>) =
        (BOARD.after(), BOARD.allows_revisits(), BOARD.required_values(), BOARD.title());
    const CLIMB: Operation = BOARD.corridor(0).unwrap().operation();
    const PARTS: (&[Guard], u64, Option<u32>, Option<&str>) =
        (CLIMB.guards(), CLIMB.cost(), CLIMB.uses(), CLIMB.label());
    assert_eq!(RULES, (&[Term::Rem(100)][..], false, &[4][..], Some("Vault")));
    assert_eq!(BOARD.required_rooms().map(arithmaze::Room::name).collect::<Vec<_>>(), ["b"]);
    let guards = [
        Guard::Value { comparison: Comparison::Greater, value: 0 },
        Guard::Modulo { modulus: 5, comparison: Comparison::NotEqual, remainder: 0 },
    ];
    assert_eq!(PARTS, (&guards[..], 2, Some(1), Some("climb")));
    assert_eq!(const { [PARTS.0[1].admits(4), PARTS.0[1].admits(5)] }, [true, false]);
    let borrowed: BorrowedOperation<'_> = CLIMB;
    assert_eq!(
        borrowed.in_full().to_string(),
        r#"+3 when > 0 and % 5 != 0 cost 2 uses 1 as "climb""#
    );
    // `Comparison` is matched with no wildcard.
    let _ = |comparison| match comparison {
        Comparison::Equal | Comparison::NotEqual | Comparison::Less => 0,
        Comparison::AtMost | Comparison::Greater | Comparison::AtLeast => 1,
    };
}

#[test]
fn terms() {
    const ONE: Digits = Digits::new("01").unwrap();
    let board = maze!(1 => 2; buttons (%7 pow 2 xor 5 and 9 or 1 not shl 3 shr 2 append 01 backspace
        replace 01 with 01 remove 01 reverse mirror digit_sum invert rotate_left rotate_right
        sort_up sort_down portal 2 to 0));
    let bits = [Term::Xor(5), Term::And(9), Term::Or(1), Term::Not, Term::Shl(3), Term::Shr(2)];
    let edits = [Term::Append(ONE), Term::Backspace, Term::Replace(ONE, ONE), Term::Remove(ONE)];
    let turns = [Term::Reverse, Term::Mirror, Term::DigitSum, Term::Invert, Term::RotateLeft];
    let rest = [Term::RotateRight, Term::SortUp, Term::SortDown, Term::Portal(2, 0)];
    let all = [&[Term::Rem(7), Term::Pow(2)][..], &bits, &edits, &turns, &rest].concat();
    assert_eq!(board.corridor(0).unwrap().operation().terms(), all);
    assert_eq!(const { (Term::Not.word(), Term::Add(1).explanation()) }, ("not", None));
}

#[test]
fn walks_and_hints() {
    static HINTS: HintTable = hint_table!(0 => 2; buttons +1 cost 3; values 0..=2);
    const NEXT: Walk = match BOARD.walk().take(BOARD.corridor(0).unwrap()) {
        Ok(walk) => walk,
        Err(_) => panic!(),
    };
    const AT: (u64, Option<u32>, Save) =
        (NEXT.cost(), NEXT.uses_left(BOARD.corridor(0).unwrap()), NEXT.save());
    assert_eq!((AT.0, AT.1, BOARD.restore(AT.2)), (2, Some(0), Ok(NEXT)));
    let refusals = ["walk1", "walk9"].map(|text| text.parse::<Save>().unwrap_err());
    assert_eq!(refusals, [RestoreError::Damaged, RestoreError::NewerVersion]);
    assert_eq!(maze!(1 => 2).restore(AT.2), Err(RestoreError::OtherMaze));
    let hint = HINTS.hint(HINTS.maze().walk());
    assert!(matches!((hint, hint.cost()), (Hint::Take { cost: 6, .. }, Some(6))));
    let rules =
        [Violation::UsedUp, Violation::Revisit, Violation::MissedValue, Violation::MissedRoom];
    assert_eq!(rules.map(|rule| rule as usize), [12, 13, 14, 15]);
}

#[test]
fn solutions_certificates_and_levels() {
    const BEST: Solution = solve_maze!(0 => 2; buttons +1 cost 3);
    const PROOF: Certificate = certificate!(0 => 2; buttons +1 cost 3);
    const CLAIMS: (Maze, Option<u64>, Result<(), VerifyError>) =
        (PROOF.maze(), PROOF.bound(), PROOF.verify());
    assert_eq!(CLAIMS, (BEST.maze(), Some(const { BEST.cost() }), Ok(())));
    assert!(const { PROOF.piece_count() } > 0);
    assert!(BEST.summary().to_string().starts_with("cost 6 in 2 moves"));
    assert!(BEST.display(Format::QuotedJson).to_string().contains(r#""values":["0","1","2"]"#));
    let level: &Level = catalogue::ALL.iter().find(|level| level.name() == "classic").unwrap();
    let (title, proof): (&'static str, Option<&'static Certificate>) =
        (level.title(), level.certificate());
    assert_eq!((title, proof), ("classic", None));
}
