//! Any text gives a placed error or a mark, and a legal answer stays so as it is printed.

#![no_main]

use std::sync::LazyLock;

use arithmaze_solver::{Marking, Maze, Search, Source};

static MAZES: LazyLock<[Maze; 7]> = LazyLock::new(|| {
    [
        "9 => 10",
        "-3 => any; buttons -5, *-1, *3 +1, *3, +1, /2 when even",
        "0 => any; buttons +1, +1, +1 +1, *0; moves 4",
        r#"12 => any; buttons reverse as "r", append 00 cost 0, xor 5 uses 2, pow 2, %7; after +1; through 22"#,
        "1 => any; enter A; exit C; A <-> B: +3, *2 cost 2; B <-> C: digit_sum; visit B",
        "1 => 3..; prefer largest; row 0, *2; row 3, -1; directions right, down, diagonal; moves ..=4",
        "0 => any when odd; buttons +1 as i, -1 as I, *2 as ii, pow 2 as é",
    ]
    .map(|text| format!("{text}; budget 500").parse().unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Source::new("fuzz", text);
    for maze in &*MAZES {
        let at_fault = match Search::new(maze).check(&source) {
            Ok(Marking::Legal(legal)) => {
                let again =
                    Search::new(maze).check(&Source::new("line", &legal.solution().to_string()));
                assert!(matches!(again, Ok(Marking::Legal(_))));
                continue;
            }
            Ok(Marking::Illegal(illegal)) => illegal.range(),
            Err(error) => error.location().unwrap().range(),
        };
        assert!(source.text().get(at_fault).is_some());
    }
});
