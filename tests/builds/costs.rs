//! What a user's build and program are spared.

use std::collections::BTreeSet;
use std::fs;

use super::user::{User, shared_target};

#[test]
fn a_user_compiles_only_the_family_of_syn_from_outside() {
    let user = User::new("tree");
    user.write("src/lib.rs", "");
    user.succeeds("remove --build arithmaze-solver");
    let crates = |arguments| {
        let tree = user.succeeds(arguments);
        tree.lines()
            .filter_map(|line| Some(line.split(' ').next()?.to_owned()))
            .collect::<BTreeSet<_>>()
    };
    let outside: Vec<_> = crates("tree --prefix=none")
        .into_iter()
        .filter(|name| !name.starts_with("arithmaze"))
        .collect();
    assert_eq!(outside, ["proc-macro2", "quote", "syn", "tree", "unicode-ident"]);
    let on_target = crates("tree --prefix=none --edges=normal,no-proc-macro");
    assert_eq!(Vec::from_iter(on_target), ["arithmaze", "arithmaze-core", "tree"]);
}

#[test]
fn a_baked_answer_folds_to_a_constant() {
    let user = User::new("folded");
    user.write("src/lib.rs", "#![no_std] #[inline(never)] pub fn par() -> usize { mazes::solve_maze!(2011 => 2012).len() }");
    let ir = user.path("folded.ll");
    user.succeeds(&format!(
        "rustc -- -Copt-level=2 -Cdebuginfo=0 -Ccodegen-units=1 --emit=llvm-ir={}",
        ir.display()
    ));
    let ir = fs::read_to_string(ir).unwrap();
    assert!(ir.contains(&format!("ret i{} 28", usize::BITS)) && !ir.contains("call "), "{ir}");
}

/// The program is not optimised, so what it links is a matter of design.
#[test]
fn printing_the_classic_links_no_digit_term_and_no_json() {
    let user = User::new("printed");
    let links = |statement: &str| {
        user.write("src/main.rs", format!("fn main() {{ {statement} }}"));
        user.succeeds("build");
        let program =
            shared_target().join(format!("debug/printed{}", std::env::consts::EXE_SUFFIX));
        let program = fs::read(program).unwrap();
        let program = String::from_utf8_lossy(&program);
        ["digit_sum", "\"verdict\":"].map(|text| program.contains(text))
    };
    assert_eq!(
        links(r#"println!("{}", std::hint::black_box(mazes::solve_maze!(2011 => 2012)))"#),
        [false; 2]
    );
    assert_eq!(
        links(r#"println!("{}", mazes::solve_maze!(9 => 10).display(mazes::Format::Json))"#),
        [true; 2]
    );
}

#[test]
fn unrolled_code_is_what_one_would_write_by_hand() {
    let user = User::new("unrolled");
    let instructions = |body: &str| {
        user.write("src/lib.rs", format!("#![no_std] #[inline(never)] pub fn times_45(x: u32) -> u32 {{ let mut y = x; {body} y }}"));
        let path = user.path("unrolled.s");
        user.succeeds(&format!("rustc -- -Copt-level=2 -Cdebuginfo=0 -Cdebug-assertions=off -Coverflow-checks=off -Ccodegen-units=1 --emit=asm={}", path.display()));
        let text = fs::read_to_string(path).unwrap();
        assert!(!text.contains("rodata"), "{text}");
        text.lines()
            .filter(|line| line.starts_with('\t') && !line.starts_with("\t."))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let unrolled = instructions(
        "mazes::unroll_maze!(1 => 45; buttons shl n @ 1..=5 { y <<= n }, +1 { y += x }, -1 { y -= x });",
    );
    assert!(!unrolled.is_empty());
    assert_eq!(unrolled, instructions("y += x; y += x; y <<= 2; y -= x; y <<= 2; y += x;"));
}
