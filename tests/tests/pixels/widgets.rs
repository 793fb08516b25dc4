use super::*;

#[test]
fn the_default_theme() {
    let mut s = Studio::on_slate(200, 250);
    s.d.set_theme(Theme::default().scaled(0.7));
    let panel = s.add(Panel::new().pin([0.5, 0.5]));
    s.d.add(panel, TextField::new("Ada").focused());
    s.d.add(panel, Toggle::new("On", true));
    s.d.add(panel, Slider::new(0.0..=1.0, 0.3));
    s.d.add(panel, ProgressBar::new(0.6));
    let list = s.d.add(panel, List::new().size([0.0, 80.0]));
    s.d.add(list, Button::new("Off").disabled());
    s.d.add(list, Button::new("Two"));
    s.d.add(list, Button::new("Three"));
    s.matches("widgets");
}

#[test]
fn a_games_own_picture_test_writes_out_what_differs() -> Result<()> {
    let (_turn, folder) = (turn(), tempfile::tempdir()?);
    let (file, mut game) = (folder.path().join("start.png"), App::new("").design_size(8, 8).test(|_, _| Ok(()))?);
    assert!(game.expect_picture(&file, 0).unwrap_err().to_string().contains("PROSCENIUM_UPDATE_PICTURES"));
    game.screenshot()?.save(&file)?;
    game.expect_picture(&file, 0)?;
    let scene = game.scene().unwrap();
    game.add(scene, Sprite::new(plain(2, Color::hex(0x000005))).at([1.0, 1.0]));
    game.expect_picture(&file, 5)?;
    assert!(game.expect_picture(&file, 4).unwrap_err().to_string().contains("4 pixels differ"));
    let difference = Pixels::decode("", &std::fs::read(folder.path().join("start.diff.png"))?)?;
    assert!(rgb(&difference, 0, 0) == 0xff0000 && rgb(&difference, 5, 5) != 0xff0000);
    Ok(())
}
