//! The `pathfinding` crate on the same transition table, with no allocation for a state.
//!
//! It does less than arithmaze: it neither counts the solutions nor finds the first.

use arithmaze_core::Term;
use arithmaze_solver::Maze;
use pathfinding::NodeRefs;
use pathfinding::prelude::{bfs, bfs_bidirectional, count_paths, iddfs};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PeerState {
    position: u16,
    value: i64,
}

#[derive(Clone, Copy)]
struct PeerEdge {
    term: Term,
    to: u16,
}

/// A maze with exact division and one term to a corridor, as the classic one has.
pub struct Peer {
    start: PeerState,
    goals: Vec<PeerState>,
    forward: Vec<Vec<PeerEdge>>,
    backward: Vec<Vec<PeerEdge>>,
}

impl Peer {
    pub fn new(maze: &Maze) -> Self {
        let maze = maze.raw().unwrap();
        let (positions, value) =
            (maze.table.position_count(), maze.ends.target.expect("the maze has a target"));
        let (mut forward, mut backward) =
            (vec![Vec::new(); positions], vec![Vec::new(); positions]);
        for from in 0..positions as u16 {
            for next in maze.table.transitions_from(from) {
                let (term, inverse) = match *maze.board.terms_of(next.corridor) {
                    [Term::Add(n)] => (Term::Add(n), Term::Add(-n)),
                    [Term::Mul(n)] => (Term::Mul(n), Term::Div(n)),
                    [Term::Div(n)] => (Term::Div(n), Term::Mul(n)),
                    _ => panic!("the peer takes one term to a corridor"),
                };
                forward[usize::from(from)].push(PeerEdge { term, to: next.to });
                backward[usize::from(next.to)].push(PeerEdge { term: inverse, to: from });
            }
        }
        let exits = (0..positions as u16).filter(|&position| maze.is_exit(position));
        let goals = exits.map(|position| PeerState { position, value }).collect();
        Self { start: PeerState { position: 0, value: maze.ends.start }, goals, forward, backward }
    }

    /// The length of a shortest solution, by `bfs`.
    pub fn bfs(&self) -> Option<usize> {
        let target = self.goals[0].value;
        let is_goal = |state: &PeerState| state.value == target && self.goals.contains(state);
        bfs(&self.start, |&state| neighbours(&self.forward, state), is_goal)
            .map(|path| path.len() - 1)
    }

    /// Counts the solutions of at most `within` moves. `count_paths` remembers each state's count.
    pub fn count(&self, within: usize) -> usize {
        // `None` stands behind every goal, since a walk may go on past one.
        let moves = |node: &Option<(PeerState, usize)>| {
            let (state, made) = node.expect("nothing follows the end");
            let on = neighbours(&self.forward, state)
                .filter(move |_| made < within)
                .map(move |to| Some((to, made + 1)));
            on.chain(self.goals.contains(&state).then_some(None))
        };
        count_paths(Some((self.start, 0)), moves, Option::is_none)
    }

    /// The length of a shortest solution, by `iddfs`.
    pub fn deepening(&self) -> Option<usize> {
        iddfs(
            self.start,
            |&state| neighbours(&self.forward, state),
            |state| self.goals.contains(state),
        )
        .map(|path| path.len() - 1)
    }

    /// The length of a shortest solution, by `bfs_bidirectional`.
    pub fn bidirectional(&self) -> Option<usize> {
        let forward = |&state: &PeerState| neighbours(&self.forward, state);
        let backward = |&state: &PeerState| neighbours(&self.backward, state);
        let goals: NodeRefs<'_, PeerState> = self.goals.iter().collect();
        bfs_bidirectional(&self.start, goals, forward, backward).map(|path| path.len() - 1)
    }
}

fn neighbours(
    table: &[Vec<PeerEdge>],
    PeerState { position, value }: PeerState,
) -> impl Iterator<Item = PeerState> {
    table[usize::from(position)].iter().filter_map(move |edge| {
        let value = match edge.term {
            Term::Add(n) => value.checked_add(n)?,
            Term::Mul(n) => value.checked_mul(n)?,
            Term::Div(n) if value % n == 0 => value / n,
            _ => return None,
        };
        Some(PeerState { position: edge.to, value })
    })
}
