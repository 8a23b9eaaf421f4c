//! Raises a number to a constant power, in the fewest multiplications that there can be.
//!
//! The two numbers of the maze are the exponents that two registers hold. Multiplying the registers
//! adds those exponents, so a solution is an addition chain.

use arithmaze::unroll_maze;

/// `x` to the power `K`, which is from 2 to 255, modulo 2⁶⁴. Optimised, it is straight-line code.
fn power<const K: u8>(x: u64) -> u64 {
    power_by(K, x, u64::wrapping_mul)
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "only the entry for a constant exponent is then kept")]
fn power_by<T: Copy>(exponent: u8, x: T, mut times: impl FnMut(T, T) -> T) -> T {
    let (mut a, mut b) = (x, x);
    unroll_maze! {
        numbers a in 1..=255, b in 1..=255;
        (1, 1) => (each 2..=255, any);
        select exponent;
        buttons
            a += a { a = times(a, a) },
            a += b { a = times(a, b) },
            a = b + b { a = times(b, b) },
            b += b { b = times(b, b) },
            b += a { b = times(b, a) },
            b = a + a { b = times(a, a) };
    }
    a
}

fn main() {
    println!("3 to the power 23 is {}", power::<23>(3));
}

#[cfg(test)]
mod tests {
    use super::{power, power_by};

    /// The length of a shortest addition chain for each number from 2 to 255, as a hex digit. This is
    /// OEIS A003313, recomputed by a search that has any number of registers.
    const SHORTEST: &str = "\
        1223343445455545565666566667675667677767777778677778787888788867787889788888897888888\
        9898989997888898989998999899999998999999a78898999899a9aaa8999999a999a9aaa8999999a9a9a\
        9aaa9aaa9aaa9aaaaaab89999a9a9aaa9aaa9aaaaaaa9aaaaaab9aaaaaaaaaababab9aaaaaabaaababba";

    #[test]
    fn each_power_is_right_and_takes_the_fewest_multiplications() {
        assert_eq!(SHORTEST.len(), 254);
        for (exponent, shortest) in (2..=255).zip(SHORTEST.chars()) {
            let mut multiplications = 0;
            let result = power_by(exponent, 7, |left: u64, right| {
                multiplications += 1;
                left.wrapping_mul(right)
            });
            assert_eq!(result, 7_u64.wrapping_pow(exponent.into()));
            assert_eq!(Some(multiplications), shortest.to_digit(16), "for {exponent}");
        }
        assert_eq!((power::<2>(9), power::<23>(3)), (81, 94_143_178_827));
    }
}
