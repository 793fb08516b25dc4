//! The title.

use super::art::{Art, FIRE, GOLD, NIGHT, PALE};
use super::controls::{self, GAMEPAD_HINT};
use super::lights::{self, Landscape};
use super::menus::{self, Entry};
use super::play::NIGHT_LENGTH;
use super::{layout, music, scores, settings};
use proscenium::prelude::*;
use std::f32::consts::TAU;

pub struct Title {
    hint: Id<Label>,
}

impl Behavior for Title {
    /// The title enters again when the settings close.
    fn on_enter(&mut self, d: &mut Director) -> Result<()> {
        d.set_text(self.hint, controls::hint(d));
        Ok(())
    }
}

impl Title {
    pub fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let art = d.load::<Art>("")?;
        music::play(d, music::TITLE, 1.0)?;
        camp(d, me, &art)?;
        let page = d.add(me, Node::group().fixed_to_screen());
        let name = d.add(page, art.text("Last Light", 6).color(GOLD).at([320.0, 400.0]));
        d.run(name, move_to(0.8, [320.0, 312.0]).ease(Ease::BounceOut));
        let best = scores::best(d).first().map_or(String::new(), |best| format!(" · Best {}", best.points));
        d.add(
            page,
            art.text(format_args!("Keep the light for {} minutes, until dawn{best}", NIGHT_LENGTH / 60), 1)
                .at([320.0, 274.0])
                .name("motto"),
        );
        let strip = d.add(page, Shape::rect([640.0, 38.0]).anchor([0.0, 0.0]).color(NIGHT).opacity(0.6));
        let hint = d.add(page, art.text("", 1).color(PALE).at([320.0, 28.0]).name("hint"));
        // A command needs small letters, which the game's font lacks. The text depends on the build, so the box has a
        // width of its own, or one build's recording would differ in another.
        let gamepads = Label::new(GAMEPAD_HINT).font_size(8.0).wrap(640.0).align(Align::Center);
        let gamepads = d.add(page, gamepads.color(PALE).at([320.0, 14.0]));
        layout::keep(d, page, move |d| {
            // The page is laid out for 640 by 360, and hangs from the top. Its foot goes down to the bottom.
            let (safe, upright) = (d.safe_area(), layout::is_upright(d));
            let corner = vec2(safe.center().x - 320.0, safe.max.y - if upright { 440.0 } else { 360.0 });
            let foot = safe.min.y - corner.y;
            let extra_line = if upright { 10.0 } else { 0.0 };
            d[page].position = corner;
            d[strip].position = Vec2::ZERO - corner;
            d[strip].size = vec2(d.screen().size().x, safe.min.y + 38.0 + extra_line);
            d[hint].position.y = foot + 28.0 + extra_line / 2.0;
            d[gamepads].position.y = foot + 14.0;
            if let Some(hint) = d.content_mut(hint) {
                hint.set_wrap(upright.then_some(340.0));
            }
        });

        let quit = |d: &mut Director| {
            d.end();
            Ok(())
        };
        let entries: [Entry; 4] =
            [("Play", menus::start_run), ("Settings", settings::open), ("Best scores", scores::open), ("Quit", quit)];
        let column = d.add(me, Panel::column().pin([0.5, 0.17]));
        // A page is left by closing it.
        menus::buttons(d, column, &entries[..if d.host() == HostKind::Browser { 3 } else { 4 }]);
        Ok(Self { hint })
    }
}

/// The keeper in his ring of stones, seen from close by, with enemies prowling round him.
fn camp(d: &mut Director, scene: Id<Title>, art: &Art) -> Result<()> {
    let camp = art.moor.bounds().center();
    let crowd = Landscape::new(d, scene, art)?.crowd;
    d.add(scene, Camera::new().at(camp - vec2(0.0, 10.0)).scale(2.0));
    let keeper = d.add(crowd, art.sprite("keeper")?.at(camp).lighting(Lighting::Unlit));
    d.run(keeper, art.cycle("keeper")?.speed(0.4));
    lights::lantern(d, crowd, camp, 160.0);
    let embers = Effect::new().stream(14.0, f32::INFINITY).area([4.0, 2.0]).angle(Spread::new(TAU / 4.0, 0.7));
    let embers = embers.speed(13.0).life(2.2).sizes(2.0, 0.5).colors(GOLD, FIRE.with_alpha(0.0));
    d.add(scene, Emitter::new(embers).at(camp).prewarm(2.0).lighting(Lighting::Unlit));
    for (place, name) in ["slime", "bat", "skull", "wisp"].into_iter().cycle().take(8).enumerate() {
        let ring = move |turn: f32| camp + Vec2::from_angle((turn + place as f32 / 8.0) * TAU) * vec2(76.0, 23.0);
        let prowler = d.add(crowd, art.sprite(name)?.at(ring(0.0)));
        d.set_occluder(prowler, Occluder::outline());
        d.run(prowler, art.cycle(name)?);
        d.run(prowler, tween(prowler, 36.0, 0.0, 1.0, move |_, d, turn| d[prowler].position = ring(turn)).forever());
    }
    Ok(())
}
