//! Writes runs of operations as ranges again, since a maze prints each operand by itself.

/// The fewest operations that are worth writing as a range.
const SHORTEST: usize = 3;

/// Takes statements that have a line each, and joins them with semicolons. The caller must check that the
/// result still reads as the same maze, since a name or a label could look like part of a list.
pub fn folded(statements: &str) -> String {
    let fold = |line: &str| {
        let list = line
            .strip_prefix("buttons ")
            .or_else(|| Some(line.split_once("-> ")?.1.split_once(": ")?.1));
        list.map_or(line.into(), |list| {
            format!("{}{}", &line[..line.len() - list.len()], fold_list(list))
        })
    };
    statements.lines().map(fold).collect::<Vec<String>>().join("; ")
}

fn fold_list(list: &str) -> String {
    let all: Vec<&str> = list.split(", ").collect();
    let (mut rest, mut folded) = (&all[..], Vec::new());
    while let Some(&first) = rest.first() {
        let length = |pattern: &Pattern<'_>| {
            (0..)
                .zip(rest)
                .take_while(|&(step, &item)| pattern.at(step).is_some_and(|own| own == item))
                .count()
        };
        let longest = Pattern::all(first)
            .map(|pattern| (length(&pattern), pattern))
            .max_by_key(|&(length, _)| length);
        let (length, text) = match longest {
            Some((length @ SHORTEST.., pattern)) => (length, pattern.range(length)),
            _ => (1, first.into()),
        };
        folded.push(text);
        rest = &rest[length..];
    }
    folded.join(", ")
}

/// An operation's text, split around one of its operands.
struct Pattern<'a> {
    before: &'a str,
    operand: i64,
    after: &'a str,
    /// Whether the operand is a sum's, and so prints its sign even if it is positive.
    is_sum: bool,
}

impl<'a> Pattern<'a> {
    /// Each number of an operation's terms, both without and with any minus sign before it.
    fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let terms = [" when ", " cost ", " uses ", " as "]
            .iter()
            .filter_map(|rule| text.find(rule))
            .min()
            .unwrap_or(text.len());
        let begins = move |&at: &usize| {
            text.is_char_boundary(at)
                && text[at..].starts_with(|c: char| c.is_ascii_digit() || c == '-')
                && !text[..at].ends_with(|c: char| c.is_ascii_digit())
        };
        (0..terms).filter(begins).filter_map(move |at| {
            let after = text[at + 1..].trim_start_matches(|c: char| c.is_ascii_digit());
            let operand: i64 = text[at..text.len() - after.len()].parse().ok()?;
            Some(Self { before: &text[..at], operand, after, is_sum: at == 0 })
        })
    }

    /// The text of the operation whose operand is so much more.
    fn at(&self, step: i64) -> Option<String> {
        let operand = self.operand.checked_add(step)?;
        Some(format!(
            "{}{}{operand}{}",
            self.before,
            if self.is_sum && operand >= 0 { "+" } else { "" },
            self.after
        ))
    }

    fn range(&self, length: usize) -> String {
        let Self { before, operand, after, is_sum } = *self;
        let range = format!("{operand}..={}", operand.saturating_add_unsigned(length as u64 - 1));
        match (is_sum, operand >= 0 && after.is_empty()) {
            (true, _) => format!("+({range}){after}"),
            (false, true) => format!("{before}{range}"),
            (false, false) => format!("{before}({range}){after}"),
        }
    }
}
