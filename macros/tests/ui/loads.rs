use arithmaze::{hint_table, maze, solve_maze, solve_table, unroll_text, verify_path};

const N: i64 = 9;

fn main() {
    solve_maze!(0 => 5; wrapping i16; buttons +(-2048..=2047), *3);
    solve_maze!(0 => 5; wrapping i16; buttons +(-2048..=2047); avoid 4);
    solve_maze!(0 => 5; buttons +(-2048..=2047));
    solve_maze!(0 => N; wrapping i16; buttons +(-2048..=2047));
    solve_maze!(0 => 5; wrapping i16; buttons (+(-2048..=2047) shl 1));
    solve_table!(0 => each 0..9; wrapping i16; buttons +(-2048..=2047));
    maze!(0 => 5; wrapping i16; buttons +(-2048..=2047));
    hint_table!(0 => 5; wrapping i16; buttons +(-2048..=2047));
    verify_path!(0 => 5; wrapping i16; buttons +(-2048..=2047); answer "+3000 -2995");
    solve_maze!(0 => 0xFFFF_FFFF_FFFF_FFFF + 2; buttons +1);
    solve_maze!(0 => 0xDEAD_BEEFu32 | 1; wrapping u32; buttons +1);
    solve_maze!(0 => 5; buttons lshr 1);
    solve_maze!(0 => 5; buttons +n @ (-1..=1) cost n);
    solve_maze!(0 => 5; buttons +n @ 1..=2 cost m);
    unroll_text!(0 => 1; buttons +1 { "inc" }, -1);
    unroll_text!(0 => 1; buttons +1 { "inc" }, -n @ 1..=2 { "sub ", m });
    unroll_text!(0 => 1; buttons +1 { "inc" "dec" });
    unroll_text!(0 => each 1..3; buttons +1 { "inc" });
}
