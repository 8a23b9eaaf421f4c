//! The choices that the scanner cannot make by itself.
//!
//! `1 080` is one number or two, and `→` is a direction or a separator. A writer keeps to one
//! meaning, so the text is scanned once for each combination that it leaves open.

use arithmaze_core::raw::MazeRef;

use super::claim::{Heading, Trust};

/// How a scan treats the maze's labels. A label takes precedence over any other meaning of the same
/// text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LabelStyle {
    Ignored,
    Apart,
    /// Labels may also run together, as in `iiisd`.
    Joined,
}

/// Which names of rooms outrank any other meaning of the same letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Names {
    All,
    /// Those that are not numbers or arithmetic, as `2` and `x` are.
    Words,
    None,
}

/// When two directions at a right angle are one diagonal step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Corners {
    Never,
    Hyphenated,
    Always,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent choices")]
pub(super) struct Notation {
    /// The character that groups a number's digits, as in `2,011`.
    pub thousands: Option<char>,
    pub labels: LabelStyle,
    pub corners: Corners,
    pub names: Names,
    /// Whether `←` and `→` are directions.
    pub arrows_point: bool,
    /// Whether `0x10` is a number in hex, and not a product.
    pub has_hex: bool,
    /// Whether `•` is a sign of multiplication.
    pub dot_multiplies: bool,
    /// Whether the number in `move 1 right` numbers the move, and does not count steps.
    pub numbers_moves: bool,
    /// Whether a list that is numbered `1.`, `2.` may begin in the middle of a line.
    pub lists_inline: bool,
    pub trust: Trust,
}

/// The notations that a text could be in, the likeliest first.
pub(super) fn of(maze: &MazeRef<'_>, text: &str) -> Vec<Notation> {
    let is_tiled = maze.board.is_tiled();
    let has_labels = (0..maze.board.rule_rows.len() as u16)
        .any(|corridor| maze.board.operation(corridor).label().is_some());
    let has_diagonals = is_tiled
        && (0..maze.board.corridor_count() as u16).any(|way| Heading::DIAGONAL.fits(maze, way));
    let arrows = |is_wanted: fn(Heading) -> bool| {
        is_tiled && text.chars().any(|c| super::vocabulary::arrow(c).is_some_and(is_wanted))
    };
    let mut all = vec![Notation {
        thousands: None,
        labels: if has_labels { LabelStyle::Apart } else { LabelStyle::Ignored },
        corners: if has_diagonals { Corners::Hyphenated } else { Corners::Never },
        names: Names::Words,
        arrows_point: arrows(|heading| {
            heading != Heading::of(0, 1) && heading != Heading::of(0, -1)
        }),
        has_hex: maze.rules.wrapping.is_some(),
        dot_multiplies: false,
        numbers_moves: true,
        lists_inline: false,
        trust: Trust::Plain,
    }];
    let mut vary = |applies: bool, change: &dyn Fn(&mut Notation)| {
        if !applies {
            return;
        }
        for index in 0..all.len() {
            let mut other = all[index];
            change(&mut other);
            if !all.contains(&other) {
                all.push(other);
            }
        }
    };
    for &separator in &[',', ' '] {
        vary(has_digit_group(text, separator), &|other| other.thousands = Some(separator));
    }
    for &labels in &[LabelStyle::Ignored, LabelStyle::Joined] {
        vary(has_labels, &|other| other.labels = labels);
    }
    for &corners in &[Corners::Never, Corners::Always] {
        vary(has_diagonals, &|other| *other = Notation { corners, trust: Trust::Guess, ..*other });
    }
    for &names in &[Names::All, Names::None] {
        vary(maze.board.room_count() > 1 && !is_tiled, &|other| other.names = names);
    }
    vary(arrows(|_| true), &|other| other.arrows_point = true);
    vary(maze.rules.wrapping.is_some() && text.contains("0x"), &|other| other.has_hex = false);
    vary(text.contains('•'), &|other| other.dot_multiplies = true);
    vary(text.contains(" 1. ") || text.contains(" 1) "), &|other| other.lists_inline = true);
    let lower = text.to_ascii_lowercase();
    vary(is_tiled && (lower.contains("move") || lower.contains("step")), &|other| {
        other.numbers_moves = false;
    });
    all
}

/// Whether a separator stands anywhere between a digit and three more.
fn has_digit_group(text: &str, separator: char) -> bool {
    let mut last = [' '; 5];
    text.chars().filter_map(crate::syntax::characters::plain).any(|c| {
        last = [last[1], last[2], last[3], last[4], c];
        last[1] == separator && [0, 2, 3, 4].iter().all(|&index| last[index].is_ascii_digit())
    })
}
