//! Evaluates arithmetic on literals as Rust would, so that the macro can search for such a start or
//! target itself.
//!
//! syn parses expressions only with its `derive` feature, which would add about a second to a
//! user's clean build.

use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};
use syn::{Error, Lit, Result};

/// How deeply brackets and signs may nest. A deeper expression is left to the compiler.
const DEPTH: usize = 128;

/// Rust's binary operators on integers, from the highest precedence to the lowest.
const LEVELS: [&[&str]; 6] = [&["*", "/", "%"], &["+", "-"], &["<<", ">>"], &["&"], &["^"], &["|"]];

/// The value of an `i64` expression, or `None` if it has anything but literals and operators.
///
/// # Errors
///
/// If it overflows or divides by zero.
pub fn fold(expression: TokenStream) -> Option<Result<i64>> {
    let mut folder = Folder { fault: None, is_small: true };
    let value = folder.whole(expression, 0)?;
    Some(folder.fault.map_or(Ok(value), Err))
}

struct Folder {
    /// The first overflow or division by zero. It is reported only if the whole expression consists
    /// of literals and operators.
    fault: Option<Error>,
    /// Whether everything so far would have the same value if it were evaluated as an `i32`.
    is_small: bool,
}

impl Folder {
    fn whole(&mut self, tokens: TokenStream, depth: usize) -> Option<i64> {
        let trees = Vec::from_iter(tokens);
        let mut rest = &trees[..];
        self.binary(&mut rest, LEVELS.len(), depth).filter(|_| rest.is_empty())
    }

    /// Evaluates an expression that uses only the first `levels` levels of precedence.
    fn binary(&mut self, rest: &mut &[TokenTree], levels: usize, depth: usize) -> Option<i64> {
        let Some(level) = levels.checked_sub(1) else { return self.operand(rest, depth) };
        let mut left = self.binary(rest, level, depth)?;
        while let Some(&operator) = LEVELS[level].iter().find(|operator| begins(rest, operator)) {
            let span = rest[0].span();
            let is_shift = operator.len() == 2;
            *rest = &rest[operator.len()..];
            let was_small = std::mem::replace(&mut self.is_small, true);
            let right = self.binary(rest, level, depth)?;
            // Rust infers `i32` for the amount of a shift, so an amount that needs more is left to
            // the compiler.
            if is_shift && !self.is_small {
                return None;
            }
            self.is_small &= was_small && !(is_shift && right >= 32);
            left = self.checked(apply(left, operator, right), operator, right, span);
        }
        Some(left)
    }

    fn operand(&mut self, rest: &mut &[TokenTree], depth: usize) -> Option<i64> {
        let (first, later) = rest.split_first().filter(|_| depth < DEPTH)?;
        *rest = later;
        let value = match (first, later) {
            // `i64::MIN` is a special case, because its magnitude does not fit in an `i64`.
            (TokenTree::Punct(sign), [next, later @ ..])
                if sign.as_char() == '-' && integer(next) == Some(1 << 63) =>
            {
                *rest = later;
                i64::MIN
            }
            (TokenTree::Punct(sign), _) if sign.as_char() == '-' => {
                let value = self.operand(rest, depth + 1)?;
                self.checked(value.checked_neg(), "-", value, sign.span())
            }
            (TokenTree::Punct(sign), _) if sign.as_char() == '!' => {
                !self.operand(rest, depth + 1)?
            }
            (TokenTree::Group(group), _) if group.delimiter() != Delimiter::Bracket => {
                self.whole(group.stream(), depth + 1)?
            }
            _ => integer(first)?.try_into().ok()?,
        };
        self.is_small &= i32::try_from(value).is_ok();
        Some(value)
    }

    fn checked(&mut self, value: Option<i64>, operator: &str, right: i64, span: Span) -> i64 {
        self.is_small &= value.is_none_or(|value| i32::try_from(value).is_ok());
        if value.is_none() && self.fault.is_none() {
            let message = match (operator, right) {
                ("/" | "%", 0) => "cannot divide by zero\nhelp: divide by any other number".into(),
                ("<<" | ">>", _) => {
                    format!("cannot shift by {right}\nhelp: the shift is from 0 to 63")
                }
                _ => format!(
                    "this `{operator}` overflows an `i64`\nhelp: keep each result from {} to {}",
                    i64::MIN,
                    i64::MAX
                ),
            };
            self.fault = Some(Error::new(span, message));
        }
        value.unwrap_or(0)
    }
}

fn apply(left: i64, operator: &str, right: i64) -> Option<i64> {
    match operator {
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        "%" => left.checked_rem(right),
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "<<" => left.checked_shl(right.try_into().ok()?),
        ">>" => left.checked_shr(right.try_into().ok()?),
        "&" => Some(left & right),
        "^" => Some(left ^ right),
        _ => Some(left | right),
    }
}

/// Whether some tokens begin with an operator.
pub fn begins(trees: &[TokenTree], operator: &str) -> bool {
    operator.char_indices().all(|(index, sign)| {
        matches!(trees.get(index), Some(TokenTree::Punct(punct)) if punct.as_char() == sign
            && (index + 1 == operator.len() || punct.spacing() == Spacing::Joint))
    })
}

/// The value of an integer literal that has no suffix, or the suffix `i64`. It may be too large for
/// an `i64`.
fn integer(tree: &TokenTree) -> Option<i128> {
    let TokenTree::Literal(literal) = tree else { return None };
    match Lit::new(literal.clone()) {
        Lit::Int(int) if matches!(int.suffix(), "" | "i64") => int.base10_parse().ok(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use quote::quote;

    use super::*;

    #[test]
    #[expect(clippy::precedence, reason = "it is what is being tested")]
    fn it_agrees_with_rust() {
        macro_rules! agree {
            ($([$($token:tt)*])*) => {$({
                let plain: i64 = $($token)*;
                assert_eq!(fold(quote!($($token)*)).unwrap().unwrap(), plain);
            })*};
        }
        agree! {
            [0xBE00 + 0xEF] [1 + 2 * 3 - 4] [20 - 3 - 4] [-7 / 2] [-7 % 2] [100 / 5 / 2] [3 - -(2 + 1)]
            [1 << 2 + 3] [1 << 63] [-16 >> 2] [6 & 3 ^ 8 | 16] [1 | 6 ^ 3 & 5] [!0 << 4]
            [-9_223_372_036_854_775_808 + 1i64] [2 * { 3 + 4 }] [(1 << 40) >> (1 << 3)]
        }
    }

    #[test]
    fn what_has_no_value_is_an_error() {
        for (expression, cause) in [
            ("9223372036854775807 + 1", "this `+` overflows"),
            ("-(-9223372036854775808)", "this `-` overflows"),
            ("-9223372036854775808 / -1", "this `/` overflows"),
            ("1 % (2 - 2)", "cannot divide by zero"),
            ("1 << 64", "cannot shift by 64"),
            ("1 >> -1", "cannot shift by -1"),
        ] {
            let error = fold(expression.parse().unwrap()).unwrap().unwrap_err();
            assert!(error.to_string().starts_with(cause), "{expression}: {error}");
        }
    }

    #[test]
    fn the_rest_is_left_to_the_compiler() {
        for expression in [
            "N + 1",
            "1 + 2u8",
            "1 && 1",
            "1 < 2",
            "1 +",
            "(1, 2)",
            "[1]",
            "1.5 * 2",
            "2 * 3 as i64",
            "1 / 0 + N",
            "0xFFFF_FFFF_FFFF_FFFF + 0",
            "1 << (1 << 31 >> 29)",
            "1 < < 2",
        ] {
            assert!(fold(expression.parse().unwrap()).is_none(), "{expression}");
        }
    }
}
