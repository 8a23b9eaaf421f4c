//! Holds the interval arithmetic to the values that it stands for.

use arithmaze_core::const_search::Direction;
use arithmaze_core::const_search::intervals::{EXACT, Interval, List, blur, carry, find, union};
use arithmaze_solver::Maze;

/// Seeded lists of up to six intervals, a few values wide, within about 50 of a base.
fn lists(base: i64) -> impl Iterator<Item = Vec<Interval>> {
    (0_u64..150).map(move |seed| {
        let mut bits = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut next = |bound: u64| (bits % bound, bits /= bound).0 as i64;
        let mut last = base.saturating_sub(40).min(i64::MAX - 100) - i64::from(base > i64::MIN);
        let intervals = (0..next(7)).map(|_| {
            let lo = last + 1 + next(12);
            last = lo + next(3) * next(3);
            Interval { lo, hi: last }
        });
        intervals.collect()
    })
}

/// The same end to end, to make long lists. The middle one
/// passes 0, and the outer ones come to the ends of `i64`.
fn long_lists() -> impl Iterator<Item = Vec<Interval>> {
    let shifted = |list: Vec<Interval>, by: i64| {
        list.into_iter().map(move |Interval { lo, hi }| Interval { lo: lo + by, hi: hi + by })
    };
    (0..6).flat_map(move |skip| {
        let parts = lists(40).skip(skip * 20).take(40).zip(0..);
        let list: Vec<_> = parts.flat_map(|(part, lap)| shifted(part, lap * 99)).collect();
        let top = list[list.len() - 1].hi;
        assert!(list.len() > 64);
        let shifts = [i64::MIN, -2_000, i64::MAX / 3 - 2_000, i64::MAX - top];
        shifts.map(|by| shifted(list.clone(), by).collect())
    })
}

fn values(list: &[Interval]) -> Vec<i64> {
    list.iter().flat_map(|interval| interval.lo..=interval.hi).collect()
}

fn whole(list: &[Interval]) -> List {
    List { start: 0, end: list.len() }
}

fn is_ordered(list: &[Interval]) -> bool {
    list.iter().all(|interval| interval.lo <= interval.hi) && list.is_sorted_by(|a, b| a.hi < b.lo)
}

#[test]
fn carry_loses_no_value_and_is_exact_forward_on_single_ones() {
    let monotone = "+7, -9, *3, *-2, *0, *1, /2, /-3, /-1, /4 *3 +1, shl 2, shr 2, backspace, +1 when odd, +0 when % 3 == 2, \
        +0 when > -5, +0 when >= -5 and < 9, +0 when <= 3, +0 when == -20, +0 when != -20, +0 when % 4 > 1";
    let scattering = "%7, pow 2, pow 3, xor 5, xor -3, and 13, and -2, or 9, not, append 5, replace 1 with 22, remove 1, \
        reverse, mirror, digit_sum, invert, rotate_left, rotate_right, sort_up, sort_down, portal 1 to 0";
    for rules in [
        "division exact",
        "division truncating; avoid -30, -29, -7, 0",
        "division floor; values -35..=10",
        "division ceiling",
    ] {
        let maze: Maze =
            format!("0 => 0; buttons {monotone}, {scattering}; {rules}").parse().unwrap();
        let maze = &maze.raw().unwrap();
        let bases = [0, 60, i64::MIN, i64::MAX].into_iter().flat_map(lists);
        for (list, corridor) in bases.flat_map(|list| {
            (0..maze.board.corridor_count() as u16).map(move |by| (list.clone(), by))
        }) {
            let carried = |direction| {
                let mut arena = list.clone();
                let end = carry(maze, corridor, direction, &mut arena, whole(&list), 0).end;
                arena[..end].to_vec()
            };
            let (after, before) = (carried(Direction::Forward), carried(Direction::Backward));
            let context =
                format!("{} on {list:?} with {rules}", maze.board.operation(corridor).in_full());
            assert!(is_ordered(&after) && is_ordered(&before), "{context}");
            let mut images: Vec<i64> = values(&list)
                .into_iter()
                .filter_map(|value| maze.apply(corridor, value).ok())
                .collect();
            assert!(
                images.iter().all(|&image| find(&after, whole(&after), image).is_some()),
                "{context}"
            );
            let is_source = |value: i64| {
                maze.apply(corridor, value)
                    .is_ok_and(|image| find(&list, whole(&list), image).is_some())
            };
            let mut sources = (maze.rules.lowest.max(-150)..=maze.rules.highest.min(150))
                .filter(|&value| is_source(value));
            assert!(
                sources.all(|source| find(&before, whole(&before), source).is_some()),
                "{context}"
            );
            if usize::from(corridor) < monotone.split(',').count()
                && list.iter().all(|interval| interval.lo == interval.hi)
            {
                images.sort_unstable();
                images.dedup();
                assert_eq!(values(&after), images, "{context}");
            }
        }
    }
}

#[test]
fn a_long_list_is_carried_elsewhere_as_it_is_in_place() {
    let maze: Maze =
        "0 => 0; buttons +7, -9, -9223372036854775808, *3, *1, *-2, /2, /7, /3 +1, *2 when odd"
            .parse()
            .unwrap();
    let maze = &maze.raw().unwrap();
    for (list, corridor) in long_lists().flat_map(|list| (0..10).map(move |by| (list.clone(), by)))
    {
        for direction in [Direction::Forward, Direction::Backward] {
            let (len, middle) = (list.len(), List { start: list.len(), end: 2 * list.len() });
            let [before, in_place, after] = [0, len, 2 * len].map(|to| {
                let mut arena = list.repeat(3);
                let carried = carry(maze, corridor, direction, &mut arena, middle, to);
                arena[carried.start..carried.end].to_vec()
            });
            assert!(before == in_place && after == in_place, "{corridor} {direction:?} {list:?}");
        }
    }
}

#[test]
fn union_is_exact_and_fills_only_gaps_within_its_precision() {
    let short = [0, 1_000, -1_000, i64::MAX].map(|base| lists(base).zip(lists(base).skip(1)));
    for (a, b) in short.into_iter().flatten().chain(long_lists().zip(long_lists().skip(4))) {
        let united = |precision| {
            let (mut arena, end) = ([&a[..], &b, &a, &b].concat(), a.len() + b.len());
            let list = union(&mut arena, whole(&a), List { start: a.len(), end }, precision, end);
            arena[list.start..list.end].to_vec()
        };
        let mut both = [values(&a), values(&b)].concat();
        both.sort_unstable();
        both.dedup();
        assert!(is_ordered(&united(EXACT)) && values(&united(EXACT)) == both, "{a:?} {b:?}");
        // Near 1,000 a precision of 7 bits reaches 7 past a value, or from 1,024 on, 8.
        let reach = |value: i64| value.saturating_add(if value < 0 { !value } else { value } >> 7);
        let filled = both.windows(2).flat_map(|pair| {
            pair[0]..if pair[1] <= reach(pair[0]) { pair[1] } else { pair[0] + 1 }
        });
        assert_eq!(
            values(&united(7)),
            filled.chain(both.last().copied()).collect::<Vec<_>>(),
            "{a:?} {b:?}"
        );
    }
}

#[test]
fn blur_gives_the_width_asked_for_and_keeps_the_gaps_that_are_widest_for_their_size() {
    for (list, width) in
        lists(0).flat_map(|list| (1..list.len()).map(move |width| (list.clone(), width)))
    {
        let mut arena = list.clone();
        let end = blur(&mut arena, whole(&list), width).end;
        let blurred = &arena[..end];
        assert!(
            end == width
                && is_ordered(blurred)
                && values(&list)
                    .iter()
                    .all(|&value| find(blurred, whole(blurred), value).is_some())
        );
        assert!(blurred.iter().all(|ours| list.iter().any(|own| own.lo == ours.lo)
            && list.iter().any(|own| own.hi == ours.hi)));
    }
    let blurred = |points: [i64; 5]| {
        let mut arena = points.map(|value| Interval { lo: value, hi: value });
        let end = blur(&mut arena, List { start: 0, end: 5 }, 3).end;
        arena[..end].iter().map(|interval| [interval.lo, interval.hi]).collect::<Vec<_>>()
    };
    assert_eq!(blurred([2, 5, 1000, 1010, 1030]), [[2, 2], [5, 5], [1000, 1030]]);
    assert_eq!(blurred([-1030, -1010, -1000, -5, -2]), [[-1030, -1000], [-5, -5], [-2, -2]]);
}
