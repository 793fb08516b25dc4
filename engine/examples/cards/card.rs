//! Cards, and the hand that they are fanned in.

use super::skin;
use proscenium::prelude::*;

const SIZE: Vec2 = vec2(84.0, 120.0);

#[derive(Clone, Copy)]
pub struct Card {
    /// The key of its name.
    key: &'static str,
    icon: &'static str,
    /// The health that it gives, or takes if it is negative.
    pub change: i32,
}

/// Cards are dealt in this order, round and round.
pub const DECK: [Card; 5] = {
    let strike = Card { key: "strike", icon: "might", change: -3 };
    [
        strike,
        Card { key: "mend", icon: "heart", change: 4 },
        strike,
        Card { key: "blaze", icon: "ember", change: -5 },
        strike,
    ]
};

impl Card {
    pub fn add_to(self, d: &mut Director, hand: Id) -> Result<()> {
        let face = Sprite::new(skin::image(d, "card")?).mode(SpriteMode::NineSlice(skin::BORDERS));
        let card = d.add(hand, face.size(SIZE).at([260.0, -40.0]));
        let icon = d.load::<Atlas>("sprites.json")?.image(self.icon)?.with_filter(Filter::Nearest);
        d.add(card, Sprite::new(icon).scale(3.0).at([0.0, 4.0]));
        let words = |y: f32| {
            Label::new("")
                .font_size(15.0)
                .text_color(Color::hex(0x120e1f))
                .fit([SIZE.x - 14.0, 22.0], Overflow::Shrink)
                .at([0.0, y])
        };
        d.add(card, words(42.0).phrase(self.key));
        let rule = d.add(card, words(-38.0));
        let phrase = Phrase::new(format!("{}.text", self.key)).with("power", self.change.abs());
        d.keep_translated(rule, move |d| d.set_markup(rule, &d.tr_markup(phrase.clone())));

        let spot = d.add(card, Hotspot::new("").phrase(self.key));
        d.listen_to(spot, card, move |_, d, focus: &FocusChanged| {
            let has_focus = focus.to == Some(spot.untyped());
            d.set_raised(card, has_focus);
            d.run_tagged(card, "grow", scale_to(0.1, if has_focus { 1.15 } else { 1.0 }));
        });
        d.set_draggable(card, Draggable::new(self).upright());
        Ok(())
    }
}

/// Spreads a hand's cards along an arc.
pub fn fan(d: &mut Director, hand: Id) {
    let cards: Vec<Id> = d.children(hand).collect();
    for (place, &card) in cards.iter().enumerate() {
        let angle = ((cards.len() - 1) as f32 / 2.0 - place as f32) * 0.15;
        let position = (Vec2::from_angle(angle).perp() - Vec2::Y) * 500.0;
        d.run_tagged(card, "fan", move_to(0.2, position).with(rotate_to(0.2, angle)).ease(Ease::QuadOut));
    }
}
