//! A hash for values that are stored.

/// A hash that is the same on every host and compiler, which `std`'s does not promise.
#[derive(Default)]
pub struct Digest(pub u64);

impl Digest {
    #[inline]
    fn word(&mut self, word: u64) {
        self.0 =
            (self.0.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1);
    }

    pub(crate) fn words(&mut self, mut words: &[i64]) {
        while let [word, later @ ..] = words {
            self.word(*word as u64);
            words = later;
        }
    }

    pub fn bytes(&mut self, mut bytes: &[u8]) {
        self.word(bytes.len() as u64);
        while let [byte, later @ ..] = bytes {
            self.word(u64::from(*byte));
            bytes = later;
        }
    }
}
