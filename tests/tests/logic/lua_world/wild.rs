//! Every function, with values that no game should pass.

use super::*;
use std::collections::{BTreeMap, BTreeSet};

/// Each letter of a signature picks an argument from a pool, and what comes back joins the pool of its result.
const SCRIPT: &str = r#"
local wild = { 0, -1, 0.001, 1e-30, 1e7, -9e6, 1e9, 2 ^ 31 - 1, -2 ^ 31, 2 ^ 32 - 1, 3e38, -3e38, 1 / 0, -1 / 0, 0 / 0 }
local function any(list) return list[math.random(#list)] end
local function number() return math.random(4) == 1 and any(wild) or math.random(0, 20) end
local function point() return { number(), number() } end
local function many(make)
  local list = {}
  for i = 1, math.random(0, 5) do list[i] = make() end
  return list
end
local project, sheet = d:load("p.ldtk"), d:load("tiles.png")
local level = project:level("A")
local pools = {
  b = { true, false }, s = { "walls", "walls", "walls", "doors", "Walls", "water", "water", "A", "hero", "*" }, d = { d },
  n = { d:add(me, Node.group()) }, M = { room(d), level:map() }, I = { sheet }, P = { project }, V = { level },
  W = project:worlds(), Z = { level:int_grid("Walls") }, C = { Collider.circle(4) }, e = { Cells.new() },
  G = { Grid.orthogonal(4, 4, 8) }, g = { PathGrid.from_map(room(d), { "walls" }) },
  T = { Tileset.from_sheet("a", sheet, 16):with_terrains("wet", { "water" }, { { id = 1, marks = { 0, 1, 0, 1, 0, 1, 0, 1 } } }) },
  S = { "OddRows", "EvenColumns" }, H = { "FlatTop", "PointyTop" }, F = { "FLIP_X", "TURN_120" }, u = { "Unlit" },
}
local makers = { f = number, p = point }
function makers.l() return many(point) end
function makers.r() return { number(), number(), number(), number() } end
function makers.c() return number end
function makers.o() return { friction = number(), bounce = number() } end
function makers.w() return many(function() return many(number) end) end
function makers.t() return { { id = 0, marks = { 0, 1, 0, 1, 0, 1, 0, 1 } }, { id = number(), marks = { 1, 0, 0, 0, 1, 0, 0, 0 } } } end
function makers.x()
  local function object() return any { { bounds = makers.r(), rotation = number() }, { points = makers.l() }, { tile = 1, bounds = makers.r() } } end
  return {
    grid = any(pools.G), tilesets = { any(pools.T) }, infinite = any(pools.b),
    tiles = { { tile = 1, collision = many(object), animation = { { tile = 1, seconds = number() } } } },
    layers = { { name = "walls", cells = any(pools.e), offset = point(), parallax = point() }, { name = "doors", objects = many(object) } },
  }
end
function makers.m() return math.random(4) == 1 and any(pools.n) or d:add(me, TileMap.new(any(pools.M))) end
function makers.y() return math.random(4) == 1 and any(pools.n) or any(d:add(me, TileMap.new(any(pools.M))):layers()) end
function makers.N() return { any(pools.s), math.random(3) == 1 and any(pools.s) or nil } end
local function setter(name) return function(node, value) node[name] = value end end
local calls = {}
self.worked = {}
local function declare(class, list)
  for name, takes, gives in list:gmatch("([%w_]+)%((%a*)%)(%a?)") do
    calls[#calls + 1] = { assert(class[name], name), takes, gives, name .. takes }
    self.worked[name .. takes] = false
  end
end
declare(Collider, "rect(p)C circle(f)C capsule(p)C polygon(l)C line(l)C at(Cp)C rotation(Cf)C friction(Cf)C bounce(Cf)C density(Cf)C sensor(C)C one_way(C)C layers(Cff)C named(Cs)C")
declare(Body, "dynamic(C)B fixed(C)B kinematic(C)B character(C)B and_(BC)B velocity(Bp)B gravity_scale(Bf)B mass(Bf)B damping(Bf)B upright(B)B max_slope(Bf)B top_down(B)B from_map(Ms)B follow_edits(B)B adjust(Bso)B")
declare(Joint, "Weld()J Hinge(p)J Motor(pf)J Rail(p)J Rope(f)J Spring(ff)J")
declare(ColliderId, "first(n)i")
declare(d, [[add(dnU)n add(dnU)n remove(dn) detach(dn) add_body(dnB) add_body(dnB) add_body(dnB) remove_body(dn) set_gravity(dnp) set_bodies_visible(dnb) velocity(dn) spin(dn) mass(dn)
  set_velocity(dnp) set_spin(dnf) apply_impulse(dnp) apply_impulse_at(dnpp) apply_force(dnp) apply_torque(dnf) is_on_ground(dn) drop_through(dn)
  contacts(dn) collider(di)C cast_ray(dppf) cast_shape(dCppf) colliders_at(dpf) colliders_in(dCpf) join(dnnJ)j remove_joint(dj) remove_joints(dnn)
  set_joint_limits(djff) set_joint_motor(djff) set_joint_strength(djf) sort_layers_by_y(dmN)n cast_map_shadows(dmN) add_body(dmB) set_occluder(dnO)
  set_lighting(dnu) light_at(dnp) is_lit(dnp) is_lit_by(dnp) is_in_sight(dnpp)]])
declare(Light, "ambient()U point(f)U spot(ff)U directional(f)U image(I)U")
declare(NodeBuilder, "intensity(Uf)U height(Uf)U falloff(Uf)U shadows(U)U soft_shadows(Uf)U lighting(Uu)U without_parallax(U)U")
declare({ radius = setter "radius", cone = setter "cone", cone_fade = setter "cone_fade", softness = setter "softness", cells = setter "cells" },
  "radius(nf) cone(nf) cone_fade(nf) softness(nf) cells(ye)")
declare(Lighting, "Glow(r)u")
declare(Occluder, "outline()O rect(r)O circle(pf)O polygon(l)O line(l)O")
declare(TileMap, "new(M)U new(M)U")
declare(Node, "map(m)M layer(ms)n layers(m) grid(y)G tile_at(yp) terrain(ys)h")
declare({ cells = function(node) return node.cells end }, "cells(y)e")
declare(TiledMap, "new(x)M new(x)M layer(Ms) all_layers(M) objects(Ms) object(Mf) tile(Mf) bounds(M) solids(Ms)")
declare(Grid, "orthogonal(pp)G isometric(pp)G staggered(ppS)G hexagonal(ppSf)G oblique(ppp)G cell_at(Gp) cell_rect(Gp) tile_rect(Gp) pixel_size(G)")
declare(Tile, "id(f) has(fF) flipped(fF)")
declare(Tileset, "from_sheet(sIp)T with_terrains(TsNt)T tiles(T)")
declare(Cells, "new()e from_fn(pc)e from_rows(w)e clone(e)e get(ep) set(epf) iter(e) between(epp) changed_since(ee) terrain(eMs)h")
declare(Brush, "on(hG)h paint(hl) erase(hl) connect(hl) disconnect(hl)")
declare(Project, "level(Ps)V neighbors(PV) entity(Ps) target(Pf) image(Po)")
declare(World, "level_at(Wpf)")
declare(Level, "map(V)M flat_map(V)M int_grid(Vs)Z")
declare(IntGrid, "get(Zp) at(Zp) cell_at(Zp) cell_rect(Zp) tile(Zf)")
declare(PathGrid, [[new(pp)g hexagons(ppH)g from_map(MN)g add_map(gMN) at(gp) without_diagonals(g) set_wall(gpb) set_cost(gpf) add_obstacle(gr) remove_obstacle(gr)
  set_cells(gse) set_object_blocks(gfb) set_costs(gMsc) cells(g) cell_at(gp) center(gp) is_wall(gp) cost(gp) agent(gf)A path(gpp)R path_towards(gpp)R
  cell_path(gpp) flow_to(gp)L line_of_sight(gpp)]])
declare(Agent, "unsmoothed(A)A path(App)R path_towards(App)R flow_to(Ap)L can_walk(App)")
declare(Route, "new(l)R points(R) length(R) steer(Rpff) is_finished(R)")
declare(FlowField, "goal(L) direction(Lp) cost(Lp)")
declare({ follow_path = function(...) d:run(d:add(me, Node.group()), follow_path(...)) end }, "follow_path(fR)")

d:schedule_update(me, function()
  if math.random(2) == 1 then table.insert(pools.n, d:add(me, Node.group():at(math.random(50), math.random(50)))) end
  for _ = 1, 200 do
    local work, takes, gives, name = table.unpack(any(calls))
    local arguments = {}
    for at = 1, #takes do
      local letter = takes:sub(at, at)
      arguments[at] = makers[letter] and makers[letter]() or pools[letter] and any(pools[letter])
    end
    local worked, result = pcall(work, table.unpack(arguments, 1, #takes))
    if worked then self.worked[name] = true end
    if worked and result and gives ~= "" then
      pools[gives] = pools[gives] or {}
      local pool = pools[gives]
      pool[#pool < 12 and #pool + 1 or math.random(2, #pool)] = result
    end
  end
end)"#;

#[test]
fn no_value_makes_the_engine_panic() -> Result<()> {
    let mut unworked: Option<BTreeSet<String>> = None;
    for seed in 0..8 {
        let mut game = game_with(&format!("d:set_seed({seed}) {SCRIPT}"), maps::project())?;
        game.frames(40)?;
        let names: BTreeMap<String, bool> = field(&game, "worked");
        let names = names.into_iter().filter(|(_, worked)| !worked).map(|(name, _)| name).collect();
        unworked = Some(unworked.map_or_else(|| BTreeSet::clone(&names), |earlier| &earlier & &names));
    }
    assert_eq!(unworked, Some(BTreeSet::new()), "these were refused every time");
    Ok(())
}
