//! Programs written against release a251de6. They must compile and pass, unedited, for good.

mod baked;
mod corpus;
mod run_time;
