//! Reading a project's file: its version, its worlds, and where their levels are.

mod background;
mod definitions;
mod entities;
mod image;
mod instance;
mod int_grid;
mod level;
mod planes;
mod tiles;
mod tilesets;
mod values;

use super::{Contents, Direction, Layout, Level, World};
use crate::asset::Assets;
use crate::base::{Rect, Result};
use crate::format::{self, Data, Field};
use definitions::Definitions;
use entities::Ids;
use glam::Vec2;
use rustc_hash::FxHashMap;
use values::{list, required};

const OLDEST: (u32, u32) = (0, 7);
const NEWEST: (u32, u32) = (1, 5);
/// The most cells in all the layers of a project.
const MAX_CELLS: u64 = 1 << 27;

/// What reading a project keeps at hand.
struct Reader<'a> {
    assets: &'a Assets,
    /// The project's file. The paths in it, and in the files of its levels, start from its folder.
    path: &'a str,
    definitions: &'a Definitions,
    ids: Ids,
    cells_left: u64,
}

pub(super) fn project(assets: &Assets, path: &str) -> Result<Contents> {
    let data = parse(assets, path)?;
    let root = Field::root(path, &data);
    check_version(&root)?;
    let definitions = Definitions::read(assets, &root)?;
    let mut reader = Reader { assets, path, definitions: &definitions, ids: Ids::default(), cells_left: MAX_CELLS };
    let mut levels = FxHashMap::default();
    let mut entities = FxHashMap::default();
    let mut worlds = Vec::new();
    let mut sources: Vec<Field> = list(&root.get("worlds"))?.collect();
    if sources.is_empty() {
        sources.push(root);
    }
    for source in sources {
        let mut world = empty_world(&source)?;
        for entry in list(&required(source.get("levels"))?)? {
            let level = reader.level(&entry, &world.name)?;
            let place = (worlds.len(), world.levels.len());
            if levels.insert(level.iid.clone(), place).is_some() {
                return Err(entry.error("an earlier level has the same iid"));
            }
            entities.extend(level.entities.iter().enumerate().map(|(index, entity)| (entity.id, (place, index))));
            world.levels.push(level);
        }
        line_up(&mut world);
        worlds.push(world);
    }
    let ids = reader.ids.by_iid;
    Ok(Contents { path: path.into(), worlds, levels, entities, ids, images: definitions.images() })
}

fn parse(assets: &Assets, path: &str) -> Result<Data> {
    Data::from_json(path, &format::text(path, &assets.read(path)?)?)
}

fn check_version(root: &Field) -> Result<()> {
    let Some(field) = root.get("jsonVersion").present() else {
        let is_level = root.get("layerInstances").exists();
        let cause = if is_level { "it is one level; load its project" } else { "it is not an LDtk project" };
        return Err(root.error(cause));
    };
    let text = field.text()?.trim();
    let mut numbers = text.split(['.', '-']).map(|part| part.parse::<u32>().ok());
    let Some(version) = numbers.next().flatten().zip(numbers.next().flatten()) else {
        return Err(field.error(format!("\"{text:.20}\" is not a version")));
    };
    let (relation, (major, minor), advice) = if version > NEWEST {
        ("newer", NEWEST, "update the engine")
    } else if version < OLDEST {
        ("older", OLDEST, "save it with a later LDtk")
    } else {
        return Ok(());
    };
    Err(field.error(format!("it is from LDtk {text:.20}, which is {relation} than {major}.{minor}; {advice}")))
}

/// `source` is a world, or the root of a project that has only one.
fn empty_world(source: &Field) -> Result<World> {
    let is_root = source.get("jsonVersion").exists();
    Ok(World {
        name: if is_root { "World" } else { source.get("identifier").text()? }.into(),
        iid: source.get(if is_root { "dummyWorldIid" } else { "iid" }).text_or_empty().into(),
        layout: source.get("worldLayout").one_of(&[
            ("Free", Layout::Free),
            ("GridVania", Layout::GridVania),
            ("LinearHorizontal", Layout::Horizontal),
            ("LinearVertical", Layout::Vertical),
        ])?,
        levels: Vec::new(),
    })
}

/// Gives the levels of a linear world the neighbours and the places that its file has left out since LDtk 1.0.
fn line_up(world: &mut World) {
    let (step, back, forward) = match world.layout {
        Layout::Horizontal => (Vec2::X, Direction::West, Direction::East),
        Layout::Vertical => (Vec2::NEG_Y, Direction::North, Direction::South),
        Layout::Free | Layout::GridVania => return,
    };
    let iids: Vec<String> = world.levels.iter().map(|level| level.iid.clone()).collect();
    // The file says -1 for both x and y, with y down.
    let lacks_place = |level: &Level| level.bounds.point(Vec2::Y) == Vec2::new(-1.0, 1.0);
    let lacks_places = world.levels.iter().any(lacks_place);
    let mut top_left = Vec2::ZERO;
    for (index, level) in world.levels.iter_mut().enumerate() {
        let before = index.checked_sub(1).map(|index| (back, iids[index].clone()));
        let after = iids.get(index + 1).map(|iid| (forward, iid.clone()));
        level.neighbors = before.into_iter().chain(after).collect();
        if lacks_places {
            let size = level.bounds.size();
            level.bounds = Rect::new(top_left - Vec2::Y * size.y, size);
            top_left += step * size;
        }
    }
}

impl Reader<'_> {
    /// Counts cells against the project's limit.
    fn spend(&mut self, cells: u64, place: &Field) -> Result<()> {
        let past_limit = || place.error(format!("the project is past the limit of {MAX_CELLS} cells"));
        self.cells_left = self.cells_left.checked_sub(cells).ok_or_else(past_limit)?;
        Ok(())
    }
}
