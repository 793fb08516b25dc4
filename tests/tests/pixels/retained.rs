//! What the GPU keeps from frame to frame always draws as a fresh start would.

use crate::*;

/// Every node's box and colour, added anew in drawing order.
fn from_scratch(s: &mut Studio, white: &Image) -> Pixels {
    let (mut fresh, order) = (App::new("").design_size(96, 96).director(), s.d.draw_order());
    let top = fresh.notification_node();
    for id in order.into_iter().filter(|&id| s.d.cast::<Sprite>(id).is_some()) {
        let at = s.d.world_to_screen(s.d.to_world(id, Vec2::ZERO));
        fresh.add(top, Sprite::new(white.clone()).at(at).color(s.d.world_color(id).unwrap()));
    }
    fresh.screenshot().unwrap()
}

#[test]
fn random_edits_draw_as_a_fresh_start_would() {
    let mut s = Studio::new(96, 96);
    let (white, camera) = (plain(2, Color::WHITE), s.add(Camera::new().at([48.0, 48.0])));
    let layers = [(); 3].map(|()| s.add(Node::group()));
    s.d.set_sort_by_y(layers[2], true);
    let spot = |d: &Director| d.random(Rect::new([0.0, 0.0], [96.0, 96.0])).floor();
    let add = |d: &mut Director, layer: usize| {
        let color = Color::hex(d.random(0..0xffffff)).with_alpha(0.6);
        d.add(layers[layer], Sprite::new(white.clone()).at(spot(d)).color(color).z(d.random(-1..2)))
    };
    let mut sprites: Vec<_> = (0..9000).map(|number| add(&mut s.d, number / 4000)).collect();
    for round in 0..48 {
        let d = &mut s.d;
        for _ in 0..if round % 8 == 7 { 700 } else { 3 } {
            let place = d.random(0..sprites.len());
            match d.random(0..6) {
                0 => sprites.push(add(d, d.random(0..3))),
                1 | 2 => d.remove(sprites.swap_remove(place)),
                3 => d[sprites[place]].position = spot(d),
                4 => d[sprites[place]].visible ^= true,
                _ => d.reorder(sprites[place], d.random(-1..2)),
            }
        }
        match round % 12 {
            3 => d[layers[0]].position.x = 500.0 - d[layers[0]].position.x,
            6 => d[camera].position.x = 596.0 - d[camera].position.x,
            9 => d[layers[1]].visible ^= true,
            _ => {}
        }
        let kept = s.shoot();
        if round % 4 == 2 {
            assert_same("retained", &kept, &from_scratch(&mut s, &white));
        }
    }
}

struct Drifter;
impl Behavior for Drifter {}

/// Draws an image, flipped or not, as a sprite does, but is no plain sprite.
struct Redrawn(Image, [bool; 2]);

impl Owner for Redrawn {
    type State = ();
}

impl Drawable for Redrawn {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mirror = Vec2::from(self.1.map(|flip| if flip { -1.0 } else { 1.0 }));
        canvas.image_transformed(&self.0, glam::Affine2::from_scale(mirror), Color::WHITE);
    }
}

#[test]
fn a_horde_draws_as_a_fresh_start_would_as_it_walks_dies_and_is_sorted() {
    let mut s = Studio::new(96, 96);
    let sheet = quarters(4);
    let frames = [sheet.clone(), sheet.region(0, 0, 2, 4), sheet.untrimmed(0.0, 2.0, 6, 6), plain(4, Color::GRAY)];
    let (walk, layer) =
        (Animation::new(frames.map(|image| image.with_filter(Filter::Nearest)), 0.03), s.add(Node::group()));
    let spawn = |d: &mut Director| {
        let place = d.random(Rect::new([0.0, 0.0], [96.0, 96.0])).floor();
        let sprite = Sprite::new(walk.frames()[0].0.clone()).flip(d.random(0..2) == 0, d.random(0..2) == 0);
        let id = d.add(layer, sprite.at(place).opacity(0.7).with(Drifter));
        d.run(id, animate(&walk).forever().speed(d.random(0.2..1.2)));
        id
    };
    let mut horde: Vec<_> = (0..1500).map(|_| spawn(&mut s.d)).collect();
    for round in 0..36 {
        let d = &mut s.d;
        d.set_sort_by_y(layer, (9..18).contains(&round) || round > 30);
        for _ in 0..[15, 0, 3][round % 3] {
            let dead = d.random(0..horde.len());
            d.remove(horde[dead]);
            horde[dead] = spawn(d);
        }
        if round % 4 != 1 {
            d.each_mut(|_, _: &mut Drifter, node| node.position.y = (node.position.y + node.position.x % 5.0) % 96.0);
        }
        for &id in horde.iter().skip(round).step_by(9) {
            let sprite = d.visual_mut::<Sprite>(id).unwrap();
            sprite.set_flip(!sprite.flip()[0], sprite.flip()[1]);
            d[id].visible = round % 5 != 0;
        }
        if round % 10 == 5 {
            d.each_mut(|_, _: &mut Drifter, node| node.z = node.position.x as i32 % 3 - 1);
        }
        d.step(0.016).unwrap();
        let kept = s.shoot();
        if round % 2 == 1 {
            let mut fresh = App::new("").design_size(96, 96).director();
            for id in s.d.draw_order() {
                if let Some(sprite) = s.d.cast::<Sprite>(id).and_then(|id| s.d.content(id)) {
                    let node = NodeBuilder::of(Redrawn(sprite.image().clone(), sprite.flip()));
                    fresh.add(fresh.notification_node(), node.at(s.d[id].position).opacity(0.7));
                }
            }
            assert_same("horde", &kept, &fresh.screenshot().unwrap());
        }
    }
}

#[test]
fn sprites_keep_their_own_images_as_they_change_places_in_a_sort() {
    let images = [Color::RED, Color::GREEN, Color::BLUE].map(|color| plain(4, color));
    let place =
        |number: usize, round: usize| vec2((number * 7 % 90) as f32, ((number * 13 + round * number) % 90) as f32);
    let stage = |round: usize| {
        let mut s = Studio::new(96, 96);
        let crowd = s.add(Node::group());
        s.d.set_sort_by_y(crowd, true);
        // No two are level, so their order owes nothing to the last one.
        let add = |number: usize| {
            let sprite = Sprite::new(images[number % 3].clone());
            let id = s.d.add(crowd, sprite.at(place(number, round) + number as f32 / 4096.0));
            if number.is_multiple_of(50) {
                s.d.add(id, Shape::circle(3.0).z(number as i32 % 100 - 25));
            }
            id
        };
        let sprites: Vec<_> = (0..700).map(add).collect();
        (s, sprites)
    };
    let fresh = [1, 2, 3].map(|round| (round, stage(round).0.shoot()));
    let (mut s, sprites) = stage(0);
    for (round, fresh) in fresh {
        s.shoot();
        for (number, &sprite) in sprites.iter().enumerate() {
            s.d[sprite].position = place(number, round) + number as f32 / 4096.0;
        }
        assert_same("sorted", &s.shoot(), &fresh);
    }
}

#[test]
fn a_sprite_keeps_its_picture_while_another_goes_through_thousands() {
    let mut s = Studio::new(32, 32);
    let sheet = quarters(128);
    let still = s.add(Sprite::new(quarters(8).untrimmed(2.0, 0.0, 12, 12)).at([8.0, 8.0]));
    let changing = s.add(Sprite::new(sheet.region(0, 0, 8, 8)).at([24.0, 24.0]));
    let before = s.shoot();
    for number in (0..3000).rev() {
        s.d.set_image(changing, sheet.region(number % 100, number / 100, 8, 8));
        s.d.step(0.01).unwrap();
    }
    s.d[still].opacity = 1.0;
    assert_same("weeded", &s.shoot(), &before);
}

#[test]
fn only_what_changed_is_sent_again() {
    let mut s = Studio::new(8, 8);
    let white = plain(2, Color::WHITE);
    let sprites: Vec<_> = (0..20_000).map(|_| s.add(Sprite::new(white.clone()))).collect();
    let sent = |s: &mut Studio| {
        s.shoot();
        s.d.stats().quads_sent
    };
    assert_eq!([sent(&mut s), sent(&mut s)], [20_000, 0]);
    s.d[sprites[9000]].position.x = 1.0;
    assert_eq!(sent(&mut s), 256);
    s.d.remove(sprites[100]);
    assert!(sent(&mut s) <= 256);
    s.d.add(sprites[5000], Sprite::new(white.clone()));
    sent(&mut s);
    // That insertion left gaps, which absorb the next.
    s.d.add(sprites[12_000], Sprite::new(white));
    assert!(sent(&mut s) < 2000);
}

#[test]
fn a_lost_gpu_is_opened_again_and_draws_the_same_picture() {
    let mut s = Studio::new(96, 96);
    s.add(Sprite::new(quarters(32)).at([30.0, 30.0]).material(Material::blur(2.0).unwrap()));
    s.add(Label::new("Here").at([48.0, 70.0]));
    let before = s.shoot();
    s.d.lose_gpu();
    assert!(s.shoot() == before && s.d.stats().quads_sent == 5 && inked(&before).size().y > 50.0);
}
