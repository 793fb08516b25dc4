//! The Moving AI benchmarks under `CORPUS_DIR`.

use proscenium::Result;
use proscenium_tests::moving_ai::Benchmark;
use serde_json::Value;
use std::path::PathBuf;

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn every_length_of_the_path_benchmarks_is_matched() -> Result<()> {
    let top = PathBuf::from(std::env::var_os("CORPUS_DIR").expect("CORPUS_DIR is set")).join("paths");
    let mut solved = 0;
    for folder in top.read_dir()?.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let expected: Value = serde_json::from_slice(&std::fs::read(folder.join("expected.json"))?).unwrap();
        let expected = expected.as_object().unwrap().values().next().unwrap();
        let benchmark = Benchmark::read(&folder)?;
        let grid = benchmark.grid()?;
        assert_eq!(expected["passable"], grid.cells().filter(|&cell| !grid.is_wall(cell)).count());
        assert_eq!(expected["problems"], benchmark.problems.len());
        let unreachable = benchmark.problems.iter().filter(|problem| problem.length.is_none()).count();
        assert_eq!(expected["no_path"].as_array().unwrap().len(), unreachable);
        for &problem in &benchmark.problems {
            let way = grid.cell_path(problem.start, problem.goal);
            assert!(benchmark.is_solved_by(problem, way.as_deref()), "{problem:?} in {}", folder.display());
            solved += 1;
        }
    }
    assert!(solved > 0);
    Ok(())
}
