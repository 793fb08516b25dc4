//! The chunks that hold the picture: layers, their cels, and tilesets.

use super::{Bytes, Owner, Reader};
use crate::asset::aseprite::{
    Blend, Cel, Data, Depth, Drawing, Layer, LayerKind, MAX_AREA, TileFormat, Tileset, check_area, pixels_in,
};
use glam::IVec2;
use std::sync::Arc;

const MAX_LAYERS: usize = 1 << 14;
/// The most groups around a layer.
const MAX_DEPTH: usize = 32;
/// The most bytes in a layer's name, with those of its groups.
const MAX_PATH: usize = 1024;

// The flags of a layer.
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;

impl Reader {
    pub(super) fn layer(&mut self, chunk: &mut Bytes) -> Result<(), String> {
        let (flags, kind, depth) = (chunk.word()?, chunk.word()?, chunk.word()?);
        chunk.skip(4)?;
        let (blend, opacity) = (chunk.word()?, chunk.byte()?);
        chunk.skip(3)?;
        let name = chunk.string()?;
        let kind = match kind {
            1 => LayerKind::Group,
            _ if flags & REFERENCE != 0 => LayerKind::Undrawn,
            0 => LayerKind::Image,
            2 => LayerKind::Tilemap { tileset: chunk.dword()? },
            _ => {
                log::warn!("{}: the layer {name:?} is of the unknown kind {kind}, and is left out", self.document.path);
                LayerKind::Undrawn
            }
        };
        let mut layer = self.place_layer(&name, kind, depth.into())?;
        layer.is_visible = flags & VISIBLE != 0;
        layer.is_background = flags & BACKGROUND != 0;
        let blends = match kind {
            LayerKind::Group => self.document.composes_groups,
            LayerKind::Undrawn => false,
            _ => !layer.is_background,
        };
        if blends {
            let known = Blend::ALL.get(usize::from(blend));
            let blend = *known.ok_or_else(|| format!("{name:?} has the unknown blend mode {blend}"))?;
            layer.blend = if self.document.depth == Depth::Grey { blend.for_grey() } else { blend };
            layer.opacity = if self.has_layer_opacity { opacity } else { 255 };
        }
        self.document.layers.push(layer);
        Ok(())
    }

    /// A plain layer that follows the last, within `depth` of the groups that are open there.
    fn place_layer(&self, name: &str, kind: LayerKind, depth: usize) -> Result<Layer, String> {
        let layers = &self.document.layers;
        if layers.len() == MAX_LAYERS {
            return Err(format!("the file is past the limit of {MAX_LAYERS} layers"));
        }
        if depth > MAX_DEPTH {
            return Err(format!("{name:?} is past the limit of {MAX_DEPTH} groups in one another"));
        }
        let before = layers.last().map_or(&[][..], |last| &last.lineage);
        let groups = before.get(..depth).filter(|groups| groups.iter().all(|&at| layers[at].kind == LayerKind::Group));
        let groups = groups.ok_or_else(|| format!("{name:?} is at depth {depth}, where no group is open"))?;
        let path = groups.last().map_or_else(|| name.into(), |&group| format!("{}/{name}", layers[group].path));
        if path.len() > MAX_PATH {
            return Err(format!("its name, with those of its groups, is past the limit of {MAX_PATH} bytes"));
        }
        Ok(Layer {
            path,
            lineage: [groups, &[layers.len()]].concat(),
            rank: before.get(depth).map_or(0, |&below| layers[below].rank + 1),
            kind,
            is_visible: true,
            is_background: false,
            blend: Blend::Normal,
            opacity: 255,
        })
    }

    pub(super) fn cel(&mut self, chunk: &mut Bytes) -> Result<(), String> {
        self.count(1)?;
        let layer = usize::from(chunk.word()?);
        let count = self.document.layers.len();
        if layer >= count {
            return Err(format!("it is in layer {layer}, but there are only {count}"));
        }
        self.cel_in(layer, chunk)
            .map_err(|cause| format!("in the layer {:?}: {cause}", self.document.layers[layer].path))
    }

    fn cel_in(&mut self, layer: usize, chunk: &mut Bytes) -> Result<(), String> {
        let corner = IVec2::new(chunk.short()?.into(), chunk.short()?.into());
        let (opacity, kind, z) = (chunk.byte()?, chunk.word()?, chunk.short()?);
        chunk.skip(5)?;
        let (drawing, text) = if kind == 1 {
            self.linked(layer, chunk.word()?.into())?
        } else {
            let drawing = self.drawing(self.document.layers[layer].kind, kind, chunk)?;
            self.document.drawings.push(drawing);
            (self.document.drawings.len() - 1, None)
        };
        if self.this_frame().cels.insert(layer, Cel { corner, opacity, z, drawing, text }).is_some() {
            return Err("the frame already has a cel there".into());
        }
        self.owner = Some(Owner::Cel(layer));
        Ok(())
    }

    /// What a cel shares with the one in `frame`. Links only lead back, so they form no cycle.
    fn linked(&self, layer: usize, frame: usize) -> Result<(usize, Option<Arc<str>>), String> {
        if frame + 1 >= self.document.frames.len() {
            return Err(format!("it is linked to frame {frame}, which does not come before it"));
        }
        let cel = self.document.frames[frame].cels.get(&layer);
        let cel = cel.ok_or_else(|| format!("it is linked to frame {frame}, which has no cel there"))?;
        Ok((cel.drawing, cel.text.clone()))
    }

    fn drawing(&self, layer: LayerKind, kind: u16, chunk: &mut Bytes) -> Result<Drawing, String> {
        // A photograph to draw from may be past any limit, and is never unpacked.
        if layer == LayerKind::Undrawn {
            return Ok(Drawing { size: Default::default(), tiles: None, data: Data::Raw(Box::default()) });
        }
        let size = chunk.size()?;
        check_area("it", size)?;
        let tiles = match (layer, kind) {
            (LayerKind::Group, _) => return Err("a group has no cels of its own".into()),
            (_, 0) => {
                let bytes = chunk.take(pixels_in(size) as usize * self.document.depth as usize)?;
                return Ok(Drawing { size, tiles: None, data: Data::Raw(bytes.into()) });
            }
            (_, 2) => None,
            (LayerKind::Tilemap { tileset }, 3) => Some(self.tile_format(tileset, chunk)?),
            (_, 3) => return Err("it holds tiles, but the layer is not a tilemap".into()),
            _ => return Err(format!("it is of the unknown kind {kind}")),
        };
        Ok(Drawing { size, tiles, data: Data::Zlib(chunk.0.into()) })
    }

    fn tile_format(&self, tileset: u32, chunk: &mut Bytes) -> Result<TileFormat, String> {
        if !self.document.tilesets.contains_key(&tileset) {
            return Err(format!("there is no tileset {tileset}"));
        }
        let bits = chunk.word()?;
        if ![8, 16, 32].contains(&bits) {
            return Err(format!("a tile has {bits} bits, not 8, 16 or 32"));
        }
        let format = TileFormat {
            tileset,
            bytes: usize::from(bits / 8),
            id: chunk.dword()?,
            flip_x: chunk.dword()?,
            flip_y: chunk.dword()?,
            transpose: chunk.dword()?,
        };
        chunk.skip(10)?;
        Ok(format)
    }

    pub(super) fn tileset(&mut self, chunk: &mut Bytes) -> Result<(), String> {
        self.count(1)?;
        let (id, flags, count) = (chunk.dword()?, chunk.dword()?, chunk.dword()?);
        let tile_size = chunk.size()?;
        chunk.skip(16)?;
        chunk.string()?;
        if flags & 1 != 0 {
            // Which file it is linked to.
            chunk.skip(8)?;
        }
        let mut data = None;
        if flags & 2 != 0 {
            self.tileset_pixels = self.tileset_pixels.saturating_add(pixels_in(tile_size) * u64::from(count));
            if self.tileset_pixels > MAX_AREA {
                return Err(format!("the tilesets are past the limit of {MAX_AREA} pixels"));
            }
            let length = chunk.dword()?;
            data = Some(Data::Zlib(chunk.take(length as usize)?.into()));
        }
        let tileset = Tileset { tile_size, count, is_zero_empty: flags & 4 != 0, data };
        if self.document.tilesets.insert(id, tileset).is_some() {
            return Err(format!("there is already a tileset {id}"));
        }
        Ok(())
    }
}
