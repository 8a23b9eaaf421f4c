//! Chooses where the rooms go, up to scale.

use std::f64::consts::{PI, TAU};

use arithmaze_solver::Maze;

use super::figure::{Point, point};
use super::lattice;

/// The most rooms on a circle that has corridors across it.
const MOST_TANGLED: usize = 16;

pub struct RoomLayout {
    /// Each room's centre. Neighbouring rooms are at least 1 apart.
    pub centres: Vec<Point>,
    pub on_circle: bool,
    /// Whether too many corridors cross the circle for the board to be drawn.
    pub tangled: bool,
}

impl RoomLayout {
    /// A ring goes on a circle, a row or a grid on a lattice, and any other board on a circle.
    pub fn new(maze: &Maze) -> Self {
        let mut neighbours = vec![Vec::new(); maze.rooms().len()];
        for corridor in maze.corridors() {
            let (from, to) = (corridor.from().index(), corridor.to().index());
            for (room, other) in [(from, to), (to, from)] {
                if room != other && !neighbours[room].contains(&other) {
                    neighbours[room].push(other);
                }
            }
        }
        let (entrance, rooms) = (maze.entrance().index(), neighbours.len());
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
            return Self { centres: centres.collect(), on_circle: false, tangled: false };
        }
        let radius = 0.5 / (PI / rooms as f64).sin();
        let mut centres = vec![Point::default(); rooms];
        for (at, &room) in tour.iter().enumerate() {
            centres[room] = Point::at_angle(PI + TAU * at as f64 / rooms as f64) * radius;
        }
        Self { centres, on_circle: true, tangled: !is_ring && rooms > MOST_TANGLED }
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
