//! The two ways to squeeze the gaps out of a column: PEXT, and plain shifts.
#![allow(unsafe_code, reason = "CPU dispatch")]

/// The bit operations that differ between CPUs. The search is written once over this trait.
pub(super) trait Backend: Copy + Send + Sync + 'static {
    /// Runs `work` with this back end's instructions enabled for all that is inlined into it.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The bits of `bits` that `keep` marks, packed at the low end.
    fn compress(self, bits: u64, keep: u64) -> u64;

    /// Each of the low 16 bits, repeated four times.
    fn widen(self, bits: u64) -> u64;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Backend for Portable {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn compress(self, bits: u64, mut keep: u64) -> u64 {
        let (mut packed, mut filled) = (0, 0);
        while keep != 0 {
            let start = keep.trailing_zeros();
            let run = keep & !keep.wrapping_add(1 << start);
            packed |= (bits & run) >> (start - filled);
            filled += (run >> start).trailing_ones();
            keep &= !run;
        }
        packed
    }

    #[inline(always)]
    fn widen(self, bits: u64) -> u64 {
        let bits = (bits | bits << 24) & 0x0000_00ff_0000_00ff;
        let bits = (bits | bits << 12) & 0x000f_000f_000f_000f;
        let bits = (bits | bits << 6) & 0x0303_0303_0303_0303;
        ((bits | bits << 3) & 0x1111_1111_1111_1111) * 0xf
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use x86::Pext;

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{__cpuid, _pdep_u64, _pext_u64};
    use std::sync::LazyLock;

    use super::Backend;

    /// Proof that the CPU has every feature that [`with_features`] enables.
    #[derive(Clone, Copy)]
    pub(in crate::bricks) struct Pext(());

    impl Pext {
        /// The back end, if this CPU has it and runs it quickly.
        pub(in crate::bricks) fn detect() -> Option<Pext> {
            static USABLE: LazyLock<bool> = LazyLock::new(|| {
                is_x86_feature_detected!("avx2")
                    && is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("lzcnt")
                    && is_x86_feature_detected!("popcnt")
                    && !has_slow_pext(__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax)
            });
            USABLE.then_some(Pext(()))
        }
    }

    /// AMD before Zen 3 (family 0x19), and Hygon, run PEXT in microcode, up to 100 times slower.
    fn has_slow_pext(vendor: [u8; 4], signature: u32) -> bool {
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        matches!(&vendor, b"Auth" | b"Hygo") && family < 0x19
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn with_features<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    impl Backend for Pext {
        #[inline(always)]
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            // SAFETY: a `Pext` exists only where these features were detected.
            unsafe { with_features(work) }
        }

        #[inline(always)]
        fn compress(self, bits: u64, keep: u64) -> u64 {
            // SAFETY: a `Pext` exists only where BMI2 was detected.
            unsafe { _pext_u64(bits, keep) }
        }

        #[inline(always)]
        fn widen(self, bits: u64) -> u64 {
            // SAFETY: a `Pext` exists only where BMI2 was detected.
            unsafe { _pdep_u64(bits, 0x1111_1111_1111_1111) * 0xf }
        }
    }

    #[test]
    fn pext_is_shunned_only_where_it_is_microcoded() {
        let (zen2, zen3, dhyana, haswell) = (0x0083_0f10, 0x00a0_0f11, 0x0090_0f01, 0x0003_06c3);
        assert!(has_slow_pext(*b"Auth", zen2));
        assert!(has_slow_pext(*b"Hygo", dhyana));
        assert!(!has_slow_pext(*b"Auth", zen3));
        assert!(!has_slow_pext(*b"Genu", haswell));
    }
}
