//! A*, beside `pathfinding`'s with the same bound.

use std::collections::HashMap;

use arithmaze_core::raw::{MazeRef, State};
use arithmaze_solver::{Search, Strategy, Verdict};
use pathfinding::prelude::{astar, dijkstra_all, dijkstra_reach};

use crate::measure::{in_turns, show};
use crate::survey::{cases, maze_of};

type PeerNode = (u16, i64, u128);

fn moves<'a>(
    maze: &'a MazeRef<'a>,
    &(position, value, marks): &PeerNode,
) -> impl Iterator<Item = (PeerNode, u64)> + use<'a> {
    maze.table.transitions_from(position).filter_map(move |by| {
        let to = maze.step(&State { position, value, marks }, by)?;
        Some(((to.position, to.value, to.marks), maze.board.cost(by.corridor)))
    })
}

/// It works out the distances of the maze without its marks, as we do, and finds one path.
fn by_peer(maze: &MazeRef<'_>) -> Option<u64> {
    let simpler = &maze.without_marks();
    let is_goal = |maze: &MazeRef<'_>, &(position, value, marks): &PeerNode| {
        maze.is_goal(&State { position, value, marks })
    };
    // `None` stands behind every goal.
    let mut sources: HashMap<Option<PeerNode>, Vec<(Option<PeerNode>, u64)>> = HashMap::new();
    for from in dijkstra_reach(&(0, maze.ends.start, 0), |node| moves(simpler, node))
        .map(|reached| reached.node)
    {
        let ways = moves(simpler, &from).map(|(to, cost)| (Some(to), cost));
        for (to, cost) in ways.chain(is_goal(simpler, &from).then_some((None, 0))) {
            sources.entry(to).or_default().push((Some(from), cost));
        }
    }
    let left = dijkstra_all(&None, |node| sources.get(node).into_iter().flatten().copied());
    let bound = |&(position, value, _): &PeerNode| {
        left.get(&Some((position, value, 0))).map(|&(_, cost)| cost)
    };
    let start = (0, maze.ends.start, maze.origin().marks);
    let alive = |node: &PeerNode| moves(maze, node).filter(|(to, _)| bound(to).is_some());
    Some(astar(&start, alive, |node| bound(node).unwrap_or(0), |node| is_goal(maze, node))?.1)
}

pub fn peer() {
    println!("\n| maze | `a-star` | `astar` | times as fast |\n|---|--:|--:|--:|");
    for (case, name) in
        cases("tests/cases/guided.jsonl").iter().zip(["Knight Moves 6", "a grid of 9 by 9"])
    {
        let (maze, cost) = (maze_of(case), case["cost"].as_u64());
        let [ours, theirs] = in_turns([
            &|| {
                assert!(
                    matches!(Search::new(&maze).strategy(Strategy::AStar).solve(), Verdict::Solved(found) if Some(found.cost()) == cost)
                );
            },
            &|| assert_eq!(by_peer(&maze.raw().unwrap()), cost),
        ]);
        println!(
            "| {name} | {} | {} | {:.1} |",
            show(ours),
            show(theirs),
            theirs.div_duration_f64(ours)
        );
    }
}
