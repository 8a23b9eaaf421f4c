//! The tests are one program, so that they link once and run side by side.
//!
//! | folder | holds |
//! |---|---|
//! | `api` | a use of every documented item, which must go on compiling |
//! | `builds` | what only a real build of a user's crate can show, and the binary |
//! | `cases` | inputs with right answers, which the other packages' tests also read |
//! | `macros` | the macros, and the values that they make |
//! | `stored` | files that users keep, by format and version |

#[deny(warnings)]
mod api {
    mod baked;
    mod run_time;
    mod workshop;
}

mod builds {
    mod binary;
    mod cases;
    mod compiler;
    mod costs;
    mod scripts;
    mod user;
}

#[deny(warnings)]
mod macros {
    mod answers;
    mod forwarding;
    mod loads;
    mod numbers;
    mod tables;
}

mod stored;
