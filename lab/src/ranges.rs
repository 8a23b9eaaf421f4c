//! Reads the ranges that flags take: `4`, `4..8` or `4..=8`.

use std::{ops::RangeInclusive, str::FromStr};

type Parsed<T> = Result<RangeInclusive<T>, &'static str>;

/// `before` gives the last value of a range that leaves its end out.
fn range<T: FromStr + PartialOrd>(text: &str, before: fn(T) -> Option<T>) -> Parsed<T> {
    let number = |text: &str| text.trim().replace('_', "").parse::<T>().ok();
    let (first, last) = match text.split_once("..") {
        None => (number(text), number(text)),
        Some((first, last)) => (
            number(first),
            last.strip_prefix('=').map_or_else(|| number(last).and_then(before), number),
        ),
    };
    match first.zip(last) {
        Some((first, last)) if first <= last => Ok(first..=last),
        Some(_) => Err("this range is empty"),
        None => Err("write a number, or a range with both ends, such as 1..=50"),
    }
}

pub fn starts(text: &str) -> Parsed<i64> {
    range(text, |end: i64| end.checked_sub(1))
}

pub fn lengths(text: &str) -> Parsed<usize> {
    range(text, |end: u32| end.checked_sub(1))
        .map(|lengths| *lengths.start() as usize..=*lengths.end() as usize)
}

/// One number stands for all that round to it.
pub fn difficulty(text: &str) -> Parsed<f64> {
    let bits = range(text, |end: f64| Some(end.next_down()))?;
    Ok(if text.contains("..") { bits } else { bits.start() - 0.5..=bits.end() + 0.5 })
}
