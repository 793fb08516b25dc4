//! The scenes on ggez, after its `bunnymark` example: one `InstanceArray`.

use ggez::conf::{NumSamples, WindowMode, WindowSetup};
use ggez::graphics::{Canvas, Color, DrawParam, Image, ImageFormat, InstanceArray, Rect};
use ggez::{Context, ContextBuilder, GameResult, event};
use scenes::horde::{FRAME, FlatHorde};
use scenes::{Args, BACKGROUND, FlatScene, Meter, Scene, TEXTURE, WINDOW};

struct Game {
    args: Args,
    scene: FlatScene,
    horde: Option<FlatHorde>,
    batch: InstanceArray,
    meter: Meter,
    presented: bool,
}

impl event::EventHandler for Game {
    fn update(&mut self, ctx: &mut Context) -> GameResult {
        if self.presented && self.meter.end_frame(self.batch.instances().len()) {
            ctx.request_quit();
        }
        match &mut self.horde {
            Some(horde) => horde.step(),
            None => self.scene.step(),
        }
        Ok(())
    }

    fn draw(&mut self, ctx: &mut Context) -> GameResult {
        if let Some(horde) = &self.horde {
            let ([width, height], [w, h]) = (TEXTURE.map(|n| n as f32), FRAME.map(|n| n as f32));
            self.batch.set(horde.corners().map(|(at, [x, y])| {
                let frame = Rect::new(x / width, y / height, w / width, h / height);
                DrawParam::new().dest(at).src(frame).scale([2.0 / w, 2.0 / h])
            }));
        } else if !self.presented || self.args.scene != Scene::Static {
            // An array that is left alone stays on the GPU.
            let size = self.args.scene.sprite_size();
            let scale = [0, 1].map(|axis| size[axis] / TEXTURE[axis] as f32);
            let param = |corner| DrawParam::new().dest(corner).scale(scale);
            self.batch.set(self.scene.corners().map(param));
        }
        let [r, g, b] = BACKGROUND;
        let mut canvas = Canvas::from_frame(ctx, Color::from_rgb(r, g, b));
        canvas.draw(&self.batch, DrawParam::default());
        self.presented = true;
        canvas.finish(ctx)
    }
}

fn main() -> GameResult {
    let args = Args::parse(&scenes::Scene::SHARED);
    if args.noop {
        scenes::fail("ggez offers no way to choose wgpu's no-op backend");
    }
    let scene = FlatScene::new(args.scene, args.count);
    let setup = WindowSetup::default().title("ggez").vsync(false).samples(NumSamples::One);
    let builder = ContextBuilder::new("peer-ggez", "peers")
        .window_setup(setup)
        .window_mode(WindowMode::default().dimensions(WINDOW[0] as f32, WINDOW[1] as f32));
    let (ctx, event_loop) = scenes::starting_driver(|| builder.build())?;
    let format = ImageFormat::Rgba8UnormSrgb;
    let image = Image::from_pixels(&ctx, &scenes::texture(), format, TEXTURE[0], TEXTURE[1]);
    let game = Game {
        args,
        scene,
        horde: (args.scene == Scene::Horde).then(|| FlatHorde::new(args.count)),
        batch: InstanceArray::new(&ctx, image),
        meter: Meter::new("ggez", args, true),
        presented: false,
    };
    event::run(ctx, event_loop, game)
}
