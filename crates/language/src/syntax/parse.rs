//! Parses statements.

use arithmaze_core::{Division, Preference, TileDirection, Wrapping};

use super::ambiguity::refuse_missing_comma;
use super::cursor::Cursor;
use super::draft::{AnswerStatement, BoardStatements, CorridorStatement, Draft, Spanned};
use super::ends::{ENDS, ends};
use super::keywords::{CORRIDOR, unknown_statement};
use super::numbers::DIGIT_GROUPS;
use super::operation::{operations, uses};
use super::row::row;
use super::rules::{after, move_limit, numbers, values, wrapping};
use super::slips::likely_cause;
use super::terms::EXAMPLES;
use super::{Kind, Origin, Token, check, named};
use crate::error::{Problem, Span};

const PERMISSIONS: [(&str, bool); 2] = [("allowed", true), ("forbidden", false)];
const PREFERENCES: [(&str, Preference); 2] =
    [("largest", Preference::Largest), ("smallest", Preference::Smallest)];

impl Draft {
    /// Parses a macro's tokens, whose statements end with `;`. `earlier` is the machine word of any
    /// file that they override.
    ///
    /// # Errors
    ///
    /// At the first token that does not fit.
    pub fn from_tokens(
        tokens: &[Token],
        origin: &dyn Origin,
        earlier: Option<Wrapping>,
    ) -> Result<Self, Problem> {
        let statements = || tokens.split(ends_statement);
        let own = statements().find_map(|statement| word_of(statement, origin));
        let mut parser = Parser::new(own.or(earlier), origin);
        for statement in statements() {
            parser.statement(statement)?;
        }
        parser.draft.check_algebra()?;
        Ok(parser.draft)
    }

    /// The path of the `file` statement among a macro's tokens, if there is one.
    pub fn file_among(tokens: &[Token], origin: &dyn Origin) -> Option<Spanned<String>> {
        tokens.split(ends_statement).find_map(|statement| alone(statement, "file", origin).file)
    }
}

/// The machine word, if this is a `wrapping` statement. It also applies to the numbers in earlier
/// statements.
pub(super) fn word_of(statement: &[Token], origin: &dyn Origin) -> Option<Wrapping> {
    Some(alone(statement, "wrapping", origin).wrapping?.value)
}

/// Parses a statement by itself, if it begins with `keyword`. Errors are ignored here, since the
/// main pass reports them.
fn alone(statement: &[Token], keyword: &str, origin: &dyn Origin) -> Draft {
    let mut parser = Parser::new(None, origin);
    if statement.first().is_some_and(|first| first.kind.is_word(keyword)) {
        _ = parser.statement(statement);
    }
    parser.draft
}

pub(super) struct Parser<'a> {
    origin: &'a dyn Origin,
    wrapping: Option<Wrapping>,
    draft: Draft,
    corridors: usize,
    terms: usize,
    cells: usize,
}

impl<'a> Parser<'a> {
    pub fn new(wrapping: Option<Wrapping>, origin: &'a dyn Origin) -> Self {
        Self { origin, wrapping, draft: Draft::default(), corridors: 0, terms: 0, cells: 0 }
    }

    pub fn statement(&mut self, tokens: &[Token]) -> Result<(), Problem> {
        if tokens.is_empty() {
            return Ok(());
        }
        let start = Cursor::new(tokens, self.wrapping, self.origin);
        let is_statement =
            |tokens: &[Token]| Parser::new(start.wrapping, start.origin).read(tokens).is_ok();
        let Err(problem) = self.read(tokens) else { return Ok(()) };
        let problem = likely_cause(start, &is_statement).unwrap_or(problem);
        // With `numbers`, an example of a plain operation would mislead.
        if self.draft.numbers.is_some() && problem.help.ends_with(EXAMPLES) {
            return Err(Problem { help: named::CHANGES_HELP.into(), ..problem });
        }
        Err(problem)
    }

    /// Parses a statement of at least one token.
    fn read(&mut self, tokens: &[Token]) -> Result<(), Problem> {
        let first = &tokens[0];
        self.draft.first.get_or_insert(first.span);
        let mut cursor = Cursor::new(tokens, self.wrapping, self.origin);
        if is_link(cursor) {
            self.link(&mut cursor)?;
        } else if cursor.at_number()
            || first.kind == Kind::Constant
            || first.kind.is_word("each")
            || has_fat_arrow_second(cursor)
        {
            ends(&mut cursor, &mut self.draft)?;
        } else {
            self.keyword(&mut cursor)?;
        }
        match cursor.peek() {
            None => Ok(()),
            Some(kind) => {
                let help = match (kind, cursor.rest().get(1).map(|token| &token.kind)) {
                    (Kind::Sign(','), Some(Kind::Word(word))) if word.parse::<u16>().is_ok() => {
                        DIGIT_GROUPS
                    }
                    _ => "put `;` between statements, and `,` between the items of a list",
                };
                Err(cursor.expected("the end of the statement", help))
            }
        }
    }

    /// Returns the draft of a text, after refusing the statements that only macros take.
    pub fn finish_text(self) -> Result<Draft, Problem> {
        match (&self.draft.file, &self.draft.answer) {
            (Some(file), _) => Err(Problem::new(
                file.span,
                "`file` works only in a macro",
                "put the other file's statements here, or pass it with `--file`",
            )),
            (_, Some(answer)) => Err(Problem::new(
                answer.span,
                "`answer` works only in `verify_path!`",
                "remove it, or pass it to `check` with `--answer`",
            )),
            (None, None) => self.draft.check_algebra().map(|()| self.draft),
        }
    }

    fn link(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Problem> {
        let from = cursor.room()?;
        let two_way = arrow(cursor) == Some(true);
        let to = cursor.room()?;
        if !cursor.eat(":") {
            return Err(cursor.expected("`:`", CORRIDOR));
        }
        let operations = operations(cursor)?;
        for operation in &operations {
            refuse_missing_comma(operation, "corridor", false)?;
        }
        self.corridors += operations.len();
        self.terms += operations.iter().map(|operation| operation.terms.len()).sum::<usize>();
        // `resolve` checks this too. Checking it now refuses a huge text before all of it is in
        // memory.
        check::board_size(self.corridors, self.terms, from.span)?;
        let span = from.span.to(to.span);
        let statement = CorridorStatement { from, to, two_way, operations };
        self.draft.add(BoardStatements::Corridors(vec![statement]), span)
    }

    fn keyword(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Problem> {
        let start = cursor.here();
        let Some(Kind::Word(word)) = cursor.peek() else {
            let help = match cursor.rest() {
                [Token { kind: Kind::Quoted(text), .. }]
                    if !text.contains("=>") && text.contains(".maze") =>
                {
                    "to start from a file in a macro, write `file` before its path"
                }
                [Token { kind: Kind::Quoted(_), .. }] => {
                    "remove the quotes: a maze is written bare, as in `2011 => 2012`"
                }
                _ => ENDS,
            };
            return Err(cursor.expected("a statement", help));
        };
        cursor.skip();
        let mut keyword = word.to_ascii_lowercase();
        if keyword == "uturns" || (keyword == "u" && (cursor.eat("-"), cursor.eat_word("turns")).1)
        {
            keyword = "u_turns".into();
        }
        let at = Spanned { value: keyword.as_str(), span: cursor.since(start) };
        cursor.eat(":");
        let draft = &mut self.draft;
        match at.value {
            "row" => {
                let row = row(cursor, start)?;
                self.cells += row.tiles.len();
                check::cells(self.cells, row.span)?;
                draft.add(BoardStatements::Tiles(vec![row]), at.span)
            }
            "directions" => {
                let value =
                    cursor.list(&|cursor| cursor.choice("a direction", &TileDirection::WORDS))?;
                once(&mut draft.directions, &at, Spanned { value, span: cursor.since(start) })
            }
            "prefer" => {
                let value = cursor.choice("what to prefer", &PREFERENCES)?;
                once(&mut draft.preference, &at, Spanned { value, span: cursor.since(start) })
            }
            "buttons" if matches!(draft.board, Some(BoardStatements::Buttons(_))) => {
                Err(twice(&at))
            }
            "buttons" => draft.add(buttons(cursor)?, at.span),
            "enter" if draft.entrance.is_some() || draft.entries.is_some() => Err(twice(&at)),
            // By itself, `from` is the name of a room.
            "enter" if cursor.rest().len() > 1 && cursor.eat_word("from") => {
                once(&mut draft.entries, &at, cursor.list(&Cursor::room)?)
            }
            "enter" => once(&mut draft.entrance, &at, cursor.room()?),
            "exit" => once(&mut draft.exits, &at, cursor.list(&Cursor::room)?),
            "values" => once(&mut draft.values, &at, values(cursor)?),
            "numbers" => {
                let value = named::declarations(cursor)?;
                once(&mut draft.numbers, &at, Spanned { value, span: cursor.since(start) })
            }
            "avoid" => {
                let value = numbers(cursor, "avoid")?;
                once(&mut draft.avoided, &at, Spanned { value, span: cursor.since(start) })
            }
            "division" => once(
                &mut draft.division,
                &at,
                cursor.choice("a kind of division", &Division::WORDS)?,
            ),
            "u_turns" => {
                let value = cursor.choice("a rule for U-turns", &PERMISSIONS)?;
                once(&mut draft.u_turns, &at, Spanned { value, span: cursor.since(start) })
            }
            "after" => once(&mut draft.after, &at, after(cursor)?),
            "uses" => once(
                &mut draft.uses,
                &at,
                Spanned { value: uses(cursor)?, span: cursor.since(start) },
            ),
            "revisits" => {
                let value = cursor.choice("a rule for revisits", &PERMISSIONS)?;
                once(&mut draft.revisits, &at, Spanned { value, span: cursor.since(start) })
            }
            "through" => {
                let value = numbers(cursor, "through")?;
                once(&mut draft.through, &at, Spanned { value, span: cursor.since(start) })
            }
            "visit" => once(&mut draft.visit, &at, cursor.list(&Cursor::room)?),
            "wrapping" => once(&mut draft.wrapping, &at, wrapping(cursor)?),
            "hints" => once(
                &mut draft.hints_reachable,
                &at,
                cursor.choice("a kind of hint table", &[("reachable", true), ("all", false)])?,
            ),
            "title" => once(&mut draft.title, &at, cursor.name("a title")?.value),
            "moves" => once(&mut draft.moves, &at, move_limit(cursor)?),
            "budget" => {
                let help = "write a number of steps, as in `budget 50_000_000`";
                once(&mut draft.budget, &at, cursor.amount("a budget", u64::MAX, help)?)
            }
            "file" => once(&mut draft.file, &at, text(cursor, r#"`file "levels/one.maze"`"#)?),
            "answer" => once(&mut draft.answer, &at, answer(cursor)?),
            "select" => once(&mut draft.select, &at, select(cursor, start)?),
            _ => Err(unknown_statement(word, at.span, *cursor)),
        }
    }
}

fn buttons(cursor: &mut Cursor<'_>) -> Result<BoardStatements, Problem> {
    let buttons = operations(cursor)?;
    for button in &buttons {
        refuse_missing_comma(button, "button", buttons.len() == 1)?;
    }
    Ok(BoardStatements::Buttons(buttons))
}

/// Takes the arrow of a corridor, and says whether it is two-way.
fn arrow(cursor: &mut Cursor<'_>) -> Option<bool> {
    if cursor.eat_any(&["<->", "↔"]) {
        Some(true)
    } else {
        cursor.eat_any(&["->", "→"]).then_some(false)
    }
}

/// Whether a statement declares corridors. A room may be named like a keyword or a number, so the
/// arrow and the colon decide.
fn is_link(mut cursor: Cursor<'_>) -> bool {
    let numeric = cursor.at_number();
    let named = matches!(cursor.peek(), Some(Kind::Word(_) | Kind::Quoted(_)));
    cursor.skip();
    named
        && arrow(&mut cursor).is_some()
        && (!numeric || cursor.rest().iter().any(|token| token.kind == Kind::Sign(':')))
}

fn has_fat_arrow_second(mut cursor: Cursor<'_>) -> bool {
    cursor.skip();
    cursor.eat_any(&["=>", "⇒"])
}

fn once<T>(slot: &mut Option<T>, keyword: &Spanned<&str>, value: T) -> Result<(), Problem> {
    if slot.replace(value).is_none() { Ok(()) } else { Err(twice(keyword)) }
}

fn twice(keyword: &Spanned<&str>) -> Problem {
    let help = match keyword.value {
        "buttons" | "exit" | "avoid" | "through" | "visit" | "directions" | "numbers" => {
            "list them all in one statement, with commas between"
        }
        _ => "remove one of them",
    };
    Problem::new(keyword.span, format!("`{}` is given twice", keyword.value), help)
}

/// Takes the Rust expression after `select`. Only a macro's lexer can produce one.
fn select(cursor: &mut Cursor<'_>, keyword: Span) -> Result<Span, Problem> {
    if cursor.peek() != Some(&Kind::Constant) {
        let message = "`select` works only in `unroll_maze!`, before a Rust expression";
        return Err(Problem::new(
            keyword,
            message,
            "write it there as in `select K`, or remove it",
        ));
    }
    cursor.skip();
    Ok(cursor.since(keyword))
}

fn answer(cursor: &mut Cursor<'_>) -> Result<Spanned<AnswerStatement>, Problem> {
    let kind = if cursor.eat_word("file") { AnswerStatement::File } else { AnswerStatement::Text };
    let Spanned { value, span } =
        text(cursor, r#"`answer "+7 /2 +7 -5"` or `answer file "golden.txt"`"#)?;
    Ok(Spanned { value: kind(value), span })
}

fn text(cursor: &mut Cursor<'_>, example: &str) -> Result<Spanned<String>, Problem> {
    let Some(Kind::Quoted(text)) = cursor.peek() else {
        return Err(cursor.expected("text in quotes", format!("write it as in {example}")));
    };
    let span = cursor.here();
    cursor.skip();
    Ok(Spanned { value: text.clone(), span })
}

fn ends_statement(token: &Token) -> bool {
    token.kind == Kind::Sign(';')
}
