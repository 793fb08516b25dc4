//! The keyframe clips of one node, bound to the nodes that they name.

use super::Keyframes;
use super::channel::{Channel, Track};
use crate::{Director, Error, Id, Result, Sample};
use std::any::TypeId;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The most names that an error lists.
const LISTED: usize = 40;

/// A track, and the index of its channel.
type BoundTrack = (Rc<dyn Track>, usize);

/// A channel, and its node.
struct Bound {
    channel: Box<dyn Channel>,
    node: Id,
    /// The samples that move it in this showing, and in the last.
    samples: [Vec<Sample>; 2],
}

#[derive(Default)]
pub(super) struct Mixer {
    channels: Vec<Bound>,
    by_subject: BTreeMap<(String, String, TypeId), usize>,
    /// By the number of each clip that has been cued: its tracks.
    clips: BTreeMap<usize, Vec<BoundTrack>>,
}

impl Mixer {
    /// Finds the nodes that a clip names. One that was found once and has gone since, such as a lost arm, is no error.
    pub fn prepare(&mut self, d: &Director, top: Id, number: usize, clip: &Keyframes) -> Result<()> {
        for bound in self.channels.iter_mut().filter(|bound| d.get(bound.node).is_none()) {
            bound.samples[1].clear();
        }
        if let Some(tracks) = self.clips.get(&number) {
            for (track, channel) in tracks {
                let node = &mut self.channels[*channel].node;
                if d.get(*node).is_none() {
                    *node = find(d, top, track.subject().0).unwrap_or(*node);
                }
            }
            return Ok(());
        }
        let mut names = None;
        let mut tracks = Vec::with_capacity(clip.tracks.len());
        for track in clip.tracks.iter() {
            let (target, property, kind) = track.subject();
            let subject = (target.to_owned(), property.to_owned(), kind);
            let known = self.by_subject.get(&subject).copied();
            let found = match target.contains('/') || target.is_empty() {
                true => find(d, top, target),
                false => names.get_or_insert_with(|| names_below(d, top)).get(target).copied(),
            };
            let node =
                found.or(known.map(|channel| self.channels[channel].node)).ok_or_else(|| no_node(d, top, target))?;
            if let Some(lack) = track.lack(d, node).filter(|_| found.is_some()) {
                return Err(Error::Invalid(format!("the track {property:?} needs {target:?} to be a `{lack}`")));
            }
            let channel = known.unwrap_or_else(|| {
                self.by_subject.insert(subject, self.channels.len());
                self.channels.push(Bound { channel: track.channel(), node, samples: Default::default() });
                self.channels.len() - 1
            });
            self.channels[channel].node = node;
            tracks.push((track.clone(), channel));
        }
        self.clips.insert(number, tracks);
        Ok(())
    }

    pub fn is_prepared(&self, number: usize) -> bool {
        self.clips.contains_key(&number)
    }

    /// Forgets which clip has which number. The properties keep their values from before they were animated.
    pub fn forget_clips(&mut self) {
        self.clips.clear();
    }

    /// Samples of what is not a prepared clip are passed over.
    pub fn show(&mut self, d: &mut Director, samples: &[Sample]) -> Result<()> {
        for sample in samples {
            for (track, channel) in self.clips.get(&sample.animation).into_iter().flatten() {
                let Bound { channel, node, samples: [moving, _] } = &mut self.channels[*channel];
                moving.push(*sample);
                if d.get(*node).is_some() {
                    channel.add(d, *node, &**track, sample.time, sample.weight, sample.layer);
                }
            }
        }
        for Bound { channel, node, samples: [moving, moved] } in &mut self.channels {
            // A property whose clips stand still is the game's to write.
            if moving != moved && d.get(*node).is_some() {
                channel.write(d, *node)?;
            }
            channel.clear();
            std::mem::swap(moving, moved);
            moving.clear();
        }
        Ok(())
    }
}

fn find(d: &Director, top: Id, path: &str) -> Option<Id> {
    if path.is_empty() {
        return Some(top);
    }
    d.find(top, path).or_else(|| path.split('/').try_fold(top, |above, name| d.find(above, name)))
}

/// What [`Director::find`] gives for each name, from one walk.
fn names_below(d: &Director, top: Id) -> BTreeMap<&str, Id> {
    let mut names = BTreeMap::new();
    let mut walks = vec![d.children(top)];
    while let Some(walk) = walks.last_mut() {
        let Some(node) = walk.next() else {
            walks.pop();
            continue;
        };
        if let Some(name) = d.name(node) {
            names.entry(name).or_insert(node);
        }
        walks.push(d.children(node));
    }
    names
}

fn no_node(d: &Director, top: Id, name: &str) -> Error {
    let known: Vec<&str> = names_below(d, top).into_keys().take(LISTED).collect();
    Error::Invalid(format!("the keyframes name a node {name:?}, but those below the one that plays them are {known:?}"))
}
