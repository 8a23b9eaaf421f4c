//! Evaluates arithmetic on literals as Rust would, so that the macro can search for such a start or
//! target itself.

use std::fmt;

use proc_macro2::{Span, TokenStream};
use syn::{Error, Result};

use crate::expression::{Expression, Node, Type, is_shift};

/// The value of an expression that has only literals.
pub struct Folded {
    value: i64,
    /// Whether some literal is in hex or binary.
    has_bits: bool,
    /// A literal that fits an `i64` only as a bit pattern, which needs `wrapping`.
    pub full_pattern: Option<Span>,
}

/// Prints the value as a literal. It is in hex if the user's literals are, so that a machine word
/// reads it as a bit pattern too.
impl fmt::Display for Folded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_bits && self.value >= 0 {
            write!(f, "{:#x}", self.value)
        } else {
            write!(f, "{}", self.value)
        }
    }
}

/// The value of an `i64` expression, or `None` if it has anything but literals, operators and casts.
///
/// # Errors
///
/// If it overflows, divides by zero or mixes types.
pub fn fold(tokens: TokenStream) -> Option<Result<Folded>> {
    let mut folded = Folded { value: 0, has_bits: false, full_pattern: None };
    let value = folded.evaluate(&Expression::parse(tokens)?, Type::I64);
    Some(value.map(|value| Folded { value: value as i64, ..folded }))
}

impl Folded {
    fn evaluate(&mut self, expression: &Expression, ty: Type) -> Result<i128> {
        let span = expression.span;
        if let Some(own) = expression.ty.filter(|&own| own != ty) {
            return Err(Error::new(
                span,
                format!("expected `{ty}`, found `{own}`\nhelp: convert it with `as {ty}`"),
            ));
        }
        match expression.node {
            Node::Literal { value, is_bits } => {
                self.has_bits |= is_bits;
                if is_bits && ty == Type::I64 && value >> 63 == 1 {
                    self.full_pattern = Some(span);
                    return Ok(ty.wrap(value));
                }
                within(ty, Some(value), "literal", span)
            }
            // The least value of a type has a magnitude that does not fit that type.
            Node::Negate(ref inner)
                if inner.ty.is_none_or(|own| own == ty)
                    && matches!(inner.node, Node::Literal { value, .. } if value == -ty.least()) =>
            {
                Ok(ty.least())
            }
            Node::Negate(ref inner) => within(ty, Some(-self.evaluate(inner, ty)?), "`-`", span),
            Node::Not(ref inner) => Ok(ty.wrap(!self.evaluate(inner, ty)?)),
            Node::Cast(ref inner) => {
                let inferred = if inner.is_signed_literal() { ty } else { Type::I32 };
                Ok(ty.wrap(self.evaluate(inner, inner.ty.unwrap_or(inferred))?))
            }
            Node::Chain(ref first, ref later) => {
                let mut left = self.evaluate(first, ty)?;
                for (operator, span, right) in later {
                    let right_type =
                        if is_shift(operator) { right.ty.unwrap_or(Type::I32) } else { ty };
                    left = apply(ty, left, operator, self.evaluate(right, right_type)?, *span)?;
                }
                Ok(left)
            }
        }
    }
}

fn apply(ty: Type, left: i128, operator: &str, right: i128, span: Span) -> Result<i128> {
    let value = match operator {
        "/" | "%" if right == 0 => {
            return Err(Error::new(
                span,
                "cannot divide by zero\nhelp: divide by any other number",
            ));
        }
        "<<" | ">>" if !(0..ty.bits.into()).contains(&right) => {
            let message =
                format!("cannot shift by {right}\nhelp: the shift is from 0 to {}", ty.bits - 1);
            return Err(Error::new(span, message));
        }
        "*" => left.checked_mul(right),
        "/" => Some(left / right),
        "%" => Some(left % right),
        "+" => Some(left + right),
        "-" => Some(left - right),
        "<<" => Some(ty.wrap(left << right)),
        ">>" => Some(left >> right),
        "&" => Some(left & right),
        "^" => Some(left ^ right),
        _ => Some(left | right),
    };
    within(ty, value, &format!("`{operator}`"), span)
}

/// Refuses a result that is outside its type. `what` names its cause.
fn within(ty: Type, value: Option<i128>, what: &str, span: Span) -> Result<i128> {
    value.filter(|&value| ty.wrap(value) == value).ok_or_else(|| {
        let (least, most) = (ty.least(), ty.wrap(ty.least() - 1));
        Error::new(
            span,
            format!("this {what} overflows `{ty}`\nhelp: keep each result from {least} to {most}"),
        )
    })
}

#[cfg(test)]
mod tests {
    use quote::quote;

    use super::*;

    #[test]
    #[expect(
        clippy::precedence,
        clippy::unnecessary_cast,
        clippy::cast_lossless,
        reason = "it is what is being tested"
    )]
    fn it_agrees_with_rust() {
        macro_rules! agree {
            ($([$($token:tt)*])*) => {$({
                let plain: i64 = $($token)*;
                assert_eq!(fold(quote!($($token)*)).unwrap().unwrap().value, plain);
            })*};
        }
        agree! {
            [0xBE00 + 0xEF] [1 + 2 * 3 - 4] [20 - 3 - 4] [-7 / 2] [-7 % 2] [100 / 5 / 2] [3 - -(2 + 1)]
            [1 << 2 + 3] [1 << 63] [-16 >> 2] [6 & 3 ^ 8 | 16] [1 | 6 ^ 3 & 5] [!0 << 4]
            [-9_223_372_036_854_775_808 + 1i64] [2 * { 3 + 4 }] [(1 << 40) >> (1 << 3)]
            [0xDEAD_BEEFu32 as i64] [0xDEAD_BEEFu32 as i32 as i64] [0xFFFF_FFFF as i64] [2 * 3 as i64]
            [!0 as u16 as i64] [(1 << 31) as i64] [(!0u8 >> 1) as i64] [-128i8 as u8 as i64] [b'a' as i64]
            [(0x8000_0000_0000_0000u64 >> 4 | 1) as i64] [(200 + 55u8) as i64 + 1] [1 << 40u8] ['é' as i64]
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
            ("(1 << 40) as i64", "cannot shift by 40"),
            ("(200u8 + 56) as i64", "this `+` overflows `u8`"),
            ("256u8 as i64", "this literal overflows `u8`"),
            ("9223372036854775808 | 1", "this literal overflows `i64`"),
            ("1 + 2u8", "expected `i64`, found `u8`"),
            ("(1u8 + 1u16) as i64", "expected `u8`, found `u16`"),
        ] {
            let error = fold(expression.parse().unwrap()).unwrap().err().unwrap();
            assert!(error.to_string().starts_with(cause), "{expression}: {error}");
        }
    }

    #[test]
    fn the_rest_is_left_to_the_compiler() {
        for expression in [
            "N + 1",
            "1usize as i64",
            "1 && 1",
            "1 < 2",
            "1 +",
            "(1, 2)",
            "[1]",
            "1.5 * 2",
            "1 / 0 + N",
            "1 < < 2",
        ] {
            assert!(fold(expression.parse().unwrap()).is_none(), "{expression}");
        }
    }
}
