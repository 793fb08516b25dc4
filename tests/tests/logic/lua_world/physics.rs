use super::*;

#[test]
fn a_ball_lands_is_heard_and_is_found() -> Result<()> {
    let game = play(
        r#"local floor = d:add(me, Node.group())
        d:add_body(floor, Body.fixed(Collider.rect(400, 20)):and_(Collider.rect(40):at(0, 100):sensor():named("mist")))
        local ball = d:add(me, Node.group():at(0, 200):name("ball"))
        d:add_body(ball, Body.dynamic(Collider.circle(10):layers(2, ~0)):mass(3))
        local overlap = wait("Overlap", ball)
        assert(overlap.other == floor and overlap.other_collider.index == 2 and overlap.collider == ColliderId.first(ball))
        assert(d:collider(overlap.other_collider):name() == "mist")
        assert(wait("OverlapEnded", ball).other_collider == overlap.other_collider)
        local impact = wait("Impact", ball)
        assert(impact.speed > 400 and impact.contact.other == floor)
        near(impact.contact.normal, { 0, 1 })
        wait(0.5)
        assert(#d:contacts(ball) == 1 and d:mass(ball) == 3)
        assert(d:cast_ray(0, 300, 0, -50).node == ball)
        near(d:cast_ray({ 0, 300 }, { 0, -50 }, ~2).distance, 290)
        near(d:cast_shape(Collider.circle(5), 100, 100, 100, -100).distance, 85, 0.1)
        assert(#d:colliders_at(0, 100) == 1 and #d:colliders_in(Collider.rect(50), 0, 10) == 2)
        d:apply_impulse(ball, 0, 900)
        near(d:velocity(ball).y, 300, 1)
        assert(wait("ContactEnded", ball).other == floor)
        d:set_gravity(me, 0, 0)
        d:set_velocity(ball, 7, 0)
        d:set_spin(ball, 2)"#,
    )?;
    let ball = game.node("ball")?;
    assert_eq!((game.velocity(ball), game.spin(ball)), (vec2(7.0, 0.0), 2.0));
    Ok(())
}

#[test]
fn a_listener_may_remove_the_body_that_it_hears_of_and_command_it_after() -> Result<()> {
    let game = play(
        r#"d:add_body(d:add(me, Node.group()), Body.fixed(Collider.line { { -50, 0 }, { 50, 0 } }))
        local ball = d:add(me, Node.group():at(0, 30):name("ball"))
        d:add_body(ball, Body.dynamic(Collider.polygon { { -5, 0 }, { 5, 0 }, { 0, 9 } }))
        local contact = wait("Contact", ball)
        d:remove(ball)
        d:set_velocity(ball, 1, 1)
        wait(0.1)
        assert(d:collider(contact.collider) == nil and not d:get(contact.collider.node))"#,
    )?;
    assert!(game.node("ball").is_err());
    Ok(())
}

#[test]
fn a_character_stands_on_a_map_and_falls_through_an_edit() -> Result<()> {
    play(
        r#"local level = room(d)
        local map = d:add(me, TileMap.new(level))
        d:add_body(map, Body.from_map(level, "walls"):follow_edits():adjust("ice", { sensor = true }))
        local function hero_at(x)
          local hero = d:add(me, Node.group():at(x, 40))
          d:add_body(hero, Body.character(Collider.capsule(8, 12)))
          return hero
        end
        local steady, sinking = hero_at(8), hero_at(40)
        assert(d:collider(wait("Overlap", sinking).other_collider):class() == "ice")
        wait(0.5)
        assert(d:is_on_ground(steady) and sinking.y < 0)
        near(steady.y, 22, 0.2)
        map:layer("walls").cells:set(0, 3, 2)
        wait(0.5)
        assert(not d:is_on_ground(steady) and steady.y < 0)
        fails("did you mean `friction`", Body.adjust, Body.from_map(level, "walls"), "*", { frition = 0 })"#,
    )
    .map(drop)
}

#[test]
fn joints_hold_turn_and_break() -> Result<()> {
    play(
        r#"local function body(kind, x, y)
          local node = d:add(me, Node.group():at(x, y))
          d:add_body(node, Body[kind](Collider.circle(5)))
          return node
        end
        local hook, weight, wheel = body("fixed", 0, 0), body("dynamic", 0, -20), body("dynamic", 100, 0)
        local rope, axle = d:join(hook, weight, Joint.Rope(50)), d:join(hook, wheel, Joint.Hinge(100, 0))
        d:set_joint_limits(axle, 0, 1)
        d:set_joint_motor(axle, 3)
        wait(1)
        near(weight.y, -50, 1)
        near(wheel.rotation, 1, 0.05)
        fails("Joint.Hinge", d.set_joint_motor, d, rope, 1)
        fails("the lower first", d.set_joint_limits, d, axle, 1, 0)
        d:set_joint_strength(rope, 1)
        local broken = wait("JointBroken", weight)
        assert(broken.joint == rope and broken.other == hook)
        d:remove_joint(axle)
        wait(0.5)
        assert(wheel.y < -50)"#,
    )
    .map(drop)
}

#[test]
fn what_a_body_of_this_kind_would_ignore_is_an_error() -> Result<()> {
    play(
        r#"local node, box = d:add(me, Node.group()), Collider.rect(10)
        fails("has no body", d.set_velocity, d, node, 1, 0)
        d:add_body(node, Body.kinematic(box))
        fails("this is a `Body.kinematic`", d.apply_force, d, node, 1, 0)
        d:add_body(node, Body.dynamic(box))
        fails("for a `Body.character`", d.is_on_ground, d, node)
        fails("for a `Body.character`", Body.top_down, Body.dynamic(box))
        fails("Body.from_map", Body.follow_edits, Body.fixed(box))
        fails("expected a Body, got a Collider", d.add_body, d, node, box)
        fails("a vec2 or two numbers", d.set_velocity, d, node, 5)
        fails("32 layers", Collider.layers, box, 1.5, 1)
        fails("no area", d.add_body, d, node, Body.fixed(Collider.circle(0)))"#,
    )
    .map(drop)
}

#[test]
fn a_heap_of_new_bodies_in_one_place_is_refused_unless_they_are_then_spread_out() -> Result<()> {
    let bodies = |then: &str| {
        play(&format!(
            "for i = 1, 400 do local node = d:add(me, Node.group())
            d:add_body(node, Body.dynamic(Collider.circle(8))) {then} end wait(0.05)"
        ))
    };
    assert_fails(bodies(""), &["main.lua:2", "one place", "300"]);
    bodies("node.x = i * 20").map(drop)
}
