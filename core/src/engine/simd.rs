//! Wider vector instructions, where the processor turns out to have them.

use multiversion::multiversion;

/// Runs `work`, compiled both with and without AVX2. Only what is inlined into it gains, so mark
/// the closure `#[inline(always)]`. ARM needs no choice, since every 64-bit one has NEON.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    work()
}
