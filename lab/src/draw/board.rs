//! Paints a scene of rooms and corridors.

use maud::{Markup, html};

use super::figure::{Figure, Point, SHADE, point, round, rounded};
use super::scene::{Corridor, Course, Scene, TUBE, plate};

pub fn figure(scene: &Scene, used: &[bool]) -> Figure {
    let fill = |corridor: &Corridor| if used[corridor.index] { SHADE } else { "#fff" };
    let (size, corner) =
        (point(2.0, 2.0) * scene.radius, if scene.round { scene.radius } else { 14.0 });
    let body = html! {
        @for corridor in &scene.corridors { (tube(&corridor.course, fill(corridor))) }
        @for room in &scene.rooms {
            g.room { (rounded(room.centre, size, corner, "#fff", 3.5)) (room.name.at(room.centre)) }
        }
        @for corridor in &scene.corridors {
            @if let (true, Course::Straight { from, to }) = (corridor.one_way, &corridor.course) {
                (arrowhead(*to - (*to - *from).unit() * 6.0, (*to - *from).unit(), 24.0, 17.0))
            }
            g.corridor {
                (rounded(corridor.label_at, plate(&corridor.label), 10.0, fill(corridor), 2.0))
                (corridor.label.at(corridor.label_at))
            }
        }
        @for gate in &scene.gates {
            @let way = (gate.head - gate.tail).unit();
            path d={ "M" (gate.tail) "L" (gate.head - way * 14.0) } stroke="#000" stroke-width="5" {}
            (arrowhead(gate.head, way, 18.0, 10.0))
            (gate.label.at(gate.label_at))
        }
    };
    let [min, max] = scene.bounds();
    Figure { min, max, body }
}

/// A black stroke with a narrower one over it, so that a crossing reads as a bridge.
fn tube(course: &Course, fill: &str) -> Markup {
    html! {
        @for (colour, width) in [("#000", TUBE + 2.0), (fill, TUBE - 2.0)] {
            @match *course {
                Course::Straight { from, to } => {
                    // It runs on under the rooms, to meet a curved wall with no gap.
                    @let under = (to - from).unit() * (TUBE * 0.7);
                    path d={ "M" (from - under) "L" (to + under) } stroke=(colour) stroke-width=(width) {}
                }
                Course::Loop { centre, radius } => {
                    circle cx=(round(centre.x)) cy=(round(centre.y)) r=(radius) fill="none" stroke=(colour) stroke-width=(width) {}
                }
            }
        }
    }
}

fn arrowhead(tip: Point, way: Point, length: f64, half_width: f64) -> Markup {
    let (base, side) = (tip - way * length, way.normal() * half_width);
    html! { polygon points={ (tip) " " (base + side) " " (base - side) } {} }
}
