//! `conformance DIR` runs every recorded cocos2d-x case in a folder through the public API.

use proscenium_tests::conformance::{Verdict, run_folder};
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [folder] = &arguments[..] else {
        eprintln!("usage: conformance DIR");
        return ExitCode::from(2);
    };
    let verdicts = match run_folder(folder.as_ref()) {
        Ok(verdicts) => verdicts,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    let (mut passed, mut failed, mut skipped) = (0, 0, 0);
    for (case, verdict) in verdicts {
        match verdict {
            Verdict::Passed => passed += 1,
            Verdict::Failed(reason) => {
                failed += 1;
                println!("FAILED {case}: {reason}");
            }
            Verdict::Skipped(reason) => {
                skipped += 1;
                println!("skipped {case}: {reason}");
            }
        }
    }
    println!("{passed} passed, {failed} failed, {skipped} skipped");
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
