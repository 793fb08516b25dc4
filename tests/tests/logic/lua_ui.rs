//! Widgets, from Lua.

use super::lua::scripted;
use super::lua_text::{helped, notes, tell};
use super::*;

#[test]
fn controls_send_their_events_and_count_from_one() -> Result<()> {
    let mut game = helped(
        r#"local menu = d:add(me, Panel.new():pin(0.5, 0.5))
        local button = d:add(menu, Button.new("Play"):name("play"))
        local toggle = d:add(menu, Toggle.new("Music"):name("music"))
        local slider = d:add(menu, Slider.new(10, 20, 12):step(2))
        local name = d:add(menu, TextField.new():hint("Name"):max_length(3):name("name"))
        local size = d:add(menu, DropDown.new({ "Small", "Large", 3 }, 2))
        d:on_click(button, me, function() note("click", d:focused() == button) button:set_text("Again") end)
        d:listen(me, "Toggled", function(_, _, event) note(event.on, toggle.on) end)
        d:listen(me, "Slid", function(_, _, event) note(event.value, slider.value) end)
        d:listen(me, "Submitted", function(_, _, event) note(event.text, name:text(), name:selection().first) end)
        d:listen(me, "Chosen", function(_, _, event) note(event.index, size:choices()[size:selected()]) end)
        d:listen(me, "work", function()
          assert(d:nudge(slider, "Right") and d:enter_value(size, "Small"))
          local info = d:widget_info(slider)
          note(info.role, info.value, info.min, info.max, info.parent == menu, #d:widgets(), button:text())
          fails("a Slider takes a number, and was given a boolean", d.enter_value, d, slider, true)
        end)"#,
    )?;
    game.frames(1)?;
    for name in ["play", "music", "name"] {
        game.click(name)?;
    }
    game.type_text("Adam")?;
    game.press(Key::Enter)?;
    tell(&mut game, "work")?;
    let wanted = ["click true", "true true", "Ada Ada 4", "Slider 14.0 10.0 20.0 true 6 Again", "14.0 14.0", "1 Small"];
    assert_eq!(notes(&game), wanted);
    Ok(())
}

#[test]
fn a_dialog_answers_from_one_and_with_nil_for_escape() -> Result<()> {
    let mut game = helped(
        r#"local question = Dialog.new("Give up?", { "No", "Yes" })
        d:start(me, function()
          for _ = 1, 2 do note(wait("Answered", d:add(me, question)).choice) end
        end)"#,
    )?;
    for key in [Key::Right, Key::Enter, Key::Escape] {
        game.frames(2)?;
        game.press(key)?;
    }
    assert_eq!(notes(&game), ["2", "nil"]);
    Ok(())
}

#[test]
fn the_fields_of_a_base_a_flow_and_a_theme_change_the_layout() -> Result<()> {
    helped(
        r#"local row = d:add(me, Panel.column():base { flow = Flow.row { gap = 0, padding = 0 }, accessible_name = "Row" })
        local box = Button.new(""):size(50, 20)
        local first, second = d:add(row, box), d:add(row, box:disabled())
        local function width() d:lay_out() return row.size.x end
        assert(width() == 100 and d:widget(row).accessible_name == "Row" and not d:widget(second).enabled)
        d:widget(row).flow.gap = 7
        assert(width() == 107 and d:widget(first).flow == nil and d:widget(me) == nil)
        d:widget(row).flow = Flow.grid(1, { padding = 5 })
        assert(width() == 60)

        d:set_theme(Theme.new { padding = 3, button = Plate.flat(0xff0000) })
        d:widget(row).flow.padding = nil
        assert(width() == 56 and d:theme_of(first).button == Plate.flat(0xff0000, 0xff0000))
        d:set_theme_of(row, d:theme_of(row):scaled(2))
        assert(width() == 62 and d:theme_of(me).padding == 3)

        fails("did you mean `font_size`", Theme.new, { fontsize = 3 })
        fails("expected a Plate", Theme.new, { button = 0xff0000 })
        fails("did you mean `padding`", Flow.row, { pading = 3 })
        fails("did you mean `modal`", box.base, box, { model = true })
        fails("is for a widget, and this is a Label", NodeBuilder.grow, Label.new(""), 1)
        fails("not a widget", d.set_enabled, d, me, false)
        fails("counted from 1", DropDown.new, { "a" }, 0)
        local base = d:widget(first)
        d:remove(first)
        fails("has been removed", function() base.grow = 1 end)"#,
    )
    .map(drop)
}

#[test]
fn pages_and_tabs_count_from_one() -> Result<()> {
    let mut game = helped(
        r#"local view, tabs = d:add(me, ScrollView.horizontal():paged():size(200, 100)), d:add(me, Tabs.new())
        local pages = {}
        for at = 1, 3 do
          d:add(view, Panel.new())
          pages[at] = d:add(tabs, TabPage.new(at))
        end
        tabs:select(2)
        d:listen(me, "turn", function() view:turn_to(3) end)
        d:listen(me, "PageTurned", function(_, _, event) note(event.page, view:page()) end)
        d:listen(me, "look", function() note(view:offset().x, tabs:selected(), pages[1].visible, pages[2].visible) end)"#,
    )?;
    game.frames(2)?;
    tell(&mut game, "turn")?;
    game.seconds(2.0)?;
    tell(&mut game, "look")?;
    assert_eq!(notes(&game), ["3 3", "400.0 2 false true"]);
    Ok(())
}

#[test]
fn lists_from_one_builder_each_have_their_own_rows() -> Result<()> {
    let mut game = helped(
        r#"local list = VirtualList.new(1000000, 20, function(this, d, row, index)
          assert(this == self)
          d:add(row, Label.new(index))
        end):gap(0):padding(0):size(100, 100)
        local top, far = d:add(me, list), d:add(me, list)
        far:show_row(500001)
        d:listen(me, "look", function()
          for _, list in ipairs { top, far } do
            local rows = list:rows_in_view()
            note(rows.first, rows.last, d:children(list:row(rows.last))[1]:text(), #d:children(list))
          end
        end)"#,
    )?;
    game.frames(2)?;
    tell(&mut game, "look")?;
    assert_eq!(notes(&game), ["1 5 5 5", "500001 500005 500005 5"]);
    Ok(())
}

#[test]
fn a_row_that_fails_is_the_last_to_be_filled() {
    let body = "d:add(me, VirtualList.new(9, 10, function(_, _, _, at) note(at) assert(at < 2, 'no row') end))
        d:lay_out()
        assert(#self.log == 2)";
    assert_fails(helped(body).and_then(|mut game| game.frames(1)), &["main.lua:3", "no row"]);
}

const TABLE: &str = r#"local card = d:add(me, Shape.rect(60):at(100, 300))
    local slot = d:add(me, Shape.rect(60):at(500, 300))
    local item = { cost = 3 }
    d:set_draggable(card, Draggable.new(item):upright())"#;

#[test]
fn a_target_is_asked_about_any_value_and_is_given_that_very_one() -> Result<()> {
    let mut game = helped(&format!(
        r#"{TABLE} self.gold = 2
        d:set_drop_target(slot, DropTarget.new(function(self, _, item) return item.cost <= self.gold end):name("Slot"))
        d:listen(me, "DragStarted", function() note(d:dragged() == card, #d:willing_targets()) end)
        d:listen(me, "DragEnded", function(_, _, drag) note(drag.target == slot) self.gold = 3 end)
        d:listen_to(slot, me, "Dropped", function(_, _, drop) note(drop.item == item, drop.source == card, drop.place.x) end)"#
    ))?;
    for _ in 0..2 {
        game.drag([100.0, 300.0], [500.0, 300.0], 0.2)?;
        game.seconds(1.0)?;
    }
    assert_eq!(notes(&game), ["true 0", "false", "true 1", "true", "true true 500.0"]);
    Ok(())
}

#[test]
fn a_target_that_calls_the_engine_or_never_returns_is_an_error() -> Result<()> {
    for (body, cause) in [("return card.x > 0", "keep what that needs in `self`"), ("while true do end", "limit of 2s")]
    {
        let mut game = scripted(&format!("{TABLE} d:set_drop_target(slot, DropTarget.new(function() {body} end))"))?;
        assert_fails(game.drag([100.0, 300.0], [500.0, 300.0], 0.2), &["main.lua:6", cause]);
    }
    Ok(())
}

#[test]
fn a_screen_reader_hears_names_and_speech() -> Result<()> {
    let mut game = scripted(
        r#"d:add(me, Button.new("X"):accessible_name("Close"):at(99, 99))
        d:listen(me, "say", function() d:speak(tostring(d:has_screen_reader())) end)"#,
    )?;
    game.feed(InputEvent::ScreenReader(true));
    game.frames(2)?;
    tell(&mut game, "say")?;
    assert!(game.reader_tree().contains("Close"));
    assert_eq!(game.speech(), ["true"]);
    Ok(())
}
