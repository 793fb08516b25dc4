//! `bench SCENE COUNT FRAMES` runs a benchmark scene in a window, and prints one line of JSON.
//!
//! With `HEADLESS=1` there is no window and no GPU, which leaves only the engine's own work to profile.

use proscenium::prelude::*;
use proscenium_tests::benchmark::Bench;
use scenes::{Args, DT, DriverName, Meter, Scene, WINDOW};

fn main() -> Result<()> {
    let args = Args::parse(&[&Scene::SHARED[..], &Scene::OWN].concat());
    let headless = std::env::var("HEADLESS").is_ok_and(|value| value == "1");
    let app =
        App::new("Proscenium benchmark").design_size(WINDOW[0], WINDOW[1]).vsync(false).fixed_dt(DT).headless(headless);
    let opening = DriverName::take();
    app.run(move |d, me| {
        drop(opening);
        d.set_frame_rate(FrameRate::Unlimited);
        // On GL, the software rasteriser shades vertices on the calling thread.
        let mut meter =
            Meter::new("proscenium", args, !std::env::var("WGPU_BACKEND").is_ok_and(|backend| backend.contains("gl")));
        // The start of one frame is the end of the last, presenting included.
        d.listen(me, move |_, d, _: &BeforeUpdate| {
            let stats = d.stats();
            meter.draw_calls = Some(stats.draw_calls);
            if meter.end_frame(stats.quads as usize) {
                d.end();
            }
        });
        Bench::new(d, me, args.scene, args.count)
    })
}
