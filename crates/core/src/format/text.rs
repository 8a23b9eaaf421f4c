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
    let Some(width) = f.width() else { return fmt::write(f, text) };
    let mut counter = Counter(0);
    counter.write_fmt(text)?;
    let spare = width.saturating_sub(counter.0);
    let fill = f.fill();
    let before = match f.align() {
        Some(Alignment::Right) => spare,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Left) | None => 0,
    };
    for index in 0..=spare {
        if index == before { fmt::write(f, text) } else { f.write_char(fill) }?;
    }
    Ok(())
}

/// Terms in a row: `*3+1`, `*2 digit_sum`.
#[derive(Clone, Copy, Debug)]
pub struct Terms<'a>(pub &'a [Term]);

impl Display for Terms<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, term) in self.0.iter().enumerate() {
            if index > 0 && !(term.is_signed() && self.0[index - 1].is_signed()) {
                f.write_char(' ')?;
            }
            term.fmt(f)?;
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
