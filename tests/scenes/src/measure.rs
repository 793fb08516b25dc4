//! Frame times, CPU time and memory, the last two from Linux's `/proc`.

use crate::Args;
use std::{fs, time::Instant};

const WARM_UP: usize = 10;
const DRIVER: &str = "driver";
const COMM: &str = "/proc/thread-self/comm";

/// Runs `open`, which opens the graphics device, so that `cpu_ms` leaves out the driver's threads.
///
/// Lavapipe shades vertices on a thread that it does not name. Such a thread inherits its
/// creator's name, so the caller goes by a telling one for the duration.
pub fn starting_driver<T>(open: impl FnOnce() -> T) -> T {
    let _name = DriverName::take();
    open()
}

/// Gives this thread the driver's name until it is dropped.
pub struct DriverName(String);

impl DriverName {
    pub fn take() -> Self {
        let own = fs::read_to_string(COMM).expect("read the thread's name");
        fs::write(COMM, DRIVER).expect("name the thread");
        Self(own)
    }
}

impl Drop for DriverName {
    fn drop(&mut self) {
        fs::write(COMM, self.0.trim_end()).expect("name the thread");
    }
}

/// CPU time so far of this process's threads, less the graphics driver's.
fn engine_cpu_ms() -> f64 {
    std::thread::yield_now(); // Brings the kernel's figure for this thread up to date.
    let thread_ns = |task: std::io::Result<fs::DirEntry>| {
        let task = task.ok()?.path();
        let name = fs::read_to_string(task.join("comm")).ok()?;
        if name.starts_with(DRIVER) || name.starts_with("llvmpipe") {
            return None;
        }
        let stat = fs::read_to_string(task.join("schedstat")).ok()?;
        stat.split(' ').next()?.parse::<f64>().ok()
    };
    let tasks = fs::read_dir("/proc/self/task").expect("list the threads");
    tasks.filter_map(thread_ns).sum::<f64>() / 1e6
}

fn peak_rss_mb() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

/// Times the frames and prints the result.
pub struct Meter {
    /// Those of the last frame, if the engine counts them.
    pub draw_calls: Option<u32>,
    engine: &'static str,
    args: Args,
    separable: bool,
    frame_ends: Vec<Instant>,
    cpu_after_warm_up: f64,
}

impl Meter {
    /// `separable` is false if the rasteriser works on the engine's threads: `cpu_ms` is then null.
    pub fn new(engine: &'static str, args: Args, separable: bool) -> Self {
        let frame_ends = Vec::with_capacity(WARM_UP + args.frames);
        Self { draw_calls: None, engine, args, separable, frame_ends, cpu_after_warm_up: 0.0 }
    }

    /// Call after presenting each frame. Returns true once the result has been printed.
    pub fn end_frame(&mut self, drawn: usize) -> bool {
        let total = WARM_UP + self.args.frames;
        if self.frame_ends.len() + 1 == WARM_UP {
            self.cpu_after_warm_up = engine_cpu_ms();
        }
        self.frame_ends.push(Instant::now());
        if self.frame_ends.len() == total {
            self.report(drawn);
        }
        self.frame_ends.len() >= total
    }

    fn report(&self, drawn: usize) {
        let Args { scene, count, frames, noop, started } = self.args;
        let cpu = (engine_cpu_ms() - self.cpu_after_warm_up) / frames as f64;
        let ms = |from: Instant, to: Instant| (to - from).as_secs_f64() * 1e3;
        let measured = self.frame_ends[WARM_UP - 1..].windows(2);
        let mut times: Vec<f64> = measured.map(|pair| ms(pair[0], pair[1])).collect();
        times.sort_by(f64::total_cmp);
        let percentile = |p: usize| times[(frames * p).div_ceil(100) - 1];
        let number = |value: Option<f64>| value.map_or("null".into(), |v| format!("{v:.3}"));
        let fields = [
            ("engine", format!("{:?}", self.engine)),
            ("scene", format!("{:?}", scene.name())),
            ("count", count.to_string()),
            ("frames", frames.to_string()),
            ("noop", noop.to_string()),
            ("drawn", drawn.to_string()),
            ("draw_calls", self.draw_calls.map_or("null".into(), |calls| calls.to_string())),
            ("median_ms", number(Some(percentile(50)))),
            ("p99_ms", number(Some(percentile(99)))),
            ("cpu_ms", number(self.separable.then_some(cpu))),
            ("peak_rss_mb", number(peak_rss_mb())),
            ("first_frame_ms", number(Some(ms(started, self.frame_ends[0])))),
        ];
        println!("{{{}}}", fields.map(|(key, value)| format!("{key:?}:{value}")).join(","));
    }
}
