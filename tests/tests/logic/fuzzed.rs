#[path = "../../fuzz/parse.rs"]
mod parse;

#[test]
fn the_fuzzers_seeds_load_and_what_it_found_no_longer_panics() {
    let entries = |folder: std::path::PathBuf| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        entries(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/fuzz").into()).flat_map(entries).collect();
    for file in &files {
        println!("{}", file.display());
        let [kind, name] = [file.parent().unwrap(), file].map(|path| path.file_name().unwrap().to_str().unwrap());
        let result = parse::parse(kind, &std::fs::read(file).unwrap());
        assert!(result.is_ok() || !name.starts_with("seed"), "{result:?}");
    }
    assert!(files.len() >= 19);
}
