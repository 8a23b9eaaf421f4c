//! What a win is worth.

use arithmaze_solver::{Solution, Walk};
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
        let has_choice =
            best.maze().goal().preference().is_some() && best.maze().target().is_none();
        Self {
            length: best.len(),
            cost: best.cost().to_string(),
            total: has_choice.then(|| prose::number(best.end())),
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
}

/// Three stars are for the best. Two are for half as much again, or for the best total by a longer way.
pub fn of(walk: Walk<'_>, best: Option<&Best>) -> Option<Win> {
    if !walk.has_won() {
        return None;
    }
    let (maze, value, moves) =
        (walk.maze(), prose::number(walk.value()), prose::moves(walk.moves_made()));
    let has_choice = maze.goal().preference().is_some() && maze.target().is_none();
    let taken = if maze.has_costs() { format!("Cost {} in {moves}", walk.cost()) } else { moves };
    let taken =
        if has_choice { format!("A total of {value}, in {}", taken.to_lowercase()) } else { taken };
    let may_go_on = has_choice && walk.moves().next().is_some();
    let Some(best) = best else {
        return Some(Win {
            stars: 1,
            title: "You made it!",
            text: format!("{taken}."),
            is_over: !may_go_on,
        });
    };
    if let Some(total) = best.total.as_ref().filter(|&total| *total != value) {
        let text = format!("A total of {value}. Can you make {total}?");
        return Some(Win { stars: 1, title: "You made it!", text, is_over: !may_go_on });
    }
    let least: u64 = best.cost.parse().ok()?;
    if walk.cost() == least && walk.moves_made() == best.length {
        return Some(Win {
            stars: 3,
            title: "Perfect!",
            text: format!("{taken}, and nobody can do better."),
            is_over: true,
        });
    }
    let par = if maze.has_costs() && walk.cost() > least {
        format!("cost {least}")
    } else {
        prose::moves(best.length)
    };
    let stars = if has_choice || walk.cost() <= least + least.div_ceil(2) { 2 } else { 1 };
    Some(Win {
        stars,
        title: "You made it!",
        text: format!("{taken}. Can you manage {par}?"),
        is_over: true,
    })
}
