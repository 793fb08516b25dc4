use super::*;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fs};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Pet {
    Cat { lives: u8 },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Player {
    name: String,
    best: Vec<u64>,
    place: Vec2,
    pet: Option<Pet>,
    doors: BTreeMap<(i32, i32), bool>,
}

fn keeper(saves: Saves) -> Director {
    App::new("").saves(saves).director()
}

#[test]
fn the_frozen_save_opens_whole_however_an_editor_stored_it() -> Result<()> {
    let (frozen, folder) = (include_str!("../../fixtures/saves/format-1.ron"), tempfile::tempdir()?);
    let (name, doors) = ("Zoë \"the\" <b>ld\n".into(), [((1, 2), true)].into());
    let player = Player {
        name,
        best: vec![1200, u64::MAX],
        place: vec2(0.1, -f32::INFINITY),
        pet: Some(Pet::Cat { lives: 9 }),
        doors,
    };
    let d = keeper(Saves::folder(folder.path()));
    for text in [frozen.into(), format!("\u{feff}{}", frozen.replace('\n', "\r\n"))] {
        fs::write(folder.path().join("player.ron"), text)?;
        assert_eq!(d.saved("player")?.as_ref(), Some(&player));
    }
    d.save("again", &player)?;
    assert_eq!(d.saved("again")?, Some(player));
    d.delete_save("again")?;
    assert_eq!(d.saved::<Player>("again")?, None);
    Ok(())
}

#[test]
fn an_old_save_goes_through_each_migration_in_turn() -> Result<()> {
    let saves = Saves::memory();
    keeper(saves.clone()).save("scores", &7)?;
    let third = saves.clone().version(3, |old| match (old.name(), old.version()) {
        ("scores", 1) => old.convert(|best: u32| vec![best]),
        _ => old.convert(|all: Vec<u32>| ("Ada", all)),
    });
    assert_eq!(keeper(third).saved("scores")?, Some(("Ada".to_owned(), vec![7])));
    assert_fails(
        keeper(saves.version(2, |_| Err("no way".into()))).saved::<u32>("scores"),
        &["scores.ron", "version 1", "no way"],
    );
    Ok(())
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_kept_when_it_is_written_over() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let d = keeper(Saves::folder(folder.path()));
    let cases: [(&[u8], &str); 6] = [
        (b"", "damaged"),
        (b"(format: 1, version: 1, val", "damaged"),
        (b"\xc3\x28\xff", "damaged"),
        (b"(format: 1, version: 1, value: \"text\")", "damaged"),
        (b"(format: 1, version: 2, value: 5)", "newer game"),
        (b"(format: 2, other: 5)", "newer engine"),
    ];
    for ((bytes, cause), number) in cases.into_iter().zip(1..) {
        fs::write(folder.path().join("best.ron"), bytes)?;
        assert_fails(d.saved::<u32>("best"), &["best.ron", cause]);
        d.save("best", &9)?;
        assert_eq!(
            (d.saved("best")?, &*fs::read(folder.path().join(format!("best.ron.kept{number}")))?),
            (Some(9), bytes)
        );
    }
    Ok(())
}

#[test]
fn a_name_cannot_leave_its_folder() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let d = keeper(Saves::folder(folder.path().join("inner")));
    for name in ["", " ", "..", "../up", "a/b", "a\\b", "c:x", "nul", "COM1", "a\0", &"x".repeat(101)] {
        assert_fails(d.save(name, &1), &["cannot name a save"]);
        assert_fails(d.saved::<u8>(name), &["cannot name a save"]);
        assert_fails(d.delete_save(name), &["cannot name a save"]);
    }
    assert_eq!(folder.path().read_dir()?.count(), 0);
    ["Spieler 1", "存档", "com", "a"].into_iter().try_for_each(|name| d.save(name, &1))
}
