//! Carries a list of intervals through a corridor.
//!
//! A monotone term maps an interval to an interval. Each pass reads a list and writes the result at
//! the index `to`, which is either the list's own start or clear of the list. A pass may add values
//! to an interval of several values, but it never loses a value, and never makes a list longer.
//! Going forward, a monotone term is exact on single values.

use super::{Direction, Graph, Interval, List};
use crate::model::MazeRef;
use crate::term::TermShape;
use crate::{Comparison, Division, Guard, Term};

const MIN: i128 = i64::MIN as i128;
const MAX: i128 = i64::MAX as i128;

/// The values that a corridor makes of `list` or, going backward, the values that it turns into
/// `list`. The result starts at `to`, and is no longer than `list`.
#[inline]
pub const fn carry(
    maze: &MazeRef<'_>,
    corridor: u16,
    direction: Direction,
    arena: &mut [Interval],
    mut list: List,
    to: usize,
) -> List {
    let terms = crate::model::run_in!(maze.board.corridor_rows[corridor as usize]);
    let (first, end) = (terms.start as usize, terms.end as usize);
    let forward = matches!(direction, Direction::Forward);
    let guarded = !matches!(maze.board.guards, []);
    let avoids = !matches!(maze.rules.avoided, []);
    if guarded && forward {
        list = guard(maze.board.guards_of(corridor), arena, list, to);
    } else if avoids && !forward {
        list = avoid(maze, arena, list, to);
    }
    let mut done = 0;
    while first + done < end {
        let term = &maze.board.terms[if forward { first + done } else { end - 1 - done }];
        #[expect(clippy::redundant_pattern_matching, reason = "const evaluation counts each call")]
        let shape = if matches!(maze.rules.wrapping, None) {
            term.shape(maze.rules.division)
        } else {
            maze.shape(term)
        };
        list = match shape {
            TermShape::Add(n) => {
                add(if forward { n as i128 } else { -(n as i128) }, arena, list, to)
            }
            TermShape::Mul(0) => zero(forward, arena, list, to),
            TermShape::Mul(n) if forward => multiply(n, Division::Exact, arena, list, to),
            TermShape::Mul(n) => divide(n, Division::Exact, arena, list, to),
            TermShape::Div(n, division) if forward => divide(n, division, arena, list, to),
            TermShape::Div(n, division) => multiply(n, division, arena, list, to),
            TermShape::Scatter => scatter(maze, term, forward, arena, list, to),
        };
        done += 1;
    }
    if maze.rules.lowest != i64::MIN || maze.rules.highest != i64::MAX {
        list = clip(maze.rules.lowest, maze.rules.highest, arena, list, to);
    }
    if guarded && !forward {
        guard(maze.board.guards_of(corridor), arena, list, to)
    } else if avoids && forward {
        avoid(maze, arena, list, to)
    } else {
        list
    }
}

/// Shrinks each interval, in place, so that both its ends are values which a position can hold.
#[inline]
pub const fn keep_residue(
    graph: &Graph<'_>,
    position: usize,
    arena: &mut [Interval],
    list: List,
) -> List {
    if graph.modulus == 1 {
        list
    } else {
        admit(graph.modulus, graph.residues[position], arena, list, list.start)
    }
}

/// Writes the part of the `i128` range `lo..=hi` that fits in 64 bits, if any.
/// It is a macro because a call costs more than the work at opt-level 0.
macro_rules! push_wide {
    ($arena:ident[$out:ident], $lo:ident, $hi:ident) => {
        if $lo >= MIN && $hi <= MAX {
            $arena[$out] = Interval { lo: $lo as i64, hi: $hi as i64 };
            $out += 1;
        } else if $lo <= MAX && $hi >= MIN {
            $arena[$out] = Interval {
                lo: if $lo < MIN { i64::MIN } else { $lo as i64 },
                hi: if $hi > MAX { i64::MAX } else { $hi as i64 },
            };
            $out += 1;
        }
    };
}

#[inline]
const fn add(n: i128, arena: &mut [Interval], list: List, to: usize) -> List {
    let (mut i, mut out) = (list.start, to);
    while i < list.end {
        let old = arena[i];
        let lo = old.lo as i128 + n;
        let hi = old.hi as i128 + n;
        push_wide!(arena[out], lo, hi);
        i += 1;
    }
    List { start: to, end: out }
}

/// Multiplies by `n`, and adds the values that `division` by `n` would round to the list.
#[inline]
const fn multiply(
    n: i64,
    division: Division,
    arena: &mut [Interval],
    list: List,
    to: usize,
) -> List {
    let n = n as i128;
    let slack = if n < 0 { -n - 1 } else { n - 1 };
    let (mut i, mut out) = (list.start, to);
    while i < list.end {
        let old = arena[i];
        let mut lo = old.lo as i128 * n;
        let mut hi = old.hi as i128 * n;
        if n < 0 {
            (lo, hi) = (hi, lo);
        }
        match division {
            Division::Exact => {}
            Division::Truncating => {
                lo -= if lo <= 0 { slack } else { 0 };
                hi += if hi >= 0 { slack } else { 0 };
            }
            Division::Floor if n > 0 => hi += slack,
            Division::Ceiling if n < 0 => hi += slack,
            Division::Floor | Division::Ceiling => lo -= slack,
        }
        push_wide!(arena[out], lo, hi);
        i += 1;
    }
    let list = List { start: to, end: out };
    if n < 0 { reverse(arena, list) } else { list }
}

#[inline]
const fn divide(n: i64, division: Division, arena: &mut [Interval], list: List, to: usize) -> List {
    if n == -1 {
        // This is the only quotient that can overflow.
        return multiply(-1, Division::Exact, arena, list, to);
    }
    // Exact division rounds inward, which drops an interval that holds no multiple.
    let (lo_up, lo_down, hi_up, hi_down) = match division {
        Division::Exact => (true, false, false, true),
        Division::Truncating => (false, false, false, false),
        Division::Floor => (false, true, false, true),
        Division::Ceiling => (true, false, true, false),
    };
    let (mut i, mut out) = (list.start, to);
    while i < list.end {
        let Interval { lo: mut low, hi: mut high } = arena[i];
        i += 1;
        if n < 0 {
            (low, high) = (high, low);
        }
        let mut lo = low / n;
        let mut hi = high / n;
        if lo * n != low {
            lo += if (low ^ n) < 0 { -(lo_down as i64) } else { lo_up as i64 };
        }
        if hi * n != high {
            hi += if (high ^ n) < 0 { -(hi_down as i64) } else { hi_up as i64 };
        }
        if lo > hi {
            continue;
        }
        // Rounding can bring neighbours together.
        if out > to && n > 0 && lo <= arena[out - 1].hi {
            arena[out - 1].hi = hi;
        } else if out > to && n < 0 && hi >= arena[out - 1].lo {
            arena[out - 1].lo = lo;
        } else {
            arena[out] = Interval { lo, hi };
            out += 1;
        }
    }
    let list = List { start: to, end: out };
    if n < 0 { reverse(arena, list) } else { list }
}

/// `*0`: everything becomes 0, and 0 comes from everything.
const fn zero(forward: bool, arena: &mut [Interval], list: List, to: usize) -> List {
    let result = if forward && list.start < list.end {
        Interval { lo: 0, hi: 0 }
    } else if super::find(arena, list, 0).is_some() {
        Interval { lo: i64::MIN, hi: i64::MAX }
    } else {
        return List { start: to, end: to };
    };
    arena[to] = result;
    List { start: to, end: to + 1 }
}

/// Bounds the results of a term that is not monotone by one interval.
#[inline]
const fn scatter(
    maze: &MazeRef<'_>,
    term: &Term,
    forward: bool,
    arena: &mut [Interval],
    list: List,
    to: usize,
) -> List {
    let mut out = to;
    if list.start < list.end {
        let (lo, hi) = (arena[list.start].lo, arena[list.end - 1].hi);
        let (lo, hi) = match maze.rules.wrapping {
            Some(word) => (word.lowest() as i128, word.highest() as i128),
            None if forward => term.image(lo, hi),
            None => term.preimage(lo, hi),
        };
        if lo <= hi {
            push_wide!(arena[out], lo, hi);
        }
    }
    List { start: to, end: out }
}

#[inline]
const fn reverse(arena: &mut [Interval], list: List) -> List {
    let (mut low, mut high) = (list.start, list.end);
    while low + 1 < high {
        high -= 1;
        (arena[low], arena[high]) = (arena[high], arena[low]);
        low += 1;
    }
    list
}

/// Keeps the values in `lowest..=highest`.
#[inline]
const fn clip(lowest: i64, highest: i64, arena: &mut [Interval], list: List, to: usize) -> List {
    let (mut i, mut out) = (list.start, to);
    while i < list.end {
        let Interval { lo, hi } = arena[i];
        if lo <= highest && hi >= lowest {
            arena[out] = Interval {
                lo: if lo < lowest { lowest } else { lo },
                hi: if hi > highest { highest } else { hi },
            };
            out += 1;
        }
        i += 1;
    }
    List { start: to, end: out }
}

/// Shrinks each interval toward the values that meet some guards.
#[inline]
pub(super) const fn guard(
    mut guards: &[Guard],
    arena: &mut [Interval],
    mut list: List,
    to: usize,
) -> List {
    while let [guard, rest @ ..] = guards {
        list = match *guard {
            Guard::Remainder { modulus, remainder } => admit(modulus, remainder, arena, list, to),
            Guard::Value { comparison: Comparison::NotEqual, .. } | Guard::Modulo { .. } => {
                drop_singles(guard, arena, list, to)
            }
            Guard::Value { comparison, value } => {
                let lowest = if matches!(comparison, Comparison::Less | Comparison::AtMost) {
                    i64::MIN
                } else {
                    value.saturating_add(matches!(comparison, Comparison::Greater) as i64)
                };
                let highest = if matches!(comparison, Comparison::Greater | Comparison::AtLeast) {
                    i64::MAX
                } else {
                    value.saturating_sub(matches!(comparison, Comparison::Less) as i64)
                };
                clip(lowest, highest, arena, list, to)
            }
        };
        guards = rest;
    }
    list
}

/// Drops the single values that fail a guard.
#[inline]
const fn drop_singles(guard: &Guard, arena: &mut [Interval], list: List, to: usize) -> List {
    let (mut i, mut out) = (list.start, to);
    while i < list.end {
        if arena[i].lo < arena[i].hi || guard.admits(arena[i].lo) {
            arena[out] = arena[i];
            out += 1;
        }
        i += 1;
    }
    List { start: to, end: out }
}

/// Shrinks each interval so that both its ends leave a given remainder.
#[inline]
const fn admit(
    modulus: i64,
    remainder: i64,
    arena: &mut [Interval],
    list: List,
    to: usize,
) -> List {
    let (mut i, mut out) = (list.start, to);
    while i < list.end {
        let Interval { lo, hi } = arena[i];
        i += 1;
        let low = lo % modulus;
        let low = if low < 0 { low + modulus } else { low };
        if lo == hi {
            if low == remainder {
                arena[out] = Interval { lo, hi };
                out += 1;
            }
            continue;
        }
        let high = hi % modulus;
        let (up, down) =
            (remainder - low, if high < 0 { high + modulus } else { high } - remainder);
        let lo = lo as i128 + if up < 0 { up + modulus } else { up } as i128;
        let hi = hi as i128 - if down < 0 { down + modulus } else { down } as i128;
        if lo <= hi {
            arena[out] = Interval { lo: lo as i64, hi: hi as i64 };
            out += 1;
        }
    }
    List { start: to, end: out }
}

/// Drops avoided values from each interval's ends. Those inside stay, so no list grows.
const fn avoid(maze: &MazeRef<'_>, arena: &mut [Interval], list: List, to: usize) -> List {
    let (mut i, mut out) = (list.start, to);
    let (least, most) = (maze.rules.avoided[0], maze.rules.avoided[maze.rules.avoided.len() - 1]);
    while i < list.end {
        let Interval { lo, hi } = arena[i];
        if hi < least || lo > most {
            arena[out] = arena[i];
            (i, out) = (i + 1, out + 1);
            continue;
        }
        let drop_lo = maze.avoids(lo);
        let drop_hi = lo < hi && maze.avoids(hi);
        let (lo, hi) = (lo as i128 + drop_lo as i128, hi as i128 - drop_hi as i128);
        if lo <= hi {
            arena[out] = Interval { lo: lo as i64, hi: hi as i64 };
            out += 1;
        }
        i += 1;
    }
    List { start: to, end: out }
}
