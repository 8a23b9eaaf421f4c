//! Splits a `row` statement into its tiles.

use super::ambiguity::{refuse_missing_comma, refuse_thousands_separator};
use super::cursor::Cursor;
use super::draft::{RowStatement, WrittenOperation};
use super::numbers::signed;
use super::operation::operation;
use super::terms::{split_words, suggestion};
use super::{Gap, Kind, Token};
use crate::error::{Problem, Span};
use crate::words::closest;

const HELP: &str = "write a row as in `row +3, *2, 7, wall`";
pub(super) const WALL: &str = "write `wall` for a cell that cannot be entered";

/// Parses what follows `row`. `keyword` is where that word is.
pub(super) fn row(cursor: &mut Cursor<'_>, keyword: Span) -> Result<RowStatement, Problem> {
    if cursor.is_done() {
        return Err(cursor.expected("a tile", HELP));
    }
    let tiles = if let Some(tiles) = plain_tiles(*cursor) {
        Ok(tiles)
    } else if cursor.rest().iter().any(is_comma) {
        refuse_thousands_separator(*cursor, "tile")?;
        refuse_tab_beside_commas(*cursor)?;
        tiles(*cursor)
    } else {
        tiles(cursor.over(&with_commas_for_tabs(*cursor)?))
    };
    let tiles = tiles.map_err(|problem| missing_comma(*cursor, problem))?;
    for tile in &tiles {
        let Some(tile) = tile else { continue };
        refuse_missing_comma(tile, "tile", tiles.len() == 1)?;
    }
    cursor.skip_rest();
    Ok(RowStatement { tiles: tiles.into(), span: cursor.since(keyword) })
}

/// Reads a row whose tiles are all walls, numbers, or numbers after a sign, with the same separator
/// throughout. Large grids are written so, and the general parser takes ten times as long over them.
/// Any other row gives `None`, and so does one that the general parser might refuse.
fn plain_tiles(cursor: Cursor<'_>) -> Option<Vec<Option<WrittenOperation>>> {
    let mut rest = cursor.rest();
    let has_commas = rest[..rest.len().min(3)].iter().any(is_comma);
    let mut tiles = Vec::with_capacity(rest.len() / 2 + 1);
    loop {
        let (sign, first, last) = match rest {
            [
                first @ Token { kind: Kind::Sign(sign @ ('+' | '-' | '*' | '/')), .. },
                last,
                later @ ..,
            ] => {
                rest = later;
                (Some(*sign), first, last)
            }
            [only, later @ ..] => {
                rest = later;
                (None, only, only)
            }
            [] => return None,
        };
        let Kind::Word(word) = &last.kind else { return None };
        let number = plain_number(word.as_bytes());
        tiles.push(match number {
            Some(number) => {
                let span = Span { end: last.span.end, ..first.span };
                let term = signed(sign.unwrap_or('+'), i128::from(number), span, span).ok()?;
                Some(WrittenOperation::of_term(term, span))
            }
            None if sign.is_none() && word == "wall" => None,
            None => return None,
        });
        if sign.is_some() && !has_commas && cursor.gap(first, last).has_tab() {
            return None;
        }
        match rest {
            [] => break,
            [comma @ Token { kind: Kind::Sign(','), .. }, next, ..] if has_commas => {
                let may_group = matches!(number, Some(..1_000)) && next.digit_group().is_some();
                if may_group && cursor.gap(comma, next) == Gap::None {
                    return None;
                }
                rest = &rest[1..];
            }
            [next, ..] if !has_commas && cursor.gap(last, next) == Gap::Tab => {}
            _ => return None,
        }
    }
    let keyword = &cursor.last_taken().rest()[0];
    let has_empty_end = || {
        matches!(cursor.gap(keyword, &cursor.rest()[0]), Gap::Tabs | Gap::SpaceAndTab)
            || cursor.gap_at_end().has_tab()
    };
    (has_commas || !has_empty_end()).then_some(tiles)
}

/// The value of up to 18 decimal digits that have no leading zero.
fn plain_number(mut digits: &[u8]) -> Option<i64> {
    if digits.len() > 18 || matches!(digits, [b'0', _, ..]) {
        return None;
    }
    let mut number = 0;
    while let [digit @ b'0'..=b'9', later @ ..] = digits {
        (number, digits) = (number * 10 + i64::from(*digit - b'0'), later);
    }
    if digits.is_empty() { Some(number) } else { None }
}

/// Replaces the parser's complaint about a row, if commas in place of its spaces would mend it.
fn missing_comma(cursor: Cursor<'_>, problem: Problem) -> Problem {
    if !reads_with_commas_for_spaces(cursor) {
        return problem;
    }
    Problem::new(problem.span, "this row needs a comma between each tile and the next", HELP)
}

/// Whether the rest of a statement would be a row if each space between two tiles were a comma.
pub(super) fn reads_with_commas_for_spaces(cursor: Cursor<'_>) -> bool {
    let mut tokens = cursor.rest()[..1].to_vec();
    for pair in cursor.rest().windows(2) {
        if may_be_two_tiles(&pair[0], &pair[1]) && cursor.gap(&pair[0], &pair[1]).has_space() {
            tokens.push(comma_before(&pair[1]));
        }
        tokens.push(pair[1].clone());
    }
    tiles(cursor.over(&tokens)).is_ok()
}

fn is_comma(token: &Token) -> bool {
    token.kind == Kind::Sign(',')
}

fn comma_before(token: &Token) -> Token {
    Token { kind: Kind::Sign(','), span: token.span }
}

/// Whether a token ends the terms of a tile, or stands where there are no more.
fn follows_terms(token: &Token) -> bool {
    matches!(token.kind, Kind::Sign(',' | ']') | Kind::Block)
        || ["when", "cost", "uses", "as"].iter().any(|word| token.kind.is_word(word))
}

/// Whether one tile could end with a token, and another begin with the next.
fn may_be_two_tiles(earlier: &Token, later: &Token) -> bool {
    !matches!(earlier.kind, Kind::Sign(sign) if sign != ')') && !follows_terms(later)
}

/// In a row with commas a tab is only space, so the cells on its two sides would become one tile.
fn refuse_tab_beside_commas(cursor: Cursor<'_>) -> Result<(), Problem> {
    for pair in cursor.rest().windows(2) {
        if may_be_two_tiles(&pair[0], &pair[1]) && cursor.gap(&pair[0], &pair[1]).has_tab() {
            return Err(Problem::new(
                pair[1].span,
                "there is a tab before this, in a row that has commas between its tiles",
                "for a new tile, write a comma in place of the tab; for the same tile, a space",
            ));
        }
    }
    Ok(())
}

/// The rest of a row as a spreadsheet pastes it, with a comma for each tab between two cells.
fn with_commas_for_tabs(cursor: Cursor<'_>) -> Result<Vec<Token>, Problem> {
    let blank = |token: &Token, side: &str| {
        let help = format!("{WALL}, or remove the tab if it stands for no cell");
        Err(Problem::new(token.span, format!("a tab leaves an empty cell {side} this tile"), help))
    };
    let mut tokens = Vec::new();
    let mut earlier = &cursor.last_taken().rest()[0];
    for token in cursor.rest() {
        match (cursor.gap(earlier, token), tokens.is_empty()) {
            (Gap::Tabs, _) | (Gap::SpaceAndTab, true) => return blank(token, "before"),
            (Gap::Tab | Gap::SpaceAndTab, false) => tokens.push(comma_before(token)),
            _ => {}
        }
        tokens.push(token.clone());
        earlier = token;
    }
    if cursor.gap_at_end().has_tab() { blank(earlier, "after") } else { Ok(tokens) }
}

/// Parses tiles that have commas between them.
fn tiles(mut cursor: Cursor<'_>) -> Result<Vec<Option<WrittenOperation>>, Problem> {
    let tokens = with_signs(&split_words(&mut cursor));
    let mut cursor = cursor.over(&tokens);
    let tiles = cursor.list(&tile)?;
    if !cursor.is_done() {
        return Err(cursor.expected("`,` or the end of the row", HELP));
    }
    Ok(tiles)
}

/// Puts `+` before each tile that is a bare number.
fn with_signs(tokens: &[Token]) -> Vec<Token> {
    let mut signed = Vec::with_capacity(2 * tokens.len());
    for (index, token) in tokens.iter().enumerate() {
        let is_first = index == 0 || matches!(tokens[index - 1].kind, Kind::Sign(',' | '['));
        if is_first && token.kind.is_number() && tokens.get(index + 1).is_none_or(follows_terms) {
            signed.push(Token { kind: Kind::Sign('+'), span: token.span });
        }
        signed.push(token.clone());
    }
    signed
}

fn tile(cursor: &mut Cursor<'_>) -> Result<Option<WrittenOperation>, Problem> {
    if cursor.eat_word("wall") {
        return Ok(None);
    }
    let start = *cursor;
    operation(cursor).map(Some).map_err(|problem| meant_as_wall(start).unwrap_or(problem))
}

/// The error for a cell that is empty, or holds only a symbol such as `X`.
fn meant_as_wall(cell: Cursor<'_>) -> Option<Problem> {
    let (first, rest) = cell.rest().split_first()?;
    if is_comma(first) {
        return Some(Problem::new(first.span, "there is an empty cell before this comma", WALL));
    }
    let is_misspelt_wall =
        matches!(&first.kind, Kind::Word(word) if closest(word, &["wall"]).is_some());
    let is_symbol = rest.first().is_none_or(is_comma) && suggestion(&cell).is_none();
    (is_symbol || is_misspelt_wall).then(|| {
        let message = format!("{} is not a tile", first.kind.describe());
        Problem::new(first.span, message, format!("{WALL}, or an operation such as `+3`"))
    })
}
