//! Cargo builds a package's programs only for that package's own tests. So this one also has `proscenium` built for
//! those in `tests/tests/programs`.

#[test]
fn the_program_tells_its_version() {
    let run = std::process::Command::new(env!("CARGO_BIN_EXE_proscenium")).arg("--version").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&run.stdout).trim(), concat!("proscenium ", env!("CARGO_PKG_VERSION")));
}
