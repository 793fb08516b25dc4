//! A map's solids, against where its tiles are drawn.

use super::*;
use proscenium::tiled::{Cells, Grid, Layer, MapData, Object, SolidShape, Stagger, Tileset};

#[test]
fn a_collision_shape_lies_on_the_pixels_that_it_was_drawn_over() {
    let mut studio = Studio::new(160, 160);
    studio.d.set_background(Color::BLACK);
    let lit = |x, y| (2..8).contains(&x) && (4..20).contains(&y);
    let picture = image(16, 32, |x, y| if lit(x, y) { Color::WHITE } else { Color::TRANSPARENT });
    let grids = [
        Grid::orthogonal([3, 3], [16, 16]),
        Grid::isometric([3, 3], [32, 16]),
        Grid::staggered([3, 3], [32, 16], Stagger::EvenColumns),
        Grid::hexagonal([3, 3], [16, 19], Stagger::OddRows, 9),
        Grid::oblique([3, 3], [16, 16], [-6.0, 4.0]),
    ];
    let flips = [0, Tile::FLIP_X, Tile::FLIP_DIAGONAL | Tile::FLIP_Y];
    for (grid, flags) in grids.into_iter().flat_map(|grid| flips.map(|flags| (grid, flags))) {
        for is_object in [false, true] {
            let mut map = MapData::new(grid);
            let mut tileset = Tileset::new("post", [picture.clone()]);
            tileset.offset = vec2(3.0, -5.0);
            let tile = Tile(map.add_tileset(tileset).0 | flags);
            map.tile_mut(tile).unwrap().collision.push(Object::rect(Rect::new([2.0, 12.0], [6.0, 16.0])));
            let mut object = Object::tile(tile, Rect::new([10.0, 10.0], [32.0, 48.0])).anchor([0.5, 0.0]);
            object.rotation = 0.5;
            let cells = Cells::from_fn([2, 2], |cell| (cell == IVec2::ONE).then_some(tile));
            let mut layer = if is_object { Layer::objects("a", [object]) } else { Layer::tiles("a", cells) };
            layer.offset = vec2(50.0, 40.0);
            map.layers.push(layer);
            let map = TiledMap::new(map).unwrap();

            let SolidShape::Polygon(corners) = map.solids("a").unwrap().remove(0).shape else { panic!("no polygon") };
            let solid = corners.into_iter().map(|corner| Rect::new(corner, Vec2::ZERO)).reduce(Rect::union).unwrap();
            let drawn = inked(&studio.alone(TileMap::new(map).filter(Filter::Nearest)));
            let gap = (drawn.min - solid.min).abs().max((drawn.max - solid.max).abs()).max_element();
            assert!(gap <= 1.2, "{tile:?} of {grid:?} is drawn at {drawn:?}, and is solid at {solid:?}");
        }
    }
}
