//! Maps as data, and the nodes that show them.

mod building;
mod cells;
mod grids;
mod layers;
#[cfg(feature = "ldtk")]
mod ldtk;
mod properties;
mod records;
mod settings;

pub(super) use cells::Cells;
pub(super) use records::TileInfo;
pub(super) use settings::Settings;
#[cfg(feature = "physics")]
pub(super) use settings::settings;

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::tiled::{self, Grid, Layer, LayerKind, MapData, ObjectShape, Properties, Solid, Tile, Tileset};
use crate::{Color, Director, Filter, Id, NodeBuilder, Rect, TileMap, TiledMap, Vec2};
use records::{MapLayer, MapObject};

/// What the engine is taken to need for the node of a layer or an object, and for a solid on its way to a script.
const ITEM_BYTES: usize = 512;

object!(TiledMap: shared);

pub(super) fn declare(api: &mut Api) {
    api.asset::<TiledMap>(&["map", "tmx", "tmj"]);
    data(api);
    nodes(api);
    building::declare(api);
    cells::declare(api);
    grids::declare(api);
    layers::declare(api);
    #[cfg(feature = "ldtk")]
    ldtk::declare(api);
}

pub(super) fn names(layers: &[String]) -> Vec<&str> {
    layers.iter().map(String::as_str).collect()
}

/// The layers with this name, and all that are in them.
fn layers_in<'a>(map: &'a MapData, name: &str) -> Vec<&'a Layer> {
    let mut found = Vec::new();
    let mut waiting: Vec<_> = map.layers.iter().rev().map(|layer| (layer, false)).collect();
    while let Some((layer, is_inside)) = waiting.pop() {
        let is_meant = is_inside || layer.name == name;
        found.extend(is_meant.then_some(layer));
        if let LayerKind::Group(members) = &layer.kind {
            waiting.extend(members.iter().rev().map(|member| (member, is_meant)));
        }
    }
    found
}

/// The tile of each filled cell in a layer or a group.
pub(super) fn tiles_in<'a>(map: &'a MapData, name: &str) -> impl Iterator<Item = Tile> + use<'a> {
    let cells = |layer: &'a Layer| if let LayerKind::Tiles(cells) = &layer.kind { Some(cells) } else { None };
    layers_in(map, name).into_iter().filter_map(cells).flat_map(|cells| cells.iter().map(|(_, tile)| tile))
}

fn objects_in<'a>(map: &'a MapData, name: &str) -> impl Iterator<Item = &'a tiled::Object> + use<'a> {
    let objects = |layer: &'a Layer| if let LayerKind::Objects(objects) = &layer.kind { &objects[..] } else { &[] };
    layers_in(map, name).into_iter().flat_map(objects)
}

/// About how many shapes of four corners are solid in a layer or a group, without making them.
pub(super) fn count_shapes(map: &MapData, name: &str) -> usize {
    let of_outline = |object: &tiled::Object| object.points().size_hint().0.div_ceil(4);
    let of_tile = |tile| map.tile(tile).map_or(0, |info| info.collision.iter().map(of_outline).sum::<usize>().max(1));
    let of_object = |object: &tiled::Object| match object.shape {
        ObjectShape::Tile(tile) => of_tile(tile),
        _ => of_outline(object),
    };
    let counts = tiles_in(map, name).map(of_tile).chain(objects_in(map, name).map(of_object));
    counts.fold(0, usize::saturating_add)
}

/// The error for a layer that is not there.
fn no_layer(map: &MapData, name: &str) -> Fault {
    let all = map.all_layers();
    let known = || all.iter().map(|(layer, _)| layer.name.as_str());
    let advice = crate::script::advice::suggestion(name, known());
    format!("the map has no layer named {name:?}; it has {}{advice}", crate::base::some_names(known())).into()
}

fn objects<'a>(map: &'a MapData, layer: Option<&str>) -> Fallible<Vec<MapObject<'a>>> {
    match layer {
        None => Ok(map.objects().map(MapObject).collect()),
        Some(name) if map.layer(name).is_none() => Err(no_layer(map, name)),
        Some(name) => Ok(objects_in(map, name).map(MapObject).collect()),
    }
}

fn solids(d: &Director, map: &MapData, layer: &str) -> Fallible<Vec<Solid>> {
    reserve(d, count_shapes(map, layer).saturating_mul(ITEM_BYTES))?;
    Ok(map.solids(layer)?)
}

fn data(api: &mut Api) {
    bind!(api, TiledMap with d {
        /// The first layer with this name, in whatever group.
        fn layer(this: &Self, name: &str) -> Option<MapLayer> = this.layer(name).map(|layer| MapLayer(this, layer));
        /// Every layer at any depth, from back to front, and each group before its members.
        fn all_layers(this: &Self) -> Vec<MapLayer> =
            this.all_layers().into_iter().map(|(layer, _)| MapLayer(this, layer)).collect();
        /// The objects of a layer or a group, or else of all. Their positions leave out their layers' offsets.
        fn objects(this: &Self, layer: Option<String>) -> Vec<MapObject> = objects(this, layer.as_deref())?;
        /// The object with this id, such as the one that a property refers to.
        fn object(this: &Self, id: u32) -> Option<MapObject> = this.object(id).map(MapObject);
        /// A tile's image, animation, collision shapes and properties. For nil, as from an empty cell, it is nil.
        fn tile(this: &Self, tile: Option<Tile>) -> Option<TileInfo> = tile.and_then(|tile| TileInfo::of(this, tile));
        /// The area of its cells, with room for its layers' offsets.
        fn bounds(this: &Self) -> Rect = this.bounds();
        /// All that is solid in the first layer or group with this name, shown or not, in the map's pixels.
        fn solids(this: &Self, layer: &str) -> Vec<Solid> = solids(d, this, layer)?;
    });
    fields!(api, fixed TiledMap {
        /// How the map's cells lie.
        grid: Grid,
        /// Whether the map can have cells beyond its size.
        infinite: bool,
        /// The colour that the editor shows behind the map.
        background: Option<Color>,
        /// The point at which parallax layers line up when the camera looks at it.
        parallax_origin: Vec2,
        /// The map's class.
        class: String,
        /// A copy of the map's custom properties.
        properties: Properties,
    });
    entries!(
        api,
        TiledMap,
        entry!(TiledMap, [plain d], Get, ["Copies of the map's tilesets."] tilesets(this: &Self) -> Vec<Tileset> =
            building::copies(d, &this.tilesets)?)
    );
}

/// The builder is charged with the nodes that it will make.
fn tile_map(d: &Director, map: TiledMap) -> Fallible<NodeBuilder<TileMap>> {
    let is_drawn = |object: &&tiled::Object| matches!(object.shape, ObjectShape::Tile(_) | ObjectShape::Text(_));
    reserve(d, (map.all_layers().len() + map.objects().filter(is_drawn).count()) * ITEM_BYTES)?;
    Ok(TileMap::new(map))
}

fn cast_shadows(d: &mut Director, map: Id, layers: &[String]) -> Fallible<()> {
    if let Some(shown) = d.cast::<TileMap>(map).and_then(|map| d.content(map)) {
        let shapes: usize = layers.iter().map(|layer| count_shapes(shown.map(), layer)).sum();
        reserve(d, shapes.saturating_mul(size_of::<[Vec2; 8]>()))?;
        Vm::running(d)?.limits.keep(d, Some(map), "cast_map_shadows", false);
    }
    Ok(d.cast_map_shadows(map, &names(layers))?)
}

fn nodes(api: &mut Api) {
    bind!(api, TileMap with d {
        fn new(map: TiledMap) -> NodeBuilder<Self> = tile_map(d, map)?;
    });
    bind!(api, builder TileMap as map {
        fn filter(filter: Filter);
        fn without_parallax();
    });
    bind!(api, node TileMap as map {
        fn map() -> TiledMap = map.map().clone();
        fn layer(name: &str) -> Option<Id>;
        /// The node of every layer, in the order of the map's `all_layers`.
        fn layers() -> Vec<Id> = map.layers().map(|(_, node)| node).collect();
    });
    bind!(api, Director as d {
        fn sort_layers_by_y(map: Id, layers: Vec<String>) -> Id = d.sort_layers_by_y(map, &names(&layers))?;
        fn cast_map_shadows(map: Id, layers: Vec<String>) = cast_shadows(d, map, &layers)?;
    });
}
