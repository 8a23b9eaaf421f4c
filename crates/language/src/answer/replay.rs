//! Replays a reading under the rules, following every corridor that its words could mean.

use arithmaze_core::raw::{MazeRef, Place};
use arithmaze_core::{Preference, Term};

use super::claim::{Aim, Claim, Reading, Statement, Trust, result_of};
use super::fault::{Cause, Fault, Illegal};
use super::readings::Readings;
use crate::error::{Problem, Span};

/// The most corridors that may be tried for one reading.
const MOST_TRIES: usize = 8_000_000;

/// The walk that a legal reading describes.
pub struct Route {
    merit: Merit,
    pub corridors: Vec<u16>,
    /// Whether some move could have meant another corridor, which gives another value.
    pub is_vague: bool,
    /// Whether the walk could have entered from outside at another tile.
    has_other_start: bool,
}

/// How good a solution is. A smaller merit is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Under `prefer`, the rank of the value that the solution ends on.
    rank: i64,
    cost: u64,
    moves: usize,
}

impl Merit {
    fn of(maze: &MazeRef<'_>, end: &Place) -> Self {
        let rank = match maze.ends.choice() {
            Some(Preference::Largest) => !end.value,
            Some(Preference::Smallest) => end.value,
            None => 0,
        };
        Self { rank, cost: end.cost, moves: end.moves }
    }
}

/// The index of the first of `count` things that has the best merit.
fn first_best(count: usize, merit: &dyn Fn(usize) -> Merit) -> Option<usize> {
    let mut best = None;
    for index in 0..count {
        if !matches!(best, Some(best) if merit(best) <= merit(index)) {
            best = Some(index);
        }
    }
    best
}

/// The best legal reading or, if none is legal, the fault in the plain one that got furthest.
pub(super) fn best(
    maze: &MazeRef<'_>,
    readings: &Readings,
) -> Result<Result<Route, Illegal>, Problem> {
    let mut routes = Vec::new();
    let mut furthest: Option<([usize; 2], Fault, &Reading)> = None;
    for (reading, trust) in &readings.all {
        if *trust != Trust::Plain {
            continue;
        }
        match replay(maze, reading)? {
            Ok(route) => routes.push(route),
            Err(fault) => {
                let written = reading.statements.get(fault.statement);
                let reach = [written.map_or(usize::MAX, |own| own.span.start), fault.at.moves];
                if furthest.is_none_or(|(most, ..)| reach > most) {
                    furthest = Some((reach, fault, reading));
                }
            }
        }
    }
    if routes.is_empty() {
        for (reading, trust) in &readings.all {
            if *trust == Trust::Guess
                && let Ok(Ok(route)) = replay(maze, reading)
            {
                routes.push(route);
            }
        }
    }
    let whole = readings.all.first().map(|(reading, _)| reading.statements[0].span);
    let ambiguous = |message, help| Problem::new(whole.unwrap_or(Span::NOWHERE), message, help);
    let has_other_start =
        |route: &Route| route.has_other_start || route.corridors[0] != routes[0].corridors[0];
    if maze.board.starts_outside() && routes.iter().any(has_other_start) {
        return Err(ambiguous(
            "this answer fits more than one first tile",
            "name the first tile, as in `a2, right, down`",
        ));
    } else if let Some(best) = first_best(routes.len(), &|index| routes[index].merit) {
        return Ok(Ok(routes.swap_remove(best)));
    }
    for (reading, trust) in &readings.all {
        if let Trust::Doubt(why) = *trust
            && matches!(replay(maze, reading), Ok(Ok(_)))
        {
            return Err(ambiguous(
                why,
                "write one move at a time, with commas between them and `=` before each result",
            ));
        }
    }
    match furthest {
        Some((_, fault, reading)) => Ok(Err(fault.explain(maze, reading))),
        None => Err(readings.problem.clone().expect("a text with no plain reading has a problem")),
    }
}

/// One way to have read the answer so far.
struct ReplayNode {
    place: Place,
    parent: usize,
    corridor: u16,
    is_vague: bool,
}

/// A node that has satisfied some statements. Of two ways in one state, the smaller is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    /// The number of moves (if that matters), the room, the last corridor and the value, packed
    /// together.
    state: u128,
    marks: u128,
    /// The first corridor, if the walk has come in from outside.
    entry: Option<u16>,
    cost: u64,
    moves: usize,
    node: usize,
}

/// The replay of one reading.
struct Replay<'a> {
    maze: &'a MazeRef<'a>,
    reading: &'a Reading,
    /// Whether ways with different numbers of moves must be kept apart.
    counts_moves: bool,
    starts_outside: bool,
    nodes: Vec<ReplayNode>,
    /// For each number of statements, the ways that have satisfied that many.
    pending: Vec<Vec<Way>>,
    /// The fault at the latest statement that any way has failed.
    fault: Fault,
    tries: usize,
}

fn replay(maze: &MazeRef<'_>, reading: &Reading) -> Result<Result<Route, Fault>, Problem> {
    let statements = &reading.statements;
    let mut replay = Replay {
        maze,
        reading,
        counts_moves: maze.is_timed()
            || statements.iter().any(|own| matches!(own.claim, Claim::Length(_))),
        starts_outside: maze.board.starts_outside(),
        nodes: vec![ReplayNode { place: maze.origin(), parent: 0, corridor: 0, is_vague: false }],
        pending: vec![Vec::new(); statements.len() + 1],
        fault: Fault { statement: 0, at: maze.origin(), cause: Cause::NoCorridor },
        tries: 0,
    };
    replay.queue_newest(0, None);
    for index in 0..statements.len() {
        for &way in &distinct(std::mem::take(&mut replay.pending[index])) {
            replay.meet(index, way)?;
        }
    }
    Ok(replay.finish())
}

impl Replay<'_> {
    /// Queues the newest node, which has satisfied `met` statements.
    fn queue_newest(&mut self, met: usize, entry: Option<u16>) {
        let node = self.nodes.len() - 1;
        let Place { value, moves, cost, marks, room, came_by } = self.nodes[node].place;
        let time = if self.counts_moves { moves as u128 } else { 0 };
        let position = u128::from(room) << 16 | came_by.map_or(0, |by| u128::from(by) + 1);
        let state = time << 96 | position << 64 | u128::from(value as u64);
        self.pending[met].push(Way { state, marks, entry, cost, moves, node });
    }

    fn fail(&mut self, statement: usize, at: Place, cause: Cause) {
        if statement > self.fault.statement || matches!(self.fault.cause, Cause::NoCorridor) {
            self.fault = Fault { statement, at, cause };
        }
    }

    /// Advances a way past the statement with an index, in every manner that fits.
    fn meet(&mut self, index: usize, way: Way) -> Result<(), Problem> {
        let at = self.nodes[way.node].place;
        let Statement { claim, aim, .. } = self.reading.statements[index];
        match claim {
            Claim::Holds(value) if value != at.value => {
                self.fail(index, at, Cause::Misstated(value));
            }
            Claim::Length(moves) if moves != at.moves as i64 => {
                self.fail(index, at, Cause::Miscounted(moves));
            }
            Claim::Holds(_) | Claim::Length(_) | Claim::Pause => self.pending[index + 1].push(way),
            _ => {
                let is_here =
                    claim == Claim::Move && aim.heading.is_none() && aim.room == Some(at.room);
                if is_here || claim == Claim::Signed(at.value) {
                    self.pending[index + 1].push(way);
                }
                return self.make_moves(index, way, at);
            }
        }
        Ok(())
    }

    fn make_moves(&mut self, index: usize, way: Way, at: Place) -> Result<(), Problem> {
        let Self { maze, reading, .. } = *self;
        let statements = &reading.statements[index..];
        let doors = maze.board.doors_of(at.room);
        self.tries += doors.len();
        if self.tries > MOST_TRIES {
            let message = "this answer is too long for the number of corridors that it could mean";
            let help = "name each move by an operation or a label of its own";
            return Err(Problem::new(statements[0].span, message, help));
        }
        self.fail(index, at, Cause::NoCorridor);
        let first = self.nodes.len();
        for corridor in doors {
            for &used in &fits(maze, corridor, at, statements) {
                let Some(used) = used else { continue };
                let suits = |aim: &Aim| aim.fits(maze, at.room, corridor);
                if !statements[..used].iter().all(|own| suits(&own.aim))
                    || !reading.route.get(at.moves).is_none_or(suits)
                {
                    continue;
                }
                match maze.cross(at, corridor) {
                    Ok(place) => {
                        self.nodes.push(ReplayNode {
                            place,
                            parent: way.node,
                            corridor,
                            is_vague: false,
                        });
                        self.queue_newest(
                            index + used,
                            way.entry.or(self.starts_outside.then_some(corridor)),
                        );
                    }
                    Err(violation) => self.fail(index, at, Cause::Move(corridor, violation)),
                }
            }
        }
        // Which tile a walk comes in at is settled once the whole answer has been read.
        let is_entry = self.starts_outside && at.moves == 0;
        if matches!(statements[0].claim, Claim::Move | Claim::Label(_)) && !is_entry {
            mark_vague(&mut self.nodes[first..]);
        }
        Ok(())
    }

    /// The best of the ways that have satisfied every statement and are solutions.
    fn finish(mut self) -> Result<Route, Fault> {
        let end = self.reading.statements.len();
        let mut solved: Vec<(Merit, Way)> = Vec::new();
        for &way in &distinct(std::mem::take(&mut self.pending[end])) {
            let at = self.nodes[way.node].place;
            match self.maze.finish(at) {
                Ok(()) => solved.push((Merit::of(self.maze, &at), way)),
                Err(violation) => self.fail(end, at, Cause::End(violation)),
            }
        }
        let Some(best) = first_best(solved.len(), &|index| solved[index].0) else {
            return Err(self.fault);
        };
        let (merit, best) = solved[best];
        let has_other_start = solved.iter().any(|(_, way)| way.entry != best.entry);
        let mut route =
            Route { merit, corridors: vec![0; merit.moves], is_vague: false, has_other_start };
        let mut node = &self.nodes[best.node];
        for corridor in route.corridors.iter_mut().rev() {
            *corridor = node.corridor;
            route.is_vague |= node.is_vague;
            node = &self.nodes[node.parent];
        }
        Ok(route)
    }
}

/// Marks the moves that one claim could mean, if they differ in their results.
fn mark_vague(moves: &mut [ReplayNode]) {
    let is_vague = moves.iter().any(|node| node.place.value != moves[0].place.value);
    for node in moves {
        node.is_vague = is_vague;
    }
}

/// The best of the ways to each state.
fn distinct(mut ways: Vec<Way>) -> Vec<Way> {
    ways.sort_unstable();
    ways.dedup_by(|next, kept| {
        (next.state, next.marks, next.entry) == (kept.state, kept.marks, kept.entry)
    });
    ways
}

/// How many of the statements describe one move through this corridor, if they describe one. There
/// can be two counts, because the terms of `after` may be written or left out.
fn fits(
    maze: &MazeRef<'_>,
    corridor: u16,
    at: Place,
    statements: &[Statement],
) -> [Option<usize>; 2] {
    let one = match statements[0].claim {
        Claim::Reaches(value) => result_of(maze, corridor, at.value) == Ok(value),
        Claim::Label(label) => label.fits(maze, at.room, corridor),
        Claim::Corridor(other) => other == corridor,
        Claim::Signed(number) => maze.board.operation(corridor).terms() == [Term::Add(number)],
        Claim::Move => true,
        Claim::Holds(_) | Claim::Length(_) | Claim::Pause => false,
        Claim::Term(_) => {
            let mut all = maze.board.terms_of(corridor);
            while let [first, later @ ..] = all
                && first.is_condition()
            {
                all = later;
            }
            let after = usize::from(maze.board.after);
            let written = |count: usize| {
                let own = statements.get(..count)?;
                (0..count).all(|index| own[index].claim == Claim::Term(all[index])).then_some(count)
            };
            return [written(all.len() - after), if after > 0 { written(all.len()) } else { None }];
        }
    };
    [one.then_some(1), None]
}
