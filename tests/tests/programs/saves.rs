use super::*;

const SAVER: &str = env!("CARGO_BIN_EXE_saver");

fn number_in(folder: &std::path::Path) -> u64 {
    let list: Vec<String> = App::new("").saves(Saves::folder(folder)).director().saved("list").unwrap().unwrap();
    assert!(list.len() == 16 && list.iter().all(|entry| *entry == list[0]));
    list[0].trim().parse().unwrap()
}

#[test]
fn a_process_killed_while_saving_leaves_the_old_value_or_the_new() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new(SAVER).arg(folder.path()).arg("1").output().unwrap().status.success());
    let mut last = 1;
    for round in 0..200 {
        let mut saver = Process::start(Command::new(SAVER).arg(folder.path()).arg("1000000"));
        // Once it has saved, it is in its loop.
        while number_in(folder.path()) == last {
            std::thread::yield_now();
        }
        std::thread::sleep(std::time::Duration::from_micros(round * 37));
        saver.kill();
        let now = number_in(folder.path());
        assert!(now > last);
        last = now;
    }
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_save_whole() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new(SAVER).arg(folder.path()).arg("3").output().unwrap().status.success());
    let cramped = Command::new("sh")
        .args(["-c", r#"trap "" XFSZ; ulimit -f 8; exec "$0" "$1" 1"#, SAVER])
        .arg(folder.path())
        .output()
        .unwrap();
    assert!(cramped.status.code() == Some(1) && said(&cramped).contains("list.ron"), "{cramped:?}");
    assert_eq!((number_in(folder.path()), folder.path().read_dir().unwrap().count()), (3, 1));
}
