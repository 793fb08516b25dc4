//! Drawing a text or a shape as part of another visual.

use super::{Label, NodeBuilder, Shape};
use crate::draw::{Canvas, Sizing};
use crate::drawable::Drawable;
use crate::tree::Node;
use glam::Vec2;

/// # Text and shapes
///
/// These take the builder that would make a node, and draw what that node would show as a child: with its position,
/// anchor, rotation, scale, colour and opacity. Its z, blend mode, material and clip do not count.
impl<'a> Canvas<'a> {
    /// Draws a text: `canvas.text(Label::new(score).font_size(14.0).at([0.0, 20.0]))`.
    ///
    /// It stays sharp under any zoom. The text is only shaped again if the same call drew another one last time.
    pub fn text(&mut self, label: NodeBuilder<Label>) {
        let NodeBuilder { visual, mut common } = label;
        let mut label = match self.parts.take_old::<Label>() {
            Some(mut old) => {
                old.change_to(visual);
                old
            }
            None => Box::new(visual),
        };
        common.node.size = label.measure(&mut self.sizing()).unwrap_or_default();
        self.draw_as(&common.node, &mut *label);
        self.parts.keep(label);
    }

    /// Draws a shape, with smooth edges: `canvas.shape(Shape::circle(8.0).color(Color::RED))`.
    pub fn shape(&mut self, mut shape: NodeBuilder<Shape>) {
        if let Some(size) = shape.visual.measure(&mut self.sizing()) {
            shape.common.node.size = size;
        }
        self.draw_as(&shape.common.node, &mut shape.visual);
    }

    fn draw_as(&mut self, node: &Node, visual: &mut impl Drawable) {
        if node.visible {
            self.scope(|canvas| {
                canvas.stance.transform *= node.transform();
                canvas.stance.tint *= node.tint();
                canvas.stance.rect = node.rect();
                visual.draw(canvas);
            });
        }
    }
}

impl Sizing<'_> {
    /// The size of the box that a text would have, before any scale.
    pub fn text(&mut self, label: &NodeBuilder<Label>) -> Vec2 {
        label.visual.clone().measure(self).unwrap_or_default()
    }
}
