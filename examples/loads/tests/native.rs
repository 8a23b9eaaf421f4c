//! Runs generated assembly on the processor that runs the tests.

#![cfg(target_arch = "x86_64")]
#![expect(unsafe_code, reason = "`asm!` is unsafe")]

use arithmaze_example_loads::x86_64_load;

macro_rules! assert_loads {
    ($($constant:literal),*) => {$({
        let value: u64;
        // SAFETY: the instructions touch only the output register and the flags.
        unsafe {
            std::arch::asm!(x86_64_load!("{r}", $constant), r = out(reg) value, options(nomem, nostack));
        }
        assert_eq!(value, $constant);
    })*};
}

#[test]
fn the_register_holds_the_constant() {
    assert_loads!(
        0,
        0x8000_0000,
        0xFFFF_FFFF,
        0x7FFF_FFFF_FFFF_FFFF,
        0xFFFF_FFFF_7FFF_FFFF,
        0x9E37_79B9_7F4A_7C15,
        0xDEAD_BEEF_CAFE_F00D
    );
}
