//! Calls the bindings of drawing, actions, animation, particles and sound with the worst values of the right types.

use super::lua::field;
use super::lua_playing::started;
use super::*;

/// A line is the pool that its results go into, and calls that are tried one by one. `$name` is a value from a pool, and
/// `$$name` a list of them. A call that starts with a colon is made on a value of its own pool.
const CALLS: &str = "
Pixels: Pixels.new($i, $i); Pixels.from_fn($i, 2, function() return $c end); $Image:to_pixels(); d:read_pixels($solid)
Image: Image.new($Pixels); Image.render_target($i, $i); :region($i, $i, $i, $i); :grid($i, $i)[1]; :unrotated()
Image: :untrimmed($n, $n, $i, $i); :with_filter('Nearest'); $Atlas:images()[1].image; $Animation:frames()[1].image
_: $Pixels:get($i, $i); $Pixels:set($i, $i, $c); $Pixels:to_png(); $Image:edit(function(p) p:set($i, $i, $c) end)
_: plain(4, 4):set_normal_map($Image); plain(4, 4):set_glow_map($Image); $Image:anchor(); $Atlas:slices()
Mode: SpriteMode.stretch(); SpriteMode.nine_slice{$n, $n, $n, $n}; SpriteMode.tiled($v); SpriteMode.progress('Clockwise', $n)
Paint: $c; Paint.linear($v, $v, $c, $c); Paint.radial($v, $n, $c, $c)
Path: Path.new($v); Path.through($$v); Path.rect($r, $n); Path.ellipse($r); :move_to($v); :line_to($v); :close()
Path: :quad_to($v, $v); :cubic_to($v, $v, $v)
Vertex: Vertex.new($v, $v)
Material: Material.none(); Material.flash($c); Material.outline($c, $n); Material.blur($n); :with('radius', $n); :with_margin($n)
Post: PostEffect.new($Material); PostEffect.blur($n); PostEffect.bloom($n, $n, $n); PostEffect.vignette($n); PostEffect.grade(plain(4, 2))
Post: :then_($Material); :then_blur($n); :at_scale($n); :named($s); :over_hud(); :from_quality('Low'); :with('radius', $n)
Ease: 'BackOut'; {PowerIn = $n}; {ElasticInOut = $n}; {Bezier = {$n, $n, $n, $n}}
Keys: {}; {{$n, $n}, {$n, $n, $Ease}}; Keys.new{{$n, $n}}:key($n, $n, $Ease):ease($Ease)
Points: {{$n, $v}, {$n, $v, $Ease}}
Curve: $n; $$n; Curve.new($n):stop($n, $n, $Ease):ease($Ease)
Gradient: $$c; Gradient.new($$c):stop($n, $c, $Ease):ease($Ease)
Spread: $n; Spread.new($n, $n); Spread.between($n, $n)
_: Ease.apply($Ease, $n); Keys.new{{$n, $v}}:at($n); Curve.new($Curve):at($n); Gradient.new($Gradient):at($n)
Animation: Animation.new($$Image, $n); Animation.timed{{$Image, $n}}; :reversed(); :ping_pong(); $Atlas:animation('')
_: $Animation:events($i); $Animation:slice($i, $s); $Animation:laps(); $Animation:slice_names()
Clip: Keyframes.new(); :position('', $Points); :scale('', $Keys); :skew('', $Points); :size('', $Points); :rotation('', $Keys)
Clip: :opacity('', $Keys); :color('', {{$n, $c}}); :visible('', {{$n, $b}}); :z('', {{$n, $i}}); :image('', {{$n, $Image}})
Clip: :value('', $s, $Keys, meddle); :event($n, $s); :lasting($n); :looped()
Set: Animations.new():frames('a', $Animation); Animations.of($Atlas); :frames($s, $Animation); :keyframes($s, $Clip)
Set: :event('a', $i, $s); :slice('a', 1, $i, 'a', $r); :slice('a', 1, 1, 'a', $r):hit_box('a'):pivot('a')
Cue: Cue.new($s); Cue.none(); :once(); :times($i); :forever(); :and_return(); :and_hold(); :restart(); :speed($n)
Cue: :start_at($n); :in_step(); :fade($n); :layer($i); :weight($n)
Sound: Sound.from_samples($s, $i, $$n); d:load('hit.wav'); :volume($n); :pitch($n); :pan($n); :looped($b); :fade_in($n)
Sound: :range($n, $n); :loop_points($n, $n); :bus($Bus)
Music: d:load('title.wav', 'music'); :volume($n); :pitch($n); :looped($b); :loop_points($n, $n); :bus($Bus)
Bus: 'Master'; 'Music'; d:add_bus($s, $Bus)
Voice: d:play($Sound); d:play_on($o, $Sound); d:play_at($v, $Sound); d:play_music($Music, $n)
_: d:seek_voice($Voice, $n); d:stop_voice($Voice, $n); d:set_voice_volume($Voice, $n, $n); d:set_voice_pitch($Voice, $n, $n)
_: d:set_voice_pan($Voice, $n, $n); d:voice_position($Voice); d:is_playing($Voice); d:set_sound_listener($o); d:clear_sound_listener()
_: d:stop_bus($Bus, $n); d:set_bus_volume($Bus, $n); d:set_bus_paused($Bus, $b); d:set_bus_low_pass($Bus, $n, $n)
_: d:set_bus_reverb($Bus, $n, $n, $n); d:set_bus_ducking($Bus, $Bus, $n, $n); $Sound:duration()
Effect: Effect.new():capacity(50); :stream($n, $n); :burst($i % 50); :life($Spread); :area($v); :angle($Spread); :speed($Spread)
Effect: :gravity($v); :drag($n); :acceleration($Spread, $Spread); :circling($Spread, $Spread, $Spread); :local_(); :aligned()
Effect: :image($Image); :frames($Animation, 'Looping'); :frames($Animation, 'Random'); :blend('Add'); :size($Spread); :spin($Spread)
Effect: :sizes($Spread, $Spread); :colors($c, Spread.new($c, $c)); :rotation($Spread, $Spread); :size_over_life($Curve)
Effect: :color_over_life($Gradient); :opacity_over_life($Curve)
Bone: Bone.new('c'):parent($s); :at($v); :rotation($n); :scale($v); :length($n); :ignore_rotation(); :ignore_scale()
Ik: Ik.one_bone($s, 'goal'); Ik.two_bones('b', 'goal'); :clockwise(); :weight($n)
Part: Part.image($s, $Image); Part.hit_shape($s, $$v); Part.mesh($s, $Image, $$Vertex, {{1, 1, $i}}); :at($v); :rotation($n)
Part: :scale($v); :anchor($v); :color($c); :additive(); :display($s, $Image); :bend($$s); :weights{{a = $n, b = $n}}; :name($s)
Timeline: Timeline.once($s, $n); Timeline.looping($s, $n); :translate($s, $Points); :rotate($s, $Keys); :scale($s, $Keys)
Timeline: :ik_weight('b', $Keys); :tint('a', {{$n, $c}}); :show('a', {{$n, $s}}); :event($n, $s)
Rig: body():build(); body():bone($Bone):build(); body():ik($Ik):build(); body():part($Part):build(); body():animation($Timeline):build()
_: $Rig:posed('a', $n):bounds(); $Rig:bounds(); $Rig:armature('default')
Builder: Sprite.new($Image):flip($b, $b):mode($Mode); Shape.new($Path); Shape.line($$v, $n); Shape.polygon($$v); Shape.circle($n)
Builder: Shape.rounded_rect($v, $n):fill($Paint):stroke($Paint, $n):round_stroke(); Mesh.new($Image, $$Vertex, {{1, 1, $i}})
Builder: Camera.new():follow($o):dead_zone($v):lag($n):bounds($r):sees($i):viewport($r); Camera.new():target($target)
Builder: Emitter.new($Effect):prewarm($n):remove_when_finished(); Skeleton.new($Rig); Trail.new($n, $n):spacing($n):left_in($o)
Builder: Trail.new($n, $n):width_over_life($Curve):color_over_life($Gradient):image($Image); Trail.new($n, $n):stopped():remove_when_finished()
Builder: :blend('Screen'); :clip($r); :clip('Bounds'); :material($Material); :view_layers($i); :at($v); :size($v); :scale($n)
o: d:add($o, $Builder); d:add(me, $Builder)
_: $sprite:set_flip($b, $b); $sprite:set_mode($Mode); d:set_image($o, $Image); $shape:set_path($Path); $shape:set_fill($Paint)
_: $shape:set_stroke($Paint, $n); $shape:set_round_stroke($b); $mesh:set_vertex($i, $v, $v); $mesh:vertex($i)
_: $camera:shake($n, $n); d:camera_transform($camera); put($camera, 'follow', $o); put($camera, 'lag', $n); put($camera, 'viewport', $r)
_: put($camera, 'view_bounds', $r); put($camera, 'dead_zone', $v); put($camera, 'target', $target); put($emitter, 'effect', $Effect)
_: $emitter:burst($i); $emitter:restart(); $emitter:stop(); $emitter:count(); $trail:cut(); $trail:clear(); $trail:start(); $trail:stop()
_: put($trail, 'width', $n); put($trail, 'lifetime', $n); put($trail, 'spacing', $n); $trail:set_image($Image); put($o, 'position', $v)
_: $figure:set_display('a', nil); $figure:set_slot_image('a', $Image, $v, $n, $v); $figure:release_slot('a'); $figure:set_mask($i, $$s)
_: $figure:aim_bone($s, $v, $n); $figure:place_bone($s, $v, $n); $figure:slot_at($v); $figure:vertices('a'); $figure:pose_bounds()
_: d:aim_bone($figure, $s, $v); d:place_bone($figure, $s, $v); d:bone_position($figure, $s); d:hang_on_bone($figure, $s, $o); d:take_off_bone($o)
_: d:set_blend($o, 'Multiply'); d:set_clip($o, $r); d:set_culling($o, $b); d:mask($o, $o); d:set_view_layers($o, $i); d:set_global_z($o, $n)
_: d:set_sort_by_y($o, $b); d:draw_into($o, $target); d:set_material($o, $Material); d:set_post_effects($o, $$Post); d:post_effects($o)
_: d:set_material($sprite, Material.blur(1)) or d:material_mut($sprite):set('radius', $n); d:post_effect_mut($o, $i)
_: d:set_screen_materials($$Material); d:screen_material_mut($i); d:set_background($c); d:set_pixel_art($b)
_: d:debug_line($v, $v, $c); d:debug_rect($r, $c); d:debug_circle($v, $n, $c); d:debug_text($v, $s, $c)
_: d:set_animations($o, $Set); d:set_animations($sprite, $Set); d:play_animation($sprite, $Cue); d:play_animation($figure, $Cue)
_: d:queue_animation($sprite, $Cue); d:seek_animation($sprite, 'a', $n); d:set_animation_speed($sprite, $n); d:playing($o); d:playing_layers($o)
_: d:animate_in_fixed_steps($sprite, $b); d:animations($o); pcall(d.slice_bounds, d, $sprite, $s); pcall(d.slice_pivot, d, $o, $s)
Action: move_to($n, $v); move_by($n, $v); scale_to($n, $v); scale_by($n, $n); rotate_to($n, $n); rotate_by($n, $n); skew_to($n, $v)
Action: skew_by($n, $v); fade_to($n, $n); fade_by($n, $n); tint_to($n, $c); tint_by($n, {$n, $n, $n}); blink($n, $i); delay($n); place($v)
Action: animate($Animation); show(); toggle_visibility(); jump_to($n, $v, $n, $i); jump_by($n, $v, $n, $i); bezier_to($n, {$v, $v, $v})
Action: bezier_by($n, {$v, $v, $v}); spline_to($n, $$v, $n); spline_by($n, $$v, $n); catmull_rom_to($n, $$v); catmull_rom_by($n, $$v)
Action: follow_path($n, $$v); play($Sound); $Clip:action(); tween($o, $n, $n, $n, meddle); call($o, meddle); call_with_node(meddle)
Action: custom($n, function() return meddle end); sequence($$Action); together($$Action); :then_($Action); :with($Action); :times($i % 5)
Action: :forever(); :speed($n % 100); :on($o); :ease($Ease); :reverse(); :reversed_time()
Token: d:run($o, $Action); d:run_tagged($o, $s, $Action)
_: d:set_speed($Token, $n % 100); d:tagged($o, $s); d:stop_tagged($o, $s); d:action_count($o); $Action:duration()
";

const POOLS: &str = r#"
local pools = {
    n = {0, 1, -1, 0.05, 0.5, 2, 30, 1e-30, 1e9, -1e9, 3e38, math.huge, -math.huge, 0 / 0},
    i = {0, 1, 1, 2, 3, 4, -1, 20000, 4294967295}, b = {true, false}, s = {"a", "a", "b", ""}, o = {},
    Atlas = {d:load("adventure/keeper.aseprite", "atlas")}, solid = {plain(4, 4)}, target = {Image.render_target(8, 8)},
    Image = {plain(4, 4)},
}
local made = {}
local function any(pool)
    if made[pool] then return made[pool]() end
    return pools[pool][math.random(#pools[pool])]
end
function made.v() return vec2(any "n", any "n") end
function made.c() return {any "n", any "n", any "n", any "n"} end
made.r = made.c
local function some(pool)
    local list = {}
    for place = 1, math.random(0, 4) do list[place] = any(pool) end
    return list
end
local function put(node, field, value) node[field] = value end
local function body()
    return Rig.builder():bone(Bone.new("a"):length(5)):bone(Bone.new("b"):parent("a"):length(5)):bone(Bone.new("goal"))
        :part(Part.image("a", any "solid"))
end
local function remove_one() pcall(d.remove, d, any "o") end
local function meddle() if math.random(500) == 1 then remove_one() end end
local function populate()
    local rig = body():animation(Timeline.looping("a", 1)):build()
    for pool, builder in pairs{
        sprite = Sprite.new(any "solid"), shape = Shape.circle(9), camera = Camera.new(), trail = Trail.new(4, 1),
        emitter = Emitter.new(Effect.new():capacity(50)), figure = Skeleton.new(rig),
        mesh = Mesh.new(any "solid", {Vertex.new(0, 0, 0, 0)}, {{1, 1, 1}}),
    } do
        pools[pool] = {d:add(me, builder)}
        table.insert(pools.o, pools[pool][1])
    end
end
self.worked = {}
local function try(pool, written, work)
    local worked, result = pcall(work)
    if not worked then return end
    self.worked[written] = true
    pools[pool] = pools[pool] or {}
    if result ~= nil then table.insert(pools[pool], result) end
end
"#;

fn calls() -> impl Iterator<Item = (&'static str, String)> {
    let lines = CALLS.lines().filter_map(|line| line.split_once(": "));
    let whole = |pool: &str, call: &str| if call.starts_with(':') { format!("${pool}{call}") } else { call.into() };
    lines.flat_map(move |(pool, calls)| calls.split("; ").map(move |call| (pool, whole(pool, call))))
}

fn in_lua(call: &str) -> String {
    let mut parts = call.split('$');
    let mut text = parts.next().unwrap_or_default().to_owned();
    let mut function = "any";
    for part in parts {
        let (pool, rest) = part.split_at(part.find(|c: char| !c.is_alphabetic()).unwrap_or(part.len()));
        if pool.is_empty() {
            function = "some";
        } else {
            text += &format!("{function}('{pool}'){rest}");
            function = "any";
        }
    }
    text
}

/// Makes every call a few times, with frames between, and gives those that were not always refused.
fn try_all(seed: u32) -> Result<Vec<String>> {
    let tries: String = calls()
        .map(|(pool, call)| format!("try('{pool}', [=[{call}]=], function() return {} end)\n", in_lua(&call)))
        .collect();
    let mut game =
        started(&format!("d:set_seed({seed}) {POOLS} for _ = 1, 6 do populate() {tries} remove_one() wait(0) end"))?;
    game.frames(12)?;
    assert!(field::<bool>(&game, "done"));
    game.check_invariants()?;
    Ok(field::<std::collections::BTreeMap<String, bool>>(&game, "worked").into_keys().collect())
}

#[test]
fn no_value_of_the_right_type_makes_the_engine_panic() -> Result<()> {
    let mut worked = Vec::new();
    for seed in 0..12 {
        worked.extend(try_all(seed)?);
    }
    let refused: Vec<_> = calls().map(|(_, call)| call).filter(|call| !worked.contains(call)).collect();
    assert!(refused.is_empty(), "these never reached the engine: {refused:?}");
    Ok(())
}
