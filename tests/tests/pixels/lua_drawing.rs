use super::*;

const SCRIPT: &str = r#"return { new = function(self, d, me)
    local function add(builder, x) return d:add(me, builder:at(x, 16)) end
    d:set_background(0x000080)
    add(Shape.rect(16):fill(Paint.linear({-8, 0}, {8, 0}, 0xff0000, 0x00ff00)), 16)
    add(Shape.new(Path.ellipse{-12, -12, 24, 24}):fill(nil):stroke(0xffffff, 4), 48)
    add(Shape.rect(16):color(0xff0000):blend("Add"):clip{0, -8, 8, 16}, 80)
    d:material_mut(add(Shape.rect(16):material(Material.flash(0xff0000)), 112)):set("color", Color.hex(0x00ffff))

    local target = Image.render_target(16, 16)
    d:draw_into(d:add(me, Shape.rect(16):color(0xffff00):at(8, 8)), target)
    local half = add(Sprite.new(target):mode(SpriteMode.progress("Rightward", 0.5)), 144)
    d:schedule(me, Timer.once(0), function()
        assert(d:read_pixels(target):get(8, 8) == Color.hex(0xffff00))
        local copy = Image.new(d:screenshot()):region(108, 12, 8, 8)
        add(Sprite.new(copy), 176)
    end)
end }"#;

#[test]
fn a_script_draws_with_paints_styles_materials_and_targets_and_reads_them_back() -> Result<()> {
    let _turn = turn();
    let files = Files::memory([("main.lua", SCRIPT.as_bytes())]);
    let mut game = App::new("").design_size(192, 32).files(files).test(Script::file("main.lua"))?;
    game.frames(2)?;
    let picture = game.screenshot()?;
    let [left, right] = [8, 23].map(|x| picture.get(x, 16).unwrap());
    assert!(left.r > 0.9 && left.g < 0.1 && right.g > 0.9 && right.r < 0.1, "{left:?} {right:?}");
    let wanted = [(36, 0xffffff), (48, 0x80), (76, 0x80), (84, 0xff0080), (112, 0xffff), (140, 0xffff00), (148, 0x80)];
    for (x, color) in wanted {
        assert_rgb(&picture, [x, 16], color);
    }
    assert_rgb(&picture, [176, 16], 0x00ffff);
    Ok(())
}
