//! Saying in words how a game first differs from its recording.

use super::pairing::{Child, Pairs};
use super::words::{Exact, Number, brief};
use super::{DUTIES, Entry, GAME, NUMBERS, State, Z};
use std::hash::{DefaultHasher, Hash, Hasher};

/// How many nodes are shown at each end of a long path.
const PATH_ENDS: usize = 4;

/// What differs, or else how the `recorded` state is damaged. `caption` is given a key in the game.
pub(super) fn explain(game: &State, recorded: &State, caption: &dyn Fn(u32) -> String) -> Result<String, String> {
    let mut search = Search { game: Side::new(game)?, recorded: Side::new(recorded)?, caption, path: Vec::new() };
    let mut parts = Vec::from_iter(search.first_node());
    if game.time.to_bits() != recorded.time.to_bits() {
        parts.push(format!("game time is {} s, and in the recording {} s", Exact(game.time), Exact(recorded.time)));
    }
    if game.random != recorded.random {
        parts.push("the random generator has been used more or less often, or seeded otherwise".into());
    }
    Ok(parts.join("; "))
}

struct Side<'a> {
    state: &'a State,
    /// By key.
    likenesses: Vec<u64>,
}

impl<'a> Side<'a> {
    fn new(state: &'a State) -> Result<Self, String> {
        let mut is_met = vec![false; state.entries.len()];
        let mut parents_first = vec![GAME];
        let mut done = 0;
        while let Some(&parent) = parents_first.get(done) {
            for child in state.children(parent) {
                if std::mem::replace(&mut is_met[child as usize], true) {
                    return Err(format!("it has node {child} in two places"));
                }
                parents_first.push(child);
            }
            done += 1;
        }
        let mut side = Self { state, likenesses: vec![0; state.entries.len()] };
        for &key in parents_first.iter().rev() {
            let mut hasher = DefaultHasher::new();
            (&state.entry(key).numbers[..Z], state.entry(key).duties()).hash(&mut hasher);
            for child in state.children(key) {
                side.whole(child).hash(&mut hasher);
            }
            side.likenesses[key as usize] = hasher.finish();
        }
        Ok(side)
    }

    /// What stands for the state of a node and all below it.
    fn whole(&self, key: u32) -> (u64, u32) {
        (self.likenesses[key as usize], self.state.entry(key).numbers[Z])
    }

    fn family(&self, parent: u32) -> (Vec<u32>, Vec<Child<'a>>) {
        let child = |key| Child { name: &self.state.entry(key).name, likeness: self.likenesses[key as usize] };
        self.state.children(parent).map(|key| (key, child(key))).unzip()
    }

    /// A node's `name`, with its place if a sibling has the same.
    fn label(&self, parent: u32, key: u32, name: &str) -> String {
        let siblings = || self.state.children(parent);
        let has_twin =
            siblings().any(|other| other != key && self.state.entry(other).name == self.state.entry(key).name);
        match siblings().position(|other| other == key).filter(|_| has_twin) {
            Some(place) => format!("{} ({} {})", brief(name), kind_below(parent), place + 1),
            None => brief(name),
        }
    }
}

fn kind_below(parent: u32) -> &'static str {
    if parent == GAME { "scene" } else { "child" }
}

struct Search<'a> {
    game: Side<'a>,
    recorded: Side<'a>,
    caption: &'a dyn Fn(u32) -> String,
    /// The game's nodes from a scene down to the one in hand.
    path: Vec<u32>,
}

impl Search<'_> {
    /// Goes down the one branch that holds the first difference.
    fn first_node(&mut self) -> Option<String> {
        let (mut ours, mut theirs) = (GAME, GAME);
        if self.game.whole(GAME) == self.recorded.whole(GAME) {
            return None;
        }
        loop {
            let (our_keys, our_children) = self.game.family(ours);
            let (their_keys, their_children) = self.recorded.family(theirs);
            let pairs = Pairs::new([&our_children, &their_children]);
            if let Some(unpaired) = self.unpaired(&pairs, &our_keys, theirs, &their_keys) {
                return Some(unpaired);
            }
            let partners: Vec<usize> = pairs.0[0].iter().flatten().copied().collect();
            let mut couples = our_keys.iter().zip(&partners).map(|(&key, &partner)| (key, their_keys[partner]));
            let Some(couple) = couples.find(|&(a, b)| self.game.whole(a) != self.recorded.whole(b)) else {
                return self.out_of_order(&partners, &our_keys);
            };
            (ours, theirs) = couple;
            self.path.push(ours);
            if let Some(property) = first_property(self.game.state.entry(ours), self.recorded.state.entry(theirs)) {
                return Some(format!("{} has {property}", self.steps().join(" > ")));
            }
        }
    }

    fn unpaired(&mut self, pairs: &Pairs, our_keys: &[u32], parent: u32, their_keys: &[u32]) -> Option<String> {
        let missing = pairs.single(1).next().map(|place| {
            let key = their_keys[place];
            self.recorded.label(parent, key, &self.recorded.state.entry(key).name)
        });
        let extra = pairs.single(0).next();
        self.path.extend(extra.map(|place| our_keys[place]));
        let said = match (extra, missing) {
            (None, None) => return None,
            (Some(_), None) => format!("{} is not in the recording", self.steps().join(" > ")),
            (Some(_), Some(missing)) => {
                format!("{} is not in the recording, and {missing} is missing", self.steps().join(" > "))
            }
            (None, Some(missing)) => format!("{} is missing", [self.steps(), vec![missing]].concat().join(" > ")),
        };
        let scene = if parent == GAME { "the scene " } else { "" };
        match (pairs.single(0).count(), pairs.single(1).count()) {
            (0..=1, 0..=1) => Some(format!("{scene}{said}")),
            (extra, missing) => Some(format!("{scene}{said} (in all, {extra} extra and {missing} missing there)")),
        }
    }

    fn out_of_order(&mut self, partners: &[usize], our_keys: &[u32]) -> Option<String> {
        let mut place = (0..partners.len()).find(|&place| partners[place] != place)?;
        // One that has only moved up by one has made way for another.
        if partners[place] == place + 1 {
            place = partners.iter().position(|&partner| partner == place)?;
        }
        let kind = kind_below(self.path.last().copied().unwrap_or(GAME));
        let (ours, theirs) = (place + 1, partners[place] + 1);
        let node = [self.steps(), vec![brief(&(self.caption)(our_keys[place]))]].concat().join(" > ");
        Some(format!("{node} is in another order: it is {kind} {ours}, and in the recording {kind} {theirs}"))
    }

    /// The path in words, without the middle of a long one.
    fn steps(&self) -> Vec<String> {
        let step = |depth: usize| {
            let parent = depth.checked_sub(1).map_or(GAME, |above| self.path[above]);
            self.game.label(parent, self.path[depth], &(self.caption)(self.path[depth]))
        };
        let length = self.path.len();
        if length <= 2 * PATH_ENDS + 1 {
            return (0..length).map(step).collect();
        }
        let middle = format!("({} more)", length - 2 * PATH_ENDS);
        (0..PATH_ENDS).map(step).chain([middle]).chain((length - PATH_ENDS..length).map(step)).collect()
    }
}

/// Such as `x 310.5, and the recording 310.25`.
fn first_property(ours: &Entry, theirs: &Entry) -> Option<String> {
    if let Some(place) = (0..NUMBERS.len()).find(|&place| ours.numbers[place] != theirs.numbers[place]) {
        let [ours, theirs] = [ours, theirs].map(|entry| Number(place, entry.numbers[place]));
        return Some(format!("{} {ours}, and the recording {theirs}", NUMBERS[place]));
    }
    let kind = (0..DUTIES.len()).find(|&kind| ours.duties()[kind] != theirs.duties()[kind])?;
    let [ours, theirs] = [ours, theirs].map(|entry| entry.duties()[kind].split_terminator(','));
    let kind = DUTIES[kind];
    let (our_count, their_count) = (ours.clone().count(), theirs.clone().count());
    if our_count != their_count {
        let kind = if our_count == 1 { kind.trim_end_matches('s') } else { kind };
        return Some(format!("{our_count} {kind}, and the recording {their_count}"));
    }
    let (ours, theirs) = ours.zip(theirs).find(|(ours, theirs)| ours != theirs)?;
    Some(format!("{}, and the recording {}", duty(kind, ours), duty(kind, theirs)))
}

fn duty(kind: &str, item: &str) -> String {
    match (kind, brief(item)) {
        ("timers", due) if due.is_empty() => "a timer on hold".into(),
        ("timers", due) => format!("a timer due at {due} s"),
        ("actions", time) => format!("an action {time} s in"),
        ("animations", item) => {
            let (time, name) = item.split_once(' ').unwrap_or_default();
            format!("the animation \"{name}\" {time} s in")
        }
        (_, dues) if dues.is_empty() => "a task that waits for no set time".into(),
        (_, dues) => format!("a task due at {} s", dues.trim_end().replace(' ', " s and ")),
    }
}
