//! Decides where the bulky parts of the output are written.

use proc_macro2::TokenStream;

use super::values::byte_string;
use crate::Error;

/// The default methods write each part in place, as a macro does. `Bake` shares parts between
/// mazes, and writes bytes to files.
pub trait Store {
    /// An expression that stands for `value`, which is a reference to a value of the type `referent`.
    fn share(&mut self, _referent: &'static str, value: TokenStream) -> TokenStream {
        value
    }

    /// An expression for some bytes.
    fn bytes(&mut self, bytes: &[u8]) -> Result<TokenStream, Error> {
        Ok(byte_string(bytes))
    }

    /// Whether const evaluation should do a check that takes `share` thousandths of its limit.
    fn can_afford(&mut self, share: u128) -> bool {
        share <= 1_000
    }
}

pub struct InPlace;

impl Store for InPlace {}
