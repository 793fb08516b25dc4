//! Where textures are put, and what of them is sent.

use super::*;
use crate::asset::{Asset, Image};
use crate::base::Color;
use crate::draw::Filling;

fn blank(side: u32) -> Image {
    Image::new(Pixels::new(side, side, vec![0; (side * side * 4) as usize]).unwrap())
}

fn flags(store: &mut TextureStore, image: &Image) -> u32 {
    store.relocate();
    store.address(image.texture()).flags
}

/// The layer and the source of each patch that is due.
fn sent(store: &mut TextureStore) -> Vec<(u32, TextureKey)> {
    store.relocate();
    let mut sent = Vec::new();
    for delivery in store.take_pending() {
        let first = match delivery.place {
            Place::Layer(room) => room.layer,
            Place::Own { .. } => 0,
        };
        sent.extend(delivery.patches.iter().map(|patch| (first + patch.layer, patch.source.key())));
    }
    sent.sort_unstable();
    sent
}

fn key(image: &Image) -> TextureKey {
    image.texture().key()
}

#[test]
fn maps_lie_in_the_two_layers_after_their_picture() {
    let mut store = TextureStore::default();
    let [plain, picture, normal, glow] = [20; 4].map(blank);
    assert_eq!([&plain, &picture].map(|image| flags(&mut store, image)), [0, 0]);
    sent(&mut store);

    picture.region(1, 1, 4, 4).set_glow_map(&glow).unwrap();
    assert!(store.relocate() && !store.relocate());
    assert_eq!(flags(&mut store, &picture), 1 | Quad::GLOW_MAP);
    assert_eq!(sent(&mut store), [(1, key(&picture)), (3, key(&glow))]);
    assert!(!store.has_normal_maps());

    picture.set_normal_map(&normal).unwrap();
    assert_eq!(flags(&mut store, &picture), 1 | Quad::NORMAL_MAP | Quad::GLOW_MAP);
    assert_eq!(sent(&mut store), [(1, key(&picture)), (2, key(&normal)), (3, key(&glow))]);
    assert!(store.has_normal_maps());
    assert_eq!((store.layer_count(), store.texels()), (4, 4 * 32 * 32));

    drop(picture);
    store.read_notices();
    assert!(!store.has_normal_maps());
    assert_eq!(store.layer_count(), 1);
}

#[test]
fn a_large_picture_with_a_map_has_three_layers_of_its_own() {
    let mut store = TextureStore::default();
    let [picture, normal] = [LAYER_SIZE + 1; 2].map(blank);
    picture.set_normal_map(&normal).unwrap();
    assert_eq!(flags(&mut store, &picture), Quad::OWN_PAGE | Quad::NORMAL_MAP);
    let delivery = store.take_pending().next().unwrap();
    assert_eq!((delivery.depth, delivery.is_new, delivery.patches.len()), (3, true, 2));
}

#[test]
fn an_edit_or_another_map_is_sent_with_nothing_moved() {
    let mut store = TextureStore::default();
    let [picture, normal, other] = [20; 3].map(blank);
    picture.set_normal_map(&normal).unwrap();
    flags(&mut store, &picture);
    sent(&mut store);
    for (layer, image) in [(0, &picture), (1, &normal)] {
        image.edit(|pixels| pixels.bytes_mut().fill(9)).unwrap();
        assert_eq!(image.texture().version(), 1);
        assert_eq!(sent(&mut store), [(layer, key(image))]);
    }
    picture.set_normal_map(&other).unwrap();
    assert!(!store.relocate());
    assert_eq!(sent(&mut store), [(1, key(&other))]);
    normal.edit(|pixels| pixels.bytes_mut().fill(7)).unwrap();
    picture.set_normal_map(&other).unwrap();
    assert_eq!(sent(&mut store), []);

    store.resend();
    assert_eq!(sent(&mut store), [(0, key(&picture)), (1, key(&other))]);
}

#[test]
fn an_edit_sends_only_the_cells_that_it_sets() {
    let mut store = TextureStore::default();
    let image = blank(1000);
    flags(&mut store, &image);
    sent(&mut store);
    let mut areas = |change: &dyn Fn(&mut Pixels)| -> Vec<[u32; 4]> {
        image.edit(change).unwrap();
        store.read_notices();
        let patches = store.take_pending().flat_map(|delivery| delivery.patches);
        patches.map(|patch| [patch.area.start.x, patch.area.start.y, patch.area.end.x, patch.area.end.y]).collect()
    };
    let dots = |pixels: &mut Pixels, dots: &[[u32; 2]]| {
        for &[x, y] in dots {
            pixels.set(x, y, Color::RED);
        }
    };
    assert_eq!(areas(&|pixels| dots(pixels, &[[17, 3], [18, 4]])), [[16, 0, 32, 16]]);
    assert_eq!(areas(&|pixels| dots(pixels, &[[999, 999], [0, 0], [16, 0]])), [[0, 0, 32, 16], [992, 992, 1008, 1008]]);
    assert!(areas(&|pixels| dots(pixels, &[[1000, 0]])).is_empty());

    let whole = [[0, 0, 1008, 1008]];
    let scattered: Vec<[u32; 2]> = (0..1024).map(|dot| [dot % 32 * 32, dot / 32 * 32]).collect();
    assert_eq!(areas(&|pixels| dots(pixels, &scattered)), whole);
    assert_eq!(areas(&|pixels| pixels.bytes_mut()[0] = 1), whole);
    assert_eq!(areas(&|pixels| *pixels = pixels.clone()), whole);
}

#[test]
fn a_map_outlasts_reloads_while_the_sizes_match() {
    let mut store = TextureStore::default();
    let [picture, normal] = [20; 2].map(blank);
    picture.set_normal_map(&normal).unwrap();
    flags(&mut store, &picture);
    for reloads in [&[(&normal, 20)][..], &[(&picture, 20)], &[(&picture, 40), (&normal, 40)]] {
        sent(&mut store);
        for (image, side) in reloads {
            image.reload(&blank(*side));
        }
        let flags = flags(&mut store, &picture);
        assert_ne!(flags & Quad::NORMAL_MAP, 0);
        assert!(sent(&mut store).contains(&((flags & 0xff) + 1, key(&normal))));
    }
    normal.reload(&blank(20));
    assert_eq!(flags(&mut store, &picture) & Quad::NORMAL_MAP, 0);
    assert!(!store.has_normal_maps());
}

#[test]
fn free_layers_are_used_again_by_a_group_of_any_depth() {
    let mut layers = Layers::default();
    let whole = UVec2::splat(LAYER_SIZE);
    let rooms = [1, 3, 1].map(|depth| layers.allocate(whole, depth).unwrap());
    assert_eq!(rooms.map(|room| room.layer), [0, 1, 4]);
    layers.free(rooms[1]);
    assert_eq!([1, 3, 1].map(|depth| layers.allocate(whole, depth).unwrap().layer), [1, 5, 2]);
}

#[test]
fn a_filling_says_how_its_frame_lies_in_its_sheet() {
    let mut store = TextureStore::default();
    let sheet = blank(20);
    let mut flags = |image: &Image| Filling::new(&mut store, image, [false; 2], None).unwrap().texturing.flags;
    assert_eq!(flags(&sheet), Quad::SMOOTH);
    assert_eq!(flags(&sheet.untrimmed(2.0, 2.0, 30, 30)), Quad::SMOOTH);
    assert_eq!(flags(&sheet.region(0, 0, 20, 10)), Quad::SMOOTH | Quad::PART);
    assert_eq!(flags(&sheet.unrotated().unwrap()), Quad::SMOOTH | Quad::ROTATED);
    assert_eq!(flags(&sheet.region(0, 0, 20, 10).unrotated().unwrap()), Quad::SMOOTH | Quad::PART | Quad::ROTATED);
}
