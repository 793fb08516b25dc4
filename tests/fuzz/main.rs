//! The fuzzer's entry. `FUZZ_KIND` says which parser gets the input.
#![no_main]

mod parse;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = parse::parse(&std::env::var("FUZZ_KIND").expect("`run` sets FUZZ_KIND"), bytes);
});
