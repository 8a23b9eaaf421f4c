//! Checks the types that the user's code gives to the numbers and blocks of `unroll_maze!`.

/// An integer type that holds `NUMBER`, whose magnitude takes `BITS` bits.
#[diagnostic::on_unimplemented(
    message = "the answer uses the operand {NUMBER}, which is out of range for `{Self}`",
    label = "its block makes this a `{Self}`",
    note = "use a wider type in the block, or a narrower range of operands"
)]
pub trait Holds<const BITS: u32, const IS_NEGATIVE: bool, const NUMBER: i64> {}

/// A type that `select` takes: any integer that an `i128` holds.
#[diagnostic::on_unimplemented(message = "`select` takes an integer, and not `{Self}`")]
pub trait Selectable {}

macro_rules! holds {
    ($unsigned:ty, $signed:ty: $($bits:literal)*; $width:literal) => {
        $(
            #[diagnostic::do_not_recommend]
            impl<const NUMBER: i64> Holds<$bits, false, NUMBER> for $unsigned {}
            #[diagnostic::do_not_recommend]
            impl<const IS_NEGATIVE: bool, const NUMBER: i64> Holds<$bits, IS_NEGATIVE, NUMBER> for $signed {}
        )*
        #[diagnostic::do_not_recommend]
        impl<const NUMBER: i64> Holds<$width, false, NUMBER> for $unsigned {}
    };
}
holds!(u8, i8: 7; 8);
holds!(u16, i16: 7 8 15; 16);
holds!(u32, i32: 7 8 15 16 31; 32);
holds!(u64, i64: 7 8 15 16 31 32 63; 64);
holds!(u128, i128: 7 8 15 16 31 32 63; 128);
#[cfg(target_pointer_width = "16")]
holds!(usize, isize: 7 8 15; 16);
#[cfg(target_pointer_width = "32")]
holds!(usize, isize: 7 8 15 16 31; 32);
#[cfg(target_pointer_width = "64")]
holds!(usize, isize: 7 8 15 16 31 32 63; 64);

macro_rules! integers {
    ($($integer:ty)*) => { $(impl Selectable for $integer {})* };
}
integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);

/// Compiles only if the type of `_operand` holds `NUMBER`.
#[inline]
pub const fn fits<T, const BITS: u32, const IS_NEGATIVE: bool, const NUMBER: i64>(_operand: T)
where
    T: Holds<BITS, IS_NEGATIVE, NUMBER> + Copy,
{
}

/// Returns its argument, which can then be cast to `i128` without loss.
#[inline]
pub const fn integer<T: Selectable>(value: T) -> T {
    value
}

/// Tells `()` from every other type, which no plain bound can do.
///
/// `Answer` is the type of an integer literal. For most types only the first impl applies, so the
/// literal is a `u8`. For `()` both do, so the literal falls back to `i32`.
pub trait IsUnit<Answer> {}
impl<T> IsUnit<u8> for T {}
impl IsUnit<i32> for () {}

/// The answers of [`IsUnit`] that mean "no". There are two, so that this bound cannot itself decide
/// the literal's type.
#[diagnostic::on_unimplemented(
    message = "with `each` and no `select`, the blocks must give values, and these have the type `()`",
    label = "the blocks of every entry would run, one entry after another",
    note = "to run only the entry for `K`, add `select K`"
)]
pub trait NotUnit: Copy {}
#[diagnostic::do_not_recommend]
impl NotUnit for u8 {}
#[diagnostic::do_not_recommend]
impl NotUnit for u16 {}

/// An empty slice of a table's blocks. Called with an integer literal, it compiles only if the
/// blocks are not of the type `()`.
pub const fn no_blocks<'a, T: IsUnit<Answer>, Answer: NotUnit>(_literal: Answer) -> &'a [T] {
    &[]
}

/// What `select` does with a value that has no entry.
///
/// # Panics
///
/// Always.
#[track_caller]
pub const fn no_entry(message: &str) -> ! {
    panic!("{}", message)
}
