-- Calls the bindings with odd values. `self.never_worked` lists the calls that have only ever failed.
return function(self, d, me)
  local function of(list) return function() return list[math.random(#list)] end end
  local N = of { 0 / 0, 1 / 0, -1 / 0, 0, -1, 1e-30, 1e30, -1e30, 3e38, 0.5, 1, 20, 20, 300 }
  local I = of { 0, 1, 1, 2, 2, 3, 1000, 1 << 32, math.maxinteger }
  local S = of { "", "a", "a", "two\nlines", "\0", "é\u{202e}ש\u{fffc}", "[size=1e30][b]{a}", ("wide "):rep(20) }
  local B = of { true, false }
  local function V() return vec2(N(), N()) end
  local function Q() return { N(), N(), N(), N() } end
  local function C() return Color.rgb(N(), N(), N()):with_alpha(N()) end
  local function L() return of { {}, { S() }, { S(), S(), N() } }() end
  local image = d:load("dot.png")
  local function X() return of { N(), I(), S(), B(), V(), L(), me, print, image }() end
  local align, overflow = of { "Start", "Left", "Center", "Right" }, of { "Wrap", "Shrink", "Ellipsis" }
  local intent = of { "Up", "Down", "Left", "Right", "Next", "Previous", "Accept", "Cancel" }
  local button = of { Key.A, Key.Enter, MouseButton.Left, PadButton.South, Stick.up("Left") }

  local root, nodes, newest = d:add(me, Node.group()), {}, {}
  local function W() return #nodes > 0 and nodes[math.random(math.max(1, #nodes - 30), #nodes)] or root end
  local function add(kind, builder)
    if B() then builder = builder:size(V()) end
    local parent = W()
    newest[kind] = d:add(B() and d:get(parent) or root, builder:at(B() and V() or vec2(400, 300)))
    nodes[#nodes + 1] = newest[kind]
  end
  local function plate()
    return of { Plate.flat(C(), C()), Plate.nine_slice(image, Q()), Plate.image(image) }()
  end
  local function theme()
    local made = Theme.new { button = plate(), panel = plate(), knob = plate(), text = C(), captions = overflow() }
    made[of { "font_size", "radius", "border", "height", "padding", "gap" }()] = N()
    return B() and made or made:scaled(N())
  end
  local function flow()
    local fields = { gap = N(), padding = N(), align = align(), scrolls = { B(), B() }, pin = V(), cover = V() }
    return of { Flow.row(fields), Flow.column(fields), Flow.grid(I(), fields) }()
  end
  local function span()
    return (B() and Span.new(S()) or Span.image(image)):size(N()):weight(700):color(C()):underline():link(S()):shake(N()):wave(N())
  end
  local function scrolling(view)
    return view:padding(N()):gap(N()):inertia(B()):bounce(B()):bar(B()):background(B()):focusable()
  end
  local function fill(_, d, row, index)
    pcall(of { d.remove, d.remove_children, d.detach, d.reveal, d.lay_out, d.name, d.name, d.name }(), d, B() and row or d:parent(row))
    if index < 4 and d:get(row) then d:add(row, Button.new(index)) end
  end
  local input, map = d:input(), d:bindings_mut():bind("a", Key.A):bind_axis("a", "a", "a")
  d:add_language("en", "en.ftl")

  local calls = {
    function() add("label", Label.new(S()):font_size(N()):line_height(N()):wrap(N()):align(align()):push(span())) end,
    function() add("label", Label.markup(Markup.new(S()):value("a", S()):tag("b", span())):fit(V(), overflow())) end,
    function() add("label", Label.new(S()):outline(C(), N()):shadow(C(), V()):text_color(C()):span(S(), C()):revealed(I())) end,
    function() local it = newest.label it:set_font_size(N()) it:set_line_height(N()) it:set_wrap(N()) it:set_fit(V(), overflow()) end,
    function() local it = newest.label it:set_outline(C(), N()) it:set_shadow(C(), V()) it:set_revealed(I()) it:push(span()) end,
    function() local it = newest.label d:set_markup(it, S()) d:run(it, d:typewriter(it, N())) d:link_at(it, V()) d:follow_theme(it) end,
    function() d:measure(Label.new(S()):font_size(N())) d:copy_text(S()) d:paste_text() d:paste_lines() end,
    function() add("panel", of { Panel.new(), Panel.row(), Panel.grid(I()), Panel.spacer() }():gap(N()):padding(N()):align(align())) end,
    function() add("panel", Panel.column():pin(V()):cover(V())) end,
    function() add("button", Button.new(S()):grow(N()):overflow(overflow()):focused():phrase(S(), { a = N() })) end,
    function() add("toggle", Toggle.new(S(), B()):base { grow = N(), flow = flow(), modal = B(), takes_text = B() }) end,
    function() add("slider", Slider.new(N(), N(), N()):step(N())) newest.slider.value = N() end,
    function() add("bar", ProgressBar.new(N())) add("spot", Hotspot.new(S())) end,
    function() add("field", TextField.new(S()):hint(S()):max_length(I())) newest.field:set_text(S()) newest.field:selection() end,
    function() add("area", TextArea.new(S()):rows(I()):max_length(I()):focused()) newest.area:scroll() end,
    function() add("dialog", Dialog.new(S(), L())) end,
    function() add("tabs", Tabs.new()) d:add(newest.tabs, TabPage.new(S())) newest.tabs:select(I()) newest.tabs:selected() end,
    function() add("drop", DropDown.new(L(), I())) d:activate(newest.drop) end,
    function() newest.drop:set_choices(L()) newest.drop:select(I()) newest.drop:selected() end,
    function() add("list", List.new()) newest.list:set_scroll(N()) end,
    function() local view = scrolling(of { ScrollView.both(), ScrollView.horizontal() }()) add("view", B() and view or view:paged()) end,
    function() local it = newest.view it:set_offset(V()) it:scroll_to(V()) it:page() it:reach() it:is_moving() end,
    function() local it = newest.view it:set_page(I()) it:page() it:turn_to(I()) it:page() end,
    function() local list = scrolling(VirtualList.new(of { 0, 3, 40 }(), N(), fill)) add("rows", B() and list or list:horizontal()) end,
    function() local it = newest.rows it:set_offset(N()) it:refresh() it:rows_in_view() it:show_row(I()) it:focus_row(I()) it:row(I()) end,
    function() d:widget(W()).flow = B() and flow() or nil end,
    function() local base = d:widget(W()) base.grow = N() base.enabled = B() base:set_caption(S()) base:content_size() end,
    function() d:set_theme_of(W(), theme()) end,
    function() d:set_theme(B() and theme() or Theme.new()) end,
    function() d:nudge(W(), intent()) d:activate(W()) end,
    function() d:enter_value(B() and newest.slider or W(), B() and N() or X()) d:widgets() end,
    function() d:focus(W()) d:reveal(W()) d:lay_out() d:set_raised(W(), B()) d:set_enabled(W(), true) end,
    function() d:set_tooltip(W(), S()) d:speak(S()) d:set_intent_control(intent(), B() and "a" or nil) d:clear_focus() end,
    function() local it = W() d:set_draggable(it, Draggable.new(X())) d:pick_up(it) d:willing_targets() end,
    function() d:set_drop_target(W(), DropTarget.new(B() and function(_, _, item) return item end or nil):name(S())) end,
    function() d:set_draggable(W(), nil) d:set_drop_target(W(), nil) d:cancel_drag() end,
    function() of { d.remove, d.remove_children, d.detach }()(d, W()) end,
    function() d:attach(W(), W()) end,
    function() add("stick", TouchStick.new("Left", N())) add("pad", TouchButton.new(PadButton.East, N())) end,
    function() map:bind(S(), button()):rebind("a", button()):unbind("a", button()):set_dead_zone(N()):restore(map:to_table()) end,
    function() input:vector("a", "a") input:pad_value(1, button()) d:consume(button()) d:consume_pointer(I()) d:consume_wheel() end,
    function() d:rumble(1, N(), N(), N()) d:claim("Share") d:capture_pointer() d:hear_pointers_within(W(), B()) d:block_input(W(), "All") end,
    function() d:set_design_size(V(), of { "Fit", "Fill", "Stretch", "FixedWidth", "FixedHeight", "WholeMultiples" }()) d:safe_area() end,
    function() d:set_design_size(800, 600, "Fit") d:set_title(S()) d:set_text_area(Q()) d:stats() d:move_to_monitor(I()) end,
    function() d:set_language(S()) d:tr_markup("a", { a = N() }) d:keep_translated(W(), function() end) d:set_phrase(W(), S()) end,
    function() d:save("slot", { X(), [S()] = X() }) d:saved("slot") Json.decode(Json.encode(X())) end,
  }

  local has_worked, turn = {}, 0
  d:schedule_update(me, function()
    for _ = 1, 12 do
      -- Every other call is the next in the list, so that one which needs a node comes soon after the one that makes it.
      turn = turn + 1
      local call = calls[turn % 2 == 0 and turn // 2 % #calls + 1 or math.random(#calls)]
      has_worked[call] = pcall(call) or has_worked[call]
    end
    if #nodes > 40 then
      d:remove_children(root)
      nodes = {}
    end
    self.never_worked = {}
    for at, call in ipairs(calls) do
      if not has_worked[call] then table.insert(self.never_worked, at) end
    end
  end)
end
