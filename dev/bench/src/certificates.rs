//! The size of certificates, and the time to make and check them.

use arithmaze_solver::Search;

use crate::measure::{in_turns, maze, peak_of, show};
use crate::user::User;

pub fn sizes() {
    println!(
        "| maze | pieces | solve | make | times the solve | check | peak MB |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    let rooms: Vec<String> =
        (1..1000).map(|room| format!("r{} <-> r{room}: +1", room - 1)).collect();
    let row = format!("0 => 999; {}; enter r0; exit r999", rooms.join("; "));
    let pairs =
        ["2011 => 2012", "1000003 => 1000004", "1000000000000000003 => 1000000000000000004"];
    let named = pairs.map(|text| (format!("`{text}`"), text));
    for (name, text) in named.into_iter().chain([("1,000 rooms in a row".into(), &*row)]) {
        let maze = maze(text);
        let certify = || Search::new(&maze).certify().expect("these have certificates");
        let proof = certify();
        let [solve, making, check] =
            in_turns([&|| drop(maze.solve()), &|| drop(certify()), &|| {
                assert!(proof.verify(&maze).is_ok());
            }]);
        let (ratio, peak) = (making.div_duration_f64(solve), peak_of("certify", text).unwrap_or(0));
        println!(
            "| {name} | {} | {} | {} | {ratio:.0} | {} | {peak} |",
            proof.piece_count(),
            show(solve),
            show(making),
            show(check)
        );
    }
    let user = User::new();
    let check = |kind, call| {
        user.time(
            "check",
            &format!("pub const A: arithmaze::{kind} = arithmaze::{call}!(2011 => 2012);"),
        )
    };
    let added = check("Certificate", "certificate").saturating_sub(check("Maze", "maze"));
    println!("\n`certificate!(2011 => 2012)` adds {} to `cargo check`.", show(added));
}
