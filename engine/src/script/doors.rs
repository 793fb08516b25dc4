//! The rest of what a script can ask of the Director: the tree, time, input, scenes, assets and sound.

use super::Script;
use super::classes::Class;
use super::modules::path_inside;
use super::values::{Handle, Hex, Pair, Wrapped, button_named};
use super::vm::{Vm, director, to_error};
use crate::asset::{Asset, Font, Image};
use crate::base::{Error, Result};
use crate::director::Director;
use crate::input::Control;
use crate::output::Transition;
use crate::tree::{Id, Node};
use mlua::{IntoLua, Table, Value};

pub(super) fn install(d: &Class) -> mlua::Result<()> {
    tree(d)?;
    game(d)?;
    input(d)?;
    assets(d)?;
    #[cfg(feature = "audio")]
    sound(d)?;
    Ok(())
}

fn handles(ids: impl Iterator<Item = Id>) -> Result<Vec<Handle>> {
    Ok(ids.map(Handle).collect())
}

fn tree(d: &Class) -> mlua::Result<()> {
    d.door("get", |d, Wrapped::<Id>(id)| Ok(d.get(id).map(|_| Handle(id))))?;
    d.door("state", |d, Handle(node)| Ok(Vm::of(d)?.states.borrow().get(&node).cloned()))?;
    d.command("remove", |d, Handle(node)| d.remove(node))?;
    d.command("remove_children", |d, Handle(node)| d.remove_children(node))?;
    d.door("attach", |d, (Handle(parent), Handle(child))| d.attach(parent, child))?;
    d.door("parent", |d, Handle(node)| Ok(d.parent(node).map(Handle)))?;
    d.door("children", |d, Handle(node)| handles(d.children(node)))?;
    d.door("name", |d, Handle(node)| Ok(d.name(node).map(String::from)))?;
    d.door("find", |d, (Handle(top), name): (_, String)| Ok(d.find(top, &name).map(Handle)))?;
    d.command("translate", |d, (Handle(node), Pair(offset))| d.translate(node, offset))?;
    d.door("to_world", |d, (Handle(node), Pair(point))| Ok(Pair(d.to_world(node, point))))?;
    d.command("set_text", |d, (Handle(node), text): (_, String)| d.set_text(node, text))?;
    d.command("set_image", |d, (Handle(node), Wrapped(image))| d.set_image(node, image))?;
    d.door("nodes_at", |d, Pair(point)| handles(d.nodes_at::<Node>(point)))?;
    d.door("nodes_in_circle", |d, (Pair(center), radius)| handles(d.nodes_in_circle::<Node>(center, radius)))
}

fn game(d: &Class) -> mlua::Result<()> {
    d.door("time", |d, ()| Ok(d.time()))?;
    d.door("frame_count", |d, ()| Ok(d.frame_count()))?;
    d.command("set_time_scale", |d, scale| d.set_time_scale(scale))?;
    d.command("set_subtree_paused", |d, (Handle(node), paused)| d.set_subtree_paused(node, paused))?;
    d.command("end_", |d, ()| d.end())?;
    d.door("screen", |d, ()| Ok(Pair(d.screen().size())))?;
    d.command("set_background", |d, Hex(color)| d.set_background(color))?;
    d.door("random", |d, (low, high): (Value, Value)| {
        match (
            low.as_integer().zip(high.as_integer()),
            [low, high].map(|end| end.as_f32().or(end.as_i32().map(|end| end as f32))),
        ) {
            (Some((low, high)), _) if low <= high => Ok(Value::Integer(d.random(low..=high))),
            (_, [Some(low), Some(high)]) if low <= high => Ok(Value::Number(d.random(low..high).into())),
            _ => Err(Error::Invalid("`random` takes two numbers, the lower first".into())),
        }
    })?;

    d.door("scene", |d, ()| Ok(d.scene().map(Handle)))?;
    d.command("pop_scene", |d, ()| d.pop_scene())?;
    d.command("transition", |d, Wrapped(transition)| d.transition(transition))?;
    macro_rules! scenes {
        ($($name:ident)*) => {$(
            d.door(stringify!($name), |d, (path, argument): (String, Value)| {
                d.$name(|d, me| Script::make(d, me, &path, argument)).map(|scene| Handle(scene.untyped()))
            })?;
        )*};
    }
    scenes!(run_scene replace_scene push_scene);
    let transitions = Class::new(d.lua, "Transition")?;
    transitions.add("fade", |(seconds, Hex(color))| Wrapped(Transition::fade(seconds, color)))?;
    transitions.add("cross_fade", |seconds| Wrapped(Transition::cross_fade(seconds)))?;
    transitions.add("zoom", |seconds| Wrapped(Transition::zoom(seconds)))
}

fn control(name: &str) -> Control<'_> {
    button_named(name).map_or(Control::Named(name), Control::Button)
}

fn input(d: &Class) -> mlua::Result<()> {
    let input = Class::new(d.lua, "Input")?;
    input.door("down", |d, name: String| Ok(d.input().down(control(&name))))?;
    input.door("pressed", |d, name: String| Ok(d.input().pressed(control(&name))))?;
    input.door("released", |d, name: String| Ok(d.input().released(control(&name))))?;
    input.door("value", |d, name: String| Ok(d.input().value(control(&name))))?;
    input.door("arrows", |d, ()| Ok(Pair(d.input().arrows())))?;
    input.door("mouse", |d, ()| Ok(Pair(d.input().mouse())))?;
    let table: Table = d.lua.globals().get("Input")?;
    d.add("input", move |()| table.clone())?;
    d.door("bind", |d, (name, button): (String, String)| {
        d.bindings_mut().bind(&name, button_named(&button).ok_or_else(|| format!("{button:?} is not a button"))?);
        Ok(())
    })
}

fn assets(d: &Class) -> mlua::Result<()> {
    fn load<A: Asset>(d: &mut Director, path: &str) -> Result<Value> {
        Wrapped(d.load::<A>(&path_inside(path)?)?).into_lua(&Vm::of(d)?.lua).map_err(to_error)
    }
    d.door("load", |d, (path, kind): (String, Option<String>)| {
        match kind.unwrap_or_else(|| path.rsplit('.').next().unwrap_or_default().into()).to_lowercase().as_str() {
            "font" | "ttf" | "otf" | "fnt" => load::<Font>(d, &path),
            #[cfg(feature = "atlas")]
            "atlas" | "json" | "plist" => load::<crate::Atlas>(d, &path),
            #[cfg(feature = "audio")]
            "sound" | "wav" | "ogg" | "mp3" | "flac" => load::<crate::Sound>(d, &path),
            #[cfg(feature = "audio")]
            "music" => load::<crate::Music>(d, &path),
            _ => load::<Image>(d, &path),
        }
    })?;
    Class::globals(d.lua).add_raw("require", |lua, name: String| {
        let path = path_inside(&if name.ends_with(".lua") { name } else { name.replace('.', "/") + ".lua" });
        let vm = director(lua, |d| Vm::of(d).map_err(mlua::Error::external))?;
        vm.modules.require(lua, &path.map_err(mlua::Error::external)?)
    })
}

#[cfg(feature = "audio")]
fn sound(d: &Class) -> mlua::Result<()> {
    use crate::audio::Sound;
    let class = Class::of::<Sound>(d.lua, "Sound", |_| {})?;
    class.add("volume", |(Wrapped(sound), volume)| Wrapped(Sound::volume(&sound, volume)))?;
    class.add("pitch", |(Wrapped(sound), pitch)| Wrapped(Sound::pitch(&sound, pitch)))?;
    class.add("pan", |(Wrapped(sound), pan)| Wrapped(Sound::pan(&sound, pan)))?;
    class.add("looped", |(Wrapped(sound), looped)| Wrapped(Sound::looped(&sound, looped)))?;
    Class::globals(d.lua).add("play", |Wrapped(sound)| super::actions::leaf(crate::director::play(&sound)))?;
    d.door("play", |d, Wrapped(sound)| Ok(Wrapped(d.play(&sound))))?;
    d.door("play_on", |d, (Handle(node), Wrapped(sound))| Ok(Wrapped(d.play_on(node, &sound))))?;
    d.door("play_music", |d, (Wrapped(music), fade)| Ok(Wrapped(d.play_music(&music, fade))))?;
    d.command("stop_voice", |d, (Wrapped(voice), fade)| d.stop_voice(voice, fade))
}
