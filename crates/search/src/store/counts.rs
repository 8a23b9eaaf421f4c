//! A list of counts. Nearly all are small, so each takes four bytes until it outgrows them.

use arithmaze_core::Count;

const LARGE: u32 = 1 << 31;

#[derive(Default)]
pub(crate) struct Counts {
    /// Each is its count if that is below [`LARGE`], and otherwise `LARGE` plus an index of `large`.
    small: Vec<u32>,
    large: Vec<Count>,
}

impl Counts {
    #[inline]
    pub fn get(&self, index: usize) -> Count {
        match self.small[index] {
            small @ ..LARGE => Count::new(u128::from(small)),
            large => self.large[(large - LARGE) as usize],
        }
    }

    /// Appends a count, and returns its index.
    #[inline]
    pub fn push(&mut self, count: Count) -> usize {
        let short = self.shortened(count);
        self.small.push(short);
        self.small.len() - 1
    }

    #[inline]
    pub fn add(&mut self, index: usize, more: Count) {
        let sum = self.get(index).plus(more);
        match self.small[index] {
            ..LARGE => self.small[index] = self.shortened(sum),
            large => self.large[(large - LARGE) as usize] = sum,
        }
    }

    pub fn clear(&mut self) {
        self.small.clear();
        self.large.clear();
    }

    #[inline]
    fn shortened(&mut self, count: Count) -> u32 {
        if count.at_least() < u128::from(LARGE) {
            return count.at_least() as u32;
        }
        self.large.push(count);
        LARGE + self.large.len() as u32 - 1
    }
}
