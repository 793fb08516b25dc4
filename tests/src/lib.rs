//! What the test programs share with the tests: the benchmark's scenes, and the conformance runner.

pub mod benchmark;
pub mod conformance;
