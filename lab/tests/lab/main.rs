//! The lab, as its users run it.

mod cases;
mod commands;
mod generate;
mod manual;
mod pictures;
mod release;
mod support;
