use super::lua_playing::played;
use super::*;

#[test]
fn each_verb_ends_where_it_says() -> Result<()> {
    played(
        r#"local function after(action)
            local node = d:add(me, Node.group():at(1, 2))
            wait(action, node)
            return node
        end
        near(after(skew_to(0, 0.1, 0.2):then_(skew_by(0.05, {0.1, 0.1}))).skew, {0.2, 0.3})
        near(after(fade_by(0.05, -0.25)).opacity, 0.75)
        assert(after(tint_by(0.05, {-1, 0, -1})).color == 0x00ff00)
        assert(not after(toggle_visibility()).visible)
        local points = {{0, 0}, vec2(5, 9), {x = 10, y = 20}}
        for _, verb in ipairs{bezier_to, catmull_rom_to} do near(after(verb(0.05, points)).position, {10, 20}) end
        for _, verb in ipairs{bezier_by, catmull_rom_by} do near(after(verb(0.05, points)).position, {11, 22}) end
        near(after(spline_to(0.05, points, 1)).position, {10, 20})
        near(after(spline_by(0.05, points, 1)).position, {11, 22})
        near(follow_path(10, {{0, 0}, {30, 40}}):duration(), 5)
        local hop = jump_by(0.05, 10, 0, 30, 1):with(rotate_by(0.1, 1))
        near(after(hop:then_(hop:reverse())).position, {1, 2})
        near(after(move_to(0.05, 50, 50):reversed_time()).position, {1, 2})
        fails("has no reverse", Action.reverse, move_to(1, 5, 5))
        fails("expected a list of 3", bezier_to, 1, {{0, 0}})"#,
    )
    .map(drop)
}

#[test]
fn running_actions_are_found_by_their_tags_and_change_speed() -> Result<()> {
    played(
        r#"local node = d:add(me, Node.group())
        local walk = d:run_tagged(node, "walk", move_by(100, 100, 0))
        d:run(node, delay(100))
        assert(d:tagged(node, "walk") == walk and d:tagged(node, "run") == nil and d:action_count(node) == 2)
        d:set_speed(walk, 20)
        wait(0.5)
        assert(node.x > 9 and node.x < 11, node.x)
        d:stop_tagged(node, "walk")
        assert(d:action_count(node) == 1 and not d:is_active(walk))
        fails("kind is Timer", d.set_speed, d, d:schedule(me, Timer.once(1), print), 2)"#,
    )
    .map(drop)
}

#[test]
fn tweens_and_custom_actions_call_their_functions_with_self() -> Result<()> {
    played(
        r#"local function keep(own, _, value) own.last, own.calls = value, (own.calls or 0) + 1 end
        wait(tween(me, 0.1, 0, 123456789, keep))
        assert(self.last == 123456789 and self.calls > 4)
        wait(tween(me, 0.05, {0, 0}, vec2(3, 4), keep):ease("BackOut"))
        assert(self.last == vec2(3, 4))
        wait(tween(me, 0.05, {1, 0, 0}, Color.hex(0x0000ff), keep))
        assert(self.last == Color.hex(0x0000ff))
        fails("a number cannot be blended with a colour", tween, me, 1, 0xff0000, Color.hex(0xff), keep)

        local box = d:add(me, Shape.rect(10))
        wait(custom(0.1, function(own, _, node)
            assert(own == self and node == box)
            local from = node.size
            return function(own, _, t) node.size, own.t = from:lerp(vec2(30, 50), t), t end
        end), box)
        assert(box.size == vec2(30, 50) and self.t == 1)
        wait(call_with_node(function(own, _, node) own.aimed = node end):on(box))
        assert(self.aimed == box)
        d:run(box, tween(box, 1, 0, 1, function() d:remove(box) end))
        wait(0.1)
        assert(not d:get(box))"#,
    )?;
    assert_fails(played("wait(custom(1, function() end))"), &["main.lua:2", "expected a function, got nil"]);
    assert_fails(played("wait(tween(me, 1, 0, 1, function() error('late') end))"), &["main.lua:2", "late"]);
    Ok(())
}

#[test]
fn an_ease_is_a_name_or_a_table_and_a_slip_gets_a_suggestion() -> Result<()> {
    let mut body = String::new();
    let mut expect =
        |written: &str, ease: Ease| body += &format!("near(Ease.apply({written}, 0.3), {})\n", ease.apply(0.3));
    for curve in ["Sine", "Quad", "Cubic", "Quart", "Quint", "Expo", "Circ", "Back", "Bounce"] {
        for end in ["In", "Out", "InOut"] {
            let name = format!("\"{curve}{end}\"");
            expect(&name, serde_json::from_str(&name).unwrap());
        }
    }
    expect("'ElasticOut'", Ease::ElasticOut(0.3));
    expect("{ElasticIn = 0.5}", Ease::ElasticIn(0.5));
    expect("{PowerInOut = 3}", Ease::PowerInOut(3.0));
    expect("{Bezier = {0, 0.9, 0.1, 1}}", Ease::Bezier([0.0, 0.9, 0.1, 1.0]));
    body += r#"fails("did you mean `QuadOut`", Ease.apply, "quad_out", 0)
        fails("did you mean `PowerIn`", Ease.apply, {PowerInn = 2}, 0)
        fails("{PowerIn = 3}", Ease.apply, "PowerIn", 0)
        fails("there are Linear, SineIn", Ease.apply, "smooth", 0)"#;
    played(&body).map(drop)
}

#[test]
fn an_action_that_holds_itself_twice_meets_a_limit() {
    for doubled in ["a:with(a)", "a:then_(a)", "sequence{a, a}", "together{a, a:reverse()}"] {
        let body = format!("local a = move_by(1, 1, 0) for _ = 1, 64 do a = {doubled} end");
        assert_fails(played(&body), &["main.lua:2", "limit of"]);
    }
    assert_fails(
        played("local a = move_by(1, 1, 0) for _ = 1, 64 do a = a:reversed_time() end"),
        &["main.lua:2", "limit of 500"],
    );
}

#[test]
fn wide_actions_count_for_as_long_as_they_run() -> Result<()> {
    played(
        r#"local node, wide = d:add(me, Node.group()), move_by(1, 1, 0)
        for _ = 1, 16 do wide = wide:with(wide) end
        fails("limit of 2000000 steps", function() for _ = 1, 100 do d:run(node, wide) end end)
        d:stop_actions(node)
        d:run(node, wide)
        d:stop_actions(node)
        local steps = {}
        for step = 1, 1000 do steps[step] = delay(1) end
        local long = sequence(steps)
        for _ = 1, 3000 do d:run(node, long) end"#,
    )
    .map(drop)
}

#[test]
fn the_deepest_actions_are_reversed_played_and_dropped_on_a_small_stack() {
    let body = r#"local node, deep, film = d:add(me, Node.group()), move_by(0.05, 1, 0), move_by(0.05, 1, 0)
        for _ = 1, 250 do deep = together{deep}:ease("QuadIn") end
        wait(deep:reverse(), node)
        near(node.x, -1)
        for _ = 1, 9 do film = film:then_(delay(0.01)):reversed_time() end
        wait(film, node)
        for _ = 1, 1000 do film = film:reverse():reversed_time() end"#;
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    thread.spawn(|| played(body).map(drop).unwrap()).unwrap().join().unwrap();
}
