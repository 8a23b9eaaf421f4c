//! A board that owns its data.

use arithmaze_core::raw::{Board, NamedNumber};
use arithmaze_core::{Guard, Term};

/// The data that a [`Board`] borrows, field for field.
#[derive(Clone, Default)]
pub struct OwnedBoard {
    pub(crate) title: Option<String>,
    pub(crate) names: String,
    pub(crate) room_rows: Vec<[u8; 16]>,
    pub(crate) door_rows: Vec<[u8; 2]>,
    pub(crate) entrance: u16,
    pub(crate) visit: Vec<u16>,
    pub(crate) corridor_rows: Vec<[u8; 8]>,
    pub(crate) cost_rows: Vec<[u8; 8]>,
    pub(crate) uniform_cost: Option<u64>,
    pub(crate) rule_rows: Vec<[u8; 16]>,
    pub(crate) terms: Vec<Term>,
    pub(crate) after: u8,
    pub(crate) guards: Vec<Guard>,
    pub(crate) numbers: Vec<NamedNumber>,
    pub(crate) columns: u16,
    pub(crate) cell_rows: Vec<[u8; 2]>,
}

impl OwnedBoard {
    pub fn raw(&self) -> Board<'_> {
        Board {
            title: self.title.as_deref(),
            names: &self.names,
            room_rows: &self.room_rows,
            door_rows: &self.door_rows,
            entrance: self.entrance,
            visit: &self.visit,
            corridor_rows: &self.corridor_rows,
            cost_rows: &self.cost_rows,
            uniform_cost: self.uniform_cost,
            rule_rows: &self.rule_rows,
            terms: &self.terms,
            after: self.after,
            guards: &self.guards,
            numbers: &self.numbers,
            columns: self.columns,
            cell_rows: &self.cell_rows,
        }
    }
}
