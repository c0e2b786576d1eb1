//! What `--no-trace-compares` does, for a `cargo fuzz run` without that flag.
//!
//! libFuzzer records every comparison, as hints for its mutator of bytes. Ours takes no hints, and
//! recording them is over half of the time. The flag saves the calls to these hooks too.

macro_rules! ignore {
    ($($hook:ident: $operand:ty),*) => {$(
        #[expect(unsafe_code, reason = "the name is libFuzzer's, and so is the signature")]
        #[unsafe(no_mangle)]
        extern "C" fn $hook(_: $operand, _: $operand) {}
    )*};
}

ignore!(
    __sanitizer_cov_trace_cmp1: u8,
    __sanitizer_cov_trace_cmp2: u16,
    __sanitizer_cov_trace_cmp4: u32,
    __sanitizer_cov_trace_cmp8: u64,
    __sanitizer_cov_trace_const_cmp1: u8,
    __sanitizer_cov_trace_const_cmp2: u16,
    __sanitizer_cov_trace_const_cmp4: u32,
    __sanitizer_cov_trace_const_cmp8: u64
);
