//! Asking for a black box, and fitting it to a game.

use super::App;
use crate::director::Director;
use crate::replay::{BlackBox, Header, MIN_BYTES, Witness};

/// The size of the box that `proscenium-web --replays` gives a game that has asked for none.
const PACKERS_BYTES: usize = 16 << 20;

/// A game's wish for a black box. It has pointers, so that a game with no such wish is linked without the code.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wish {
    max_bytes: usize,
    fit: fn(&App, &mut Director, u64, usize),
    #[cfg(web)]
    pub replay_given_file: fn(&App, &mut Director) -> crate::base::Result<()>,
}

impl Wish {
    fn new(max_bytes: usize) -> Self {
        Self {
            max_bytes: max_bytes.max(MIN_BYTES),
            fit,
            #[cfg(web)]
            replay_given_file: App::replay_given_file,
        }
    }

    pub fn of_packer() -> Option<Self> {
        const IS_ASKED: bool = cfg!(web) && option_env!("PROSCENIUM_WEB_REPLAYS").is_some();
        if IS_ASKED { Some(Self::new(PACKERS_BYTES)) } else { None }
    }
}

impl App {
    /// Records the game in memory, and leaves the recording, with the error's text, if it ends in an error or a panic.
    ///
    /// The file goes in the folder `crashes` among the [saves](Self::saves), and the log says where. Saves in memory, as a
    /// test has, leave none. A browser offers the file as a download, and can then replay one too.
    ///
    /// When the recording reaches `max_bytes`, which counts as 16 KiB at least, it stops and the game goes on. The oldest files
    /// are removed to keep the folder within that size too. A file holds all that the player has typed, and the saves that
    /// the game has read.
    pub fn black_box(self, max_bytes: usize) -> Self {
        Self { black_box: Some(Wish::new(max_bytes)), ..self }
    }

    /// For a game that has its tape, and is about to run its first scene.
    pub(super) fn start_black_box(&self, d: &mut Director, seed: u64) {
        if let Some(wish) = self.black_box
            && (d.is_recording() || !d.is_replaying())
        {
            (wish.fit)(self, d, seed, wish.max_bytes);
        }
    }
}

fn fit(app: &App, d: &mut Director, seed: u64, max_bytes: usize) {
    let recorded = d.tape.get_mut().recorder.as_ref().map(|recorder| recorder.header.clone());
    let header = recorded.unwrap_or_else(|| app.header(d, seed));
    let Some(witness) = witness(d, &header, max_bytes) else { return };
    let mut tape = std::mem::take(d.tape.get_mut());
    tape.add_black_box(witness, &header);
    d.set_tape(tape);
}

#[cfg(not(web))]
fn witness(d: &Director, header: &Header, max_bytes: usize) -> Option<Box<dyn Witness>> {
    let folder = d.saves.own_folder()?.join("crashes");
    Some(Box::new(crate::replay::CrashFiles::new(BlackBox::new(header, max_bytes), folder, max_bytes)))
}

#[cfg(web)]
fn witness(_: &Director, header: &Header, max_bytes: usize) -> Option<Box<dyn Witness>> {
    Some(Box::new(super::web::replays::Download::new(BlackBox::new(header, max_bytes))))
}
