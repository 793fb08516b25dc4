use super::lua_playing::played;
use super::*;

#[test]
fn named_animations_count_their_frames_from_one_and_send_events() -> Result<()> {
    played(
        r#"local cells = plain(32, 8):grid(8, 8)
        local walk = Animation.new(cells, 0.05)
        local swing = Animation.timed{{cells[1], 0.05}, {image = cells[2], seconds = 0.2}}
        assert(#walk:ping_pong():frames() == 6 and walk:reversed():frames()[1].image == cells[4])
        near(animate(Animation.timed(swing:frames())):duration(), 0.25)
        local set = Animations.new():frames("walk", walk):frames("swing", swing)
            :event("swing", 2, "hit"):slice("swing", 2, 2, "blade", {4, 4, 2, 2}):hit_box("blade")
        fails("no frame 3: it has 2, which count from 1", set.event, set, "swing", 3, "late")

        local hero = d:add(me, Sprite.new(cells[1]):at(100, 100))
        fails("it has no animations", d.set_animation_speed, d, hero, 2)
        d:set_animations(hero, set)
        fails("walk", d.play_animation, d, hero, "wlak")
        d:play_animation(hero, "walk")
        d:play_animation(hero, Cue.new("swing"):once():and_return())
        assert(d:playing(hero).frame == 1 and d:slice_bounds(hero, "blade") == nil and d:animations(hero))
        local event = wait("AnimationEvent", hero)
        assert(event.name == "hit" and event.animation == "swing" and event.node == hero)
        assert(d:playing(hero).frame == 2 and hero:image() == cells[2])
        assert(d:slice_bounds(hero, "blade") == Rect.new(100, 100, 2, 2) and d:slice_pivot(hero, "blade") == vec2(101, 101))
        assert(wait("AnimationEnded", hero).animation == "swing")
        wait(0)
        d:seek_animation(hero, "walk", 0.16)
        assert(d:playing(hero).name == "walk" and hero:image() == cells[4])
        d:queue_animation(hero, Cue.new("swing"):layer(3))
        assert(d:playing_layers(hero)[2].layer == 3)

        d:set_animations(hero, Animations.of(d:load("sprites.json")))
        d:play_animation(hero, "gem")
        assert(d:playing(hero).name == "gem")"#,
    )
    .map(drop)
}

#[test]
fn keyframes_move_named_nodes_and_call_functions() -> Result<()> {
    played(
        r#"local chest = d:add(me, Node.group())
        local lid = d:add(chest, Sprite.new(plain(2, 2)):name("lid"))
        local open = plain(2, 2)
        local clip = Keyframes.new()
            :position("lid", {{0.1, {3, 4}, "BackOut"}, {0, vec2(0, 0)}})
            :scale("lid", {{0, 1}, {0.1, {2, 3}}})
            :color("lid", Keys.new{{0, 0xffffff}}:key(0.1, 0xff8800):ease("QuadIn"))
            :visible("", {{0, true}, {0.1, false}})
            :z("lid", {{0.05, 7}})
            :image("lid", {{0.05, open}})
            :value("lid", "creak", {{0, 0}, {0.1, 8}}, function(own, _, node, value) own[node] = value end)
        near(clip:duration(), 0.1)
        wait(clip:action(), chest)
        near(lid.position, {3, 4})
        assert(lid.scale == vec2(2, 3) and lid.color == 0xff8800 and lid.z == 7 and lid:image() == open)
        assert(not chest.visible and self[lid] == 8)

        d:set_animations(chest, Animations.new():keyframes("open", clip:event(0.05, "creak")))
        d:play_animation(chest, "open")
        assert(wait("AnimationEvent", chest).name == "creak")
        near(self[lid], 4)

        near(Keys.new{{0, 0}, {2, 8, "QuadIn"}}:at(1), 2)
        fails("a number cannot be blended with a vec2", Keys.new, {{0, 1}, {1, {1, 1}}})
        fails("item 2: expected {time, value}", clip.opacity, clip, "", {{0, 1}, {1, 0, ease = "QuadIn"}})
        fails("item 1: expected a vec2", clip.position, clip, "", {{0, 10, 20}})
        fails("none can have an ease", clip.z, clip, "", {{0, 1, "QuadIn"}})
        fails("cannot be at", clip.opacity, clip, "", {{0 / 0, 1}})"#,
    )
    .map(drop)
}

#[test]
fn an_animation_that_doubles_again_and_again_meets_the_limit_on_memory() {
    let body = "local a = Animation.new(plain(4, 1):grid(1, 1), 1) for _ = 1, 64 do a = a:ping_pong() end";
    assert_fails(played(body), &["main.lua:2", "limit of"]);
}

#[test]
fn a_rig_is_built_played_and_steered() -> Result<()> {
    played(
        r#"local skin = plain(8, 8)
        local corners = {Vertex.new(0, 0, 0, 0), Vertex.new(9, 0, 1, 0), Vertex.new(0, 9, 0, 1)}
        local rig = Rig.builder()
            :bone(Bone.new("arm"):length(10))
            :bone(Bone.new("hand"):parent("arm"):at(10, 0))
            :part(Part.image("hand", skin):display("fist", skin))
            :part(Part.mesh("arm", skin, corners, {{1, 2, 3}}):weights{{arm = 1}, {arm = 0.5, hand = 0.5}, {hand = 1}})
            :part(Part.hit_shape("hand", {{-1, -1}, {1, -1}, {0, 1}}):name("palm"))
            :animation(Timeline.once("raise", 0.1):rotate("arm", {{0, 0}, {0.1, math.pi / 2}}):show("hand", {{0.05, "fist"}}))
            :build()
        assert(table.concat(rig:bones(), " ") == "arm hand" and rig:animations()[1] == "raise" and #rig:slots() == 3)
        near(rig:posed("raise", 1):bone("hand").translation, {0, 10})
        fails("cannot build the rig", function() Rig.builder():bone(Bone.new("a"):parent("b")):build() end)

        local builder = Skeleton.new(rig)
        local hero, twin = d:add(me, builder:at(100, 0)), d:add(me, builder)
        local torch = d:add(me, Node.group())
        d:hang_on_bone(hero, "hand", torch)
        d:play_animation(hero, "raise")
        wait("AnimationEnded", hero)
        wait(0)
        near(d:bone_position(hero, "hand"), {100, 10})
        near(d:to_world(torch, 0, 0), {100, 10})
        assert(hero:display("hand") == "fist" and hero:slot_at(0, 10) == "palm" and twin:slot_at(10, 0) == "palm")
        d:aim_bone(hero, "arm", 0, 0)
        near(d:bone_position(hero, "hand"), {90, 0})
        d:aim_bone(hero, "arm", nil)
        near(d:bone_position(hero, "hand"), {100, 10})
        twin:set_slot_image("hand", plain(2, 2), 30, 0)
        near(twin:pose_bounds().max.x, 41)
        twin:set_display("hand", nil)
        assert(twin:display("hand") == nil)
        fails("not a Skeleton", d.bone_position, d, me, "hand")
        fails("hand", twin.set_mask, twin, 1, {"foot"})"#,
    )
    .map(drop)
}

#[test]
fn a_rig_is_loaded_from_a_file() -> Result<()> {
    played(
        r#"local post = d:add(me, Skeleton.new(d:load("post_ske.json", "rig")))
        assert(post:rig():name() == "post" and d:bone_position(post, "root") == vec2(5, 0))"#,
    )
    .map(drop)
}
