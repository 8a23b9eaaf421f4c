//! Instruction sets: ranges of operands in a machine word, against a brute force.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt::Write;

use arithmaze_solver::{
    Action, Bake, Builder, Maze, Search, Strategy, Term, Verdict, Violation, Wrapping,
};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::maze;

/// A cost, and a number of moves.
type Distance = (u64, usize);
/// A term's word, and its operand.
type Written = (&'static str, i64);

#[derive(Clone, Copy)]
struct Word {
    bits: u32,
    is_signed: bool,
}

impl Word {
    fn wrap(self, value: i64) -> i64 {
        let pattern = value & ((1 << self.bits) - 1);
        if self.is_signed && pattern >> (self.bits - 1) == 1 {
            pattern - (1 << self.bits)
        } else {
            pattern
        }
    }

    fn apply(self, value: i64, (word, operand): Written) -> i64 {
        self.wrap(match word {
            "set " => operand,
            "+" => value + operand,
            "-" => value - operand,
            "shl " => value << operand,
            "shr " => value >> operand,
            "lshr " => (value & ((1 << self.bits) - 1)) >> operand,
            _ => !value,
        })
    }
}

struct Move {
    from: usize,
    to: usize,
    cost: u64,
    terms: Vec<Written>,
}

/// A random board, as text and as a list of every move.
struct Machine {
    word: Word,
    rooms: usize,
    text: String,
    moves: Vec<Move>,
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn between(&mut self, least: i64, most: i64) -> i64 {
        least + i64::from(self.0.next_u32()) % (most - least + 1)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(1, choices.len() as i64) as usize - 1]
    }

    /// A word of a term, and a range of operands for it that has at most `length` of them.
    fn range(&mut self, word: Word, length: i64) -> (&'static str, i64, i64) {
        let name = self.pick(&["set ", "+", "+", "-", "shl ", "shl ", "shr ", "lshr ", "not"]);
        if name.contains("sh") {
            let first = self.between(1, i64::from(word.bits) - 1);
            return (
                name,
                first,
                self.between(first, i64::from(word.bits) - 1).min(first + length - 1),
            );
        }
        let first = self.between(-length - 9, 9);
        (name, first, if name == "not" { first } else { first + length - 1 })
    }
}

impl Machine {
    fn new(dice: &mut Dice, bits: u32) -> Self {
        let word = Word { bits, is_signed: dice.pick(&[true, false]) };
        let rooms = dice.pick(&[1, 1, 2, 3]);
        let kind = if word.is_signed { 'i' } else { 'u' };
        let text = format!("wrapping {kind}{bits}; u_turns allowed; enter r0; exit r{}", rooms - 1);
        let mut machine = Self { word, rooms, text, moves: Vec::new() };
        let has_costs = dice.pick(&[true, false]);
        for index in 0..rooms + dice.pick(&[0, 1, 2, 3]) {
            // The first corridors make a ring, so that every room exists.
            let mut room = || dice.between(1, rooms as i64) as usize - 1;
            let ends = if index < rooms { [index, (index + 1) % rooms] } else { [room(), room()] };
            machine.add_operation(dice, ends, has_costs);
        }
        machine
    }

    fn add_operation(&mut self, dice: &mut Dice, [from, to]: [usize; 2], has_costs: bool) {
        let term_count = dice.pick(&[1, 1, 2, 3]);
        let varying = dice.between(1, term_count as i64) as usize - 1;
        let length = dice.pick(&[1, 3, 8, 20, 1100]);
        let ranges: Vec<_> = (0..term_count)
            .map(|index| dice.range(self.word, if index == varying { length } else { 1 }))
            .collect();
        let (name, first, last) = ranges[varying];
        let is_cost = has_costs && name.contains("sh") && dice.pick(&[true, false]);
        let cost = if has_costs { dice.pick(&[0, 1, 1, 2, 5]) } else { 1 };
        write!(self.text, "; r{from} -> r{to}: (").unwrap();
        for (index, &(name, first, last)) in ranges.iter().enumerate() {
            match name {
                "not" => write!(self.text, " not"),
                _ if index != varying => write!(self.text, " {name}({first})"),
                _ if is_cost => write!(self.text, " {name}n @ ({first}..={last})"),
                _ => write!(self.text, " {name}({first}..={last})"),
            }
            .unwrap();
        }
        write!(self.text, ") cost {}", if is_cost { "n".into() } else { cost.to_string() })
            .unwrap();
        for operand in first..=last {
            let mut terms: Vec<Written> =
                ranges.iter().map(|&(name, first, _)| (name, first)).collect();
            terms[varying].1 = operand;
            self.moves.push(Move {
                from,
                to,
                cost: if is_cost { operand as u64 } else { cost },
                terms,
            });
        }
    }

    fn state(&self, room: usize, value: i64) -> usize {
        room << self.word.bits | (value & ((1 << self.word.bits) - 1)) as usize
    }

    /// Each move from a state, in order, with the state that it leads to.
    fn successors(&self, state: usize) -> impl Iterator<Item = (&Move, usize)> {
        let value = self.word.wrap(state as i64);
        self.moves.iter().filter(move |by| by.from == state >> self.word.bits).map(move |by| {
            let next = by.terms.iter().fold(value, |value, &term| self.word.apply(value, term));
            (by, self.state(by.to, next))
        })
    }

    /// The first best walk's cost and values, and the number of best walks.
    fn brute_force(&self, start: i64, target: i64) -> Option<(u64, Vec<i64>, u128)> {
        let first = self.state(0, start);
        let goal = self.state(self.rooms - 1, target);
        let mut distances: Vec<Distance> = vec![(u64::MAX, 0); self.rooms << self.word.bits];
        let mut queue = BinaryHeap::from([Reverse(((0, 0), first))]);
        let mut settled = Vec::new();
        distances[first] = (0, 0);
        while let Some(Reverse(((cost, moves), state))) = queue.pop() {
            if (cost, moves) >= distances[goal] {
                break;
            } else if (cost, moves) == distances[state] {
                settled.push(state);
                for (by, next) in self.successors(state) {
                    if (cost + by.cost, moves + 1) < distances[next] {
                        distances[next] = (cost + by.cost, moves + 1);
                        queue.push(Reverse((distances[next], next)));
                    }
                }
            }
        }
        let best_moves = |state: usize| {
            let (cost, moves) = distances[state];
            let distances = &distances;
            self.successors(state)
                .filter(move |&(by, next)| distances[next] == (cost + by.cost, moves + 1))
                .map(|(_, next)| next)
        };
        let mut ways = vec![0; distances.len()];
        ways[goal] = u128::from(distances[goal].0 != u64::MAX);
        for &state in settled.iter().rev() {
            ways[state] =
                best_moves(state).fold(0, |sum: u128, next| sum.saturating_add(ways[next]));
        }
        let mut walk = vec![first];
        while walk[walk.len() - 1] != goal {
            walk.push(best_moves(walk[walk.len() - 1]).find(|&next| ways[next] > 0)?);
        }
        let values = walk.iter().map(|&state| self.word.wrap(state as i64)).collect();
        Some((distances[goal].0, values, ways[first]))
    }
}

/// Returns how many of the mazes were wide and solved, and how many wide and impossible.
fn agrees_with_brute_force(bits: u32, cases: u32) -> [usize; 2] {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(bits.into()));
    let mut wide = [0; 2];
    for _ in 0..cases * crate::rounds() {
        let machine = Machine::new(&mut dice, bits);
        let [start, target] = [(); 2].map(|()| machine.word.wrap(dice.between(0, 1 << bits)));
        let text = format!("{start} => {target}; {}", machine.text);
        let maze: Maze = text.parse().unwrap();
        assert_eq!(maze.to_string().parse::<Maze>().unwrap(), maze, "{text}");
        match (maze.solve(), machine.brute_force(start, target)) {
            (Verdict::Solved(solution), Some((cost, values, ways))) => {
                assert_eq!((solution.cost(), solution.values()), (cost, values), "{text}");
                let count = solution.shortest_solutions().unwrap();
                assert!(
                    count.exact().map_or(count.at_least() <= ways, |exact| exact == ways),
                    "{text}"
                );
                wide[0] += usize::from(maze.is_wide());
            }
            (Verdict::Impossible(_), None) => wide[1] += usize::from(maze.is_wide()),
            (verdict, expected) => panic!("{text}: {verdict:?}, but expected {expected:?}"),
        }
    }
    wide
}

#[test]
fn bytes_agree_with_brute_force() {
    assert!(agrees_with_brute_force(8, 400).iter().all(|&mazes| mazes > 12));
}

#[test]
fn half_words_agree_with_brute_force() {
    assert!(agrees_with_brute_force(16, 8).iter().all(|&mazes| mazes > 0));
}

const ADDI: &str = "wrapping i16; buttons +(-2048..=2047)";

fn answer(text: &str) -> String {
    maze(text).solve().into_solution().unwrap().to_string()
}

#[test]
fn operands_rise() {
    assert_eq!(answer(&format!("0 => 5000; {ADDI}")), "0 +906 +2047 +2047 = 5000");
    assert_eq!(
        answer("0 => -5000; wrapping i16; buttons -(0..=2047)"),
        "0 -906 -2047 -2047 = -5000"
    );
    assert_eq!(answer("1 => 64; buttons shl n @ 1..=5 cost n"), "1 shl 1 shl 5 = 64");
}

#[test]
fn a_range_may_have_every_32_bit_operand() {
    let text = "0 => 0x1234_5678_9abc_def0; wrapping i64; buttons +(0..=0xffff_ffff), shl 32";
    assert_eq!(answer(text), "0 +305419896 shl 32 +2596069104 = 1311768467463790320");
    let error = text.replace("(0..", "(-1..").parse::<Maze>().unwrap_err();
    assert!(
        error.message().contains("4294967296") || error.message().contains("4,294,967,296"),
        "{error}"
    );
}

#[test]
fn the_builder_makes_the_same_board() {
    let addi = Action::from(Term::Add(0)).operands(0, -2048..=2047);
    let shift = Action::from(Term::Lshr(1)).operands(0, 1..=5).operand_as_cost();
    let builder = Builder::new().ends(0, Some(7)).wrapping(Wrapping::I16);
    let built = builder.clone().button(addi).button(shift).build().unwrap();
    assert_eq!(built, maze(&format!("0 => 7; {ADDI}, lshr n @ 1..=5 cost n")));
    for wrong in [
        Action::from(Term::Not).operands(0, 1..=2),
        Action::from(Term::Shl(1)).operands(0, 1..=99),
        Action::from(Term::Add(1)).operands(1, 1..=2),
        Action::from(Term::Add(1)).operands(0, -1..=1).operand_as_cost(),
        Action::from(Term::Add(1)).operand_as_cost(),
    ] {
        assert!(builder.clone().button(wrong).build().is_err());
    }
}

#[test]
fn a_term_or_rule_that_the_search_cannot_take_is_named() {
    for (more, fault) in [
        (", *3", "`*`"),
        (", xor 1", "`xor`"),
        (", +1 when odd", "`when`"),
        (", not uses 1", "`uses`"),
        ("; avoid 4", "`avoid`"),
        ("; values 0..=9", "`values`"),
        ("; moves ..=3", "`moves`"),
        ("; through 3", "`through`"),
        ("; after +1", "`after`"),
        ("; u_turns forbidden", "`u_turns forbidden`"),
    ] {
        let error = format!("0 => 5; {ADDI}{more}").parse::<Maze>().unwrap_err();
        assert!(error.message().contains("wide") && error.message().contains(fault), "{error}");
    }
    for (text, fault) in [
        ("0 => 5; buttons +1..=2000", "needs `wrapping`"),
        ("0 => 5..9; wrapping u16; buttons +1..=2000", "one number at each end"),
        ("0 => 5; buttons lshr 1", "needs a machine word"),
        ("0 => 5; buttons +n @ (-1..=1) cost n", "is a cost"),
    ] {
        let error = text.parse::<Maze>().unwrap_err();
        assert!(error.message().contains(fault), "{error}");
    }
}

#[test]
fn work_that_lists_moves_refuses_a_wide_board() {
    let wide = maze(&format!("0 => 5000; {ADDI}"));
    let bake = || Bake::new().maze("load", wide.clone());
    assert!(bake().to_rust().unwrap().contains("pub const LOAD:"));
    for refusal in [
        bake().hints(true).to_rust().unwrap_err().to_string(),
        bake().certificates(true).to_rust().unwrap_err().to_string(),
        wide.hints().unwrap_err().to_string(),
        Search::new(&wide).strategy(Strategy::Bfs).solve().into_solution().unwrap_err().to_string(),
    ] {
        assert!(refusal.contains("is wide") && refusal.contains("`solve"), "{refusal}");
    }
}

#[test]
fn a_wide_board_cannot_be_walked_or_lose_its_target() {
    let wide = maze(&format!("0 => 5000; {ADDI}"));
    assert_eq!(wide.walk().moves().count(), 0);
    assert_eq!(wide.walk().take(wide.corridor(0).unwrap()), Err(Violation::WideBoard));
    assert!(wide.with_ends(0, None).unwrap_err().message().contains("wide"));
    let moved = wide.with_ends(7, Some(7)).unwrap();
    assert!(moved.walk().has_won() && !wide.walk().has_won());
    assert_eq!(moved, maze(&format!("7 => 7; {ADDI}")));
}

#[test]
fn an_answer_that_overfills_its_room_is_unknown() {
    let text = format!("0 => 5000; {ADDI}{}", ", not".repeat(999));
    assert!(matches!(maze(&text).solve(), Verdict::Unknown(_)));
}

#[test]
fn set_and_lshr_may_name_rooms() {
    assert_eq!(answer("1 => 2; set -> lshr: +1; enter set; exit lshr"), "1 +1 = 2");
}

#[test]
fn nothing_is_proven_from_the_first_operands_alone() {
    let narrow: Maze = "0 => 5; wrapping i16; buttons +0".parse().unwrap();
    let wide: Maze = "0 => 5; wrapping i16; buttons +0..=2000".parse().unwrap();
    let certificate = Search::new(&narrow).certify().unwrap();
    assert_eq!(certificate.verify(&narrow), Ok(None));
    assert!(certificate.verify(&wide).unwrap_err().to_string().contains("wide"));
    for own in [&narrow, &wide] {
        assert!(Search::new(own).hint(wide.walk()).unwrap_err().is_unsupported());
    }
}
