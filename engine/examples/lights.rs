//! Each kind of light, shadows, a normal map and post-processing. The torch follows the mouse.
//! Q changes the quality, S the softness of shadows, D brings day and night, and P steps through the effects.

use proscenium::math;
use proscenium::prelude::*;
use std::f32::consts::{PI, TAU};

const NIGHT: Color = Color::hex(0x1c2038);

struct Hall {
    me: Id<Self>,
    torch: Id<Light>,
    ambient: Id<Light>,
    sun: Id<Light>,
    caption: Id<Label>,
    effect: usize,
}
impl Behavior for Hall {}

fn main() -> Result<()> {
    App::new("Lights").frame_rate(FrameRate::Display).run(Hall::new)
}

impl Hall {
    fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        d.set_quality(Quality::Auto);
        d.add(me, Sprite::new(cobbles()?).mode(SpriteMode::Tiled(Vec2::ZERO)).size([800.0, 600.0]).at([400.0, 300.0]));
        add_occluders(d, me.untyped())?;

        let ambient = d.add(me, Light::ambient().color(NIGHT));
        let sun =
            d.add(me, Light::directional(150.0).rotation(-0.6).color(Color::hex(0xa08050)).opacity(0.0).shadows());
        let torch = Light::point(380.0).color(Color::hex(0xffb870)).intensity(1.6).height(110.0).soft_shadows(0.08);
        let torch = d.add(me, torch.at([380.0, 290.0]));
        d.run(torch, fade_to(0.12, 0.9).then(fade_in(0.2)).forever());
        let beacon =
            d.add(me, Light::spot(520.0, 0.6).color(Color::hex(0x50a0ff)).intensity(2.0).at([740.0, 70.0]).shadows());
        d[beacon].rotation = PI * 0.55;
        d.run(beacon, rotate_by(3.0, 1.3).then(rotate_by(3.0, -1.3)).ease(Ease::SineInOut).forever());
        d.add(me, Light::image(window()?).size([150.0, 190.0]).at([110.0, 470.0]).rotation(0.3));
        for _ in 0..60 {
            let firefly = Shape::circle(1.5).color(Color::hex(0xb0ff60)).lighting(Lighting::Unlit);
            let firefly = d.add(me, firefly.at(d.random(Rect::new([20.0, 40.0], [240.0, 170.0]))));
            d.add(firefly, Light::point(24.0).intensity(0.6));
            let (way, seconds) = (Vec2::from_angle(d.random(0.0..TAU)) * 30.0, d.random(1.0..3.0));
            d.run(firefly, move_by(seconds, way).then(move_by(seconds, -way)).forever());
        }

        let caption = d.add(me, Label::new("").font_size(16.0).at([400.0, 16.0]).fixed_to_screen());
        d.listen(me, Self::press);
        d.schedule_update(me, Self::update);
        d.set_post_effects(me, effect(0)?);
        Ok(Self { me, torch, ambient, sun, caption, effect: 0 })
    }

    fn update(&mut self, d: &mut Director, _: f32) {
        let mouse = d.input().mouse();
        if mouse != Vec2::ZERO {
            d[self.torch].position = d.screen_to_world(mouse);
        }
        let (quality, effect) = (d.quality(), EFFECTS[self.effect]);
        d.set_text(self.caption, format_args!("Q: {quality:?} quality    S: softness    D: day    P: {effect}"));
    }

    fn press(&mut self, d: &mut Director, key: &KeyDown) -> Result<()> {
        match key.code {
            Key::Q => d.set_quality(match d.quality() {
                Quality::Auto => Quality::High,
                Quality::High => Quality::Medium,
                Quality::Medium => Quality::Low,
                _ => Quality::Auto,
            }),
            Key::S => {
                if let Some(torch) = d.content_mut(self.torch) {
                    torch.softness = if torch.softness < 0.2 { torch.softness + 0.08 } else { 0.0 };
                }
            }
            Key::D => {
                let (sky, sun) = if d[self.sun].opacity < 0.5 { (Color::hex(0x8090b0), 1.0) } else { (NIGHT, 0.0) };
                d.run(self.ambient, tint_to(1.5, sky));
                d.run(self.sun, fade_to(1.5, sun));
            }
            Key::P => {
                self.effect = (self.effect + 1) % EFFECTS.len();
                d.set_post_effects(self.me, effect(self.effect)?);
            }
            _ => {}
        }
        Ok(())
    }
}

const EFFECTS: [&str; 4] = ["bloom", "sepia", "blur", "no effect"];

fn effect(number: usize) -> Result<Vec<PostEffect>> {
    Ok(match EFFECTS[number] {
        "bloom" => vec![PostEffect::bloom(0.7, 0.7, 30.0).from_quality(Quality::Medium)],
        "sepia" => vec![PostEffect::grade(&sepia()?)?, PostEffect::vignette(0.8)],
        "blur" => vec![PostEffect::blur(14.0)],
        _ => Vec::new(),
    })
}

fn add_occluders(d: &mut Director, scene: Id) -> Result<()> {
    let stone = Color::hex(0xb8b4c8);
    let star = (0..10u8).map(|tip| Vec2::from_angle(f32::from(tip) * TAU / 10.0) * [45.0, 20.0][usize::from(tip % 2)]);
    let star = d.add(scene, Shape::polygon(star).color(stone).at([540.0, 400.0]));
    d.run(star, rotate_by(12.0, TAU).forever());
    let pillar = d.add(scene, Shape::circle(22.0).color(stone).at([500.0, 190.0]));
    let wall = d.add(scene, Shape::rect([130.0, 18.0]).color(stone).at([360.0, 450.0]));
    let hero = d.add(scene, Sprite::new(d.load("hero.png")?).scale(1.5).at([260.0, 300.0]));
    for node in [star.untyped(), pillar.untyped(), wall.untyped(), hero.untyped()] {
        d.set_occluder(node, Occluder::outline());
    }
    Ok(())
}

/// Four rounded stones, with their normal map.
fn cobbles() -> Result<Image> {
    // From the middle of a stone, with y up, and with 1 at its edge. Each second row is shifted.
    let within = |x: u32, y: u32| vec2(((x + y / 32 * 16) % 32) as f32 - 15.5, 15.5 - (y % 32) as f32) / 16.0;
    let stones = Image::new(Pixels::from_fn(64, 64, |x, y| {
        let is_joint = within(x, y).abs().powf(4.0).element_sum() > 0.8;
        Color::hex(if is_joint { 0x48444c } else { [0x8c8890, 0x7c7a86][((x + y / 32 * 16) / 32 % 2) as usize] })
    })?);
    let normals = Pixels::from_fn(64, 64, |x, y| {
        let normal = (within(x, y).map(|part| math::powi(part, 3)) * 0.8).extend(1.0).normalize();
        (normal * 0.5 + 0.5).extend(1.0).into()
    })?;
    stones.set_normal_map(&Image::new(normals))?;
    Ok(stones)
}

/// What a stained window lets through.
fn window() -> Result<Image> {
    let panes = [0xff6060, 0x60a0ff, 0xffe070, 0x70e090, 0xc080ff, 0xff6060];
    let color = |x: u32, y: u32| {
        let is_lead = [x % 24, y % 24].iter().any(|place| !(2..22).contains(place));
        if is_lead { Color::BLACK } else { Color::hex(panes[(x / 24 + y / 24 * 2) as usize]) }
    };
    Pixels::from_fn(48, 72, color).map(Image::new)
}

fn sepia() -> Result<Image> {
    let color = |x: u32, y: u32| {
        let grey = Vec3::new((x % 16) as f32, y as f32, (x / 16) as f32).dot(Vec3::new(0.3, 0.6, 0.1)) / 15.0;
        Color::rgb(math::powf(grey, 0.75), math::powf(grey, 0.95), math::powf(grey, 1.3))
    };
    Pixels::from_fn(256, 16, color).map(Image::new)
}
