//! Sets of machine words that are described by their low bits, and how each term is undone on them.

use arithmaze_core::raw::odd_inverse;
use arithmaze_core::{Term, Wrapping};

/// Every value whose lowest `width` bits, read as a number, lie in `lo..=hi`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ValueClass {
    pub width: u32,
    pub lo: u64,
    pub hi: u64,
}

/// The number that has just its lowest `width` bits set.
#[inline]
fn mask(width: u32) -> u64 {
    if width == 0 { 0 } else { u64::MAX >> (64 - width) }
}

impl ValueClass {
    const EVERYTHING: Self = Self { width: 0, lo: 0, hi: 0 };

    /// The values whose lowest `width` bits are those of `bits`.
    pub fn of(bits: u64, width: u32) -> Self {
        Self { width, lo: bits & mask(width), hi: bits & mask(width) }
    }

    /// Appends classes that together hold just the values which a term turns into this class.
    ///
    /// For `+` and `set`, the term stands for each operand from its own up to `span` above that.
    /// For `xor`, and for `*` by anything but a power of two, the class must have one member.
    pub fn undo(self, term: Term, span: u64, word: Wrapping, sources: &mut Vec<Self>) {
        let Self { width, lo, hi } = self;
        match term {
            _ if width == 0 => sources.push(self),
            Term::Add(n) => self.undo_sum(n, span, sources),
            Term::Set(n) => {
                // The operands meet the class if either of the two begins inside the other.
                let from_class = (n as u64).wrapping_sub(lo) & mask(width);
                let from_operands = lo.wrapping_sub(n as u64) & mask(width);
                if from_class <= hi - lo || from_operands <= span {
                    sources.push(Self::EVERYTHING);
                }
            }
            Term::Not => sources.push(Self { width, lo: mask(width) - hi, hi: mask(width) - lo }),
            Term::Xor(n) => sources.push(Self::of(lo ^ n as u64, width)),
            Term::Shl(by) => self.undo_product(by, 1, sources),
            Term::Mul(n) => {
                let twos = n.trailing_zeros();
                self.undo_product(twos, n.unbounded_shr(twos) | 1, sources);
            }
            Term::Lshr(by) => self.undo_shift_right(by, false, word, sources),
            Term::Shr(by) => self.undo_shift_right(by, word.lowest() < 0, word, sources),
            _ => unreachable!("the search by low bits takes no other term"),
        }
    }

    fn undo_sum(self, least: i64, span: u64, sources: &mut Vec<Self>) {
        let Self { width, lo, hi } = self;
        let all = mask(width);
        if span >= all - (hi - lo) {
            return sources.push(Self::EVERYTHING);
        }
        let lo = lo.wrapping_sub(least as u64).wrapping_sub(span) & all;
        let hi = hi.wrapping_sub(least as u64) & all;
        if lo <= hi {
            sources.push(Self { width, lo, hi });
        } else {
            sources.push(Self { width, lo: 0, hi });
            sources.push(Self { width, lo, hi: all });
        }
    }

    /// Undoes a product by `odd << twos`. The result says nothing about the `twos` highest bits.
    fn undo_product(self, twos: u32, odd: i64, sources: &mut Vec<Self>) {
        let twos = if twos < self.width { twos } else { self.width };
        let width = self.width - twos;
        // The members that are multiples of `1 << twos`, divided by that.
        let lo = ((self.lo as u128 + mask(twos) as u128) >> twos) as u64;
        let hi = (self.hi as u128 >> twos) as u64;
        if lo > hi {
            return;
        }
        sources.push(match odd {
            1 => Self { width, lo, hi },
            _ => Self::of(lo.wrapping_mul(odd_inverse(odd) as u64), width),
        });
    }

    fn undo_shift_right(self, by: u32, is_signed: bool, word: Wrapping, sources: &mut Vec<Self>) {
        let Self { width, lo, hi } = self;
        // The result has this many bits of the value. Those above them are zeros, or the sign.
        let kept = word.bits() - by;
        if width <= kept {
            return sources.push(Self { width: width + by, lo: lo << by, hi: hi << by | mask(by) });
        }
        let mut push = |lo: u64, hi: u64| {
            if lo <= hi {
                let (lo, hi) = (lo & mask(kept), hi & mask(kept));
                sources.push(Self { width: word.bits(), lo: lo << by, hi: hi << by | mask(by) });
            }
        };
        let most_positive = mask(kept - is_signed as u32);
        push(lo, if hi < most_positive { hi } else { most_positive });
        if is_signed {
            let least_negative = mask(width) - most_positive;
            push(if lo > least_negative { lo } else { least_negative }, hi);
        }
    }
}

/// Sorts some classes by width and then by value, and joins those that overlap. If `joins_neighbours`
/// is true, it also joins those that only touch.
pub(super) fn normalise(classes: &mut Vec<ValueClass>, joins_neighbours: bool) {
    classes.sort_unstable_by_key(|class| (class.width as u128) << 64 | class.lo as u128);
    classes.dedup_by(|next, last| {
        let joins = next.width == last.width
            && (next.lo <= last.hi || joins_neighbours && next.lo - 1 == last.hi);
        if joins && next.hi > last.hi {
            last.hi = next.hi;
        }
        joins
    });
}

/// The index of the first class that ends at or above `bits` at this width, or is wider.
fn seek(classes: &[ValueClass], width: u32, bits: u64) -> usize {
    let (mut low, mut high) = (0, classes.len());
    while low < high {
        let middle = low + (high - low) / 2;
        let class = &classes[middle];
        if class.width < width || class.width == width && class.hi < bits {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}

/// Some [normalised](normalise) classes, split into a list for each width.
pub(super) fn by_width(mut classes: &[ValueClass]) -> Vec<&[ValueClass]> {
    let mut lists = Vec::new();
    while let [first, ..] = classes {
        let (list, wider) = classes.split_at(seek(classes, first.width + 1, 0));
        lists.push(list);
        classes = wider;
    }
    lists
}

/// Counting up from `value`, or down if `is_falling`, finds the first member of any of the lists.
/// Returns how far away it is, and how many further members are known to follow it.
pub(super) fn next_run(
    mut lists: &[&[ValueClass]],
    value: u64,
    is_falling: bool,
) -> Option<[u64; 2]> {
    let mut best: Option<[u64; 2]> = None;
    while let [list, later @ ..] = lists {
        lists = later;
        let width = list[0].width;
        let bits = value & mask(width);
        let index = seek(list, width, bits);
        let run = if index < list.len() && list[index].lo <= bits {
            [0, if is_falling { bits - list[index].lo } else { list[index].hi - bits }]
        } else if is_falling {
            let below = &list[if index == 0 { list.len() } else { index } - 1];
            [bits.wrapping_sub(below.hi) & mask(width), below.hi - below.lo]
        } else {
            let above = &list[if index == list.len() { 0 } else { index }];
            [above.lo.wrapping_sub(bits) & mask(width), above.hi - above.lo]
        };
        if run[0] == 0 {
            return Some(run);
        } else if !matches!(best, Some([nearest, _]) if nearest <= run[0]) {
            best = Some(run);
        }
    }
    best
}

/// Whether one of some [normalised](normalise) classes holds all of another.
pub(super) fn covers(classes: &[ValueClass], class: ValueClass) -> bool {
    let index = seek(classes, class.width, class.hi);
    index < classes.len() && classes[index].width == class.width && classes[index].lo <= class.lo
}

/// Adds a class to some that are [normalised](normalise), and keeps them so.
pub(super) fn insert(classes: &mut Vec<ValueClass>, mut class: ValueClass) {
    let first = seek(classes, class.width, class.lo.saturating_sub(1));
    while first < classes.len()
        && classes[first].width == class.width
        && classes[first].lo <= class.hi.saturating_add(1)
    {
        let joined = classes.remove(first);
        class = ValueClass { lo: class.lo.min(joined.lo), hi: class.hi.max(joined.hi), ..class };
    }
    classes.insert(first, class);
}
