//! The node of a layer of tiles.

use super::cells::{Brush, layer, map_of};
use super::{Cells, TileInfo};
use crate::script::bind::*;
use crate::tiled::Grid;
use crate::{Director, Id, TileLayer, TiledMap, Vec2};

/// As `entry!` for a node of this visual, but the body is given the Director and the node's id.
macro_rules! of_node {
    ($d:ident, $node:ident, $access:ident, $doc:literal, $name:ident $params:tt -> $Result:ty = $body:expr) => {
        Entry {
            owner: "TileLayer",
            rust: std::any::type_name::<Self>,
            name: stringify!($name),
            doc: $doc,
            access: Access::$access,
            receiver: receiver!(kind node),
            params: parameters!(kinds $params),
            result: <$Result as Typed>::KIND,
            run: |call, $d| {
                parameters!(read call $d $params);
                call.finish($d)?;
                let $node = call.receiver::<Id>($d)?;
                let result: $Result = $body;
                result.into_script(call.vm)
            },
        }
    };
}

fn own_map(d: &Director, node: Id) -> Fallible<&TiledMap> {
    Ok(map_of(d, node).ok_or("the layer is no longer in a TileMap")?)
}

fn tile_at(d: &Director, node: Id, point: Vec2) -> Fallible<Option<TileInfo<'_>>> {
    let layer = layer(d, node)?;
    let tile = layer.cells.get(layer.grid().cell_at(point));
    Ok(tile.zip(layer.tile_at(point)).map(|(tile, info)| TileInfo(tile, info)))
}

fn replace(d: &mut Director, node: Id, cells: &Cells) -> Fallible<()> {
    let new = cells.read(d)?;
    Cells::Shown(node).edit(d, |cells| {
        *cells = new;
        Ok(())
    })
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, node TileLayer as layer {
        fn grid() -> Grid = *layer.grid();
    });
    entries!(
        api,
        TileLayer,
        of_node!(d, node, Get, "", cells() -> Cells = Cells::Shown(node)),
        of_node!(d, node, Set, "", cells(value: &Cells) -> () = replace(d, node, value)?),
        of_node!(d, node, Function, "", tile_at(point: Vec2) -> Option<TileInfo> = tile_at(d, node, point)?),
        of_node!(d, node, Function, "A brush that paints one of the map's terrains, and picks the tiles for its edges.",
            terrain(name: String) -> Brush = Cells::Shown(node).terrain(d, own_map(d, node)?.clone(), name)?)
    );
}
