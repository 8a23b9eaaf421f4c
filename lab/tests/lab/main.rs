//! The lab, as its users run it.

mod cases;
mod class;
mod commands;
mod generate;
mod goals;
mod manual;
mod numbers;
mod pictures;
mod recorded;
mod support;
