//! Arithmetic on the decimal digits of a value's magnitude. A result may need more than 64 bits.

use core::fmt;

/// The number of digits in the largest value.
pub(super) const MOST: u32 = 19;

pub(super) const POWERS: [u64; MOST as usize + 1] = {
    let mut powers = [1; MOST as usize + 1];
    let mut index = 1;
    while index < powers.len() {
        powers[index] = 10 * powers[index - 1];
        index += 1;
    }
    powers
};

/// A string of 1 to 19 decimal digits, in which leading zeros count: `00` is not `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digits {
    pub(super) value: u64,
    pub(super) count: u32,
}

impl Digits {
    /// The digits in a text, if it has 1 to 19 and nothing else.
    pub const fn new(text: &str) -> Option<Self> {
        let mut digits = Self { value: 0, count: 0 };
        let mut rest = text.as_bytes();
        while let [digit @ b'0'..=b'9', later @ ..] = rest
            && digits.count < MOST
        {
            digits.value = 10 * digits.value + (*digit - b'0') as u64;
            digits.count += 1;
            rest = later;
        }
        if rest.is_empty() && digits.count > 0 { Some(digits) } else { None }
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:01$}", self.value, self.count as usize)
    }
}

/// Zero has one digit.
#[inline]
pub(super) const fn count(size: u64) -> u32 {
    let mut count = 1;
    while count < MOST && size >= POWERS[count as usize] {
        count += 1;
    }
    count
}

#[inline]
pub(super) const fn append(size: u64, more: Digits) -> i128 {
    size as i128 * POWERS[more.count as usize] as i128 + more.value as i128
}

#[inline]
pub(super) const fn replace(size: u64, old: Digits, new: Option<Digits>) -> i128 {
    let mut result = 0;
    let mut left = count(size);
    // Digits are only added, so a result that is too large stays so.
    while left > 0 && result <= 1 << 63 {
        let rest = size % POWERS[left as usize];
        if left >= old.count && rest / POWERS[(left - old.count) as usize] == old.value {
            left -= old.count;
            if let Some(new) = new {
                result = append(result as u64, new);
            }
        } else {
            left -= 1;
            result = 10 * result + (rest / POWERS[left as usize]) as i128;
        }
    }
    result
}

/// Appends the digits of `size` to `first`, in reverse order.
#[inline]
pub(super) const fn reverse(mut size: u64, first: u64) -> i128 {
    let mut result = first as i128;
    while size > 0 {
        result = 10 * result + (size % 10) as i128;
        size /= 10;
    }
    result
}

#[inline]
pub(super) const fn sum(mut size: u64) -> i128 {
    let mut sum = 0;
    while size > 0 {
        sum += size % 10;
        size /= 10;
    }
    sum as i128
}

#[inline]
pub(super) const fn invert(mut size: u64) -> i128 {
    let mut result = 0;
    let mut place = 0;
    while size > 0 {
        result += (10 - size % 10) % 10 * POWERS[place];
        size /= 10;
        place += 1;
    }
    result as i128
}

/// Moves the first digit to the end, in a number that is written with `count` digits.
#[inline]
pub(super) const fn rotate_left(size: u64, count: u32) -> i128 {
    let first = POWERS[count as usize - 1];
    (size % first * 10 + size / first) as i128
}

/// Moves the last digit to the front, in a number that is written with `count` digits.
#[inline]
pub(super) const fn rotate_right(size: u64, count: u32) -> i128 {
    (size % 10 * POWERS[count as usize - 1] + size / 10) as i128
}

#[inline]
pub(super) const fn sort(mut size: u64, up: bool) -> i128 {
    let mut times = [0; 10];
    while size > 0 {
        times[(size % 10) as usize] += 1;
        size /= 10;
    }
    let mut result = 0;
    let mut rank = 0;
    while rank < 10 {
        let digit = if up { rank } else { 9 - rank };
        let scale = POWERS[times[digit]];
        result = result * scale + scale / 9 * digit as u64;
        rank += 1;
    }
    result as i128
}

/// `to` is below `from`, so each turn makes the number smaller.
#[inline]
pub(super) const fn portal(mut size: u64, from: u32, to: u32) -> i128 {
    let (entry, exit) = (POWERS[from as usize], POWERS[to as usize]);
    while size >= entry {
        size = size / entry / 10 * entry + size % entry + size / entry % 10 * exit;
    }
    size as i128
}
