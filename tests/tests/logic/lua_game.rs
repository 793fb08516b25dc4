//! The functions and events that a Rust game gives its scripts.

use super::lua::field;
use super::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Element {
    Fire,
    Frost { slows: f32 },
}

#[derive(Debug, Serialize, Deserialize)]
struct Hit {
    who: Id,
    at: Vec2,
    damage: u32,
    element: Option<Element>,
    #[serde(default)]
    witnesses: Vec<Id>,
}

fn set_up(d: &mut Director) -> Result<()> {
    d.add_script_function("gap", |d, (a, b): (Id, Id)| Ok(d[a].position.distance(d[b].position)))?;
    d.add_script_function("shop.price", |_, (item, count): (String, Option<u32>)| match &*item {
        "sword" => Ok(30 * count.unwrap_or(1)),
        _ => Err(format!("there is no {item}").into()),
    })?;
    d.add_script_function("shop.count", |_, stock: BTreeMap<String, u32>| Ok(stock.len()))?;
    d.add_script_function("hatch", |d, ()| {
        let top = d.notification_node();
        Ok(vec![d.add(top, Node::group().at([3.0, 4.0]))])
    })?;
    d.add_script_function("adopt", |d, parent: Id| d.spawn(parent, Node::group(), Script::file("pet.lua")))?;
    d.add_script_event::<Hit>("Hit")
}

fn game_with(body: &str) -> Result<Tester> {
    let main = format!("return {{ new = function(self, d, me)\n{body}\nend }}").into_bytes();
    let pet = b"return { new = function(self, d, me) self.gap = gap(me, me) end }".to_vec();
    App::new("").files(Files::memory([("main.lua", main), ("pet.lua", pet)])).test(|d, me| {
        set_up(d)?;
        Script::file("main.lua")(d, me)
    })
}

#[test]
fn a_games_function_takes_and_gives_values_and_nodes() -> Result<()> {
    let game = game_with(
        "self.egg = hatch()[1]
        assert(self.egg.y == 4 and gap(me, self.egg) == 5)
        assert(shop.price 'sword' == 30 and shop.price('sword', 10 / 2) == 150)
        assert(shop.count {} == 0 and shop.count { a = 1, b = 2 } == 2)
        assert(select(2, pcall(shop.price, 'moon')):find 'there is no moon')
        assert(d:state(adopt(me)).gap == 0)",
    )?;
    assert_eq!(game[field::<Id>(&game, "egg")].position, vec2(3.0, 4.0));
    Ok(())
}

#[test]
fn a_wrong_call_of_a_games_function_is_the_scripts_error() {
    for (body, cause) in [
        ("gap(me, 5)", "expected a node"),
        ("gap(me)", "bad argument 2"),
        ("gap(me, {})", "expected a node"),
        ("gap(me, me, me)", "given 3 arguments, and takes 2"),
        ("shop.price('sword', 1.5)", "expected u32"),
        ("shop.count { a = print }", "got a function"),
        ("local n = d:add(me, Node.group()) d:remove(n) d:start(me, function() wait(0.1) gap(me, n) end)", "freed"),
        ("d:emit('Hit', { who = me })", "missing field `at`"),
    ] {
        assert_fails(game_with(body).and_then(|mut game| game.seconds(0.2)), &["main.lua:2", cause]);
    }
    assert_fails(Director::new().add_script_function("two words", |_, ()| Ok(())), &["two words"]);
}

#[test]
fn a_games_event_passes_both_ways_with_its_nodes() -> Result<()> {
    let mut game = game_with(
        "d:listen(me, 'Hit', function(_, _, hit)
          if hit.element ~= 'Fire' then return end
          hit.who.position = hit.at
          assert(hit.witnesses[1] == me and hit.at * 2 == vec2(2, 4))
          d:emit_from(hit.who, 'Hit', { who = me, at = vec2(7, 8), damage = hit.damage * 2, element = { Frost = { slows = 0.5 } } })
        end)
        d:listen(me, 'greet', function(_, _, node) d:emit('greeted', { node }) end)",
    )?;
    let (scene, log) = (game.scene().unwrap(), Log::default());
    let foe = game.add(scene, Node::group());
    let heard = log.clone();
    game.listen_to(foe, scene, move |_, _, hit: &Hit| {
        heard.push(format!("{} {} {} {:?}", hit.who == scene, hit.at, hit.damage, hit.element))
    });
    game.emit(Hit { who: foe, at: vec2(1.0, 2.0), damage: 3, element: Some(Element::Fire), witnesses: vec![scene] });
    assert_eq!(log.take(), "true [7, 8] 6 Some(Frost { slows: 0.5 })");
    assert_eq!(game[foe].position, vec2(1.0, 2.0));

    log.hear(&mut game, scene, move |event: &ScriptEvent| {
        format!("{:?}", event.value::<[Id; 1]>().ok().map(|nodes| nodes[0] == foe))
    });
    game.emit(ScriptEvent::new("greet", &foe)?);
    assert_eq!(log.take(), "Some(true) None");
    Ok(())
}
