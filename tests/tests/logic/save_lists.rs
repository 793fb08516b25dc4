//! Listing saves, with their times.

use super::*;
use std::fs;
use std::time::{Duration, UNIX_EPOCH};

fn listed(d: &Director) -> Result<Vec<(String, u64)>> {
    Ok(d.list_saves()?.into_iter().map(|save| (save.name, save.modified.as_secs())).collect())
}

#[test]
fn saves_in_memory_are_listed_by_name_and_timed_by_their_order() -> Result<()> {
    let saves = Saves::memory();
    let d = App::new("").saves(saves.clone()).director();
    assert_eq!(d.list_saves()?, []);
    for name in ["b", "a 2", "a", "gone", "b"] {
        d.save(name, &1)?;
    }
    d.delete_save("gone")?;
    // Another type cannot read the old save, so that is first copied.
    App::new("").saves(saves).director().save("b", &"text".to_owned())?;
    assert_eq!(listed(&d)?, [("a".into(), 3), ("a 2".into(), 2), ("b".into(), 7)]);
    Ok(())
}

#[test]
fn a_folder_lists_whole_and_damaged_saves_and_nothing_else() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name);
    let d = App::new("").saves(Saves::folder(folder.path())).director();
    d.save("Zoë 1", &1)?;
    for name in
        ["damaged.ron", "damaged.ron.kept1", ".tmpA1b2C3", "notes.txt", ".ron", "._a.ron", "a (copy).ron", "ron"]
    {
        fs::write(path(name), "(form")?;
    }
    fs::create_dir(path("folder.ron"))?;
    let set_time = |name, time| fs::File::options().write(true).open(path(name))?.set_modified(time);
    set_time("Zoë 1.ron", UNIX_EPOCH + Duration::from_secs(1_000_000_000))?;
    set_time("damaged.ron", UNIX_EPOCH + Duration::from_secs(1_100_000_000))?;
    assert_eq!(listed(&d)?, [("Zoë 1".into(), 1_000_000_000), ("damaged".into(), 1_100_000_000)]);
    d.save("Zoë 1", &2)?;
    assert!(listed(&d)?[0].1 > 1_100_000_000);
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_link_is_listed_if_it_leads_to_a_file_and_a_time_before_1970_is_zero() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name);
    fs::File::create(path("elsewhere"))?.set_modified(UNIX_EPOCH - Duration::from_secs(9))?;
    std::os::unix::fs::symlink(path("elsewhere"), path("linked.ron"))?;
    std::os::unix::fs::symlink(path("nowhere"), path("broken.ron"))?;
    assert_eq!(listed(&App::new("").saves(Saves::folder(folder.path())).director())?, [("linked".into(), 0)]);
    Ok(())
}

#[test]
fn a_missing_folder_has_no_saves_and_a_file_in_its_place_is_an_error() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let place = folder.path().join("slots");
    let d = App::new("").saves(Saves::folder(&place)).director();
    assert_eq!(d.list_saves()?, []);
    assert!(!place.exists());
    fs::write(&place, "")?;
    assert_fails(d.list_saves(), &["slots"]);
    Ok(())
}
