//! The scenes on macroquad, after its `rustaceanmark` example.

use macroquad::miniquad::{conf::Platform, gl, native::module::Module};
use macroquad::prelude::*;
use scenes::horde::{FRAME, FlatHorde};
use scenes::{Args, BACKGROUND, FlatScene, Meter, Scene, TEXTURE, WINDOW};

/// Sprites per draw call: about the most that 16-bit indices allow.
const BATCH: usize = 16_000;

fn main() {
    let args = Args::parse(&scenes::Scene::SHARED);
    let scene = FlatScene::new(args.scene, args.count);
    let conf = macroquad::conf::Conf {
        miniquad_conf: Conf {
            window_title: "macroquad".into(),
            window_width: WINDOW[0] as i32,
            window_height: WINDOW[1] as i32,
            sample_count: 1,
            platform: Platform { swap_interval: Some(0), ..Default::default() },
            ..Default::default()
        },
        draw_call_vertex_capacity: 4 * BATCH,
        draw_call_index_capacity: 6 * BATCH,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, play(args, scene));
}

async fn play(args: Args, mut scene: FlatScene) {
    // Llvmpipe shades vertices on the calling thread, so only a no-op run has a `cpu_ms`.
    let mut meter = Meter::new("macroquad", args, args.noop);
    if args.noop {
        skip_all_draws();
    }
    let texture = Texture2D::from_rgba8(TEXTURE[0] as u16, TEXTURE[1] as u16, &scenes::texture());
    let dest_size = Some(args.scene.sprite_size().into());
    let [r, g, b] = BACKGROUND;
    let mut horde = (args.scene == Scene::Horde).then(|| FlatHorde::new(args.count));
    loop {
        clear_background(Color::from_rgba(r, g, b, 255));
        let mut drawn = 0;
        let mut draw = |[x, y]: [f32; 2], source| {
            let params = DrawTextureParams { dest_size, source, ..Default::default() };
            draw_texture_ex(&texture, x, y, WHITE, params);
            drawn += 1;
        };
        if let Some(horde) = &mut horde {
            horde.step();
            let frame = |[x, y]: [f32; 2]| Rect::new(x, y, FRAME[0] as f32, FRAME[1] as f32);
            horde.corners().for_each(|(at, from)| draw(at, Some(frame(from))));
        } else {
            scene.step();
            scene.corners().for_each(|at| draw(at, None));
        }
        next_frame().await;
        if meter.end_frame(drawn) {
            break;
        }
    }
}

/// Makes all drawing conditional on an occlusion query that saw nothing. The driver still takes
/// every upload and state change, but drops each draw before it shades a vertex.
fn skip_all_draws() {
    const SAMPLES_PASSED: u32 = 0x8914;
    const QUERY_WAIT: u32 = 0x8E13;
    let library = Module::load("libGL.so.1").expect("libGL");
    let begin_conditional_render: unsafe extern "C" fn(u32, u32) =
        library.get_symbol("glBeginConditionalRender").expect("OpenGL 3.0");
    let mut query = 0;
    // SAFETY: macroquad's GL context is current on this thread, and the signature is OpenGL's.
    unsafe {
        gl::glGenQueries(1, &mut query);
        gl::glBeginQuery(SAMPLES_PASSED, query);
        gl::glEndQuery(SAMPLES_PASSED);
        begin_conditional_render(query, QUERY_WAIT);
    }
}
