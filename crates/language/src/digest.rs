//! A hash for values that are stored.

/// A hash that is the same on every host and compiler, which `std`'s does not promise.
#[derive(Default)]
pub struct Digest(pub u64);

impl Digest {
    pub(crate) fn words(&mut self, words: &[i64]) {
        for &word in words {
            self.0 = (self.0.rotate_left(23) ^ word as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .wrapping_add(1);
        }
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.words(&[bytes.len() as i64]);
        for &byte in bytes {
            self.words(&[byte.into()]);
        }
    }
}
