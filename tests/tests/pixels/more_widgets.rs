//! Tabs, drop-downs, tooltips, and what is dragged.

use super::*;

#[test]
fn an_overlay_leaves_its_ancestors_clip_and_order_but_keeps_its_own_clip() {
    let mut studio = Studio::new(64, 32);
    let frame = studio.add(Node::group().size([16.0, 16.0]).at([12.0, 16.0]).clip(Clip::Bounds).fixed_to_screen());
    studio.d.set_culling(frame, true);
    let card = studio.d.add(frame, Node::group().size([8.0, 8.0]).clip(Clip::Bounds));
    studio.d.add(card, Sprite::new(plain(32, Color::RED)));
    let wall = studio.add(Sprite::new(plain(24, Color::BLUE)).at([48.0, 16.0]));
    studio.d.set_global_z(wall, 9.0);
    let home = studio.shoot();

    studio.d.set_overlay(card, Affine2::from_translation(vec2(48.0, 16.0)));
    let carried = studio.shoot();
    assert_rgb(&carried, [48, 16], 0xff0000);
    assert_rgb(&carried, [54, 16], 0x0000ff);
    assert_rgb(&carried, [12, 16], 0x000000);
    assert!(studio.d.hit_test(card, [12.0, 16.0]));
    studio.d.set_overlay(card, None);
    assert_same("overlay_ended", &studio.shoot(), &home);
}

#[test]
fn tabs_an_open_list_a_tooltip_and_a_carried_card() {
    let mut studio = Studio::on_slate(300, 220);
    let panel = studio.add(Panel::new().pin([0.5, 1.0]));
    let d = &mut studio.d;
    let tabs = d.add(panel, Tabs::new());
    let page = d.add(tabs, TabPage::new("Game"));
    d.add(tabs, TabPage::new("Sound"));
    d.add(tabs, TabPage::new("Net").disabled());
    let list = d.add(page, DropDown::new(["Easy", "Fair", "Cruel"], 1));
    d.set_tooltip(list, "How hard the monsters hit, and how often they drop gold");
    let view = studio.add(ScrollView::vertical().size([70.0, 70.0]).at([50.0, 45.0]).padding(4.0));
    let foe = studio.add(Shape::rect([50.0, 50.0]).at([200.0, 60.0]).color(Color::GREEN));
    let d = &mut studio.d;
    let card = d.add(view, Shape::rect([36.0, 50.0]).rotation(0.3).color(Color::RED));
    d.add(card, Hotspot::new("Card"));
    d.set_draggable(card, Draggable::new(()).upright());
    d.set_drop_target(foe, DropTarget::new(|_, _: &()| true));

    d.step(0.25).unwrap();
    let mut after = |keys: &[Key]| {
        for &key in keys {
            studio.d.feed(InputEvent::KeyDown(key));
            studio.d.feed(InputEvent::KeyUp(key));
        }
        for _ in 0..4 {
            studio.d.step(0.25).unwrap();
        }
        studio.shoot()
    };
    let pictures = [&[Key::Tab, Key::Tab][..], &[Key::Enter], &[Key::Escape, Key::Tab], &[Key::Enter]].map(&mut after);
    matches("more_widgets", &strip(&pictures));
}
