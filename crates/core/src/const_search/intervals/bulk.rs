//! The commonest passes over long lists, in a form that is twice as fast at opt-level 0.
//!
//! Walking a slice by pattern needs no bounds check and no counter to check for overflow. But
//! cutting slices out of the arena takes several calls, which const evaluation counts against its
//! limit, so short lists go by index. Each pass gives exactly what its plain form does.

use super::{Interval, List};
use crate::Division;
use crate::term::Shape;

/// The fewest intervals that are worth it. Const evaluation is slower with references than with
/// indices, so this is past the length of most lists that it meets.
pub(super) const LONG: usize = 48;

/// The part of the arena before or after `to` that holds some lists, where that part begins, and
/// the arena from `to` on. No list reaches below `first`.
const fn split(
    arena: &mut [Interval],
    first: usize,
    to: usize,
) -> (&[Interval], usize, &mut [Interval]) {
    if first < to {
        let (lists, out) = arena.split_at_mut(to);
        (lists, 0, out)
    } else {
        let (out, lists) = arena.split_at_mut(first);
        (lists, first, out.split_at_mut(to).1)
    }
}

const fn part(lists: &[Interval], offset: usize, list: List) -> &[Interval] {
    lists.split_at(list.end - offset).0.split_at(list.start - offset).1
}

/// [`union`](super::union).
pub(super) const fn union(
    arena: &mut [Interval],
    a: List,
    b: List,
    precision: u32,
    to: usize,
) -> List {
    let (lists, offset, mut out) =
        split(arena, if a.start < b.start { a.start } else { b.start }, to);
    let (mut a, mut b, room) = (part(lists, offset, a), part(lists, offset, b), out.len());
    let (mut last, mut reach) = (&mut Interval { lo: 0, hi: 0 }, i64::MIN);
    let mut is_first = true;
    loop {
        let next;
        if let [ours, rest @ ..] = a
            && !matches!(b, [theirs, ..] if theirs.lo < ours.lo)
        {
            next = ours;
            a = rest;
        } else if let [theirs, rest @ ..] = b {
            next = theirs;
            b = rest;
        } else {
            return List { start: to, end: to + room - out.len() };
        }
        let hi = next.hi;
        if next.lo > reach || is_first {
            let [slot, rest @ ..] = out else { panic!("there is room for both lists") };
            slot.lo = next.lo;
            last = slot;
            out = rest;
            is_first = false;
        } else if hi <= last.hi {
            continue;
        }
        last.hi = hi;
        reach = reach!(hi, precision);
    }
}

/// [`intersection`](super::lists::intersection), where `to` is after both lists.
pub(super) const fn intersection(arena: &mut [Interval], a: List, b: List, to: usize) -> List {
    let (lists, mut out) = arena.split_at_mut(to);
    let (mut a, mut b, room) = (part(lists, 0, a), part(lists, 0, b), out.len());
    while let [ours, our_rest @ ..] = a
        && let [theirs, their_rest @ ..] = b
    {
        let hi;
        if ours.hi < theirs.hi {
            hi = ours.hi;
            a = our_rest;
        } else {
            hi = theirs.hi;
            b = their_rest;
        }
        let lo = if ours.lo > theirs.lo { ours.lo } else { theirs.lo };
        if lo <= hi {
            let [slot, rest @ ..] = out else { panic!("there is room for both lists") };
            slot.lo = lo;
            slot.hi = hi;
            out = rest;
        }
    }
    List { start: to, end: to + room - out.len() }
}

/// Carries the head of a list through a term, to a place that is clear of it. It stops before the
/// first interval that could overflow, or at once if the term is not one that it knows.
///
/// Returns how many intervals it has read, and how many written.
pub(super) const fn carry(
    shape: Shape,
    forward: bool,
    arena: &mut [Interval],
    list: List,
    to: usize,
) -> [usize; 2] {
    let (lists, offset, mut out) = split(arena, list.start, to);
    let (mut rest, room) = (part(lists, offset, list), out.len());
    /// Writes each interval from `$least` to `$most`, as some statements change it.
    macro_rules! each {
        ($least:expr, $most:expr, |$from:ident, $into:ident| $body:block) => {{
            let most = $most;
            if rest[0].lo >= $least {
                while let [$from, later @ ..] = rest && $from.hi <= most {
                    rest = later;
                    let [$into, ..] = out else { panic!("there is room for the list") };
                    $body
                    let [_, further @ ..] = out else { break };
                    out = further;
                }
            }
        }};
    }
    match (shape, forward) {
        (Shape::Add(n @ -0x7fff_ffff_ffff_ffff..), _) => {
            let n = if forward { n } else { -n };
            let (least, most) =
                if n < 0 { (i64::MIN - n, i64::MAX) } else { (i64::MIN, i64::MAX - n) };
            each!(least, most, |from, into| {
                into.lo = from.lo + n;
                into.hi = from.hi + n;
            });
        }
        (Shape::Mul(n @ 1..), true) | (Shape::Div(n @ 1.., Division::Exact), false) => {
            each!(i64::MIN / n, i64::MAX / n, |from, into| {
                into.lo = from.lo * n;
                into.hi = from.hi * n;
            });
        }
        (Shape::Mul(n @ 1..), false) | (Shape::Div(n @ 1.., Division::Exact), true) => {
            let slack = n - 1;
            each!(i64::MIN + slack, i64::MAX - slack, |from, into| {
                into.lo = if from.lo > 0 { from.lo + slack } else { from.lo } / n;
                into.hi = if from.hi < 0 { from.hi - slack } else { from.hi } / n;
                if into.lo > into.hi {
                    continue;
                }
            });
        }
        _ => {}
    }
    [list.end - list.start - rest.len(), room - out.len()]
}
