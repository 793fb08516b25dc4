//! The player or a foe: a figure with a bar of health, on which cards can be dropped.

use super::card::Card;
use proscenium::prelude::*;

pub struct Fighter {
    pub name: String,
    pub health: i32,
    most: i32,
    bar: Id<ProgressBar>,
}
impl Behavior for Fighter {}

impl Fighter {
    /// A foe takes cards that hurt, and the player those that heal.
    pub fn spawn(d: &mut Director, parent: Id, figure: &str, name: String, health: i32, at: Vec2) -> Result<Id<Self>> {
        let is_foe = figure != "keeper";
        let image = d.load::<Atlas>("sprites.json")?.image(figure)?.with_filter(Filter::Nearest);
        d.spawn(parent, Node::group().size([96.0, 96.0]).anchor([0.5, 0.5]).at(at), |d, me| {
            let body = d.add(me, Sprite::new(image).scale(4.5).at([0.0, 8.0]));
            let bar =
                d.add(me, ProgressBar::new(1.0).accessible_name(name.clone()).size([80.0, 12.0]).at([0.0, -42.0]));
            d.set_drop_target(
                me,
                DropTarget::new(move |_, card: &Card| (card.change < 0) == is_foe).name(name.clone()),
            );
            d.listen_to(me, me, move |_, d, over: &DragOver| {
                d[body].color = if over.entered && over.willing { Color::YELLOW } else { Color::WHITE };
            });
            Ok(Self { name, health, most: health, bar })
        })
    }

    /// Heals or hurts a fighter. Returns the health that is left.
    pub fn change(d: &mut Director, id: Id<Self>, change: i32) -> Result<i32> {
        let fighter = d.content_mut(id).ok_or("the fighter has gone")?;
        fighter.health = (fighter.health + change).clamp(0, fighter.most);
        let Self { health, most, bar, .. } = *fighter;
        if let Some(bar) = d.content_mut(bar) {
            bar.value = health as f32 / most as f32;
        }
        let color = if change < 0 { Color::RED } else { Color::GREEN };
        let number =
            d.add(id, Label::new(format!("{change:+}")).font_size(28.0).text_color(color).outline(Color::BLACK, 2.0));
        d.run(number, move_by(0.7, [0.0, 50.0]).with(fade_out(0.7)).then(remove_self()));
        d.play(&d.load(if change < 0 { "hit.wav" } else { "gem.wav" })?);
        Ok(health)
    }
}
