//! Any bytes give a placed error, or a maze that verifies and reads back as it prints.

#![no_main]

use arithmaze_solver::{Maze, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::from_reader("fuzz", bytes) else { return };
    match Maze::from_sources(&[source.clone(), Source::new("limit", "budget 5000")]) {
        Ok(maze) => {
            assert_eq!(maze.raw().map_or(Ok(()), |maze| maze.verify()), Ok(()));
            assert_eq!(maze.to_string().parse::<Maze>().unwrap(), maze);
            drop(maze.solve());
        }
        Err(error) => {
            let at = error.location().unwrap();
            assert!(at.source().text().get(at.range()).is_some() && !error.to_string().is_empty());
        }
    }
});
