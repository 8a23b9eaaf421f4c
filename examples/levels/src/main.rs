//! A game that takes one move a run, and keeps its progress in a file.
//!
//! `levels SAVE` shows where you are, and `levels SAVE MOVE` makes a move, such as `+7` or `hint`.
//! On tiles, a move may also be a direction, such as `down`.

use std::{env, error::Error, fs, io};

use arithmaze::{Cell, Hint, Level, RestoreError, TileDirection, Walk};

mod levels {
    include!(concat!(env!("OUT_DIR"), "/levels.rs"));
}

// A level that is impossible fails the build. So does a first level that is too hard.
const _: () = assert!(levels::MAZE_1_WARM_UP.len() <= 4);

/// A save names its own maze, so it says which level the player has got to.
fn resume(saved: &str) -> Result<(usize, Walk), RestoreError> {
    let save = saved.parse()?;
    let mut levels = levels::ALL.iter().enumerate();
    levels
        .find_map(|(index, level)| Some((index, level.maze().restore(save).ok()?)))
        .ok_or(RestoreError::OtherMaze)
}

/// Makes a move, and goes on to the next level after a win.
fn play(index: usize, walk: Walk, typed: &str) -> Option<(usize, Walk)> {
    let next = match (typed, levels::ALL[index].hints()?.hint(walk)) {
        ("restart", _) => walk.maze().walk(),
        ("hint", Hint::Take { best, .. }) => best.after(),
        ("up", _) => walk.go(TileDirection::Up).ok()?,
        ("down", _) => walk.go(TileDirection::Down).ok()?,
        ("left", _) => walk.go(TileDirection::Left).ok()?,
        ("right", _) => walk.go(TileDirection::Right).ok()?,
        _ => walk.moves().find(|next| next.operation().to_string() == typed)?.after(),
    };
    Some(match levels::ALL.get(index + 1) {
        Some(level) if next.has_won() => (index + 1, level.maze().walk()),
        _ => (index, next),
    })
}

/// Draws a tile level, with the player's number on the player's tile.
fn draw(walk: Walk) -> Option<String> {
    let maze = walk.maze();
    let (rows, columns) = maze.grid_size()?;
    let tile = |cell| match maze.tile(cell) {
        None => "###".into(),
        Some(room) if room == walk.room() => format!("[{}]", walk.value()),
        Some(room) => {
            let way_in = maze.corridors().find(|corridor| corridor.to() == room);
            way_in.map_or(String::new(), |corridor| corridor.operation().to_string())
        }
    };
    let row = |row| {
        let tiles = (0..columns).map(|column| format!("{:>6}", tile(Cell { row, column })));
        tiles.chain(["\n".into()]).collect::<String>()
    };
    Some((0..rows).map(row).collect())
}

fn describe(level: &Level) -> String {
    format!(
        "{}: {} to {}, par {}",
        level.title(),
        level.maze().start(),
        level.solution().end(),
        level.solution().len()
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    let Some(file) = env::args_os().nth(1) else {
        for level in levels::ALL {
            println!("{}", describe(level));
        }
        return Ok(());
    };
    let (mut index, mut walk) = match fs::read_to_string(&file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => (0, levels::ALL[0].maze().walk()),
        saved => resume(&saved?).map_err(|error| error.to_string())?,
    };
    if let Some(typed) = env::args_os().nth(2) {
        (index, walk) =
            play(index, walk, &typed.to_string_lossy()).ok_or("that move cannot be made here")?;
        fs::write(&file, walk.save().to_string())?;
    }
    let moves: Vec<String> = walk.moves().map(|next| next.operation().to_string()).collect();
    println!("{}", describe(&levels::ALL[index]));
    if walk.has_won() {
        println!("You have won them all.");
    } else if let Some(tiles) = draw(walk) {
        println!("{tiles}Moves: up, down, left, right, hint, restart");
    } else {
        println!(
            "You have {} in {}. Moves: {}, hint, restart",
            walk.value(),
            walk.room(),
            moves.join(", ")
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{draw, levels::ALL, play, resume};

    #[test]
    fn the_tile_level_is_drawn_and_won_with_directions() {
        let start = (3, ALL[3].maze().walk());
        let go = |(index, walk), way| play(index, walk, way).unwrap();
        let (_, walk) = go(start, "down");
        assert_eq!(draw(walk).unwrap().lines().nth(1), Some("   [6]   ###    -1"));
        assert_eq!(play(3, walk, "right"), None);
        assert_eq!(["down", "down", "right", "right"].into_iter().fold(start, go).0, 4);
    }

    #[test]
    fn hints_win_every_level_at_par_with_a_save_after_each_move() {
        let (mut index, mut walk, mut moves) = (0, ALL[0].maze().walk(), 0);
        while !walk.has_won() {
            (index, walk) =
                resume(&play(index, walk, "hint").unwrap().1.save().to_string()).unwrap();
            moves += 1;
        }
        assert_eq!(
            (ALL[index].title(), moves),
            ("Hard grid", ALL.iter().map(|level| level.solution().len()).sum())
        );
        assert!(
            ALL.iter().all(|level| level.solution().verify().is_ok()
                && level.hints().unwrap().verify().is_ok())
        );
    }
}
