//! What release 0cd68af added. `web/tests/release.spec.ts` opens what its page stored.

#![deny(warnings)]

mod baked;
mod run_time;
