//! The music and the long sounds. They are much of the download, so in a browser the game starts without them.

use proscenium::prelude::*;

pub const TITLE: &str = "title.wav";
pub const NIGHT: &str = "night.wav";
pub const ROAR: &str = "roar.wav";
pub const LEVEL: &str = "level.wav";
pub const WIN: &str = "win.wav";
pub const LOSE: &str = "lose.wav";

/// The piece that is due, and the seconds of its fade, while it is being fetched.
struct Awaited(&'static str, f32);

pub fn prepare(d: &mut Director) {
    if d.host() == HostKind::Browser {
        d.listen(d.notification_node(), on_loaded);
    }
}

pub fn play(d: &mut Director, piece: &'static str, fade: f32) -> Result<()> {
    if d.host() == HostKind::Browser {
        d.set_global(Awaited(piece, fade));
        for sound in [piece, LEVEL, ROAR, WIN, LOSE] {
            d.preload::<Sound>(sound);
        }
    } else {
        d.play_music(&d.load(piece)?, fade);
    }
    Ok(())
}

/// Plays one of the long sounds. One that has not arrived is missed, since it would be wrong to play it late.
pub fn play_sting(d: &mut Director, sting: &str) -> Result<()> {
    match d.load(sting) {
        Ok(sound) => _ = d.play(&sound),
        Err(error) if d.host() == HostKind::Browser => log::warn!("{error}"),
        Err(error) => return Err(error),
    }
    Ok(())
}

/// Fades the music out, and forgets any that has yet to come.
pub fn stop(d: &mut Director, fade: f32) {
    d.remove_global::<Awaited>();
    d.stop_bus(Bus::Music, fade);
}

fn on_loaded(_: &mut (), d: &mut Director, loaded: &Loaded) {
    let Some(&Awaited(piece, fade)) = d.get_global::<Awaited>().filter(|awaited| awaited.0 == loaded.path) else {
        return;
    };
    d.remove_global::<Awaited>();
    match d.load(piece) {
        Ok(sound) => _ = d.play_music(&sound, fade),
        Err(error) => {
            log::warn!("{error}");
            d.stop_bus(Bus::Music, fade);
        }
    }
    if piece == TITLE {
        d.preload::<Sound>(NIGHT);
    }
}
