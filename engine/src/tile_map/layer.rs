//! The visual of a layer of tiles.

use super::painter::Painter;
use super::reach::LayerReach;
use super::sorting::{Among, foot_of};
use crate::tiled::{Brush, Cells, Grid, Orientation, Tile, TileInfo};
use crate::{Canvas, Drawable, Owner, Rect, Result};
use glam::{IVec2, Vec2};

/// The visual of a layer of tiles. Only the chunks near the view are drawn, in the map's own order.
pub struct TileLayer {
    /// The layer's tiles, to read and to change.
    pub cells: Cells,
    pub(super) painter: Painter,
    reach: LayerReach,
    pub(super) among: Option<Among>,
    in_view: Vec<InView>,
}

/// A tile near the view.
struct InView {
    /// The y at which it stands, or 0 unless its layer is sorted.
    foot: f32,
    draw_key: (i32, i32),
    cell: IVec2,
    tile: Tile,
}

impl TileLayer {
    pub(super) fn new(painter: Painter, cells: Cells) -> Self {
        let reach = LayerReach::default();
        Self { cells, painter, reach, among: None, in_view: Vec::new() }
    }

    /// The layer's own grid, which converts between its cells and points in its space.
    pub fn grid(&self) -> &Grid {
        &self.painter.grid
    }

    /// What is known of the tile at a point in this layer's space.
    pub fn tile_at(&self, point: impl Into<Vec2>) -> Option<&TileInfo> {
        self.painter.map.tile(self.cells.get(self.grid().cell_at(point))?)
    }

    /// A brush that paints one of the map's terrains on this layer, and picks the tiles for its edges.
    /// [`Cells::terrain`] says how a terrain is named. It is an error if the map has no such terrain.
    ///
    /// ```no_run
    /// # use proscenium::prelude::*;
    /// # fn flood(d: &mut Director, ground: Id) -> Result<()> {
    /// let layer = d.visual_mut::<TileLayer>(ground).ok_or("the ground has no tiles")?;
    /// layer.terrain("water")?.paint([[3, 4], [4, 4]]);
    /// # Ok(()) }
    /// ```
    pub fn terrain(&mut self, name: &str) -> Result<Brush<'_>> {
        Ok(self.cells.terrain(&self.painter.map, name)?.on(self.painter.grid))
    }

    /// Lists the tiles whose pictures may reach into one of `views`, each once, from back to front.
    fn list_tiles(&mut self, views: impl Iterator<Item = Rect>) {
        let Painter { map, grid, reach, .. } = &self.painter;
        let reach = self.reach.measure(map, *reach, grid, &self.cells);
        self.in_view.clear();
        for view in views {
            let area = view.grow(reach);
            let corners = area.corners().map(|corner| grid.cell_at(corner));
            let first = corners.into_iter().fold(IVec2::MAX, IVec2::min);
            let last = corners.into_iter().fold(IVec2::MIN, IVec2::max);
            let near = self.cells.between(first - 1, last + 1).filter(|&(cell, _)| grid.tile_rect(cell).overlaps(area));
            for (cell, tile) in near {
                let foot = self.among.map_or(0.0, |among| foot(&self.painter, cell, tile) + among.foot);
                self.in_view.push(InView { foot, draw_key: grid.draw_key(cell), cell, tile });
            }
        }
        self.in_view.sort_unstable_by(|a, b| b.foot.total_cmp(&a.foot).then(a.draw_key.cmp(&b.draw_key)));
        self.in_view.dedup_by_key(|tile| tile.cell);
    }
}

/// The y at which the tile in a cell stands.
fn foot(painter: &Painter, cell: IVec2, tile: Tile) -> f32 {
    // Those who stand at the lower sides of a diamond or a hexagon are in front of it, though above its lowest point.
    let height = match painter.grid.orientation {
        Orientation::Isometric | Orientation::Staggered | Orientation::Hexagonal => 0.5,
        _ => 0.0,
    };
    let own = painter.map.tile(tile).map_or(0.0, |info| foot_of(&info.properties));
    painter.grid.tile_rect(cell).point([0.0, height]).y + own
}

impl Owner for TileLayer {
    type State = ();
}

impl Drawable for TileLayer {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.list_tiles(canvas.views());
        self.painter.redraw(canvas, |painter, canvas| {
            for row in self.in_view.chunk_by(|a, b| a.foot == b.foot) {
                let mut paint = |canvas: &mut Canvas| {
                    for &InView { cell, tile, .. } in row {
                        painter.paint(canvas, tile, painter.grid.tile_rect(cell), true);
                    }
                };
                match self.among {
                    Some(among) => canvas.among(among.host, [0.0, row[0].foot], paint),
                    None => paint(canvas),
                }
            }
        });
    }
}
