//! Paints a scene of rooms and corridors.

use maud::{Markup, html};

use super::figure::{Figure, Point, SHADE, point, round, rounded};
use super::scene::{Course, DrawnCorridor, Scene, TUBE};

pub fn figure(scene: &Scene<'_>) -> Figure {
    let fill = |corridor: &DrawnCorridor<'_>| if corridor.plate.used { SHADE } else { "#fff" };
    let (size, corner) =
        (point(2.0, 2.0) * scene.radius, if scene.round { scene.radius } else { 14.0 });
    let body = html! {
        @for corridor in &scene.corridors { (tube(corridor, fill(corridor))) }
        @for (index, room) in scene.rooms.iter().enumerate() {
            g.room data-room=(index) { (rounded(room.centre, size, corner, "#fff", 3.5)) (room.name.at(room.centre)) }
        }
        @for corridor in &scene.corridors {
            @if let (true, Course::Straight { from, to }) = (corridor.one_way, &corridor.course) {
                (arrowhead(*to - (*to - *from).unit() * 6.0, (*to - *from).unit(), 24.0, 17.0))
            }
            g.corridor data-corridor=(corridor.index) {
                (rounded(corridor.label_at, corridor.plate.size(), 10.0, fill(corridor), 2.0))
                (corridor.plate.label.at(corridor.label_at))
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

/// Draws a corridor as a floor between two walls. The walls are separate lines, so that they print
/// at any resolution. The floor hides whatever it crosses, and so looks like a bridge.
fn tube(corridor: &DrawnCorridor<'_>, fill: &str) -> Markup {
    let outline = match corridor.course {
        Course::Straight { from, to } => {
            // The corridor continues under the rooms, so that it meets a curved wall with no gap.
            let along = (to - from).unit();
            let (from, to, side) = (
                from - along * (TUBE * 0.7),
                to + along * (TUBE * 0.7),
                along.normal() * (TUBE / 2.0),
            );
            format!("M{}L{}L{}L{}Z", from + side, to + side, to - side, from - side)
        }
        Course::Loop { centre, radius } => {
            let circle = |radius: f64| {
                let (left, right, radius) =
                    (centre - point(radius, 0.0), centre + point(radius, 0.0), round(radius));
                format!("M{left}A{radius},{radius} 0 0 0 {right}A{radius},{radius} 0 0 0 {left}Z")
            };
            circle(radius + TUBE / 2.0) + &circle(radius - TUBE / 2.0)
        }
    };
    html! { path.tube data-corridor=(corridor.index) d=(outline) fill=(fill) fill-rule="evenodd" stroke="#000" stroke-width="3" {} }
}

fn arrowhead(tip: Point, way: Point, length: f64, half_width: f64) -> Markup {
    let (base, side) = (tip - way * length, way.normal() * half_width);
    html! { polygon points={ (tip) " " (base + side) " " (base - side) } {} }
}
