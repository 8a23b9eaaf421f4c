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

const N: i64 = 12;
const Z: i64 = 4;
const T: &[i64; 2] = &[5, 6];
struct W<const K: i64>;
impl<const K: i64> W<K> {
    const V: i64 = K * 2;
}
trait Valued {
    const V: i64;
}
impl Valued for u8 {
    const V: i64 = 7;
}

/// Each row is a matcher, what is passed to it, and an expression that uses the fragments. As a
/// start and as a target, that must come to what plain Rust makes of it.
macro_rules! as_in_rust {
    ($([$($matcher:tt)*] [$($argument:tt)*] [$($end:tt)*])*) => {$({
        macro_rules! row {
            ($($matcher)*) => {{
                let plain: i64 = $($end)*;
                let ends = (maze!($($end)* => any).start(), maze!(0 => $($end)*).target());
                assert_eq!(ends, (plain, Some(plain)), "{}", stringify!($($end)*));
            }};
        }
        row!($($argument)*);
    })*};
}

#[test]
#[allow(unused_parens, unused_braces, clippy::pedantic, clippy::style, clippy::complexity)]
fn an_end_means_what_rust_makes_of_the_same_tokens() {
    as_in_rust! {
        [$k:expr] [2 + 1] [{ if N % $k != 0 { 1 } else { 2 } }]
        [$k:expr] [2 + 1] [N % $k]
        [$k:expr] [2 + 1] [12 % $k]
        [$k:expr] [2 + 1] [-$k]
        [$k:expr] [N - 1] [(2 * $k)]
        [$k:expr] [-N] [$k.abs()]
        [$k:expr] [1 + 2] [$k as u8 as i64 * 2]
        [$k:expr] [N > 3] [if $k { 1 } else { 2 }]
        [$k:expr] [1 + 0] [T[$k * 1]]
        [$k:expr] [-3] [W::<$k>::V]
        [$k:literal] [-3] [W::<$k>::V]
        [$k:literal] [-3] [$k]
        [$k:literal] [-3] [1 - $k]
        [$lo:literal] [-5] [match N { $lo..=20 => 1, _ => 2 }]
        [$lo:expr] [-5] [{ match N { $lo..=20 => 1, _ => 2 } }]
        [$t:expr] [*T] [($t[1])]
        [$t:expr] [*T] [$t[1]]
        [$t:path] [Valued] [<u8 as $t>::V]
        [$t:path] [i64::MAX] [$t - 1]
        [$t:ty] [u8] [<$t as Valued>::V]
        [$t:ty] [W<2>] [<$t>::V]
        [$t:ty] [i64] [N as $t << 1]
        [$l:lifetime] ['done] [{ $l: { break $l 3 } }]
        [$l:lifetime] ['static] [{ let text: &$l str = "ab"; text.len() as i64 }]
        [$d:tt] [$] [{ macro_rules! twice { ($d x:tt) => { $d x * 2 } } twice!(N) }]
        [$i:item] [const fn three() -> i64 { 3 }] [{ $i -Z + three() }]
        [$i:ident] [N] [$i + 1]
        [$b:block] [{ 1 + 2 }] [2 * $b]
        [$s:stmt] [let _ = 1] [{ $s -Z }]
        [$p:pat] [1 | 12] [match N { $p => 1, _ => 2 }]
        [$p:pat] [1 | 12] [match N { n @ $p => n, _ => 2 }]
        [$m:meta] [cfg(any())] [{ #[$m] const N: i64 = 1; N }]
        [$v:vis] [pub(crate)] [{ $v const K: i64 = 3; K }]
        [] [] ["abc".len() as i64]
        [] [] [b'a' as i64]
        [] [] [3_i64.pow(2)]
        [] [] [[1, 2][1]]
    }
}

#[test]
fn arithmetic_on_literals_gets_the_full_search() {
    macro_rules! load {
        ($k:expr) => {
            solve_maze!(0 => $k; buttons +1, -1, shl 1, shl 4, shl 8, not, xor 255 cost 2; after and 65535)
        };
    }
    assert_eq!(load!(0xBE00 + 0xEF), load!(0xBEEF));
}

/// rust-analyzer puts round brackets where rustc has invisible ones.
#[test]
fn brackets_may_go_round_any_fragment() {
    let table = hint_table!((-9) => (3); buttons (+(4)), (*2 + 1) cost (2) as ("a"); values (-9..=9); avoid (0), (1 + 1); moves (..=9));
    assert_eq!(table.hint(table.maze().walk()).distance(), Some(3));
}

#[test]
fn only_any_is_the_keyword_and_doc_comments_are_comments() {
    const NINE: i64 = 9;
    const ANY: i64 = 10;
    let solution = solve_maze!(
        /// Nine to ten.
        NINE => ANY; //! Still a comment.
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
    // This takes several rounds.
    assert_eq!(
        solve_maze!(N => 99; buttons +1 cost 2, *2 uses 7, pow 2),
        solve_maze!(5 => 99; buttons +1 cost 2, *2 uses 7, pow 2)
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

#[test]
fn terms_that_touch_are_one_button_even_if_their_operands_are_forwarded() {
    macro_rules! affine {
        ($times:tt, $plus:expr) => {
            solve_maze!(1 => 13; buttons *$times+$plus)
        };
    }
    assert_eq!(affine!(3, 1).to_string(), "1 *3+1 *3+1 = 13");
}
