//! Output in a browser: blocks are mixed on the page's thread, and queued a little ahead of Web Audio's clock.

use super::mixer::Mixer;
use kira::backend::Renderer;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState as State, Event};
use web_time::Instant;

/// The events after which a browser may allow sound. Which of them do differs by browser and by key, so all are tried.
const GESTURES: [&str; 4] = ["keydown", "mousedown", "pointerup", "touchend"];
const SHOWN: &str = "visibilitychange";
/// The frames in a block.
const BLOCK: usize = 1024;
/// The seconds that are queued. It grows when the queue runs dry, and shrinks back while it does not.
const MIN_LEAD: f64 = 0.07;
const MAX_LEAD: f64 = 0.25;
/// The most seconds that are made up for after a stall, which is as much as the game's clock counts by default.
const MAX_MISSED: f64 = 0.25;

#[derive(Default)]
pub(super) struct Output(Option<Hooks>);

impl Output {
    /// Listens for gestures from the first call, since one may come long before the first sound.
    pub fn listen(&mut self) {
        self.0.get_or_insert_with(Hooks::new);
    }

    /// There is a mixer once the browser has allowed sound.
    pub fn open(&mut self, is_needed: bool) -> Option<Mixer> {
        let hooks = self.0.as_mut()?;
        let mut speaker = hooks.speaker.borrow_mut();
        let context = speaker.context.as_ref().filter(|context| is_needed && context.state() == State::Running)?;
        let (mixer, renderer) = Mixer::new(context.sample_rate() as u32)?;
        speaker.renderer = Some(renderer);
        hooks.timer = start_timer(hooks.speaker.clone());
        Some(mixer)
    }

    /// Tops up the queue. A timer does so too, but a busy page may starve it.
    pub fn pump(&self) {
        if let Some(hooks) = &self.0 {
            hooks.speaker.borrow_mut().pump();
        }
    }
}

/// The page's listeners and timer, which are taken away when this is dropped.
struct Hooks {
    speaker: Rc<RefCell<Speaker>>,
    wake: Closure<dyn Fn(Event)>,
    timer: Option<Timer>,
}

/// The page's number for it, and what it calls.
type Timer = (i32, Closure<dyn Fn()>);

fn start_timer(speaker: Rc<RefCell<Speaker>>) -> Option<Timer> {
    let tick = Closure::<dyn Fn()>::new(move || speaker.borrow_mut().pump());
    let timer =
        web_sys::window()?.set_interval_with_callback_and_timeout_and_arguments_0(tick.as_ref().unchecked_ref(), 20);
    Some((timer.ok()?, tick))
}

impl Hooks {
    fn new() -> Self {
        let speaker = Rc::new(RefCell::new(Speaker::default()));
        let woken = speaker.clone();
        let wake = Closure::<dyn Fn(Event)>::new(move |event: Event| woken.borrow_mut().wake(event.type_() != SHOWN));
        if let Some(window) = web_sys::window() {
            for event in GESTURES.into_iter().chain([SHOWN]) {
                // Capturing hears an event even if the canvas or a text field stops it.
                _ = window.add_event_listener_with_callback_and_bool(event, wake.as_ref().unchecked_ref(), true);
            }
        }
        Self { speaker, wake, timer: None }
    }
}

impl Drop for Hooks {
    fn drop(&mut self) {
        if let Some(window) = web_sys::window() {
            for event in GESTURES.into_iter().chain([SHOWN]) {
                _ = window.remove_event_listener_with_callback_and_bool(
                    event,
                    self.wake.as_ref().unchecked_ref(),
                    true,
                );
            }
            if let Some((timer, _)) = self.timer {
                window.clear_interval_with_handle(timer);
            }
        }
        if let Some(context) = self.speaker.borrow().usable() {
            _ = context.close();
        }
    }
}

#[derive(Default)]
struct Speaker {
    context: Option<AudioContext>,
    renderer: Option<Renderer>,
    /// The frame of the context's clock at which the queue ends. Whole frames keep the joins between blocks exact.
    end: Option<f64>,
    lead: f64,
    last_pump: Option<Instant>,
    samples: Vec<f32>,
    side: Vec<f32>,
    has_warned: bool,
}

impl Speaker {
    fn usable(&self) -> Option<&AudioContext> {
        self.context.as_ref().filter(|context| context.state() != State::Closed)
    }

    fn warn(&mut self, cause: &JsValue) {
        if !std::mem::replace(&mut self.has_warned, true) {
            log::warn!("there is no sound until Web Audio works: {cause:?}");
        }
    }

    /// Safari allows this only from within the handler of a gesture.
    fn wake(&mut self, is_gesture: bool) {
        if is_gesture && self.usable().is_none() {
            self.context = AudioContext::new().inspect_err(|cause| self.warn(cause)).ok();
            self.end = None;
            if let (Some(context), Some(renderer)) = (&self.context, &mut self.renderer) {
                renderer.on_change_sample_rate(context.sample_rate() as u32);
            }
        }
        if let Some(context) = self.usable().filter(|context| context.state() != State::Running)
            && let Ok(resumed) = context.resume()
        {
            // A refusal is no error of the page's. The next gesture tries again.
            wasm_bindgen_futures::spawn_local(async { _ = wasm_bindgen_futures::JsFuture::from(resumed).await });
        }
    }

    fn pump(&mut self) {
        let Some(mut renderer) = self.renderer.take() else { return };
        let elapsed = self.last_pump.replace(Instant::now()).map_or(0.0, |last| last.elapsed().as_secs_f64());
        let context = self.context.clone();
        if let Some(context) = context.as_ref().filter(|context| context.state() == State::Running) {
            if let Err(cause) = self.fill(context, &mut renderer) {
                self.warn(&cause);
            }
        } else {
            // Sounds run their course unheard, so that they do not all burst out when it is back.
            let rate = context.map_or(super::RATE.into(), |context| f64::from(context.sample_rate()));
            renderer.on_start_processing();
            self.mix(&mut renderer, (elapsed.min(MAX_MISSED) * rate).round() as usize);
        }
        self.renderer = Some(renderer);
    }

    fn mix(&mut self, renderer: &mut Renderer, frames: usize) {
        self.samples.resize(frames * 2, 0.0);
        renderer.process(&mut self.samples, 2);
    }

    fn fill(&mut self, context: &AudioContext, renderer: &mut Renderer) -> Result<(), JsValue> {
        let rate = f64::from(context.sample_rate());
        let now = (context.current_time() * rate).ceil();
        let restart = now + BLOCK as f64;
        let mut end = self.end.unwrap_or(restart);
        if end < now {
            // Blocks queued in the past would all play at once. What was missed is dropped instead, before any new
            // command is read, so that a sound that was started after the stall is heard from its beginning.
            self.mix(renderer, (restart - end).min(MAX_MISSED * rate) as usize);
            self.lead += 0.03;
            end = restart;
        }
        self.lead = self.lead.clamp(MIN_LEAD, MAX_LEAD);
        while end < now + self.lead * rate {
            let start = end / rate;
            end += BLOCK as f64;
            self.end = Some(end);
            self.lead -= 0.0001;
            renderer.on_start_processing();
            self.mix(renderer, BLOCK);
            self.queue(context, start)?;
        }
        Ok(())
    }

    fn queue(&mut self, context: &AudioContext, start: f64) -> Result<(), JsValue> {
        let buffer = context.create_buffer(2, BLOCK as u32, context.sample_rate())?;
        for channel in 0..2 {
            self.side.clear();
            self.side.extend(self.samples.iter().skip(channel).step_by(2));
            buffer.copy_to_channel(&self.side, channel as i32)?;
        }
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start_with_when(start)
    }
}
