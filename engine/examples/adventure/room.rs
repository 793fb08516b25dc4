//! One room: its map, and all who are in it.

use super::hero::Hero;
use super::quest::{Item, Quest, Stage};
use super::skull::Skull;
use super::villager::Villager;
use super::{animate_figure, cave, figure, minimap};
use proscenium::paths::PathGrid;
use proscenium::prelude::*;

pub struct Room {
    pub grid: PathGrid,
    pub hero: Id<Hero>,
    status: Id<Label>,
}
impl Behavior for Room {}

impl Room {
    pub fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let Quest { stage, room, came_from, .. } = d.global::<Quest>().clone();
        let level: TiledMap = d.load(&format!("adventure/{}.tmx", room.as_deref().unwrap_or("village")))?;
        let map = d.add(me, TileMap::new(level.clone()));
        d.add_body(map, Body::from_map(&level, "solid")?.follow_edits())?;
        let actors = d.sort_layers_by_y(map, &["trees"])?;

        let entrance = if room.is_some() { "arrival" } else { "start" };
        let entrances = || level.objects().filter(|object| object.class == entrance);
        let named = entrances().find(|object| came_from.as_ref() == Some(&object.name));
        let start = named.or(entrances().next()).ok_or("the room has no entrance")?;
        let hero = Hero::spawn(d, actors, start.position)?;
        for object in level.objects() {
            match object.class.as_str() {
                "villager" => Villager::spawn(d, actors, object.position, me)?,
                "skull" => Skull::spawn(d, actors, object.position, me)?,
                "crystal" => cave::add_crystal(d, actors, object.position)?,
                "flame" if matches!(stage, Stage::Unasked | Stage::Seeking) => {
                    add_flame(d, actors, object.position, hero)?
                }
                _ => {}
            }
        }
        d.listen_to(hero, me, Self::pass_door);
        d.add(me, Camera::new().follow(hero).lag(0.1).bounds(level.bounds()).sees(minimap::WORLD));
        minimap::add(d, me, level.bounds(), hero)?;
        if room.as_deref() == Some("cave") {
            cave::darken(d, map, hero)?;
        }
        d.listen(me, move |_, d, key: &KeyDown| {
            if key.code == Key::B {
                d.set_bodies_visible(me, true);
            }
        });

        let status = d.add(me, Label::new("").font(d.load("font.fnt")?).at([200.0, 231.0]).fixed_to_screen());
        d.schedule_update(me, Self::show_status);
        Ok(Self { grid: PathGrid::from_map(&level, &["solid"])?, hero, status })
    }

    fn show_status(&mut self, d: &mut Director, _: f32) {
        let (hearts, hint) = (d.content(self.hero).map_or(0, |hero| hero.hearts), d.global::<Quest>().hint());
        d.set_text(self.status, format_args!("Hearts {hearts}   {hint}"));
    }

    /// A door is named after the room that it leads to.
    fn pass_door(&mut self, d: &mut Director, overlap: &Overlap) -> Result<()> {
        let Some(door) = d.collider(overlap.other_collider).filter(|other| other.class() == "door") else {
            return Ok(());
        };
        let beyond = door.name().to_owned();
        Quest::change(d, |quest| quest.came_from = quest.room.replace(beyond))?;
        Self::enter(d)
    }

    /// Goes to the entrance of the room that the quest names.
    pub fn enter(d: &mut Director) -> Result<()> {
        d.replace_scene(Self::new)?;
        d.transition(Transition::fade(0.5, Color::BLACK));
        Ok(())
    }
}

fn add_flame(d: &mut Director, actors: Id, at: Vec2, hero: Id<Hero>) -> Result<()> {
    let flame = d.add(actors, figure(d, "ember")?.at(at).name("flame"));
    animate_figure(d, flame, "ember")?;
    d.listen_to(flame, flame, move |_, d, contact: &Contact| {
        if contact.other != hero {
            return Ok(());
        }
        d.remove(flame);
        d.play(&d.load("gem.wav")?);
        Quest::change(d, |quest| {
            quest.stage = Stage::Carrying;
            quest.take(Item::Flame);
        })
    });
    d.add_body(flame, Body::fixed(Collider::circle(4.0).sensor()))
}
