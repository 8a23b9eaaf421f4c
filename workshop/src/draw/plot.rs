//! Plots each number along a walk.

use arithmaze_solver::Solution;
use maud::html;

use super::figure::{Figure, Point, SHADE, SMALL, point, round};
use crate::prose;

const HEIGHT: f64 = 190.0;
/// The points of a walk with more moves than this are left unmarked.
const MARKED: usize = 120;

/// A plot of the value, or one of each named number. The solution has at least one move.
pub fn figures(solution: &Solution, width: f64) -> Vec<Figure> {
    let (maze, values) = (solution.maze(), solution.values());
    let plot = |place| {
        let own: Vec<i64> =
            values.iter().filter_map(|&value| maze.numbers_in(value).nth(place)).collect();
        figure(&own, maze.number_names().nth(place).unwrap_or("the number"), width)
    };
    (0..maze.number_names().len().max(1)).map(plot).collect()
}

fn figure(values: &[i64], name: &str, width: f64) -> Figure {
    let (lowest, highest) =
        values.iter().fold((i64::MAX, i64::MIN), |(lo, hi), &value| (lo.min(value), hi.max(value)));
    let smallest = values.iter().map(|value| value.unsigned_abs()).min().unwrap_or(0);
    let logarithmic = lowest.unsigned_abs().max(highest.unsigned_abs()) / smallest.max(1) > 10_000;
    let measure = |value: i64| {
        if logarithmic {
            (value as f64).abs().ln_1p().copysign(value as f64)
        } else {
            value.abs_diff(lowest) as f64
        }
    };
    let span = (measure(highest) - measure(lowest)).max(f64::MIN_POSITIVE);
    let y = |value: i64| HEIGHT * (1.0 - (measure(value) - measure(lowest)) / span);

    let candidates: Vec<i64> = if logarithmic {
        (0..19).flat_map(|power| [10_i64.pow(power), -(10_i64.pow(power))]).collect()
    } else {
        round_numbers(lowest, highest, 5).collect()
    };
    let mut ticks = vec![lowest];
    for tick in
        [highest].into_iter().chain(candidates).filter(|tick| (lowest..=highest).contains(tick))
    {
        if ticks.iter().all(|&other| (y(other) - y(tick)).abs() > 1.5 * SMALL.line_height()) {
            ticks.push(tick);
        }
    }
    let left =
        ticks.iter().map(|&tick| SMALL.width(&prose::number(tick))).fold(0.0, f64::max) + 10.0;
    let moves = values.len() - 1;
    let x = |index: usize| left + (width - left - 20.0) * index as f64 / moves as f64;
    let points: Vec<Point> =
        values.iter().enumerate().map(|(index, &value)| point(x(index), y(value))).collect();
    let body = html! {
        @for &tick in &ticks {
            path d={ "M" (point(left, y(tick))) "H" (round(x(moves))) } stroke=(SHADE) {}
            (SMALL.line(&prose::number(tick), point(left - 8.0, y(tick)), "end"))
        }
        @for index in round_numbers(0, moves as i64, 10) {
            path d={ "M" (point(x(index as usize), HEIGHT)) "v6" } stroke="#000" {}
            (SMALL.line(&index.to_string(), point(x(index as usize), HEIGHT + 16.0), "middle"))
        }
        path d={ "M" (point(left, 0.0)) "V" (HEIGHT) "H" (round(x(moves))) } fill="none" stroke="#000" {}
        polyline points={ @for at in &points { (at) " " } } fill="none" stroke="#000" stroke-width="2" stroke-linejoin="round" {}
        @for at in points.iter().filter(|_| moves <= MARKED) { circle cx=(round(at.x)) cy=(round(at.y)) r="3.5" {} }
        @let scale = if logarithmic { ", on a logarithmic scale" } else { "" };
        (SMALL.line(&format!("{} after each move{scale}", prose::printable(name)), point(left.midpoint(x(moves)), HEIGHT + 36.0), "middle"))
    };
    Figure { min: point(0.0, -10.0), max: point(width, HEIGHT + 46.0), body }
}

/// Round numbers between two values, for the ticks of an axis. They are multiples of 1, 2 or 5
/// times a power of ten, and there are about `most` of them or fewer.
fn round_numbers(lowest: i64, highest: i64, most: i128) -> impl Iterator<Item = i64> {
    let (lowest, highest) = (i128::from(lowest), i128::from(highest));
    let mut steps = (0..20).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)));
    let step = steps.find(|step| (highest - lowest) / step <= most).unwrap_or(1);
    (-(-lowest).div_euclid(step)..=highest.div_euclid(step))
        .map(move |multiple| (multiple * step) as i64)
}
