//! Writes a maze and its transition table.

use arithmaze_core::Term;
use arithmaze_core::raw::{Board, EndsRef, MazeRef, Rules};
use proc_macro2::TokenStream;
use quote::quote;

use super::store::Store;
use super::values::{Emit, byte_string, field, slice};
use crate::fingerprint;

/// A list of terms or of moves that is longer than this is written as bytes.
pub(super) const LITERAL_ROWS: usize = 100;
/// The most transitions and terms that const evaluation verifies. A larger board is verified here.
const CONST_BOARD_ROWS: usize = 2_000;

/// Expressions to write in place of a maze's start and target.
#[derive(Clone, Default)]
pub struct Constants {
    pub start: Option<TokenStream>,
    pub target: Option<TokenStream>,
}

/// Writes those of some fields of a struct that differ from the same fields of `$default`.
macro_rules! fields {
    ($value:expr, $default:expr; $($name:ident)*) => {{
        let mut fields = TokenStream::new();
        $(if $value.$name != $default.$name {
            fields.extend(field(stringify!($name), &$value.$name.emit()));
        })*
        fields
    }};
}

/// Writes the item `__MAZE`.
pub(super) fn item(
    maze: &MazeRef<'_>,
    constants: &Constants,
    store: &mut dyn Store,
) -> TokenStream {
    let start = constants.start.clone().unwrap_or_else(|| maze.ends.start.emit());
    let target =
        constants.target.clone().or_else(|| maze.ends.aim().as_ref().map(Emit::emit)).emit();
    let rules = fields!(maze.rules, Rules::DEFAULT;
        lowest highest avoided through division wrapping u_turns revisits moves marks);
    let goal = fields!(maze.ends, EndsRef::ANY; goal_ranges goal_guards tuples preference);
    let board = board(&maze.board, store);
    let positions = rows(maze.table.position_rows.as_flattened(), store);
    let transitions = rows(maze.table.transition_rows.as_flattened(), store);
    let fingerprint = fingerprint::of(maze).emit();
    let rules = with_default(&quote!(Rules), &rules, &quote!(DEFAULT));
    let ends = with_default(&quote!(EndsRef), &goal, &quote!(ANY));
    let features = maze.features().emit();
    let mut shared = quote!(&baked::SharedMaze::new::<#features>(baked::MazeRef {
        rules: #rules,
        board: #board,
        ends: #ends,
        table: baked::PositionTable { position_rows: #positions, transition_rows: #transitions },
    }, #fingerprint));
    if maze.table.transition_count() + maze.board.terms.len() <= CONST_BOARD_ROWS {
        shared = quote!(baked::verified_board(#shared));
    } else {
        maze.verify_board().expect("a bug in arithmaze: a board's transition table is wrong");
    }
    let shared = store.share("baked::SharedMaze", shared);
    quote!(const __MAZE: baked::Maze = baked::maze(#start, #target, #shared);)
}

/// A struct of `baked` with some fields, and the others from one of its constants.
fn with_default(name: &TokenStream, fields: &TokenStream, default: &TokenStream) -> TokenStream {
    if fields.is_empty() {
        quote!(baked::#name::#default)
    } else {
        quote!(baked::#name { #fields ..baked::#name::#default })
    }
}

fn board(board: &Board<'_>, store: &mut dyn Store) -> TokenStream {
    let mut all = fields!(board, Board::EMPTY; title names entrance visit uniform_cost after guards numbers columns);
    for &(name, bytes) in &[
        ("room_rows", board.room_rows.as_flattened()),
        ("door_rows", board.door_rows.as_flattened()),
        ("corridor_rows", board.corridor_rows.as_flattened()),
        ("cost_rows", board.cost_rows.as_flattened()),
        ("rule_rows", board.rule_rows.as_flattened()),
        ("cell_rows", board.cell_rows.as_flattened()),
    ] {
        if !bytes.is_empty() {
            all.extend(field(name, &rows(bytes, store)));
        }
    }
    all.extend(field("terms", &store.share("[baked::Term]", terms(board.terms))));
    with_default(&quote!(Board), &all, &quote!(EMPTY))
}

fn rows(bytes: &[u8], store: &mut dyn Store) -> TokenStream {
    let bytes = store.share("[baked::U8]", byte_string(bytes));
    quote!(baked::rows(#bytes))
}

/// A list of terms. A long one is written as bytes, if it only adds, multiplies and divides.
fn terms(terms: &[Term]) -> TokenStream {
    if terms.len() <= LITERAL_ROWS {
        return slice(terms);
    }
    let mut bytes = Vec::new();
    for term in terms {
        let (Term::Add(operand) | Term::Mul(operand) | Term::Div(operand)) = term else {
            return slice(terms);
        };
        bytes.extend_from_slice(&operand.to_le_bytes());
        bytes.extend_from_slice(term.word().as_bytes());
    }
    let (count, bytes) = ((terms.len() as u64).emit(), byte_string(&bytes));
    // The compiler would go over a `const` again for each constant that refers to it.
    quote!(const {
        static __TERMS: [baked::Term; #count] = baked::terms(#bytes);
        &__TERMS
    })
}
