//! What the JSON formats share.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::Numbers;

/// A whole number, to be written plain or in quotes.
pub(crate) struct Whole<T>(pub T, pub Numbers);

impl<T: Serialize + Display> Serialize for Whole<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.1 {
            Numbers::Plain => self.0.serialize(serializer),
            Numbers::Quoted => serializer.collect_str(&self.0),
        }
    }
}

/// An array whose items are made as they are written. A tree of values would take over twenty times
/// the memory of its text.
pub(crate) struct LazyArray<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for LazyArray<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((self.0)())
    }
}
