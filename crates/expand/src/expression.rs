//! Parses a Rust expression that has only integer literals, operators and casts.
//!
//! syn parses expressions only with its `derive` feature, which would add about a second to a
//! user's clean build.

use std::fmt;

use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};
use syn::Lit;

/// How deeply brackets, signs and casts may nest. A deeper expression is left to the compiler.
const DEPTH: usize = 128;

/// Rust's binary operators on integers, from the highest precedence to the lowest.
const LEVELS: [&[&str]; 6] = [&["*", "/", "%"], &["+", "-"], &["<<", ">>"], &["&"], &["^"], &["|"]];

pub struct Expression {
    pub node: Node,
    /// The type that a suffix or a cast gives it. Without one, its type is inferred.
    pub ty: Option<Type>,
    pub span: Span,
}

pub enum Node {
    /// `is_bits` says whether it is written in hex or binary.
    Literal {
        value: i128,
        is_bits: bool,
    },
    Negate(Box<Expression>),
    Not(Box<Expression>),
    Cast(Box<Expression>),
    /// Operands that are joined by operators of the same precedence.
    Chain(Box<Expression>, Vec<(&'static str, Span, Expression)>),
}

impl Expression {
    pub fn parse(tokens: TokenStream) -> Option<Self> {
        whole(tokens, 0)
    }

    /// Whether it is one literal, perhaps after `-` or `!`. Rust infers the type of only such an
    /// operand from its cast.
    pub fn is_signed_literal(&self) -> bool {
        match &self.node {
            Node::Negate(inner) | Node::Not(inner) => inner.is_signed_literal(),
            other => matches!(other, Node::Literal { .. }),
        }
    }
}

fn whole(tokens: TokenStream, depth: usize) -> Option<Expression> {
    let trees = Vec::from_iter(tokens);
    let mut rest = &trees[..];
    chain(&mut rest, LEVELS.len(), depth).filter(|_| rest.is_empty())
}

/// Parses an expression that uses only the first `levels` levels of precedence.
fn chain(rest: &mut &[TokenTree], levels: usize, depth: usize) -> Option<Expression> {
    let Some(level) = levels.checked_sub(1) else { return cast(rest, depth) };
    let first = chain(rest, level, depth)?;
    let (mut ty, mut span, mut later) = (first.ty, first.span, Vec::new());
    while let Some(&operator) = LEVELS[level].iter().find(|operator| begins(rest, operator)) {
        let at = rest[0].span();
        *rest = &rest[operator.len()..];
        let right = chain(rest, level, depth)?;
        if ty.is_none() && !is_shift(operator) {
            (ty, span) = (right.ty, right.span);
        }
        later.push((operator, at, right));
    }
    Some(if later.is_empty() {
        first
    } else {
        Expression { node: Node::Chain(first.into(), later), ty, span }
    })
}

fn cast(rest: &mut &[TokenTree], mut depth: usize) -> Option<Expression> {
    let mut expression = operand(rest, depth)?;
    while let [TokenTree::Ident(word), name, later @ ..] = rest {
        if word != "as" || depth == DEPTH {
            return None;
        }
        let ty = Some(Type::named(&name.to_string())?);
        expression = Expression { node: Node::Cast(expression.into()), ty, span: name.span() };
        (*rest, depth) = (later, depth + 1);
    }
    Some(expression)
}

fn operand(rest: &mut &[TokenTree], depth: usize) -> Option<Expression> {
    let (first, later) = rest.split_first().filter(|_| depth < DEPTH)?;
    *rest = later;
    let (node, ty) = match first {
        TokenTree::Punct(sign) if matches!(sign.as_char(), '-' | '!') => {
            let inner = Box::new(operand(rest, depth + 1)?);
            let ty = inner.ty;
            (if sign.as_char() == '-' { Node::Negate(inner) } else { Node::Not(inner) }, ty)
        }
        TokenTree::Group(group) if group.delimiter() != Delimiter::Bracket => {
            return whole(group.stream(), depth + 1);
        }
        TokenTree::Literal(literal) => {
            let (value, suffix) = match Lit::new(literal.clone()) {
                Lit::Int(int) => (int.base10_parse().ok()?, int.suffix().to_owned()),
                Lit::Byte(byte) => (byte.value().into(), "u8".into()),
                Lit::Char(letter) => (u32::from(letter.value()).into(), "u32".into()),
                _ => return None,
            };
            let is_bits = matches!(literal.to_string().get(..2), Some("0x" | "0b"));
            (
                Node::Literal { value, is_bits },
                if suffix.is_empty() { None } else { Some(Type::named(&suffix)?) },
            )
        }
        _ => return None,
    };
    Some(Expression { node, ty, span: first.span() })
}

pub fn is_shift(operator: &str) -> bool {
    matches!(operator, "<<" | ">>")
}

/// Whether some tokens begin with an operator.
pub fn begins(trees: &[TokenTree], operator: &str) -> bool {
    operator.char_indices().all(|(index, sign)| {
        matches!(trees.get(index), Some(TokenTree::Punct(punct)) if punct.as_char() == sign
            && (index + 1 == operator.len() || punct.spacing() == Spacing::Joint))
    })
}

/// An integer type of up to 64 bits, whose width does not depend on the target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type {
    is_signed: bool,
    pub bits: u8,
}

impl Type {
    pub const I32: Self = Self { is_signed: true, bits: 32 };
    pub const I64: Self = Self { is_signed: true, bits: 64 };

    fn named(name: &str) -> Option<Self> {
        let bits = name.strip_prefix(['i', 'u'])?.parse().ok()?;
        matches!(bits, 8 | 16 | 32 | 64).then(|| Self { is_signed: name.starts_with('i'), bits })
    }

    pub fn least(self) -> i128 {
        if self.is_signed { -1 << (self.bits - 1) } else { 0 }
    }

    /// What a cast to this type makes of a value.
    pub fn wrap(self, value: i128) -> i128 {
        value.wrapping_sub(self.least()).rem_euclid(1 << self.bits) + self.least()
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_signed { 'i' } else { 'u' }, self.bits)
    }
}
