---@meta
-- What a Proscenium script can use, for the Lua language server. Each name does as it does in Rust.

---@alias Pair Vec2|number[]|number A vector, two numbers, or one for both.
---@alias Color integer Such as 0xff8800.
---@alias Button string Such as `Key.Space`.
---@alias Callback fun(self: any, d: Director, value: any)
---@class Token
---@class Voice
---@class Font
---@class Music

---@class Director
Director = {}

---@param parent Node
---@param node NodeBuilder
---@return Node
function Director:add(parent, node) end

---Adds a node whose behaviour is a script. Its `new` is given `argument`.
---@param parent Node
---@param node NodeBuilder
---@param script string
---@param argument? any
---@return Node
function Director:spawn(parent, node, script, argument) end

---The node, unless it has been removed.
---@param node Node
---@return Node?
function Director:get(node) end

---The `self` of a scripted node.
---@param node Node
---@return table?
function Director:state(node) end

---@param node Node
function Director:remove(node) end

---@param node Node
function Director:remove_children(node) end

---@param node Node
function Director:stop_actions(node) end

---@param parent Node
---@param child Node
function Director:attach(parent, child) end

---@param node Node
---@return Node?
function Director:parent(node) end

---@param node Node
---@return Node[]
function Director:children(node) end

---@param node Node
---@return string?
function Director:name(node) end

---@param top Node
---@param name string
---@return Node?
function Director:find(top, name) end

---@param node Node
---@param offset Pair
function Director:translate(node, offset) end

---@param node Node
---@param point Pair
---@return Vec2
function Director:to_world(node, point) end

---@param node Node
---@param text string|number
function Director:set_text(node, text) end

---@param node Node
---@param image Image
function Director:set_image(node, image) end

---@param point Pair
---@return Node[]
function Director:nodes_at(point) end

---@param center Pair
---@param radius number
---@return Node[]
function Director:nodes_in_circle(center, radius) end

---@param node Node
---@param action Action
---@return Token
function Director:run(node, action) end

---@param owner Node
---@param update Callback
---@return Token
function Director:schedule_update(owner, update) end

---@param owner Node
---@param update Callback
---@return Token
function Director:schedule_fixed_update(owner, update) end

---@param owner Node
---@param update Callback
---@return Token
function Director:schedule_late_update(owner, update) end

---@param owner Node
---@param timer Timer
---@param callback Callback
---@return Token
function Director:schedule(owner, timer, callback) end

---@param owner Node
---@param key string
function Director:unschedule(owner, key) end

---@param token Token
function Director:cancel(token) end

---@param owner Node
---@param callback Callback
function Director:send(owner, callback) end

---Runs a function that may `wait`, for as long as its owner lasts.
---@param owner Node
---@param work Callback
function Director:start(owner, work) end

---@param node Node
---@param owner Node
---@param callback Callback
---@return Token
function Director:on_click(node, owner, callback) end

---@param owner Node
---@param event string
---@param callback Callback
---@return Token
function Director:listen(owner, event, callback) end

---@param source Node
---@param owner Node
---@param event string
---@param callback Callback
---@return Token
function Director:listen_to(source, owner, event, callback) end

---@param event string
---@param value? any
function Director:emit(event, value) end

---@param source Node
---@param event string
---@param value? any
function Director:emit_from(source, event, value) end

function Director:stop_propagation() end

function Director:pop_scene() end

function Director:end_() end

---@return number
function Director:time() end

---@return integer
function Director:frame_count() end

---@param scale number
function Director:set_time_scale(scale) end

---@param node Node
---@param paused boolean
function Director:set_subtree_paused(node, paused) end

---The size of the screen.
---@return Vec2
function Director:screen() end

---@param color Color
function Director:set_background(color) end

---A whole number if both are whole, with `high` among them.
---@param low number
---@param high number
---@return number
function Director:random(low, high) end

---@return Node?
function Director:scene() end

---@param script string
---@param argument? any
---@return Node
function Director:run_scene(script, argument) end

---@param script string
---@param argument? any
---@return Node
function Director:replace_scene(script, argument) end

---@param script string
---@param argument? any
---@return Node
function Director:push_scene(script, argument) end

---@param transition Transition
function Director:transition(transition) end

---@return Input
function Director:input() end

---@param control string
---@param button Button
function Director:bind(control, button) end

---Without `kind`, the extension says what it is.
---@param path string
---@param kind? "image"|"font"|"atlas"|"sound"|"music"
---@return any
function Director:load(path, kind) end

---@param sound Sound
---@return Voice
function Director:play(sound) end

---@param node Node
---@param sound Sound
---@return Voice
function Director:play_on(node, sound) end

---@param music Music
---@param fade number
---@return Voice
function Director:play_music(music, fade) end

---@param voice Voice
---@param fade number
function Director:stop_voice(voice, fade) end

---@class Input
Input = {}

---@param control Button|string
---@return boolean
function Input:down(control) end

---@param control Button|string
---@return boolean
function Input:pressed(control) end

---@param control Button|string
---@return boolean
function Input:released(control) end

---@param control Button|string
---@return number
function Input:value(control) end

---@return Vec2
function Input:arrows() end

---@return Vec2
function Input:mouse() end

---@class Node
---@field position Vec2
---@field x number
---@field y number
---@field rotation number
---@field scale Vec2
---@field skew Vec2
---@field anchor Vec2
---@field size Vec2
---@field color Color
---@field opacity number
---@field z integer
---@field visible boolean
Node = {}

---@return NodeBuilder
function Node.group() end

---@class Sprite
Sprite = {}

---@param image Image
---@return NodeBuilder
function Sprite.new(image) end

---@class Label
Label = {}

---@param text string|number
---@return NodeBuilder
function Label.new(text) end

---@class Camera
Camera = {}

---@return NodeBuilder
function Camera.new() end

---@class Shape
Shape = {}

---@param size Pair
---@return NodeBuilder
function Shape.rect(size) end

---@param radius number
---@return NodeBuilder
function Shape.circle(radius) end

---@param points Pair[]
---@return NodeBuilder
function Shape.polygon(points) end

---@class NodeBuilder
NodeBuilder = {}

---@param position Pair
---@return NodeBuilder
function NodeBuilder:at(position) end

---@param radians number
---@return NodeBuilder
function NodeBuilder:rotation(radians) end

---@param value Pair
---@return NodeBuilder
function NodeBuilder:scale(value) end

---@param value Pair
---@return NodeBuilder
function NodeBuilder:anchor(value) end

---@param value Pair
---@return NodeBuilder
function NodeBuilder:size(value) end

---@param color Color
---@return NodeBuilder
function NodeBuilder:color(color) end

---@param value number
---@return NodeBuilder
function NodeBuilder:opacity(value) end

---@param value number
---@return NodeBuilder
function NodeBuilder:font_size(value) end

---@param value number
---@return NodeBuilder
function NodeBuilder:wrap(value) end

---@param z integer
---@return NodeBuilder
function NodeBuilder:z(z) end

---@return NodeBuilder
function NodeBuilder:hidden() end

---@return NodeBuilder
function NodeBuilder:fixed_to_screen() end

---@param name string
---@return NodeBuilder
function NodeBuilder:name(name) end

---@param font Font
---@return NodeBuilder
function NodeBuilder:font(font) end

---@param node Node
---@return NodeBuilder
function NodeBuilder:follow(node) end

---@class Action
Action = {}

---@param other Action
---@return Action
function Action:then_(other) end

---@param other Action
---@return Action
function Action:with(other) end

---@param laps integer
---@return Action
function Action:times(laps) end

---@return Action
function Action:forever() end

---@param speed number
---@return Action
function Action:speed(speed) end

---@param target Node
---@return Action
function Action:on(target) end

---@param ease string|table
---@return Action
function Action:ease(ease) end

---@param seconds number
---@param value Pair
---@return Action
function move_to(seconds, value) end

---@param seconds number
---@param value Pair
---@return Action
function move_by(seconds, value) end

---@param seconds number
---@param value Pair
---@return Action
function scale_to(seconds, value) end

---@param seconds number
---@param value Pair
---@return Action
function scale_by(seconds, value) end

---@param seconds number
---@param value number
---@return Action
function rotate_to(seconds, value) end

---@param seconds number
---@param value number
---@return Action
function rotate_by(seconds, value) end

---@param seconds number
---@param value number
---@return Action
function fade_to(seconds, value) end

---@param seconds number
---@return Action
function fade_in(seconds) end

---@param seconds number
---@return Action
function fade_out(seconds) end

---@param seconds number
---@return Action
function delay(seconds) end

---@param seconds number
---@param color Color
---@return Action
function tint_to(seconds, color) end

---@param seconds number
---@param value Pair
---@param height number
---@param jumps integer
---@return Action
function jump_to(seconds, value, height, jumps) end

---@param seconds number
---@param value Pair
---@param height number
---@param jumps integer
---@return Action
function jump_by(seconds, value, height, jumps) end

---@param seconds number
---@param times integer
---@return Action
function blink(seconds, times) end

---@param position Pair
---@return Action
function place(position) end

---@param animation Animation
---@return Action
function animate(animation) end

---@return Action
function show() end

---@return Action
function hide() end

---@return Action
function remove_self() end

---@param owner Node
---@param callback Callback
---@return Action
function call(owner, callback) end

---@param actions Action[]
---@return Action
function sequence(actions) end

---@param actions Action[]
---@return Action
function together(actions) end

---@param sound Sound
---@return Action
function play(sound) end

---In a function given to `d:start`: waits for some seconds, an action, or an event, whose value it returns.
---@param what number|Action|string
---@return any
function wait(what) end

---@param x number
---@param y number
---@return Vec2
function vec2(x, y) end

---@class Vec2
---@field x number
---@field y number
---@operator add(Pair): Vec2
---@operator sub(Pair): Vec2
---@operator mul(Pair): Vec2
---@operator div(Pair): Vec2
---@operator unm: Vec2
Vec2 = {}

---@param radians number
---@return Vec2
function Vec2.from_angle(radians) end

---@return number
function Vec2:to_angle() end

---@return number
function Vec2:length() end

---@param other Pair
---@return number
function Vec2:distance(other) end

---@param other Pair
---@return number
function Vec2:dot(other) end

---@return Vec2
function Vec2:normalize_or_zero() end

---@param low Pair
---@param high Pair
---@return Vec2
function Vec2:clamp(low, high) end

---@class Timer
Timer = {}

---@param seconds number
---@return Timer
function Timer.every(seconds) end

---@param seconds number
---@return Timer
function Timer.once(seconds) end

---@param seconds number
---@return Timer
function Timer:after(seconds) end

---@param calls integer
---@return Timer
function Timer:times(calls) end

---@return Timer
function Timer:once_a_frame() end

---@param key string
---@return Timer
function Timer:key(key) end

---@class Transition
Transition = {}

---@param seconds number
---@param color Color
---@return Transition
function Transition.fade(seconds, color) end

---@param seconds number
---@return Transition
function Transition.cross_fade(seconds) end

---@param seconds number
---@return Transition
function Transition.zoom(seconds) end

---@class Image
Image = {}

---@return Vec2
function Image:size() end

---@param width integer
---@param height integer
---@return Image[]
function Image:grid(width, height) end

---@class Animation
Animation = {}

---@param images Image[]
---@param seconds number
---@return Animation
function Animation.new(images, seconds) end

---@class Atlas
Atlas = {}

---@param name string
---@return Image
function Atlas:image(name) end

---@param name string
---@return Animation
function Atlas:animation(name) end

---@class Sound
Sound = {}

---@param value number
---@return Sound
function Sound:volume(value) end

---@param value number
---@return Sound
function Sound:pitch(value) end

---@param value number
---@return Sound
function Sound:pan(value) end

---@param looped boolean
---@return Sound
function Sound:looped(looped) end

---@class Keys
---@field A Button
---@field B Button
---@field C Button
---@field D Button
---@field E Button
---@field F Button
---@field G Button
---@field H Button
---@field I Button
---@field J Button
---@field K Button
---@field L Button
---@field M Button
---@field N Button
---@field O Button
---@field P Button
---@field Q Button
---@field R Button
---@field S Button
---@field T Button
---@field U Button
---@field V Button
---@field W Button
---@field X Button
---@field Y Button
---@field Z Button
---@field Digit0 Button
---@field Digit1 Button
---@field Digit2 Button
---@field Digit3 Button
---@field Digit4 Button
---@field Digit5 Button
---@field Digit6 Button
---@field Digit7 Button
---@field Digit8 Button
---@field Digit9 Button
---@field F1 Button
---@field F2 Button
---@field F3 Button
---@field F4 Button
---@field F5 Button
---@field F6 Button
---@field F7 Button
---@field F8 Button
---@field F9 Button
---@field F10 Button
---@field F11 Button
---@field F12 Button
---@field Left Button
---@field Right Button
---@field Up Button
---@field Down Button
---@field Space Button
---@field Enter Button
---@field Escape Button
---@field Tab Button
---@field Backspace Button
---@field Delete Button
---@field Insert Button
---@field Home Button
---@field End Button
---@field PageUp Button
---@field PageDown Button
---@field Menu Button
---@field Pause Button
---@field CapsLock Button
---@field NumLock Button
---@field ScrollLock Button
---@field PrintScreen Button
---@field ShiftLeft Button
---@field ShiftRight Button
---@field ControlLeft Button
---@field ControlRight Button
---@field AltLeft Button
---@field AltRight Button
---@field SuperLeft Button
---@field SuperRight Button
---@field Backquote Button
---@field Minus Button
---@field Equal Button
---@field BracketLeft Button
---@field BracketRight Button
---@field Backslash Button
---@field Semicolon Button
---@field Quote Button
---@field Comma Button
---@field Period Button
---@field Slash Button
---@field IntlBackslash Button
---@field IntlRo Button
---@field IntlYen Button
---@field Numpad0 Button
---@field Numpad1 Button
---@field Numpad2 Button
---@field Numpad3 Button
---@field Numpad4 Button
---@field Numpad5 Button
---@field Numpad6 Button
---@field Numpad7 Button
---@field Numpad8 Button
---@field Numpad9 Button
---@field NumpadAdd Button
---@field NumpadSubtract Button
---@field NumpadMultiply Button
---@field NumpadDivide Button
---@field NumpadDecimal Button
---@field NumpadEnter Button
Key = {}

---@class MouseButtons
---@field Left Button
---@field Right Button
---@field Middle Button
---@field Back Button
---@field Forward Button
MouseButton = {}

---@class PadButtons
---@field South Button
---@field East Button
---@field West Button
---@field North Button
---@field Left Button
---@field Right Button
---@field Down Button
---@field Up Button
---@field LeftBumper Button
---@field RightBumper Button
---@field LeftTrigger Button
---@field RightTrigger Button
---@field Start Button
---@field Select Button
PadButton = {}
