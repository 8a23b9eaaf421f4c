//! A*: Dijkstra's algorithm, guided by the distances in a simpler maze.
//!
//! Without its marks and its limit on moves, a maze has far fewer states and still has all of its
//! solutions. So the distance to the goal in that simpler maze is a lower bound on the real one,
//! and a state that is a dead end there can be dropped.

use arithmaze_core::MoveLimit;
use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::State;

use super::dijkstra::{Dijkstra, Goals};
use super::{Engine, Found, Halt};
use crate::budget::Meter;
use crate::store::{Arcs, Space, by_positions};

pub struct AStar<'a>(Graph<'a>);

impl<'a> AStar<'a> {
    pub fn new(graph: &Graph<'a>) -> Self {
        Self(*graph)
    }
}

impl Engine for AStar<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        let graph = &self.0;
        let maze = self.0.maze;
        let simpler = maze.without_marks().with_moves(MoveLimit::Unlimited);
        let simpler_graph = Graph { maze: &simpler, held: 0, ..*graph };
        let mut space = Space::new(&simpler);
        let start = [simpler_graph.first_state()];
        if simpler != *maze
            && let Ok(arcs) = Arcs::explore(&simpler_graph, &mut space, &start, &mut meter.fresh())
        {
            let left = arcs.remaining(maze, space.len, false).distances;
            let estimate = |state: &State| left.get(space.find(&State { marks: 0, ..*state }, 0)?);
            return Dijkstra::with(graph, Goals::Any, Some(&estimate)).run(meter, pause);
        }
        // If even the simpler maze is too large, the distances between positions still prune.
        drop(space);
        let left = by_positions(maze);
        let estimate = |state: &State| left.get(state.position.into());
        Dijkstra::with(graph, Goals::Any, Some(&estimate)).run(meter, pause)
    }
}
