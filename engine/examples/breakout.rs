//! Breakout. Move with the mouse or the arrows, and serve with Space or a click.

use proscenium::prelude::*;

const COLORS: [u32; 6] = [0xe5484d, 0xf7a440, 0xffe27a, 0x6fcf6a, 0x6ee0f5, 0xa47be8];
const RADIUS: f32 = 8.0;
const COURT: Rect = Rect { min: vec2(0.0, -40.0), max: vec2(800.0, 560.0) };

fn main() -> Result<()> {
    App::new("Breakout").frame_rate(FrameRate::Display).run(Breakout::new)
}

struct Brick {
    points: u32,
}
impl Behavior for Brick {}

struct Breakout {
    me: Id<Self>,
    paddle: Id<Shape>,
    ball: Id<Shape>,
    /// Zero while the ball waits on the paddle.
    velocity: Vec2,
    status: Id<Label>,
    message: Id<Label>,
    knock: Sound,
    score: u32,
    lives: u32,
}
impl Behavior for Breakout {}

impl Breakout {
    fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        d.set_background(Color::hex(0x1b1830));
        for (row, color) in (0..).zip(COLORS.map(Color::hex)) {
            for column in 0..12 {
                let at = vec2(48.0 + column as f32 * 64.0, 510.0 - row as f32 * 26.0);
                let brick = Shape::rounded_rect([60.0, 22.0], 4.0).color(color).at(at).scale(0.0);
                let brick = d.add(me, brick.with(Brick { points: 60 - row * 10 }));
                d.run(brick, delay((row + column) as f32 * 0.02).then(scale_to(0.3, 1.0).ease(Ease::BackOut)));
            }
        }
        d.bindings_mut().bind("serve", Key::Space).bind("serve", MouseButton::Left).bind("serve", PadButton::South);
        // Short, even steps keep a fast ball from passing through a brick.
        d.set_fixed_step(1.0 / 240.0);
        d.schedule_fixed_update(me, Self::step);
        d.listen(me, |game, d, _: &ControlDown| game.serve(d));
        d.listen(me, |game, d, mouse: &MouseMove| d[game.paddle].position.x = mouse.position.x);
        d.send(me, |game, d| game.show_status(d));
        Ok(Self {
            me,
            paddle: d.add(me, Shape::rounded_rect([110.0, 16.0], 8.0).at([400.0, 40.0])),
            ball: d.add(me, Shape::circle(RADIUS).at([400.0, 57.0]).name("ball")),
            velocity: Vec2::ZERO,
            status: d.add(me, Label::new("").font_size(20.0).at([400.0, 578.0])),
            message: d.add(me, Label::new("Space or a click serves").at([400.0, 230.0])),
            knock: d.load("gem.wav")?,
            score: 0,
            lives: 3,
        })
    }

    fn is_over(&self, d: &Director) -> bool {
        self.lives == 0 || d.each::<Brick>().next().is_none()
    }

    fn serve(&mut self, d: &mut Director) -> Result<()> {
        if self.is_over(d) {
            d.transition(Transition::cross_fade(0.4));
            d.replace_scene(Self::new)?;
        } else if self.velocity == Vec2::ZERO {
            self.velocity = Vec2::from_angle(d.random(1.2..1.9)) * 380.0;
            d.set_text(self.message, "");
        }
        Ok(())
    }

    fn step(&mut self, d: &mut Director, dt: f32) {
        let x = (d[self.paddle].position.x + d.input().arrows().x * 620.0 * dt).clamp(55.0, 745.0);
        d[self.paddle].position.x = x;
        if self.velocity == Vec2::ZERO {
            d[self.ball].position = vec2(x, 57.0);
            return;
        }
        // One axis at a time, so that it is clear which way to bounce.
        for axis in [Vec2::X, Vec2::Y] {
            let next = d[self.ball].position + self.velocity * axis * dt;
            let brick = d.nodes_in_circle::<Brick>(next, RADIUS).next();
            if brick.is_some() || !COURT.grow(-RADIUS).contains(next) {
                self.velocity *= Vec2::ONE - axis * 2.0;
                if let Some(brick) = brick {
                    self.smash(d, brick);
                }
            } else {
                d[self.ball].position = next;
            }
        }
        let ball = d[self.ball].position;
        if self.velocity.y < 0.0 && d[self.paddle].bounds().grow(RADIUS).contains(ball) {
            self.velocity = vec2((ball.x - x) / 40.0, 1.0).normalize() * (self.velocity.length() + 8.0).min(720.0);
            d.play(&self.knock.pitch(0.5));
        } else if ball.y < -RADIUS {
            self.velocity = Vec2::ZERO;
            self.lives -= 1;
            self.show_status(d);
        }
    }

    fn smash(&mut self, d: &mut Director, brick: Id<Brick>) {
        let points = d.content(brick).map_or(0, |brick| brick.points);
        let Node { position, color, .. } = d[brick].clone();
        let shards =
            Effect::new().burst(16).area([28.0, 8.0]).gravity([0.0, -600.0]).colors(color, color.with_alpha(0.0));
        d.add(self.me, Emitter::new(shards).at(position).remove_when_finished());
        d.play(&self.knock.pitch(0.7 + points as f32 / 100.0));
        d.remove(brick);
        self.score += points;
        self.show_status(d);
    }

    fn show_status(&mut self, d: &mut Director) {
        d.set_text(self.status, format_args!("Score {}   ·   Balls {}", self.score, self.lives));
        if self.is_over(d) {
            self.velocity = Vec2::ZERO;
            d.set_text(
                self.message,
                if self.lives > 0 { "You win! Space plays again" } else { "Game over. Space plays again" },
            );
        }
    }
}
