//! Output on Windows, macOS, Android and iOS, through cpal. kira's own back end gives up once there is no device.

use super::output::Feed;
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// What there is no sound without.
pub(super) const NEEDED: &str = "an output device";
/// How often the device is looked at.
const CHECK: Duration = Duration::from_millis(250);
/// A stream that asks for nothing for this long is dead, as after a phone call, though it may report no error.
const PATIENCE: Duration = Duration::from_secs(3);

/// Plays on the default device. Returns `Ok` when the game has no more use for it, or when it should be opened anew.
pub(super) fn serve(feed: &Feed) -> Result<(), Box<dyn Error>> {
    let host = cpal::default_host();
    let device = host.default_output_device().ok_or("there is none")?;
    let id = device.id().ok();
    let config = device.default_output_config()?.config();
    feed.renderer().on_change_sample_rate(config.sample_rate);

    let (asked, lost) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
    let fill = {
        let (feed, asked, channels) = (feed.clone(), asked.clone(), config.channels);
        move |samples: &mut [f32], _: &_| {
            asked.store(true, Ordering::Relaxed);
            feed.mix(samples, channels);
        }
    };
    let fail = {
        let lost = lost.clone();
        move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                lost.store(true, Ordering::Relaxed);
            }
        }
    };
    let stream = device.build_output_stream(config, fill, fail, Some(PATIENCE))?;
    stream.play()?;

    let mut last_asked = Instant::now();
    while feed.is_wanted() {
        std::thread::sleep(CHECK);
        if asked.swap(false, Ordering::Relaxed) {
            last_asked = Instant::now();
        }
        // Apple's streams follow the default device by themselves.
        let has_moved = cfg!(windows) && host.default_output_device().and_then(|device| device.id().ok()) != id;
        if has_moved || lost.load(Ordering::Relaxed) {
            break;
        }
        if last_asked.elapsed() > PATIENCE {
            return Err("it has stopped playing".into());
        }
    }
    Ok(())
}
