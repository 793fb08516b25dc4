//! Widgets of a game's own, and working any widget from code.

use super::*;

/// A widget that logs what it is asked, and uses the intents that it is given.
pub struct Probe {
    base: WidgetBase,
    log: Log,
    uses: Vec<Intent>,
    pub measured: u32,
    pub drawn: u32,
    pub told: u32,
    pub natural: Vec2,
    offset: Vec2,
}

impl Probe {
    pub fn new(base: WidgetBase, log: &Log) -> NodeBuilder<Self> {
        let (log, natural, offset) = (log.clone(), vec2(50.0, 20.0), Vec2::ZERO);
        NodeBuilder::of(Self { base, log, uses: Vec::new(), measured: 0, drawn: 0, told: 0, natural, offset })
    }

    fn say(d: &Director, me: Id<Self>, what: impl std::fmt::Display) {
        let probe = d.content(me).unwrap();
        probe.log.push(format!("{}:{what}", probe.base.caption()));
    }
}

impl Owner for Probe {
    type State = ();
}

impl Drawable for Probe {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        d.register_widget(me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.drawn += 1;
        canvas.color(canvas.rect(), Color::WHITE);
    }
}

impl Element for Probe {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Image
    }

    fn natural_size(&mut self, _: &mut Sizing, _: Option<f32>) -> Vec2 {
        self.measured += 1;
        self.natural
    }

    fn activate(d: &mut Director, me: Id<Self>) {
        Self::say(d, me, "activate");
    }

    fn take_button(_: &mut Director, _: Id<Self>, button: AnyButton, _: bool) -> bool {
        button == Key::X.into()
    }

    fn take_intent(d: &mut Director, me: Id<Self>, intent: Intent) -> bool {
        Self::say(d, me, format_args!("{intent:?}"));
        d.content(me).unwrap().uses.contains(&intent)
    }

    fn take_wheel(d: &mut Director, me: Id<Self>, lines: Vec2) -> bool {
        Self::say(d, me, lines.y);
        false
    }

    fn focus_changed(d: &mut Director, me: Id<Self>, gained: bool) {
        Self::say(d, me, gained);
    }

    fn reveal(d: &mut Director, me: Id<Self>, _: Id) {
        Self::say(d, me, "reveal");
    }

    fn laid_out(d: &mut Director, me: Id<Self>) {
        // This is itself a change, which must not have it told for ever.
        d.content_mut(me).unwrap().told += 1;
    }

    fn content_offset(&self) -> Vec2 {
        self.offset
    }
}

fn holder(name: &str, log: &Log) -> NodeBuilder<Probe> {
    Probe::new(WidgetBase::container(Flow::column()), log).base(|base| base.set_caption(name))
}

#[test]
fn a_games_own_widget_is_laid_out_clicked_and_pressed_as_a_button_is() -> Result<()> {
    let ((mut game, scene), log) = (tested(App::new("")), Log::default());
    let row = game.add(scene, Panel::row().size([200.0, 0.0]).at([400.0, 300.0]));
    let probe = game.add(row, Probe::new(WidgetBase::new("a"), &log).base(|base| base.grow = 1.0).name("a"));
    assert_eq!(game[probe].size, vec2(50.0, 20.0));
    game.on_click(probe, scene, log.timer("click"));
    game.frames(1)?;
    assert_eq!(game[probe].size, vec2(200.0, 20.0));
    game.click("a")?;
    assert_eq!(log.take(), "a:true a:activate click");
    game.press(PadButton::South)?;
    assert_eq!(log.take(), "a:Accept a:activate click");
    game.hold(Key::X)?;
    game.hold(Key::Y)?;
    assert_eq!([Key::X, Key::Y].map(|key| game.input().down(key)), [false, true]);
    Ok(())
}

#[test]
fn what_a_widget_has_no_use_for_goes_outwards_as_far_as_a_modal_one() -> Result<()> {
    let ((mut game, scene), log) = (tested(App::new("")), Log::default());
    let outer = game.add(scene, holder("outer", &log).at([400.0, 300.0]));
    let middle = game.add(outer, holder("middle", &log).visual(|probe| probe.uses.push(Intent::Left)));
    let inner = game.add(middle, Probe::new(WidgetBase::new("inner"), &log));
    game.focus(inner);
    game.frames(1)?;
    assert_eq!(log.take(), "inner:true middle:reveal outer:reveal");
    game.press(Key::Left)?;
    game.press(Key::Up)?;
    assert_eq!(log.take(), "inner:Left middle:Left inner:Up middle:Up outer:Up");
    game.widget_mut(middle).unwrap().modal = true;
    game.frames(1)?;
    game.press(Key::Escape)?;
    game.feed(InputEvent::MouseMove(vec2(400.0, 300.0)));
    game.feed(InputEvent::Wheel(vec2(0.0, 2.0)));
    game.frames(1)?;
    assert_eq!(log.take(), "inner:Cancel middle:Cancel inner:2 middle:2");
    Ok(())
}

#[test]
fn a_pop_up_of_the_games_own_holds_the_focus_and_the_keys_only_while_it_is_shown() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let behind = game.add(scene, Button::new("Behind").focused().at([100.0, 100.0]));
    let pop_up = game.add(scene, Panel::new().base(|base| base.modal = true).pin([0.5, 0.5]).hidden());
    let inside = game.add(pop_up, Button::new("Inside"));
    game.hold(Key::W)?;
    for (shown, focus) in [(true, inside), (false, behind)] {
        game[pop_up].visible = shown;
        game.press(Key::Tab)?;
        game.press(Key::Tab)?;
        assert_eq!(game.focused(), Some(focus.untyped()));
        assert_eq!((game.input().down(Key::W), game.activate(behind)), (!shown, !shown));
    }
    Ok(())
}

#[test]
fn a_flow_that_scrolls_keeps_its_size_on_that_axis_and_moves_its_children_by_its_offset() -> Result<()> {
    let ((mut game, scene), log) = (tested(App::new("")), Log::default());
    let mut flow = Flow::row();
    flow.scrolls = [true, false];
    flow.padding = Some(5.0);
    let strip = game.add(scene, Probe::new(WidgetBase::container(flow), &log).anchor([0.0, 0.0]));
    let cards = [(); 3].map(|()| game.add(strip, Shape::rect([40.0, 60.0])));
    game.frames(1)?;
    assert_eq!((game[strip].size, game.widget(strip).unwrap().content_size()), (vec2(50.0, 70.0), vec2(150.0, 70.0)));
    game.content_mut(strip).unwrap().offset.x = -100.0;
    game.frames(1)?;
    assert_eq!(game.world_bounds(cards[2]), Some(Rect::new([5.0, 5.0], [40.0, 60.0])));
    Ok(())
}

#[test]
fn the_widgets_that_are_shown_are_listed_in_order_with_what_a_screen_reader_needs() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let panel = game.add(scene, Panel::new().pin([0.5, 0.5]));
    game.add(panel, Toggle::new("Music", true).disabled());
    game.add(panel, Button::new("Secret").hidden());
    let slider = game.add(panel, Slider::new(8.0..=0.0, 2.0).step(2.0).accessible_name("Volume"));
    game.add(panel, ProgressBar::new(7.0));
    game.frames(1)?;
    let all = game.widgets();
    let told: Vec<_> =
        all.iter().map(|one| (one.role, &*one.name, one.value.clone(), one.enabled, one.focusable)).collect();
    let number = |value, max, step| Value::Number { value, min: 0.0, max, step };
    let wanted = [
        (Role::Group, "", Value::None, true, false),
        (Role::Toggle, "Music", Value::On(true), false, false),
        (Role::Slider, "Volume", number(2.0, 8.0, 2.0), true, true),
        (Role::ProgressBar, "", number(1.0, 1.0, 0.0), true, false),
    ];
    assert_eq!(told, wanted);
    assert_eq!((all[2].parent, Some(all[2].bounds)), (Some(panel.untyped()), game.world_bounds(slider)));
    Ok(())
}

#[test]
fn code_works_a_widget_as_the_player_would_and_no_further() -> Result<()> {
    let ((mut game, scene), log) = (tested(App::new("")), Log::default());
    let toggle = game.add(scene, Toggle::new("Music", false));
    let slider = game.add(scene, Slider::new(0.0..=10.0, 4.0).step(2.0));
    log.hear(&mut game, scene, |toggled: &Toggled| toggled.on.to_string());
    log.hear(&mut game, scene, |slid: &Slid| slid.value.to_string());
    assert!(game.activate(toggle) && game.nudge(slider, Intent::Right) && !game.nudge(slider, Intent::Up));
    for value in [99.0, f32::NAN, 2.4] {
        game.enter_value(slider, Value::Number { value, min: 0.0, max: 0.0, step: 0.0 });
    }
    game.enter_value(toggle, Value::On(true));
    game.enter_value(toggle, Value::Text("off".into()));
    assert_eq!(log.take(), "true 6 10 2");
    game.set_enabled(toggle, false);
    game[slider].visible = false;
    assert!(!game.activate(toggle) && !game.nudge(slider, Intent::Left) && !game.activate(scene));
    assert_eq!(log.take(), "");
    Ok(())
}

#[test]
fn a_system_hears_of_the_contents_that_it_watches_and_of_no_move() {
    struct Census;
    let (mut d, parent, _) = game_with_node();
    let label = d.add(parent, Label::new("one"));
    d.watch_contents::<Census>(parent);
    d.watch_contents::<Census>(label);
    let mut after = |change: &dyn Fn(&mut Director)| {
        change(&mut d);
        std::iter::from_fn(|| d.next_changed::<Census>()).collect::<Vec<_>>()
    };
    assert!(after(&|d| d.translate(parent, [1.0, 0.0])).is_empty());
    assert_eq!(after(&|d| d.set_text(label, "two")), [label]);
    assert_eq!(after(&|d| _ = d.add(parent, Node::group())), [parent]);
    assert_eq!(after(&|d| d[label].z = 3), [parent]);
    assert_eq!(after(&|d| d.remove(label)), [parent, label.untyped()]);
}

#[test]
fn a_hero_walks_by_the_arrow_that_gives_a_lone_button_the_focus() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let pause = game.add(scene, Button::new("Pause").at([60.0, 560.0]));
    game.frames(1)?;
    game.hold(Key::Right)?;
    game.frames(2)?;
    assert_eq!((game.input().arrows(), game.focused()), (Vec2::X, Some(pause.untyped())));
    Ok(())
}

#[test]
fn a_bot_finds_the_key_that_a_button_has_used_still_down() {
    let (mut d, scene, log) = game_with_node();
    let button = d.add(scene, Button::new("Again").focused());
    d.on_click(button, scene, log.timer("click"));
    steps(&mut d, 1, 0.1);
    d.set_bot(|d, events| {
        events.push(if d.input().down(Key::Enter) {
            InputEvent::KeyUp(Key::Enter)
        } else {
            InputEvent::KeyDown(Key::Enter)
        });
    });
    assert_eq!(log.frames(&mut d, 4, 0.1), "click||click|");
}
