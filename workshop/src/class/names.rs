//! Finds the columns of names: by their headings, or else by what they hold.

use std::collections::HashSet;

use super::probe::{Content, Probe};
use super::sheet::{Sheet, is_name};
use super::words::heads_names;
use crate::{Error, Question};

/// Returns one column, two side by side for first and last names, or none.
pub(super) fn find(
    sheet: &Sheet,
    answers: &[usize],
    probe: &Probe<'_>,
) -> Result<Vec<usize>, Error> {
    let others: Vec<usize> =
        (0..sheet.width()).filter(|column| !answers.contains(column)).collect();
    let has_names = |&column: &usize| {
        let is_a_name = |cell: &&str| {
            is_name(cell)
                && probe.content(cell) < Content::Answer
                && cell.split(' ').count() <= 5
                && !cell.contains(|c: char| c.is_ascii_digit() || "@?!".contains(c))
        };
        2 * sheet.cells(column).into_iter().filter(is_a_name).count() >= sheet.sample().len()
    };
    let differ = |&column: &usize| {
        2 * HashSet::<&str>::from_iter(sheet.cells(column)).len() > sheet.sample().len()
    };
    let among = |test: &dyn Fn(&usize) -> bool| {
        Some(others.iter().copied().filter(test).collect::<Vec<_>>())
            .filter(|found| !found.is_empty())
    };
    let is_early = |column: &usize| answers.first().map_or(*column == 0, |first| column < first);
    let headed =
        among(&|&column| heads_names(sheet.heading(column)) && !sheet.cells(column).is_empty());
    let found = (headed.clone())
        .or_else(|| among(&|column| is_early(column) && has_names(column) && differ(column)))
        .or_else(|| among(&|column| has_names(column) && differ(column)));
    match found.as_deref() {
        None => Ok(among(&|column| is_early(column) && differ(column))
            .and_then(|found| found.last().copied())
            .into_iter()
            .collect()),
        Some(&[only]) => Ok(vec![only]),
        Some(&[first, last])
            if last == first + 1 && (headed.is_some() || sheet.headings.is_empty()) =>
        {
            Ok(vec![first, last])
        }
        Some(several) => Err(Error::asking(
            Question::Columns,
            format!("there could be names in {}", sheet.listed(several)),
            "choose the column of names",
        )),
    }
}
