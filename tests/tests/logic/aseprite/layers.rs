//! Which layers show, and choosing others.

use super::*;

/// Each layer that has pixels paints one of them, and the body's has this colour.
fn knight(body: &str) -> Ase {
    let layers = [
        layer("body"),
        group("armour").hidden(),
        layer("helmet").depth(1),
        group("extras").depth(1),
        layer("plume").depth(2).hidden(),
        layer("badge").depth(2),
        layer("sword"),
        layer("photo").flags(1 | 64),
    ];
    let cels = [cel(0, body), cel(2, "g").at(1, 0), cel(4, "b").at(2, 0), cel(5, "y").at(3, 0), cel(6, "w").at(4, 0)];
    ase([5, 1], layers.into_iter().chain(cels).chain([stored_cel(7, 2, [60_000, 60_000], &[])]))
}

fn chosen(atlas: &Atlas, layers: &[&str]) -> String {
    kept(&atlas.with_layers(layers).unwrap().image("0").unwrap())
}

#[test]
fn reference_layers_and_all_that_is_in_a_hidden_group_do_not_show() {
    assert_eq!(knight("r").shows(), "r...w");
}

#[test]
fn layers_are_listed_by_their_paths_and_a_wrong_one_lists_the_right_ones() {
    let atlas = knight("r").atlas();
    let wanted = "body armour armour/helmet armour/extras armour/extras/plume armour/extras/badge sword";
    assert_eq!(atlas.layers().collect::<Vec<_>>().join(" "), wanted);
    assert_fails(
        atlas.with_layers(["body", "helmet"]),
        &["a.aseprite", r#"no layer "helmet""#, "armour/helmet", "sword"],
    );
}

#[test]
fn a_named_layer_shows_though_hidden_and_a_group_brings_its_visible_members() {
    let atlas = knight("r").atlas();
    assert_eq!(chosen(&atlas, &["sword", "armour/extras/plume", "body"]), "r.b.w");
    assert_eq!(chosen(&atlas, &["armour"]), ".g.y.");
    assert_eq!(chosen(&atlas, &[]), ".");
    assert_eq!(chosen(&atlas.with_layers(["sword"]).unwrap(), &["armour"]), ".g.y.");
    assert_eq!(frames(&atlas), ["r...w"]);
}

#[test]
fn layers_of_one_name_are_chosen_together() {
    let atlas = ase([2, 1], [layer("ink"), layer("ink"), cel(0, "r."), cel(1, ".g")]).atlas();
    assert_eq!(chosen(&atlas, &["ink"]), "rg");
}

#[test]
fn the_same_choice_is_painted_once_and_keeps_its_file_loaded_while_it_is_used() {
    let atlas = knight("r").atlas();
    assert!(!atlas.is_shared());
    let image = atlas.with_layers(["body", "sword"]).unwrap().image("0").unwrap();
    assert_eq!(atlas.with_layers(["sword", "body"]).unwrap().image("0").unwrap(), image);
    assert!(atlas.is_shared());
    drop(image);
    assert!(!atlas.is_shared());
}

#[test]
fn a_choice_follows_reloads_and_waits_for_a_layer_that_is_gone() {
    let atlas = knight("r").atlas();
    let image = atlas.with_layers(["body", "armour"]).unwrap().image("0").unwrap();
    atlas.reload(&knight("b").atlas());
    assert_eq!(kept(&image), "bg.y.");
    atlas.reload(&ase([5, 1], [layer("body")]).atlas());
    assert_eq!(kept(&image), "bg.y.");
    assert_fails(atlas.with_layers(["body", "armour"]), &[r#"no layer "armour""#]);
    atlas.reload(&knight("w").atlas());
    assert_eq!(kept(&image), "wg.y.");
}

#[test]
fn an_exported_sheet_has_no_layers_to_choose() {
    let atlas = tags::sheet("");
    assert_eq!(atlas.layers().count(), 0);
    assert_fails(atlas.with_layers(["ink"]), &["a.json", "no layers", ".aseprite"]);
}
