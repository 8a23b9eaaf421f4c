//! A terminal game with hints, undo and par, all from baked tables.
//!
//! Run it with `cargo run --example play`.

use std::io::{self, BufRead};

use arithmaze::{Hint, HintTable, Walk, hint_table};

static LEVELS: [HintTable; 3] = [
    hint_table!(9 => 10; values 1..=100),
    hint_table!(61 => 62; buttons *3, +7, -11, /2; values 1..=200),
    hint_table!(2011 => 2012; values 1..=5000),
];

fn main() -> io::Result<()> {
    println!("Type a move such as +7, or hint, undo or quit.");
    let mut commands = io::stdin().lock().lines();
    for (number, hints) in (1..).zip(&LEVELS) {
        let start = hints.maze().walk();
        let par = hints.hint(start).distance().expect("every level can be won");
        let target = hints.maze().target().expect("every level has a target");
        let exit = hints.maze().rooms().find(|room| room.is_exit()).expect("a maze has an exit");
        println!("\nLevel {number}: reach `{exit}` holding {target}. Par is {par}.");

        // A walk is `Copy`, so the undo history is a list of old walks.
        let (mut walk, mut history) = (start, Vec::new());
        while !walk.has_won() {
            let legal: Vec<_> = walk.moves().map(|next| next.operation().to_string()).collect();
            let legal = if legal.is_empty() { "none".into() } else { legal.join(" ") };
            println!("You are in `{}` with {}. Moves: {legal}", walk.room(), walk.value());
            match commands.next().transpose()?.as_deref().map_or("quit", str::trim) {
                "quit" => return Ok(()),
                "undo" => walk = history.pop().unwrap_or(start),
                "hint" => match hints.hint(walk) {
                    Hint::Take { best, distance, .. } => {
                        println!("Try {}. {distance} to go.", best.operation());
                    }
                    _ => println!("There is no way to win from here. Undo."),
                },
                typed => match take(walk, typed) {
                    Ok(next) => history.push(std::mem::replace(&mut walk, next)),
                    Err(why) => println!("No: {why}."),
                },
            }
        }
        println!("Won in {} moves, against a par of {par}.", walk.moves_made());
    }
    Ok(())
}

/// Takes the corridor with this operation, or has the referee say why not.
fn take(walk: Walk, typed: &str) -> Result<Walk, Box<dyn std::error::Error>> {
    let corridor =
        walk.maze().corridors().find(|corridor| corridor.operation().to_string() == typed);
    Ok(walk.take(corridor.ok_or("this maze has no such move")?)?)
}
