//! An array of counts. Nearly all are small, so each takes four bytes until it outgrows them.

use arithmaze_core::Count;

use super::lengthen_to;

const LARGE: u32 = 1 << 31;

pub(crate) struct Counts {
    /// Each is its count if that is below [`LARGE`], and otherwise `LARGE` plus an index of `large`.
    small: Box<[u32]>,
    large: Vec<Count>,
}

impl Counts {
    /// An array of `len` zeros.
    pub fn new(len: usize) -> Self {
        Self { small: vec![0; len].into(), large: Vec::new() }
    }

    /// An array whose only count is 1.
    pub fn one() -> Self {
        Self { small: Box::new([1]), large: Vec::new() }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Count {
        match self.small[index] {
            small @ ..LARGE => Count::new(u128::from(small)),
            large => self.large[(large - LARGE) as usize],
        }
    }

    /// Adds one of the counts of another array to the count at an index.
    #[inline]
    pub fn add(&mut self, index: usize, other: &Self, other_index: usize) {
        let (known, more) = (self.small[index], other.small[other_index]);
        if known | more < LARGE && known + more < LARGE {
            self.small[index] = known + more;
        } else {
            self.add_large(index, other.get(other_index));
        }
    }

    fn add_large(&mut self, index: usize, more: Count) {
        let sum = self.get(index).plus(more);
        if let large @ LARGE.. = self.small[index] {
            self.large[(large - LARGE) as usize] = sum;
        } else {
            self.small[index] = LARGE + self.large.len() as u32;
            self.large.push(sum);
        }
    }

    /// Lengthens the array with zeros, if it is shorter than `len`.
    pub fn lengthen(&mut self, len: usize) {
        if len > self.small.len() {
            lengthen_to(&mut self.small, len - 1);
        }
    }

    /// Sets the first `used` counts back to zero. The others must be zero already.
    pub fn clear(&mut self, used: usize) {
        self.small[..used].fill(0);
        self.large.clear();
    }
}
