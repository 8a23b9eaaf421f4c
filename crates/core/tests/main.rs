//! The verifier and the searches of const evaluation, as one program so that they link once.

mod certificates;
mod intervals;
mod verifier;
