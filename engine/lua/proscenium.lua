---@meta
-- What a Proscenium script can use, for the Lua language server. It is generated: do not edit it.

---@class Acceleration
---@field x number
---@field y number
---@field z number

---@class AfterDraw

---@class AfterSceneSwitch

---@class AfterUpdate

---@class AfterVisit

---@alias Align "Start"|"Left"|"Center"|"Right"

---@class AnimationEnded
---@field node Node
---@field animation string

---@class AnimationEvent
---@field node Node
---@field animation string
---@field name string
---@field part string
---@field numbers number[]
---@field texts string[]

---@class AnimationFrame
---@field image Image
---@field seconds number

---@class Answered
---@field choice integer?

---@alias AnyButton string

---@alias AnyColor Color|integer|number[]

---@alias AnyCurve Curve|number|number[]|Keyframe[]

---@alias AnyEase "Linear"|"SineIn"|"SineOut"|"SineInOut"|"QuadIn"|"QuadOut"|"QuadInOut"|"CubicIn"|"CubicOut"|"CubicInOut"|"QuartIn"|"QuartOut"|"QuartInOut"|"QuintIn"|"QuintOut"|"QuintInOut"|"ExpoIn"|"ExpoOut"|"ExpoInOut"|"CircIn"|"CircOut"|"CircInOut"|"BackIn"|"BackOut"|"BackInOut"|"BounceIn"|"BounceOut"|"BounceInOut"|"ElasticIn"|{ElasticIn: number}|"ElasticOut"|{ElasticOut: number}|"ElasticInOut"|{ElasticInOut: number}|{PowerIn: number}|{PowerOut: number}|{PowerInOut: number}|{Bezier: number[]}

---@alias AnyGradient Gradient|AnyColor|AnyColor[]|Keyframe[]

---@alias AnyKeys Keys|Keyframe[]

---@alias AnyLighting "Lit"|"Unshadowed"|"Unlit"|Lighting

---@alias AnyPaint Paint|AnyColor

---@alias AnyRect Rect|number[]

---@alias AssetKind "atlas"|"image"|"material"|"map"|"ldtk"|"effect"|"rig"|"sound"|"music"|"text"|"data"|"font"

---@class Background

---@class BeforeEnd

---@class BeforeSceneSwitch

---@class BeforeUpdate

---@alias Blend "Normal"|"Add"|"Multiply"|"Screen"

---@alias Blendable number|Vec2|Color|number[]

---@alias Blocked "Nothing"|"Keys"|"All"

---@alias Bus "Sounds"|"Music"|"Master"|userdata

---@class ButtonDown
---@field button AnyButton
---@field pad integer?

---@class ButtonRepeat
---@field button AnyButton
---@field pad integer?

---@class ButtonUp
---@field button AnyButton
---@field pad integer?

---@alias Callback fun(self: any, d: Director, ...: any): any

---@class Chosen
---@field index integer

---@alias Claim "Ignore"|"Share"|"Swallow"

---@class Click

---@alias Clip "Bounds"|AnyRect

---@class CloseRequested

---@class ColliderChanges
---@field friction number?
---@field bounce number?
---@field sensor boolean?
---@field one_way boolean?
---@field layers integer[]?

---@class Contact
---@field node Node
---@field other Node
---@field normal Vec2
---@field point Vec2
---@field impulse number
---@field collider ColliderId
---@field other_collider ColliderId

---@class ContactEnded
---@field node Node
---@field other Node

---@class ControlDown
---@field name string

---@class ControlUp
---@field name string

---@alias Cursor "Arrow"|"Hand"|"Text"|"Crosshair"|"Hidden"|Image

---@class DoubleTap
---@field position Vec2
---@field world Vec2

---@class DragAimed
---@field source Node
---@field target Node?

---@class DragEnded
---@field source Node
---@field target Node?

---@class DragOver
---@field source Node
---@field target Node
---@field entered boolean
---@field willing boolean

---@class DragStarted
---@field source Node

---@class Dropped
---@field item any
---@field source Node
---@field target Node
---@field position Vec2
---@field place Vec2

---@class Edited
---@field text string

---@class Entity
---@field id integer
---@field name string
---@field class string
---@field position Vec2
---@field size Vec2
---@field anchor Vec2
---@field bounds Rect
---@field properties table<string, any>
---@field level Level
---@field layer string
---@field tags string[]
---@field color Color
---@field image Image?

---@alias EventName "Acceleration"|"AfterDraw"|"AfterSceneSwitch"|"AfterUpdate"|"AfterVisit"|"AnimationEnded"|"AnimationEvent"|"Answered"|"Background"|"BeforeEnd"|"BeforeSceneSwitch"|"BeforeUpdate"|"ButtonDown"|"ButtonRepeat"|"ButtonUp"|"Chosen"|"Click"|"CloseRequested"|"Contact"|"ContactEnded"|"ControlDown"|"ControlUp"|"DoubleTap"|"DragAimed"|"DragEnded"|"DragOver"|"DragStarted"|"Dropped"|"Edited"|"Focus"|"FocusChanged"|"Foreground"|"Hover"|"Impact"|"JointBroken"|"KeyDown"|"KeyRepeat"|"KeyUp"|"LanguageChanged"|"LinkClicked"|"Loaded"|"LongPress"|"MouseMove"|"Overlap"|"OverlapEnded"|"PadConnected"|"PadDisconnected"|"PageTurned"|"Pasted"|"Pinch"|"Pointer"|"Pointers"|"Reloaded"|"Resized"|"Scrolled"|"Slid"|"Submitted"|"Swipe"|"TextComposing"|"TextInput"|"Toggled"|"Wheel"

---@class FilledCell
---@field cell Vec2
---@field tile integer

---@alias Filter "Linear"|"Nearest"

---@class Focus
---@field gained boolean

---@class FocusChanged
---@field from Node?
---@field to Node?

---@class Foreground

---@alias FrameRate integer|"Display"|"Unlimited"

---@class FrameSettings
---@field tile integer
---@field seconds number

---@class FrameSlice
---@field bounds Rect
---@field pivot Vec2

---@alias Hexagons "PointyTop"|"FlatTop"

---@alias HostKind "Desktop"|"Phone"|"Browser"

---@class Hover
---@field entered boolean

---@class Impact
---@field contact Contact
---@field speed number

---@class IndexRange
---@field first integer
---@field last integer

---@alias Intent "Up"|"Down"|"Left"|"Right"|"Next"|"Previous"|"Accept"|"Cancel"

---@class JointBroken
---@field joint JointId
---@field node Node
---@field other Node

---@class JointId

---@class KeyDown
---@field code AnyButton

---@class KeyRepeat
---@field code AnyButton

---@class KeyUp
---@field code AnyButton

---@alias Keyframe {[1]: number, [2]: any, [3]?: AnyEase}

---@class LanguageChanged
---@field language string

---@class LayerSettings
---@field name string
---@field cells Cells?
---@field objects ObjectSettings[]?
---@field image Image?
---@field repeats boolean[]?
---@field layers any[]?
---@field class string?
---@field visible boolean?
---@field opacity number?
---@field tint AnyColor?
---@field offset Point?
---@field parallax Pair?
---@field grid Grid?
---@field properties (table<string, any>)?

---@alias LeastQuality "Low"|"Medium"|"High"

---@alias LevelDirection "North"|"NorthEast"|"East"|"SouthEast"|"South"|"SouthWest"|"West"|"NorthWest"|"Above"|"Below"|"Overlapping"

---@class LinkClicked
---@field target string

---@class Loaded
---@field path string
---@field error string?

---@class LongPress
---@field id PointerId
---@field position Vec2
---@field world Vec2

---@class MapLayer
---@field name string
---@field class string
---@field kind MapLayerKind
---@field visible boolean
---@field opacity number
---@field tint Color
---@field offset Vec2
---@field parallax Vec2
---@field grid Grid
---@field properties table<string, any>
---@field cells Cells?
---@field objects MapObject[]?
---@field image Image?
---@field members string[]?

---@alias MapLayerKind "Tiles"|"Objects"|"Image"|"Group"

---@class MapObject
---@field id integer
---@field name string
---@field class string
---@field shape ObjectKind
---@field position Vec2
---@field size Vec2
---@field anchor Vec2
---@field rotation number
---@field visible boolean
---@field opacity number
---@field bounds Rect
---@field points Vec2[]
---@field tile integer?
---@field text string?
---@field properties table<string, any>

---@class MapSettings
---@field grid Grid
---@field tilesets Tileset[]?
---@field tiles TileSettings[]?
---@field layers LayerSettings[]?
---@field infinite boolean?
---@field background AnyColor?
---@field class string?
---@field properties (table<string, any>)?

---@class Monitor
---@field name string
---@field pixels Vec2
---@field hertz number
---@field has_window boolean

---@class MouseMove
---@field position Vec2

---@class NamedAnimation
---@field name string
---@field animation Animation

---@class NamedImage
---@field name string
---@field image Image

---@class Neighbor
---@field direction LevelDirection
---@field level Level

---@alias ObjectKind "Rect"|"Ellipse"|"Capsule"|"Point"|"Polygon"|"Polyline"|"Tile"|"Text"

---@class ObjectSettings
---@field shape ObjectKind?
---@field bounds AnyRect?
---@field position Point?
---@field points Point[]?
---@field tile integer?
---@field id integer?
---@field name string?
---@field class string?
---@field anchor Point?
---@field rotation number?
---@field visible boolean?
---@field properties (table<string, any>)?

---@alias Orientation "Orthogonal"|"Isometric"|"Staggered"|"Hexagonal"|"Oblique"

---@alias Overflow "Wrap"|"Shrink"|"Ellipsis"

---@class Overlap
---@field node Node
---@field other Node
---@field collider ColliderId
---@field other_collider ColliderId

---@class OverlapEnded
---@field node Node
---@field other Node
---@field collider ColliderId
---@field other_collider ColliderId

---@class PadConnected
---@field pad integer
---@field name string

---@class PadDisconnected
---@field pad integer

---@class PageTurned
---@field page integer

---@alias Pair Vec2|number[]|number

---@alias Parameter number|Vec2|Color|number[]

---@alias ParticleFrames "OverLife"|"Looping"|"Random"

---@class Pasted
---@field text string

---@alias Phase "Down"|"Move"|"Up"|"Cancel"

---@class Pinch
---@field center Vec2
---@field scale number
---@field rotation number
---@field delta Vec2

---@class Playing
---@field layer integer
---@field name string
---@field time number
---@field duration number
---@field frame integer
---@field has_ended boolean

---@alias Point Vec2|number[]

---@class Pointer
---@field id PointerId
---@field phase Phase
---@field position Vec2
---@field world Vec2
---@field delta Vec2
---@field start Vec2
---@field is_drag boolean
---@field is_primary boolean
---@field can_click boolean

---@alias PointerId string|integer

---@class Pointers
---@field pointers Pointer[]

---@alias Progress "Rightward"|"Leftward"|"Upward"|"Downward"|"Clockwise"|"Anticlockwise"

---@alias Quality "Auto"|"Low"|"Medium"|"High"

---@class RayHit
---@field node Node
---@field point Vec2
---@field normal Vec2
---@field collider ColliderId
---@field distance number

---@class Reloaded
---@field path string

---@class Resized
---@field pixels Vec2

---@alias Resolution "Fit"|"Fill"|"Stretch"|"FixedWidth"|"FixedHeight"|"WholeMultiples"

---@alias Role "Group"|"Text"|"Image"|"Button"|"Toggle"|"Slider"|"ProgressBar"|"TextField"|"TextArea"|"List"|"ListItem"|"ScrollView"|"Dialog"|"TabList"|"Tab"|"DropDown"|"Tooltip"

---@class SaveInfo
---@field name string
---@field modified number

---@class Scrolled

---@class SheetSettings
---@field margin integer?
---@field spacing integer?

---@alias Side "Left"|"Right"|"Top"|"Bottom"

---@class Slice
---@field name string
---@field frame integer
---@field bounds Rect
---@field image Image
---@field borders number[]?
---@field data string

---@class Slid
---@field value number

---@class Solid
---@field shape SolidKind
---@field points Vec2[]
---@field radius number?
---@field sensor boolean
---@field one_way boolean
---@field name string
---@field class string
---@field object integer?
---@field cell Vec2?
---@field tile integer?

---@alias SolidKind "Polygon"|"Line"|"Capsule"

---@alias Stagger "OddRows"|"EvenRows"|"OddColumns"|"EvenColumns"

---@class Stats
---@field fps number
---@field mpf number
---@field nodes integer
---@field draw_calls integer
---@field quads integer
---@field quads_sent integer
---@field texels integer
---@field texts_shaped integer
---@field quality string

---@class Submitted
---@field text string

---@class Swipe
---@field start Vec2
---@field direction Vec2
---@field velocity Vec2

---@class TerrainTile
---@field id integer
---@field marks integer[]

---@class TextComposing
---@field text string
---@field cursor IndexRange?

---@class TextInput
---@field text string

---@alias TileFlag "FLIP_X"|"FLIP_Y"|"FLIP_DIAGONAL"|"TURN_120"

---@class TileFrame
---@field tile integer
---@field seconds number

---@class TileInfo
---@field id integer
---@field class string
---@field image Image?
---@field animation TileFrame[]
---@field collision MapObject[]
---@field probability number
---@field properties table<string, any>

---@class TileSettings
---@field tile integer
---@field class string?
---@field collision ObjectSettings[]?
---@field animation FrameSettings[]?
---@field probability number?
---@field properties (table<string, any>)?

---@alias TimedImage AnimationFrame|{[1]: Image, [2]: number}

---@class Toggled
---@field on boolean

---@class Token

---@alias TokenKind "FixedUpdate"|"Update"|"LateUpdate"|"Timer"|"Action"|"Task"|"Listener"

---@class Voice

---@class Wheel
---@field delta Vec2

---@alias WhichStick "Left"|"Right"

---@class WidgetInfo
---@field id Node
---@field parent Node?
---@field role Role
---@field name string
---@field value WidgetValue?
---@field min number?
---@field max number?
---@field step number?
---@field enabled boolean
---@field focusable boolean
---@field modal boolean
---@field bounds Rect

---@alias WidgetValue boolean|number|string

---@alias WorldLayout "Free"|"GridVania"|"Horizontal"|"Vertical"

---Shows each frame of `animation` on a sprite, and stays on the last. Loop it with `forever` or `times`.
---@param animation Animation
---@return Action
function animate(animation) end

---Follows a cubic Bézier curve, given as two control points and the end, each measured from where the node starts.
---@param seconds number
---@param points Point[]
---@return Action
function bezier_by(seconds, points) end

---Follows a cubic Bézier curve, given as two control points and the end.
---@param seconds number
---@param points Point[]
---@return Action
function bezier_to(seconds, points) end

---Hides and shows the node `times` times. When it ends or is stopped, the node is as it was.
---@param seconds number
---@param times integer
---@return Action
function blink(seconds, times) end

---Calls `callback(self, d)` with the `self` of `owner`, which need not be the node that runs the action.
---@param owner Node
---@param callback Callback
---@return Action
function call(owner, callback) end

---Calls `callback(self, d, node)` with the node that the action aims at, and the `self` of that.
---@param callback Callback
---@return Action
function call_with_node(callback) end

---Follows a smooth curve through `points`, each measured from where the node starts. It is a `spline_by` with the tension 0.5.
---@param seconds number
---@param points Point[]
---@return Action
function catmull_rom_by(seconds, points) end

---Follows a smooth curve through `points`. It is a `spline_to` with the tension 0.5, which cocos2d calls Catmull-Rom.
---@param seconds number
---@param points Point[]
---@return Action
function catmull_rom_to(seconds, points) end

---An action of the script's own. Each time it begins, `start(self, d, node)` returns the function that is then called with `self`, `d` and the progress, which ends with exactly 1.
---@param seconds number
---@param start Callback
---@return Action
function custom(seconds, start) end

---Does nothing for `seconds`.
---@param seconds number
---@return Action
function delay(seconds) end

---Adds `change` to the opacity.
---@param seconds number
---@param change number
---@return Action
function fade_by(seconds, change) end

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
---@param opacity number
---@return Action
function fade_to(seconds, opacity) end

---Goes in straight lines through `points`, starting at the first, at `speed` pixels a second. A `Route` gives such points.
---@param speed number
---@param points Route|Point[]
---@return Action
function follow_path(speed, points) end

---Makes the node invisible.
---@return Action
function hide() end

---Goes by `offset` in `jumps` arcs of `height`.
---@param seconds number
---@param offset Point
---@param height number
---@param jumps integer
---@return Action
---@overload fun(seconds: number, x: number, y: number, height: number, jumps: integer): Action
function jump_by(seconds, offset, height, jumps) end

---Goes to `position` in `jumps` arcs of `height`.
---@param seconds number
---@param position Point
---@param height number
---@param jumps integer
---@return Action
---@overload fun(seconds: number, x: number, y: number, height: number, jumps: integer): Action
function jump_to(seconds, position, height, jumps) end

---Moves by `offset`.
---@param seconds number
---@param offset Point
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function move_by(seconds, offset) end

---Moves to `position`. Other moves that run at the same time add to it.
---@param seconds number
---@param position Point
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function move_to(seconds, position) end

---Puts the node at `position`, at once.
---@param position Point
---@return Action
---@overload fun(x: number, y: number): Action
function place(position) end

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
---@param angle number
---@return Action
function rotate_by(seconds, angle) end

---Turns to `angle`, in radians, the shorter way round. It may end a whole turn away from that number.
---@param seconds number
---@param angle number
---@return Action
function rotate_to(seconds, angle) end

---Multiplies the scale by `factor`.
---@param seconds number
---@param factor Pair
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function scale_by(seconds, factor) end

---Scales to `scale`.
---@param seconds number
---@param scale Pair
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function scale_to(seconds, scale) end

---Each of `actions`, one after another. Time left over from one goes to the next.
---@param actions Action[]
---@return Action
function sequence(actions) end

---Makes the node visible.
---@return Action
function show() end

---Skews by `angles`, in radians.
---@param seconds number
---@param angles Point
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function skew_by(seconds, angles) end

---Skews to `angles`, in radians.
---@param seconds number
---@param angles Point
---@return Action
---@overload fun(seconds: number, x: number, y: number): Action
function skew_to(seconds, angles) end

---Follows a cardinal spline through `points`, each measured from where the node starts. `spline_to` explains `tension`.
---@param seconds number
---@param points Point[]
---@param tension number
---@return Action
function spline_by(seconds, points, tension) end

---Follows a cardinal spline through `points`, starting at the first. A `tension` of 1 goes in straight lines, and 0 in wide curves. With one point it stays there, and with none it only waits.
---@param seconds number
---@param points Point[]
---@param tension number
---@return Action
function spline_to(seconds, points, tension) end

---Adds `{red, green, blue}` to the colour. Each is from -1 to 1.
---@param seconds number
---@param change number[]
---@return Action
function tint_by(seconds, change) end

---Tints to the red, green and blue of `color`.
---@param seconds number
---@param color AnyColor
---@return Action
function tint_to(seconds, color) end

---All of `actions` at once, until the last has ended.
---@param actions Action[]
---@return Action
function together(actions) end

---Hides the node if it is visible, and shows it if not.
---@return Action
function toggle_visibility() end

---Goes from one number, vec2 or Color to another, and calls `set(self, d, value)` on the way. `0xff8800` is a number here, so write a colour as `Color.hex(0xff8800)`.
---@param owner Node
---@param seconds number
---@param from Blendable
---@param to Blendable
---@param set Callback
---@return Action
function tween(owner, seconds, from, to, set) end

---A vector. It has `x` and `y`, and takes `+`, `-`, `*` and `/`.
---@param x number
---@param y number
---@return Vec2
function vec2(x, y) end

---In a function given to `d:start`: waits for seconds, for a frame with 0 or nothing, or until a function gives true. An action runs on `node` or else on the owner, and gives whether it finished. An event gives its value; with `node` it must come from that, and gives nil if the node goes first.
---@param what (number|Action|string|Callback)?
---@param node Node?
---@return any
function wait(what, node) end

---@class Action
Action = {}

---How long the action takes, in seconds. That is infinite if it never ends.
---@return number
function Action:duration() end

---Plays this action with its time bent by `ease`. An action that never ends is left as it is.
---@param ease AnyEase
---@return Action
function Action:ease(ease) end

---Plays this action over and over. If it takes no time, it makes one lap a frame.
---@return Action
function Action:forever() end

---Plays this action on `target`, in place of the node that runs it. If the target is gone, it only takes its time.
---@param target Node
---@return Action
function Action:on(target) end

---The action that undoes this one, retracing its path.
---@return Action
function Action:reverse() end

---This action played backwards, like a film: the node jumps to where the action would end, and goes back to where it is now. Calls are made in the opposite order.
---@return Action
function Action:reversed_time() end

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
---@field translation Vec2
Affine2 = {}

---@return Affine2
function Affine2:inverse() end

---@param point Point
---@return Vec2
---@overload fun(self: Affine2, x: number, y: number): Vec2
function Affine2:transform_point2(point) end

---As `transform_point2`, without the translation.
---@param vector Point
---@return Vec2
---@overload fun(self: Affine2, x: number, y: number): Vec2
function Affine2:transform_vector2(vector) end

---@class Agent
Agent = {}

---Whether the walker has room to go straight from one point to another. With both the same, whether it fits there.
---@param from Point
---@param to Point
---@return boolean
---@overload fun(self: Agent, x: number, y: number, to_x: number, to_y: number): boolean
function Agent:can_walk(from, to) end

---The way to `goal` from everywhere at once, for a crowd of such walkers.
---@param goal Point
---@return FlowField
---@overload fun(self: Agent, x: number, y: number): FlowField
function Agent:flow_to(goal) end

---The cheapest route between two points that has room for the walker, or nil if there is none.
---@param from Point
---@param to Point
---@return Route?
---@overload fun(self: Agent, x: number, y: number, to_x: number, to_y: number): Route?
function Agent:path(from, to) end

---As `path`, but if the goal cannot be reached, the route ends in the nearest cell that can.
---@param from Point
---@param to Point
---@return Route?
---@overload fun(self: Agent, x: number, y: number, to_x: number, to_y: number): Route?
function Agent:path_towards(from, to) end

---Has routes go from the middle of one cell to that of the next, in place of the fewest straight lines.
---@return Agent
function Agent:unsmoothed() end

---@class Animation
Animation = {}

---The names of the events that are sent as `frame` begins. Frames count from 1.
---@param frame integer
---@return string[]
function Animation:events(frame) end

---The animation's images, each with its seconds.
---@return AnimationFrame[]
function Animation:frames() end

---How often its file says that it plays, as one of a node's named animations. nil is for ever.
---@return integer?
function Animation:laps() end

---An animation in which every image shows for `seconds`.
---@param images Image[]
---@param seconds number
---@return Animation
function Animation.new(images, seconds) end

---A copy that plays forwards and then backwards, without the ends twice, so that it loops smoothly.
---@return Animation
function Animation:ping_pong() end

---A copy of the animation that plays backwards.
---@return Animation
function Animation:reversed() end

---The box of a slice in `frame`, and its pivot, in pixels from the frame's bottom left. It is nil where the slice is hidden or empty. A slice with no pivot has it in its middle.
---@param frame integer
---@param name string
---@return FrameSlice?
function Animation:slice(frame, name) end

---The names of the slices of its file.
---@return string[]
function Animation:slice_names() end

---An animation in which each frame has its own time, as `{image, seconds}`.
---@param frames TimedImage[]
---@return Animation
function Animation.timed(frames) end

---@class Animations
Animations = {}

---Has an animation send an `AnimationEvent` as one of its frames begins to show. They count from 1.
---@param animation string
---@param frame integer
---@param name string
---@return Animations
function Animations:event(animation, frame, name) end

---Adds an animation of a sprite's frames, or replaces the one with this name. It loops, unless its file or a `Cue` says otherwise.
---@param name string
---@param animation Animation
---@return Animations
function Animations:frames(name, animation) end

---Has the node's hit box follow a slice. In a frame without that slice, no query finds the node. It is an error if there is no such slice.
---@param slice string
---@return Animations
function Animations:hit_box(slice) end

---Adds a keyframe clip, or replaces the animation with this name.
---@param name string
---@param clip Keyframes
---@return Animations
function Animations:keyframes(name, clip) end

---A set with no animations.
---@return Animations
function Animations.new() end

---The animations of an atlas, such as the tags of an Aseprite file, with their events and slices. They follow the file when it is reloaded.
---@param atlas Atlas
---@return Animations
function Animations.of(atlas) end

---Has the node's anchor follow the pivot of a slice, so that this point of the picture stays at the node's position. A frame without that slice keeps the anchor. It is an error if there is no such slice.
---@param slice string
---@return Animations
function Animations:pivot(slice) end

---Gives the frames from `first` to `last` of an animation a slice, in their pixels from the bottom left.
---@param animation string
---@param first integer
---@param last integer
---@param name string
---@param bounds AnyRect
---@return Animations
function Animations:slice(animation, first, last, name, bounds) end

---@class Atlas
Atlas = {}

---The animation with this name: an Aseprite tag, or a TexturePacker animation at ten frames a second. The empty name is all of an Aseprite file's frames. Where layers or sprites were exported apart, `"shadow/walk"` is the tag `walk` of the one named `shadow`.
---@param name string
---@return Animation
function Atlas:animation(name) end

---Every animation with its name, in the file's order.
---@return NamedAnimation[]
function Atlas:animations() end

---The frame with this name or alias. Those of an `.aseprite` file are `"0"`, `"1"` and so on.
---@param name string
---@return Image
function Atlas:image(name) end

---Every frame with its name, in the file's order.
---@return NamedImage[]
function Atlas:images() end

---The layers and groups of an `.aseprite` file, hidden ones too, from the bottom up. One in a group is named as `"armour/helmet"` is. Other formats have none.
---@return string[]
function Atlas:layers() end

---An Aseprite file's slices.
---@return Slice[]
function Atlas:slices() end

---The atlas of the same `.aseprite` file with only these of its `layers`, in the file's order. One that is named shows even if it is hidden. A group brings those of its members that are not hidden.
---@param layers string[]
---@return Atlas
function Atlas:with_layers(layers) end

---@class Bindings
Bindings = {}

---Adds `button` to those of the control `name`.
---@param name string
---@param button AnyButton
---@return Bindings
function Bindings:bind(name, button) end

---Makes an axis, which runs from -1 with the control `negative` to 1 with `positive`. Bind those first.
---@param name string
---@param negative string
---@param positive string
---@return Bindings
function Bindings:bind_axis(name, negative, positive) end

---The buttons of a control.
---@param name string
---@return AnyButton[]
function Bindings:buttons(name) end

---The names of the controls, in alphabetical order.
---@return string[]
function Bindings:names() end

---Makes `button` the control's only one on its device, and leaves the other devices alone.
---@param name string
---@param button AnyButton
---@return Bindings
function Bindings:rebind(name, button) end

---Takes the bindings that `to_table` gave. Controls that those lack stay as they are, and nil changes nothing.
---@param saved table?
---@return Bindings
function Bindings:restore(saved) end

---Sets how far a stick can stray before it counts, from 0 to 0.9. The default is 0.15.
---@param radius number
---@return Bindings
function Bindings:set_dead_zone(radius) end

---All the bindings as plain data, for `d:save`.
---@return any
function Bindings:to_table() end

---Takes `button` from the control `name`.
---@param name string
---@param button AnyButton
---@return Bindings
function Bindings:unbind(name, button) end

---@class Body
Body = {}

---Changes the colliders of a map's body that have this class or name, or with `"*"` all of them.
---@param which string
---@param changes ColliderChanges
---@return Body
function Body:adjust(which, changes) end

---Adds another shape. A character is only stopped by its first.
---@param collider Collider
---@return Body
function Body:and_(collider) end

---A body that falls, goes at the velocity that it is given, walks up and down slopes, and slides along walls. It rides what it stands on, pushes dynamic bodies, and is pushed by kinematic ones and by heavier dynamic ones. Nothing knocks it over, and its node follows it.
---@param collider Collider
---@return Body
function Body.character(collider) end

---Slows a dynamic body as air would: at 1, by about two thirds in a second.
---@param damping number
---@return Body
function Body:damping(damping) end

---A body that falls, bounces and is pushed. Its node follows it, and setting the node's position puts it there at once.
---@param collider Collider
---@return Body
function Body.dynamic(collider) end

---A body that stands where its node is, as a wall does.
---@param collider Collider
---@return Body
function Body.fixed(collider) end

---Has a map's body follow the cells that its node's layers show, as the game edits them and as the file is reloaded. The node must be a `TileMap`.
---@return Body
function Body:follow_edits() end

---A fixed body for the node of a `TileMap`, from the layer or group with this name.
---@param map TiledMap
---@param layer string
---@return Body
function Body.from_map(map, layer) end

---Multiplies the pull of gravity on the body.
---@param scale number
---@return Body
function Body:gravity_scale(scale) end

---A body that follows its node, pushing and carrying others, as a moving platform does.
---@param collider Collider
---@return Body
function Body.kinematic(collider) end

---Sets the mass of the whole body, in place of what its colliders' densities give.
---@param mass number
---@return Body
function Body:mass(mass) end

---Sets the steepest slope that a character can stand on, in radians. The default is 50°.
---@param radians number
---@return Body
function Body:max_slope(radians) end

---Makes a character one that is seen from above: it has no floor and does not fall, whatever the scene's gravity.
---@return Body
function Body:top_down() end

---Keeps a dynamic body from turning.
---@return Body
function Body:upright() end

---Sets the body's first velocity, in pixels a second.
---@param velocity Point
---@return Body
---@overload fun(self: Body, x: number, y: number): Body
function Body:velocity(velocity) end

---@class Bone
Bone = {}

---Sets where it starts.
---@param position Point
---@return Bone
---@overload fun(self: Bone, x: number, y: number): Bone
function Bone:at(position) end

---Has it keep its own direction when its parent turns, as a foot that stays level does.
---@return Bone
function Bone:ignore_rotation() end

---Has it keep its own size when its parent is scaled.
---@return Bone
function Bone:ignore_scale() end

---Sets how far its tip is from its start. `Ik.two_bones` and `Part.bend` need that.
---@param length number
---@return Bone
function Bone:length(length) end

---A bone at the rig's origin, pointing right.
---@param name string
---@return Bone
function Bone.new(name) end

---Sets the bone that it moves with, and in whose space it is described.
---@param parent string
---@return Bone
function Bone:parent(parent) end

---Sets its turn, in radians, anticlockwise.
---@param radians number
---@return Bone
function Bone:rotation(radians) end

---Sets its scale: one factor, or one for each axis.
---@param scale Pair
---@return Bone
---@overload fun(self: Bone, x: number, y: number): Bone
function Bone:scale(scale) end

---@class Brush
Brush = {}

---Puts the terrain in cells, joined to each other and to neighbours that have it. Its edges lie within those cells, and it reaches no others. It suits roads, fences and walls.
---@param cells Point[]
function Brush:connect(cells) end

---Undoes `connect`: takes the terrain from cells, and closes off the neighbours that have it.
---@param cells Point[]
function Brush:disconnect(cells) end

---Empties cells of every terrain of the set, and gives those around them edges that face the gap.
---@param cells Point[]
function Brush:erase(cells) end

---Has the brush follow a layer's own grid, and not the map's.
---@param grid Grid
---@return Brush
function Brush:on(grid) end

---Covers cells wholly with the terrain, and gives those around them its edges. It suits ground and water.
---@param cells Point[]
function Brush:paint(cells) end

---@class Button
Button = {}

---A button that says `text`.
---@param text string|number
---@return NodeBuilder
function Button.new(text) end

---@class Camera
Camera = {}

---A camera over the whole screen, looking at its parent's anchor.
---@return NodeBuilder
function Camera.new() end

---@class Cells
Cells = {}

---A list of each cell that has a tile, from the column and row of `first` to those of `last`, row by row.
---@param first Point
---@param last Point
---@return FilledCell[]
---@overload fun(self: Cells, x: number, y: number, last_x: number, last_y: number): FilledCell[]
function Cells:between(first, last) end

---Each cell whose tile is not as in `earlier`, chunk by chunk. If that is a clone, what they still share is not read.
---@param earlier Cells
---@return Vec2[]
function Cells:changed_since(earlier) end

---A copy that later edits leave alone. It is cheap.
---@return Cells
function Cells:clone() end

---So many columns and rows, with the tile that `tile(column, row)` gives for each, counted from 0.
---@param size Point
---@param tile function
---@return Cells
---@overload fun(x: number, y: number, tile: function): Cells
function Cells.from_fn(size, tile) end

---The cells of a list of rows from the top, each a list of tiles in which 0 is none.
---@param rows integer[][]
---@return Cells
function Cells.from_rows(rows) end

---The tile in a cell.
---@param cell Point
---@return integer?
---@overload fun(self: Cells, x: number, y: number): integer?
function Cells:get(cell) end

---A list of each cell that has a tile, row by row.
---@return FilledCell[]
function Cells:iter() end

---Cells with no tiles yet.
---@return Cells
function Cells.new() end

---Puts a tile in a cell, or with nil empties it. It may lie outside the map, by up to a million cells.
---@param cell Point
---@param tile integer?
---@overload fun(self: Cells, x: number, y: number, tile: integer?)
function Cells:set(cell, tile) end

---A brush for the terrain with this name in one of the map's terrain sets. `"Set/Terrain"` tells two of one name apart, and a set's name alone stands for its first terrain. It is an error if that finds none, or several.
---@param map TiledMap
---@param name string
---@return Brush
function Cells:terrain(map, name) end

---@class Collider
Collider = {}

---Moves the collider from the node's anchor.
---@param offset Point
---@return Collider
---@overload fun(self: Collider, x: number, y: number): Collider
function Collider:at(offset) end

---Sets the share of its speed that a collider keeps in a bounce. Of two, the greater counts. The default is 0.
---@param bounce number
---@return Collider
function Collider:bounce(bounce) end

---A rectangle whose shorter sides are half circles. It suits a character.
---@param size Pair
---@return Collider
---@overload fun(x: number, y: number): Collider
function Collider.capsule(size) end

---A circle.
---@param radius number
---@return Collider
function Collider.circle(radius) end

---For a collider of a map, the class of its object, collision shape or tile. It is empty if there is none.
---@return string
function Collider:class() end

---Sets the mass of a square of 32 pixels. The default is 1.
---@param density number
---@return Collider
function Collider:density(density) end

---Sets how the collider grips: 0 is ice. The default is 0.5.
---@param friction number
---@return Collider
function Collider:friction(friction) end

---Sets, a bit for each of 32 layers, which the collider is `on` and which it `meets`. Two touch only if each meets the other. By default it is on the first and meets all.
---@param on integer
---@param meets integer
---@return Collider
function Collider:layers(on, meets) end

---A line through `points`, with no inside and no mass. It suits terrain.
---@param points Point[]
---@return Collider
function Collider.line(points) end

---The name that the collider was given, or that its object has in a map. It is empty if there is none.
---@return string
function Collider:name() end

---Gives the collider a name, by which a listener can tell it from the body's others.
---@param name string
---@return Collider
function Collider:named(name) end

---For a collider that is an object of a map, that object's id in the map.
---@return integer?
function Collider:object() end

---Has the collider stop only what comes from above.
---@return Collider
function Collider:one_way() end

---A solid figure with up to 1,000 corners, convex or not, whose sides do not cross.
---@param points Point[]
---@return Collider
function Collider.polygon(points) end

---A rectangle.
---@param size Pair
---@return Collider
---@overload fun(x: number, y: number): Collider
function Collider.rect(size) end

---Turns the collider by `rotation` radians, about the place that `at` gives it.
---@param radians number
---@return Collider
function Collider:rotation(radians) end

---Has the collider stop nothing, and only report `Contact` and `Overlap`.
---@return Collider
function Collider:sensor() end

---@class ColliderId
---@field index integer Which of the body's colliders it is, counted from 1.
---@field node Node The node of the body.
ColliderId = {}

---The first collider of a node's body.
---@param node Node
---@return ColliderId
function ColliderId.first(node) end

---@class Color
---@field a number Alpha: 0 is clear, 1 is solid.
---@field b number Blue.
---@field g number Green.
---@field r number Red.
Color = {}

---A colour from red, green, blue and alpha, each from 0 to 255.
---@param bytes integer[]
---@return Color
function Color.from_bytes(bytes) end

---A solid colour from `0xRRGGBB`.
---@param rgb integer
---@return Color
function Color.hex(rgb) end

---The colour a fraction `t` of the way to `other`.
---@param other AnyColor
---@param t number
---@return Color
function Color:lerp(other, t) end

---A solid colour.
---@param r number
---@param g number
---@param b number
---@return Color
function Color.rgb(r, g, b) end

---Red, green, blue and alpha, each from 0 to 255.
---@return integer[]
function Color:to_bytes() end

---The same colour with another alpha.
---@param a number
---@return Color
function Color:with_alpha(a) end

---@class Cue
Cue = {}

---Plays it to its end, where it still counts as playing. So a game can ask for it in every frame, as for a jump.
---@return Cue
function Cue:and_hold() end

---Plays it to its end, and then goes back to the loop that it interrupted, where that was, or to the one that was queued last. An interrupted animation that would have ended is only shown at its end.
---@return Cue
function Cue:and_return() end

---Cross-fades to it over `seconds`. A sprite's frames do not blend, and change at once.
---@param seconds number
---@return Cue
function Cue:fade(seconds) end

---Plays it over and over.
---@return Cue
function Cue:forever() end

---Starts it as far through its lap as the animation that it replaces was, so that a walk turns into a run in step.
---@return Cue
function Cue:in_step() end

---Plays it on a layer other than 0, up to 255. Each layer plays one animation and has its own queue. A higher one overrides the lower ones in all that its animation moves.
---@param layer integer
---@return Cue
function Cue:layer(layer) end

---The animation with this name, played as often as it says itself.
---@param name string
---@return Cue
function Cue.new(name) end

---No animation: playing it empties its layer, and what was playing can fade out.
---@return Cue
function Cue.none() end

---Plays it once, and stays on its end.
---@return Cue
function Cue:once() end

---Starts it at once and afresh, even if it is playing already or another is to be returned from.
---@return Cue
function Cue:restart() end

---Plays it `speed` times as fast. With a negative speed it plays backwards, from its end.
---@param speed number
---@return Cue
function Cue:speed(speed) end

---Starts it `seconds` in. The events before that are not sent.
---@param seconds number
---@return Cue
function Cue:start_at(seconds) end

---Plays it `laps` times, and at least once.
---@param laps integer
---@return Cue
function Cue:times(laps) end

---Sets how strongly it overrides the layers below, from 0 to 1, the default.
---@param weight number
---@return Cue
function Cue:weight(weight) end

---@class Curve
Curve = {}

---The point at `progress`, for a node that set out from `start`.
---@param place number
---@return number
function Curve:at(place) end

---Has every stop so far approached with `ease`.
---@param ease AnyEase
---@return AnyCurve
function Curve:ease(ease) end

---A curve through evenly spaced numbers, or through stops, each `{place, value}` or `{place, value, ease}`.
---@param stops AnyCurve
---@return AnyCurve
function Curve.new(stops) end

---Adds a stop, which is approached from the one before it with `ease`.
---@param place number
---@param value number
---@param ease AnyEase?
---@return AnyCurve
function Curve:stop(place, value, ease) end

---@class Dialog
Dialog = {}

---A dialog with a button for each choice. The first has the focus.
---@param question string|number
---@param choices (string|number)[]
---@return NodeBuilder
function Dialog.new(question, choices) end

---@class Director
Director = {}

---How many actions the node is running.
---@param node Node
---@return integer
function Director:action_count(node) end

---Does what a click on a widget does. It returns false, and does nothing, if the widget is off, hidden, paused or behind a modal one.
---@param widget Node
---@return boolean
function Director:activate(widget) end

---Makes a node, as the last child of `parent` among those of its z. If the parent has been removed, so is the node.
---@param parent Node
---@param node NodeBuilder
---@return Node
function Director:add(parent, node) end

---Gives a node a body, in place of any that it has, for as long as the node lasts. The body takes part in the physics of whichever scene the node is in, which runs in fixed steps, and waits while it is in none.
---@param node Node
---@param body Body
function Director:add_body(node, body) end

---Makes a bus that feeds into `parent`, and so takes its volume, pause and effects too. If there is one of this name already, that is returned. It is an error if that has another parent, or if there are 32.
---@param name string
---@param parent Bus
---@return Bus
function Director:add_bus(name, parent) end

---Adds a font in which labels shaped from now on find the characters that their own lacks. The built-in font is tried first, then emoji fonts, other outline fonts and bitmap fonts, each in the order in which they were added. No other font is a fallback.
---@param font Font
function Director:add_fallback_font(font) end

---Adds the messages of a Fluent file to a language, whose tag is such as `en` or `pt-BR`.
---@param language string
---@param path string
function Director:add_language(language, path) end

---Turns a bone to point at `point`, however the node is mirrored or scaled. nil leaves it to its animations again.
---@param skeleton Node
---@param bone string
---@param point Point?
---@overload fun(self: Director, skeleton: Node, bone: string, x: number, y: number)
function Director:aim_bone(skeleton, bone, point) end

---Every node whose behaviour is this script.
---@param script string
---@return Node[]
function Director:all(script) end

---Has a node's animations move only in fixed steps, or again with each frame.
---@param node Node
---@param on boolean
function Director:animate_in_fixed_steps(node, on) end

---The `Animations` that a node was given.
---@param node Node
---@return Animations?
function Director:animations(node) end

---Pushes a dynamic body or a character for as long as this fixed step or frame lasts. A force of its mass times 980, given in every fixed update, holds a body up against the default gravity.
---@param node Node
---@param force Point
---@overload fun(self: Director, node: Node, x: number, y: number)
function Director:apply_force(node, force) end

---Adds `impulse`, divided by its mass, to the velocity of a dynamic body or a character.
---@param node Node
---@param impulse Point
---@overload fun(self: Director, node: Node, x: number, y: number)
function Director:apply_impulse(node, impulse) end

---Gives a dynamic body an impulse at a point of the world, which also sets it turning.
---@param node Node
---@param impulse Point
---@param point Point
---@overload fun(self: Director, node: Node, x: number, y: number, point_x: number, point_y: number)
function Director:apply_impulse_at(node, impulse, point) end

---Turns a dynamic body anticlockwise for as long as this fixed step or frame lasts. A torque is a force times its distance from the centre of mass.
---@param node Node
---@param torque number
function Director:apply_torque(node, torque) end

---Moves `child` under `parent`, keeping its properties, timers, actions and listeners. It is an error to make a node its own ancestor, or to give a scene a parent.
---@param parent Node
---@param child Node
function Director:attach(parent, child) end

---Adds a button to a named control.
---@param control string
---@param button AnyButton
function Director:bind(control, button) end

---The input map, to change.
---@return Bindings
function Director:bindings_mut() end

---Has polled input read the keyboard, or everything, as up while `owner` is running and shown. It replaces what `owner` blocked before. Events are not affected.
---@param owner Node
---@param blocked Blocked
function Director:block_input(owner, blocked) end

---Where a bone starts. `Skeleton.bone` gives its whole transform.
---@param skeleton Node
---@param bone string
---@return Vec2
function Director:bone_position(skeleton, bone) end

---What a bus multiplies the amplitude of its voices by.
---@param bus Bus
---@return number
function Director:bus_volume(bus) end

---From the world to the screen through one camera, for split screen. For one with a target, to the pixels of that.
---@param camera Node
---@return Affine2?
function Director:camera_transform(camera) end

---Cancels whatever a token names. It counts at once, even from inside itself; a task then goes on to its next wait.
---@param token Token
function Director:cancel(token) end

---Cancels all that the node has of one kind.
---@param owner Node
---@param kind TokenKind
function Director:cancel_all(owner, kind) end

---Ends any drag without a drop. The node glides back.
function Director:cancel_drag() end

---Keeps the pointer that is being heard for the node that this listener listens to, or else for its owner. The listeners of every other node hear `Phase.Cancel`.
function Director:capture_pointer() end

---Has all that is solid in these layers or groups of a `TileMap` block light and sight: the collision shapes of tiles, whole cells where a tile has none, and objects. Sensors block nothing.
---@param map Node
---@param layers string[]
function Director:cast_map_shadows(map, layers) end

---The first body of the running scene, on one of these `layers`, that the line from one point to another meets. Sensors are passed over, and so is whatever the line starts in.
---@param from Point
---@param to Point
---@param layers integer?
---@return RayHit?
---@overload fun(self: Director, x: number, y: number, to_x: number, to_y: number, layers: integer?): RayHit?
function Director:cast_ray(from, to, layers) end

---The first body of the running scene, on one of these `layers`, that a shape meets as it slides from one point to another. Sensors are passed over, and so is whatever the shape overlaps at the start.
---@param shape Collider
---@param from Point
---@param to Point
---@param layers integer?
---@return RayHit?
---@overload fun(self: Director, shape: Collider, x: number, y: number, to_x: number, to_y: number, layers: integer?): RayHit?
function Director:cast_shape(shape, from, to, layers) end

---A node's children, from back to front.
---@param node Node
---@return Node[]
function Director:children(node) end

---Answers a `Pointer` event in the phase `Down`, or a gesture such as a `Swipe`. Without it, `listen` shares and `listen_to` swallows.
---@param claim Claim
function Director:claim(claim) end

---Takes the focus from all widgets that are shown, and so gives the keys back to the game.
function Director:clear_focus() end

---Has sounds heard from the middle of the screen again.
function Director:clear_sound_listener() end

---The collider that an event or a query has named. It is nil if the body is gone.
---@param id ColliderId
---@return Collider?
function Director:collider(id) end

---The colliders of the running scene, on one of these `layers`, that lie on a point. Sensors count.
---@param point Point
---@param layers integer?
---@return ColliderId[]
---@overload fun(self: Director, x: number, y: number, layers: integer?): ColliderId[]
function Director:colliders_at(point, layers) end

---The colliders of the running scene, on one of these `layers`, that overlap a shape at a point. Sensors count.
---@param shape Collider
---@param at Point
---@param layers integer?
---@return ColliderId[]
---@overload fun(self: Director, shape: Collider, x: number, y: number, layers: integer?): ColliderId[]
function Director:colliders_in(shape, at, layers) end

---Keeps the mouse pointer inside the window while that has the focus, or lets it go. macOS and browsers cannot.
---@param confined boolean
function Director:confine_pointer(confined) end

---Hides this press of a button, and of the controls that are bound to it, from polled input: it is neither `down`, `pressed` nor `released`. The next press shows again. A control's name stands for all its buttons.
---@param control AnyButton|string
function Director:consume(control) end

---Hides this press of a pointer from polled input. It takes the `id` of a `Pointer` event.
---@param pointer PointerId
function Director:consume_pointer(pointer) end

---Hides the turn that a `Wheel` listener is hearing from `Input.wheel`. Anywhere else, it hides all of this frame's.
function Director:consume_wheel() end

---All that a node's body touched in the last step, sensors too. Their normals tell a character's walls from its ceiling.
---@param node Node
---@return Contact[]
function Director:contacts(node) end

---Puts `text` on the clipboard.
---@param text string|number
function Director:copy_text(text) end

---Makes a node with no parent. It is freed at the end of the frame, unless it has been attached or retained by then.
---@param node NodeBuilder
---@return Node
function Director:create(node) end

---Draws the outline of a circle in the world, over everything, for one frame.
---@param center Point
---@param radius number
---@param color AnyColor
---@overload fun(self: Director, x: number, y: number, radius: number, color: AnyColor)
function Director:debug_circle(center, radius, color) end

---Draws a thin line in the world, over everything, for one frame.
---@param from Point
---@param to Point
---@param color AnyColor
---@overload fun(self: Director, x: number, y: number, to_x: number, to_y: number, color: AnyColor)
function Director:debug_line(from, to, color) end

---Draws the outline of a rectangle in the world, over everything, for one frame.
---@param rect AnyRect
---@param color AnyColor
function Director:debug_rect(rect, color) end

---Draws small text above and to the right of a point of the world, over everything, for one frame.
---@param at Point
---@param text string|number
---@param color AnyColor
---@overload fun(self: Director, x: number, y: number, text: string|number, color: AnyColor)
function Director:debug_text(at, text, color) end

---Removes the save with this name, if there is one.
---@param name string
function Director:delete_save(name) end

---Takes a node from its parent, and holds its callbacks. Like a created one, it is freed at the end of the frame unless something holds it.
---@param node Node
function Director:detach(node) end

---The node that is being dragged.
---@return Node?
function Director:dragged() end

---Draws a node and all below it into a render target in every frame, in place of the screen. The node's position is then measured from the image's bottom left, and it inherits nothing but visibility. While it is hidden or gone, the image keeps its last picture.
---@param node Node
---@param target Image
function Director:draw_into(node, target) end

---The visible nodes of the scenes on show and of the notification node, from back to front, whether or not they are in view.
---@return Node[]
function Director:draw_order() end

---Lets a character fall through the one-way platform that it stands on.
---@param node Node
function Director:drop_through(node) end

---The seconds that the running callback stands for. In a timer's call that is its interval or its delay, and in a fixed step its length. Otherwise it is this frame's game time.
---@return number
function Director:dt() end

---The seconds that this frame, or the fixed step that is under way, lasts on a node's clock: real time for a node that is on it, and otherwise game time.
---@param node Node
---@return number
function Director:dt_of(node) end

---Calls `change(node, self)` for every node whose behaviour is this script, or for each in a list. For a script, that is quicker than an update each.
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

---Gives a widget a value as if the player had set it, so that it sends its event. Returns false where `activate` would.
---@param widget Node
---@param value WidgetValue
---@return boolean
function Director:enter_value(widget, value) end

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

---Gives a widget the focus, or has it take that as soon as it is shown.
---@param widget Node
function Director:focus(widget) end

---The widget that keys and gamepads work. There is none until one is clicked, is given the focus, or is reached with Tab or a direction.
---@return Node?
function Director:focused() end

---Has a node whose visual is a `Label` take its font and font size from the theme that holds for it, now and whenever that changes.
---@param label Node
function Director:follow_theme(label) end

---The frames that have been drawn.
---@return integer
function Director:frame_count() end

---The node, unless it has been removed.
---@param node Node
---@return Node?
function Director:get(node) end

---A node's global z.
---@param node Node
---@return number
function Director:global_z(node) end

---Makes `node` a child of the skeleton that follows a bone, until it leaves the skeleton or is taken off.
---@param skeleton Node
---@param bone string
---@param node Node
function Director:hang_on_bone(skeleton, bone, node) end

---Whether a screen reader, or another aid that reads the window, is listening. One may start or stop at any time.
---@return boolean
function Director:has_screen_reader() end

---Sets whether those who listen to `node` also hear the pointers that land within its box on its descendants. They hear after those, even if those swallow. It is off by default.
---@param node Node
---@param hears boolean
function Director:hear_pointers_within(node, hears) end

---Whether a point of the screen lies on a node's box as it is shown: through any transform and camera, inside every clip, and not hidden.
---@param node Node
---@param point Point
---@return boolean
---@overload fun(self: Director, node: Node, x: number, y: number): boolean
function Director:hit_test(node, point) end

---Where the game is played. In a replay, that is where it was recorded, so a game that asks this, and not `cfg!`, replays on any platform.
---@return HostKind
function Director:host() end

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

---Whether the game has taken away the window's title bar and frame.
---@return boolean
function Director:is_borderless() end

---Whether a pointer that landed on `node` has made a click of it: it is a finger or the left mouse button, it has just been lifted there, and it has been neither a captured drag nor a gesture.
---@param node Node
---@param pointer Pointer
---@return boolean
function Director:is_click_on(node, pointer) end

---Whether the game fills the display, or has just asked to. It follows what the player or the system does about that.
---@return boolean
function Director:is_fullscreen() end

---Whether no occluder stands between two points of the world. `scene` is any node of the scene that is meant.
---@param scene Node
---@param from Point
---@param to Point
---@return boolean
---@overload fun(self: Director, scene: Node, x: number, y: number, to_x: number, to_y: number): boolean
function Director:is_in_sight(scene, from, to) end

---Whether a node's listeners hear events: it is running, and neither it nor they are paused.
---@param node Node
---@return boolean
function Director:is_listening(node) end

---Whether any light but the ambient reaches a point of the world. `scene` is any node of the scene that is meant.
---@param scene Node
---@param point Point
---@return boolean
---@overload fun(self: Director, scene: Node, x: number, y: number): boolean
function Director:is_lit(scene, point) end

---Whether one light reaches a point of the world, as a guard's torch may.
---@param light Node
---@param point Point
---@return boolean
---@overload fun(self: Director, light: Node, x: number, y: number): boolean
function Director:is_lit_by(light, point) end

---Whether a node is paused, by itself or in a subtree.
---@param node Node
---@return boolean
function Director:is_node_paused(node) end

---Whether a character stands on something.
---@param node Node
---@return boolean
function Director:is_on_ground(node) end

---Whether game time is stopped.
---@return boolean
function Director:is_paused() end

---Whether a voice has neither ended nor been stopped. The answer does not depend on the device.
---@param voice Voice
---@return boolean
function Director:is_playing(voice) end

---Whether the game is being played back from a recording: in a replay, or while it is resumed or rewound.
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

---Ties the bodies of two nodes of one scene together, until either goes, and returns the joint.
---@param first Node
---@param second Node
---@param joint Joint
---@return JointId
function Director:join(first, second, joint) end

---Calls `rewrite` now, and after any change of the language or its files, for as long as the node lives. It is for words that `set_phrase` does not reach, such as markup or an accessible name.
---@param node Node
---@param rewrite Callback
function Director:keep_translated(node, rewrite) end

---The tag of the language in use, as it was added. It is empty until one is.
---@return string
function Director:language() end

---Brings the size and position of every widget, and of what panels hold, up to date now. That otherwise happens before the next drawing. From `Element.laid_out` it does nothing.
function Director:lay_out() end

---The light at a point of the world, ambient light included: what a colour there is multiplied by. `scene` is any node of the scene that is meant.
---@param scene Node
---@param point Point
---@return Color
---@overload fun(self: Director, scene: Node, x: number, y: number): Color
function Director:light_at(scene, point) end

---The target of the link that a node whose visual is a `Label` shows at a point of the screen.
---@param node Node
---@param point Point
---@return string?
---@overload fun(self: Director, node: Node, x: number, y: number): string?
function Director:link_at(node, point) end

---All the saves, in the order of their names. `modified` is in seconds since 1970, or 0 if it is not known.
---@return SaveInfo[]
function Director:list_saves() end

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

---Cuts a node and all below it to wherever `mask`, with its children, is at least half solid. Masks nest. The mask is any node of the same scene, and is no longer drawn itself. Remove it to end the clipping.
---@param node Node
---@param mask Node
function Director:mask(node, mask) end

---As `transition`, for a dissolve or a wipe in the pattern of `mask`. That is stretched over the screen, and the new scene shows first where it is darkest. Other transitions take no mask.
---@param transition Transition
---@param mask Image
function Director:masked_transition(transition, mask) end

---The mass of a node's body. With no body it is zero.
---@param node Node
---@return number
function Director:mass(node) end

---The material that was set on a node, to change its parameters.
---@param node Node
---@return MaterialInUse?
function Director:material_mut(node) end

---The size that a label would have, without making a node.
---@param label NodeBuilder
---@return Vec2
function Director:measure(label) end

---The monitors of a desktop, from the first frame on. With no window, in a browser and on a phone there are none.
---@return Monitor[]
function Director:monitors() end

---Moves the window to the middle of the monitor at this index of `monitors`, or fills that one if it is in fullscreen. An index past the last does nothing. On Wayland only a fullscreen window can be moved.
---@param index integer
function Director:move_to_monitor(index) end

---A node's name.
---@param node Node
---@return string?
function Director:name(node) end

---From a node's space to the screen, through its scene's first camera. It is nil off stage.
---@param node Node
---@return Affine2?
function Director:node_to_screen(node) end

---The nodes of the running scene whose box lies on a point of the world, and whose state or visual is a `T`. With `Node`, that is all of them.
---@param point Point
---@return Node[]
---@overload fun(self: Director, x: number, y: number): Node[]
function Director:nodes_at(point) end

---The nodes of the running scene whose box touches a circle of the world, and whose state or visual is a `T`. `nodes_at` says which boxes count.
---@param center Point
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

---Offers a widget an intent as if it had the focus: `Intent.Right` moves a slider by one step. Returns whether it was used. A widget that `activate` would not reach is left alone.
---@param widget Node
---@param intent Intent
---@return boolean
function Director:nudge(widget, intent) end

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

---Has the clipboard's text arrive in the next frame with its line breaks, as `Pasted`.
function Director:paste_lines() end

---Has the clipboard's text arrive in the next frame, as `TextInput` on one line.
function Director:paste_text() end

---Stops game time. Frames are still drawn, events are still heard, and nodes on real time go on.
function Director:pause() end

---Picks a draggable node up for keys or a gamepad to carry. It returns false if another is being carried, the player cannot reach this one, or no target is willing.
---@param node Node
---@return boolean
function Director:pick_up(node) end

---Moves a bone to `point`, which is kept as for `aim_bone`. If the bone is the target of an IK constraint, a limb then reaches for the point.
---@param skeleton Node
---@param bone string
---@param point Point?
---@overload fun(self: Director, skeleton: Node, bone: string, x: number, y: number)
function Director:place_bone(skeleton, bone, point) end

---Plays a sound. It runs on real time, whatever the time scale and through a pause.
---@param sound Sound
---@return Voice
function Director:play(sound) end

---Plays one of a node's animations, by its name or by a `Cue`, and drops what was queued.
---@param node Node
---@param cue Cue|string
function Director:play_animation(node, cue) end

---Plays a sound as `play_on` does, but at a point of the world, so that it can outlast its cause.
---@param point Point
---@param sound Sound
---@return Voice
---@overload fun(self: Director, x: number, y: number, sound: Sound): Voice
function Director:play_at(point, sound) end

---Cross-fades to this over `fade` seconds, from any music that is playing on the same bus. If this is playing there already, it goes on.
---@param music Music
---@param fade number?
---@return Voice
function Director:play_music(music, fade) end

---Plays a sound that pans with a node's place on the screen, and ends when the node is removed. It has the limits of `play`. With a range, it also fades with distance.
---@param node Node
---@param sound Sound
---@return Voice
function Director:play_on(node, sound) end

---The animation that a node shows on layer 0.
---@param node Node
---@return Playing?
function Director:playing(node) end

---Each layer on which a node shows an animation, from the lowest, with that animation.
---@param node Node
---@return Playing[]
function Director:playing_layers(node) end

---Goes back to the scene beneath. If there is none, the game ends.
function Director:pop_scene() end

---Pops scenes until `level` are left. With none left, the game ends.
---@param level integer
function Director:pop_to_level(level) end

---Goes back to the first scene.
function Director:pop_to_root_scene() end

---One of a node's post effects, to change its parameters.
---@param node Node
---@param place integer
---@return PostEffectInUse?
function Director:post_effect_mut(node, place) end

---Copies of a node's post effects.
---@param node Node
---@return PostEffect[]
function Director:post_effects(node) end

---Begins to load an asset on another thread. The event `Loaded` tells when it is there.
---@param path string
---@param kind AssetKind?
function Director:preload(path, kind) end

---Covers the top scene with a new one. The covered scene exits and waits, with its timers and actions.
---@param script string
---@param argument any?
---@return Node
function Director:push_scene(script, argument) end

---The quality as it was set, which may be `Auto`. `Stats.quality` is what that comes to.
---@return Quality
function Director:quality() end

---Plays an animation when those before it on its layer have ended, or at once if none is playing. A loop ends with its lap for that.
---@param node Node
---@param cue Cue|string
function Director:queue_animation(node, cue) end

---A number from `low` to `high`. It is whole if both are, and may then be `high` itself.
---@param low any
---@param high any
---@return any
function Director:random(low, high) end

---The whole picture that `image` is cut from. For a render target, that is as it would be drawn now.
---@param image Image
---@return Pixels
function Director:read_pixels(image) end

---Keeps the game going after the `CloseRequested` that is being heard.
function Director:refuse_close() end

---Removes a node and all below it, for good. Their callbacks stop at once, except that exit hooks run. `d[id]` works until the end of the frame. A scene is taken off the stack.
---@param node Node
function Director:remove(node) end

---Takes a node's body away, with its joints.
---@param node Node
function Director:remove_body(node) end

---Removes each of a node's children.
---@param node Node
function Director:remove_children(node) end

---Undoes one joint.
---@param joint JointId
function Director:remove_joint(joint) end

---Undoes every joint between the bodies of two nodes.
---@param first Node
---@param second Node
function Director:remove_joints(first, second) end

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

---Has each list and scroll view around a node bring it into view, as they do for the focus.
---@param node Node
function Director:reveal(node) end

---Has a gamepad rumble for `seconds` of real time, in place of any rumble that it has. The strengths of its heavy and its light motor run from 0 to 1. A pad with no motors, or one in a browser, does nothing.
---@param pad integer
---@param heavy number
---@param light number
---@param seconds number
function Director:rumble(pad, heavy, light, seconds) end

---How strongly a gamepad's heavy and light motor rumble now.
---@param pad integer
---@return number[]
function Director:rumble_of(pad) end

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

---Starts `action` on a node, as `run` does, with a tag to find it by. Tags need not be unique.
---@param node Node
---@param tag string
---@param action Action
---@return Token
function Director:run_tagged(node, tag, action) end

---The part of the screen that a phone's notch, round corners, bars and keyboard leave free. Elsewhere it is the whole screen. Keep text and buttons inside it, as pinned panels do. `Resized` is sent when it changes.
---@return Rect
function Director:safe_area() end

---Saves `value` under `name`, which may have letters, digits, spaces, `-` and `_`. It is a boolean, a number, a string, a vec2, a colour or a table of those. Metatables are not saved.
---@param name string
---@param value any
function Director:save(name, value) end

---Hands out the recording that the black box has so far, for a report of a bug that has not ended the game. It goes where a crash's would. With no black box, or while the game is played back, this does nothing.
function Director:save_black_box() end

---The value that was saved under `name`, if any. One that is damaged, or from a newer version, is an error.
---@param name string
---@return any
function Director:saved(name) end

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
---@return Vec2
function Director:screen() end

---One of the screen's materials, to change its parameters.
---@param place integer
---@return MaterialInUse?
function Director:screen_material_mut(place) end

---Copies of the screen's materials.
---@return Material[]
function Director:screen_materials() end

---The part of the design that shows. Its corner is not at zero where the resolution crops the design.
---@return Rect
function Director:screen_rect() end

---A point of the screen in a node's space, through its scene's first camera. It is nil off stage, or if a scale of zero has flattened that space.
---@param node Node
---@param point Point
---@return Vec2?
---@overload fun(self: Director, node: Node, x: number, y: number): Vec2?
function Director:screen_to_node(node, point) end

---A point of the screen in the world, through the running scene's camera under it.
---@param point Point
---@return Vec2
---@overload fun(self: Director, x: number, y: number): Vec2
function Director:screen_to_world(point) end

---The game as it would be drawn now, at the window's size. Without a window, this opens the GPU.
---@return Pixels
function Director:screenshot() end

---Moves an animation to `seconds` into its lap, and sends none of the events on the way. One that has ended plays on from there, and one that the node is not showing is played.
---@param node Node
---@param name string
---@param seconds number
function Director:seek_animation(node, name, seconds) end

---Has a voice go on from `seconds` into its file. Past the end, a loop wraps round and any other voice ends.
---@param voice Voice
---@param seconds number
function Director:seek_voice(voice, seconds) end

---Calls `callback` with the state of `owner` as soon as the running callback has returned. It also reaches a node that is paused, detached or in a covered scene.
---@param owner Node
---@param callback Callback
function Director:send(owner, callback) end

---Multiplies the speed of all that a node plays, from now on. 0 holds it, and a negative speed turns it round. Fades keep their length.
---@param node Node
---@param speed number
function Director:set_animation_speed(node, speed) end

---Gives a node the animations that it can play, such as `Animations`.
---@param node Node
---@param animations Animations
function Director:set_animations(node, animations) end

---Sets the colour behind the scenes. The default is black.
---@param color AnyColor
function Director:set_background(color) end

---Sets how a node and all below it blend with what is behind. With nil it does as its parent does.
---@param node Node
---@param blend Blend?
function Director:set_blend(node, blend) end

---Draws, or stops drawing, the outlines of all bodies and joints in the scene that holds `node`.
---@param node Node
---@param visible boolean
function Director:set_bodies_visible(node, visible) end

---Takes away the window's title bar and frame, or gives them back.
---@param borderless boolean
function Director:set_borderless(borderless) end

---Turns a bus down to `volume` times its own whenever something plays on `under`, as music makes room for speech. Going down and coming back each take `fade` seconds. A volume of 1 undoes it. Of several, the lowest holds.
---@param bus Bus
---@param under Bus
---@param volume number
---@param fade number
function Director:set_bus_ducking(bus, under, volume, fade) end

---Muffles a bus, by taking the cutoff of its low-pass filter to `hertz` over `seconds`. nil opens it again.
---@param bus Bus
---@param hertz number?
---@param seconds number?
function Director:set_bus_low_pass(bus, hertz, seconds) end

---Holds all that is on a bus where it is, or lets it go on.
---@param bus Bus
---@param paused boolean
function Director:set_bus_paused(bus, paused) end

---Takes the share of a bus that is reverb to `mix`, from 0 to 1, over `seconds`. The reverb dies away in `decay` seconds, from 0.1 to 30: about 0.5 for a room, 2 for a hall and 5 for a cave.
---@param bus Bus
---@param mix number
---@param decay number
---@param seconds number?
function Director:set_bus_reverb(bus, mix, decay, seconds) end

---Sets what a bus multiplies the amplitude of its voices by, from 0 to 4. The default is 1.
---@param bus Bus
---@param volume number
function Director:set_bus_volume(bus, volume) end

---Cuts a node and all below it to its box with `"Bounds"`, or to a rectangle of its space. With nil that ends.
---@param node Node
---@param clip Clip?
function Director:set_clip(node, clip) end

---Has the nodes below a clipped node draw nothing while their boxes lie outside the clip by more than a quarter of its longer side. That makes them cheap to move. A node with no size is always drawn.
---@param node Node
---@param culling boolean
function Director:set_culling(node, culling) end

---Sets the look of the mouse pointer: a name, or an image with the column and row that point, from its top left.
---@param cursor Cursor
---@param tip Point?
---@overload fun(self: Director, cursor: Cursor, x: number, y: number)
function Director:set_cursor(cursor, tip) end

---Sets the size that the game is laid out for, and how it is fitted to the window. A side under 1 counts as 1.
---@param size Pair
---@param resolution Resolution
---@overload fun(self: Director, x: number, y: number, resolution: Resolution)
function Director:set_design_size(size, resolution) end

---Lets the player pick a node up by its box, and drop it on a target. nil ends that. For keys and gamepads, the node must be a widget or have a `Hotspot`.
---@param node Node
---@param draggable Draggable?
function Director:set_draggable(node, draggable) end

---Lets draggable nodes be dropped on a node's box, which then sends `Dropped`. nil ends that.
---@param node Node
---@param target DropTarget?
function Director:set_drop_target(node, target) end

---Turns a widget on or off. One that is off is dimmed, takes no focus, and only swallows the pointer.
---@param widget Node
---@param enabled boolean
function Director:set_enabled(widget, enabled) end

---Turns all listeners off or on. Events sent meanwhile are lost.
---@param enabled boolean
function Director:set_events_enabled(enabled) end

---Sets the seconds that each fixed update stands for. Steps of one length make a simulation come out the same at any frame rate. The default is 1/60, which is one step a frame at the default frame rate. A length under 0.0001, or NaN, is ignored.
---@param seconds number
function Director:set_fixed_step(seconds) end

---Sets how often frames are run: a number a second, `"Display"` or `"Unlimited"`. The default is 60.
---@param rate FrameRate
function Director:set_frame_rate(rate) end

---Fills the display without changing its mode, or goes back to a window.
---@param fullscreen boolean
function Director:set_fullscreen(fullscreen) end

---Lifts a node out of its parent's order, for drawing and for pointers. The nodes of a scene go by global z first, where the default is 0, and then by the tree. Children are not lifted with it.
---@param node Node
---@param z number
function Director:set_global_z(node, z) end

---Sets the gravity of the scene that holds `node`, in pixels a second squared. The default is 980 downwards.
---@param node Node
---@param gravity Point
---@overload fun(self: Director, node: Node, x: number, y: number)
function Director:set_gravity(node, gravity) end

---Has queries find a node by a rectangle of its own space, whose origin is its anchor, in place of the box of its picture. nil goes back to that. It is turned, scaled and flipped with the node. Pointers still hit the picture.
---@param node Node
---@param rect AnyRect?
function Director:set_hit_box(node, rect) end

---Sets the window's icon, where the platform has such a thing.
---@param icon Image
function Director:set_icon(icon) end

---Changes the image of a node whose visual is a `Sprite`. Its size changes in proportion, so a sprite at its image's size stays so. It takes the image's anchor, if that has one.
---@param node Node
---@param image Image
function Director:set_image(node, image) end

---Has widgets read an intent from the keys and gamepad buttons of a control in the `Bindings`, as they are at each press, in place of the usual ones. nil brings those back. While the player is typing, the keyboard keeps its usual meanings.
---@param intent Intent
---@param control string?
function Director:set_intent_control(intent, control) end

---Limits how far a joint's second body can go from where it was when they were joined: in radians for a hinge, up to half a turn either way, and in pixels for a rail.
---@param joint JointId
---@param low number
---@param high number
function Director:set_joint_limits(joint, low, high) end

---Drives a joint's second body: round a hinge in radians a second, or along a rail in pixels a second. The motor gives at most `max_force`, which for a hinge is a torque. At a speed of 0 it is a brake, and with no force it is off.
---@param joint JointId
---@param speed number
---@param max_force number?
function Director:set_joint_motor(joint, speed, max_force) end

---Has a joint break, with a `JointBroken`, once it has to bear more than this force.
---@param joint JointId
---@param force number
function Director:set_joint_strength(joint, force) end

---Changes to the added language that is nearest to this tag, or to the first if none is near. With nil, the default, the game follows the system's languages.
---@param language string?
function Director:set_language(language) end

---Sets how a node and all below it take light. With nil it does as its parent does. On a camera it also holds for all that this sees: a minimap should be `Unlit`.
---@param node Node
---@param lighting AnyLighting?
function Director:set_lighting(node, lighting) end

---Turns one listener off or on. It keeps its place.
---@param listener Token
---@param enabled boolean
function Director:set_listener_enabled(listener, enabled) end

---Pauses or resumes only a node's listeners.
---@param node Node
---@param paused boolean
function Director:set_listeners_paused(node, paused) end

---Changes the text and the spans of a node whose visual is a `Label` to those of `markup`, and its size with them.
---@param node Node
---@param markup Markup|string
function Director:set_markup(node, markup) end

---Colours a node and all below it with a material. With nil it does as its parent does, and with `Material.none` it has none.
---@param node Node
---@param material Material?
function Director:set_material(node, material) end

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

---Has a node block sight, and the lights that have shadows, while it is visible. nil ends that.
---@param node Node
---@param occluder Occluder?
function Director:set_occluder(node, occluder) end

---Has a label's text or a widget's caption say a phrase, now and after any change of the language or its files. That ends once the node is given other text.
---@param node Node
---@param phrase Phrase|string
---@param values (table<string, string|number>)?
function Director:set_phrase(node, phrase, values) end

---Draws images with crisp pixels at any scale, and moves cameras by whole pixels of the window, so that scrolling is smooth and nothing wobbles. Text, and images with `Filter.Linear`, stay smooth.
---@param pixel_art boolean
function Director:set_pixel_art(pixel_art) end

---Takes the picture of a camera, a scene, or any other node with all below it, through these effects in order. They replace any that it had. What is fixed to the screen is left alone, unless an effect is `over_hud`.
---@param node Node
---@param effects PostEffect[]
function Director:set_post_effects(node, effects) end

---Orders an update or a listener: lower goes first, and the default is 0. An update goes last among its new equals, from the next frame on. Listeners at 0 hear from front to back, and the others by arrival.
---@param token Token
---@param priority integer
function Director:set_priority(token, priority) end

---Sets how finely lights and post-processing are drawn. The default is `High`. Nothing but the picture and the stats depends on it.
---@param quality Quality
function Director:set_quality(quality) end

---Draws a node in front of its siblings while it keeps its slot in a panel and its turn for Tab, or puts it back. Its z is `i32.MAX` meanwhile.
---@param child Node
---@param raised boolean
function Director:set_raised(child, raised) end

---Has a node and all below it ignore `pause` and the time scale, as a pause menu needs.
---@param node Node
---@param real_time boolean
function Director:set_real_time(node, real_time) end

---Shows only the first `count` graphemes of a node whose visual is a `Label`, or all of them with nil. See `Label.set_revealed`.
---@param node Node
---@param count integer?
function Director:set_revealed(node, count) end

---Sets the materials that the whole picture of the scenes goes through, in order.
---@param materials Material[]
function Director:set_screen_materials(materials) end

---Starts the random numbers again from `seed`.
---@param seed integer
function Director:set_seed(seed) end

---Says that a node sends `Click` events of its own, as a widget does. An `on_click` that is added afterwards then hears those, in place of the pointer.
---@param node Node
---@param sends boolean
function Director:set_sends_clicks(node, sends) end

---Keeps a node's children sorted by y among those of equal z, so that what stands lower is in front.
---@param node Node
---@param sorted boolean
function Director:set_sort_by_y(node, sorted) end

---Has sounds that are on nodes or at points heard from this node. By default, or once the node is removed, they are heard from the middle of the screen.
---@param node Node
function Director:set_sound_listener(node) end

---Changes the speed of a running action, replacing its outermost `speed`. A negative one rewinds the steps that are under way, as far as their start. NaN or infinity is ignored.
---@param action Token
---@param speed number
function Director:set_speed(action, speed) end

---Sets how fast a dynamic body turns, in radians a second.
---@param node Node
---@param spin number
function Director:set_spin(node, spin) end

---Sets the key that toggles the overlay, F3 by default. With nil, no key does. With Shift, it shows MPF step by step.
---@param key AnyButton?
function Director:set_stats_key(key) end

---Turns the stats overlay on or off.
---@param visible boolean
function Director:set_stats_visible(visible) end

---Pauses or resumes the updates, timers, actions, animations, tasks and listeners of a node, and of all that is or comes to be below it. For one node alone, use `set_node_paused`.
---@param node Node
---@param paused boolean
function Director:set_subtree_paused(node, paused) end

---Changes the text of a node whose visual is a `Label`, and its size with it.
---@param node Node
---@param text string|number
function Director:set_text(node, text) end

---Turns the input method on for a text field at this place on the screen, or with nil off. `TextInput` from plain keys is sent either way.
---@param area AnyRect?
function Director:set_text_area(area) end

---Changes the look of all widgets, those that exist too, but for those under a theme of their own.
---@param theme Theme
function Director:set_theme(theme) end

---Gives a theme to any node, and so to all widgets that are or come to be at or below it. The nearest theme counts. nil takes it away.
---@param top Node
---@param theme Theme?
function Director:set_theme_of(top, theme) end

---Sets how fast game time runs against real time, from the next frame on: 1 is the default, 0.5 is half speed, and 1,000 is the most. A negative or NaN scale is ignored.
---@param scale number
function Director:set_time_scale(scale) end

---Sets the window's title.
---@param title string
function Director:set_title(title) end

---Gives any node a note that shows under a resting mouse, under the focus that keys have brought, and on a long press. An empty text takes it away.
---@param node Node
---@param text string|number
function Director:set_tooltip(node, text) end

---Sets the velocity of a dynamic body or a character. One that is NaN or beyond ten million is ignored.
---@param node Node
---@param velocity Point
---@overload fun(self: Director, node: Node, x: number, y: number)
function Director:set_velocity(node, velocity) end

---Puts a node and all below it on these view layers, as bits. A camera draws it, and lets pointers reach it, if it sees one of them. With nil it is where its parent is, and a scene is on layer `1`. What is fixed to the screen always shows.
---@param node Node
---@param layers integer?
function Director:set_view_layers(node, layers) end

---Takes a voice to another pan over `seconds`.
---@param voice Voice
---@param pan number
---@param seconds number?
function Director:set_voice_pan(voice, pan, seconds) end

---Takes a voice to another pitch over `seconds`.
---@param voice Voice
---@param pitch number
---@param seconds number?
function Director:set_voice_pitch(voice, pitch, seconds) end

---Takes a voice to another volume over `seconds`.
---@param voice Voice
---@param volume number
---@param seconds number?
function Director:set_voice_volume(voice, volume, seconds) end

---Has the scene beneath `scene` drawn behind it, standing still, as a pause menu wants.
---@param scene Node
function Director:show_scene_beneath(scene) end

---The smallest upright rectangle of the world around a slice of the frame that a sprite's `Animations` show, such as the blade of a sword. It is flipped, scaled and turned with the sprite. It is nil if that frame does not have the slice, and an error if no frame does.
---@param node Node
---@param name string
---@return Rect?
function Director:slice_bounds(node, name) end

---Where in the world the pivot of such a slice is, such as the muzzle of a gun.
---@param node Node
---@param name string
---@return Vec2?
function Director:slice_pivot(node, name) end

---Has the tiles and tile objects of some layers of a `TileMap` sort by y, with each other and with the children of the node that it returns. Add actors to that, anchored at their feet, and they pass behind and in front of trees.
---@param map Node
---@param layers string[]
---@return Node
function Director:sort_layers_by_y(map, layers) end

---Adds a node whose behaviour is a script. Its `new` is given `argument`.
---@param parent Node
---@param node NodeBuilder
---@param script string
---@param argument any?
---@return Node
function Director:spawn(parent, node, script, argument) end

---Has the screen reader say `text`, once it has finished what it is saying. With no reader, it does nothing.
---@param text string|number
function Director:speak(text) end

---How fast a node's body turns, in radians a second.
---@param node Node
---@return number
function Director:spin(node) end

---Runs a function that may `wait`, as soon as the running callback has returned. It pauses and ends with `owner`, and `d:cancel` stops it.
---@param owner Node
---@param work Callback
---@return Token
function Director:start(owner, work) end

---The `self` of a scripted node.
---@param node Node
---@return table?
function Director:state(node) end

---The figures that the stats overlay shows, and a few more.
---@return Stats
function Director:stats() end

---Whether the stats overlay is on.
---@return boolean
function Director:stats_visible() end

---Stops all of the node's actions.
---@param node Node
function Director:stop_actions(node) end

---Fades out all that is playing on a bus and those that feed it, over `fade` seconds.
---@param bus Bus
---@param fade number?
function Director:stop_bus(bus, fade) end

---Keeps the event that is being heard from the listeners after this one.
function Director:stop_propagation() end

---Stops all of the node's actions that have this tag. The node stays as they left it.
---@param node Node
---@param tag string
function Director:stop_tagged(node, tag) end

---Fades a voice out over `fade` seconds.
---@param voice Voice
---@param fade number?
function Director:stop_voice(voice, fade) end

---The tags of the languages that the player's system asks for, best first. A replay gives those of its recording, and a test has none unless it sets some.
---@return string[]
function Director:system_languages() end

---The node's oldest running action with this tag.
---@param node Node
---@param tag string
---@return Token?
function Director:tagged(node, tag) end

---Has a node that hangs on a bone stay where it is on its skeleton.
---@param node Node
function Director:take_off_bone(node) end

---A copy of the theme that holds for a node. Changes to it show once it is given to `d:set_theme`.
---@param node Node
---@return Theme
function Director:theme_of(node) end

---The seconds of game time since the start. In a timer's call, an action's call or a fixed step, it is the moment at which that was due, on its node's clock.
---@return number
function Director:time() end

---How fast game time runs against real time. The default is 1.
---@return number
function Director:time_scale() end

---A point of the world in a node's space. It is nil if a scale of zero has flattened that.
---@param node Node
---@param point Point
---@return Vec2?
---@overload fun(self: Director, node: Node, x: number, y: number): Vec2?
function Director:to_local(node, point) end

---A point of a node's space, whose origin is its anchor, in the world.
---@param node Node
---@param point Point
---@return Vec2
---@overload fun(self: Director, node: Node, x: number, y: number): Vec2
function Director:to_world(node, point) end

---What a phrase says in the game's language, or else in the nearest that has it. If none has, it is the key.
---@param phrase Phrase|string
---@param values (table<string, string|number>)?
---@return string
function Director:tr(phrase, values) end

---What a phrase says, as markup: tags in the message are read, and its values stay text.
---@param phrase Phrase|string
---@param values (table<string, string|number>)?
---@return Markup
function Director:tr_markup(phrase, values) end

---Animates the switch that has just been asked for, whether a replace, a push or a pop.
---@param transition Transition
function Director:transition(transition) end

---Adds `offset` to a node's position.
---@param node Node
---@param offset Point
---@overload fun(self: Director, node: Node, x: number, y: number)
function Director:translate(node, offset) end

---Hides a label's text, and gives the action that reveals it at `per_second` graphemes a second. Run that on the label, or `wait(action, label)`.
---@param node Node
---@param per_second number
---@return Action
function Director:typewriter(node, per_second) end

---Cancels the node's timer with this key.
---@param owner Node
---@param key string
function Director:unschedule(owner, key) end

---Cancels all of the node's timers and updates.
---@param owner Node
function Director:unschedule_all(owner) end

---The velocity of a node's body, in pixels a second. With no body it is zero.
---@param node Node
---@return Vec2
function Director:velocity(node) end

---How many seconds into its file a voice is, or nil if it is over. It goes by the game's clock, not the device's.
---@param voice Voice
---@return number?
function Director:voice_position(voice) end

---The part that every widget has, if the node is a widget. Setting its fields changes the widget.
---@param widget Node
---@return WidgetBase?
function Director:widget(widget) end

---A widget as `widgets` lists it, if it is running and shown.
---@param widget Node
---@return WidgetInfo?
function Director:widget_info(widget) end

---The same as `widget`.
---@param widget Node
---@return WidgetBase?
function Director:widget_mut(widget) end

---A number that has changed by the end of any frame in which the focus or `widgets` has, unless only a camera has moved. It stays the same on an idle screen.
---@return integer
function Director:widget_revision() end

---Every widget that is running and shown, in the order in which Tab goes through them. Those that are scrolled out of view count.
---@return WidgetInfo[]
function Director:widgets() end

---The targets that would take the node that is being dragged, from back to front.
---@return Node[]
function Director:willing_targets() end

---The smallest upright rectangle of the world around a node's box.
---@param node Node
---@return Rect?
function Director:world_bounds(node) end

---A node's colour times all its ancestors', with their opacities in the alpha.
---@param node Node
---@return Color?
function Director:world_color(node) end

---The smallest upright rectangle of the world around a node's hit box, or around its own box if it has none.
---@param node Node
---@return Rect?
function Director:world_hit_box(node) end

---A point of the world on the screen, through the running scene's first camera.
---@param point Point
---@return Vec2
---@overload fun(self: Director, x: number, y: number): Vec2
function Director:world_to_screen(point) end

---From a node's space to the world. For a removed node, it changes nothing.
---@param node Node
---@return Affine2
function Director:world_transform(node) end

---@class Draggable
Draggable = {}

---A node that carries `item`, which is any value. Targets are asked about it, and `Dropped` brings it.
---@param item any?
---@return Draggable
function Draggable.new(item) end

---Has the node drawn upright while it is carried, as suits a card from a fanned hand.
---@return Draggable
function Draggable:upright() end

---@class DropDown
DropDown = {}

---A drop-down that shows the choice at `selected`, counting from 1, or else the first.
---@param choices (string|number)[]
---@param selected integer?
---@return NodeBuilder
function DropDown.new(choices, selected) end

---@class DropTarget
DropTarget = {}

---Sets what a screen reader calls the target. By default that is the name of its widget or its `Hotspot`, or else of its node.
---@param name string
---@return DropTarget
function DropTarget:name(name) end

---A target for the items to which `accepts(self, d, item)` says yes, or without it for all. That is asked in the middle of a drag, so it can read `self` and `item`, but can call nothing of the engine's.
---@param accepts function?
---@return DropTarget
function DropTarget.new(accepts) end

---@class Ease
Ease = {}

---The progress of an ease at time `t`, where both run from 0 to 1: `Ease.apply("QuadOut", 0.5)`.
---@param ease AnyEase
---@param t number
---@return number
function Ease.apply(ease, t) end

---@class Effect
Effect = {}

---Sets a particle's acceleration away from where the emitter was at its birth, and anticlockwise around that.
---@param radial Spread|number
---@param tangential Spread|number
---@return Effect
function Effect:acceleration(radial, tangential) end

---Has a particle's rotation count from the direction in which it is thrown.
---@return Effect
function Effect:aligned() end

---The direction, in radians, in which particles are thrown or start to circle. The default is any.
---@param radians Spread|number
---@return Effect
function Effect:angle(radians) end

---How far from the emitter particles can be born, on each axis.
---@param reach Pair
---@return Effect
---@overload fun(self: Effect, x: number, y: number): Effect
function Effect:area(reach) end

---How the particles blend with what is behind them.
---@param blend Blend
---@return Effect
function Effect:blend(blend) end

---How many particles are born at the very start.
---@param count integer
---@return Effect
function Effect:burst(count) end

---Sets the most particles that live at once. The default is 10,000.
---@param count integer
---@return Effect
function Effect:capacity(count) end

---Has particles circle the emitter at `spin` radians a second, from the distance `start` to `finish`.
---@param start Spread|number
---@param finish Spread|number
---@param spin Spread|number
---@return Effect
function Effect:circling(start, finish, spin) end

---What multiplies a particle's colour at birth as it ages. It takes the place of the colour at death.
---@param gradient AnyGradient
---@return Effect
function Effect:color_over_life(gradient) end

---A particle's colour at birth and at death.
---@param start Spread|AnyColor
---@param finish Spread|AnyColor
---@return Effect
function Effect:colors(start, finish) end

---Slows particles down. One that nothing pulls comes to rest after `speed / drag` units.
---@param drag number
---@return Effect
function Effect:drag(drag) end

---The frames that particles show in place of `image`, and which one each shows when.
---@param animation Animation
---@param order ParticleFrames
---@return Effect
function Effect:frames(animation, order) end

---Sets the acceleration of every particle, in units a second squared.
---@param pull Point
---@return Effect
---@overload fun(self: Effect, x: number, y: number): Effect
function Effect:gravity(pull) end

---Sets the image that each particle shows, in place of a soft dot.
---@param image Image
---@return Effect
function Effect:image(image) end

---The seconds that each particle lives. The default is 1.
---@param seconds Spread|number
---@return Effect
function Effect:life(seconds) end

---Whether particles move with the emitter. If not, they are left behind in the world.
---@return Effect
function Effect:local_() end

---Fifty white dots a second, in all directions, that fade within a second.
---@return Effect
function Effect.new() end

---What multiplies a particle's alpha at birth as it ages. It takes the place of the alpha at death.
---@param curve AnyCurve
---@return Effect
function Effect:opacity_over_life(curve) end

---Sets a particle's turn at birth and at death, in radians.
---@param start Spread|number
---@param finish Spread|number
---@return Effect
function Effect:rotation(start, finish) end

---Sets a particle's width and height, which it keeps unless there is a curve.
---@param size Spread|number
---@return Effect
function Effect:size(size) end

---What multiplies a particle's size at birth as it ages. It takes the place of `end_size`.
---@param curve AnyCurve
---@return Effect
function Effect:size_over_life(curve) end

---Sets a particle's width and height at birth and at death.
---@param start Spread|number
---@param finish Spread|number
---@return Effect
function Effect:sizes(start, finish) end

---Sets a particle's speed at birth, in units a second. The default is 100.
---@param first Spread|number
---@return Effect
function Effect:speed(first) end

---How fast a particle turns about its middle besides its `rotation`, in radians a second, anticlockwise.
---@param spin Spread|number
---@return Effect
function Effect:spin(spin) end

---Gives birth to `rate` particles a second, for `duration` seconds or else for ever.
---@param rate number
---@param duration number?
---@return Effect
function Effect:stream(rate, duration) end

---@class Emitter
Emitter = {}

---A node that starts `effect` at once.
---@param effect Effect
---@return NodeBuilder
function Emitter.new(effect) end

---@class Flow
---@field align Align? Where narrower children lie from left to right. By default they are centred, but for those of a row.
---@field cover Vec2|any The widget's size as a share of the screen's. Zero leaves a side as it is.
---@field gap number? The space between children. nil is the theme's.
---@field padding number? The space inside the widget's edge. nil is the theme's.
---@field pin Vec2|any The point of the screen that the widget is held against, from (0, 0) to (1, 1), unless it is in a layout.
---@field scrolls boolean[] Whether it scrolls along x and along y. On such an axis the children do not make the widget larger.
Flow = {}

---From top to bottom.
---@param fields (table<string, any>)?
---@return Flow
function Flow.column(fields) end

---In rows of `columns` cells, from 1 to 10,000. A column is as wide as its widest child, and a row as high as its highest. The columns share any width that is left over.
---@param columns integer
---@param fields (table<string, any>)?
---@return Flow
function Flow.grid(columns, fields) end

---From left to right.
---@param fields (table<string, any>)?
---@return Flow
function Flow.row(fields) end

---@class FlowField
FlowField = {}

---What it costs to reach the goal from the cell at a point, counted in cells of plain ground. nil if there is no way.
---@param point Point
---@return number?
---@overload fun(self: FlowField, x: number, y: number): number?
function FlowField:cost(point) end

---Which way to go from a point. It turns smoothly from cell to cell, and leads along walls and out of their edges.
---@param point Point
---@return Vec2
---@overload fun(self: FlowField, x: number, y: number): Vec2
function FlowField:direction(point) end

---Where the field leads: its goal, or near it if that is by a wall or in one. nil if it leads nowhere.
---@return Vec2?
function FlowField:goal() end

---@class Font
Font = {}

---The characters that it has glyphs for, in order.
---@return string[]
function Font:characters() end

---@class Gradient
Gradient = {}

---The colour at `place`. The first stop's holds before it, and the last one's after it.
---@param place number
---@return Color
function Gradient:at(place) end

---Has every stop so far approached with `ease`.
---@param ease AnyEase
---@return AnyGradient
function Gradient:ease(ease) end

---A gradient through evenly spaced colours, or through stops, each `{place, color}` or `{place, color, ease}`.
---@param stops AnyGradient
---@return AnyGradient
function Gradient.new(stops) end

---Adds a stop, which is approached from the one before it with `ease`.
---@param place number
---@param color AnyColor
---@param ease AnyEase?
---@return AnyGradient
function Gradient:stop(place, color, ease) end

---@class Grid
---@field cell_size Vec2 The pixels of a cell's box.
---@field orientation Orientation The shape of the cells.
---@field size Vec2 The columns and rows.
Grid = {}

---The cell at a point, which may lie outside the map.
---@param point Point
---@return Vec2
---@overload fun(self: Grid, x: number, y: number): Vec2
function Grid:cell_at(point) end

---The box around a cell.
---@param cell Point
---@return Rect
---@overload fun(self: Grid, x: number, y: number): Rect
function Grid:cell_rect(cell) end

---Hexagons of `cell_size` pixels, whose two upright or level sides are `side` long, in `size` columns and rows. As in Tiled, a cell is a pixel smaller where its corners would otherwise fall between pixels.
---@param size Point
---@param cell_size Pair
---@param stagger Stagger
---@param side integer
---@return Grid
---@overload fun(x: number, y: number, cell_size_x: number, cell_size_y: number, stagger: Stagger, side: integer): Grid
function Grid.hexagonal(size, cell_size, stagger, side) end

---Diamonds of `cell_size` pixels, in `size` columns and rows that form a diamond with cell (0, 0) at its top.
---@param size Point
---@param cell_size Pair
---@return Grid
---@overload fun(x: number, y: number, cell_size_x: number, cell_size_y: number): Grid
function Grid.isometric(size, cell_size) end

---Rectangles of `cell_size` pixels, in `size` columns and rows, sheared so that each row lies `skew.x` pixels to the right of the last, and each column `skew.y` below the last.
---@param size Point
---@param cell_size Pair
---@param skew Point
---@return Grid
---@overload fun(x: number, y: number, cell_size_x: number, cell_size_y: number, skew_x: number, skew_y: number): Grid
function Grid.oblique(size, cell_size, skew) end

---Rectangles of `cell_size` pixels, in `size` columns and rows.
---@param size Point
---@param cell_size Pair
---@return Grid
---@overload fun(x: number, y: number, cell_size_x: number, cell_size_y: number): Grid
function Grid.orthogonal(size, cell_size) end

---The size of the map in pixels.
---@return Vec2
function Grid:pixel_size() end

---Diamonds of `cell_size` pixels, in `size` columns and rows that form a rectangle. An odd size is rounded down.
---@param size Point
---@param cell_size Pair
---@param stagger Stagger
---@return Grid
---@overload fun(x: number, y: number, cell_size_x: number, cell_size_y: number, stagger: Stagger): Grid
function Grid.staggered(size, cell_size, stagger) end

---The box of a cell's size in whose bottom left its tile stands. It differs from `cell_rect` only on an oblique grid.
---@param cell Point
---@return Rect
---@overload fun(self: Grid, x: number, y: number): Rect
function Grid:tile_rect(cell) end

---@class Hotspot
Hotspot = {}

---A hotspot that a screen reader calls `name`.
---@param name string|number
---@return NodeBuilder
function Hotspot.new(name) end

---@class Ik
Ik = {}

---Has the joint bend clockwise, as the knee of someone who faces right does.
---@return Ik
function Ik:clockwise() end

---Has `bone` point at `target`.
---@param bone string
---@param target string
---@return Ik
function Ik.one_bone(bone, target) end

---Turns `bone` and its parent so that its tip lies on `target`, or as near as it gets. The joint bends anticlockwise, as the elbow of someone who faces right does.
---@param bone string
---@param target string
---@return Ik
function Ik.two_bones(bone, target) end

---Sets how much of the way it turns its bones, from 0 to 1, the default.
---@param weight number
---@return Ik
function Ik:weight(weight) end

---@class Image
Image = {}

---The anchor that a sprite of this image starts with, if its atlas gave it one.
---@return Vec2?
function Image:anchor() end

---Calls `change(pixels)` with the whole picture that this image is cut from, and shows the result wherever that is drawn. The pixels can only be used during the call.
---@param change function
function Image:edit(change) end

---Cuts a sheet into cells of one size, row by row from the top left.
---@param width integer
---@param height integer
---@return Image[]
function Image:grid(width, height) end

---An image of a copy of these pixels.
---@param pixels Pixels
---@return Image
function Image.new(pixels) end

---A part of this image. As in an image editor, `x` and `y` count from the top left. Whatever lies outside the image is clear.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return Image
function Image:region(x, y, width, height) end

---A clear image for nodes to be drawn into; see `d:draw_into`.
---@param width integer
---@param height integer
---@return Image
function Image.render_target(width, height) end

---Gives a glow map to the whole picture that this image is cut from, wherever it is drawn. It holds the colours that show even in the dark. The rest is as for `set_normal_map`.
---@param map Image
function Image:set_glow_map(map) end

---Gives a normal map to the whole picture that this image is cut from, wherever it is drawn, so that lights show its relief. The frames and tiles of a sheet each take their own part of the map.
---@param map Image
function Image:set_normal_map(map) end

---Width and height in pixels, any trimmed border included.
---@return Vec2
function Image:size() end

---A copy of what the image shows, at its size. A render target has no pixels to copy.
---@return Pixels
function Image:to_pixels() end

---Undoes a packer's rotation: this part of a sheet holds a picture turned a quarter clockwise.
---@return Image
function Image:unrotated() end

---Undoes a packer's trimming: this image lies `x` and `y` from the top left of a clear one of `width` by `height`.
---@param x number
---@param y number
---@param width integer
---@param height integer
---@return Image
function Image:untrimmed(x, y, width, height) end

---A copy of the image that is sampled with `filter`. The default is linear, or crisp in a pixel art game.
---@param filter Filter
---@return Image
function Image:with_filter(filter) end

---@class Input
Input = {}

---The direction of the arrow keys, WASD, the direction pad and the left stick, no longer than 1.
---@return Vec2
function Input:arrows() end

---An axis of the bindings, from -1 to 1.
---@param name string
---@return number
function Input:axis(name) end

---The input map.
---@return Bindings
function Input:bindings() end

---Whether a button or a control is down: `input:down(Key.Space)`, or `input:down("jump")`.
---@param control AnyButton|string
---@return boolean
function Input:down(control) end

---What to call a key in a menu or a hint. `Key.W` is `"Z"` on a French keyboard. A key that types nothing has an English name, such as `"Left Shift"`.
---@param key AnyButton
---@return string
function Input:label(key) end

---The letter from `'a'` to `'z'` that a key stands for in a shortcut, if any: on an AZERTY keyboard, `Key.Q` is `'a'`. On a layout of another script, such as Russian, it is the letter that a US keyboard has there.
---@param key AnyButton
---@return string?
function Input:letter(key) end

---Where the mouse last was, in screen units.
---@return Vec2
function Input:mouse() end

---How far a button or a control is pressed on one gamepad, from 0 to 1, for games with several players.
---@param pad integer
---@param control AnyButton|string
---@return number
function Input:pad_value(pad, control) end

---The numbers of the gamepads that are plugged in.
---@return integer[]
function Input:pads() end

---Where the primary pointer last was, in screen units: the first finger while that is down, and afterwards until the mouse moves.
---@return Vec2
function Input:pointer() end

---Whether a button or a control went down in this frame, even if it is up again. In a fixed step, whether it did since the last one. Either way, each press is seen once.
---@param control AnyButton|string
---@return boolean
function Input:pressed(control) end

---Whether a button or a control is down, even if it has been consumed or blocked. It is for widgets, which need to know of Shift while they hide the keyboard from the game.
---@param control AnyButton|string
---@return boolean
function Input:raw_down(control) end

---Whether a button or a control came up in this frame, even if it is down again. In a fixed step, whether it did since the last one.
---@param control AnyButton|string
---@return boolean
function Input:released(control) end

---How far a button or a control is pressed, from 0 to 1. Sticks and triggers give the values between.
---@param control AnyButton|string
---@return number
function Input:value(control) end

---Two axes as a direction, no longer than 1.
---@param x string
---@param y string
---@return Vec2
function Input:vector(x, y) end

---How far the wheel turned in this frame, in lines.
---@return Vec2
function Input:wheel() end

---@class IntGrid
IntGrid = {}

---The value at a point of the level. It is 0 if that cell is empty or outside the layer.
---@param point Point
---@return integer
---@overload fun(self: IntGrid, x: number, y: number): integer
function IntGrid:at(point) end

---The cell at a point of the level, with the layer's offset allowed for.
---@param point Point
---@return Vec2
---@overload fun(self: IntGrid, x: number, y: number): Vec2
function IntGrid:cell_at(point) end

---The area of a cell in the level, with the layer's offset allowed for.
---@param cell Point
---@return Rect
---@overload fun(self: IntGrid, x: number, y: number): Rect
function IntGrid:cell_rect(cell) end

---The value in a cell. It is 0 if the cell is empty or outside the layer.
---@param cell Point
---@return integer
---@overload fun(self: IntGrid, x: number, y: number): integer
function IntGrid:get(cell) end

---The tile that stands for a value, to put in the cells of the layer's `TileLayer`.
---@param value integer
---@return integer?
function IntGrid:tile(value) end

---@class Joint
Joint = {}

---The two bodies turn about this point of the world.
---@param point Point
---@return Joint
---@overload fun(x: number, y: number): Joint
function Joint.Hinge(point) end

---The two bodies turn about this point of the world, and the second is driven round.
---@param point Point
---@param radians_a_second number
---@return Joint
---@overload fun(x: number, y: number, radians_a_second: number): Joint
function Joint.Motor(point, radians_a_second) end

---The two bodies slide along this direction.
---@param direction Point
---@return Joint
---@overload fun(x: number, y: number): Joint
function Joint.Rail(direction) end

---The anchors of the two bodies stay within this distance.
---@param length number
---@return Joint
function Joint.Rope(length) end

---The anchors of the two bodies are drawn to this distance.
---@param length number
---@param swings_a_second number
---@return Joint
function Joint.Spring(length, swings_a_second) end

---The two bodies move as one.
---@return Joint
function Joint.Weld() end

---@class Json
Json = {}

---The value that a string of JSON holds. `null` is nil.
---@param text string
---@return any
function Json.decode(text) end

---A value as JSON, with its keys in order, and on many lines if `pretty`. A table is a list or has only strings for keys. An empty one, a vec2 and a colour become lists.
---@param value any
---@param pretty boolean?
---@return string
function Json.encode(value, pretty) end

---@class Keyframes
Keyframes = {}

---One lap of the clip as an action, which leaves the nodes as its end has them. A node that it names and does not find ends the game with an error. Play it backwards with `reversed_time`.
---@return Action
function Keyframes:action() end

---Adds a track of a node's colour.
---@param node string
---@param keys AnyKeys
---@return Keyframes
function Keyframes:color(node, keys) end

---The seconds that one lap takes.
---@return number
function Keyframes:duration() end

---Adds an event, which is sent as an `AnimationEvent`.
---@param seconds number
---@param name string
---@return Keyframes
function Keyframes:event(seconds, name) end

---Adds a track of a sprite's image. Each key holds until the next.
---@param node string
---@param keys Keyframe[]
---@return Keyframes
function Keyframes:image(node, keys) end

---Sets how long the clip is. By default it ends with its last key or event. Events past the end come at the end.
---@param seconds number
---@return Keyframes
function Keyframes:lasting(seconds) end

---Has the clip play over and over, unless a `Cue` says otherwise. By default it plays once.
---@return Keyframes
function Keyframes:looped() end

---A clip with no tracks.
---@return Keyframes
function Keyframes.new() end

---Adds a track of a node's opacity.
---@param node string
---@param keys AnyKeys
---@return Keyframes
function Keyframes:opacity(node, keys) end

---Adds a track of a node's position.
---@param node string
---@param keys AnyKeys
---@return Keyframes
function Keyframes:position(node, keys) end

---Adds a track of a node's rotation. Keys may be many turns apart, but a cross-fade goes the shorter way round.
---@param node string
---@param keys AnyKeys
---@return Keyframes
function Keyframes:rotation(node, keys) end

---Adds a track of a node's scale.
---@param node string
---@param keys AnyKeys
---@return Keyframes
function Keyframes:scale(node, keys) end

---Adds a track of a node's size.
---@param node string
---@param keys AnyKeys
---@return Keyframes
function Keyframes:size(node, keys) end

---Adds a track of a node's skew.
---@param node string
---@param keys AnyKeys
---@return Keyframes
function Keyframes:skew(node, keys) end

---Adds a track of numbers, vec2s or Colors, which calls `set(self, d, node, value)` with the `self` of the node. Tracks with the same `name` blend.
---@param node string
---@param name string
---@param keys AnyKeys
---@param set Callback
---@return Keyframes
function Keyframes:value(node, name, keys, set) end

---Adds a track that shows and hides a node. Each key holds until the next.
---@param node string
---@param keys Keyframe[]
---@return Keyframes
function Keyframes:visible(node, keys) end

---Adds a track of a node's z. Each key holds until the next.
---@param node string
---@param keys Keyframe[]
---@return Keyframes
function Keyframes:z(node, keys) end

---@class Keys
Keys = {}

---The value at `time`. The first key's holds before it, and the last one's after it. With no keys there is none.
---@param time number
---@return Blendable?
function Keys:at(time) end

---Has every key so far approached with `ease`.
---@param ease AnyEase
---@return Keys
function Keys:ease(ease) end

---Adds a key, which is approached from the one before it with `ease`.
---@param time number
---@param value Blendable
---@param ease AnyEase?
---@return Keys
function Keys:key(time, value, ease) end

---Numbers, vec2s or Colors at times, each as `{time, value}` or `{time, value, ease}`. A track also takes such a list as it is.
---@param keys Keyframe[]
---@return Keys
function Keys.new(keys) end

---@class Label
Label = {}

---A node that shows a `Markup`, or a string with tags such as `[b]`.
---@param markup Markup|string
---@return NodeBuilder
function Label.markup(markup) end

---A node that shows `text` in white, in the built-in font, 24 units high.
---@param text string|number
---@return NodeBuilder
function Label.new(text) end

---@class Level
---@field bounds Rect The level's area in its world, y up. A node that shows the level belongs at `bounds.min`.
---@field depth integer Which floor of the world the level is on. Greater is higher.
---@field entities Entity[] The level's entities, layer by layer from back to front.
---@field fields table<string, any> The level's own fields, which are also its map's properties.
---@field iid string The level's unique id, which survives renaming. Before LDtk 1.0 it is the level's uid.
---@field name string The level's identifier.
---@field world string The name of the world that the level is in.
Level = {}

---The level as a map in which parallax scales no layer, as in the pictures that LDtk exports.
---@return TiledMap
function Level:flat_map() end

---The values of the IntGrid layer with this name, as they were loaded. The error lists the names that there are.
---@param name string
---@return IntGrid
function Level:int_grid(name) end

---The level as a map, for `TileMap.new`, collision and paths. Its positions are pixels from the level's bottom left.
---@return TiledMap
function Level:map() end

---@class Light
Light = {}

---The light that is everywhere. Several add up. A scene that has none is lit as by a white one, so other lights can only brighten it.
---@return NodeBuilder
function Light.ambient() end

---A light, such as the sun, that shines evenly along the node's x axis wherever the node is.
---@param shadow_length number
---@return NodeBuilder
function Light.directional(shadow_length) end

---A light with the shape and the colours of `image`, stretched over the node's box. It shines from the anchor.
---@param image Image
---@return NodeBuilder
function Light.image(image) end

---A light that shines all round, and fades to nothing at `radius`.
---@param radius number
---@return NodeBuilder
function Light.point(radius) end

---A light that shines along the node's x axis, in a cone whose whole angle is `cone`.
---@param radius number
---@param cone number
---@return NodeBuilder
function Light.spot(radius, cone) end

---@class Lighting
Lighting = {}

---Lit, but never by less than this colour.
---@param color AnyColor
---@return AnyLighting
function Lighting.Glow(color) end

---@class List
List = {}

---An empty list, five controls high unless it is given a size.
---@return NodeBuilder
function List.new() end

---@class Markup
Markup = {}

---The source that shows `text` as it is: with a backslash before each ``, ``, `{` and `\`.
---@param text string
---@return string
function Markup.escape(text) end

---Markup from its source. Write that yourself, and put in what comes from elsewhere with `value`.
---@param source string
---@return Markup
function Markup.new(source) end

---Adds the tag `[name]`, or replaces a built-in one. It gives the style of `span` to all up to `[/name]`. If the span is an image, the tag shows that, and is not closed.
---@param name string
---@param span Span
---@return Markup
function Markup:tag(name, span) end

---Shows `value` wherever the source has `{name}`. It stays text, whatever it holds. A name is made of letters, digits, `_` and `-`.
---@param name string
---@param value string|number
---@return Markup
function Markup:value(name, value) end

---@class Material
Material = {}

---Blurs over `radius` image pixels. The parameter is `radius`.
---@param radius number
---@return Material
function Material.blur(radius) end

---Mixes every pixel with `color`, by its alpha. The parameter is `color`.
---@param color AnyColor
---@return Material
function Material.flash(color) end

---Compiles `source`. An error gives `name`, the line and the message. No GPU is needed.
---@param name string
---@param source string
---@return Material
function Material.new(name, source) end

---Draws as if there were no material. Give it to a child that its parent's material should leave alone.
---@return Material
function Material.none() end

---Draws a line of `width` image pixels around all that is solid. The parameters are `color` and `width`.
---@param color AnyColor
---@param width number
---@return Material
function Material.outline(color, width) end

---A copy with another value for a field of its `Params`. `d:material_mut` changes the material that a node has.
---@param name string
---@param value Parameter
---@return Material
function Material:with(name, value) end

---A copy with other values for an array of its `Params`. The items past the last are zero.
---@param name string
---@param values Parameter[]
---@return Material
function Material:with_array(name, values) end

---A copy with another image for a `PrImage` of its `Params`.
---@param name string
---@param image Image
---@return Material
function Material:with_image(name, image) end

---Lets the material draw this many image pixels beyond each edge of a sprite.
---@param margin number
---@return Material
function Material:with_margin(margin) end

---@class MaterialInUse
MaterialInUse = {}

---Sets a field of the shader's `Params`. `0xff8800` is a number here, so write a colour as `Color.hex(0xff8800)`.
---@param name string
---@param value Parameter
function MaterialInUse:set(name, value) end

---Sets an array of the shader's `Params`. The items past the last are zero.
---@param name string
---@param values Parameter[]
function MaterialInUse:set_array(name, values) end

---Sets a field of the shader's `Params` whose type is `PrImage`.
---@param name string
---@param image Image
function MaterialInUse:set_image(name, image) end

---@class Mesh
Mesh = {}

---A node that draws `triangles`, each of which is three places in `vertices`, counted from 1.
---@param image Image
---@param vertices Vertex[]
---@param triangles integer[][]
---@return NodeBuilder
function Mesh.new(image, vertices, triangles) end

---@class Music
Music = {}

---A copy that plays on another bus.
---@param bus Bus
---@return Music
function Music:bus(bus) end

---The seconds that it takes to play once, at its natural pitch.
---@return number
function Music:duration() end

---A copy that plays from its beginning, and then repeats the seconds from `from` to `to` or to its end.
---@param from number
---@param to number?
---@return Music
function Music:loop_points(from, to) end

---A copy that plays over and over, or with `false`, once.
---@param looped boolean
---@return Music
function Music:looped(looped) end

---A copy that plays `pitch` times as fast and as high as the file, from 1/16 to 16.
---@param pitch number
---@return Music
function Music:pitch(pitch) end

---A copy that plays at `volume` times the file's amplitude, from 0 to 4.
---@param volume number
---@return Music
function Music:volume(volume) end

---@class Node
---@field anchor Vec2|any The point of the node's box that lies at `position`: (0, 0) is the bottom left, (1, 1) the top right. The default is the centre.
---@field cells Cells (TileLayer) The layer's tiles, to read and to change.
---@field color integer|any The tint that multiplies the node's colours and its children's. The default is white, which changes nothing.
---@field color_over_life AnyGradient (Trail) The colour, from 0 at the head to 1 at the end of the lifetime. The default is a white that fades out.
---@field cone number (Light) The whole angle of a spot light, in radians. A full turn makes it a point light.
---@field cone_fade number (Light) The share of the cone, at its sides, over which it fades. The default is 0.25.
---@field dead_zone Vec2|any (Camera) The size of a box in the middle of the view, in world units, within which the followed node moves freely.
---@field effect Effect (Emitter) What it emits. Change that with `node.effect = node.effect:speed(20)`.
---@field falloff number (Light) How a point or spot light fades: its strength is `(1 - distance / radius)` to this power. The default is 1.5, and 0 is an even disc.
---@field follow Node? (Camera) The node that the camera keeps in view. A camera that was given no place starts there, whatever its lag.
---@field height number (Light) How far it is above the ground, which only normal maps show: a low light brings out more relief. It starts as half of the radius, or of an image's longer side.
---@field intensity number (Light) What the node's colour is multiplied by. At 1, the default, a white light shows things in their own colours.
---@field lag number (Camera) The seconds in which the camera closes about two thirds of the distance to the followed node. Zero, the default, is at once.
---@field lifetime number (Trail) The seconds for which each part of the ribbon lasts.
---@field on boolean (Toggle) Whether it is on. Setting this sends nothing.
---@field opacity number How solid the node is, from 0, clear, to 1, the default. It multiplies its children's opacity too.
---@field pad integer (TouchStick, TouchButton) The number of the gamepad that it stands for. The default is `u32.MAX`, which no real one has.
---@field position Vec2|any Where the node's anchor lies, measured from its parent's anchor. y is up.
---@field radius number (Light) How far a point or spot light reaches, before scaling. For a directional light, the length of its shadows.
---@field rotation number The node's turn about its anchor, in radians, anticlockwise.
---@field scale Vec2|any The node's stretch about its anchor. The default is 1, and a negative one mirrors.
---@field sees integer (Camera) The view layers that it sees, as bits. The default is all of them.
---@field shadows boolean (Light) Whether occluders block it. At first they do not.
---@field size Vec2|any The size of the node's box, before scaling. A sprite is stretched over it.
---@field skew Vec2|any The angles, in radians, by which the node leans along x and along y.
---@field softness number (Light) The angle, in radians, by which the edge of a shadow spreads to each side. 0 is hard, and the most is 0.5.
---@field spacing number (Trail) The least distance between the points that the ribbon runs through, in the node's units. The default is a quarter of the first width, and at most 4. The head is always at the node.
---@field target Image? (Camera) The render target that it draws into, in place of the screen. At a scale of 1, a world unit is one pixel of that. What is fixed to the screen is left out. With any other image, the camera draws nothing.
---@field value number (Slider, ProgressBar) Where the knob is. Setting this sends nothing.
---@field view_bounds Rect|any (Camera) The part of the world that the camera never looks out of.
---@field viewport Rect|any (Camera) The camera's share of the screen or of its target, from 0 to 1 on each axis. The default is all of it.
---@field visible boolean Whether the node and its children are drawn and can be hit. Their callbacks run either way.
---@field width number (Trail) How wide the ribbon is, in the node's units.
---@field width_over_life AnyCurve (Trail) What multiplies the width, from 0 at the head to 1 at the end of the lifetime. The default tapers to a point.
---@field x number `position.x`, which is quicker.
---@field y number `position.y`, which is quicker.
---@field z integer Siblings are drawn by z, then by arrival. A negative z goes behind the parent. A change puts the node last among its new equals.
Node = {}

---(Skeleton) Turns a bone to point at `point`: all the way with a `weight` of 1, and part of the way from where its animations have it with less. A weight of 0 lets it go. See `d:aim_bone`.
---@param bone string
---@param point Point
---@param weight number?
---@overload fun(self: Node, bone: string, x: number, y: number, weight: number?)
function Node:aim_bone(bone, point, weight) end

---(Skeleton) The transform from a bone's space to the node's. The bone starts at its origin, and points along its x axis.
---@param bone string
---@return Affine2
function Node:bone(bone) end

---The smallest upright rectangle around the node's box, in its parent's space.
---@return Rect
function Node:bounds() end

---(Emitter) Gives birth to `count` more particles in the next frame, even after the effect's duration.
---@param count integer
function Node:burst(count) end

---(DropDown) What there is to choose from.
---@return string[]
function Node:choices() end

---(Trail) As `cut`, but what has been left so far goes at once.
function Node:clear() end

---(Emitter, VirtualList) How many particles are alive.
---@return integer
function Node:count() end

---(Trail) Breaks the ribbon between where the node was last drawn and where it is next, as a teleport needs.
function Node:cut() end

---(Skeleton) The name of the display that a slot shows, if it shows one.
---@param slot string
---@return string?
function Node:display(slot) end

---(Sprite) Whether the image is mirrored from left to right, and from top to bottom.
---@return boolean[]
function Node:flip() end

---(VirtualList) Gives the focus to the first widget of a row that can take it, and brings the row into view. That happens when the list is next laid out. An index past the end is the last row.
---@param index integer
function Node:focus_row(index) end

---(Label) How many graphemes the text has: what a reader takes for one character each, spaces and line breaks included.
---@return integer
function Node:grapheme_count() end

---(TileLayer) The layer's own grid, which converts between its cells and points in its space.
---@return Grid
function Node:grid() end

---A node that draws nothing, to hold others.
---@return NodeBuilder
function Node.group() end

---(Sprite) The image that the sprite shows.
---@return Image
function Node:image() end

---(Trail) What is stretched over the lifetime, with its right edge at the head. nil is plain colour.
---@return Image?
function Node:image() end

---(Trail) Whether the trail is not stopped.
---@return boolean
function Node:is_emitting() end

---(Emitter, Trail) Whether no particle is alive, and none is to come.
---@return boolean
function Node:is_finished() end

---(ScrollView, VirtualList) Whether it is gliding, bouncing or easing by itself.
---@return boolean
function Node:is_moving() end

---(TileMap) The node of the first layer with this name, in whatever group. Unlike `find`, it never gives an object or a node of the game's.
---@param name string
---@return Node?
function Node:layer(name) end

---(TileMap) The node of every layer, in the order of the map's `all_layers`.
---@return Node[]
function Node:layers() end

---(TileMap) The map as it was loaded, with its objects and properties.
---@return TiledMap
function Node:map() end

---(Sprite) How the image covers the box.
---@return SpriteMode
function Node:mode() end

---(ScrollView) How far it is scrolled. During a bounce that is below zero, or past the `reach`.
---@return Vec2
function Node:offset() end

---(VirtualList) How far it is scrolled from its start. During a bounce that is below zero, or past the `reach`.
---@return number
function Node:offset() end

---(ScrollView) The page that it is on, is nearest to or is turning to, counting from 1. A view that is not paged has one.
---@return integer
function Node:page() end

---(Skeleton) Moves a bone, such as the target of an IK constraint, to `point`. `weight` is as for `aim_bone`.
---@param bone string
---@param point Point
---@param weight number?
---@overload fun(self: Node, bone: string, x: number, y: number, weight: number?)
function Node:place_bone(bone, point, weight) end

---(Skeleton) The box around all that it shows now. Give it to `d:set_hit_box` for queries to follow the pose.
---@return Rect
function Node:pose_bounds() end

---(Label) Adds a span at the end: text with a look of its own, a link or an image.
---@param span Span
function Node:push(span) end

---(Label) Adds text in a colour of its own, which the node's colour multiplies.
---@param text string|number
---@param color AnyColor
function Node:push_span(text, color) end

---(ScrollView) How far it can scroll. That is zero until it has been laid out.
---@return Vec2
function Node:reach() end

---(VirtualList) How far it can scroll. That is zero until it has been laid out.
---@return number
function Node:reach() end

---The node's box in its own space, whose origin is the anchor.
---@return Rect
function Node:rect() end

---(VirtualList) Has the rows filled afresh, after what they show has changed. The view and the focus stay where they are.
function Node:refresh() end

---(Skeleton) Leaves what a slot shows to the animations again.
---@param slot string
function Node:release_slot(slot) end

---(Emitter) Starts the effect again, beside the particles that are alive.
function Node:restart() end

---(Label) How many graphemes show, or nil if that is not limited.
---@return integer?
function Node:revealed() end

---(Skeleton) The rig that it shows.
---@return Rig
function Node:rig() end

---(VirtualList) The node of a row, while it exists.
---@param index integer
---@return Node?
function Node:row(index) end

---(VirtualList) The rows that were in view, wholly or partly, when the list was last laid out.
---@return IndexRange
function Node:rows_in_view() end

---(TextArea, List) How far the text is scrolled from its top.
---@return number
function Node:scroll() end

---(ScrollView) Eases to `offset`, or as far as it goes, in about half a second.
---@param offset Point
---@overload fun(self: Node, x: number, y: number)
function Node:scroll_to(offset) end

---(Tabs, DropDown) Shows a page, or the last if there are too few. This sends nothing.
---@param index integer
function Node:select(index) end

---(Tabs, DropDown) The page that is shown, counting from 1.
---@return integer
function Node:selected() end

---(TextField, TextArea) The bytes that are selected, as `string.sub` takes them. With none, `first` is the one after the caret.
---@return IndexRange
function Node:selection() end

---(Label) Changes where lines lie in the box.
---@param align Align
function Node:set_align(align) end

---(TouchStick) Sets what fills the node's box, in place of a pale disc.
---@param image Image?
function Node:set_base(image) end

---(DropDown) Replaces the choices, and closes the list. The selection keeps its place, or goes to the last if there are too few. This sends nothing.
---@param choices (string|number)[]
function Node:set_choices(choices) end

---(VirtualList) Changes how many rows there are. The view and the rows in it stay as they are, as far as they still can.
---@param count integer
function Node:set_count(count) end

---(Skeleton) Has a slot show the display of this name, which is looked up in the present skin, or with nil nothing.
---@param slot string
---@param display string?
function Node:set_display(slot, display) end

---(Shape) Changes the colour or gradient that fills the shape. With nil it has no fill.
---@param paint AnyPaint?
function Node:set_fill(paint) end

---(Label) Keeps the text within `room`, by what `overflow` says. Text that fits is left as it is, and the box is no larger than the text needs. A side that is infinite or NaN has no limit, and one of zero or less leaves nothing to show.
---@param room Pair
---@param overflow Overflow
---@overload fun(self: Node, x: number, y: number, overflow: Overflow)
function Node:set_fit(room, overflow) end

---(Sprite) Mirrors the image within its box. Unlike a negative scale, this leaves the children alone.
---@param x boolean
---@param y boolean?
function Node:set_flip(x, y) end

---(Label) Changes the font. Characters that it lacks come from the built-in one, or from any added as a fallback.
---@param font Font?
function Node:set_font(font) end

---(Label) Changes the height of the font's em square. A bitmap font starts at its own size.
---@param size number
function Node:set_font_size(size) end

---(TouchButton, Trail) Sets what fills the node's box, in place of a pale disc. It is darker while the button is held.
---@param image Image?
function Node:set_image(image) end

---(TouchStick) Sets what follows the finger, at half that size, in place of a pale disc.
---@param image Image?
function Node:set_knob(image) end

---(Label) Changes the distance between baselines, as a multiple of the font size. The default is 1.3, or a bitmap font's own.
---@param multiple number
function Node:set_line_height(multiple) end

---(Label) Replaces the text and its spans with those of `markup`. The same again costs no shaping.
---@param markup Markup|string
function Node:set_markup(markup) end

---(Skeleton) Has what plays on a layer move only `bones`, all bones below them, and their slots. With no bones the layer has no mask, as at first.
---@param layer integer
---@param bones string[]
function Node:set_mask(layer, bones) end

---(Sprite) Changes how the image covers the box.
---@param mode SpriteMode
function Node:set_mode(mode) end

---(ScrollView) Scrolls to `offset` at once, or as far as it goes. Infinity keeps it at the end while the content grows.
---@param offset Point
---@overload fun(self: Node, x: number, y: number)
function Node:set_offset(offset) end

---(VirtualList) Scrolls to `offset` at once, or as far as it goes. Infinity keeps it at the end while rows are added.
---@param offset number
function Node:set_offset(offset) end

---(Label) Draws a line around each glyph, no wider than the font size. A width of zero is none.
---@param color AnyColor
---@param width number
function Node:set_outline(color, width) end

---(ScrollView) Shows a page at once, or the last if there are too few.
---@param page integer
function Node:set_page(page) end

---(Shape) Replaces the outline.
---@param path Path
function Node:set_path(path) end

---(Label) Shows only the first `count` graphemes in reading order, or all of them with nil. Each stays where it is in the whole text, which is not shaped again. The limit also holds for a text that is set later.
---@param count integer?
function Node:set_revealed(count) end

---(Shape) Sets whether the ends and the corners of the line along the outline are round.
---@param round boolean
function Node:set_round_stroke(round) end

---(List) Scrolls the list to `distance` from the top, or as far as it goes. Infinity keeps it at the bottom.
---@param distance number
function Node:set_scroll(distance) end

---(Label) Draws a copy behind the text. A clear colour is none.
---@param color AnyColor
---@param offset Point
---@overload fun(self: Node, color: AnyColor, x: number, y: number)
function Node:set_shadow(color, offset) end

---(Skeleton) Changes the skin. The slots that it leaves out show the default skin's displays.
---@param skin string
function Node:set_skin(skin) end

---(Skeleton) Has a slot show an image, such as a sword. Its middle is at `at` in the space of the slot's bone.
---@param slot string
---@param image Image
---@param at Point?
---@param radians number?
---@param scale Pair?
---@overload fun(self: Node, slot: string, image: Image, x: number, y: number, radians: number?, scale_x: number, scale_y: number)
function Node:set_slot_image(slot, image, at, radians, scale) end

---(Shape) Changes the line along the outline. A width of zero is none.
---@param paint AnyPaint
---@param width number
function Node:set_stroke(paint, width) end

---(Label, Button, Toggle, TextField, TextArea) Replaces the text and its spans. The node's size follows before the next drawing; with `d:set_text`, at once.
---@param text string|number
function Node:set_text(text) end

---(Label) Changes the colour of the text that has none of its own. The default is white. Unlike the node's colour, which multiplies it, it leaves the outline, the shadow and images alone.
---@param color AnyColor
function Node:set_text_color(color) end

---(Mesh) Moves one of its vertices, and with `uv` also changes what that shows.
---@param place integer
---@param position Point
---@param uv Point?
---@overload fun(self: Node, place: integer, x: number, y: number, uv_x: number, uv_y: number)
function Node:set_vertex(place, position, uv) end

---(Label) Makes the box this wide, and breaks lines to fit: between words, or within one that is too long.
---@param width number?
function Node:set_wrap(width) end

---(Camera) Shakes the view by up to `strength` world units, dying away over `duration` seconds. The node does not move, and the view keeps within the bounds. A stronger shake that is still going on is left alone.
---@param strength number
---@param duration number
function Node:shake(strength, duration) end

---(VirtualList) Scrolls at once so that a row is the first in view, or as far as the list goes.
---@param index integer
function Node:show_row(index) end

---(Skeleton) The foremost slot whose hit shape holds `point`. DragonBones calls those bounding boxes. A slot also counts as hit through the hit shapes of the armature nested in it.
---@param point Point
---@return string?
---@overload fun(self: Node, x: number, y: number): string?
function Node:slot_at(point) end

---(Trail) If the trail is stopped, starts a new ribbon where the node is next drawn.
function Node:start() end

---(Emitter, Trail) Ends the stream. The particles live out their lives.
function Node:stop() end

---(TileLayer) A brush that paints one of the map's terrains, and picks the tiles for its edges.
---@param name string
---@return Brush
function Node:terrain(name) end

---(Label, Button, Toggle, TextField, TextArea) The label's whole text, spans included.
---@return string
function Node:text() end

---(TileLayer) What is known of the tile at a point in this layer's space.
---@param point Point
---@return TileInfo?
---@overload fun(self: Node, x: number, y: number): TileInfo?
function Node:tile_at(point) end

---(Skeleton) How often its bones have been worked out. That is not done while it is out of view and nothing asks for one.
---@return integer
function Node:times_posed() end

---The transform from the node's space to its parent's: skew, then scale, then rotation, then position.
---@return Affine2
function Node:transform() end

---(ScrollView) Eases to a page, or to the last if there are too few.
---@param page integer
function Node:turn_to(page) end

---(Mesh) A copy of one of its vertices.
---@param place integer
---@return Vertex
function Node:vertex(place) end

---(Mesh) How many vertices it has.
---@return integer
function Node:vertex_count() end

---(Skeleton) The vertices of the mesh or the hit shape that a slot shows, or the corners of its image.
---@param slot string
---@return Vec2[]
function Node:vertices(slot) end

---@class NodeBuilder
NodeBuilder = {}

---Sets what a screen reader calls the widget, in place of its caption.
---@param name string
---@return NodeBuilder
function NodeBuilder:accessible_name(name) end

---(Label, Panel) Sets where lines lie in the box. See `Label.set_align`.
---@param align Align
---@return NodeBuilder
function NodeBuilder:align(align) end

---Sets the node's anchor, the point of its box that lies at its position: (0, 0) is the bottom left, (1, 1) the top right.
---@param anchor Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:anchor(anchor) end

---Sets the node's position: where its anchor lies, measured from its parent's anchor. y is up.
---@param position Point
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:at(position) end

---(ScrollView, VirtualList) Sets whether it lies on the theme's `well`. The default is true.
---@param background boolean
---@return NodeBuilder
function NodeBuilder:background(background) end

---(ScrollView, VirtualList) Sets whether a bar shows while there is more than fits. The default is true, but for pages.
---@param bar boolean
---@return NodeBuilder
function NodeBuilder:bar(bar) end

---Sets fields of the widget's `WidgetBase`: `:base{modal = true}`.
---@param fields table<string, any>
---@return NodeBuilder
function NodeBuilder:base(fields) end

---Sets how the node and all below it blend with what is behind. See `d:set_blend`.
---@param blend Blend
---@return NodeBuilder
function NodeBuilder:blend(blend) end

---(ScrollView, VirtualList) Sets whether it gives at its ends, and springs back. The default is true.
---@param bounce boolean
---@return NodeBuilder
function NodeBuilder:bounce(bounce) end

---(Camera) Keeps the view within this part of the world. The node has that as its field `view_bounds`.
---@param bounds AnyRect
---@return NodeBuilder
function NodeBuilder:bounds(bounds) end

---Cuts the node and all below it to its box with `"Bounds"`, or to a rectangle of its space.
---@param clip Clip
---@return NodeBuilder
function NodeBuilder:clip(clip) end

---Sets the colour that multiplies the node's own and its children's.
---@param color AnyColor
---@return NodeBuilder
function NodeBuilder:color(color) end

---(Trail) Sets the ribbon's colour, from the head to the tail.
---@param gradient AnyGradient
---@return NodeBuilder
function NodeBuilder:color_over_life(gradient) end

---(Panel) Keeps the panel's size at this share of the screen's. Zero leaves a side as it is.
---@param share Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:cover(share) end

---(Camera) Lets the followed node move freely within a box of this size, in world units, in the middle of the view. See `Camera.dead_zone`.
---@param size Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:dead_zone(size) end

---Starts the widget dimmed and out of use, until `d:set_enabled` turns it on.
---@return NodeBuilder
function NodeBuilder:disabled() end

---(Light) Sets how quickly the light fades with distance. See `Light.falloff`.
---@param power number
---@return NodeBuilder
function NodeBuilder:falloff(power) end

---(Shape) Fills the shape with a colour or a gradient, in place of white. With nil it has no fill.
---@param paint AnyPaint?
---@return NodeBuilder
function NodeBuilder:fill(paint) end

---(TileMap) Samples all of the map's images with `filter`.
---@param filter Filter
---@return NodeBuilder
function NodeBuilder:filter(filter) end

---(Label) Keeps the text within `room`, by wrapping, shrinking or cutting it. See `Label.set_fit`.
---@param room Pair
---@param overflow Overflow
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number, overflow: Overflow): NodeBuilder
function NodeBuilder:fit(room, overflow) end

---Keeps the node and all below it out of the camera's reach, as a score display needs. Its coordinates are the screen's.
---@return NodeBuilder
function NodeBuilder:fixed_to_screen() end

---(Sprite) Mirrors the image within its box, from left to right with `x` and from top to bottom with `y`. See `Sprite.set_flip`.
---@param x boolean
---@param y boolean?
---@return NodeBuilder
function NodeBuilder:flip(x, y) end

---(ScrollView, VirtualList) Lets it take the focus itself, and then be scrolled by the arrows and a gamepad. That suits content which takes no focus, such as text.
---@return NodeBuilder
function NodeBuilder:focusable() end

---Gives the widget the focus as soon as it is shown.
---@return NodeBuilder
function NodeBuilder:focused() end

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

---(Panel, ScrollView, VirtualList) Sets the space between the panel's children.
---@param gap number
---@return NodeBuilder
function NodeBuilder:gap(gap) end

---Gives the widget this share of the room that is left over in its row or column.
---@param share number
---@return NodeBuilder
function NodeBuilder:grow(share) end

---(Light) Sets how far the light is above the ground, for normal maps. See `Light.height`.
---@param height number
---@return NodeBuilder
function NodeBuilder:height(height) end

---Starts the node invisible.
---@return NodeBuilder
function NodeBuilder:hidden() end

---(TextField, TextArea) Shows `hint`, dimly, while the field is empty. A screen reader takes it for the field's name.
---@param hint string|number
---@return NodeBuilder
function NodeBuilder:hint(hint) end

---Gives the node a hit box: the rectangle, measured from its anchor, by which queries find it.
---@param rect AnyRect
---@return NodeBuilder
function NodeBuilder:hit_box(rect) end

---(VirtualList) Has the list run from left to right. Each row is then a `Panel.column`, and its height is its width.
---@return NodeBuilder
function NodeBuilder:horizontal() end

---(Trail) Stretches an image along the ribbon, with its right edge at the head.
---@param image Image
---@return NodeBuilder
function NodeBuilder:image(image) end

---(ScrollView, VirtualList) Sets whether it glides on after a drag. The default is true.
---@param inertia boolean
---@return NodeBuilder
function NodeBuilder:inertia(inertia) end

---(Light) Multiplies the light's colour. See `Light.intensity`.
---@param intensity number
---@return NodeBuilder
function NodeBuilder:intensity(intensity) end

---(Camera) Has the camera trail the followed node, closing about two thirds of the distance in `seconds`. See `Camera.lag`.
---@param seconds number
---@return NodeBuilder
function NodeBuilder:lag(seconds) end

---(Trail) Leaves the ribbon in the space of one of the node's ancestors, in place of the world's. It then moves with that ancestor, as it must in a level that scrolls by being moved.
---@param ancestor Node
---@return NodeBuilder
function NodeBuilder:left_in(ancestor) end

---Sets how the node and all below it take light. See `d:set_lighting`.
---@param lighting AnyLighting
---@return NodeBuilder
function NodeBuilder:lighting(lighting) end

---(Label) Sets the distance between baselines, as a multiple of the font size. The default is 1.3, or a bitmap font's own. See `Label.set_line_height`.
---@param multiple number
---@return NodeBuilder
function NodeBuilder:line_height(multiple) end

---Colours the node and all below it with a material. See `d:set_material`.
---@param material Material
---@return NodeBuilder
function NodeBuilder:material(material) end

---(TextField, TextArea) Sets the most characters that the player can put in the field. The default is 1,000.
---@param characters integer
---@return NodeBuilder
function NodeBuilder:max_length(characters) end

---(Sprite) Sets how the image covers the node's box. By default it is stretched. See `SpriteMode`.
---@param mode SpriteMode
---@return NodeBuilder
function NodeBuilder:mode(mode) end

---Names the node, for `d:find`.
---@param name string
---@return NodeBuilder
function NodeBuilder:name(name) end

---Sets the opacity of the node and its children, from 0, clear, to 1, solid.
---@param opacity number
---@return NodeBuilder
function NodeBuilder:opacity(opacity) end

---(Label) Draws a line of this colour and width around each glyph. See `Label.set_outline`.
---@param color AnyColor
---@param width number
---@return NodeBuilder
function NodeBuilder:outline(color, width) end

---Lets the widget be narrower than its caption, which then wraps, shrinks or is cut.
---@param overflow Overflow
---@return NodeBuilder
function NodeBuilder:overflow(overflow) end

---(Panel, ScrollView, VirtualList) Sets the space inside the panel's edge.
---@param padding number
---@return NodeBuilder
function NodeBuilder:padding(padding) end

---(ScrollView) Makes each child a page, on which the view comes to rest. It sends `PageTurned`.
---@return NodeBuilder
function NodeBuilder:paged() end

---Makes the node and all below it follow only this share of the camera's movement: less than 1 is far away.
---@param share Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:parallax(share) end

---Has a label's text or a widget's caption say a phrase in the game's language.
---@param phrase Phrase|string
---@param values (table<string, string|number>)?
---@return NodeBuilder
function NodeBuilder:phrase(phrase, values) end

---(Panel) Holds the panel against a point of the screen, through any resize and whatever the camera does: `1, 1` is the top right. Its position is then an offset from there.
---@param point Point
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:pin(point) end

---(Emitter) Starts the emitter as if it had been running for `seconds`, up to 30.
---@param seconds number
---@return NodeBuilder
function NodeBuilder:prewarm(seconds) end

---(Label) Adds a span: text with a look of its own, a link or an image. See `Label.push`.
---@param span Span
---@return NodeBuilder
function NodeBuilder:push(span) end

---(Emitter, Trail) Removes the node once its emitter is finished.
---@return NodeBuilder
function NodeBuilder:remove_when_finished() end

---(Label) Shows only the first `count` graphemes. See `Label.set_revealed`.
---@param count integer
---@return NodeBuilder
function NodeBuilder:revealed(count) end

---Sets the node's rotation about its anchor, in radians, anticlockwise.
---@param radians number
---@return NodeBuilder
function NodeBuilder:rotation(radians) end

---(Shape) Rounds the ends and the corners of the line along the outline. See `Shape.set_round_stroke`.
---@return NodeBuilder
function NodeBuilder:round_stroke() end

---(TextArea) Makes the area high enough for this many rows, unless it is given a size. The default is 4.
---@param rows integer
---@return NodeBuilder
function NodeBuilder:rows(rows) end

---Sets the node's scale: one factor, or one for each axis. A negative one mirrors.
---@param scale Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:scale(scale) end

---(Camera) Has the camera see only the nodes that are on one of these view layers. See `Camera.sees`.
---@param layers integer
---@return NodeBuilder
function NodeBuilder:sees(layers) end

---(Label) Draws a copy of the text behind it, moved by `offset`. See `Label.set_shadow`.
---@param color AnyColor
---@param offset Point
---@return NodeBuilder
---@overload fun(self: NodeBuilder, color: AnyColor, x: number, y: number): NodeBuilder
function NodeBuilder:shadow(color, offset) end

---(Light) Has the light throw hard shadows.
---@return NodeBuilder
function NodeBuilder:shadows() end

---Sets the size of the node's box, before scaling. A label sets its own.
---@param size Pair
---@return NodeBuilder
---@overload fun(self: NodeBuilder, x: number, y: number): NodeBuilder
function NodeBuilder:size(size) end

---(Light) Has the light throw shadows whose edges spread by `angle`, in radians: 0.1 suits a torch.
---@param angle number
---@return NodeBuilder
function NodeBuilder:soft_shadows(angle) end

---(Trail) Sets the least distance between the points that the ribbon runs through.
---@param distance number
---@return NodeBuilder
function NodeBuilder:spacing(distance) end

---(Label) Adds text in a colour of its own. See `Label.push_span`.
---@param text string|number
---@param color AnyColor
---@return NodeBuilder
function NodeBuilder:span(text, color) end

---(Slider) Keeps the slider to whole steps from the start of its range. A key moves it one step.
---@param step number
---@return NodeBuilder
function NodeBuilder:step(step) end

---(Trail) Has the trail leave nothing until it is started.
---@return NodeBuilder
function NodeBuilder:stopped() end

---(Shape) Draws a line of this width along the outline. See `Shape.set_stroke`.
---@param paint AnyPaint
---@param width number
---@return NodeBuilder
function NodeBuilder:stroke(paint, width) end

---(Camera) Has the camera draw into a render target. See `Camera.target`.
---@param image Image
---@return NodeBuilder
function NodeBuilder:target(image) end

---(Label) Colours the letters, and leaves the outline, the shadow and images alone. See `Label.set_text_color`.
---@param color AnyColor
---@return NodeBuilder
function NodeBuilder:text_color(color) end

---Keeps the focus off the widget, so that only the pointer works it.
---@return NodeBuilder
function NodeBuilder:unfocusable() end

---Puts the node and all below it on these view layers. See `d:set_view_layers`.
---@param layers integer
---@return NodeBuilder
function NodeBuilder:view_layers(layers) end

---(Camera) Gives the camera only this share of the screen, from 0 to 1 on each axis. See `Camera.viewport`.
---@param share AnyRect
---@return NodeBuilder
function NodeBuilder:viewport(share) end

---(Trail) Sets what multiplies the ribbon's width, from the head to the tail.
---@param curve AnyCurve
---@return NodeBuilder
function NodeBuilder:width_over_life(curve) end

---(TileMap) Keeps every layer of the map in its place, whatever its parallax.
---@return NodeBuilder
function NodeBuilder:without_parallax() end

---(Label) Makes the box this wide, and breaks lines to fit. See `Label.set_wrap`.
---@param width number
---@return NodeBuilder
function NodeBuilder:wrap(width) end

---Sets the node's z among its siblings. Higher is in front, the default is 0, and a negative z goes behind the parent.
---@param z integer
---@return NodeBuilder
function NodeBuilder:z(z) end

---@class Occluder
Occluder = {}

---A circle, such as the foot of a tree.
---@param center Point
---@param radius number
---@return Occluder
---@overload fun(x: number, y: number, radius: number): Occluder
function Occluder.circle(center, radius) end

---A thin wall through these points, which blocks from both sides. One that ends where it starts makes a room.
---@param points Point[]
---@return Occluder
function Occluder.line(points) end

---Whatever the node shows, as that changes: the figure of a `Shape`, the part of a `Sprite` that is at least half solid, or else the node's box.
---@return Occluder
function Occluder.outline() end

---A closed figure with these corners, in either order. One with no area blocks nothing.
---@param points Point[]
---@return Occluder
function Occluder.polygon(points) end

---A rectangle.
---@param rect AnyRect
---@return Occluder
function Occluder.rect(rect) end

---@class Paint
Paint = {}

---From the colour `first` at one point of the node to `last` at another.
---@param from Point
---@param to Point
---@param first AnyColor
---@param last AnyColor
---@return AnyPaint
---@overload fun(x: number, y: number, to_x: number, to_y: number, first: AnyColor, last: AnyColor): AnyPaint
function Paint.linear(from, to, first, last) end

---From the colour `inner` at a point of the node to `outer` at this radius.
---@param center Point
---@param radius number
---@param inner AnyColor
---@param outer AnyColor
---@return AnyPaint
---@overload fun(x: number, y: number, radius: number, inner: AnyColor, outer: AnyColor): AnyPaint
function Paint.radial(center, radius, inner, outer) end

---@class Panel
Panel = {}

---A column with no background, from top to bottom.
---@return NodeBuilder
function Panel.column() end

---A grid with no background, which is filled row by row. See `Flow.grid`.
---@param columns integer
---@return NodeBuilder
function Panel.grid(columns) end

---A padded column on a background, which swallows the pointer.
---@return NodeBuilder
function Panel.new() end

---A row with no background, from left to right.
---@return NodeBuilder
function Panel.row() end

---Empty space that takes the room left over, and so pushes its neighbours apart.
---@return NodeBuilder
function Panel.spacer() end

---@class Part
Part = {}

---Has it add its light to what is behind.
---@return Part
function Part:additive() end

---Sets the point of an image that lies at its position: (0, 0) is the bottom left, (1, 1) the top right.
---@param anchor Pair
---@return Part
---@overload fun(self: Part, x: number, y: number): Part
function Part:anchor(anchor) end

---Sets where its anchor lies.
---@param position Point
---@return Part
---@overload fun(self: Part, x: number, y: number): Part
function Part:at(position) end

---Has it bend with `bones`, as a tail does. Each vertex follows the two that are nearest at rest. An image is cut into a mesh for this.
---@param bones string[]
---@return Part
function Part:bend(bones) end

---Sets the tint of its slot at rest.
---@param color AnyColor
---@return Part
function Part:color(color) end

---Gives its slot another display, which `Timeline.show` or `Skeleton.set_display` can put in its place.
---@param name string
---@param image Image
---@return Part
function Part:display(name, image) end

---A polygon that is not drawn, for `Skeleton.slot_at` to find.
---@param bone string
---@param corners Point[]
---@return Part
function Part.hit_shape(bone, corners) end

---An image, with its middle at the start of `bone`.
---@param bone string
---@param image Image
---@return Part
function Part.image(bone, image) end

---An image laid over `triangles`, each of which is three places in `vertices`, counted from 1.
---@param bone string
---@param image Image
---@param vertices Vertex[]
---@param triangles integer[][]
---@return Part
function Part.mesh(bone, image, vertices, triangles) end

---Names its slot, and its display in that. The default is the bone's name, with a number from the second on: `arm 2`.
---@param name string
---@return Part
function Part:name(name) end

---Sets its turn about its anchor, in radians, anticlockwise.
---@param radians number
---@return Part
function Part:rotation(radians) end

---Sets its scale: one factor, or one for each axis.
---@param scale Pair
---@return Part
---@overload fun(self: Part, x: number, y: number): Part
function Part:scale(scale) end

---Binds a mesh to bones. For each vertex it takes a table such as `{arm = 0.5, hand = 0.5}`, which adds up to 1.
---@param weights table<string,number>[]
---@return Part
function Part:weights(weights) end

---@class Path
Path = {}

---Adds a straight line back to where this part of the path started.
---@return Path
function Path:close() end

---Adds a cubic Bézier curve, with the control points `first` and `second`, that ends at `to`.
---@param first Point
---@param second Point
---@param to Point
---@return Path
---@overload fun(self: Path, x: number, y: number, second_x: number, second_y: number, to_x: number, to_y: number): Path
function Path:cubic_to(first, second, to) end

---The ellipse that fills `rect`.
---@param rect AnyRect
---@return Path
function Path.ellipse(rect) end

---Adds a straight line to the point `to`.
---@param to Point
---@return Path
---@overload fun(self: Path, x: number, y: number): Path
function Path:line_to(to) end

---Lifts the pen and starts again at `to`.
---@param to Point
---@return Path
---@overload fun(self: Path, x: number, y: number): Path
function Path:move_to(to) end

---A path that starts at `start`.
---@param start Point
---@return Path
---@overload fun(x: number, y: number): Path
function Path.new(start) end

---Adds a quadratic Bézier curve that ends at `to`.
---@param control Point
---@param to Point
---@return Path
---@overload fun(self: Path, x: number, y: number, to_x: number, to_y: number): Path
function Path:quad_to(control, to) end

---A rectangle whose corners are rounded by `radius`, as far as it has room.
---@param rect AnyRect
---@param radius number?
---@return Path
function Path.rect(rect, radius) end

---Straight lines through `points`.
---@param points Point[]
---@return Path
function Path.through(points) end

---@class PathGrid
PathGrid = {}

---Adds the walls of a map whose bottom left is at the grid's, as `from_map` does. This way a grid can have smaller cells than its map.
---@param map TiledMap
---@param layers string[]
function PathGrid:add_map(map, layers) end

---Blocks a rectangle of pixels, such as a crate, which need not line up with the cells.
---@param area AnyRect
function PathGrid:add_obstacle(area) end

---The grid's queries for a walker that keeps `radius` pixels away from walls. A negative or NaN radius is zero.
---@param radius number
---@return Agent
function PathGrid:agent(radius) end

---Puts the bottom left of this grid, or of its map, at `position`, and gives the grid. Its walls go with it.
---@param position Point
---@return PathGrid
---@overload fun(self: PathGrid, x: number, y: number): PathGrid
function PathGrid:at(position) end

---The cell at a point, which may lie off the grid.
---@param point Point
---@return Vec2
---@overload fun(self: PathGrid, x: number, y: number): Vec2
function PathGrid:cell_at(point) end

---Each cell of the cheapest way between two cells, both included. nil if either is blocked, or there is no way.
---@param from Point
---@param to Point
---@return Vec2[]?
---@overload fun(self: PathGrid, x: number, y: number, to_x: number, to_y: number): Vec2[]?
function PathGrid:cell_path(from, to) end

---Every cell of the grid, row by row from the top left.
---@return Vec2[]
function PathGrid:cells() end

---How many cells the grid's searches have looked at so far. A game can spread its queries over frames by this, since unlike a clock it is the same in every run.
---@return integer
function PathGrid:cells_searched() end

---The middle of a cell, in pixels.
---@param cell Point
---@return Vec2
---@overload fun(self: PathGrid, x: number, y: number): Vec2
function PathGrid:center(cell) end

---What it costs to cross a cell, where plain ground is 1. It is infinite off the grid.
---@param cell Point
---@return number
---@overload fun(self: PathGrid, x: number, y: number): number
function PathGrid:cost(cell) end

---The way to `goal` from everywhere at once, for a crowd of walkers of no size.
---@param goal Point
---@return FlowField
---@overload fun(self: PathGrid, x: number, y: number): FlowField
function PathGrid:flow_to(goal) end

---A grid of a map's cells, in the map's pixels, whose walls are all that is solid in these layers or groups.
---@param map TiledMap
---@param layers string[]
---@return PathGrid
function PathGrid.from_map(map, layers) end

---An open grid of `size` columns and rows of hexagons, each in a box of `cell_size`, with its bottom left at the origin.
---@param size Point
---@param cell_size Pair
---@param way_up Hexagons
---@return PathGrid
---@overload fun(x: number, y: number, cell_size_x: number, cell_size_y: number, way_up: Hexagons): PathGrid
function PathGrid.hexagons(size, cell_size, way_up) end

---Whether the middle of a cell is in a wall or an obstacle, or off the grid.
---@param cell Point
---@return boolean
---@overload fun(self: PathGrid, x: number, y: number): boolean
function PathGrid:is_wall(cell) end

---Whether no wall or obstacle lies between two points. Nothing is seen from off the grid, or between walls that touch.
---@param from Point
---@param to Point
---@return boolean
---@overload fun(self: PathGrid, x: number, y: number, to_x: number, to_y: number): boolean
function PathGrid:line_of_sight(from, to) end

---An open grid of `size` columns and rows of rectangles, with its bottom left at the origin.
---@param size Point
---@param cell_size Pair
---@return PathGrid
---@overload fun(x: number, y: number, cell_size_x: number, cell_size_y: number): PathGrid
function PathGrid.new(size, cell_size) end

---The cheapest route between two points for a walker of no size, smoothed, or nil if there is none. `Agent.path` has the details.
---@param from Point
---@param to Point
---@return Route?
---@overload fun(self: PathGrid, x: number, y: number, to_x: number, to_y: number): Route?
function PathGrid:path(from, to) end

---As `path`, but if the goal cannot be reached, the route ends as near to it as it can.
---@param from Point
---@param to Point
---@return Route?
---@overload fun(self: PathGrid, x: number, y: number, to_x: number, to_y: number): Route?
function PathGrid:path_towards(from, to) end

---Takes away a rectangle that `add_obstacle` was given. Whatever else is there still blocks.
---@param area AnyRect
function PathGrid:remove_obstacle(area) end

---Brings the walls from a layer of tiles up to date with its edited `cells`, such as a `TileLayer`'s. The cost follows what has changed, so it can be called in every frame.
---@param layer string
---@param cells Cells
function PathGrid:set_cells(layer, cells) end

---Sets what it costs to cross a cell, where plain ground is 1. It is kept from 0.01 to 1,000, and NaN counts as 1.
---@param cell Point
---@param cost number
---@overload fun(self: PathGrid, x: number, y: number, cost: number)
function PathGrid:set_cost(cell, cost) end

---Gives each cell the cost that `cost(tile_info)` gives for the tile at its middle, in a layer or a group. It is called once for each kind of tile, and nil counts as 1.
---@param map TiledMap
---@param layer string
---@param cost function
function PathGrid:set_costs(map, layer, cost) end

---Sets whether the map's object with this id blocks, as when a door opens. An object that is not among the grid's walls is ignored.
---@param id integer
---@param blocks boolean
function PathGrid:set_object_blocks(id, blocks) end

---Makes a cell a wall, or clears it of all walls and obstacles. A cell off the grid is ignored.
---@param cell Point
---@param is_wall boolean
---@overload fun(self: PathGrid, x: number, y: number, is_wall: boolean)
function PathGrid:set_wall(cell, is_wall) end

---Gives each cell of this grid four neighbours in place of eight, and gives the grid.
---@return PathGrid
function PathGrid:without_diagonals() end

---@class Phrase
Phrase = {}

---The message with this key. `login.hint` is the attribute `hint` of the message `login`.
---@param key Phrase|string
---@param values (table<string, string|number>)?
---@return Phrase
function Phrase.new(key, values) end

---Gives the variable `$name` a value: a number, which can pick a plural, or text, which is shown as it is.
---@param name string
---@param value string|number
---@return Phrase
function Phrase:with(name, value) end

---@class Pixels
Pixels = {}

---The picture's RGBA bytes, four a pixel, top row first.
---@return string
function Pixels:bytes() end

---A picture from what `color(x, y)` returns. Those count from 0 at the top left.
---@param width integer
---@param height integer
---@param color function
---@return Pixels
function Pixels.from_fn(width, height, color) end

---The colour at a column and a row, which count from 0 at the top left. It is nil outside the picture.
---@param x integer
---@param y integer
---@return Color?
function Pixels:get(x, y) end

---The number of rows.
---@return integer
function Pixels:height() end

---A clear picture, or one from a string of its bytes: four a pixel, top row first.
---@param width integer
---@param height integer
---@param rgba string?
---@return Pixels
function Pixels.new(width, height, rgba) end

---Sets the colour at a column and a row. Outside the picture it does nothing.
---@param x integer
---@param y integer
---@param color AnyColor
function Pixels:set(x, y, color) end

---The bytes of a PNG file.
---@return string
function Pixels:to_png() end

---The number of columns.
---@return integer
function Pixels:width() end

---@class Plate
Plate = {}

---A rounded rectangle. Without `border`, that has the same colour.
---@param color AnyColor
---@param border AnyColor?
---@return Plate
function Plate.flat(color, border) end

---An image, stretched over the part.
---@param image Image
---@return Plate
function Plate.image(image) end

---An image whose borders are not stretched: `{left, right, bottom, top}`.
---@param image Image
---@param borders number[]
---@return Plate
function Plate.nine_slice(image, borders) end

---@class Pose
Pose = {}

---The transform from a bone's space to the rig's.
---@param bone string
---@return Affine2
function Pose:bone(bone) end

---The box around all that it shows.
---@return Rect
function Pose:bounds() end

---The name of the display that a slot shows, if it shows one.
---@param slot string
---@return string?
function Pose:display(slot) end

---The foremost slot whose hit shape holds `point`.
---@param point Point
---@return string?
---@overload fun(self: Pose, x: number, y: number): string?
function Pose:slot_at(point) end

---The vertices of the mesh or the hit shape that a slot shows, or the corners of its image.
---@param slot string
---@return Vec2[]
function Pose:vertices(slot) end

---@class PostEffect
PostEffect = {}

---Has the pass that was added last draw at only this share of the picture's width and height, which is cheaper.
---@param share number
---@return PostEffect
function PostEffect:at_scale(share) end

---Has all that is brighter than `threshold`, from 0 to 1, shine over `radius` screen units. The parameters are `threshold`, `strength` and `radius`.
---@param threshold number
---@param strength number
---@param radius number
---@return PostEffect
function PostEffect.bloom(threshold, strength, radius) end

---Blurs over `radius` screen units, at about the same cost for any. The parameter is `radius`.
---@param radius number
---@return PostEffect
function PostEffect.blur(radius) end

---Leaves the effect out while the game's quality is lower than `least`.
---@param least LeastQuality
---@return PostEffect
function PostEffect:from_quality(least) end

---Replaces each colour by the one that `table` has for it. The parameter `strength` starts at 1.
---@param table Image
---@return PostEffect
function PostEffect.grade(table) end

---Names the result of the pass that was added last. A later pass reads it as the `PrImage` of that name.
---@param name string
---@return PostEffect
function PostEffect:named(name) end

---An effect whose first pass is `material`.
---@param material Material
---@return PostEffect
function PostEffect.new(material) end

---Has the effect take in what is fixed to the screen too. It then comes after the effects that do not.
---@return PostEffect
function PostEffect:over_hud() end

---Adds a pass. An image of its `Params` that is neither set nor the name of a picture is clear, and gets a warning.
---@param material Material
---@return PostEffect
function PostEffect:then_(material) end

---Adds a blur.
---@param radius number
---@return PostEffect
function PostEffect:then_blur(radius) end

---Darkens towards the corners, which at a `strength` of 1 are black. The parameters are `strength` and `color`.
---@param strength number
---@return PostEffect
function PostEffect.vignette(strength) end

---A copy with another value for a parameter. `d:post_effect_mut` changes an effect that a node has.
---@param name string
---@param value Parameter
---@return PostEffect
function PostEffect:with(name, value) end

---@class PostEffectInUse
PostEffectInUse = {}

---Sets a parameter in each pass that has it. It is an error if none does.
---@param name string
---@param value Parameter
function PostEffectInUse:set(name, value) end

---@class ProgressBar
ProgressBar = {}

---A progress bar that is filled to `value`, from 0 to 1.
---@param value number
---@return NodeBuilder
function ProgressBar.new(value) end

---@class Project
Project = {}

---The entity with this iid. Its `level` is the one that it is in.
---@param iid string
---@return Entity?
function Project:entity(iid) end

---The picture that a tile field names. It is nil if the field is, or if its tileset has no image.
---@param tile (table<string, any>)?
---@return Image?
function Project:image(tile) end

---The level with this name or iid, in any world. The error lists the names that there are.
---@param name string
---@return Level
function Project:level(name) end

---The levels of all worlds, in the editor's order.
---@return Level[]
function Project:levels() end

---The levels that touch or overlap `level`, each with where it lies. In a linear world they are the levels before and after it.
---@param level Level
---@return Neighbor[]
function Project:neighbors(level) end

---The entity that a reference field points at, in whatever level. It is nil if the field is.
---@param reference integer?
---@return Entity?
function Project:target(reference) end

---The project's worlds. Unless it uses LDtk's multi-worlds option, there is one, named `World`.
---@return World[]
function Project:worlds() end

---@class Rect
---@field max Vec2 The top right corner.
---@field min Vec2 The bottom left corner.
Rect = {}

---The middle.
---@return Vec2
function Rect:center() end

---A rectangle from its centre and its size.
---@param center Point
---@param size Pair
---@return Rect
---@overload fun(x: number, y: number, size_x: number, size_y: number): Rect
function Rect.centered(center, size) end

---Whether `point` lies inside or on the edge.
---@param point Point
---@return boolean
---@overload fun(self: Rect, x: number, y: number): boolean
function Rect:contains(point) end

---The corners, anticlockwise from the bottom left.
---@return Vec2[]
function Rect:corners() end

---The rectangle with every edge moved out by `margin`, or in if it is negative.
---@param margin number
---@return Rect
function Rect:grow(margin) end

---The part that both cover, if it has any area.
---@param other AnyRect
---@return Rect?
function Rect:intersection(other) end

---A rectangle from its bottom left corner and its size.
---@param corner Point
---@param size Point
---@return Rect
---@overload fun(x: number, y: number, size_x: number, size_y: number): Rect
function Rect.new(corner, size) end

---Whether the two overlap by more than an edge.
---@param other AnyRect
---@return boolean
function Rect:overlaps(other) end

---The point at `fraction` of the size: `[0.0, 1.0]` is the top left corner.
---@param fraction Point
---@return Vec2
---@overload fun(self: Rect, x: number, y: number): Vec2
function Rect:point(fraction) end

---Width and height.
---@return Vec2
function Rect:size() end

---The smallest upright rectangle that holds this one after `transform`.
---@param transform Affine2
---@return Rect
function Rect:transformed(transform) end

---The smallest rectangle that holds both.
---@param other AnyRect
---@return Rect
function Rect:union(other) end

---@class Retained
Retained = {}

---The node that is kept.
---@return Node
function Retained:id() end

---@class Rig
Rig = {}

---The names of its animations.
---@return string[]
function Rig:animations() end

---The rig of another armature in its file. An unknown name is an error that lists the known ones.
---@param name string
---@return Rig
function Rig:armature(name) end

---The names of all armatures in its file.
---@return string[]
function Rig:armatures() end

---The names of its bones.
---@return string[]
function Rig:bones() end

---The box around all that it shows at rest.
---@return Rect
function Rig:bounds() end

---Starts a rig that is described in code.
---@return RigBuilder
function Rig.builder() end

---The name of its armature.
---@return string
function Rig:name() end

---How a skeleton stands `time` seconds into `animation`, played once. It needs no node.
---@param animation string
---@param time number
---@return Pose
function Rig:posed(animation, time) end

---The names of its skins. The first is the default.
---@return string[]
function Rig:skins() end

---The names of its slots, from the back to the front.
---@return string[]
function Rig:slots() end

---@class RigBuilder
RigBuilder = {}

---Adds an animation.
---@param timeline Timeline
---@return RigBuilder
function RigBuilder:animation(timeline) end

---Adds a bone.
---@param bone Bone
---@return RigBuilder
function RigBuilder:bone(bone) end

---Makes the rig. An unknown or repeated name, bones in a cycle and a value out of range are errors that say where.
---@return Rig
function RigBuilder:build() end

---Adds an IK constraint.
---@param ik Ik
---@return RigBuilder
function RigBuilder:ik(ik) end

---Adds a part, in a slot of its own. It is drawn in front of those added before it.
---@param part Part
---@return RigBuilder
function RigBuilder:part(part) end

---@class Route
Route = {}

---Whether `steer` has led its walker to the route's end.
---@return boolean
function Route:is_finished() end

---The length of the whole route, in pixels.
---@return number
function Route:length() end

---A route of the game's own, such as a patrol. Points that are NaN or infinite, or repeat the last, are left out.
---@param points Point[]
---@return Route
function Route.new(points) end

---The route's points, from its start to its end.
---@return Vec2[]
function Route:points() end

---The velocity that takes a walker at `position` along the route at `speed` for the next `dt` seconds.
---@param position Point
---@param speed number
---@param dt number
---@return Vec2
---@overload fun(self: Route, x: number, y: number, speed: number, dt: number): Vec2
function Route:steer(position, speed, dt) end

---@class ScrollView
ScrollView = {}

---A column that scrolls both ways, as suits a large map.
---@return NodeBuilder
function ScrollView.both() end

---A row that scrolls sideways. It is six controls' heights wide unless it is given a size.
---@return NodeBuilder
function ScrollView.horizontal() end

---A column that scrolls up and down. It is five controls high unless it is given a size.
---@return NodeBuilder
function ScrollView.vertical() end

---@class Shape
Shape = {}

---A circle that fills the node's box, and so becomes an ellipse if the box is not square.
---@param radius number
---@return NodeBuilder
function Shape.circle(radius) end

---A white line of `width` through `points`, with no fill.
---@param points Point[]
---@param width number
---@return NodeBuilder
function Shape.line(points, width) end

---A node that draws `path`, whose origin is the node's anchor.
---@param path Path
---@return NodeBuilder
function Shape.new(path) end

---A closed figure with these corners.
---@param points Point[]
---@return NodeBuilder
function Shape.polygon(points) end

---A rectangle that is the node's box, and follows its size.
---@param size Pair
---@return NodeBuilder
---@overload fun(x: number, y: number): NodeBuilder
function Shape.rect(size) end

---A rectangle that is the node's box and follows its size, with its corners rounded by `radius`.
---@param size Pair
---@param radius number
---@return NodeBuilder
---@overload fun(x: number, y: number, radius: number): NodeBuilder
function Shape.rounded_rect(size, radius) end

---@class Skeleton
Skeleton = {}

---A node that shows `rig` at rest.
---@param rig Rig
---@return NodeBuilder
function Skeleton.new(rig) end

---@class Slider
Slider = {}

---A slider from `min` to `max` that starts at `value`. A key moves it a twentieth of the way.
---@param min number
---@param max number
---@param value number
---@return NodeBuilder
function Slider.new(min, max, value) end

---@class Sound
Sound = {}

---A copy that plays on another bus.
---@param bus Bus
---@return Sound
function Sound:bus(bus) end

---The seconds that it takes to play once, at its natural pitch.
---@return number
function Sound:duration() end

---A copy of the sound that rises from silence over `seconds`.
---@param seconds number
---@return Sound
function Sound:fade_in(seconds) end

---A sound made by the game, at `rate` samples a second. Each is a number from -1 to 1, or `{left, right}`.
---@param name string
---@param rate integer
---@param samples (number|number[])[]
---@return Sound
function Sound.from_samples(name, rate, samples) end

---A copy that plays from its beginning, and then repeats the seconds from `from` to `to` or to its end.
---@param from number
---@param to number?
---@return Sound
function Sound:loop_points(from, to) end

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

---A copy of the sound that fades with its distance from the listener, if it is played on a node or at a point. It is at full volume up to `near`, a quarter half way, and silent from `far`.
---@param near number
---@param far number
---@return Sound
function Sound:range(near, far) end

---The sound's samples, as pairs of a left and a right one.
---@return number[][]
function Sound:samples() end

---A copy that plays at `volume` times the file's amplitude, from 0 to 4.
---@param volume number
---@return Sound
function Sound:volume(volume) end

---@class Span
Span = {}

---Sets the colour, in place of the label's text colour, or tints an image. Its alpha also fades the span's outline and shadow.
---@param color AnyColor
---@return Span
function Span:color(color) end

---Sets the font. Characters that it lacks come from the fallbacks, as they do for a label's font.
---@param font Font
---@return Span
function Span:font(font) end

---A span that shows `image` in the line, as high as the font size and in its own proportions. In the label's text it is the character U+FFFC.
---@param image Image
---@return Span
function Span.image(image) end

---Makes the span a link: a click on it sends `LinkClicked` with `target` from the label's node. It looks no different for that.
---@param target string
---@return Span
function Span:link(target) end

---A span that shows `text`, which is never read as markup. Without text, it is a style for `Markup:tag`.
---@param text (string|number)?
---@return Span
function Span.new(text) end

---Makes each grapheme tremble, by up to `distance` units along each axis.
---@param distance number
---@return Span
function Span:shake(distance) end

---Sets the font size, or the height of an image. One that is not above zero, or not finite, is ignored.
---@param size number
---@return Span
function Span:size(size) end

---Draws a line under the span, in its colour.
---@return Span
function Span:underline() end

---Makes a wave run through the graphemes, once a second, which lifts and lowers them by `height` units.
---@param height number
---@return Span
function Span:wave(height) end

---Sets the weight, from 1 to 1,000: 400 is normal and 700 is bold. A variable font takes it as far as it can. Any other font is thickened above 400, and stays as it is below.
---@param weight integer
---@return Span
function Span:weight(weight) end

---@class Spread
Spread = {}

---Any number from `low` to `high`.
---@param low number
---@param high number
---@return Spread
function Spread.between(low, high) end

---`base`, give or take `variance`. `0xff8800` is a number as a base, so write a colour as `Color.hex(0xff8800)`.
---@param base any
---@param variance any
---@return Spread
function Spread.new(base, variance) end

---@class Sprite
Sprite = {}

---A node that shows `image`, at the image's size and with its anchor.
---@param image Image
---@return NodeBuilder
function Sprite.new(image) end

---@class SpriteMode
SpriteMode = {}

---The corners keep their size, and the rest stretches. `borders` is `{left, right, bottom, top}`, in pixels.
---@param borders number[]
---@return SpriteMode
function SpriteMode.nine_slice(borders) end

---Only this fraction of the image shows, from 0 to 1.
---@param way Progress
---@param fraction number
---@return SpriteMode
function SpriteMode.progress(way, fraction) end

---The image is stretched over the box.
---@return SpriteMode
function SpriteMode.stretch() end

---The image is repeated at its own size, up to 1,024 times each way, from this offset off the bottom left.
---@param offset Point?
---@return SpriteMode
---@overload fun(x: number, y: number): SpriteMode
function SpriteMode.tiled(offset) end

---@class Stick
Stick = {}

---The button that is a stick pushed down.
---@param stick WhichStick
---@return AnyButton
function Stick.down(stick) end

---The button that is a stick pushed left. It is pressed as far as the stick is pushed.
---@param stick WhichStick
---@return AnyButton
function Stick.left(stick) end

---The button that is a stick pressed in.
---@param stick WhichStick
---@return AnyButton
function Stick.press(stick) end

---The button that is a stick pushed right.
---@param stick WhichStick
---@return AnyButton
function Stick.right(stick) end

---The button that is a stick pushed up.
---@param stick WhichStick
---@return AnyButton
function Stick.up(stick) end

---@class TabPage
TabPage = {}

---An empty page with this title.
---@param title string|number
---@return NodeBuilder
function TabPage.new(title) end

---@class Tabs
Tabs = {}

---Tabs with no pages yet. The first that is added is selected.
---@return NodeBuilder
function Tabs.new() end

---@class Tester
Tester = {}

---Clicks the middle of the node with this name, as a player would. So whatever covers it takes the click.
---@param name string
function Tester:click(name) end

---Clicks at a point of the screen, over two frames.
---@param point Point
---@overload fun(self: Tester, x: number, y: number)
function Tester:click_at(point) end

---Lands a finger at one point of the screen, moves it evenly to another over `seconds`, and lifts it without slowing. Landing and lifting each take a frame more.
---@param from Point
---@param to Point
---@param seconds number
---@overload fun(self: Tester, x: number, y: number, to_x: number, to_y: number, seconds: number)
function Tester:drag(from, to, seconds) end

---Checks the screen against a PNG file. No channel may differ by more than `tolerance`, out of 255. It needs a GPU.
---@param reference string
---@param tolerance integer
function Tester:expect_picture(reference, tolerance) end

---Gives the next frame one of Rust's `InputEvent`s, such as `{ MouseMove = { 10, 20 } }`.
---@param event string|table
function Tester:feed(event) end

---Runs frames until the game ends, as a replay does when its recording runs out.
function Tester:finish() end

---Runs some frames, of 1/60 s or the fixed dt.
---@param count integer
function Tester:frames(count) end

---Whether the game is over, as it is a frame after `d:end_()`.
---@return boolean
function Tester:has_ended() end

---Puts a key or button down, and runs a frame.
---@param button AnyButton
function Tester:hold(button) end

---The first node with this name in the running scene, or else under the notification node.
---@param name string
---@return Node
function Tester:node(name) end

---Drags two fingers, which lie to the left and the right of `center`, from one distance apart to another.
---@param center Point
---@param from number
---@param to number
---@param seconds number
---@overload fun(self: Tester, x: number, y: number, from: number, to: number, seconds: number)
function Tester:pinch(center, from, to, seconds) end

---Holds a key or button for one frame, and lets go for another.
---@param button AnyButton
function Tester:press(button) end

---Has a screen reader do something, such as `"Press"` or `{ SetText = "Ann" }`, and runs a frame.
---@param name string
---@param action string|table
function Tester:reader_does(name, action) end

---What a screen reader finds, with a line for each thing: its role, name, value and state.
---@return string
function Tester:reader_tree() end

---Runs frames as `seconds` does, and returns what would go to the speakers: pairs of a left and a right sample, at 48,000 a second. Mixing begins with the first call, so no echo from before that is heard.
---@param seconds number
---@return number[][]
function Tester:record_sound(seconds) end

---Lets go of a key or button, and runs a frame.
---@param button AnyButton
function Tester:release(button) end

---Runs frames for this much real time of the game's.
---@param seconds number
function Tester:seconds(seconds) end

---The names of the sounds and music that have been played since the last call.
---@return string[]
function Tester:sounds() end

---What the game has spoken since the last call, up to the latest 32. A reader listens from the first `reader_does`, or once `InputEvent.ScreenReader` is fed.
---@return string[]
function Tester:speech() end

---Taps the middle of the node with this name, as a player would. So whatever covers it takes the tap.
---@param name string
function Tester:tap(name) end

---Taps a point of the screen with a finger, over two frames.
---@param point Point
---@overload fun(self: Tester, x: number, y: number)
function Tester:tap_at(point) end

---The running scene as text, with a line for each node: its types, `#name`, text and position.
---@return string
function Tester:tree() end

---Types text, and runs a frame.
---@param text string
function Tester:type_text(text) end

---Runs frames until `condition` holds. It is an error if that takes more than `seconds` of the game's time.
---@param seconds number
---@param condition function
function Tester:until_(seconds, condition) end

---The newest voice that is playing the sound or music of this name.
---@param name string
---@return Voice?
function Tester:voice(name) end

---Where a voice is just now, from -1 on the left to 1 on the right. It is nil once the voice is over.
---@param voice Voice
---@return number?
function Tester:voice_pan(voice) end

---What a voice's amplitude is multiplied by just now: its own volume and fade, its distance, and its buses with their ducking. It is 0 on a paused bus, and nil once the voice is over.
---@param voice Voice
---@return number?
function Tester:voice_volume(voice) end

---@class TextArea
TextArea = {}

---An area that starts with `text`, and shows the top of it.
---@param text (string|number)?
---@return NodeBuilder
function TextArea.new(text) end

---@class TextField
TextField = {}

---A field that starts with `text`.
---@param text (string|number)?
---@return NodeBuilder
function TextField.new(text) end

---@class Theme
---@field accent Color|any The colour of what is on, filled or selected.
---@field arrow Plate? The arrow of a drop-down, in place of a triangle in the `text` colour.
---@field backdrop Color|any What a dialog covers the game with.
---@field border number The width of borders.
---@field button Plate The background of a button at rest.
---@field captions Overflow? How captions give way to a lack of room, unless a widget says. With nil, the default, a widget is as wide as its caption unless it is given a width, and then the caption shrinks.
---@field curtain Plate? What a dialog stretches over the screen, on top of the `backdrop` colour.
---@field fill Plate? The filled part of a track, in place of a pill in the `accent` colour.
---@field focus Color|any The colour of the line around the widget that has the focus.
---@field focus_ring Plate? What is drawn over the widget that has the focus, in place of a line in the `focus` colour.
---@field font Font? The font of all widgets. nil is the built-in font.
---@field font_size number The size of text.
---@field gap number The space between neighbours.
---@field height number The height of a control. A slider, a progress bar or a text field is six times as wide.
---@field hovered Plate The background of a button under the mouse.
---@field knob Plate? The knob of a slider or a toggle, in place of a disc in the `text` colour.
---@field padding number The space inside the edge of a panel.
---@field panel Plate The background of a panel or a dialog.
---@field pressed Plate The background of a button that is held down.
---@field radius number The radius of corners.
---@field scroll_bar Plate? The part of a scroll bar that moves, in place of a faint pill.
---@field selected Plate? The background of the tab or the choice that is selected.
---@field text Color|any The colour of text.
---@field tooltip Plate? The background of a tooltip.
---@field track Plate? The track of a slider, a toggle or a progress bar, in place of `well`.
---@field well Plate The background of a text field, a list, and the track of a slider, a toggle or a progress bar.
Theme = {}

---The default theme, with these fields changed: `Theme.new{font_size = 24}`.
---@param fields (table<string, any>)?
---@return Theme
function Theme.new(fields) end

---This theme with every length multiplied by `factor`, for a small or a large design size.
---@param factor number
---@return Theme
function Theme:scaled(factor) end

---@class Tile
Tile = {}

---The tile with a flag switched: on if it was off, and off if it was on.
---@param tile integer
---@param flag TileFlag
---@return integer
function Tile.flipped(tile, flag) end

---Whether the tile has a flag, such as `"FLIP_X"`.
---@param tile integer
---@param flag TileFlag
---@return boolean
function Tile.has(tile, flag) end

---The tile's id, without the flags.
---@param tile integer
---@return integer
function Tile.id(tile) end

---@class TileMap
TileMap = {}

---A node that shows `map`.
---@param map TiledMap
---@return NodeBuilder
function TileMap.new(map) end

---@class TiledMap
---@field background Color? The colour that the editor shows behind the map.
---@field class string The map's class.
---@field grid Grid How the map's cells lie.
---@field infinite boolean Whether the map can have cells beyond its size.
---@field parallax_origin Vec2 The point at which parallax layers line up when the camera looks at it.
---@field properties table<string, any> A copy of the map's custom properties.
---@field tilesets Tileset[] Copies of the map's tilesets.
TiledMap = {}

---Every layer at any depth, from back to front, and each group before its members.
---@return MapLayer[]
function TiledMap:all_layers() end

---The area of its cells, with room for its layers' offsets.
---@return Rect
function TiledMap:bounds() end

---The first layer with this name, in whatever group.
---@param name string
---@return MapLayer?
function TiledMap:layer(name) end

---A map made from a table. Its tiles count from 1, on through its tilesets in order.
---@param settings MapSettings
---@return TiledMap
function TiledMap.new(settings) end

---The object with this id, such as the one that a property refers to.
---@param id integer
---@return MapObject?
function TiledMap:object(id) end

---The objects of a layer or a group, or else of all. Their positions leave out their layers' offsets.
---@param layer string?
---@return MapObject[]
function TiledMap:objects(layer) end

---All that is solid in the first layer or group with this name, shown or not, in the map's pixels.
---@param layer string
---@return Solid[]
function TiledMap:solids(layer) end

---A tile's image, animation, collision shapes and properties. For nil, as from an empty cell, it is nil.
---@param tile integer?
---@return TileInfo?
function TiledMap:tile(tile) end

---@class Tileset
---@field class string The tileset's class.
---@field first_id integer The id that the tileset's tile 0 has in this map.
---@field name string The tileset's name.
---@field offset Vec2 How far the tileset's tiles are drawn from their cells.
---@field properties table<string, any> The tileset's custom properties.
Tileset = {}

---A tileset cut from a sheet, row by row from the top left.
---@param name string
---@param sheet Image
---@param tile_size Pair
---@param gaps SheetSettings?
---@return Tileset
---@overload fun(name: string, sheet: Image, x: number, y: number, gaps: SheetSettings?): Tileset
function Tileset.from_sheet(name, sheet, tile_size, gaps) end

---A tileset with a tile for each image.
---@param name string
---@param images Image[]
---@return Tileset
function Tileset.new(name, images) end

---Each of the tileset's tiles, by id.
---@return TileInfo[]
function Tileset:tiles() end

---The tileset with one more terrain set. Each of `tiles` has an `id` in the tileset, from 0, and the `marks` of the terrain at its top, its top right, and so on clockwise. Terrains count from 1, and 0 is none.
---@param name string
---@param terrains string[]
---@param tiles TerrainTile[]
---@return Tileset
function Tileset:with_terrains(name, terrains, tiles) end

---@class Timeline
Timeline = {}

---Sends an `AnimationEvent` of this name at a time.
---@param seconds number
---@param name string
---@return Timeline
function Timeline:event(seconds, name) end

---Sets the weight of the IK constraint of a bone.
---@param bone string
---@param keys AnyKeys
---@return Timeline
function Timeline:ik_weight(bone, keys) end

---An animation of `seconds` that plays over and over.
---@param name string
---@param seconds number
---@return Timeline
function Timeline.looping(name, seconds) end

---An animation of `seconds` that plays once.
---@param name string
---@param seconds number
---@return Timeline
function Timeline.once(name, seconds) end

---Turns a bone by radians, anticlockwise. It goes through every angle between two keys, so it can spin.
---@param bone string
---@param keys AnyKeys
---@return Timeline
function Timeline:rotate(bone, keys) end

---Multiplies a bone's scale, along it and across it.
---@param bone string
---@param keys AnyKeys
---@return Timeline
function Timeline:scale(bone, keys) end

---Has a part show each of its displays from a time on. The first has the part's own name, and `""` is none.
---@param part string
---@param keys Keyframe[]
---@return Timeline
function Timeline:show(part, keys) end

---Sets the colour and the opacity of a part.
---@param part string
---@param keys AnyKeys
---@return Timeline
function Timeline:tint(part, keys) end

---Moves a bone, in its parent's space.
---@param bone string
---@param keys AnyKeys
---@return Timeline
function Timeline:translate(bone, keys) end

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

---@class Toggle
Toggle = {}

---A switch that says `text`.
---@param text string|number
---@param on boolean?
---@return NodeBuilder
function Toggle.new(text, on) end

---@class TouchButton
TouchButton = {}

---A button whose box is twice `radius` on each side.
---@param button AnyButton
---@param radius number
---@return NodeBuilder
function TouchButton.new(button, radius) end

---@class TouchStick
TouchStick = {}

---A stick that is pushed all the way when the finger is `radius` from its middle.
---@param stick WhichStick
---@param radius number
---@return NodeBuilder
function TouchStick.new(stick, radius) end

---@class Trail
Trail = {}

---A node that leaves a ribbon `width` wide, of which each part lasts `lifetime` seconds.
---@param width number
---@param lifetime number
---@return NodeBuilder
function Trail.new(width, lifetime) end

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

---@return Vec2
function Vec2:abs() end

---The turn from this direction to the other, in radians.
---@param other Point
---@return number
---@overload fun(self: Vec2, x: number, y: number): number
function Vec2:angle_to(other) end

---@param low Pair
---@param high Pair
---@return Vec2
---@overload fun(self: Vec2, x: number, y: number, high_x: number, high_y: number): Vec2
function Vec2:clamp(low, high) end

---@param length number
---@return Vec2
function Vec2:clamp_length_max(length) end

---@param other Pair
---@return number
---@overload fun(self: Vec2, x: number, y: number): number
function Vec2:distance(other) end

---@param other Pair
---@return number
---@overload fun(self: Vec2, x: number, y: number): number
function Vec2:dot(other) end

---@return Vec2
function Vec2:floor() end

---The vector of length 1 that points this way.
---@param radians number
---@return Vec2
function Vec2.from_angle(radians) end

---@return number
function Vec2:length() end

---The point that is `share` of the way to the other.
---@param other Point
---@param share number
---@return Vec2
---@overload fun(self: Vec2, x: number, y: number, share: number): Vec2
function Vec2:lerp(other, share) end

---Goes at most `distance` towards the other.
---@param other Point
---@param distance number
---@return Vec2
---@overload fun(self: Vec2, x: number, y: number, distance: number): Vec2
function Vec2:move_towards(other, distance) end

---The same direction with length 1. A zero vector stays zero.
---@return Vec2
function Vec2:normalize_or_zero() end

---Turned a quarter anticlockwise.
---@return Vec2
function Vec2:perp() end

---Its direction after a bounce off a surface.
---@param normal Point
---@return Vec2
---@overload fun(self: Vec2, x: number, y: number): Vec2
function Vec2:reflect(normal) end

---Turned anticlockwise.
---@param radians number
---@return Vec2
function Vec2:rotate_angle(radians) end

---@return Vec2
function Vec2:round() end

---Its direction, in radians from the x axis.
---@return number
function Vec2:to_angle() end

---@class Vertex
---@field position Vec2 Where the corner is, in the node's space.
---@field uv Vec2 The corner's place in the image: (0, 0) at the bottom left, (1, 1) at the top right.
Vertex = {}

---A corner at `position` that shows the image at `uv`.
---@param position Point
---@param uv Point
---@return Vertex
---@overload fun(x: number, y: number, uv_x: number, uv_y: number): Vertex
function Vertex.new(position, uv) end

---@class VirtualList
VirtualList = {}

---A list of `count` rows, each `height` high. When a row comes into view, `fill(self, d, row, index)` adds what it shows to the empty panel `row`. The first `index` is 1.
---@param count integer
---@param height number
---@param fill Callback
---@return NodeBuilder
function VirtualList.new(count, height, fill) end

---@class WidgetBase
---@field accessible_name string? What a screen reader calls it, in place of its caption.
---@field autofocus boolean Whether it takes the focus as soon as it is shown. This is read when it is registered.
---@field clickable boolean Whether a pointer presses, focuses and activates it. The default is true. This is read when it is registered.
---@field enabled boolean Whether the player can work it. One that is off is dimmed, and only swallows the pointer. The default is true.
---@field flow Flow? How it lays out its children. With nil, the default, they lie where they are put.
---@field focusable boolean Whether it can take the focus. The default is true.
---@field grow number Its share of the room that is left over in its row or column.
---@field modal boolean Whether, while it is shown, the focus stays inside it and the game hears no button. The front one of these counts.
---@field out_of_turn boolean Whether keys pass it by while the focus is not on another such widget, as suits a tool over a game.
---@field overflow Overflow? How its caption gives way to a lack of room. With `Some`, its row or column may make it narrower than it would like. nil, the default, leaves that to the theme.
---@field solid boolean Whether it swallows the pointer and the wheel. The default is true. This is read when it is registered.
---@field takes_text boolean Whether the player types into it. While it has the focus, the game hears no key, and input methods are on.
WidgetBase = {}

---The widget's caption.
---@return string
function WidgetBase:caption() end

---The room that the children of its `flow` took when they were last laid out, with the padding.
---@return Vec2
function WidgetBase:content_size() end

---Whether it is drawn as having the focus.
---@return boolean
function WidgetBase:is_focused() end

---Whether the mouse is over it.
---@return boolean
function WidgetBase:is_hovered() end

---Whether a pointer is holding it down.
---@return boolean
function WidgetBase:is_pressed() end

---Changes the widget's caption.
---@param caption string|number
function WidgetBase:set_caption(caption) end

---A copy of the theme that holds for the widget.
---@return Theme
function WidgetBase:theme() end

---What dims the widget while it is off, for `Canvas.with_tint`. The `draw_` methods apply it themselves.
---@return Color
function WidgetBase:tint() end

---@class World
---@field iid string The world's unique id. It is empty before LDtk 1.3, unless the project has several worlds.
---@field layout WorldLayout How the world's levels are arranged.
---@field levels Level[] The world's levels, in the editor's order.
---@field name string The world's identifier.
World = {}

---The level that covers a point of the world, among those at this `depth`, which is usually 0.
---@param point Point
---@param depth integer?
---@return Level?
---@overload fun(self: World, x: number, y: number, depth: integer?): Level?
function World:level_at(point, depth) end

---@class KeyNames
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

---@class MouseButtonNames
---@field Left string
---@field Right string
---@field Middle string
---@field Back string
---@field Forward string
MouseButton = {}

---@class PadButtonNames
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

---@class ControlNames
---@field Pointer string
Control = {}
