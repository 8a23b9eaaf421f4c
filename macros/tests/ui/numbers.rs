use arithmaze::{assert_impossible, maze};

const N: i64 = 3;

assert_impossible!(numbers a in 0..=3, b in 0..=5; (0, 0) => (any, 2); buttons b = 5, pour b into a);

fn main() {
    maze!(numbers a in 0..=3, b in 0..=5; (0, 0) => (N, any); buttons a += 1);
    maze!(numbers a in 0..=N, b in 0..=5; (0, 0) => (3, any); buttons a += 1);
    maze!(numbers a in 0..=3, b in 0..=5; (0, 0) => (3, any); buttons a += N);
    maze!(numbers a in 0..=3, b in 0..=5; N => 3; buttons a += 1);
    maze!(numbers a in 0..=3, b in 0..=5; (0, 0) => (3, any, 1); buttons a += 1);
    maze!(numbers a in 0..=3, b in 0..=5; (0, 0) => (3, any); buttons a = a + b * 2);
    assert_eq!(N, 3);
}
