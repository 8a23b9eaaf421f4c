//! The verifier. It reads the model and the terms' definitions, and no code of any search.

mod certificate;
mod entries;
mod error;
mod hints;
mod referee;
mod rows;
mod table;

pub use certificate::Checked;
pub use entries::TableRef;
pub(crate) use error::VerifyFault;
pub use error::{VerifyError, Violation};
pub use hints::{Advice, HintsRef};
pub use rows::{CertificateRef, NEVER, StateClass};
