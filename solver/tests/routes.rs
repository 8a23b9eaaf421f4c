//! Answers that name directions, tiles and rooms. Every word of them is a claim about the walk.

use arithmaze_solver::{Builder, Cell, Marking, Maze, Move, Search, Source};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SMALL: &str = "1 => any; prefer largest; directions right, down; row +0, *2; row +5, *3";
const THREE: &str =
    "2 => any; directions right, down; row +0, +5, *2; row *3, -1, +4; row +2, *2, +1";

/// The legal walk, or `illegal: ` or `unreadable: ` and the reason.
fn mark(maze: &Maze, answer: &str) -> String {
    match Search::new(maze).check(&Source::new("answer", answer)) {
        Ok(Marking::Legal(legal)) => legal.solution().to_string(),
        Ok(Marking::Illegal(illegal)) => format!("illegal: {illegal}"),
        Err(error) => format!("unreadable: {}", error.message()),
    }
}

#[track_caller]
fn all_begin(maze: &str, expected: &str, answers: &[&str]) {
    let maze = maze.parse().unwrap();
    let wrong = answers.iter().map(|answer| (answer, mark(&maze, answer)));
    let wrong: Vec<_> = wrong.filter(|(_, result)| !result.starts_with(expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_route_may_be_written_beside_its_arithmetic_or_apart() {
    all_begin(
        SMALL,
        "1 +5 *3 = 18",
        &[
            "down +5, right *3",
            "+5 down *3 right",
            "down: +5, right: *3",
            "down, +5, right, *3",
            "down 6, right 18",
            "1 ↓ 6 → 18",
            "⬇️ ➡️",
            "👇👉",
            "DR 18",
            "down-right",
            "south, east",
            "down right, total 18",
            "down, right. My total is 18",
            "Total: 18. Down, across",
            "18: down, right",
            "down, right (18)",
            "down right, 18",
            "DR (2 moves)",
            "DR (I think)",
            "DR\n1+5=6\n6x3=18",
            "1+5=6, 6x3=18 (down, right)",
            "a1 a2 b2: down, right = 18",
            "a1 → a2 → b2",
            "A2-B2",
            "a1a2b2",
            "a2 6, b2 18",
            "a2 - 6, b2 - 18",
            "a1 1, a2 6, b2 18",
            "a1 +5 a2 *3 b2",
            "a1 down, a2 right",
            "from a1 to a2 +5, from a2 to b2 *3",
            "go down and add 5, then go right and multiply by 3 to get 18",
            "down, *3",
            "+5, b2",
            "Move 1: down. Move 2: right.",
            "1. down\n2. right",
        ],
    );
    all_begin(
        THREE,
        "2 +5 *2 +4 +1 = 19",
        &[
            "right 2, down 2",
            "2 right, 2 down",
            "R2 D2",
            "2R 2D = 19",
            "right 2, down 2 19",
            "RRDD 19",
            "right-right-down-down",
            "across, across, down, down",
            "right twice, then down twice",
            "two squares right and two squares down",
            "2 steps right, 2 steps down (4 steps)",
            "right 2 times, down 2 times",
            "move 2 right, move 2 down",
            "move 1 right, right, down, down",
            "→→↓↓",
            "right 2: 7, 14, down 2: 18, 19",
        ],
    );
    all_begin(
        "0 => 5; directions right, down, diagonal; row 0, 1; row 1, 5",
        "0 +5 = 5",
        &["down-right", "down right", "↘", "diagonally", "diagonally down and right", "southeast"],
    );
    all_begin(
        "9 => 10",
        "9 +7 /2 +7 -5 = 10",
        &[
            "left +7 middle /2 left +7 middle -5 right",
            "+7 to middle, /2 to left, +7, -5",
            r"\left(\left(9 + 7\right) / 2\right) + 7 - 5",
            "start in left: +7 /2 +7 -5, end in right",
        ],
    );
}

#[test]
fn a_false_claim_is_named() {
    for (answer, reason) in [
        ("right +5, down *3", "move 1: no step right from tile `a1` is +5; there is *2"),
        ("up 6, left 18", "move 1: no step from tile `a1` goes up"),
        ("b1 6, b2 18", "move 1: the result is 2, not 6"),
        ("b2 18", "move 1: no step from tile `a1` leads to `b2`"),
        ("down, right (17)", "move 2: the result is 18, not 17"),
        ("down right: 1+5=6, 6x3=19", "move 2: the result is 18, not 19"),
        ("right down: 1+5=6, 6x3=18", "move 1: no step right from tile `a1` is +5; there is *2"),
        ("down, total 18", "move 1: the result is 6, not 18"),
        ("+5 *3 (3 moves)", "the walk has 2 moves, not 3"),
    ] {
        assert_eq!(mark(&SMALL.parse().unwrap(), answer), format!("illegal: {reason}"), "{answer}");
    }
    all_begin(
        "9 => 10",
        "illegal",
        &["+7 left /2 middle +7 right -5 middle", "+7 /2 +7 -5 move 7"],
    );
}

#[test]
fn an_ambiguous_answer_is_not_called_illegal() {
    all_begin("-3 => -9; buttons -5, -1", "unreadable: a negative number", &["-5 -> -8, -1 -> -9"]);
    all_begin(THREE, "unreadable: a product after a direction", &["right x2, down x2"]);
    all_begin(SMALL, "unreadable: some words here could describe one move or two", &["down *3"]);
    all_begin(SMALL, "unreadable", &["DR (or maybe 17)", "DR (no, up)", "a2 z9", "#1 +5 #2 *3"]);
    all_begin(
        "9 => 10",
        "unreadable: `left` and `right`",
        &["right +7, left /2, right +7, right -5"],
    );
}

#[test]
fn digits_may_be_grouped_and_a_dot_may_multiply() {
    all_begin(
        "540 => 1080; buttons *2",
        "540 *2 = 1080",
        &[
            "540 x 2 = 1 080",
            "540 x 2 = 1\u{202f}080",
            "540 x 2 = 1'080",
            "540 x 2 = 1’080",
            "540 1 080",
            "540 • 2 = 1080",
            "540•2",
            "540 • 1080",
            "x2 (1 move)",
        ],
    );
    all_begin("1250 => 2500; buttons *2", "1250 *2", &["1 250 x 2 = 2 500", "1 250, 2 500"]);
}

#[test]
fn the_first_tile_must_be_named_unless_only_one_fits() {
    let maze = "0 => any; directions right, down; enter from left; exit right; row 1, 2; row 3, 4";
    all_begin(
        maze,
        "0 +3 +4 = 7",
        &[
            "a2 b2",
            "a2 right",
            "a2, right",
            "outside a2 b2",
            "+3 +4",
            "right = 7",
            "3, 7",
            "+3, right",
            "a2 +3, right +4",
            "right +3, right +4",
            "start at a2, go right: 0+3=3, 3+4=7",
        ],
    );
    all_begin(maze, "0 +1 +3 +4 = 8", &["down, right", "DR 8"]);
    all_begin(maze, "unreadable: this answer fits more than one first tile", &["right"]);
    all_begin(maze, "illegal: move 1: no step from outside leads to `b1`", &["b1"]);
    let twins = "0 => any; directions right; enter from left; exit right; row 1, 2; row 1, 2";
    all_begin(twins, "unreadable: this answer fits more than one first tile", &["+1 +2"]);
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

/// The claims that describe a move: its direction, its tile, its operation and its result.
fn claims(step: Move<'_>, dice: &mut Dice) -> [String; 4] {
    let [from, to] = [step.before(), step.after()].map(|walk| walk.room().cell().unwrap());
    let names =
        if to.row > from.row { ["down", "D", "↓"] } else { ["right", "across", "➡️"] };
    let result = format!("= {}", step.after().value());
    [names[dice.below(3)].into(), to.to_string(), step.operation().to_string(), result]
}

/// Writes some of the claims of each move. Every tile has an operation of its own, and every walk
/// has the same length, so a walk that differs in one claim and in nothing else does not exist.
#[test]
fn a_mix_of_notations_is_legal_until_one_claim_is_changed() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(33));
    for _ in 0..400 {
        let [rows, columns] = [(); 2].map(|()| 3 + dice.below(3));
        let mut builder = Builder::new()
            .read(&Source::new("rules", "50 => any; directions right, down"))
            .unwrap();
        for row in 0..rows {
            let mut tile = |column| {
                format!("{}{}", ["+", "*", "-"][dice.below(3)], 5 + row * columns + column)
            };
            builder = builder
                .row((0..columns).map(|column| tile(column).parse().ok()).collect::<Vec<_>>());
        }
        let maze = builder.build().unwrap();
        let mut walk = maze.walk();
        let mut moves = Vec::new();
        let mut line = "50".to_string();
        while !walk.has_won() {
            let step = walk.moves().nth(dice.below(walk.moves().count())).unwrap();
            line = format!("{line} {}", step.operation());
            // At least two claims, of which the first three can make a move.
            let kept =
                [0b0011, 0b0101, 0b0110, 0b0111, 0b1001, 0b1010, 0b1100, 0b1111][dice.below(8)];
            let all = claims(step, &mut dice).into_iter().enumerate();
            moves.push(all.filter(|(kind, _)| kept >> kind & 1 == 1).collect::<Vec<_>>());
            walk = step.after();
        }
        let separator = [", ", "\n", "; ", " then "][dice.below(4)];
        let write = |moves: &[Vec<(usize, String)>]| {
            let phrase = |claims: &Vec<(usize, String)>| {
                claims.iter().map(|claim| &*claim.1).collect::<Vec<_>>().join(" ")
            };
            moves.iter().map(phrase).collect::<Vec<_>>().join(separator)
        };
        assert_eq!(
            mark(&maze, &write(&moves)),
            format!("{line} = {}", walk.value()),
            "{maze}\n{}",
            write(&moves)
        );

        let step = dice.below(moves.len());
        let claim = dice.below(moves[step].len());
        let (kind, text) = &mut moves[step][claim];
        *text = match kind {
            0 if matches!(&**text, "down" | "D" | "↓") => "right".into(),
            0 => "down".into(),
            // A tile that is neither one that the move could enter nor the one that it leaves.
            1 if step < 2 => Cell { row: rows - 1, column: columns - 1 }.to_string(),
            1 => "a1".into(),
            2 => "+4".into(),
            _ => format!("= {}", text[2..].parse::<i64>().unwrap() + 1),
        };
        let changed = write(&moves);
        assert!(!mark(&maze, &changed).starts_with("50"), "{maze}\n{changed}");
    }
}
