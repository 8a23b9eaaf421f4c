//! Writes a maze and its transition table.

use arithmaze_core::raw::MazeRef;
use proc_macro2::TokenStream;
use quote::quote;

use super::store::Store;
use super::values::{Emit, field, rows};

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
    rules!(names has_digit_terms after price revisits marks title preference is_tiled);
    macro_rules! tables {
        ($($name:ident: $element:ident),*) => {$(
            if !maze.$name.is_empty() {
                let table = store.table(stringify!($element), &rows(maze.$name));
                fields.extend(field(stringify!($name), &table));
            }
        )*};
    }
    tables!(avoided: I64, through: I64, visit: U16, rooms: Room, corridors: Corridor, terms: Term);
    tables!(extras: Extra, guards: Guard, doors: U16, positions: Position, transitions: Transition);
    tables!(goal_ranges: RangeEnds, goal_guards: Guard);
    quote! {
        const __MAZE: baked::Maze = baked::maze(#start, #target, &baked::MazeRef { #fields ..baked::MazeRef::BLANK });
    }
}
