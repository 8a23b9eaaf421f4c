//! The part of the scanner that reads numbers, and the operand after a sign.

use arithmaze_core::Term;

use super::scanner::{HELP, Scanner};
use crate::answer::item::{Item, ItemKind};
use crate::answer::vocabulary::{self, Lead};
use crate::error::Problem;
use crate::words::{prefix, quoted, value_of_digits};

impl Scanner<'_> {
    /// Whether a separator and three more digits of the same number come next. No number begins
    /// with 0, so a group that begins with 0 is joined in any notation.
    fn is_at_digit_group(&self) -> bool {
        let [separator, first, second, third, ref more @ ..] = self.upcoming(5)[..] else {
            return false;
        };
        let is_meant = match separator {
            '\'' | '’' => true,
            ',' | ' ' => Some(separator) == self.notation.thousands || first == '0',
            _ => false,
        };
        is_meant
            && matches!([first, second, third], ['0'..='9', '0'..='9', '0'..='9'])
            && !matches!(more, ['0'..='9'])
    }

    /// Takes a number in hex, as the bit pattern of the maze's machine word, if one is next.
    pub(super) fn hex(&mut self) -> Option<i128> {
        let word = self.maze.rules.wrapping.filter(|_| self.notation.has_hex)?;
        let rest = self.text[self.at..].strip_prefix("0x")?;
        let digits = prefix(rest, |c| c.is_ascii_hexdigit() || c == '_');
        let bits = u64::from_str_radix(&digits.replace('_', ""), 16).ok()?;
        self.at += "0x".len() + digits.len();
        Some(if bits.unbounded_shr(word.bits()) == 0 {
            word.wrap(bits as i64).into()
        } else {
            bits.into()
        })
    }

    fn digits(&mut self) -> Result<i128, Problem> {
        let start = self.at;
        if let Some(number) = self.hex() {
            return Ok(number);
        }
        let mut digits = self.eat_all(|c| c.is_ascii_digit() || c == '_');
        let may_be_grouped = digits.len() <= 3;
        while may_be_grouped && self.is_at_digit_group() {
            self.eat(|_| true);
            digits += &self.eat_all(|c| c.is_ascii_digit());
        }
        if matches!(self.upcoming(2)[..], ['.', '0'..='9']) {
            return Err(self.fraction(start));
        }
        Ok(value_of_digits(&digits, 10))
    }

    /// Takes the rest of a decimal fraction that begins at `start`, and refuses it.
    pub(super) fn fraction(&mut self, start: usize) -> Problem {
        self.eat_all(|c| c == '.' || c.is_ascii_digit());
        let message = format!("{} is not a whole number", quoted(&self.text[start..self.at]));
        Problem::new(self.span(start), message, "every value in a maze is an integer")
    }

    /// Takes a number in words, if one is next.
    pub(super) fn spelled(&mut self) -> Option<i128> {
        let mut number = self.next_word(|word| vocabulary::number(None, word))?;
        loop {
            let before = self.at;
            if self.eat(|c| c == '-').is_none() && number % 100 == 0 {
                self.next_word(|word| (word == "and").then_some(()));
            }
            let Some(more) = self.next_word(|word| vocabulary::number(Some(number), word)) else {
                self.at = before;
                return Some(number);
            };
            number = more;
        }
    }

    fn narrow(&self, number: i128, start: usize) -> Result<i64, Problem> {
        crate::syntax::narrow(number, self.span(start))
    }

    /// Reads a number in digits. If it only numbers an item of a list, it is skipped.
    pub fn value(&mut self) -> Result<(), Problem> {
        let start = self.at;
        let number = self.digits()?;
        let may_count = self.lead == Lead::Line
            || ((self.numbered > 0 || self.notation.lists_inline) && self.lead != Lead::Equals);
        if number == self.numbered + 1 && may_count && self.ends_a_list_number() {
            self.numbered = number;
            self.eat(|_| true);
            self.separate(Lead::Line);
            return Ok(());
        }
        self.number(number, start)
    }

    /// Whether what comes next is the rest of `1. ` or the like, and the line goes on after it.
    fn ends_a_list_number(&self) -> bool {
        /// How far after the number's mark and its space the line must go on.
        const REACH: usize = 80;
        let [mark, ' ' | '\t', ref rest @ ..] = self.upcoming(2 + REACH)[..] else { return false };
        (matches!(mark, '.' | ':') || (mark == ')' && self.open.is_empty()))
            && !matches!(rest.iter().find(|c| !matches!(c, ' ' | '\t')), None | Some('\n'))
    }

    /// Adds a value or, if a word such as `moves` follows, a length.
    pub fn number(&mut self, number: i128, start: usize) -> Result<(), Problem> {
        let number = self.narrow(number, start)?;
        let end = self.at;
        let follows_heading =
            matches!(self.items.last(), Some(Item { kind: ItemKind::Heading(_), .. }));
        let is_tiled = self.maze.board.is_tiled();
        let unit = self.next_word(|word| match word {
            _ if vocabulary::is_unit(word, number) => Some(ItemKind::Length(number)),
            "times" if follows_heading => Some(ItemKind::Value(number)),
            _ => (is_tiled && vocabulary::is_distance(word)).then_some(ItemKind::Value(number)),
        });
        // In `= 1 step 2: +7` and `down 6 times 3`, the word belongs to the number after it.
        let is_plural = unit == Some(ItemKind::Length(number)) && number != 1;
        if unit.is_some() && !is_plural && matches!(self.peek_past(|c| c == ' '), Some('0'..='9')) {
            self.at = end;
            self.push(ItemKind::Value(number), false, start);
        } else {
            self.push(unit.unwrap_or(ItemKind::Value(number)), false, start);
        }
        Ok(())
    }

    /// Reads what follows an operator: `7`, `by 7`, `-1` or `(-1)`.
    pub fn term(&mut self, operator: char, start: usize) -> Result<(), Problem> {
        let loose = self.spaces();
        self.next_word(|word| (word == "by").then_some(()));
        self.spaces();
        let bracketed = self.eat(|c| c == '(').is_some();
        let sign = self.eat(|c| matches!(c, '+' | '-'));
        let size = if self.peek().is_some_and(|c| c.is_ascii_digit()) {
            self.digits()?
        } else {
            self.spelled().ok_or_else(|| {
                Problem::new(self.span(start), "expected a number after this", HELP)
            })?
        };
        if bracketed && self.eat(|c| c == ')').is_none() {
            let help = "moves apply left to right, so brackets can only group from the start";
            return Err(Problem::new(self.span(start), "a move takes one number", help));
        }
        let number = self
            .narrow(if (sign == Some('-')) == (operator == '-') { size } else { -size }, start)?;
        let kind = match operator {
            '-' if sign.is_none() => ItemKind::Negative(number),
            '*' => ItemKind::Term(Term::Mul(number)),
            '/' => ItemKind::Term(Term::Div(number)),
            '%' => ItemKind::Term(Term::Rem(number)),
            '^' if self.has("xor") && !self.has("pow") => ItemKind::Term(Term::Xor(number)),
            '^' => ItemKind::Term(Term::Pow(number.clamp(0, u32::MAX.into()) as u32)),
            _ => ItemKind::Term(Term::Add(number)),
        };
        self.push(kind, loose, start);
        Ok(())
    }
}
