//! Saves while another program, such as a virus scanner, holds the file.

use crate::*;
use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;

/// A game that has saved 1 as `best`.
fn saved_in(folder: &Path) -> Director {
    let d = App::new("").saves(Saves::folder(folder)).director();
    d.save("best", &1).unwrap();
    d
}

/// `sharing` is what others may still do: nothing at 0, and read at 1.
fn hold(folder: &Path, sharing: u32) -> File {
    File::options().read(true).share_mode(sharing).open(folder.join("best.ron")).unwrap()
}

fn hold_briefly(folder: &Path, sharing: u32) {
    let held = hold(folder, sharing);
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(20));
        drop(held);
    });
}

#[test]
fn saving_reading_and_deleting_wait_for_a_scanner_to_let_go() -> Result<()> {
    for sharing in [0, 1] {
        let folder = tempfile::tempdir()?;
        let d = saved_in(folder.path());
        hold_briefly(folder.path(), sharing);
        d.save("best", &2)?;
        hold_briefly(folder.path(), sharing);
        assert_eq!(d.saved("best")?, Some(2));
        hold_briefly(folder.path(), sharing);
        d.delete_save("best")?;
        assert_eq!(std::fs::read_dir(folder.path())?.count(), 0);
    }
    Ok(())
}

#[test]
fn a_file_that_stays_held_is_an_error_and_keeps_the_old_save_with_no_draft_left() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let d = saved_in(folder.path());
    let held = hold(folder.path(), 1);
    assert_fails(d.save("best", &2), &["best"]);
    drop(held);
    assert_eq!((d.saved("best")?, std::fs::read_dir(folder.path())?.count()), (Some(1), 1));
    Ok(())
}
