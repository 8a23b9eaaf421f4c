//! Plots time against digits, for each strategy and the peer.

use std::time::Duration;

use arithmaze_solver::{Maze, Search, Strategy, Verdict};
use plotters::prelude::*;

use crate::measure::{maze, median, once, pairs, root, show};
use crate::peer::Peer;

/// Times one search of a maze. Each side's table is built before the clock starts.
type Solver = Box<dyn Fn(&Maze) -> Duration>;

fn peer(search: fn(&Peer) -> Option<usize>) -> Solver {
    Box::new(move |maze| {
        let peer = Peer::new(maze);
        once(|| search(&peer))
    })
}

pub fn plot() {
    let ours = |strategy| -> Solver {
        Box::new(move |maze| once(|| Search::new(maze).strategy(strategy).solve()))
    };
    let curves: [(&str, RGBColor, Solver); 7] = [
        ("auto", BLACK, ours(Strategy::Auto)),
        ("intervals", RGBColor(0, 114, 178), ours(Strategy::Intervals)),
        ("bidirectional", RGBColor(0, 158, 115), ours(Strategy::Bidirectional)),
        ("bfs", RGBColor(86, 180, 233), ours(Strategy::Bfs)),
        ("dfs", RGBColor(204, 121, 167), ours(Strategy::Dfs)),
        ("pathfinding bfs_bidirectional", RGBColor(213, 94, 0), peer(Peer::bidirectional)),
        ("pathfinding bfs", RGBColor(230, 159, 0), peer(Peer::bfs)),
    ];
    let path = root().join("docs/time-by-digits.svg");
    let canvas = SVGBackend::new(&path, (760, 440)).into_drawing_area();
    canvas.fill(&WHITE).unwrap();
    let mut builder = ChartBuilder::on(&canvas);
    builder.margin(16).x_label_area_size(44).y_label_area_size(64);
    let mut chart = builder.build_cartesian_2d(2_u32..18, (0.001..200.0).log_scale()).unwrap();
    let mut mesh = chart.configure_mesh();
    mesh.x_desc("digits in the start and the target")
        .y_desc("median milliseconds")
        .label_style(("sans-serif", 16));
    mesh.y_label_formatter(&|time: &f64| format!("{}", *time as f32))
        .light_line_style(TRANSPARENT)
        .x_labels(17)
        .draw()
        .unwrap();
    for (name, colour, solver) in curves {
        // Past these, a digit more costs minutes, and the peer has no budget to stop it.
        let most_digits = match name {
            "auto" | "intervals" => 18,
            _ if name.ends_with("bidirectional") => 5,
            _ => 3,
        };
        let times = curve(&solver, most_digits);
        let figures: Vec<String> =
            times.iter().map(|&(digits, time)| format!("{digits}: {}", show(time))).collect();
        println!("- {name}: {}", figures.join(", "));
        if most_digits == 18 {
            println!(
                "  From 6 digits on, that grows as the digits to the power {:.2}.",
                exponent(&times[4..])
            );
        }
        let points = times.into_iter().map(|(digits, time)| (digits, time.as_secs_f64() * 1e3));
        let series = chart
            .draw_series(LineSeries::new(points, colour.stroke_width(2)).point_size(2))
            .unwrap();
        series
            .label(name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], colour.stroke_width(3)));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::LowerRight)
        .label_font(("sans-serif", 16))
        .background_style(WHITE)
        .border_style(BLACK)
        .draw()
        .unwrap();
    canvas.present().unwrap();
}

fn curve(solver: &Solver, most_digits: u32) -> Vec<(u32, Duration)> {
    let median_time = |digits| {
        // The longest small mazes would fill the peer's memory, and impossible ones never end.
        let longest = if digits <= 5 { 20 * digits as usize - 14 } else { usize::MAX };
        let is_tame =
            |maze: &Maze| matches!(maze.solve(), Verdict::Solved(found) if found.len() <= longest);
        let mazes = pairs(digits)
            .map(|ends| maze(&ends))
            .filter(is_tame)
            .take(if most_digits > 5 { 201 } else { 21 });
        // All are chosen first, so that no search is timed just after ours has warmed up on its maze.
        let mazes: Vec<Maze> = mazes.collect();
        median(mazes.iter().map(solver).collect())
    };
    (2..=most_digits).map(|digits| (digits, median_time(digits))).collect()
}

/// The slope of the least-squares line through the logarithms.
fn exponent(times: &[(u32, Duration)]) -> f64 {
    let logs =
        times.iter().map(|&(digits, time)| (f64::from(digits).ln(), time.as_secs_f64().ln()));
    let mean = logs.clone().map(|(x, _)| x).sum::<f64>() / times.len() as f64;
    logs.clone().map(|(x, y)| (x - mean) * y).sum::<f64>()
        / logs.map(|(x, _)| (x - mean).powi(2)).sum::<f64>()
}
