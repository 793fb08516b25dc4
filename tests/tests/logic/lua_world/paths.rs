use super::*;

#[test]
fn a_node_follows_a_route_round_walls_that_its_agent_sees_being_built() -> Result<()> {
    let game = play(
        r#"local grid = PathGrid.new(8, 4, 16):at(100, 0)
        local agent = grid:agent(4)
        assert(#agent:path(108, 8, 220, 8):points() == 2 and #grid:cells() == 32)
        for row = 1, 3 do grid:set_wall(3, row, true) end
        assert(grid:is_wall(grid:cell_at(156, 8)) and not grid:line_of_sight(108, 8, 220, 8) and not agent:can_walk(108, 8, 220, 8))
        local route = agent:path(108, 8, 220, 8)
        assert(route:length() > 140 and #agent:unsmoothed():path(108, 8, 220, 8):points() > #route:points())
        wait(follow_path(400, route), d:add(me, Node.group():name("walker")))
        grid:add_obstacle { 148, 48, 16, 16 }
        assert(grid:path(108, 8, 220, 8) == nil and grid:path_towards(108, 8, 220, 8) and grid:cells_searched() > 0)
        grid:remove_obstacle { 148, 48, 16, 16 }
        assert(#grid:without_diagonals():cell_path(2, 1, 4, 1) == 5)
        assert(#PathGrid.hexagons(4, 4, 16, "FlatTop"):cell_path(0, 0, 3, 0) == 4)"#,
    )?;
    assert_near(game[game.node("walker")?].position, [220.0, 8.0]);
    Ok(())
}

#[test]
fn routes_and_fields_steer() -> Result<()> {
    play(
        r#"local route, here = Route.new { { 0, 0 }, { 10, 0 }, { 10, 10 } }, vec2(0, 0)
        for _ = 1, 4 do here = here + route:steer(here, 5, 1) end
        assert(route:is_finished() and here == vec2(10, 10))
        local field = PathGrid.new(8, 1, 16):flow_to(120, 8)
        near(field:direction(8, 8), { 1, 0 })
        assert(field:cost(8, 8) == 7 and field:goal() == vec2(120, 8))"#,
    )
    .map(drop)
}

#[test]
fn a_grid_takes_its_walls_and_costs_from_a_map_and_follows_its_edits() -> Result<()> {
    play(
        r#"local level = room(d)
        local grid = PathGrid.from_map(level, { "walls", "doors" })
        assert(grid:is_wall(0, 3) and grid:path(8, 24, 120, 24) == nil)
        grid:set_object_blocks(level:objects()[1].id, false)
        assert(grid:path(8, 24, 120, 24))
        local walls = d:add(me, TileMap.new(level)):layer("walls")
        walls.cells:set(0, 3, nil)
        grid:set_cells("walls", walls.cells)
        assert(not grid:is_wall(0, 3))
        local asked = 0
        grid:set_costs(level, "walls", function(tile)
          asked = asked + grid:cost(0, 0)
          return tile.properties.slip
        end)
        assert(asked == 2 and grid:cost(2, 3) == 0.5 and grid:cost(1, 3) == 1)
        fails("bad result", grid.set_costs, grid, level, "walls", function() return {} end)
        fails("it has", PathGrid.from_map, level, { "wall" })"#,
    )
    .map(drop)
}
