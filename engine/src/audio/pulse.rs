//! Output on Linux, through the socket of PulseAudio or PipeWire. It needs no library to build or to run.

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::{self, Command};
use std::error::Error;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Weak};
use std::time::Duration;

const RATE: u32 = 48_000;
/// Two channels of `f32`.
const FRAME_BYTES: u32 = 8;
const LATENCY_MS: u32 = 40;

/// The output thread runs for as long as this lives.
pub(super) struct Pulse(Arc<()>);

impl Backend for Pulse {
    type Settings = ();
    type Error = std::io::Error;

    fn setup((): (), _: usize) -> std::io::Result<(Self, u32)> {
        Ok((Self(Arc::default()), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> std::io::Result<()> {
        let output = Output { renderer, samples: Vec::new(), wanted: Arc::downgrade(&self.0), warned: false };
        std::thread::Builder::new().name("audio".into()).spawn(|| output.run()).map(drop)
    }
}

struct Output {
    renderer: Renderer,
    samples: Vec<f32>,
    wanted: Weak<()>,
    warned: bool,
}

impl Output {
    fn run(mut self) {
        while let Err(cause) = self.serve() {
            if !std::mem::replace(&mut self.warned, true) {
                log::warn!("there is no sound until PulseAudio or PipeWire can be reached: {cause}");
            }
            // Sounds run their course unheard, so that they do not all burst out when the device is back.
            for _ in 0..10 {
                self.mix(RATE / 10 * FRAME_BYTES);
                std::thread::sleep(Duration::from_millis(100));
            }
            if self.wanted.strong_count() == 0 {
                break;
            }
        }
    }

    fn mix(&mut self, bytes: u32) -> &[u8] {
        self.samples.resize((bytes / FRAME_BYTES).min(RATE) as usize * 2, 0.0);
        self.renderer.on_start_processing();
        self.renderer.process(&mut self.samples, 2);
        bytemuck::cast_slice(&self.samples)
    }

    /// Plays until the game has no more use for it, or the server goes away.
    fn serve(&mut self) -> Result<(), Box<dyn Error>> {
        let mut socket =
            BufReader::new(UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no socket was found")?)?);
        // A server that asks for no cookie still wants one of the right length.
        let cookie =
            pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok()).unwrap_or(vec![0; 256]);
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

        let format = if cfg!(target_endian = "big") {
            protocol::SampleFormat::Float32Be
        } else {
            protocol::SampleFormat::Float32Le
        };
        let mut wishes = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 2, sample_rate: RATE },
            channel_map: protocol::ChannelMap::stereo(),
            cvolume: Some(protocol::ChannelVolume::norm(2)),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            ..Default::default()
        };
        wishes.buffer_attr.target_length = RATE * LATENCY_MS / 1000 * FRAME_BYTES;
        wishes.flags.adjust_latency = true;
        protocol::write_command_message(socket.get_mut(), 2, &Command::CreatePlaybackStream(wishes), version)?;
        let (_, stream) = protocol::read_reply_message::<protocol::CreatePlaybackStreamReply>(&mut socket, version)?;

        let mut owed = stream.requested_bytes;
        while self.wanted.strong_count() > 0 {
            if owed > 0 {
                protocol::write_memblock(socket.get_mut(), stream.channel, self.mix(owed), 0)?;
            }
            owed = match protocol::read_command_message(&mut socket, version)?.1 {
                Command::Request(request) => request.length,
                Command::PlaybackStreamKilled(_) => return Err("the device went away".into()),
                _ => 0,
            };
        }
        Ok(())
    }
}
