//! Has the corpus tests show as ignored unless `CORPUS_DIR` is set.

fn main() {
    println!("cargo::rerun-if-env-changed=CORPUS_DIR");
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    if std::env::var_os("CORPUS_DIR").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
}
