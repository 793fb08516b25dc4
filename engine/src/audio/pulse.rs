//! Output on Linux, through the socket of PulseAudio or PipeWire. It needs no library to build or to run.

use super::RATE;
use super::output::Feed;
use pulseaudio::protocol::{self, Command};
use std::error::Error;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

/// What there is no sound without.
pub(super) const NEEDED: &str = "PulseAudio or PipeWire";
/// Two channels of `f32`.
const FRAME_BYTES: u32 = 8;
const LATENCY_MS: u32 = 40;

/// Plays until the game has no more use for it, or the server goes away.
pub(super) fn serve(feed: &Feed) -> Result<(), Box<dyn Error>> {
    let mut socket =
        BufReader::new(UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no socket was found")?)?);
    socket.get_ref().set_read_timeout(Some(Duration::from_secs(5)))?;
    // A server that asks for no cookie still wants one of the right length.
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok()).unwrap_or(vec![0; 256]);
    let newest = protocol::MAX_VERSION;
    let auth = protocol::AuthParams { version: newest, supports_shm: false, supports_memfd: false, cookie };
    protocol::write_command_message(socket.get_mut(), 0, &Command::Auth(auth), newest)?;
    let version = protocol::read_reply_message::<protocol::AuthReply>(&mut socket, newest)?.1.version.min(newest);

    let mut about = protocol::Props::new();
    let program = std::env::current_exe().unwrap_or_default();
    about.set(
        protocol::Prop::ApplicationName,
        std::ffi::CString::new(program.file_stem().unwrap_or_default().as_encoded_bytes())?,
    );
    protocol::write_command_message(socket.get_mut(), 1, &Command::SetClientName(about), version)?;
    protocol::read_reply_message::<protocol::SetClientNameReply>(&mut socket, version)?;

    let format =
        if cfg!(target_endian = "big") { protocol::SampleFormat::Float32Be } else { protocol::SampleFormat::Float32Le };
    let mut wishes = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format, channels: 2, sample_rate: RATE },
        channel_map: protocol::ChannelMap::stereo(),
        // With no volume and no device named, the server restores those that the player chose for this game.
        ..Default::default()
    };
    wishes.buffer_attr.target_length = RATE * LATENCY_MS / 1000 * FRAME_BYTES;
    wishes.flags.adjust_latency = true;
    protocol::write_command_message(socket.get_mut(), 2, &Command::CreatePlaybackStream(wishes), version)?;
    let (_, stream) = protocol::read_reply_message::<protocol::CreatePlaybackStreamReply>(&mut socket, version)?;

    // A server that has hung is given up on, but one whose device is suspended may ask for nothing for long.
    socket.get_ref().set_read_timeout(None)?;
    let mut samples = Vec::new();
    let mut owed = stream.requested_bytes;
    while feed.is_wanted() {
        if owed > 0 {
            samples.resize((owed / FRAME_BYTES).min(RATE) as usize * 2, 0.0);
            feed.mix(&mut samples, 2);
            protocol::write_memblock(socket.get_mut(), stream.channel, bytemuck::cast_slice(&samples), 0)?;
        }
        owed = match protocol::read_command_message(&mut socket, version)?.1 {
            Command::Request(request) => request.length,
            Command::PlaybackStreamKilled(_) => return Err("the device went away".into()),
            _ => 0,
        };
    }
    Ok(())
}
