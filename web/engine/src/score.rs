//! What a win is worth.

use arithmaze_solver::{Maze, Preference, Solution, Walk};
use arithmaze_workshop::prose;
use serde::{Deserialize, Serialize};

/// What the best solution takes. The page keeps it, so that no move waits for a search.
#[derive(Serialize, Deserialize)]
pub struct Best {
    length: usize,
    cost: String,
    /// Under `prefer`, what it ends on.
    total: Option<String>,
}

impl Best {
    pub fn of(best: &Solution) -> Self {
        Self {
            length: best.len(),
            cost: best.cost().to_string(),
            total: preference(best.maze()).map(|_| prose::number(best.end())),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Win {
    stars: u8,
    title: &'static str,
    text: String,
    /// Whether the game ends here. Under `prefer` a better total may be further on.
    is_over: bool,
    /// Whether the puzzle earns its tick. Under `prefer`, only the best total does.
    is_solved: bool,
}

/// What is preferred, where there is more than one value to end on.
fn preference(maze: &Maze) -> Option<Preference> {
    maze.goal().preference().filter(|_| maze.target().is_none())
}

/// Whether a walk wins, and is better than another: by its total, then its cost, then its length.
pub fn beats(walk: Walk<'_>, other: Walk<'_>) -> bool {
    let badness = |walk: Walk<'_>| {
        let total = match preference(walk.maze()) {
            Some(Preference::Largest) => -i128::from(walk.value()),
            Some(Preference::Smallest) => i128::from(walk.value()),
            None => 0,
        };
        (total, walk.cost(), walk.moves_made())
    };
    walk.has_won() && badness(walk) < badness(other)
}

/// Three stars are for the best solution. Two are for a cost up to 50% above the best, or for the
/// best total by a longer way. A walk whose moves were mostly hinted earns one.
pub fn of(walk: Walk<'_>, best: Option<&Best>, hints: usize) -> Option<Win> {
    if !walk.has_won() {
        return None;
    }
    let maze = walk.maze();
    let value = prose::number(walk.value());
    let has_choice = preference(maze).is_some();
    let best_total = best.and_then(|best| best.total.as_ref());
    if has_choice && best_total != Some(&value) {
        let (title, question) = match best_total {
            Some(total) => ("Not the best total", format!(" Can you make {total}?")),
            None => ("Is that the best total?", " The par is not known yet.".into()),
        };
        return Some(Win {
            stars: 0,
            title,
            text: format!("A total of {value}.{question}"),
            is_over: walk.moves().next().is_none(),
            is_solved: false,
        });
    }
    let moves = prose::moves(walk.moves_made());
    let taken = if maze.has_costs() { format!("Cost {} in {moves}", walk.cost()) } else { moves };
    let taken =
        if has_choice { format!("A total of {value}, in {}", taken.to_lowercase()) } else { taken };
    let win = |stars, title, text| Some(Win { stars, title, text, is_over: true, is_solved: true });
    if 2 * hints > walk.moves_made() {
        return win(1, "You made it, with hints", format!("{taken}. Can you do it on your own?"));
    }
    let Some(best) = best else { return win(1, "You made it!", format!("{taken}.")) };
    let least: u64 = best.cost.parse().ok()?;
    if walk.cost() == least && walk.moves_made() == best.length {
        return win(3, "Perfect!", format!("{taken}, and nobody can do better."));
    }
    let par = if maze.has_costs() && walk.cost() > least {
        format!("cost {least}")
    } else {
        prose::moves(best.length)
    };
    let stars = if has_choice || walk.cost() <= least + least / 2 { 2 } else { 1 };
    win(stars, "You made it!", format!("{taken}. Can you manage {par}?"))
}
