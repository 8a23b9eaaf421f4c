//! Small pieces of text.

use core::fmt::{self, Alignment, Arguments, Display, Formatter, Write};

use crate::Term;

/// A user's text, such as a room's name, in a form that is safe to print.
///
/// ```
/// use arithmaze::Escaped;
///
/// assert_eq!(Escaped::line("a\u{1b}b").to_string(), r"a\u{1b}b");
/// assert_eq!(Escaped::json("a\"b").to_string(), r#""a\"b""#);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Escaped<'a> {
    text: &'a str,
    json: bool,
}

impl<'a> Escaped<'a> {
    /// For one line of a terminal: control characters are spelled out.
    pub const fn line(text: &'a str) -> Self {
        Self { text, json: false }
    }

    /// As a JSON string, with its quotes. It is also safe inside an HTML `<script>`.
    pub const fn json(text: &'a str) -> Self {
        Self { text, json: true }
    }
}

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            #[expect(clippy::recursive_format_impl, reason = "the inner call has no width")]
            return pad(f, format_args!("{self}"));
        }
        let quote = if self.json { "\"" } else { "" };
        f.write_str(quote)?;
        for c in self.text.chars() {
            match c {
                '"' | '\\' if self.json => write!(f, "\\{c}")?,
                _ if self.json && (c.is_control() || c == '<') => write!(f, "\\u{:04x}", c as u32)?,
                _ if c.is_control() => c.escape_default().fmt(f)?,
                _ => f.write_char(c)?,
            }
        }
        f.write_str(quote)
    }
}

/// Does what `Formatter::pad` does, for text that is in pieces, without allocating.
pub(crate) fn pad(f: &mut Formatter<'_>, text: Arguments<'_>) -> fmt::Result {
    struct Counter(usize);
    impl Write for Counter {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.chars().count();
            Ok(())
        }
    }
    let mut counter = Counter(0);
    if f.width().is_some() {
        counter.write_fmt(text)?;
    }
    pad_around(f, counter.0, |f| fmt::write(f, text))
}

/// Pads a text of a known number of characters.
fn pad_around(
    f: &mut Formatter<'_>,
    length: usize,
    write: impl Fn(&mut Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    let spare = f.width().unwrap_or(0).saturating_sub(length);
    let fill = f.fill();
    let before = match f.align() {
        Some(Alignment::Right) => spare,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Left) | None => 0,
    };
    for index in 0..=spare {
        if index == before { write(f) } else { f.write_char(fill) }?;
    }
    Ok(())
}

/// Terms on one number, in a row: `*3+1`, `*2 digit_sum`.
#[derive(Clone, Copy, Debug)]
pub struct Terms<'a>(pub &'a [Term]);

impl Display for Terms<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, term) in self.0.iter().enumerate() {
            if index > 0 && !(term.is_signed() && self.0[index - 1].is_signed()) {
                f.write_char(' ')?;
            }
            term.write_on_one_number(f)?;
        }
        Ok(())
    }
}

/// Prints terms that only add, multiply and divide, as [`Terms`] does. It takes a tenth of the code that
/// printing every kind of term does.
pub(crate) struct Arithmetic<'a>(pub &'a [Term]);

impl Arithmetic<'_> {
    /// Prints the terms, and pads them to any width.
    pub fn pad(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut length = 0;
        for (sign, operand) in self.0.iter().map(|&term| sign_and_operand(term, false)) {
            let mut rest = operand;
            length += sign.len() + usize::from(operand <= 0);
            while rest != 0 {
                (rest, length) = (rest / 10, length + 1);
            }
        }
        pad_around(f, length, |f| self.fmt(f))
    }
}

fn sign_and_operand(term: Term, is_fancy: bool) -> (&'static str, i64) {
    match term {
        Term::Add(n) => (if n < 0 { "" } else { "+" }, n),
        Term::Mul(n) => (if is_fancy { "×" } else { "*" }, n),
        Term::Div(n) => (if is_fancy { "÷" } else { "/" }, n),
        _ => ("?", 0),
    }
}

impl Display for Arithmetic<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for &term in self.0 {
            let (sign, operand) = sign_and_operand(term, f.alternate());
            f.write_str(sign)?;
            write!(f, "{operand}")?;
        }
        Ok(())
    }
}

/// `1 move`, `28 moves`.
#[derive(Clone, Copy, Debug)]
pub struct Moves(pub usize);

impl Display for Moves {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} move{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

/// A number as Rust and the maze language both write it: `1_000_000`. A short one stays whole.
#[derive(Clone, Copy, Debug)]
pub struct Grouped(pub u128);

impl Display for Grouped {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut unit = if self.0 < 10_000 { 1 } else { 1_000_u128.pow(self.0.ilog10() / 3) };
        write!(f, "{}", self.0 / unit)?;
        while unit > 1 {
            unit /= 1_000;
            write!(f, "_{:03}", self.0 / unit % 1_000)?;
        }
        Ok(())
    }
}

/// `a`, `a or b`, `a, b or c`. A long list is cut short.
#[derive(Clone, Copy, Debug)]
pub struct OneOf<'a, T>(pub &'a [T]);

impl<T: Display> Display for OneOf<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 12;
        let (others, last): (_, &dyn Display) = match self.0 {
            [] => return f.write_str("nothing"),
            all if all.len() > SHOWN => (&all[..SHOWN], &"another"),
            [others @ .., last] => (others, last),
        };
        for (index, item) in others.iter().enumerate() {
            write!(f, "{item}{}", if index + 1 < others.len() { ", " } else { " or " })?;
        }
        last.fmt(f)
    }
}
