//! The shared texture as it gains and loses layers.

use crate::*;

#[test]
fn every_layer_keeps_its_mip_levels_and_its_edits_as_layers_come_and_go() {
    let mut s = Studio::new(80, 32);
    let color = |number: u8| Color::from_bytes([number * 50, 255, 0, 255]);
    let mut shown: Vec<(Image, [Id<Sprite>; 3])> = Vec::new();
    let check = |s: &mut Studio, count: u8| {
        let picture = s.shoot();
        for number in 0..count {
            for y in [4, 16, 28] {
                assert_eq!(picture.get(u32::from(number) * 16 + 8, y), Some(color(number)), "{number} of {count}");
            }
        }
    };
    for number in 0..5u8 {
        // Each takes a layer. One that is copied must not overwrite an edit of the same frame.
        let sheet = Image::new(Pixels::new(1100, 1100, color(number).to_bytes().repeat(1100 * 1100)).unwrap());
        let sprites = [(8, 4.0), (32, 16.0), (256, 28.0)].map(|(side, y)| {
            let frame = sheet.region(800, 800, side, side);
            s.add(Sprite::new(frame).size([8.0; 2]).at([f32::from(number) * 16.0 + 8.0, y]))
        });
        shown.push((sheet, sprites));
        shown[0].0.edit(|pixels| pixels.set(800, 800, color(number))).unwrap();
        assert_eq!(s.shoot().get(4, 24), Some(color(number)));
        check(&mut s, number + 1);
    }
    for (_, sprites) in shown.drain(2..) {
        for sprite in sprites {
            s.d.remove(sprite);
        }
    }
    s.d.step(0.1).unwrap();
    check(&mut s, 2);
}
