//! Corrupts paths, boards and tables in each way that they can be, and sees each refused.

mod boards;
mod paths;
mod tables;

/// A copy of a table with one row changed.
fn with<T: Copy>(table: &[T], index: usize, change: impl FnOnce(&mut T)) -> Vec<T> {
    let mut table = table.to_vec();
    change(&mut table[index]);
    table
}
