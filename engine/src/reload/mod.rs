//! Bringing changed files into a running game.

mod watcher;

use crate::asset::lock;
use crate::director::{Director, Moment};
use crate::event::types::Reloaded;
use crate::tree::Id;
use crate::visual::Sprite;
use watcher::Watcher;

pub(crate) fn install(d: &mut Director) {
    *lock(&d.assets.asked) = Some(Vec::new());
    d.add_frame_hook(Moment::AfterInput, look_at_files);
    #[cfg(travel)]
    {
        d.look_at_files = look_at_files;
    }
}

fn look_at_files(d: &mut Director) {
    let asked = lock(&d.assets.asked).replace(Vec::new()).unwrap_or_default();
    let files = d.assets.files.clone();
    let watcher = d.global_or_default::<Watcher>();
    for name in &asked {
        for file in files.places(name) {
            watcher.watch(&file, name);
        }
    }
    let changed = watcher.settled();
    if !changed.is_empty() {
        reload(d, &changed);
    }
}

fn reload(d: &mut Director, changed: &[String]) {
    // A sprite that has its image's size follows it.
    let natural: Vec<Id<Sprite>> =
        d.each::<Sprite>().filter(|&(id, sprite)| d[id].size == sprite.image().size()).map(|(id, _)| id).collect();
    for (path, result) in d.assets.reload(changed) {
        let fault = result.err().map(|error| error.to_string());
        d.set_notice(&path, fault.as_deref());
        match fault {
            Some(fault) => log::warn!("{fault}; the old one stays"),
            None => {
                #[cfg(feature = "audio")]
                d.audio.restart(&path);
                d.emit(Reloaded { path });
            }
        }
    }
    for id in natural {
        if let Some(size) = d.content(id).map(|sprite| sprite.image().size()) {
            d[id].size = size;
        }
    }
    d.reload_animations();
    d.resources.text.epoch += 1;
    d.tree.refresh_visuals();
}
