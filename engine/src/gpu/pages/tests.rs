//! What a change in the number of layers costs.

use crate::asset::{Image, Pixels};
use crate::draw::{Filling, TextureStore};
use crate::gpu::{Renderer, wait_for};

#[test]
fn only_a_new_device_is_sent_a_picture_again() {
    let mut renderer = wait_for(Renderer::open(None)).unwrap().unwrap();
    let mut textures = TextureStore::default();
    let mut images = Vec::new();
    // Returns how many pictures are due once the layers are in order, and how many layers there are.
    let mut make_room = |textures: &mut TextureStore| {
        let device = &mut renderer.device;
        textures.read_notices();
        device.pages.make_room(&device.raw, &device.queue, textures).unwrap();
        device.check().unwrap();
        (textures.take_pending().count(), device.pages.shared.as_ref().unwrap().texture.depth_or_array_layers())
    };
    for (count, layers) in [(1, 1), (2, 2), (3, 4)] {
        images.push(Image::new(Pixels::new(1100, 1100, vec![0; 1100 * 1100 * 4]).unwrap()));
        Filling::new(&mut textures, &images[count - 1], [false; 2], None);
        if count == 1 {
            assert_eq!(textures.take_pending().count(), 1);
        }
        assert_eq!(make_room(&mut textures), (1, layers));
    }
    images.truncate(1);
    assert_eq!(make_room(&mut textures), (0, 1));
}
