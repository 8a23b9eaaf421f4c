//! Writes a maze and its transition table.

use arithmaze_core::packed::Packed;
use arithmaze_core::raw::MazeRef;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::store::Store;
use super::values::{Emit, byte_string, field, slice};

/// A table with more rows than this is packed into bytes.
pub(super) const LITERAL_ROWS: usize = 100;
/// The most transitions and terms that const evaluation verifies. A larger board is verified here.
const CONST_BOARD_ROWS: usize = 2_000;

/// Expressions to write in place of a maze's start and target.
#[derive(Clone, Default)]
pub struct Constants {
    pub start: Option<TokenStream>,
    pub target: Option<TokenStream>,
}

/// Writes the item `__MAZE`. Fields that equal those of [`MazeRef::BLANK`] are left out.
pub(super) fn item(
    maze: &MazeRef<'_>,
    constants: &Constants,
    store: &mut dyn Store,
) -> TokenStream {
    let start = constants.start.clone().unwrap_or_else(|| maze.start.emit());
    let target = constants.target.clone().or_else(|| maze.target.as_ref().map(Emit::emit)).emit();
    let mut fields = TokenStream::new();
    macro_rules! rules {
        ($($name:ident)*) => {$(
            if maze.$name != MazeRef::BLANK.$name {
                fields.extend(field(stringify!($name), &maze.$name.emit()));
            }
        )*};
    }
    rules!(fingerprint lowest highest division wrapping u_turns moves entrance);
    rules!(names has_digit_terms after uniform_cost revisits marks title preference columns);
    macro_rules! tables {
        ($write:ident: $($name:ident $element:ident),*) => {$(
            if !maze.$name.is_empty() {
                let table = $write(stringify!($name), stringify!($element), maze.$name);
                let shared = store.share(concat!("[baked::", stringify!($element), "]"), table);
                fields.extend(field(stringify!($name), &shared));
            }
        )*};
    }
    tables!(literal: avoided I64, through I64, visit U16, guards Guard);
    tables!(literal: goal_ranges RangeEnds, goal_guards Guard);
    tables!(packed: rooms RoomRow, corridors CorridorRow, terms Term, extras CorridorRules, doors U16);
    tables!(packed: cells U16, positions PositionRow, transitions TransitionRow);
    let mut board = quote!(&baked::MazeRef { #fields ..baked::MazeRef::BLANK });
    if maze.transitions.len() + maze.terms.len() <= CONST_BOARD_ROWS {
        board = quote!(baked::verified_board(#board));
    } else {
        maze.verify_board().expect("a bug in arithmaze: a board's transition table is wrong");
    }
    let board = store.share("baked::Board", board);
    quote!(const __MAZE: baked::Maze = baked::maze(#start, #target, #board);)
}

fn literal<T: Emit>(_name: &str, _element: &str, rows: &[T]) -> TokenStream {
    slice(rows)
}

/// A table as bytes, unless it is short or has a row that cannot be packed.
fn packed<T: Emit + Packed>(name: &str, element: &str, rows: &[T]) -> TokenStream {
    if rows.len() <= LITERAL_ROWS {
        return slice(rows);
    }
    let mut bytes = Vec::new();
    for row in rows {
        let Some(word) = row.pack() else { return slice(rows) };
        bytes.extend_from_slice(&word.to_le_bytes()[..T::BYTES]);
    }
    unpacking(name, element, rows.len(), &bytes)
}

/// The rows are a `static`, since the compiler would go over a `const` again for each constant that
/// refers to it.
fn unpacking(name: &str, element: &str, rows: usize, bytes: &[u8]) -> TokenStream {
    let [unpack, element] = [name, element].map(|name| format_ident!("{name}"));
    let rows = (rows as u64).emit();
    let bytes = byte_string(bytes);
    quote!(const {
        static __ROWS: [baked::#element; #rows] = baked::packed::#unpack(#bytes);
        &__ROWS
    })
}
