//! A map's layers, objects, tiles and solids, on their way out as plain tables.

use super::Cells;
use crate::script::bind::*;
use crate::tiled::{self, Grid, Layer, LayerKind, MapData, ObjectShape, Properties, Solid, SolidShape, Tile};
use crate::{Color, IVec2, Image, Rect, Vec2};

/// As `record!`, for a type that borrows from a map.
macro_rules! view {
    ($Type:ident as $it:pat => { $($field:ident: $Field:ty = $value:expr),* $(,)? }) => {
        impl Typed for $Type<'_> {
            const KIND: Kind = Kind::Record(stringify!($Type), &[$((stringify!($field), <$Field as Typed>::KIND)),*]);
        }
        impl IntoScript for $Type<'_> {
            fn into_script(self, vm: &Vm) -> Fallible<mlua::Value> {
                let $it = self;
                let table = vm.lua.create_table()?;
                $(table.raw_set(stringify!($field), <$Field as IntoScript>::into_script($value, vm)?)?;)*
                Ok(mlua::Value::Table(table))
            }
        }
    };
}

#[cfg(feature = "ldtk")]
pub(super) use view;

pub(super) struct MapObject<'a>(pub &'a tiled::Object);

/// What an object is, without the tile or the text that goes with that.
#[derive(Clone, Copy, Debug)]
pub(super) enum ObjectKind {
    Rect,
    Ellipse,
    Capsule,
    Point,
    Polygon,
    Polyline,
    Tile,
    Text,
}

choice!(ObjectKind { Rect, Ellipse, Capsule, Point, Polygon, Polyline, Tile, Text });

fn kind_of(shape: &ObjectShape) -> ObjectKind {
    match shape {
        ObjectShape::Rect => ObjectKind::Rect,
        ObjectShape::Ellipse => ObjectKind::Ellipse,
        ObjectShape::Capsule => ObjectKind::Capsule,
        ObjectShape::Point => ObjectKind::Point,
        ObjectShape::Polygon => ObjectKind::Polygon,
        ObjectShape::Polyline => ObjectKind::Polyline,
        ObjectShape::Tile(_) => ObjectKind::Tile,
        ObjectShape::Text(_) => ObjectKind::Text,
    }
}

view!(MapObject as MapObject(it) => {
    id: u32 = it.id,
    name: &str = &it.name,
    class: &str = &it.class,
    shape: ObjectKind = kind_of(&it.shape),
    position: Vec2 = it.position,
    size: Vec2 = it.size,
    anchor: Vec2 = it.anchor,
    rotation: f32 = it.rotation,
    visible: bool = it.visible,
    opacity: f32 = it.opacity,
    bounds: Rect = it.bounds(),
    points: Vec<Vec2> = it.points().collect(),
    tile: Option<Tile> = if let ObjectShape::Tile(tile) = it.shape { Some(tile) } else { None },
    text: Option<&str> = if let ObjectShape::Text(text) = &it.shape { Some(&text.text) } else { None },
    properties: Properties = it.properties.clone(),
});

pub(super) struct MapLayer<'a>(pub &'a MapData, pub &'a Layer);

#[derive(Clone, Copy, Debug)]
enum MapLayerKind {
    Tiles,
    Objects,
    Image,
    Group,
}

choice!(MapLayerKind { Tiles, Objects, Image, Group });

view!(MapLayer as MapLayer(map, it) => {
    name: &str = &it.name,
    class: &str = &it.class,
    kind: MapLayerKind = match it.kind {
        LayerKind::Tiles(_) => MapLayerKind::Tiles,
        LayerKind::Objects(_) => MapLayerKind::Objects,
        LayerKind::Image(..) => MapLayerKind::Image,
        LayerKind::Group(_) => MapLayerKind::Group,
    },
    visible: bool = it.visible,
    opacity: f32 = it.opacity,
    tint: Color = it.tint,
    offset: Vec2 = it.offset,
    parallax: Vec2 = it.parallax,
    grid: Grid = map.grid_of(it),
    properties: Properties = it.properties.clone(),
    cells: Option<Cells> = if let LayerKind::Tiles(cells) = &it.kind { Some(Cells::of(cells.clone())) } else { None },
    objects: Option<Vec<MapObject>> = match &it.kind {
        LayerKind::Objects(objects) => Some(objects.iter().map(MapObject).collect()),
        _ => None,
    },
    image: Option<Image> = if let LayerKind::Image(image, _) = &it.kind { image.clone() } else { None },
    members: Option<Vec<&str>> = match &it.kind {
        LayerKind::Group(members) => Some(members.iter().map(|member| member.name.as_str()).collect()),
        _ => None,
    },
});

pub(in crate::script::api) struct TileInfo<'a>(pub Tile, pub &'a tiled::TileInfo);

impl<'a> TileInfo<'a> {
    pub fn of(map: &'a MapData, tile: Tile) -> Option<Self> {
        map.tile(tile).map(|info| Self(tile, info))
    }
}

struct TileFrame<'a>(&'a (Tile, f32));

view!(TileFrame as TileFrame(&(tile, seconds)) => { tile: Tile = tile, seconds: f32 = seconds });

view!(TileInfo as TileInfo(tile, it) => {
    id: u32 = tile.id(),
    class: &str = &it.class,
    image: Option<Image> = it.image.clone(),
    animation: Vec<TileFrame> = it.animation.iter().map(TileFrame).collect(),
    collision: Vec<MapObject> = it.collision.iter().map(MapObject).collect(),
    probability: f32 = it.probability,
    properties: Properties = it.properties.clone(),
});

#[derive(Clone, Copy, Debug)]
enum SolidKind {
    Polygon,
    Line,
    Capsule,
}

choice!(SolidKind { Polygon, Line, Capsule });

record!(Solid as it {
    shape: SolidKind = match it.shape {
        SolidShape::Polygon(_) => SolidKind::Polygon,
        SolidShape::Line(_) => SolidKind::Line,
        SolidShape::Capsule { .. } => SolidKind::Capsule,
    },
    points: Vec<Vec2> = match it.shape {
        SolidShape::Polygon(ref points) | SolidShape::Line(ref points) => points.clone(),
        SolidShape::Capsule { from, to, .. } => vec![from, to],
    },
    radius: Option<f32> = if let SolidShape::Capsule { radius, .. } = it.shape { Some(radius) } else { None },
    sensor: bool,
    one_way: bool,
    name: String,
    class: String,
    object: Option<u32>,
    cell: Option<IVec2>,
    tile: Option<Tile>,
});
