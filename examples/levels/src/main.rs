//! Lists the levels that `build.rs` has baked.

mod levels {
    include!(concat!(env!("OUT_DIR"), "/levels.rs"));
}

// A level that is impossible fails the build. So does a first level that is too hard.
const _: () = assert!(levels::MAZE_1_WARM_UP.len() <= 4);

fn main() {
    for level in levels::ALL {
        println!("{}: par {}", level.name(), level.solution().len());
    }
}

#[cfg(test)]
mod tests {
    use super::levels::ALL;

    #[test]
    fn every_level_verifies_and_its_hints_agree_with_its_par() {
        assert_eq!(ALL.len(), 3);
        for level in ALL {
            let (solution, hints) = (level.solution(), level.hints().unwrap());
            assert_eq!((solution.verify(), hints.verify()), (Ok(()), Ok(())));
            assert_eq!(hints.hint(level.maze().walk()).distance(), Some(solution.len()));
        }
    }
}
