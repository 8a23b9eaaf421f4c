//! Hands a user's Rust expression on with its meaning intact.

use proc_macro::{Delimiter, Group, Span, TokenStream, TokenTree};

use crate::lex::is;

/// The expression, fit to be the value of a `const`.
pub fn restored(trees: &[TokenTree]) -> TokenStream {
    match trees {
        // Brackets that are the macro's own do not trip `unused_parens`.
        [TokenTree::Group(group)] => regrouped(group, group.delimiter(), Span::call_site()).into(),
        _ => with_brackets(trees),
    }
}

/// A `macro_rules!` forwards `4 + 1` in invisible brackets, which the compiler ignores once
/// they have been through a procedural macro. Beside an operator they become real ones.
fn with_brackets(trees: &[TokenTree]) -> TokenStream {
    let binds = |tree: &TokenTree| {
        "+-*/%^&|!.<>=?".chars().any(|sign| is(tree, sign)) || tree.to_string() == "as"
    };
    let mut stream = TokenStream::new();
    for (index, tree) in trees.iter().enumerate() {
        let (before, after) = (trees[..index].last(), trees.get(index + 1));
        // `$t::MAX` and `$m!()` are paths, which brackets would break.
        let is_operand = before.into_iter().chain(after).any(binds)
            && !after.is_some_and(|next| is(next, ':') || is(next, '!'));
        stream.extend([match tree {
            TokenTree::Group(group)
                if group.delimiter() == Delimiter::None
                    && is_operand
                    && group.stream().into_iter().nth(1).is_some() =>
            {
                regrouped(group, Delimiter::Parenthesis, Span::call_site())
            }
            TokenTree::Group(group) => regrouped(group, group.delimiter(), group.span()),
            other => other.clone(),
        }]);
    }
    stream
}

fn regrouped(group: &Group, delimiter: Delimiter, span: Span) -> TokenTree {
    let mut group = Group::new(delimiter, with_brackets(&Vec::from_iter(group.stream())));
    group.set_span(span);
    group.into()
}
