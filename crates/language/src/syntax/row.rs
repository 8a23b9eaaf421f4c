//! Splits a `row` statement into its tiles.

use super::cursor::Cursor;
use super::draft::{Operation, Row};
use super::operation::operation;
use super::terms::{split_words, suggestion};
use super::{Gap, Kind, Token};
use crate::error::{Problem, Span};
use crate::words::{closest, quoted};

const HELP: &str = "write a row as in `row +3, *2, 7, wall`";
const WALL: &str = "write `wall` for a cell that cannot be entered";

/// Parses what follows `row`. `hash` is a `#` that ended the statement and looks like a wall.
pub(super) fn row(
    cursor: &mut Cursor<'_>,
    keyword: Span,
    hash: Option<&Token>,
) -> Result<Row, Problem> {
    let hash_problem =
        |hash: &Token| Problem::new(hash.span, "`#` starts a comment, so the row ends here", WALL);
    let written = cursor.rest();
    let Some(last) = written.last() else {
        return Err(hash.map_or_else(|| cursor.expected("a tile", HELP), hash_problem));
    };
    let has_commas = written.iter().any(is_comma);
    let tiles = if !has_commas && written[1..].iter().any(|token| token.gap.has_tab()) {
        tiles_between_tabs(*cursor)?
    } else {
        tiles(*cursor).map_err(|problem| {
            if !has_commas && reads_with_commas_for_spaces(*cursor) {
                let span = cursor.here().to(last.span);
                Problem::new(span, "this row has no commas between its tiles", HELP)
            } else {
                problem
            }
        })?
    };
    let hash = hash.filter(|hash| is_comma(last) || hash.gap.has_tab());
    let doubt = hash.map(hash_problem).or_else(|| split_number(written));
    cursor.skip_rest();
    Ok(Row { tiles, span: cursor.since(keyword), doubt })
}

/// Whether the rest of a statement would be a row if each space in it were a comma.
pub(super) fn reads_with_commas_for_spaces(cursor: Cursor<'_>) -> bool {
    let mut tokens: Vec<Token> = Vec::new();
    for token in cursor.rest() {
        if token.gap.has_space() && tokens.last().is_some_and(|last| !is_comma(last)) {
            tokens.push(comma_before(token));
        }
        tokens.push(token.clone());
    }
    tiles(Cursor::new(&tokens, cursor.wrapping)).is_ok()
}

fn is_comma(token: &Token) -> bool {
    token.kind == Kind::Sign(',')
}

fn comma_before(token: &Token) -> Token {
    Token { kind: Kind::Sign(','), gap: Gap::None, span: token.span }
}

/// Parses a row as a spreadsheet pastes it.
fn tiles_between_tabs(cursor: Cursor<'_>) -> Result<Vec<Option<Operation>>, Problem> {
    let mut tokens = Vec::new();
    for token in cursor.rest() {
        match token.gap {
            _ if tokens.is_empty() => {}
            Gap::Tab => tokens.push(comma_before(token)),
            Gap::Tabs => {
                let message = "the tabs before this tile leave an empty cell";
                let help = format!("put one tab between tiles, and {WALL}");
                return Err(Problem::new(token.span, message, help));
            }
            Gap::None | Gap::Unknown | Gap::Space => {}
        }
        tokens.push(token.clone());
    }
    tiles(Cursor::new(&tokens, cursor.wrapping))
}

/// Parses tiles that have commas between them.
fn tiles(mut cursor: Cursor<'_>) -> Result<Vec<Option<Operation>>, Problem> {
    let tokens = with_signs(&split_words(&mut cursor));
    let mut cursor = Cursor::new(&tokens, cursor.wrapping);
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
        let is_alone = match tokens.get(index + 1).map(|next| &next.kind) {
            None | Some(Kind::Sign(',' | ']') | Kind::Block) => true,
            Some(next) => ["when", "cost", "uses", "as"].iter().any(|word| next.is_word(word)),
        };
        if is_first && is_alone && token.kind.is_number() {
            signed.push(Token { kind: Kind::Sign('+'), ..*token });
        }
        signed.push(token.clone());
    }
    signed
}

fn tile(cursor: &mut Cursor<'_>) -> Result<Option<Operation>, Problem> {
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

/// Warns of the first place where a comma may be a thousands separator, as in `1,500`.
fn split_number(tokens: &[Token]) -> Option<Problem> {
    for window in tokens.windows(3) {
        if let [Token { kind: Kind::Word(high), span, .. }, comma, last] = window
            && let Some(low) = last.digit_group()
            && is_comma(comma)
            && comma.gap == Gap::None
            && high.trim_start_matches(['x', 'X']).parse::<u16>().is_ok_and(|high| high < 1_000)
        {
            return Some(Problem::new(
                span.to(last.span),
                format!("{} is read as two tiles", quoted(&format!("{high},{low}"))),
                format!("for one tile, write `{high}_{low}`; for two, put a space after the comma"),
            ));
        }
    }
    None
}
