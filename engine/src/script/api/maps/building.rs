//! Making a map from tables, and tilesets.

use super::grids::pixels;
use super::records::ObjectKind;
use super::settings::settings;
use super::{Cells, TileInfo};
use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::tiled::{self, Grid, Layer, MapData, Properties, TerrainSet, Tile, Tileset};
use crate::{Color, Director, Image, Rect, TiledMap, Vec2};
use mlua::Value;

/// How deeply a script can nest groups.
const MAX_DEPTH: u32 = 16;
/// What a tileset takes for each tile.
const TILE_BYTES: usize = 2 * size_of::<tiled::TileInfo>();

object!(Tileset);

settings!(MapSettings {
    grid: Grid,
    tilesets: Option<Vec<Tileset>>,
    tiles: Option<Vec<TileSettings>>,
    layers: Option<Vec<UnreadLayer>>,
    infinite: Option<bool>,
    background: Option<Color>,
    class: Option<String>,
    properties: Option<Properties>,
});
settings!(TileSettings {
    tile: Tile,
    class: Option<String>,
    collision: Option<Vec<ObjectSettings>>,
    animation: Option<Vec<FrameSettings>>,
    probability: Option<f32>,
    properties: Option<Properties>,
});
settings!(FrameSettings { tile: Tile, seconds: f32 });
settings!(LayerSettings {
    name: String,
    cells: Option<Cells>,
    objects: Option<Vec<ObjectSettings>>,
    image: Option<Image>,
    repeats: Option<[bool; 2]>,
    layers: Option<Vec<Value>>,
    class: Option<String>,
    visible: Option<bool>,
    opacity: Option<f32>,
    tint: Option<Color>,
    offset: Option<Vec2>,
    parallax: Option<Pair>,
    grid: Option<Grid>,
    properties: Option<Properties>,
});
settings!(ObjectSettings {
    shape: Option<ObjectKind>,
    bounds: Option<Rect>,
    position: Option<Vec2>,
    points: Option<Vec<Vec2>>,
    tile: Option<Tile>,
    id: Option<u32>,
    name: Option<String>,
    class: Option<String>,
    anchor: Option<Vec2>,
    rotation: Option<f32>,
    visible: Option<bool>,
    properties: Option<Properties>,
});
settings!(SheetSettings { margin: Option<u32>, spacing: Option<u32> });
settings!(TerrainTile { id: u32, marks: [u8; 8] });

/// The table of a layer. A group's are read one level at a time, so that the depth can be counted.
struct UnreadLayer(Value);

impl Typed for UnreadLayer {
    const KIND: Kind = LayerSettings::KIND;
}

impl FromScript for UnreadLayer {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        Ok(Self(value.clone()))
    }
}

fn object(settings: ObjectSettings) -> Fallible<tiled::Object> {
    use {ObjectKind::*, tiled::Object};
    let mut object = match (settings.shape, settings.bounds, settings.position, settings.points, settings.tile) {
        (None | Some(Rect), Some(area), None, None, None) => Object::rect(area),
        (Some(Ellipse), Some(area), None, None, None) => Object::ellipse(area),
        (Some(Capsule), Some(area), None, None, None) => Object::capsule(area),
        (None | Some(Point), None, Some(position), None, None) => Object::point(position),
        (None | Some(Polygon), None, None, Some(points), None) => Object::polygon(points),
        (Some(Polyline), None, None, Some(points), None) => Object::polyline(points),
        (None | Some(Tile), Some(area), None, None, Some(tile)) => Object::tile(tile, area),
        (None | Some(Tile), None, Some(at), None, Some(tile)) => Object::tile(tile, crate::Rect::new(at, Vec2::ZERO)),
        _ => {
            let forms = "`bounds` for a Rect, an Ellipse or a Capsule, `position` for a Point, `points` for a Polygon or a \
                Polyline, or `tile` with `bounds` or `position`";
            return Err(format!("an object has {forms}").into());
        }
    };
    if let Some(anchor) = settings.anchor {
        object = object.anchor(anchor);
    }
    object.id = settings.id.unwrap_or(0);
    object.name = settings.name.unwrap_or_default();
    object.class = settings.class.unwrap_or_default();
    object.rotation = settings.rotation.unwrap_or(0.0);
    object.visible = settings.visible.unwrap_or(true);
    object.properties = settings.properties.unwrap_or_default();
    Ok(object)
}

fn objects(list: Vec<ObjectSettings>) -> Fallible<Vec<tiled::Object>> {
    let numbered = |(number, each)| object(each).map_err(|fault| format!("object {number}: {fault}").into());
    (1..).zip(list).map(numbered).collect()
}

fn layers(list: impl IntoIterator<Item = Value>, cx: Cx, depth: u32) -> Fallible<Vec<Layer>> {
    if depth > MAX_DEPTH {
        return Err(format!("groups are nested past the limit of {MAX_DEPTH}, or one holds itself").into());
    }
    let read = |value: Value| layer(LayerSettings::from_script(&value, cx)?, cx, depth);
    let numbered = |(number, value)| read(value).map_err(|fault| format!("layer {number}: {fault}").into());
    (1..).zip(list).map(numbered).collect()
}

fn layer(settings: LayerSettings, cx: Cx, depth: u32) -> Fallible<Layer> {
    let mut layer = match (settings.cells, settings.objects, settings.image, settings.layers) {
        (Some(cells), None, None, None) => {
            let cells = cells.read(cx.d)?;
            cx.vm.limits.weigh(cells.bytes())?;
            Layer::tiles(settings.name, cells)
        }
        (None, Some(list), None, None) => Layer::objects(settings.name, objects(list)?),
        (None, None, Some(image), None) => Layer::image(settings.name, image, settings.repeats.unwrap_or_default()),
        (None, None, None, Some(members)) => Layer::group(settings.name, layers(members, cx, depth + 1)?),
        _ => return Err("a layer has one of `cells`, `objects`, `image` and `layers`".into()),
    };
    layer.class = settings.class.unwrap_or_default();
    layer.visible = settings.visible.unwrap_or(layer.visible);
    layer.opacity = settings.opacity.unwrap_or(layer.opacity);
    layer.tint = settings.tint.unwrap_or(layer.tint);
    layer.offset = settings.offset.unwrap_or(layer.offset);
    layer.parallax = settings.parallax.map_or(layer.parallax, Vec2::from);
    layer.grid = settings.grid;
    layer.properties = settings.properties.unwrap_or_default();
    Ok(layer)
}

fn describe(info: &mut tiled::TileInfo, settings: TileSettings) -> Fallible<()> {
    if let Some(class) = settings.class {
        info.class = class;
    }
    if let Some(shapes) = settings.collision {
        info.collision = objects(shapes)?;
    }
    if let Some(frames) = settings.animation {
        info.animation = frames.iter().map(|frame| (frame.tile, frame.seconds)).collect();
    }
    if let Some(properties) = settings.properties {
        info.properties = properties;
    }
    info.probability = settings.probability.unwrap_or(info.probability);
    Ok(())
}

fn map(d: &Director, settings: MapSettings) -> Fallible<TiledMap> {
    let mut map = MapData::new(settings.grid);
    for tileset in settings.tilesets.unwrap_or_default() {
        map.add_tileset(tileset);
    }
    for tile in settings.tiles.unwrap_or_default() {
        describe(map.tile_mut(tile.tile)?, tile)?;
    }
    let unread = settings.layers.into_iter().flatten().map(|layer| layer.0);
    map.layers = layers(unread, Cx { vm: &*Vm::running(d)?, d }, 0)?;
    map.infinite = settings.infinite.unwrap_or(false);
    map.background = settings.background;
    map.class = settings.class.unwrap_or_default();
    map.properties = settings.properties.unwrap_or_default();
    reserve(d, 0)?;
    Ok(TiledMap::new(map)?)
}

pub(super) fn copies(d: &Director, tilesets: &[Tileset]) -> Fallible<Vec<Tileset>> {
    reserve(d, tilesets.iter().map(|tileset| tileset.tiles().count() * TILE_BYTES).sum())?;
    Ok(tilesets.to_vec())
}

fn from_sheet(d: &Director, name: String, sheet: &Image, size: Pair, gaps: Option<SheetSettings>) -> Fallible<Tileset> {
    let size = pixels(size)?;
    let count = (sheet.size() / size.as_vec2().max(Vec2::ONE)).floor().element_product() as usize;
    reserve(d, count.saturating_mul(TILE_BYTES))?;
    let (margin, spacing) = gaps.map_or((None, None), |gaps| (gaps.margin, gaps.spacing));
    Ok(Tileset::from_sheet(name, sheet, size, margin.unwrap_or(0), spacing.unwrap_or(0))?)
}

fn with_terrains(mut tileset: Tileset, name: String, terrains: Vec<String>, tiles: Vec<TerrainTile>) -> Tileset {
    tileset.terrain_sets.push(TerrainSet::new(name, terrains, tiles.iter().map(|tile| (tile.id, tile.marks))));
    tileset
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, TiledMap with d {
        /// A map made from a table. Its tiles count from 1, on through its tilesets in order.
        fn new(settings: MapSettings) -> Self = map(d, settings)?;
    });
    bind!(api, Tileset with d {
        /// A tileset with a tile for each image.
        fn new(name: String, images: Vec<Image>) -> Self =
            reserve(d, images.len() * TILE_BYTES).map(|()| Self::new(name, images))?;
        /// A tileset cut from a sheet, row by row from the top left.
        fn from_sheet(name: String, sheet: &Image, tile_size: Pair, gaps: Option<SheetSettings>) -> Self =
            from_sheet(d, name, sheet, tile_size, gaps)?;
        /// The tileset with one more terrain set. Each of `tiles` has an `id` in the tileset, from 0, and the `marks` of
        /// the terrain at its top, its top right, and so on clockwise. Terrains count from 1, and 0 is none.
        fn with_terrains(this: Self, name: String, terrains: Vec<String>, tiles: Vec<TerrainTile>) -> Self =
            with_terrains(this, name, terrains, tiles);
        fn tiles(this: &Self) -> Vec<TileInfo> = this.tiles().map(|(tile, info)| TileInfo(tile, info)).collect();
    });
    fields!(api, fixed Tileset { name: String, class: String, first_id: u32, offset: Vec2, properties: Properties });
}
