//! Playing an action backwards, from a record of playing it forwards.

use super::track::Track;
use super::warp::{TIE, Warp};
use super::{Action, Host};
use crate::tree::{Id, Tree};

#[derive(Default)]
pub(super) struct Rewind {
    pub length: f64,
    /// The tracks that are not yet undone, in the order in which they ended.
    pub tracks: Vec<Track>,
    /// The calls, with their times and targets, in order.
    pub calls: Vec<(f64, Action, Id)>,
}

impl Track {
    /// When it starts, in the time of the whole action.
    pub(super) fn began(&self) -> f64 {
        Warp::outer(&self.warp, self.start)
    }
}

impl Rewind {
    pub fn seek(&mut self, host: &mut dyn Host, progress: f32) {
        let now = self.length * (1.0 - f64::from(progress));
        // Progress is an `f32`, so a moment can only be found to within this.
        let slack = self.length * 1e-6 + TIE;
        for index in (0..self.tracks.len()).rev() {
            let track = &mut self.tracks[index];
            if now > track.end + slack {
                break;
            } else if now <= track.began() + slack {
                self.tracks.remove(index).rest(host, 0.0);
            } else {
                track.play(host, track.progress(now));
            }
        }
    }

    pub fn let_go(&self, tree: &mut Tree) {
        for track in self.tracks.iter().rev() {
            track.let_go(tree);
        }
    }
}
