//! A saved walk holds its maze's fingerprint, so the fingerprint of a maze must never change.

use arithmaze_core::raw::WORDS;

use crate::maze;

/// Each line has a saved walk that has made no move, and then its maze.
const SAVED: &str = include_str!("../../tests/stored/walk-1/fingerprints.txt");

#[test]
fn a_walk_saved_with_any_term_guard_or_rule_still_opens() {
    for line in SAVED.lines() {
        let (saved, text) = line.split_once(' ').unwrap();
        let maze = maze(text);
        assert_eq!(maze.restore(saved.parse().unwrap()), Ok(maze.walk()), "{text}");
    }
}

#[test]
fn every_term_has_a_saved_walk() {
    for term in WORDS {
        assert!(SAVED.contains(&format!("buttons {}", term.word())), "{term}");
    }
}
