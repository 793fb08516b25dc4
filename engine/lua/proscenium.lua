---@meta
-- What a Proscenium script can use, for the Lua language server. It is generated: do not edit it.

---@class AfterDraw

---@class AfterSceneSwitch

---@class AfterUpdate

---@class AfterVisit

---@alias AnyButton string

---@alias AnyColor Color|integer|number[]

---@alias AnyRect Rect|number[]

---@alias AssetKind "image"|"atlas"|"sound"|"music"|"font"

---@class Background

---@class BeforeEnd

---@class BeforeSceneSwitch

---@class BeforeUpdate

---@class ButtonDown
---@field button AnyButton
---@field pad integer?

---@class ButtonUp
---@field button AnyButton
---@field pad integer?

---@alias Callback fun(self: any, d: Director, ...: any): any

---@class Click

---@class ControlDown
---@field name string

---@class ControlUp
---@field name string

---@alias Ease string|table

---@alias EventName "AfterDraw"|"AfterSceneSwitch"|"AfterUpdate"|"AfterVisit"|"Background"|"BeforeEnd"|"BeforeSceneSwitch"|"BeforeUpdate"|"ButtonDown"|"ButtonUp"|"Click"|"ControlDown"|"ControlUp"|"Focus"|"Foreground"|"Hover"|"KeyDown"|"KeyUp"|"Loaded"|"MouseMove"|"Pointer"|"Reloaded"|"Resized"|"TextInput"|"Wheel"

---@class Focus
---@field gained boolean

---@class Font

---@class Foreground

---@class Hover
---@field entered boolean

---@class KeyDown
---@field code AnyButton

---@class KeyUp
---@field code AnyButton

---@class Loaded
---@field path string
---@field error string?

---@class MouseMove
---@field position Point

---@class Music

---@alias Pair Vec2|number[]|number

---@alias Phase "Down"|"Move"|"Up"|"Cancel"

---@alias Point Vec2|number[]

---@class Pointer
---@field phase Phase
---@field position Point
---@field world Point
---@field delta Point

---@class Reloaded
---@field path string

---@class Resized
---@field pixels Point

---@alias Side "Left"|"Right"|"Top"|"Bottom"

---@class TextInput
---@field text string

---@class Token

---@alias TokenKind "FixedUpdate"|"Update"|"LateUpdate"|"Timer"|"Action"|"Task"|"Listener"

---@class Voice

---@class Wheel
---@field delta Point

---Shows each frame of `animation` on a sprite, and stays on the last. Loop it with `forever` or `times`.
---@param animation Animation
---@return Action
function animate(animation) end

---Hides and shows the node `times` times. When it ends or is stopped, the node is as it was.
---@param seconds number
---@param times integer
---@return Action
function blink(seconds, times) end

---Calls `callback` with the state of `owner`, which need not be the node that runs the action.
---@param owner Node
---@param callback Callback
---@return Action
function call(owner, callback) end

---Does nothing for `duration` seconds.
---@param seconds number
---@return Action
function delay(seconds) end

---Fades to solid. Its reverse is `fade_out`.
---@param seconds number
---@return Action
function fade_in(seconds) end

---Fades to clear. Its reverse is `fade_in`.
---@param seconds number
---@return Action
function fade_out(seconds) end

---Fades to `opacity`, from 0, clear, to 1, solid.
---@param seconds number
---@param to number
---@return Action
function fade_to(seconds, to) end

---Makes the node invisible.
---@return Action
function hide() end

---Goes by `offset` in `jumps` arcs of `height`.
---@param seconds number
---@param by Pair
---@param height number
---@param jumps integer
---@return Action
---@overload fun(seconds: number, x: number, y: number, height: number, jumps: integer): Action
function jump_by(seconds, by, height, jumps) end

---Goes to `position` in `jumps` arcs of `height`.
---@param seconds number
---@param to Pair
---@param height number
---@param jumps integer
---@return Action
---@overload fun(seconds: number, x: number, y: number, height: number, jumps: integer): Action
function jump_to(seconds, to, height, jumps) end

---Moves by `offset`.
---@param seconds number
---@param by Pair
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function move_by(seconds, by) end

---Moves to `position`. Other moves that run at the same time add to it.
---@param seconds number
---@param to Pair
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function move_to(seconds, to) end

---Puts the node at `position`, at once.
---@param at Pair
---@return Action
---@overload fun(x: number, y: number): Action
function place(at) end

---Plays `sound` as `d:play` does, and takes no time. It outlasts the node that runs the action.
---@param sound Sound
---@return Action
function play(sound) end

---Removes the node, which also ends whatever it was to do next.
---@return Action
function remove_self() end

---Runs another script once, and gives what it returned. `"foes.bat"` is `foes/bat.lua`, or `foes/bat/init.lua`.
---@param name string
---@return any
function require(name) end

---Turns by `angle`, in radians, anticlockwise.
---@param seconds number
---@param by number
---@return Action
function rotate_by(seconds, by) end

---Turns to `angle`, in radians, the shorter way round. It may end a whole turn away from that number.
---@param seconds number
---@param to number
---@return Action
function rotate_to(seconds, to) end

---Multiplies the scale by `factor`.
---@param seconds number
---@param by Pair
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function scale_by(seconds, by) end

---Scales to `scale`.
---@param seconds number
---@param to Pair
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function scale_to(seconds, to) end

---Each of `actions`, one after another. Time left over from one goes to the next.
---@param actions Action[]
---@return Action
function sequence(actions) end

---Makes the node visible.
---@return Action
function show() end

---Tints to the red, green and blue of `color`.
---@param seconds number
---@param to AnyColor
---@return Action
function tint_to(seconds, to) end

---All of `actions` at once, until the last has ended.
---@param actions Action[]
---@return Action
function together(actions) end

---A vector. It has `x` and `y`, and takes `+`, `-`, `*` and `/`.
---@param x number
---@param y number
---@return Point
function vec2(x, y) end

---In a function given to `d:start`: waits for seconds, for a frame with 0 or nothing, or until a function gives true. An action runs on `node` or else on the owner, and gives whether it finished. An event gives its value; with `node` it must come from that, and gives nil if the node goes first.
---@param what (number|Action|string|Callback)?
---@param node Node?
---@return any
function wait(what, node) end

---@class Action
Action = {}

---Plays this action with its time bent by `ease`. An action that never ends is left as it is.
---@param ease Ease
---@return Action
function Action:ease(ease) end

---Plays this action over and over. If it takes no time, it makes one lap a frame.
---@return Action
function Action:forever() end

---Plays this action on `target`, in place of the node that runs it. If the target is gone, it only takes its time.
---@param target Node
---@return Action
function Action:on(target) end

---Plays this action `speed` times as fast. A negative or NaN speed counts as zero.
---@param speed number
---@return Action
function Action:speed(speed) end

---Plays this action, and then `next`.
---@param next Action
---@return Action
function Action:then_(next) end

---Plays this action `laps` times over.
---@param laps integer
---@return Action
function Action:times(laps) end

---Plays this action and `other` at once, until both have ended.
---@param other Action
---@return Action
function Action:with(other) end

---@class Affine2
---@field translation Point
Affine2 = {}

---@return Affine2
function Affine2:inverse() end

---@param point Point
---@return Point
---@overload fun(self: Affine2, x: number, y: number): Point
function Affine2:transform_point2(point) end

---As `transform_point2`, without the translation.
---@param vector Point
---@return Point
---@overload fun(self: Affine2, x: number, y: number): Point
function Affine2:transform_vector2(vector) end

---@class Animation
Animation = {}

---An animation in which every image shows for `seconds`.
---@param images Image[]
---@param seconds number
---@return Animation
function Animation.new(images, seconds) end

---@class Atlas
Atlas = {}

---The animation with this name: an Aseprite tag, or a TexturePacker animation at ten frames a second. The empty name is all of an Aseprite file's frames. Where layers or sprites were exported apart, `"shadow/walk"` is the tag `walk` of the one named `shadow`.
---@param name string
---@return Animation
function Atlas:animation(name) end

---The frame with this name or alias. Those of an `.aseprite` file are `"0"`, `"1"` and so on.
---@param name string
---@return Image
function Atlas:image(name) end

---@class Camera
Camera = {}

---A camera over the whole screen, looking at its parent's anchor.
---@return NodeBuilder
function Camera.new() end

---@class Color
---@field a number Alpha: 0 is clear, 1 is solid.
---@field b number Blue.
---@field g number Green.
---@field r number Red.
Color = {}

---A colour from red, green, blue and alpha, each from 0 to 255.
---@param bytes integer[]
---@return AnyColor
function Color.from_bytes(bytes) end

---A solid colour from `0xRRGGBB`.
---@param rgb integer
---@return AnyColor
function Color.hex(rgb) end

---The colour a fraction `t` of the way to `other`.
---@param other AnyColor
---@param t number
---@return AnyColor
function Color:lerp(other, t) end

---A solid colour.
---@param r number
---@param g number
---@param b number
---@return AnyColor
function Color.rgb(r, g, b) end

---Red, green, blue and alpha, each from 0 to 255.
---@return integer[]
function Color:to_bytes() end

---The same colour with another alpha.
---@param a number
---@return AnyColor
function Color:with_alpha(a) end

---@class Director
Director = {}

---Makes a node, as the last child of `parent` among those of its z. If the parent has been removed, so is the node.
---@param parent Node
---@param node NodeBuilder
---@return Node
function Director:add(parent, node) end

---Every node whose behaviour is this script.
---@param script string
---@return Node[]
function Director:all(script) end

---Moves `child` under `parent`, keeping its properties, timers, actions and listeners. It is an error to make a node its own ancestor, or to give a scene a parent.
---@param parent Node
---@param child Node
function Director:attach(parent, child) end

---Adds a button to a named control.
---@param control string
---@param button AnyButton
function Director:bind(control, button) end

---Cancels whatever a token names. It counts at once, even from inside itself; a task then goes on to its next wait.
---@param token Token
function Director:cancel(token) end

---Cancels all that the node has of one kind.
---@param owner Node
---@param kind TokenKind
function Director:cancel_all(owner, kind) end

---A node's children, from back to front.
---@param node Node
---@return Node[]
function Director:children(node) end

---Makes a node with no parent. It is freed at the end of the frame, unless it has been attached or retained by then.
---@param node NodeBuilder
---@return Node
function Director:create(node) end

---Takes a node from its parent, and holds its callbacks. Like a created one, it is freed at the end of the frame unless something holds it.
---@param node Node
function Director:detach(node) end

---The visible nodes of the scenes on show and of the notification node, from back to front, whether or not they are in view.
---@return Node[]
function Director:draw_order() end

---The seconds that the running callback stands for. In a timer's call that is its interval or its delay, and in a fixed step its length. Otherwise it is this frame's game time.
---@return number
function Director:dt() end

---The seconds that this frame, or the fixed step that is under way, lasts on a node's clock: real time for a node that is on it, and otherwise game time.
---@param node Node
---@return number
function Director:dt_of(node) end

---Calls `change(node, self)` for every node whose behaviour is this script, or for each in a list. That is quicker than an update each.
---@param nodes string|Node[]
---@param change function
function Director:each_mut(nodes, change) end

---Sends an event of any name, as soon as the running callback has returned.
---@param event string
---@param value any?
function Director:emit(event, value) end

---As `emit`, from a node.
---@param source Node
---@param event string
---@param value any?
function Director:emit_from(source, event, value) end

---Ends the game at the start of the next loop: the scenes exit, and everything is released.
function Director:end_() end

---The first node with this name at any depth below `top`, taking parents before their children.
---@param top Node
---@param name string
---@return Node?
function Director:find(top, name) end

---How far game time has come towards the next fixed step, from 0 to 1. Use it to draw between two steps.
---@return number
function Director:fixed_fraction() end

---How far a node's clock has come towards its next fixed step, from 0 to 1. It differs from `fixed_fraction` for a node on real time.
---@param node Node
---@return number
function Director:fixed_fraction_of(node) end

---The frames that have been drawn.
---@return integer
function Director:frame_count() end

---The node, unless it has been removed.
---@param node Node
---@return Node?
function Director:get(node) end

---Whether a point of the screen lies on a node's box as it is shown: through any transform and camera, inside every clip, and not hidden.
---@param node Node
---@param point Point
---@return boolean
---@overload fun(self: Director, node: Node, x: number, y: number): boolean
function Director:hit_test(node, point) end

---Whether a transition is under way.
---@return boolean
function Director:in_transition() end

---The keyboard, mouse and gamepads, as they are now, less what has been consumed or blocked.
---@return Input
function Director:input() end

---Whether what a token names has neither ended nor been cancelled.
---@param token Token
---@return boolean
function Director:is_active(token) end

---Whether a node's listeners hear events: it is running, and neither it nor they are paused.
---@param node Node
---@return boolean
function Director:is_listening(node) end

---Whether a node is paused, by itself or in a subtree.
---@param node Node
---@return boolean
function Director:is_node_paused(node) end

---Whether game time is stopped.
---@return boolean
function Director:is_paused() end

---Whether the game is being played back from a recording.
---@return boolean
function Director:is_replaying() end

---Whether a node is in a scene that has entered, or under the notification node.
---@param node Node
---@return boolean
function Director:is_running(node) end

---Whether the node has a timer with this key that has calls left to make.
---@param owner Node
---@param key string
---@return boolean
function Director:is_scheduled(owner, key) end

---Whether a node is on stage, and neither it nor any above it is hidden.
---@param node Node
---@return boolean
function Director:is_shown(node) end

---Calls `callback(self, d, value)` for each event of this name, the engine's or a script's, while `owner` runs.
---@param owner Node
---@param event EventName|string
---@param callback Callback
---@return Token
function Director:listen(owner, event, callback) end

---As `listen`, for the events that come from `source` alone.
---@param source Node
---@param owner Node
---@param event EventName|string
---@param callback Callback
---@return Token
function Director:listen_to(source, owner, event, callback) end

---Loads an asset, or gives the one that is loaded. Without `kind`, the file's ending says what it is.
---@param path string
---@param kind AssetKind?
---@return any
function Director:load(path, kind) end

---How much of what was preloaded has finished, from 0 to 1.
---@return number
function Director:load_progress() end

---As `transition`, for a dissolve or a wipe in the pattern of `mask`. That is stretched over the screen, and the new scene shows first where it is darkest. Other transitions take no mask.
---@param transition Transition
---@param mask Image
function Director:masked_transition(transition, mask) end

---A node's name.
---@param node Node
---@return string?
function Director:name(node) end

---From a node's space to the screen, through its scene's first camera. It is nil off stage.
---@param node Node
---@return Affine2?
function Director:node_to_screen(node) end

---The nodes of the running scene whose box lies on a point of the world, and whose state or visual is a `T`. With `Node`, that is all of them.
---@param point Pair
---@return Node[]
---@overload fun(self: Director, x: number, y: number): Node[]
function Director:nodes_at(point) end

---The nodes of the running scene whose box touches a circle of the world, and whose state or visual is a `T`. `nodes_at` says which boxes count.
---@param center Pair
---@param radius number
---@return Node[]
---@overload fun(self: Director, x: number, y: number, radius: number): Node[]
function Director:nodes_in_circle(center, radius) end

---The nodes of the running scene whose box touches a rectangle of the world, and whose state or visual is a `T`. `nodes_at` says which boxes count.
---@param rect AnyRect
---@return Node[]
function Director:nodes_in_rect(rect) end

---The node that outlives scenes and is drawn over them. It runs on real time.
---@return Node
function Director:notification_node() end

---Calls `callback` when a finger or the left mouse button lands on `node` and is lifted there. For a widget, also when it is pressed by keyboard or gamepad.
---@param node Node
---@param owner Node
---@param callback Callback
---@return Token
function Director:on_click(node, owner, callback) end

---A node's parent.
---@param node Node
---@return Node?
function Director:parent(node) end

---Stops game time. Frames are still drawn, events are still heard, and nodes on real time go on.
function Director:pause() end

---Plays a sound. It runs on real time, whatever the time scale and through a pause.
---@param sound Sound
---@return Voice
function Director:play(sound) end

---Cross-fades to this over `fade` seconds, from any music that is playing on the same bus. If this is playing there already, it goes on.
---@param music Music
---@param fade number
---@return Voice
function Director:play_music(music, fade) end

---Plays a sound that pans with a node's place on the screen, and ends when the node is removed. It has the limits of `play`. With a range, it also fades with distance.
---@param node Node
---@param sound Sound
---@return Voice
function Director:play_on(node, sound) end

---Goes back to the scene beneath. If there is none, the game ends.
function Director:pop_scene() end

---Pops scenes until `level` are left. With none left, the game ends.
---@param level integer
function Director:pop_to_level(level) end

---Goes back to the first scene.
function Director:pop_to_root_scene() end

---Begins to load an asset on another thread. The event `Loaded` tells when it is there.
---@param path string
---@param kind AssetKind?
function Director:preload(path, kind) end

---Covers the top scene with a new one. The covered scene exits and waits, with its timers and actions.
---@param script string
---@param argument any?
---@return Node
function Director:push_scene(script, argument) end

---A number from `low` to `high`. It is whole if both are, and may then be `high` itself.
---@param low any
---@param high any
---@return any
function Director:random(low, high) end

---Removes a node and all below it, for good. Their callbacks stop at once, except that exit hooks run. `d[id]` works until the end of the frame. A scene is taken off the stack.
---@param node Node
function Director:remove(node) end

---Removes each of a node's children.
---@param node Node
function Director:remove_children(node) end

---Sets a node's z, and puts it last among its equals even if that is no change.
---@param node Node
---@param z integer
function Director:reorder(node, z) end

---Puts a new scene in place of the top one.
---@param script string
---@param argument any?
---@return Node
function Director:replace_scene(script, argument) end

---Lets game time run again after a `pause`.
function Director:resume() end

---Keeps a node that has no parent, for as long as a script holds the result.
---@param node Node
---@return Retained
function Director:retain(node) end

---Starts `action` on a node. It only counts time after now: started between frames or from input, it begins at the coming frame's time, and started in another action's call, at that call's.
---@param node Node
---@param action Action
---@return Token
function Director:run(node, action) end

---Makes the scene that `new` builds the only one.
---@param script string
---@param argument any?
---@return Node
function Director:run_scene(script, argument) end

---The scene that is running. During a transition it is the one coming in.
---@return Node?
function Director:scene() end

---The stack, bottom first, with any switch that is pending.
---@return Node[]
function Director:scenes() end

---Calls `callback` whenever `timer` is due. Timers that are due in one frame are called node by node, in the order of each node's first timer, and then by arrival.
---@param owner Node
---@param timer Timer
---@param callback Callback
---@return Token
function Director:schedule(owner, timer, callback) end

---Calls `update` once for each fixed step, with the step's length in seconds. A frame may have none or several, and they come before its actions and updates. A node has one fixed update, so a second replaces the first.
---@param owner Node
---@param callback Callback
---@return Token
function Director:schedule_fixed_update(owner, callback) end

---Calls `update` in every frame, after all updates and timers, with the seconds that have passed. A node has one late update, so a second replaces the first.
---@param owner Node
---@param callback Callback
---@return Token
function Director:schedule_late_update(owner, callback) end

---Calls `update` in every frame, with the seconds that have passed. A node has one update, so a second replaces the first. They run by priority, and then by arrival.
---@param owner Node
---@param callback Callback
---@return Token
function Director:schedule_update(owner, callback) end

---The size of the screen.
---@return Point
function Director:screen() end

---A point of the screen in a node's space, through its scene's first camera. It is nil off stage, or if a scale of zero has flattened that space.
---@param node Node
---@param point Point
---@return Point?
---@overload fun(self: Director, node: Node, x: number, y: number): Point?
function Director:screen_to_node(node, point) end

---A point of the screen in the world, through the running scene's camera under it.
---@param point Point
---@return Point
---@overload fun(self: Director, x: number, y: number): Point
function Director:screen_to_world(point) end

---Calls `callback` with the state of `owner` as soon as the running callback has returned. It also reaches a node that is paused, detached or in a covered scene.
---@param owner Node
---@param callback Callback
function Director:send(owner, callback) end

---Sets the colour behind the scenes. The default is black.
---@param color AnyColor
function Director:set_background(color) end

---Turns all listeners off or on. Events sent meanwhile are lost.
---@param enabled boolean
function Director:set_events_enabled(enabled) end

---Sets the seconds that each fixed update stands for. Steps of one length make a simulation come out the same at any frame rate. The default is 1/60, which is one step a frame at the default frame rate. A length under 0.0001, or NaN, is ignored.
---@param seconds number
function Director:set_fixed_step(seconds) end

---Has queries find a node by a rectangle of its own space, whose origin is its anchor, in place of the box of its picture. nil goes back to that. It is turned, scaled and flipped with the node. Pointers still hit the picture.
---@param node Node
---@param rect AnyRect?
function Director:set_hit_box(node, rect) end

---Changes the image of a node whose visual is a `Sprite`. Its size changes in proportion, so a sprite at its image's size stays so. It takes the image's anchor, if that has one.
---@param node Node
---@param image Image
function Director:set_image(node, image) end

---Turns one listener off or on. It keeps its place.
---@param listener Token
---@param enabled boolean
function Director:set_listener_enabled(listener, enabled) end

---Pauses or resumes only a node's listeners.
---@param node Node
---@param paused boolean
function Director:set_listeners_paused(node, paused) end

---Sets the longest dt, which longer frames are clamped to, up to an hour. The default is 0.25 s.
---@param seconds number
function Director:set_max_dt(seconds) end

---Names a node. Names need not be unique.
---@param node Node
---@param name string
function Director:set_name(node, name) end

---Pauses or resumes one node's updates, timers, actions, animations, tasks and listeners, those added later too. Its children go on.
---@param node Node
---@param paused boolean
function Director:set_node_paused(node, paused) end

---Orders an update or a listener: lower goes first, and the default is 0. An update goes last among its new equals, from the next frame on. Listeners at 0 hear from front to back, and the others by arrival.
---@param token Token
---@param priority integer
function Director:set_priority(token, priority) end

---Has a node and all below it ignore `pause` and the time scale, as a pause menu needs.
---@param node Node
---@param real_time boolean
function Director:set_real_time(node, real_time) end

---Starts the random numbers again from `seed`.
---@param seed integer
function Director:set_seed(seed) end

---Pauses or resumes the updates, timers, actions, animations, tasks and listeners of a node, and of all that is or comes to be below it. For one node alone, use `set_node_paused`.
---@param node Node
---@param paused boolean
function Director:set_subtree_paused(node, paused) end

---Changes the text of a node whose visual is a `Label`, and its size with it.
---@param node Node
---@param text string|number
function Director:set_text(node, text) end

---Sets how fast game time runs against real time, from the next frame on: 1 is the default, 0.5 is half speed, and 1,000 is the most. A negative or NaN scale is ignored.
---@param scale number
function Director:set_time_scale(scale) end

---Has the scene beneath `scene` drawn behind it, standing still, as a pause menu wants.
---@param scene Node
function Director:show_scene_beneath(scene) end

---Adds a node whose behaviour is a script. Its `new` is given `argument`.
---@param parent Node
---@param node NodeBuilder
---@param script string
---@param argument any?
---@return Node
function Director:spawn(parent, node, script, argument) end

---Runs a function that may `wait`, as soon as the running callback has returned. It pauses and ends with `owner`, and `d:cancel` stops it.
---@param owner Node
---@param work Callback
---@return Token
function Director:start(owner, work) end

---The `self` of a scripted node.
---@param node Node
---@return table?
function Director:state(node) end

---Stops all of the node's actions.
---@param node Node
function Director:stop_actions(node) end

---Keeps the event that is being heard from the listeners after this one.
function Director:stop_propagation() end

---Fades a voice out over `fade` seconds.
---@param voice Voice
---@param fade number
function Director:stop_voice(voice, fade) end

---The seconds of game time since the start. In a timer's call, an action's call or a fixed step, it is the moment at which that was due, on its node's clock.
---@return number
function Director:time() end

---How fast game time runs against real time. The default is 1.
---@return number
function Director:time_scale() end

---A point of the world in a node's space. It is nil if a scale of zero has flattened that.
---@param node Node
---@param point Point
---@return Point?
---@overload fun(self: Director, node: Node, x: number, y: number): Point?
function Director:to_local(node, point) end

---A point of a node's space, whose origin is its anchor, in the world.
---@param node Node
---@param point Pair
---@return Point
---@overload fun(self: Director, node: Node, x: number, y: number): Point
function Director:to_world(node, point) end

---Animates the switch that has just been asked for, whether a replace, a push or a pop.
---@param transition Transition
function Director:transition(transition) end

---Adds `offset` to a node's position.
---@param node Node
---@param offset Pair
---@overload fun(self: Director, node: Node, x: number, y: number)
function Director:translate(node, offset) end

---Cancels the node's timer with this key.
---@param owner Node
---@param key string
function Director:unschedule(owner, key) end

---Cancels all of the node's timers and updates.
---@param owner Node
function Director:unschedule_all(owner) end

---The smallest upright rectangle of the world around a node's box.
---@param node Node
---@return AnyRect?
function Director:world_bounds(node) end

---A node's colour times all its ancestors', with their opacities in the alpha.
---@param node Node
---@return AnyColor?
function Director:world_color(node) end

---The smallest upright rectangle of the world around a node's hit box, or around its own box if it has none.
---@param node Node
---@return AnyRect?
function Director:world_hit_box(node) end

---A point of the world on the screen, through the running scene's first camera.
---@param point Point
---@return Point
---@overload fun(self: Director, x: number, y: number): Point
function Director:world_to_screen(point) end

---From a node's space to the world. For a removed node, it changes nothing.
---@param node Node
---@return Affine2
function Director:world_transform(node) end

---@class Image
Image = {}

---Cuts a sheet into cells of one size, row by row from the top left.
---@param width integer
---@param height integer
---@return Image[]
function Image:grid(width, height) end

---Width and height in pixels, any trimmed border included.
---@return Point
function Image:size() end

---@class Input
Input = {}

---The direction of the arrow keys, WASD, the direction pad and the left stick, no longer than 1.
---@return Point
function Input:arrows() end

---Whether a button or a control is down: `input.down(Key.Space)`, or `input.down("jump")`.
---@param name string
---@return boolean
function Input:down(name) end

---Where the mouse last was, in screen units.
---@return Point
function Input:mouse() end

---Whether a button or a control went down in this frame, even if it is up again. In a fixed step, whether it did since the last one. Either way, each press is seen once.
---@param name string
---@return boolean
function Input:pressed(name) end

---Whether a button or a control came up in this frame, even if it is down again. In a fixed step, whether it did since the last one.
---@param name string
---@return boolean
function Input:released(name) end

---How far a button or a control is pressed, from 0 to 1. Sticks and triggers give the values between.
---@param name string
---@return number
function Input:value(name) end

---@class Label
Label = {}

---A node that shows `text` in white, in the built-in font, 24 units high.
---@param text string|number
---@return NodeBuilder
function Label.new(text) end

---@class Node
---@field anchor Point|Pair The point of the node's box that lies at `position`: (0, 0) is the bottom left, (1, 1) the top right. The default is the centre.
---@field color integer|AnyColor The tint that multiplies the node's colours and its children's. The default is white, which changes nothing.
---@field lag number (Camera) The seconds in which the camera closes about two thirds of the distance to the followed node. Zero, the default, is at once.
---@field opacity number How solid the node is, from 0, clear, to 1, the default. It multiplies its children's opacity too.
---@field position Point|Pair Where the node's anchor lies, measured from its parent's anchor. y is up.
---@field rotation number The node's turn about its anchor, in radians, anticlockwise.
---@field scale Point|Pair The node's stretch about its anchor. The default is 1, and a negative one mirrors.
---@field size Point|Pair The size of the node's box, before scaling. A sprite is stretched over it.
---@field skew Point|Pair The angles, in radians, by which the node leans along x and along y.
---@field visible boolean Whether the node and its children are drawn and can be hit. Their callbacks run either way.
---@field x number `position.x`, which is quicker.
---@field y number `position.y`, which is quicker.
---@field z integer Siblings are drawn by z, then by arrival. A negative z goes behind the parent. A change puts the node last among its new equals.
Node = {}

---The smallest upright rectangle around the node's box, in its parent's space.
---@return AnyRect
function Node:bounds() end

---A node that draws nothing, to hold others.
---@return NodeBuilder
function Node.group() end

---The node's box in its own space, whose origin is the anchor.
---@return AnyRect
function Node:rect() end

---(Label) Changes the height of the font's em square. A bitmap font starts at its own size.
---@param size number
function Node:set_font_size(size) end

---(Label) The label's whole text, spans included.
---@return string
function Node:text() end

---The transform from the node's space to its parent's: skew, then scale, then rotation, then position.
---@return Affine2
function Node:transform() end

---@class NodeBuilder
NodeBuilder = {}

---Sets the node's anchor, the point of its box that lies at its position: (0, 0) is the bottom left, (1, 1) the top right.
---@param anchor Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:anchor(anchor) end

---Sets the node's position: where its anchor lies, measured from its parent's anchor. y is up.
---@param position Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:at(position) end

---Sets the colour that multiplies the node's own and its children's.
---@param color AnyColor
---@return NodeBuilder
function NodeBuilder:color(color) end

---Keeps the node and all below it out of the camera's reach, as a score display needs. Its coordinates are the screen's.
---@return NodeBuilder
function NodeBuilder:fixed_to_screen() end

---(Camera) Has the camera keep `node` in view. See `Camera.follow`.
---@param node Node
---@return NodeBuilder
function NodeBuilder:follow(node) end

---(Label) Sets the font, in place of the built-in one. See `Label.set_font`.
---@param font Font
---@return NodeBuilder
function NodeBuilder:font(font) end

---(Label) Sets the height of the font's em square. The default is 24 units, or a bitmap font's own size. See `Label.set_font_size`.
---@param size number
---@return NodeBuilder
function NodeBuilder:font_size(size) end

---Starts the node invisible.
---@return NodeBuilder
function NodeBuilder:hidden() end

---@param rect AnyRect
---@return NodeBuilder
function NodeBuilder:hit_box(rect) end

---@param name string
---@return NodeBuilder
function NodeBuilder:name(name) end

---Sets the opacity of the node and its children, from 0, clear, to 1, solid.
---@param opacity number
---@return NodeBuilder
function NodeBuilder:opacity(opacity) end

---Makes the node and all below it follow only this share of the camera's movement: less than 1 is far away.
---@param share Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:parallax(share) end

---Sets the node's rotation about its anchor, in radians, anticlockwise.
---@param radians number
---@return NodeBuilder
function NodeBuilder:rotation(radians) end

---Sets the node's scale: one factor, or one for each axis. A negative one mirrors.
---@param scale Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:scale(scale) end

---Sets the size of the node's box, before scaling. A label sets its own.
---@param size Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:size(size) end

---(Label) Makes the box this wide, and breaks lines to fit. See `Label.set_wrap`.
---@param width number
---@return NodeBuilder
function NodeBuilder:wrap(width) end

---Sets the node's z among its siblings. Higher is in front, the default is 0, and a negative z goes behind the parent.
---@param z integer
---@return NodeBuilder
function NodeBuilder:z(z) end

---@class Rect
---@field max Point The top right corner.
---@field min Point The bottom left corner.
Rect = {}

---The middle.
---@return Point
function Rect:center() end

---A rectangle from its centre and its size.
---@param center Point
---@param size Pair
---@return AnyRect
---@overload fun(x: number, y: number, size_x: number, size_y: number): AnyRect
function Rect.centered(center, size) end

---Whether `point` lies inside or on the edge.
---@param point Point
---@return boolean
---@overload fun(self: Rect, x: number, y: number): boolean
function Rect:contains(point) end

---The corners, anticlockwise from the bottom left.
---@return Point[]
function Rect:corners() end

---The rectangle with every edge moved out by `margin`, or in if it is negative.
---@param margin number
---@return AnyRect
function Rect:grow(margin) end

---The part that both cover, if it has any area.
---@param other AnyRect
---@return AnyRect?
function Rect:intersection(other) end

---A rectangle from its bottom left corner and its size.
---@param corner Point
---@param size Point
---@return AnyRect
---@overload fun(x: number, y: number, size_x: number, size_y: number): AnyRect
function Rect.new(corner, size) end

---Whether the two overlap by more than an edge.
---@param other AnyRect
---@return boolean
function Rect:overlaps(other) end

---The point at `fraction` of the size: `[0.0, 1.0]` is the top left corner.
---@param fraction Point
---@return Point
---@overload fun(self: Rect, x: number, y: number): Point
function Rect:point(fraction) end

---Width and height.
---@return Point
function Rect:size() end

---The smallest upright rectangle that holds this one after `transform`.
---@param transform Affine2
---@return AnyRect
function Rect:transformed(transform) end

---The smallest rectangle that holds both.
---@param other AnyRect
---@return AnyRect
function Rect:union(other) end

---@class Retained
Retained = {}

---The node that is kept.
---@return Node
function Retained:id() end

---@class Shape
Shape = {}

---A circle that fills the node's box, and so becomes an ellipse if the box is not square.
---@param radius number
---@return NodeBuilder
function Shape.circle(radius) end

---A closed figure with these corners.
---@param points Pair[]
---@return NodeBuilder
function Shape.polygon(points) end

---A rectangle that is the node's box, and follows its size.
---@param size Pair
---@return NodeBuilder
---@overload fun(x: number, y: number): NodeBuilder
function Shape.rect(size) end

---@class Sound
Sound = {}

---A copy that plays over and over, or with `false`, once.
---@param looped boolean
---@return Sound
function Sound:looped(looped) end

---A copy of the sound that is placed from -1 on the left to 1 on the right.
---@param pan number
---@return Sound
function Sound:pan(pan) end

---A copy that plays `pitch` times as fast and as high as the file, from 1/16 to 16.
---@param pitch number
---@return Sound
function Sound:pitch(pitch) end

---A copy that plays at `volume` times the file's amplitude, from 0 to 4.
---@param volume number
---@return Sound
function Sound:volume(volume) end

---@class Sprite
Sprite = {}

---A node that shows `image`, at the image's size and with its anchor.
---@param image Image
---@return NodeBuilder
function Sprite.new(image) end

---@class Timer
Timer = {}

---Makes the first call after `delay` seconds, in place of one interval. Zero changes nothing.
---@param seconds number
---@return Timer
function Timer:after(seconds) end

---A timer that is due every `interval` seconds, for ever. With zero, it is due once a frame.
---@param seconds number
---@return Timer
function Timer.every(seconds) end

---Names the timer, for `unschedule`. It replaces any timer that its node has under that name.
---@param key string
---@return Timer
function Timer:key(key) end

---A timer that is due once, after `delay` seconds.
---@param seconds number
---@return Timer
function Timer.once(seconds) end

---Calls at most once a frame, and drops the time left over in place of catching up.
---@return Timer
function Timer:once_a_frame() end

---Ends after this many calls.
---@param calls integer
---@return Timer
function Timer:times(calls) end

---@class Transition
Transition = {}

---The new scene fades in over the old one.
---@param seconds number
---@return Transition
function Transition.cross_fade(seconds) end

---The new scene shows through the old one in growing blotches, with hard edges. `d:masked_transition` gives it another pattern.
---@param seconds number
---@return Transition
function Transition.dissolve(seconds) end

---The old scene fades to `color`, and the new one fades in from it.
---@param seconds number
---@param color AnyColor
---@return Transition
function Transition.fade(seconds, color) end

---The new scene comes in from `side`, over the old one.
---@param seconds number
---@param side Side
---@return Transition
function Transition.move_in(seconds, side) end

---The new scene comes in from `side`, and pushes the old one out.
---@param seconds number
---@param side Side
---@return Transition
function Transition.slide(seconds, side) end

---A soft edge crosses the screen from `side`, and uncovers the new scene. `d:masked_transition` gives it another shape.
---@param seconds number
---@param side Side
---@return Transition
function Transition.wipe(seconds, side) end

---The old scene shrinks to nothing, and the new one grows from there.
---@param seconds number
---@return Transition
function Transition.zoom(seconds) end

---@class Vec2
---@field x number
---@field y number
---@operator add(Pair): Vec2
---@operator sub(Pair): Vec2
---@operator mul(Pair): Vec2
---@operator div(Pair): Vec2
---@operator unm: Vec2
Vec2 = {}

---@return Point
function Vec2:abs() end

---The turn from this direction to the other, in radians.
---@param other Point
---@return number
---@overload fun(self: Vec2, x: number, y: number): number
function Vec2:angle_to(other) end

---@param low Pair
---@param high Pair
---@return Point
---@overload fun(self: Vec2, x: number, y: number, high_x: number, high_y: number): Point
function Vec2:clamp(low, high) end

---@param length number
---@return Point
function Vec2:clamp_length_max(length) end

---@param other Pair
---@return number
---@overload fun(self: Vec2, x: number, y: number): number
function Vec2:distance(other) end

---@param other Pair
---@return number
---@overload fun(self: Vec2, x: number, y: number): number
function Vec2:dot(other) end

---@return Point
function Vec2:floor() end

---The vector of length 1 that points this way.
---@param radians number
---@return Point
function Vec2.from_angle(radians) end

---@return number
function Vec2:length() end

---The point that is `share` of the way to the other.
---@param other Point
---@param share number
---@return Point
---@overload fun(self: Vec2, x: number, y: number, share: number): Point
function Vec2:lerp(other, share) end

---Goes at most `distance` towards the other.
---@param other Point
---@param distance number
---@return Point
---@overload fun(self: Vec2, x: number, y: number, distance: number): Point
function Vec2:move_towards(other, distance) end

---The same direction with length 1. A zero vector stays zero.
---@return Point
function Vec2:normalize_or_zero() end

---Turned a quarter anticlockwise.
---@return Point
function Vec2:perp() end

---Its direction after a bounce off a surface.
---@param normal Point
---@return Point
---@overload fun(self: Vec2, x: number, y: number): Point
function Vec2:reflect(normal) end

---Turned anticlockwise.
---@param radians number
---@return Point
function Vec2:rotate_angle(radians) end

---@return Point
function Vec2:round() end

---Its direction, in radians from the x axis.
---@return number
function Vec2:to_angle() end

---@class Keys
---@field A string
---@field B string
---@field C string
---@field D string
---@field E string
---@field F string
---@field G string
---@field H string
---@field I string
---@field J string
---@field K string
---@field L string
---@field M string
---@field N string
---@field O string
---@field P string
---@field Q string
---@field R string
---@field S string
---@field T string
---@field U string
---@field V string
---@field W string
---@field X string
---@field Y string
---@field Z string
---@field Digit0 string
---@field Digit1 string
---@field Digit2 string
---@field Digit3 string
---@field Digit4 string
---@field Digit5 string
---@field Digit6 string
---@field Digit7 string
---@field Digit8 string
---@field Digit9 string
---@field F1 string
---@field F2 string
---@field F3 string
---@field F4 string
---@field F5 string
---@field F6 string
---@field F7 string
---@field F8 string
---@field F9 string
---@field F10 string
---@field F11 string
---@field F12 string
---@field Left string
---@field Right string
---@field Up string
---@field Down string
---@field Space string
---@field Enter string
---@field Escape string
---@field Tab string
---@field Backspace string
---@field Delete string
---@field Insert string
---@field Home string
---@field End string
---@field PageUp string
---@field PageDown string
---@field Menu string
---@field Pause string
---@field CapsLock string
---@field NumLock string
---@field ScrollLock string
---@field PrintScreen string
---@field ShiftLeft string
---@field ShiftRight string
---@field ControlLeft string
---@field ControlRight string
---@field AltLeft string
---@field AltRight string
---@field SuperLeft string
---@field SuperRight string
---@field Backquote string
---@field Minus string
---@field Equal string
---@field BracketLeft string
---@field BracketRight string
---@field Backslash string
---@field Semicolon string
---@field Quote string
---@field Comma string
---@field Period string
---@field Slash string
---@field IntlBackslash string
---@field IntlRo string
---@field IntlYen string
---@field Numpad0 string
---@field Numpad1 string
---@field Numpad2 string
---@field Numpad3 string
---@field Numpad4 string
---@field Numpad5 string
---@field Numpad6 string
---@field Numpad7 string
---@field Numpad8 string
---@field Numpad9 string
---@field NumpadAdd string
---@field NumpadSubtract string
---@field NumpadMultiply string
---@field NumpadDivide string
---@field NumpadDecimal string
---@field NumpadEnter string
Key = {}

---@class MouseButtons
---@field Left string
---@field Right string
---@field Middle string
---@field Back string
---@field Forward string
MouseButton = {}

---@class PadButtons
---@field South string
---@field East string
---@field North string
---@field West string
---@field Up string
---@field Down string
---@field Left string
---@field Right string
---@field LeftBumper string
---@field RightBumper string
---@field LeftTrigger string
---@field RightTrigger string
---@field Select string
---@field Start string
PadButton = {}
