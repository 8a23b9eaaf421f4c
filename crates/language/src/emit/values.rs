//! Writes the values that a maze is made of as constant expressions.

use arithmaze_core::const_search::Adjacency;
use arithmaze_core::raw::{Grouped, NamedNumber, Run, TransitionRow, Tuples};
use arithmaze_core::{
    Argument, Comparison, Count, Division, Guard, MoveLimit, Operand, Operator, Preference, Term,
    Wrapping,
};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

/// A value that can be written as a constant expression. It stands in for [`ToTokens`], which
/// cannot be implemented here for another crate's types.
pub(super) trait Emit {
    fn emit(&self) -> TokenStream;
}

/// An integer literal with no suffix. A long one has its digits grouped, as Clippy asks of a build
/// script's output.
fn number(negative: bool, size: u128) -> TokenStream {
    let digits = match size {
        ..10_000 => Literal::u16_unsuffixed(size as u16),
        _ => Grouped(size).to_string().parse().expect("digits are a literal"),
    };
    if negative { quote!(-#digits) } else { digits.into_token_stream() }
}

macro_rules! unsigned {
    ($($integer:ty)*) => {$(
        impl Emit for $integer {
            fn emit(&self) -> TokenStream {
                number(false, (*self).into())
            }
        }
    )*};
}
unsigned!(u8 u16 u32 u64);

impl Emit for i64 {
    fn emit(&self) -> TokenStream {
        number(*self < 0, self.unsigned_abs().into())
    }
}

impl Emit for [i64; 2] {
    fn emit(&self) -> TokenStream {
        let (first, last) = (self[0].emit(), self[1].emit());
        quote!([#first, #last])
    }
}

impl Emit for Preference {
    fn emit(&self) -> TokenStream {
        match self {
            Self::Largest => quote!(baked::Preference::Largest),
            Self::Smallest => quote!(baked::Preference::Smallest),
        }
    }
}

impl Emit for bool {
    fn emit(&self) -> TokenStream {
        self.to_token_stream()
    }
}

impl Emit for &str {
    fn emit(&self) -> TokenStream {
        self.to_token_stream()
    }
}

/// An expression that has already been written.
impl Emit for TokenStream {
    fn emit(&self) -> TokenStream {
        self.clone()
    }
}

impl<T: Emit> Emit for Option<T> {
    fn emit(&self) -> TokenStream {
        optional(self.as_ref().map(T::emit))
    }
}

fn optional(value: Option<TokenStream>) -> TokenStream {
    value.map_or_else(|| quote!(baked::Absent), |value| quote!(baked::Present(#value)))
}

impl<T: Emit> Emit for &[T] {
    fn emit(&self) -> TokenStream {
        slice(self)
    }
}

impl Emit for Run {
    fn emit(&self) -> TokenStream {
        record(&quote!(Run), &[("start", &self.start), ("end", &self.end)])
    }
}

impl Emit for TransitionRow {
    fn emit(&self) -> TokenStream {
        record(&quote!(TransitionRow), &[("corridor", &self.corridor), ("to", &self.to)])
    }
}

impl Emit for Adjacency<'_> {
    fn emit(&self) -> TokenStream {
        record(&quote!(Adjacency), &[("runs", &self.runs), ("moves", &self.moves)])
    }
}

/// `baked::path { name: value, … }`.
fn record(path: &TokenStream, fields: &[(&str, &dyn Emit)]) -> TokenStream {
    let mut all = TokenStream::new();
    for (name, value) in fields {
        all.extend(field(name, &value.emit()));
    }
    quote!(baked::#path { #all })
}

pub(super) fn field(name: &str, value: &TokenStream) -> TokenStream {
    let name = format_ident!("{name}");
    quote!(#name: #value,)
}

impl Emit for Term {
    fn emit(&self) -> TokenStream {
        let variant = format_ident!("{}", self.variant());
        let mut operands = match self {
            Self::Calculate { number, left, operator, right } => {
                let fields = [
                    ("number", number as &dyn Emit),
                    ("left", left),
                    ("operator", operator),
                    ("right", right),
                ];
                return record(&quote!(Term::#variant), &fields);
            }
            Self::When { number, modulus, comparison, right } => {
                let fields = [
                    ("number", number as &dyn Emit),
                    ("modulus", modulus),
                    ("comparison", comparison),
                    ("right", right),
                ];
                return record(&quote!(Term::#variant), &fields);
            }
            Self::Assign(number, source) => vec![number.emit(), source.emit()],
            Self::Swap(a, b) | Self::Pour(a, b) => vec![a.emit(), b.emit()],
            _ => Vec::new(),
        };
        for operand in &self.operands() {
            let Some(operand) = *operand else { continue };
            operands.push(match operand {
                Operand::Number(number) => number.emit(),
                Operand::Digits(digits) => {
                    let digits = digits.to_string();
                    quote!(baked::digits(#digits))
                }
            });
        }
        if operands.is_empty() {
            quote!(baked::Term::#variant)
        } else {
            quote!(baked::Term::#variant(#(#operands),*))
        }
    }
}

impl Emit for Argument {
    fn emit(&self) -> TokenStream {
        let (variant, value) = match self {
            Self::Number(place) => (quote!(Number), place.emit()),
            Self::Integer(integer) => (quote!(Integer), integer.emit()),
        };
        quote!(baked::Argument::#variant(#value))
    }
}

impl Emit for Operator {
    fn emit(&self) -> TokenStream {
        let variant = format_ident!("{}", format!("{self:?}"));
        quote!(baked::Operator::#variant)
    }
}

impl Emit for NamedNumber {
    fn emit(&self) -> TokenStream {
        let (name, [lowest, size, stride]) =
            (self.name(), [self.lowest.emit(), self.size.emit(), self.stride.emit()]);
        quote!(baked::NamedNumber::new(#name, #lowest, #size, #stride))
    }
}

impl Emit for Tuples<'_> {
    fn emit(&self) -> TokenStream {
        record(
            &quote!(Tuples),
            &[("items", &self.items), ("each", &self.each), ("entry", &self.entry)],
        )
    }
}

impl Emit for Guard {
    fn emit(&self) -> TokenStream {
        match self {
            Self::Remainder { modulus, remainder } => {
                record(&quote!(Guard::Remainder), &[("modulus", modulus), ("remainder", remainder)])
            }
            Self::Value { comparison, value } => {
                record(&quote!(Guard::Value), &[("comparison", comparison), ("value", value)])
            }
            Self::Modulo { modulus, comparison, remainder } => record(
                &quote!(Guard::Modulo),
                &[("modulus", modulus), ("comparison", comparison), ("remainder", remainder)],
            ),
            _ => unreachable!("{ONE_VERSION}"),
        }
    }
}

const ONE_VERSION: &str = "the crates are at one version, so there is no other variant";

impl Emit for Comparison {
    fn emit(&self) -> TokenStream {
        let variant = match self {
            Self::Equal => quote!(Equal),
            Self::NotEqual => quote!(NotEqual),
            Self::Less => quote!(Less),
            Self::AtMost => quote!(AtMost),
            Self::Greater => quote!(Greater),
            Self::AtLeast => quote!(AtLeast),
        };
        quote!(baked::Comparison::#variant)
    }
}

impl Emit for Division {
    fn emit(&self) -> TokenStream {
        let variant = match self {
            Self::Exact => quote!(Exact),
            Self::Truncating => quote!(Truncating),
            Self::Floor => quote!(Floor),
            Self::Ceiling => quote!(Ceiling),
            _ => unreachable!("{ONE_VERSION}"),
        };
        quote!(baked::Division::#variant)
    }
}

impl Emit for Wrapping {
    fn emit(&self) -> TokenStream {
        let variant = format_ident!("{}{}", if self.lowest() < 0 { "I" } else { "U" }, self.bits());
        quote!(baked::Wrapping::#variant)
    }
}

impl Emit for MoveLimit {
    fn emit(&self) -> TokenStream {
        let moves = (self.most() as u64).emit();
        let variant = match self {
            Self::Unlimited => quote!(Unlimited),
            Self::AtMost(_) => quote!(AtMost(baked::count(#moves))),
            Self::Exactly(_) => quote!(Exactly(baked::count(#moves))),
            _ => unreachable!("{ONE_VERSION}"),
        };
        quote!(baked::MoveLimit::#variant)
    }
}

impl Emit for Count {
    fn emit(&self) -> TokenStream {
        let at_least = number(false, self.at_least());
        let bound = self.exact().is_none().then(|| quote!(.or_more()));
        quote!(baked::Count::new(#at_least) #bound)
    }
}

/// A reference to an array of the values.
pub(super) fn slice<T: Emit>(values: &[T]) -> TokenStream {
    let mut rows = Vec::with_capacity(values.len());
    for value in values {
        rows.push(value.emit());
    }
    array(&rows)
}

/// This is not generic, so that it is compiled only once.
fn array(rows: &[TokenStream]) -> TokenStream {
    quote!(&[#(#rows),*])
}

/// A byte string, which compiles far faster than an array of numbers.
pub fn byte_string(bytes: &[u8]) -> TokenStream {
    Literal::byte_string(bytes).into_token_stream()
}
