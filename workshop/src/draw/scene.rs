//! Gives every room, corridor and label a place of its own, spreading the board until they fit.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use arithmaze_solver::Maze;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::figure::{Label, NUMBER, Point, ROOM, SMALL, point};
use super::labels::{Labels, Plate};
use super::layout::RoomLayout;
use crate::prose;

/// The width of a corridor.
pub const TUBE: f64 = 18.0;
/// The length of the arrow at an entrance or an exit.
pub const GATE: f64 = 46.0;
const GAP: f64 = 8.0;
/// The length of corridor that is left bare on each side of a label, with room for an arrow.
const BARE: f64 = 40.0;
/// That length on an upright board with no arrows. It is shorter, because a phone has little height
/// to spare.
const BARE_UPRIGHT: f64 = 14.0;

pub struct DrawnRoom {
    pub centre: Point,
    pub name: Label,
}

pub enum Course {
    Straight { from: Point, to: Point },
    Loop { centre: Point, radius: f64 },
}

pub struct DrawnCorridor<'a> {
    pub index: usize,
    pub course: Course,
    pub one_way: bool,
    pub plate: &'a Plate,
    pub label_at: Point,
}

/// An entrance or an exit: an arrow, and its number.
pub struct Gate {
    pub tail: Point,
    pub head: Point,
    pub label: Label,
    pub label_at: Point,
}

pub struct Scene<'a> {
    maze: &'a Maze,
    plates: &'a [Plate],
    /// The length of corridor that is left bare on each side of a label.
    bare: f64,
    /// Half the width of every room.
    pub radius: f64,
    pub round: bool,
    pub rooms: Vec<DrawnRoom>,
    pub corridors: Vec<DrawnCorridor<'a>>,
    pub gates: Vec<Gate>,
    taken: RTree<GeomWithData<Rectangle<[f64; 2]>, Owner>>,
    /// For each room, the directions in which something already leaves it.
    bearings: Vec<Vec<Point>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Room(usize),
    /// The corridors between two rooms, which are spaced to clear each other's labels.
    Bundle(usize, usize),
    Label,
}

/// The corridors between each pair of rooms.
type Bundles<'a> = BTreeMap<(usize, usize), Vec<arithmaze_solver::Corridor<'a>>>;

impl<'a> Scene<'a> {
    pub fn new(maze: &'a Maze, Labels(plates): &'a Labels, upright: bool) -> Option<Self> {
        let mut layout = Some(RoomLayout::new(maze)).filter(|layout| !layout.tangled)?;
        let turn = |at: Point| if upright { point(at.y, at.x) } else { at };
        layout.centres = layout.centres.into_iter().map(turn).collect();
        let mut bundles = Bundles::new();
        for corridor in maze.corridors() {
            let (from, to) = (corridor.from().index(), corridor.to().index());
            bundles.entry((from.min(to), from.max(to))).or_default().push(corridor);
        }
        let names: Vec<Label> = maze
            .rooms()
            .map(|room| Label::wrapped(&prose::printable(room.name()), 12, ROOM))
            .collect();
        let mut radius =
            names.iter().map(|name| name.size().length() / 2.0 + GAP).fold(34.0, f64::max);
        let mut longest = 0.0_f64;
        for (&(a, b), corridors) in bundles.iter().filter(|((a, b), _)| a != b) {
            let (along, size) =
                ((layout.centres[b] - layout.centres[a]).unit(), largest_plate(plates, corridors));
            let spread = (size.extent(along.normal()) + GAP) * (corridors.len() - 1) as f64;
            radius = radius.max(spread / 2.0 + TUBE + GAP);
            longest = longest.max(size.extent(along));
        }
        let has_arrows = maze.corridors().any(|corridor| !corridor.is_two_way());
        let bare = if upright && !has_arrows { BARE_UPRIGHT } else { BARE };
        let spacing = 2.0 * (radius + bare) + longest;
        [1.0, 1.15, 1.3, 1.5, 1.8, 2.2, 2.8, 3.5, 4.5].into_iter().find_map(|scale| {
            let rooms = layout.centres.iter().zip(&names).map(|(&centre, name)| DrawnRoom {
                centre: centre * (spacing * scale),
                name: name.clone(),
            });
            let mut scene = Self {
                maze,
                plates,
                bare,
                radius,
                round: layout.on_circle,
                rooms: rooms.collect(),
                corridors: Vec::new(),
                gates: Vec::new(),
                taken: RTree::new(),
                bearings: vec![Vec::new(); names.len()],
            };
            scene.fill(&bundles).map(|()| scene)
        })
    }

    /// The corners of a box that holds everything.
    pub fn bounds(&self) -> [Point; 2] {
        let all = self.taken.root().envelope();
        [all.lower(), all.upper()].map(|[x, y]| point(x, y))
    }

    fn fill(&mut self, bundles: &Bundles<'_>) -> Option<()> {
        for room in 0..self.rooms.len() {
            self.take(self.rooms[room].centre, point(2.0, 2.0) * self.radius, Owner::Room(room));
        }
        for (&(a, b), corridors) in bundles.iter().filter(|((a, b), _)| a != b) {
            self.lay_bundle(a, b, corridors)?;
        }
        for index in 0..self.corridors.len() {
            self.place_label(index)?;
        }
        let gate = |word: &str, value: String| Label(vec![(word.into(), SMALL), (value, NUMBER)]);
        let maze = self.maze;
        self.place_gate(
            maze.entrance().index(),
            gate("IN", prose::value(maze, maze.start())),
            true,
        )?;
        for room in maze.rooms().filter(|room| room.is_exit()) {
            self.place_gate(room.index(), gate("OUT", prose::short_goal(maze)), false)?;
        }
        for (&(room, _), corridors) in bundles.iter().filter(|((a, b), _)| a == b) {
            corridors.iter().try_for_each(|&corridor| self.place_loop(room, corridor.index()))?;
        }
        Some(())
    }

    /// Lays out parallel corridors, unless they would run through a third room.
    fn lay_bundle(
        &mut self,
        a: usize,
        b: usize,
        corridors: &[arithmaze_solver::Corridor<'_>],
    ) -> Option<()> {
        let (start, end) = (self.rooms[a].centre, self.rooms[b].centre);
        let along = (end - start).unit();
        self.bearings[a].push(along);
        self.bearings[b].push(along * -1.0);
        let across = if along.normal().dot(point(0.1, 1.0)) < 0.0 {
            along.normal() * -1.0
        } else {
            along.normal()
        };
        let pitch = largest_plate(self.plates, corridors).extent(across) + GAP;
        for (lane, &corridor) in corridors.iter().enumerate() {
            let offset = pitch * (lane as f64 - (corridors.len() - 1) as f64 / 2.0);
            let inset = if self.round {
                (self.radius.powi(2) - offset.powi(2)).sqrt()
            } else {
                self.radius
            };
            let (mut from, mut to) =
                (start + across * offset + along * inset, end + across * offset - along * inset);
            for at in beads(from, to) {
                if self
                    .owners(at, point(TUBE, TUBE))
                    .any(|owner| matches!(owner, Owner::Room(room) if room != a && room != b))
                {
                    return None;
                }
                self.take(at, point(TUBE, TUBE), Owner::Bundle(a, b));
            }
            if corridor.from().index() != a {
                (from, to) = (to, from);
            }
            let (index, course) = (corridor.index(), Course::Straight { from, to });
            self.corridors.push(DrawnCorridor {
                index,
                course,
                one_way: !corridor.is_two_way(),
                plate: &self.plates[index],
                label_at: from,
            });
        }
        Some(())
    }

    /// Slides a label along its corridor, from the middle outward, until it is clear.
    fn place_label(&mut self, index: usize) -> Option<()> {
        let DrawnCorridor { course: Course::Straight { from, to }, plate, index: corridor, .. } =
            self.corridors[index]
        else {
            return Some(());
        };
        let corridor = self.maze.corridor(corridor)?;
        let (a, b) = (corridor.from().index(), corridor.to().index());
        let (size, own) = (plate.size(), Owner::Bundle(a.min(b), a.max(b)));
        let slack = ((to - from).length() - size.extent((to - from).unit())) / 2.0 - self.bare;
        let shifts = (0..=8)
            .flat_map(|step| [-1.0, 1.0].map(|side| side * slack.max(0.0) * f64::from(step) / 8.0));
        let mut spots = shifts.map(|shift| (from + to) * 0.5 + (to - from).unit() * shift);
        let at = spots.find(|&at| self.owners(at, size).all(|owner| owner == own))?;
        self.take(at, size, Owner::Label);
        self.corridors[index].label_at = at;
        Some(())
    }

    fn place_gate(&mut self, room: usize, label: Label, inward: bool) -> Option<()> {
        let size = label.size() + point(GAP, 0.0);
        let centre = self.rooms[room].centre;
        let sideways = point(if inward { -1.0 } else { 1.0 }, 0.0);
        let preferred = if self.round { centre.unit() } else { sideways };
        let (near, far, label_at) = self.ways_out(room, preferred).into_iter().find_map(|way| {
            let near = centre + way * (self.wall(way) + 5.0);
            let far = near + way * GATE;
            let label_at = far + way * (size.extent(way) / 2.0 + 4.0);
            let clear = beads(near, far).all(|at| {
                self.owners(at, point(TUBE, TUBE)).all(|owner| owner == Owner::Room(room))
            });
            (clear && self.owners(label_at, size).next().is_none()).then_some((near, far, label_at))
        })?;
        self.bearings[room].push((far - near).unit());
        beads(near, far).for_each(|at| self.take(at, point(TUBE, TUBE), Owner::Label));
        self.take(label_at, size, Owner::Label);
        let (tail, head) = if inward { (far, near) } else { (near, far) };
        self.gates.push(Gate { tail, head, label, label_at });
        Some(())
    }

    fn place_loop(&mut self, room: usize, corridor: usize) -> Option<()> {
        const RADIUS: f64 = 27.0;
        let (plate, middle) = (&self.plates[corridor], self.rooms[room].centre);
        let (size, ring) = (plate.size(), point(1.0, 1.0) * (2.0 * RADIUS + TUBE));
        let preferred = if self.round { middle.unit() } else { point(0.0, -1.0) };
        let (way, centre, label_at) =
            self.ways_out(room, preferred).into_iter().find_map(|way| {
                let centre = middle + way * (self.wall(way) + RADIUS * 0.8);
                let label_at = centre + way * (RADIUS + size.extent(way) / 2.0 - TUBE / 2.0);
                let clear = self.owners(centre, ring * 0.8).all(|owner| owner == Owner::Room(room));
                (clear && self.owners(label_at, size).next().is_none())
                    .then_some((way, centre, label_at))
            })?;
        self.bearings[room].push(way);
        self.take(centre, ring, Owner::Label);
        self.take(label_at, size, Owner::Label);
        let course = Course::Loop { centre, radius: RADIUS };
        self.corridors.push(DrawnCorridor {
            index: corridor,
            course,
            one_way: false,
            plate,
            label_at,
        });
        Some(())
    }

    /// The directions out of a room, best first. A direction is good if it is well clear of
    /// whatever already leaves the room, then if it is straight, and then if it is near to
    /// `preferred`.
    fn ways_out(&self, room: usize, preferred: Point) -> Vec<Point> {
        let turns = (0..8).map(|eighth| {
            (eighth % 2, preferred.y.atan2(preferred.x) + TAU * f64::from(eighth) / 8.0)
        });
        let mut ways: Vec<(i32, Point)> =
            turns.map(|(slant, angle)| (slant, Point::at_angle(angle))).collect();
        ways.sort_by_key(|&(slant, way)| {
            let crowded = self.bearings[room].iter().any(|used| used.dot(way) > 0.5);
            (crowded, slant, (-8.0 * way.dot(preferred)).round() as i32)
        });
        ways.into_iter().map(|(_, way)| way).collect()
    }

    /// How far it is from a room's centre to its wall.
    fn wall(&self, way: Point) -> f64 {
        if self.round {
            self.radius
        } else {
            self.radius / way.x.abs().max(way.y.abs()) - 12.0 * (way.x * way.y).abs()
        }
    }

    fn owners(&self, centre: Point, size: Point) -> impl Iterator<Item = Owner> {
        self.taken.locate_in_envelope_intersecting(&area(centre, size)).map(|found| found.data)
    }

    fn take(&mut self, centre: Point, size: Point, owner: Owner) {
        self.taken.insert(GeomWithData::new(Rectangle::from_aabb(area(centre, size)), owner));
    }
}

fn area(centre: Point, size: Point) -> AABB<[f64; 2]> {
    let (min, max) = (centre - size * 0.5, centre + size * 0.5);
    AABB::from_corners([min.x, min.y], [max.x, max.y])
}

fn largest_plate(plates: &[Plate], corridors: &[arithmaze_solver::Corridor<'_>]) -> Point {
    let plates = corridors.iter().map(|corridor| plates[corridor.index()].size());
    plates.fold(Point::default(), Point::max)
}

/// Points along a line, close enough together that a box as wide as a corridor at each point covers
/// the line.
fn beads(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let count = ((to - from).length() / TUBE).ceil().min(200.0) as u32;
    (0..=count).map(move |bead| from + (to - from) * (f64::from(bead) / f64::from(count.max(1))))
}
