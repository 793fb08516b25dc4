use std::fs;

#[test]
fn a_module_imports_only_from_the_rows_below_it_in_the_architecture_page() {
    let table =
        include_str!("../../../docs/ARCHITECTURE.md").split("## Layers").nth(1).unwrap().split("\n## ").next().unwrap();
    let rows: Vec<&str> =
        table.lines().filter(|line| line.starts_with("| `")).map(|line| line.split('|').nth(1).unwrap()).collect();
    let row_of = |module: &str| rows.iter().position(|row| row.contains(&format!("`{module}`")));
    let folders =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/src")).unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir() && !path.ends_with("drawable")) {
        let module = folder.file_name().unwrap().to_str().unwrap();
        let own = row_of(module).unwrap_or_else(|| panic!("`{module}` is not in the table"));
        for file in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
            let source = fs::read_to_string(&file).unwrap();
            let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            for used in code.split("crate::").skip(1).filter_map(|rest| rest.split("::").next()) {
                assert!(used == module || row_of(used).is_none_or(|row| row > own), "{} uses `{used}`", file.display());
            }
            for (library, user) in [
                ("winit::", "app"),
                ("wgpu::", "gpu"),
                ("kira::", "audio"),
                ("rapier2d::", "physics"),
                ("taffy::", "ui"),
                ("mlua::", "script"),
            ] {
                assert!(module == user || !code.contains(library), "{} uses {library}", file.display());
            }
        }
    }
}
