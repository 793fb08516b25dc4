//! The thread that keeps the mix going to a device, through that device's coming and going. Frames never wait for it.

use super::RATE;
#[cfg(not(target_os = "linux"))]
use super::device::{NEEDED, serve};
use super::mixer::Mixer;
#[cfg(target_os = "linux")]
use super::pulse::{NEEDED, serve};
use kira::backend::Renderer;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

/// How long it is between tries at a device.
const RETRY: Duration = Duration::from_secs(1);

/// The thread runs for as long as this lives.
#[derive(Default)]
pub(super) struct Output(Option<Arc<()>>);

impl Output {
    /// Starts the thread, the first time that there is something to play.
    pub fn open(&mut self, is_needed: bool) -> Option<Mixer> {
        if !is_needed || self.0.is_some() {
            return None;
        }
        let wanted = Arc::downgrade(self.0.insert(Arc::default()));
        let (mixer, renderer) = Mixer::new(RATE)?;
        let feed = Feed { renderer: Arc::new(Mutex::new(renderer)), wanted };
        let started = std::thread::Builder::new().name("audio".into()).spawn(move || feed.run());
        started.inspect_err(|cause| log::warn!("there is no sound: {cause}")).ok().map(|_| mixer)
    }
}

/// The mix, for a device to draw on. Only one thread does so at a time.
#[derive(Clone)]
pub(super) struct Feed {
    renderer: Arc<Mutex<Renderer>>,
    wanted: Weak<()>,
}

impl Feed {
    pub fn is_wanted(&self) -> bool {
        self.wanted.strong_count() > 0
    }

    pub fn renderer(&self) -> MutexGuard<'_, Renderer> {
        self.renderer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn mix(&self, samples: &mut [f32], channels: u16) {
        let mut renderer = self.renderer();
        renderer.on_start_processing();
        renderer.process(samples, channels);
    }

    fn run(&self) {
        let mut has_warned = false;
        while self.is_wanted() {
            // cpal panics on a Windows that has no sound service at all.
            let Ok(served) = std::panic::catch_unwind(AssertUnwindSafe(|| serve(self))) else {
                log::warn!("there is no sound, since the system has no way to play any");
                return;
            };
            if let Err(cause) = served {
                if !std::mem::replace(&mut has_warned, true) {
                    log::warn!("there is no sound until {NEEDED} can be reached: {cause}");
                }
                self.play_unheard();
            }
        }
    }

    /// Lets sounds run their course until the next try, so that they do not all burst out when the device is back.
    fn play_unheard(&self) {
        const STEPS: u32 = 20;
        self.renderer().on_change_sample_rate(RATE);
        let mut samples = vec![0.0; (RETRY * RATE / STEPS).as_secs() as usize];
        let start = Instant::now();
        for step in 1..=STEPS {
            self.mix(&mut samples, 1);
            std::thread::sleep((RETRY * step / STEPS).saturating_sub(start.elapsed()));
        }
    }
}
