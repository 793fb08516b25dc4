//! Themes made of images, and captions that have too little room.

use super::*;

#[test]
fn every_part_of_a_widget_can_be_an_image() {
    let mut s = Studio::new(320, 320);
    let solid = |color: u32| Plate::Image(plain(4, Color::hex(color)));
    let ring = image(6, 6, |x, y| if x % 5 == 0 || y % 5 == 0 { Color::WHITE } else { Color::TRANSPARENT });
    let mut theme = Theme::default();
    theme.track = Some(solid(0x0000ff));
    theme.fill = Some(solid(0x00ff00));
    theme.knob = Some(solid(0xff0000));
    theme.scroll_bar = Some(solid(0xff00ff));
    theme.button = solid(0x804000);
    theme.focus_ring = Some(Plate::NineSlice(ring, [2.0; 4]));
    let skinned = s.add(Node::group());
    s.d.set_theme_of(skinned, theme.clone());
    s.d.add(skinned, Slider::new(0.0..=1.0, 0.5).at([160.0, 291.0]).focused());
    s.d.add(skinned, ProgressBar::new(0.5).at([160.0, 250.0]));
    s.d.add(skinned, Toggle::new("", true).size([100.0, 0.0]).at([60.0, 210.0]));
    let list = s.d.add(skinned, List::new().size([200.0, 100.0]).at([160.0, 120.0]));
    for _ in 0..4 {
        s.d.add(list, Button::new(""));
    }
    s.add(ProgressBar::new(1.0).at([160.0, 30.0]));
    let picture = s.shoot();
    let parts = [
        ([100, 291], 0x00ff00),
        ([160, 291], 0xff0000),
        ([220, 291], 0x0000ff),
        ([160, 309], 0xffffff),
        ([100, 250], 0x00ff00),
        ([220, 250], 0x0000ff),
        ([65, 210], 0x00ff00),
        ([88, 210], 0xff0000),
        ([160, 135], 0x804000),
        ([251, 150], 0xff00ff),
        ([160, 30], 0x4c9aff),
    ];
    for (place, color) in parts {
        assert_rgb(&picture, place, color);
    }

    theme.curtain = Some(solid(0x00ffff));
    s.d.set_theme(theme);
    s.add(Dialog::new("?", ["Yes"]));
    let picture = s.shoot();
    assert_rgb(&picture, [1, 1], 0x00ffff);
    assert_rgb(&picture, [318, 318], 0x00ffff);
}

#[test]
fn no_caption_spills_out_of_its_widget() {
    let mut s = Studio::new(400, 200);
    let texts =
        ["Carry on from the last place where the game was saved", "Donaudampfschifffahrtsgesellschaft", "A\nB\nC\nD"];
    for overflow in [None, Some(Overflow::Wrap), Some(Overflow::Shrink), Some(Overflow::Ellipsis)] {
        let mut theme = Theme::default();
        theme.button = Plate::Flat(Color::TRANSPARENT, Color::TRANSPARENT);
        theme.captions = overflow;
        s.d.set_theme(theme);
        for text in texts {
            let room = Rect::centered([200.0, 100.0], [120.0, 50.0]);
            let button = s.alone(Button::new(text).size(room.size()).at(room.center()));
            let toggle = s.alone(Toggle::new(text, false).size(room.size()).at(room.center()));
            for ink in [inked(&button), inked(&toggle)] {
                assert_eq!(room.union(ink), room, "{overflow:?} {text}");
            }
        }
    }
}

#[test]
fn captions_wrap_shrink_or_are_cut() {
    let mut s = Studio::on_slate(220, 230);
    let panel = s.add(Panel::new().size([210.0, 0.0]).padding(8.0).pin([0.5, 0.5]));
    for overflow in [Overflow::Wrap, Overflow::Shrink, Overflow::Ellipsis] {
        s.d.add(panel, Button::new("Back to the last checkpoint").overflow(overflow));
    }
    s.d.add(panel, Toggle::new("Show the subtitles", true).overflow(Overflow::Wrap));
    s.matches("captions");
}
