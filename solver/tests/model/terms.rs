//! What terms do, worked out on strings and wide integers.

/// The terms that are written with a word, with some operands to try.
pub const WORDS: [&str; 42] = [
    "set 7",
    "set -12",
    "%10",
    "%7",
    "%1",
    "pow 2",
    "pow 3",
    "pow 0",
    "xor 5",
    "xor -3",
    "and 13",
    "and -2",
    "or 1",
    "or -8",
    "not",
    "shl 2",
    "shl 63",
    "shr 1",
    "shr 63",
    "append 5",
    "append 00",
    "backspace",
    "replace 1 with 22",
    "replace 33 with 12",
    "replace 0 with 07",
    "remove 1",
    "remove 00",
    "reverse",
    "reverse",
    "mirror",
    "digit_sum",
    "digit_sum",
    "invert",
    "rotate_left",
    "rotate_right",
    "rotate_right",
    "sort_up",
    "sort_down",
    "portal 2 to 0",
    "portal 3 to 1",
    "portal 1 to 0",
    "backspace",
];

/// Terms for a machine word. The first nine depend on low bits alone.
pub const IN_WORDS: [&str; 23] = [
    "+1", "+-3", "not", "shl 1", "shl 5", "*3", "*-12", "xor 77", "set 9", "lshr 1", "lshr 4",
    "rol 3", "ror 1", "shr 2", "/3", "/-1", "pow 2", "and 60", "or 129", "%10", "*0", "+200",
    "rol 0",
];

/// A machine word: its name, its least value and its width.
pub type Word = (&'static str, i128, u32);

pub fn apply(term: &str, value: i64, division: &str) -> Option<i64> {
    exactly(term, value, division)?.try_into().ok()
}

pub fn apply_in(term: &str, value: i64, division: &str, (_, least, width): Word) -> Option<i64> {
    let mut bits = format!("{value:064b}").split_off(64 - width as usize).into_bytes();
    let result = match term.split_once(' ') {
        Some((word @ ("rol" | "ror"), by)) => {
            let rotate = if word == "rol" { <[u8]>::rotate_left } else { <[u8]>::rotate_right };
            rotate(&mut bits, by.parse().unwrap());
            i128::from_str_radix(str::from_utf8(&bits).unwrap(), 2).unwrap()
        }
        Some(("lshr", by)) => {
            bits.truncate(bits.len() - by.parse::<usize>().unwrap());
            i128::from_str_radix(str::from_utf8(&bits).unwrap(), 2).unwrap()
        }
        _ => exactly(term, value, division)?,
    };
    Some(((result - least).rem_euclid(1 << width) + least) as i64)
}

fn exactly(term: &str, value: i64, division: &str) -> Option<i128> {
    let (a, words) = (i128::from(value), term.split(' ').collect::<Vec<_>>());
    let number = |word: usize| words[word].parse::<i128>().unwrap();
    Some(match (term.as_bytes()[0], words[0]) {
        (sign @ (b'+' | b'*' | b'/' | b'%'), _) => {
            let b: i128 = term[1..].parse().unwrap();
            let floor = |a: i128| (a * b.signum()).div_euclid(b.abs());
            match (sign, division) {
                (b'+', _) => a + b,
                (b'*', _) => a * b,
                (b'%', _) => a - b * floor(a),
                (_, "exact") if a % b != 0 => return None,
                (_, "floor") => floor(a),
                (_, "ceiling") => -floor(-a),
                _ => a / b,
            }
        }
        (_, "pow") => (0..number(1)).try_fold(1, |power: i128, _| power.checked_mul(a))?,
        (_, "set") => number(1),
        (_, "xor") => a ^ number(1),
        (_, "and") => a & number(1),
        (_, "or") => a | number(1),
        (_, "not") => -a - 1,
        (_, "shl") => a * (1 << number(1)),
        (_, "shr") => a.div_euclid(1 << number(1)),
        _ => {
            format!("0{}", on_digits(&words, a.abs().to_string())).parse::<i128>().ok()?
                * if a < 0 { -1 } else { 1 }
        }
    })
}

fn on_digits(words: &[&str], text: String) -> String {
    let mut digits = text.clone().into_bytes();
    match words[0] {
        "append" => return text + words[1],
        "replace" => return text.replace(words[1], words[3]),
        "remove" => return text.replace(words[1], ""),
        "digit_sum" => {
            return digits.iter().map(|digit| u32::from(digit - b'0')).sum::<u32>().to_string();
        }
        "backspace" => _ = digits.pop(),
        "reverse" => digits.reverse(),
        "mirror" => digits.extend(text.bytes().rev()),
        "invert" => digits = digits.iter().map(|digit| b'0' + (10 - (digit - b'0')) % 10).collect(),
        "rotate_left" => digits.rotate_left(1),
        "rotate_right" => digits.rotate_right(1),
        "sort_up" => digits.sort_unstable(),
        "sort_down" => digits.sort_unstable_by(|a, b| b.cmp(a)),
        _ => {
            let [from, to] = [1, 3].map(|word| words[word].parse::<usize>().unwrap());
            if let Some(place) = digits.len().checked_sub(from + 1) {
                let digit = u128::from(digits.remove(place) - b'0');
                let rest: u128 = String::from_utf8(digits).unwrap().parse().unwrap();
                return on_digits(words, (rest + digit * 10_u128.pow(to as u32)).to_string());
            }
        }
    }
    String::from_utf8(digits).unwrap()
}
