//! PEXT and PDEP for gravity, and AVX2 for chains.
#![allow(unsafe_code, reason = "CPU dispatch")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::LazyLock;

use super::kernel::{Kernel, kernel_on};
use super::layout::{Backend, Strip, Words};
use crate::bits::around;

/// It is private, and [`kernel`] is all that uses it. So its methods run only on a CPU that has
/// every feature which this module enables.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct X86;

/// The kernel on this back end, if this CPU has it and runs it quickly.
pub(super) fn kernel(is_compact: bool) -> Option<&'static dyn Kernel> {
    static USABLE: LazyLock<bool> = LazyLock::new(|| {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
            && !has_slow_pext(__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax)
    });
    USABLE.then(|| kernel_on::<X86>(is_compact))
}

/// AMD before Zen 3 (family 0x19), and Hygon, run PEXT in microcode, up to 100 times slower.
fn has_slow_pext(vendor: [u8; 4], signature: u32) -> bool {
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    matches!(&vendor, b"Auth" | b"Hygo") && family < 0x19
}

impl Backend for X86 {
    #[inline(always)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        // SAFETY: `X86` is used only where these features were detected.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn settle<const ROWS: usize>(strip: Strip, keep: u64) -> Strip {
        // SAFETY: `X86` is used only where BMI2 was detected.
        unsafe { settle::<ROWS>(strip, keep) }
    }

    #[inline(always)]
    fn columns(cells: Words) -> u64 {
        // SAFETY: `X86` is used only where AVX2 and BMI2 were detected.
        unsafe {
            let empty_bytes = _mm256_movemask_epi8(empty_columns(vector(cells)));
            _pext_u32(!empty_bytes as u32, 0x5555_5555).into()
        }
    }

    #[inline(always)]
    fn filled(cells: Words) -> Words {
        // SAFETY: `X86` is used only where AVX2 was detected.
        words(unsafe { empty_columns(empty_columns(vector(cells))) })
    }

    #[inline(always)]
    fn is_empty(cells: Words) -> bool {
        // SAFETY: `X86` is used only where AVX2 was detected.
        unsafe { _mm256_testz_si256(vector(cells), vector(cells)) == 1 }
    }

    #[inline(always)]
    fn neighbours(cells: Words) -> Words {
        // SAFETY: `X86` is used only where AVX2 was detected.
        words(unsafe { neighbours(vector(cells)) })
    }
}

#[inline(always)]
fn vector(words: Words) -> __m256i {
    // SAFETY: any 256 bits are a valid value of either type.
    unsafe { transmute(words) }
}

#[inline(always)]
fn words(vector: __m256i) -> Words {
    // SAFETY: any 256 bits are a valid value of either type.
    unsafe { transmute(vector) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[inline]
#[target_feature(enable = "bmi2")]
fn settle<const ROWS: usize>(strip: Strip, keep: u64) -> Strip {
    let mut piles = 0;
    for floor in (0..64).step_by(ROWS) {
        piles |= _pext_u64(u64::MAX, keep & around(0, ROWS - 1) << floor) << floor;
    }
    Strip {
        bricks: piles,
        ..strip.map(|&plane| _pdep_u64(_pext_u64(plane, keep), piles))
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn empty_columns(cells: __m256i) -> __m256i {
    _mm256_cmpeq_epi16(cells, _mm256_setzero_si256())
}

#[inline]
#[target_feature(enable = "avx2")]
fn neighbours(cells: __m256i) -> __m256i {
    let vertical = _mm256_or_si256(_mm256_slli_epi16::<1>(cells), _mm256_srli_epi16::<1>(cells));
    // A byte shift stays within its 128-bit half, so it is fed the other half to shift in.
    let low_moved_up = _mm256_permute2x128_si256::<0x08>(cells, cells);
    let high_moved_down = _mm256_permute2x128_si256::<0x81>(cells, cells);
    let right = _mm256_alignr_epi8::<14>(cells, low_moved_up);
    let left = _mm256_alignr_epi8::<2>(high_moved_down, cells);
    _mm256_or_si256(vertical, _mm256_or_si256(left, right))
}

#[cfg(test)]
#[test]
fn pext_is_shunned_only_where_it_is_microcoded() {
    let zen2 = 0x0083_0f10;
    let zen3 = 0x00a0_0f11;
    let dhyana = 0x0090_0f01;
    let haswell = 0x0003_06c3;
    assert!(has_slow_pext(*b"Auth", zen2));
    assert!(has_slow_pext(*b"Hygo", dhyana));
    assert!(!has_slow_pext(*b"Auth", zen3));
    assert!(!has_slow_pext(*b"Genu", haswell));
}
