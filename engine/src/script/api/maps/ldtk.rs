//! LDtk projects. A world or a level is looked up in its project each time, so that it follows a reload.

use super::properties::table_of;
use super::records::view;
use crate::ldtk::{self, Direction, Layout, Project};
use crate::script::bind::*;
use crate::tiled::{Properties, Property, Tile};
use crate::{Color, IVec2, Image, Rect, TiledMap, Vec2};
use mlua::Value;

#[derive(Clone)]
struct World {
    project: Project,
    index: usize,
}

#[derive(Clone)]
struct Level {
    project: Project,
    iid: String,
}

#[derive(Clone)]
struct IntGrid {
    level: Level,
    name: String,
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.iid == other.iid && std::ptr::eq(self.project.worlds(), other.project.worlds())
    }
}

object!(Project: shared);
object!(World);
object!(Level: eq);
object!(IntGrid);

// These are their names in the annotations.
type WorldLayout = Layout;
type LevelDirection = Direction;

choice!(WorldLayout { Free, GridVania, Horizontal, Vertical });
choice!(LevelDirection {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    Above,
    Below,
    Overlapping
});

impl World {
    fn get(&self) -> Fallible<&ldtk::World> {
        Ok(self.project.worlds().get(self.index).ok_or("the world has been deleted from its project")?)
    }
}

impl Level {
    fn of(project: &Project, level: &ldtk::Level) -> Self {
        Self { project: project.clone(), iid: level.iid.clone() }
    }

    fn get(&self) -> Fallible<&ldtk::Level> {
        Ok(self.project.level(&self.iid)?)
    }

    fn entities(&self) -> Fallible<Vec<Entity<'_>>> {
        let level = self.get()?;
        Ok(level.entities.iter().map(|entity| Entity(&self.project, (level, entity))).collect())
    }
}

impl IntGrid {
    fn values(&self) -> Fallible<ldtk::IntGrid<'_>> {
        Ok(self.level.get()?.int_grid(&self.name)?)
    }
}

/// Properties in which a null is nil.
struct Fields<'a>(&'a Properties);

impl Typed for Fields<'_> {
    const KIND: Kind = Properties::KIND;
}

impl IntoScript for Fields<'_> {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        table_of(self.0, vm, true)
    }
}

struct Entity<'a>(&'a Project, (&'a ldtk::Level, &'a ldtk::Entity));
struct Neighbor<'a>(&'a Project, (Direction, &'a ldtk::Level));

view!(Entity as Entity(project, (level, it)) => {
    id: u32 = it.id,
    name: &str = &it.name,
    class: &str = &it.class,
    position: Vec2 = it.position,
    size: Vec2 = it.size,
    anchor: Vec2 = it.anchor,
    bounds: Rect = it.bounds(),
    properties: Fields = Fields(&it.properties),
    level: Level = Level::of(project, level),
    layer: &str = &it.layer,
    tags: Vec<String> = it.tags.clone(),
    color: Color = it.color,
    image: Option<Image> = it.image.clone(),
});
view!(Neighbor as Neighbor(project, (direction, level)) => {
    direction: Direction = direction,
    level: Level = Level::of(project, level),
});

fn neighbors<'a>(project: &'a Project, level: &'a Level) -> Fallible<Vec<Neighbor<'a>>> {
    Ok(project.neighbors(level.get()?).map(|found| Neighbor(project, found)).collect())
}

pub(super) fn declare(api: &mut Api) {
    api.asset::<Project>(&["ldtk"]);
    projects(api);
    levels(api);
    bind!(api, IntGrid {
        fn get(this: &Self, cell: IVec2) -> u32 = this.values()?.get(cell);
        fn at(this: &Self, point: Vec2) -> u32 = this.values()?.at(point);
        fn cell_at(this: &Self, point: Vec2) -> IVec2 = this.values()?.cell_at(point);
        fn cell_rect(this: &Self, cell: IVec2) -> Rect = this.values()?.cell_rect(cell);
        fn tile(this: &Self, value: u32) -> Option<Tile> = this.values()?.tile(value);
    });
}

/// Declares fields that are worked out, and can only be read.
macro_rules! getters {
    ($api:ident, $Owner:ident as $this:ident { $($name:ident: $Type:ty = $value:expr),* $(,)? }) => {
        entries!($api, $Owner, $(entry!($Owner, [plain d], Get, [] $name($this: &Self) -> $Type = $value)),*)
    };
}

fn projects(api: &mut Api) {
    bind!(api, Project {
        fn worlds(this: &Self) -> Vec<World> =
            (0..this.worlds().len()).map(|index| World { project: this.clone(), index }).collect();
        fn levels(this: &Self) -> Vec<Level> = this.levels().map(|level| Level::of(this, level)).collect();
        fn level(this: &Self, name: &str) -> Level = Level::of(this, this.level(name)?);
        fn neighbors(this: &Self, level: &Level) -> Vec<Neighbor> = neighbors(this, level)?;
        /// The entity with this iid. Its `level` is the one that it is in.
        fn entity(this: &Self, iid: &str) -> Option<Entity> = this.entity(iid).map(|found| Entity(this, found));
        /// The entity that a reference field points at, in whatever level. It is nil if the field is.
        fn target(this: &Self, reference: Option<u32>) -> Option<Entity> =
            this.target(reference.map(Property::Object).as_ref()).map(|found| Entity(this, found));
        /// The picture that a tile field names. It is nil if the field is, or if its tileset has no image.
        fn image(this: &Self, tile: Option<Properties>) -> Option<Image> = this.image(tile.map(Property::Class).as_ref());
    });
    bind!(api, World {
        fn level_at(this: &Self, point: Vec2, depth: Option<i32>) -> Option<Level> =
            this.get()?.level_at(point, depth.unwrap_or(0)).map(|level| Level::of(&this.project, level));
    });
    getters!(api, World as this {
        name: &str = &this.get()?.name,
        iid: &str = &this.get()?.iid,
        layout: Layout = this.get()?.layout,
        levels: Vec<Level> = this.get()?.levels.iter().map(|level| Level::of(&this.project, level)).collect(),
    });
}

fn levels(api: &mut Api) {
    bind!(api, Level {
        fn map(this: &Self) -> TiledMap = this.get()?.map();
        fn flat_map(this: &Self) -> TiledMap = this.get()?.flat_map();
        fn int_grid(this: Self, name: String) -> IntGrid = this.get()?.int_grid(&name).map(drop).map(|()| IntGrid { level: this, name })?;
    });
    getters!(api, Level as this {
        name: &str = &this.get()?.name,
        iid: &str = &this.iid,
        world: &str = &this.get()?.world,
        bounds: Rect = this.get()?.bounds,
        depth: i32 = this.get()?.depth,
        fields: Fields = Fields(&this.get()?.fields),
        entities: Vec<Entity> = this.entities()?,
    });
}
