//! Any bytes are refused, or are a certificate that proves nothing false and reads back.

#![no_main]

use std::sync::LazyLock;

use arithmaze_solver::Maze;
use arithmaze_workshop::{Numbers, certificate};

static MAZES: LazyLock<[(Maze, u64); 4]> = LazyLock::new(|| {
    [
        "9 => 10",
        "3 => 21; buttons reverse, *2 cost 2 uses 2, +1; through 6",
        "2 => 3; buttons /2, *-3, +6; moves 3; division floor",
        "1 => 9..=20, 40.. when % 3 != 1; row 0, *2; row 3, -1",
    ]
    .map(|text| {
        let maze: Maze = text.parse().unwrap();
        let cost = maze.solve().into_solution().unwrap().cost();
        (maze, cost)
    })
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(read) = certificate::from_json(bytes) else { return };
    for (maze, cost) in &*MAZES {
        assert!(
            read.verify(maze).ok().is_none_or(|bound| bound.is_some_and(|bound| bound <= *cost))
        );
    }
    let json = certificate::to_json(&read, Numbers::Plain);
    assert_eq!(certificate::from_json(json.as_bytes()).unwrap(), read);
});
