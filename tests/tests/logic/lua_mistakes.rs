//! What a script is told of a mistake.

use super::lua::{game_of, scripted};
use super::*;

#[test]
fn a_mistake_says_where_it_is_and_what_was_meant() {
    for (body, advice) in [
        ("d:set_txt(me, 'a')", "did you mean `Director:set_text(node, text)`"),
        ("d:setText(me, 'a')", "did you mean `Director:set_text(node, text)`"),
        ("Node.group():opactiy(1)", "did you mean `NodeBuilder:opacity(opacity)`?"),
        ("Sprit.new()", "did you mean `Sprite`?"),
        ("d:run(me, moveTo(1, 2, 3))", "did you mean `move_to`?"),
        ("local _ = me.rotaton + 1", "did you mean `Node.rotation`?"),
        ("me.opactiy = 1", "did you mean `opacity`?"),
        ("me:at(3, 4)", "did you mean `Node.position`?"),
        ("me:set_color(0)", "did you mean `Node.color`?"),
        ("me:hurt(3)", "is in `d:state(node)`"),
        ("me.name = 'x'", "did you mean `Director:set_name(node, name)`"),
        ("me.color = { 255, 128, 0 }", "from 0 to 1"),
        ("self:add(me, Node.group())", "define it with a colon"),
        ("d:send(me, function(self, dt) return dt * 2 end)", "given `self`, `d` and `dt`"),
        ("os.time()", "did you mean `d:time()`?"),
        ("local _ = Key.Return", "did you mean `Enter`?"),
        ("Sprite.new 'hero.png'", "did you mean `d:load(\"hero.png\")`?"),
        ("d:spawn(me, Node.group(), 'foes/bat')", "did you mean \"foes/bat.lua\"?"),
        ("me.health = 1", "keep a script's own values in `self`"),
        ("local _ = Key.Spcae", "did you mean `Space`?"),
        ("d.remove(me)", "`Director:remove(node)` must be called with a colon"),
        ("Timer.every(1).times(3)", "`Timer:times(calls)` must be called with a colon"),
        ("d:remove(Node.group())", "`d:add(parent, builder)` makes a node of it"),
        ("d:remove()", "bad argument `node` to `Director:remove(node)`: expected a node, got nil"),
        ("d:to_local(me, 5)", "expected a vec2 or two numbers, got the number 5"),
        ("d:run(me, Timer.once(1))", "expected an Action, got a Timer"),
        ("sequence { delay(1), 2 }", "item 2: expected an Action"),
        ("Transition.slide(1, 'left')", "did you mean `Left`?"),
        ("me.z = 1.5", "bad value for `Node.z`: expected a whole number"),
        ("me.x = {}", "bad value for `Node.x`: expected a number, got a table"),
        ("me.position.x = 1", "a vec2 cannot be changed"),
        ("Shape.circle(1):font_size(2)", "and this is a Shape"),
        ("me:set_font_size(2)", "and this is a group"),
        ("d:set_name(me, ('é'):sub(1, 1))", "not UTF-8"),
    ] {
        let text = scripted(body).err().unwrap_or_else(|| panic!("{body} passed")).to_string();
        let first = text.lines().next().unwrap();
        assert!(first.starts_with("main.lua:3: ") && first.contains(advice), "{body}: {text}");
    }
}

#[test]
fn a_doubtful_call_works_as_it_always_has_and_warns_once() -> Result<()> {
    alone("lua_mistakes::a_doubtful_call_works_as_it_always_has_and_warns_once", || {
        for (lap, warning) in [
            ("assert(d:add(me, Node.group():at(5)).y == 5)", "a point was given as one number"),
            ("Shape.rect(30, nil)", "nil as the second number of `size`"),
            ("d:set_background(0, 1)", "more arguments than it takes"),
            ("d:set_background(0xff000080)", "has no alpha"),
            ("d:set_subtree_paused(me)", "lacks `paused`"),
            ("me.visible = 0", "0 counts as true"),
            ("sequence { first = show() }", "ends at its first nil"),
            ("d:listen(me, 'Keydown', print)", "did you mean \"KeyDown\"?"),
            ("d:listen(me, 'mousepressed', print)", "did you mean \"Pointer\"?"),
        ] {
            let log = warnings(|| scripted(&format!("for _ = 1, 3 do {lap} end")).map(drop))?;
            assert!(log.len() == 1 && log[0].starts_with("main.lua:3: ") && log[0].contains(warning), "{lap}: {log:?}");
        }
        let fine = "Node.group():at(0):scale(2) d:listen(me, 'click', print) d:listen(me, 'contact', print)";
        assert_eq!(warnings(|| scripted(fine).map(drop))?, [""; 0]);
        Ok(())
    })
}

#[test]
fn a_script_in_the_shape_of_another_engines_gets_a_warning() -> Result<()> {
    alone("lua_mistakes::a_script_in_the_shape_of_another_engines_gets_a_warning", || {
        for (members, warning) in [
            ("update = print", "never calls `update`"),
            ("new = type, onEnter = print", "did you mean `on_enter`?"),
            ("new = function() return {} end", "the table that `new` returns is not used"),
        ] {
            let log = warnings(|| game_of(&[("main.lua", &format!("return {{ {members} }}"))]).map(drop))?;
            assert!(log.len() == 1 && log[0].contains(warning), "{members}: {log:?}");
        }
        Ok(())
    })
}
