//! Sliders.

use super::controls::gauge;
use super::neighbors::scroller_around;
use super::{Element, Intent, Role, Slid, Value, WidgetBase};
use crate::{
    Canvas, Director, Drawable, Id, NodeBuilder, Owner, Phase, Pointer, PointerId, Rect, Result, Sizing, Vec2,
};
use std::ops::RangeInclusive;

/// The share of the range that a key moves a slider with no step.
const NUDGE: f32 = 0.05;

/// A knob on a track. It sends [`Slid`].
///
/// Inside anything that scrolls, it only takes a tap or a drag along its track, and leaves a drag across it to that.
#[derive(Clone)]
pub struct Slider {
    /// Where the knob is. Setting this sends nothing.
    pub value: f32,
    range: [f32; 2],
    step: f32,
    base: WidgetBase,
    grip: Option<Grip>,
}

/// The pointer that has landed on a slider.
#[derive(Clone, Copy)]
struct Grip {
    pointer: PointerId,
    /// Whether the knob follows it.
    follows: bool,
    /// Whether it has become a drag, whose direction has been judged.
    is_settled: bool,
}

impl Slider {
    /// A slider over `range` that starts at `value`. A key moves it a twentieth of the way.
    pub fn new(range: RangeInclusive<f32>, value: f32) -> NodeBuilder<Self> {
        let range = [*range.start(), *range.end()];
        NodeBuilder::of(Self { value, range, step: 0.0, base: WidgetBase::new(""), grip: None })
    }

    pub(crate) fn set_step(&mut self, step: f32) {
        self.step = step;
    }

    fn track(&self, rect: Rect) -> Rect {
        let height = self.base.theme.height;
        Rect::centered(rect.center(), [rect.size().x - height, height * 0.22])
    }

    fn fraction_of(&self, value: f32) -> f32 {
        let fraction = (value - self.range[0]) / (self.range[1] - self.range[0]);
        if fraction > 0.0 { fraction.min(1.0) } else { 0.0 }
    }

    /// Returns whether there was a slider, and a place to put its knob.
    fn slide(d: &mut Director, id: Id<Self>, fraction: f32) -> bool {
        let Some(slider) = d.content_mut(id) else { return false };
        if fraction.is_nan() {
            return false;
        }
        let [low, high] = slider.range;
        let step = slider.step;
        let along = (high - low) * fraction.clamp(0.0, 1.0);
        let value = (low + if step > 0.0 { (along / step).round() * step } else { along })
            .max(low.min(high))
            .min(low.max(high));
        if std::mem::replace(&mut slider.value, value) != value {
            d.emit_from(id, Slid { value });
        }
        true
    }

    fn point(d: &mut Director, id: Id<Self>, pointer: &Pointer) {
        let Some(slider) = d.content(id).filter(|_| pointer.is_primary()) else { return };
        let (track, enabled) = (slider.track(d[id].rect()), slider.base.enabled);
        let mut grip = match (slider.grip, pointer.phase) {
            (Some(grip), Phase::Move | Phase::Up | Phase::Cancel) if grip.pointer == pointer.id => grip,
            // The newest pointer has it, so one whose end was never heard holds nothing up.
            (_, Phase::Down) => {
                Grip { pointer: pointer.id, follows: scroller_around(d, id.untyped()).is_none(), is_settled: false }
            }
            _ => return,
        };
        let at = d.screen_to_node(id, pointer.position);
        if enabled && pointer.phase == Phase::Move && pointer.is_drag() && !grip.is_settled {
            grip.is_settled = true;
            let moved = at.zip(d.screen_to_node(id, pointer.start)).map_or(Vec2::Y, |(at, start)| (at - start).abs());
            if moved.x >= moved.y {
                grip.follows = true;
                d.capture_pointer();
            }
        }
        let slides = match pointer.phase {
            Phase::Down | Phase::Move => grip.follows,
            Phase::Up => !grip.follows && !pointer.is_drag(),
            _ => false,
        };
        if let Some(slider) = d.content_mut(id) {
            slider.grip = matches!(pointer.phase, Phase::Down | Phase::Move).then_some(grip);
        }
        if let Some(at) = at.filter(|_| enabled && slides) {
            Self::slide(d, id, (at.x - track.min.x) / track.size().x);
        }
        // Letting go of the knob is a click on the slider, which a captured drag otherwise is not.
        let is_let_go = enabled && grip.follows && pointer.phase == Phase::Up && d.hit_test(id, pointer.position);
        if is_let_go && !d.is_click_on(id, pointer) {
            super::listing::click(d, id.untyped());
        }
    }
}

impl Owner for Slider {
    type State = ();
}

impl Drawable for Slider {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        super::register_widget(d, me);
        d.listen_to(me, me, move |_, d, pointer: &Pointer| Self::point(d, me, pointer));
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = (canvas.rect(), self.base.theme());
        let (track, fraction, base) = (self.track(rect), self.fraction_of(self.value), &mut self.base);
        gauge(base, canvas, track, fraction);
        let side = theme.height * if base.is_hovered() || base.is_pressed() { 0.56 } else { 0.48 };
        base.draw_part(canvas, Rect::centered(track.point([fraction, 0.5]), [side; 2]), &theme.knob, theme.text);
        base.draw_focus(canvas, rect);
    }
}

impl Element for Slider {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Slider
    }

    fn value(&self) -> Value {
        let [low, high] = self.range;
        let step = if self.step > 0.0 { self.step } else { (high - low).abs() * NUDGE };
        Value::Number { value: self.value, min: low.min(high), max: low.max(high), step }
    }

    fn natural_size(&mut self, sizing: &mut Sizing, _: Option<f32>) -> Vec2 {
        let height = self.base.theme.height;
        Vec2::new(height * 6.0, height.max(self.base.caption_size(sizing, None).y)).ceil()
    }

    fn enter_value(d: &mut Director, me: Id<Self>, value: Value) {
        if let (Some(slider), Value::Number { value, .. }) = (d.content(me), value)
            && !value.is_nan()
        {
            Self::slide(d, me, slider.fraction_of(value));
        }
    }

    fn take_intent(d: &mut Director, me: Id<Self>, intent: Intent) -> bool {
        let (Some(slider), Some(way)) = (d.content(me), intent.direction()) else { return false };
        let share = if slider.step > 0.0 { slider.step / (slider.range[1] - slider.range[0]).abs() } else { NUDGE };
        way.x != 0.0 && Self::slide(d, me, slider.fraction_of(slider.value) + share * way.x)
    }
}
