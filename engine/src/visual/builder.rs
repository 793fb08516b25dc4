//! Describing a node before it is made.

use crate::asset::Material;
use crate::base::{Color, IntoScale, Rect};
use crate::draw::{Blend, Clip, Lighting, Space, Style};
use crate::drawable::Drawable;
use crate::tree::Node;
use glam::Vec2;
use std::borrow::Cow;

/// A node that is yet to be made, with a visual of type `V`. Give it to [`Director::add`](crate::Director::add).
#[derive(Clone)]
#[must_use = "a node is only made when this is given to `Director::add`"]
pub struct NodeBuilder<V> {
    pub(crate) visual: V,
    pub(crate) common: Common,
}

/// Gives a node its words as soon as it has its visual. It is handed the Director.
#[cfg(feature = "languages")]
type Translate = std::sync::Arc<dyn Fn(&mut dyn std::any::Any, crate::tree::Id) + Send + Sync>;

/// What a builder holds whatever its visual.
#[derive(Clone, Default)]
pub(crate) struct Common {
    pub node: Node,
    pub name: Option<Cow<'static, str>>,
    pub style: Option<Box<Style>>,
    pub hit_box: Option<Rect>,
    #[cfg(feature = "languages")]
    pub translate: Option<Translate>,
}

/// A [`NodeBuilder`] with a state of type `S`.
#[derive(Clone)]
#[must_use = "a node is only made when this is given to `Director::add`"]
pub struct WithState<V, S>(pub(crate) NodeBuilder<V>, pub(crate) S);

impl Node {
    /// A node that draws nothing, to hold others.
    pub fn group() -> NodeBuilder<()> {
        NodeBuilder { visual: (), common: Common::default() }
    }
}

impl<V: Drawable> NodeBuilder<V> {
    /// A node with a visual of the game's own.
    pub fn of(visual: V) -> Self {
        Self { visual, common: Common::default() }
    }
}

impl<V> NodeBuilder<V> {
    fn node(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.common.node);
        self
    }

    fn style(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(self.common.style.get_or_insert_default());
        self
    }

    /// The visual alone, for another to keep and to draw as a part of itself with
    /// [`Canvas::with_rect`](crate::Canvas::with_rect).
    pub fn into_visual(self) -> V {
        self.visual
    }

    /// Changes the visual that the node will have. A visual of your own builds its builder methods on this.
    pub fn visual(mut self, change: impl FnOnce(&mut V)) -> Self {
        change(&mut self.visual);
        self
    }

    /// Gives the node a [hit box](crate::Director::set_hit_box): the rectangle, measured from its anchor, by which
    /// queries find it.
    pub fn hit_box(mut self, rect: Rect) -> Self {
        self.common.hit_box = Some(rect);
        self
    }

    /// Sets the node's [position](Node::position): where its anchor lies, measured from its parent's anchor. y is up.
    pub fn at(self, position: impl Into<Vec2>) -> Self {
        self.node(|node| node.position = position.into())
    }

    /// Sets the node's [rotation](Node::rotation) about its anchor, in radians, anticlockwise.
    pub fn rotation(self, radians: f32) -> Self {
        self.node(|node| node.rotation = radians)
    }

    /// Sets the node's [scale](Node::scale): one factor, or one for each axis. A negative one mirrors.
    pub fn scale(self, scale: impl IntoScale) -> Self {
        self.node(|node| node.scale = scale.into_scale())
    }

    /// Sets the node's [anchor](Node::anchor), the point of its box that lies at its position: (0, 0) is the bottom
    /// left, (1, 1) the top right.
    pub fn anchor(self, anchor: impl Into<Vec2>) -> Self {
        self.node(|node| node.anchor = anchor.into())
    }

    /// Sets the [size](Node::size) of the node's box, before scaling. A label sets its own.
    pub fn size(self, size: impl Into<Vec2>) -> Self {
        self.node(|node| node.size = size.into())
    }

    /// Sets the [colour](Node::color) that multiplies the node's own and its children's.
    pub fn color(self, color: Color) -> Self {
        self.node(|node| node.color = color)
    }

    /// Sets the [opacity](Node::opacity) of the node and its children, from 0, clear, to 1, solid.
    pub fn opacity(self, opacity: f32) -> Self {
        self.node(|node| node.opacity = opacity)
    }

    /// Sets the node's [z](Node::z) among its siblings. Higher is in front, the default is 0, and a negative z goes
    /// behind the parent.
    pub fn z(self, z: i32) -> Self {
        self.node(|node| node.z = z)
    }

    /// Starts the node invisible.
    pub fn hidden(self) -> Self {
        self.node(|node| node.visible = false)
    }

    /// Names the node, for [`Director::find`](crate::Director::find).
    pub fn name(mut self, name: impl Into<Cow<'static, str>>) -> Self {
        self.common.name = Some(name.into());
        self
    }

    /// Sets how the node and all below it blend with what is behind. See
    /// [`Director::set_blend`](crate::Director::set_blend).
    pub fn blend(self, blend: Blend) -> Self {
        self.style(|style| style.blend = Some(blend))
    }

    /// Colours the node and all below it with a material. See
    /// [`Director::set_material`](crate::Director::set_material).
    pub fn material(self, material: Material) -> Self {
        self.style(|style| style.material = Some(material))
    }

    /// Sets how the node and all below it take light. See [`Director::set_lighting`](crate::Director::set_lighting).
    pub fn lighting(self, lighting: Lighting) -> Self {
        self.style(|style| style.lighting = Some(lighting))
    }

    /// Puts the node and all below it on these view layers. See
    /// [`Director::set_view_layers`](crate::Director::set_view_layers).
    pub fn view_layers(self, layers: u32) -> Self {
        self.style(|style| style.layers = Some(layers))
    }

    /// Cuts the node and all below it to a rectangle, for drawing and for pointers. See
    /// [`Director::set_clip`](crate::Director::set_clip).
    pub fn clip(self, clip: Clip) -> Self {
        self.style(|style| style.clip = Some(clip))
    }

    /// Makes the node and all below it follow only this share of the camera's movement: less than 1 is far away.
    pub fn parallax(self, share: impl IntoScale) -> Self {
        self.style(|style| style.space = Some(Space::World(share.into_scale())))
    }

    /// Keeps the node and all below it out of the camera's reach, as a score display needs. Its coordinates are the
    /// screen's.
    pub fn fixed_to_screen(self) -> Self {
        self.style(|style| style.space = Some(Space::Screen))
    }

    /// Gives the node a state, which its callbacks are lent and its handle is typed by. This comes last.
    pub fn with<S>(self, state: S) -> WithState<V, S> {
        WithState(self, state)
    }
}
