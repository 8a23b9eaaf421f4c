//! Holds the certificate checker to its definition, value by value.

use arithmaze_core::raw::{self, StateClass};
use arithmaze_solver::{Certificate, Maze, Piece, Row};

fn pieces(pieces: &[(i64, Option<u64>)]) -> Vec<Piece> {
    pieces.iter().map(|&(from, bound)| Piece { from, bound }).collect()
}

fn check(maze: &str, mut certificate: Certificate, rows: &[Row]) -> Result<Option<u64>, String> {
    for row in rows {
        certificate.push(row).unwrap();
    }
    certificate.verify(&maze.parse().unwrap()).map_err(|error| error.to_string())
}

/// The work of checking a certificate that goes by neither marks nor moves, if it passes.
fn work(maze: &Maze, certificate: &Certificate) -> Option<u64> {
    let (mut rows, mut pieces) = (Vec::new(), Vec::new());
    for Row { room, came_by, residue, pieces: own, .. } in certificate.rows() {
        for piece in own {
            pieces.extend(piece.from.to_le_bytes());
            pieces.extend(piece.bound.unwrap_or(raw::NEVER).to_le_bytes());
        }
        let class = StateClass { room, came_by, moves: 0, residue, marks: 0 };
        rows.extend([class.key(), 0, pieces.len() as u128 / 16].map(u128::to_le_bytes).concat());
    }
    let (modulus, rows, pieces) = (certificate.modulus(), &rows[..], &pieces[..]);
    let baked = raw::CertificateRef { modulus, by_marks: false, by_moves: false, rows, pieces };
    baked.check(&maze.raw().unwrap()).ok().map(|checked| checked.work)
}

const OPERATIONS: &str = "+7, -9, *3, *-2, *0, /2, /-3, /1, /-1, /512, /600, /-600, *3 /2, *4 /6, *6 +1 /4, *-5 /-3, shl 2, shr 2, backspace, not, %7, pow 2, pow 3, pow 0, \
    xor 5, xor -3, and 13, and -2, or 9, or -8, append 5, replace 1 with 22, remove 1, reverse, mirror, digit_sum, invert, rotate_left, rotate_right, \
    sort_up, sort_down, portal 1 to 0, +1 when odd, /2 when % 6 == 3, +0 when > -5, +0 when >= 5 and < 9, +0 when <= 3, +0 when == -20, +0 when != 2, +0 when % 4 > 1";

/// A run of values is called lost, and so is all of the next room but for one hole. That is
/// true just if no value of the run moves into the hole.
#[test]
fn a_certificate_passes_exactly_if_no_move_breaks_it() {
    let (mut outcomes, mut all_work) = ([0, 0], 0);
    for (operation, division) in OPERATIONS.split(", ").flat_map(|operation| {
        ["exact", "truncating", "floor", "ceiling"].map(|division| (operation, division))
    }) {
        if division != "exact" && !operation.contains('/') {
            continue;
        }
        let maze: Maze = format!(
            "0 => any; enter a; exit c; a -> b: {operation}; c -> c: +0; division {division}"
        )
        .parse()
        .unwrap();
        for ([lo, hi], modulus) in
            [[-23, 14], [5, 12], [97, 131], [-131, -97], [0, 1], [-1205, -1195]]
                .into_iter()
                .flat_map(|run| [1, 2, 3, 12].map(|modulus| (run, modulus)))
        {
            let residue = (hi + 6_000) % modulus;
            let images: Vec<i64> = (lo..=hi)
                .filter(|value: &i64| value.rem_euclid(modulus) == residue)
                .filter_map(|value| maze.raw().unwrap().apply(0, value).ok())
                .collect();
            for hole in images.iter().flat_map(|&image| [image - 1, image, image + 1]).chain([0]) {
                let mut certificate = Certificate::new(modulus as u64, false, false);
                certificate
                    .push(&Row {
                        residue: residue as u64,
                        pieces: pieces(&[(lo, None), (hi + 1, Some(0))]),
                        ..Row::default()
                    })
                    .unwrap();
                for residue in 0..modulus {
                    let all = [(i64::MIN, None), (hole, Some(0)), (hole + 1, None)];
                    let pieces =
                        pieces(if hole.rem_euclid(modulus) == residue { &all } else { &all[..1] });
                    certificate
                        .push(&Row {
                            room: 1,
                            came_by: Some(0),
                            residue: residue as u64,
                            pieces,
                            ..Row::default()
                        })
                        .unwrap();
                }
                let work = work(&maze, &certificate);
                let passes = work.is_some();
                all_work += work.unwrap_or(0);
                assert_eq!(
                    passes,
                    !images.contains(&hole),
                    "{maze} on {lo}..={hi} modulo {modulus}, into {hole}"
                );
                outcomes[usize::from(passes)] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 5_000), "{outcomes:?}");
    // Work is limited, so a checker that counted more could refuse what users have stored.
    assert_eq!(all_work, 1_101_722);
}

/// Value by value, these would take for ever, so each passes only if its spans are sharp.
#[test]
fn wide_runs_are_checked_by_arithmetic() {
    const FAR: i64 = 1_000_000_000_000;
    let above = [(FAR, None)];
    for (rules, lost) in [
        (
            "buttons +0, *2, shl 1, *3 /2, pow 2, pow 3, append 0, mirror, *-1 *-1, not not, *1000 /600",
            &above[..],
        ),
        (
            "buttons -1 when > 1000000000000, -5 when >= 1000000000005, -1 when < 1000000000000, -1 when <= 999999999999, -1 when == 5",
            &above,
        ),
        ("buttons *2 /2, *7 +6 /7, *-3 /-3, *4 shr 2, *10 backspace; division floor", &above),
        ("buttons *3 -2 /3, *-3 +2 /-3; division ceiling", &above),
        (
            "buttons *3 -2 /3, pow 3, append 9; division truncating",
            &[(i64::MIN, None), (-FAR, Some(0))],
        ),
        (
            "buttons %5 +1, and 7 +1, and -2 +1, xor 3 +1, or 1 +1, reverse +1, digit_sum +1, remove 1 +1, sort_up +1; values ..=1000000000000000",
            &[(1, None)],
        ),
    ] {
        let row = Row { pieces: pieces(lost), ..Row::default() };
        assert_eq!(
            check(&format!("0 => 0; {rules}"), Certificate::new(1, false, false), &[row]),
            Ok(Some(0)),
            "{rules}"
        );
    }
    let odd = Row { residue: 1, pieces: pieces(&[(i64::MIN, None)]), ..Row::default() };
    assert_eq!(
        check(
            "1 => 0; buttons +2, *3, /3, /2, +1 when even, *2 +1",
            Certificate::new(2, false, false),
            std::slice::from_ref(&odd)
        ),
        Ok(None)
    );
    let slow = check("1 => 0; buttons +1 when % 2 < 1", Certificate::new(2, false, false), &[odd]);
    assert!(slow.unwrap_err().contains("would take too long"));
}

/// Each of these values has to be tried alone, and the first three have a piece each.
#[test]
fn the_work_allowed_grows_with_the_certificate() {
    let work_for = |values: i64| {
        let maze = format!("1 => 0; buttons +1 when % 2 < 1; values 0..={}", 2 * values);
        let mut certificate = Certificate::new(2, false, false);
        let pieces = (0..4).map(|index| Piece { from: 2 * index, bound: None }).collect();
        certificate.push(&Row { residue: 1, pieces, ..Row::default() }).unwrap();
        work(&maze.parse().unwrap(), &certificate)
    };
    assert_eq!([work_for(1_000_067), work_for(1_000_068)], [Some(4_000_000 + 4 * 64), None]);
}

#[test]
fn a_run_over_too_many_residues_is_halved() {
    let maze: Maze = "0 => any; enter a; exit c; a -> b: /600; c -> c: +0".parse().unwrap();
    let mut certificate = Certificate::new(600, false, false);
    let run = pieces(&[(0, None), (600_000, Some(0))]);
    certificate.push(&Row { pieces: run, ..Row::default() }).unwrap();
    for residue in 0..600 {
        let pieces = pieces(&[(i64::MIN, None)]);
        certificate
            .push(&Row { room: 1, came_by: Some(0), residue, pieces, ..Row::default() })
            .unwrap();
    }
    // The most residues of one span, then its two halves, and three more for each span.
    assert_eq!(work(&maze, &certificate), Some(512 + 1_000 + 3 * 3));
}

#[test]
fn a_class_is_packed_in_order() {
    let class = StateClass { room: 1, came_by: Some(1), moves: 3, residue: 4, marks: 0 };
    assert_eq!(class.key(), 0x0001_0002_0000_0003_0000_0000_0000_0004);
}

#[test]
fn each_fault_is_named() {
    let refused = |certificate, rows: &[Row]| {
        check("0 => 2; buttons +1 uses 3; moves ..=5", certificate, rows).unwrap_err()
    };
    let plain = || Certificate::new(1, false, false);
    let row = |list: &[(i64, Option<u64>)]| Row { pieces: pieces(list), ..Row::default() };
    let right = row(&[(0, Some(2)), (1, Some(1)), (2, Some(0))]);
    assert_eq!(
        refused(plain(), &[row(&[(2, Some(1))])]),
        "row 0, value 2: this is a goal, and its bound is not 0"
    );
    assert_eq!(
        refused(plain(), &[row(&[(-4, Some(2)), (2, Some(0))])]),
        "row 0, value 1, corridor 0: the move lowers the bound by more than it costs"
    );
    assert_eq!(
        refused(plain(), &[row(&[(0, Some(1)), (1, Some(0)), (1, Some(0))])]),
        "row 0 has values that do not rise"
    );
    assert_eq!(
        refused(plain(), &[right.clone(), right.clone()]),
        "row 1 does not come after the one before"
    );
    for modulus in [0, (1 << 63) + 1] {
        assert_eq!(
            refused(Certificate::new(modulus, false, false), &[]),
            "the modulus is not from 1 to 2^63"
        );
    }
    assert_eq!(check("0 => 2", Certificate::new(1 << 63, false, false), &[]), Ok(Some(0)));
    let both = || Certificate::new(1, true, true);
    let endless = check("0 => 2", both(), &[Row { moves: u32::MAX, ..right.clone() }]);
    assert_eq!(endless.unwrap_err(), "row 0 is about states that this maze does not have");
    let three = row(&[(-1, Some(3)), (0, Some(2)), (1, Some(1)), (2, Some(0))]);
    assert_eq!(check("-1 => 2; buttons +1", plain(), &[three]), Ok(Some(3)));
    for (certificate, stray) in [
        (plain(), Row { room: 1, ..right.clone() }),
        (plain(), Row { came_by: Some(1), ..right.clone() }),
        (plain(), Row { residue: 1, ..right.clone() }),
        (plain(), Row { marks: 1, ..right.clone() }),
        (plain(), Row { moves: 1, ..right.clone() }),
        (both(), Row { marks: 4, ..right.clone() }),
        (both(), Row { moves: 6, ..right.clone() }),
    ] {
        assert_eq!(
            refused(certificate, &[stray]),
            "row 0 is about states that this maze does not have"
        );
    }
    let baked = raw::CertificateRef {
        modulus: 1,
        by_marks: false,
        by_moves: false,
        rows: &[[0; 32], [1; 32]].concat()[..48],
        pieces: &[],
    };
    assert_eq!(
        baked.check(&arithmaze::maze!(9 => 10).raw()).unwrap_err().to_string(),
        "row 0 lists pieces that do not exist"
    );
    let rows = [0, 0, 1, 1 << 112, 0, 0].map(u128::to_le_bytes).concat();
    let backward = raw::CertificateRef { rows: &rows, pieces: &[0; 16], ..baked };
    assert_eq!(
        backward.check(&arithmaze::maze!(9 => 10).raw()).unwrap_err().to_string(),
        "row 1 lists pieces that do not exist"
    );
    let empty = raw::CertificateRef { rows: &[0; 48], ..baked };
    assert!(empty.check(&arithmaze::maze!(9 => 10).raw()).is_ok());
}

#[test]
fn move_limits_and_marks_count_toward_the_bound() {
    let row = |moves, marks, list: &[(i64, Option<u64>)]| Row {
        moves,
        marks,
        pieces: pieces(list),
        ..Row::default()
    };
    let four = [row(0, 0, &[(0, Some(4)), (1, Some(2)), (2, Some(0))])];
    let bound = |rules: &str, rows: &[Row]| {
        check(
            &format!("0 => 2; buttons +1 cost 2, +1 cost 3; {rules}"),
            Certificate::new(1, false, false),
            rows,
        )
    };
    assert_eq!(
        [
            bound("moves ..=1", &four),
            bound("moves ..=2", &four),
            bound("moves 2", &four),
            bound("moves 3", &four)
        ],
        [Ok(None), Ok(Some(4)), Ok(Some(4)), Ok(Some(6))]
    );
    assert_eq!(
        check("0 => 2; buttons +1 cost 2; moves ..=2", Certificate::new(1, false, false), &four),
        Ok(Some(4))
    );

    let only = |value: i64| [(value, None), (value + 1, Some(0))];
    let timed = [row(0, 0, &only(0)), row(1, 0, &only(1)), row(2, 0, &only(2))];
    let by_moves = |maze| check(maze, Certificate::new(1, false, true), &timed);
    assert_eq!(
        [by_moves("0 => 1; buttons +1; moves 2"), by_moves("0 => 3; buttons +1; moves ..=2")],
        [Ok(None), Ok(None)]
    );
    assert!(
        [
            "0 => 2; buttons +1; moves 2",
            "0 => 1; buttons +1; moves ..=2",
            "0 => 3; buttons +1; moves 3"
        ]
        .iter()
        .all(|maze| by_moves(maze).is_err())
    );

    let by_marks = |maze, rows: &[Row]| check(maze, Certificate::new(1, true, false), rows);
    let spent = [row(0, 0, &only(0)), row(0, 1, &only(1))];
    assert_eq!(by_marks("0 => 2; buttons +1 uses 1", &spent), Ok(None));
    assert!(by_marks("0 => 2; buttons +1 uses 2", &spent).is_err());
    let unmarked = [row(0, 0, &[(0, None)])];
    assert!(by_marks("0 => 9; buttons +1", &unmarked).is_err());
    assert!(
        check("0 => 9; buttons +1; through 5", Certificate::new(1, false, false), &unmarked)
            .is_err()
    );
    assert_eq!(by_marks("0 => 9; buttons +1; through -1", &unmarked), Ok(None));
    assert!(by_marks("0 => 9; buttons +1; through 5", &unmarked).is_err());
}

#[test]
fn a_baked_certificate_must_prove_what_it_states() {
    let (maze, empty) = (
        arithmaze::maze!(9 => 10),
        raw::CertificateRef {
            modulus: 1,
            by_marks: false,
            by_moves: false,
            rows: &[],
            pieces: &[],
        },
    );
    assert_eq!(
        [Some(0), Some(1), None].map(|bound| arithmaze_core::baked::certificate(
            maze, empty, bound
        )
        .verify()
        .is_ok()),
        [true, false, false]
    );
    assert!(
        std::panic::catch_unwind(|| arithmaze_core::baked::verified_certificate(
            arithmaze_core::baked::certificate(maze, empty, None)
        ))
        .is_err()
    );
    assert_eq!(arithmaze::certificate!(0 => 2; buttons +1; values 0..=2).piece_count(), 3);
}
