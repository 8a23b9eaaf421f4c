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

/// The claims that describe a move: its direction, its tile, its operation and its result. The step in
/// from outside has no direction.
fn claims(step: Move<'_>, dice: &mut Dice) -> [String; 4] {
    let (from, to) = (step.before().room().cell(), step.after().room().cell().unwrap());
    let names = match from {
        None => [""; 3],
        Some(from) if to.row > from.row => ["down", "D", "↓"],
        Some(_) => ["right", "across", "➡️"],
    };
    let result = format!("= {}", step.after().value());
    [names[dice.below(3)].into(), to.to_string(), step.operation().to_string(), result]
}

/// A board of up to seven columns on which every tile has an operation of its own.
fn board(dice: &mut Dice) -> Maze {
    let [rows, columns] = [3 + dice.below(3), 3 + dice.below(5)];
    let start = [50, 0, -3][dice.below(3)];
    let edges = ["", "enter from left; exit right", "enter from top; exit bottom", "exit any"]
        [dice.below(4)];
    let rules = format!("{start} => any; directions right, down; {edges}");
    let mut builder = Builder::new().read(&Source::new("rules", &rules)).unwrap();
    for row in 0..rows {
        let mut tile = |column| {
            format!("{}{}", ["+", "*", "-", "-"][dice.below(4)], 5 + row * columns + column)
        };
        builder =
            builder.row((0..columns).map(|column| tile(column).parse().ok()).collect::<Vec<_>>());
    }
    builder.build().unwrap()
}

/// Writes some of the claims of each move. At least two of them pin the move down, so a walk that
/// differs in one claim and in nothing else does not exist.
#[test]
fn a_mix_of_notations_is_legal_until_one_claim_is_changed() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(33));
    for _ in 0..600 {
        let maze = board(&mut dice);
        let mut walk = maze.walk();
        let mut moves = Vec::new();
        let mut line = maze.start().to_string();
        while !walk.has_won() || walk.moves_made() < 2 {
            let step = walk.moves().nth(dice.below(walk.moves().count().max(1)));
            let Some(step) = step else { break };
            line = format!("{line} {}", step.operation());
            let kept = match step.before().room().cell() {
                None => [0b0110, 0b1110][dice.below(2)],
                // A negative number alone at the end of a route could be its total.
                Some(_) if moves.is_empty() => 0b0101,
                Some(_) => {
                    [0b0011, 0b0101, 0b0110, 0b0111, 0b1101, 0b1110, 0b1100, 0b1111][dice.below(8)]
                }
            };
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
        let right = write(&moves);
        assert_eq!(mark(&maze, &right), format!("{line} = {}", walk.value()), "{maze}\n{right}");

        let step = dice.below(moves.len());
        let claim = dice.below(moves[step].len());
        let (kind, text) = &mut moves[step][claim];
        *text = match kind {
            0 if matches!(&**text, "down" | "D" | "↓") => "right".into(),
            0 => "down".into(),
            // A tile that is neither one that the move could enter nor the one that it leaves.
            1 => {
                let Cell { row, column } = Cell::named(text).unwrap();
                Cell { row: (row + 1) % 3, column: (column + 1) % 3 }.to_string()
            }
            2 => "+4".into(),
            _ => format!("= {}", text[2..].parse::<i64>().unwrap() + 1),
        };
        let changed = write(&moves);
        let verdict = mark(&maze, &changed);
        assert!(
            verdict.starts_with("illegal") || verdict.starts_with("unreadable"),
            "{maze}\n{right}\n{changed}"
        );
    }
}

#[test]
fn every_doubtful_answer_gets_a_mark_that_it_may_have() {
    for line in include_str!("../../tests/cases/doubtful-answers.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let verdict = mark(
            &case["maze"].as_str().unwrap().parse().unwrap(),
            case["answer"].as_str().unwrap(),
        );
        let kind = verdict.split_once(": ").map_or("legal", |(kind, _)| kind);
        assert!(case["may_be"].as_array().unwrap().contains(&kind.into()), "{case}: {verdict}");
    }
}

#[test]
fn the_board_fixes_what_a_word_means() {
    let wide = "0 => any; directions right, down; row 0, 1, 1, 1; row 1, 1, 1, 1; row 1, 1, 1, 1";
    all_begin(wide, "unreadable: this could be a tile", &["R3 D2"]);
    all_begin(wide, "0 +1 +1 +1 +1 +1", &["right 3, down 2", "b1 c1 d1 d2 d3"]);
    let negative = "0 => any; directions right, down; row 0, 2; row 1, -5";
    all_begin(negative, "0 +2 -5 = -3", &["RD -3", "RD (-3)", "right +2, down -5", "+2 -5"]);
    all_begin(negative, "unreadable: the last number", &["RD -5", "a1 b1 b2 -5"]);
    let column = "0 => 3; enter from top; exit any; row 3; row 1";
    all_begin(column, "unreadable: the first direction", &["down"]);
    all_begin(column, "illegal", &["a1 down", "a1, down", "a1: D"]);
    let edge =
        "0 => any; enter from left; exit right; directions right; row 0, 5, 2; row 4, -1, *2";
    all_begin(edge, "0 +4 -1 *2 = 6", &["4-1=3, 3*2=6", "(4 - 1) x 2", "a2 b2 c2: 4-1=3, 3x2=6"]);
    all_begin(edge, "0 +0 +5 +2 = 7", &["0+5+2=7", "0+0+5+2=7"]);
    let numbered = "1 => 6; enter \"1\"; exit x; \"1\" -> \"2\": +2; \"2\" -> x: *2";
    all_begin(numbered, "1 +2 *2 = 6", &["1 +2 = 3; 3 x 2 = 6", "1, 3, 6", "1 2 x"]);
}

#[test]
fn an_answer_that_was_not_understood_is_not_illegal() {
    let right =
        ["16=9+7\n8=16/2\n15=8+7\n10=15-5", "from 9 to 10: 9 16 8 15 10", "10 = (9+7)/2+7-5"];
    all_begin("9 => 10", "9 +7 /2 +7 -5 = 10", &right);
    all_begin(
        "9 => 10",
        "illegal: move 2: the result is 8, not 7",
        &["16=9+7, 7=16/2", "9 to 10: 9+7=16, 16/2=7"],
    );
    all_begin(
        "9 => 10",
        "unreadable",
        &["3. +7 /2 +7 -5", "9 16 8 15 10 (4)", "+7 /2 +7 -5 = .10"],
    );
}
