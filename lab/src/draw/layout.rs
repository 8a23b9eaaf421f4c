//! Chooses where the rooms go, up to scale.

use std::f64::consts::{PI, TAU};

use arithmaze_core::raw;

use super::figure::{Point, point};
use super::lattice;

/// The most rooms on a circle that has corridors across it.
const MOST_TANGLED: usize = 16;

pub struct Layout {
    /// Each room's centre. Neighbouring rooms are at least 1 apart.
    pub centres: Vec<Point>,
    pub on_circle: bool,
}

impl Layout {
    /// A ring goes on a circle, a row or a grid on a lattice, and any other small board on a circle.
    pub fn new(maze: &raw::Maze<'_>) -> Option<Self> {
        let mut neighbours = vec![Vec::new(); maze.rooms.len()];
        for corridor in maze.corridors.iter().filter(|corridor| corridor.from != corridor.to) {
            for (room, other) in [(corridor.from, corridor.to), (corridor.to, corridor.from)] {
                let others = &mut neighbours[usize::from(room)];
                if !others.contains(&usize::from(other)) {
                    others.push(other.into());
                }
            }
        }
        let (entrance, rooms) = (usize::from(maze.entrance), neighbours.len());
        let tour = tour(&neighbours, entrance);
        let is_ring = rooms != 4
            && (0..rooms).all(|at| {
                neighbours[tour[at]].len() == 2
                    && neighbours[tour[at]].contains(&tour[(at + 1) % rooms])
            });
        if let Some(squares) = (!is_ring).then(|| lattice::embed(&neighbours)).flatten() {
            // The entrance goes to the left and to the top.
            let flip = [0, 1].map(|axis| {
                let offset: i64 = squares
                    .iter()
                    .map(|square| i64::from(square[axis] - squares[entrance][axis]))
                    .sum();
                if offset < 0 { -1.0 } else { 1.0 }
            });
            let centres =
                squares.iter().map(|&[x, y]| point(f64::from(x) * flip[0], f64::from(y) * flip[1]));
            return Some(Self { centres: centres.collect(), on_circle: false });
        }
        let radius = 0.5 / (PI / rooms as f64).sin();
        let mut centres = vec![Point::default(); rooms];
        for (at, &room) in tour.iter().enumerate() {
            centres[room] = Point::at_angle(PI + TAU * at as f64 / rooms as f64) * radius;
        }
        (is_ring || rooms <= MOST_TANGLED).then_some(Self { centres, on_circle: true })
    }
}

/// Every room, depth first from the entrance, so that neighbours tend to be adjacent.
fn tour(neighbours: &[Vec<usize>], entrance: usize) -> Vec<usize> {
    let mut pending: Vec<usize> = (0..neighbours.len()).rev().chain([entrance]).collect();
    let (mut tour, mut seen) = (Vec::new(), vec![false; neighbours.len()]);
    while let Some(room) = pending.pop() {
        if !std::mem::replace(&mut seen[room], true) {
            tour.push(room);
            pending.extend(neighbours[room].iter().rev());
        }
    }
    tour
}
