//! A sample of each version of each stored format, as a release wrote it. They must open for good.
//! The page's formats are in `web/tests/stored`.

use arithmaze_solver::Maze;
use arithmaze_workshop::{Export, certificate};
use serde_json::Value;

fn vault() -> Maze {
    Maze::from_file("tests/stored/maze-1/vault.maze").unwrap()
}

#[test]
fn a_maze_file_opens() {
    let solution = vault().solve().into_solution().unwrap();
    assert_eq!(solution.to_string(), "9 climb reverse digit_sum shl 1 = 6");
}

#[test]
fn a_saved_walk_opens_baked_and_at_run_time() {
    let save = include_str!("walk-1/vault.walk").parse().unwrap();
    let baked = arithmaze::maze!(file "tests/stored/maze-1/vault.maze");
    let walk = baked.restore(save).unwrap();
    assert_eq!((walk.room().name(), walk.value(), walk.cost()), ("great hall", 12, 2));
    assert_eq!(vault().restore(save).unwrap().save(), save);
}

#[test]
fn certificates_prove_what_they_proved() {
    let bound = |json: &[u8], maze: &Maze| certificate::from_json(json).unwrap().verify(maze);
    assert_eq!(bound(include_bytes!("certificate-1/vault.json"), &vault()), Ok(Some(5)));
    let odd = "0 => 1; buttons +2, -2, *4".parse().unwrap();
    assert_eq!(bound(include_bytes!("certificate-1/odd.json"), &odd), Ok(None));
}

/// An object may gain keys.
fn keeps(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), _) => released.iter().all(|(key, old)| keeps(old, &now[key])),
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len()
                && released.iter().zip(now).all(|(old, now)| keeps(old, now))
        }
        _ => released == now,
    }
}

#[test]
fn an_export_holds_all_that_it_held() {
    let solution = vault().solve().into_solution().unwrap();
    let now = Export::new(&solution).hints(true).json().unwrap();
    let [released, now] = [include_str!("export-1/vault.json"), &now]
        .map(|json| serde_json::from_str::<Value>(json).unwrap());
    assert!(keeps(&released, &now), "{now}");
}
