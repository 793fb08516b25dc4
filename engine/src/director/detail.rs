//! The Director's part in a recording's detail, which covers all that the state hash does.

use super::Director;
use crate::base::{Clock, Start};
use crate::replay::Line;
use crate::replay::detail::{Duties, Exact, Plain, Sighting, Writer};
use crate::tree::Flags;
use rustc_hash::FxHasher;
use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};

#[derive(Default)]
pub(crate) struct Detail {
    /// Whether it is to be recorded. With `None`, it is if the recording that is caught up with has it.
    pub is_wanted: Option<bool>,
    writer: Option<Box<Writer>>,
    /// A buffer.
    duties: Duties,
}

impl Director {
    /// Records the detail at the end of a frame of `dt`, or compares it with the recording, or both.
    pub(super) fn check_detail(&mut self, dt: f32) {
        let frame = self.frame_count();
        let playback = self.tape.get_mut().playback.as_mut();
        let (has_detail, compares) = playback.map_or((false, false), |playback| playback.use_of_detail());
        if has_detail {
            self.detail.is_wanted.get_or_insert(true);
        }
        let is_wanted = self.detail.is_wanted == Some(true) && self.is_recording();
        let writes = self.detail.writer.as_ref().map_or(is_wanted, |writer| writer.writes());
        if !writes && !compares {
            return;
        }
        let mut writer = self.detail.writer.take().unwrap_or_else(|| Box::new(Writer::new(writes)));
        self.show_state(&mut writer, dt);
        let caption = |index| self.caption_in_path(index, Self::caption);
        let compared =
            self.tape.borrow_mut().playback.as_mut().map(|playback| playback.compare(&writer, &caption, frame));
        self.record_detail(writer.finish());
        self.detail.writer = Some(writer);
        self.note(compared.unwrap_or(Ok(())));
    }

    /// The `text` is lent to a line, and keeps its memory.
    fn record_detail(&mut self, text: &mut String) {
        if text.is_empty() {
            return;
        }
        let line = Line::Detail(std::mem::take(text));
        self.record(&line);
        if let Line::Detail(lent) = line {
            *text = lent;
        }
    }

    fn show_state(&mut self, writer: &mut Writer, dt: f32) {
        let mut duties = std::mem::take(&mut self.detail.duties);
        let tree = &self.tree;
        let mut tops = self.hashed_tops().peekable();
        let rate = if self.is_paused() { 0.0 } else { self.time_scale() };
        writer.begin(dt, self.time.now[Clock::Game as usize], rate, self.random.get().rand_u64(), tops.peek().copied());
        while let Some(top) = tops.next() {
            for index in std::iter::successors(Some(top), |&index| tree.next_below(index, top)) {
                let has_duties = tree.has(index, Flags::EXTRAS) && self.list_duties(index, &mut duties).is_ok();
                let seen = Sighting {
                    index,
                    node: tree.node(index),
                    duties: has_duties.then_some(&duties),
                    child: tree.first_child(index),
                    next: if index == top { tops.peek().copied() } else { tree.next_sibling(index) },
                    stamp: self.name_stamp(index),
                };
                writer.see(seen, || self.caption_in_path(index, Self::kind_and_name));
            }
        }
        drop(tops);
        self.detail.duties = duties;
    }

    fn caption_in_path(&self, index: u32, caption: fn(&Self, crate::tree::Id) -> String) -> String {
        let id = self.tree.id(index);
        if id == self.notification { "the notification node".into() } else { caption(self, id) }
    }

    /// Changes whenever [`kind_and_name`](Self::kind_and_name) does, and allocates nothing.
    fn name_stamp(&self, index: u32) -> u64 {
        let mut hasher = FxHasher::default();
        for name in self.tree.type_names(index) {
            name.hash(&mut hasher);
        }
        self.name(self.tree.id(index)).hash(&mut hasher);
        hasher.finish()
    }

    fn list_duties(&self, index: u32, duties: &mut Duties) -> fmt::Result {
        duties.iter_mut().for_each(String::clear);
        let [timers, actions, animations, tasks] = duties;
        for (_, timer) in self.timers.running.values_of(index) {
            if let Some((_, due)) = timer.due() {
                write!(timers, "{}", Exact(due))?;
            }
            timers.push(',');
        }
        for &action in self.actions.running.of(index) {
            write!(actions, "{},", Exact(self.actions.elapsed(action)))?;
        }
        for (_, playing) in self.animator.playing(index, Start::Now, self.now()) {
            write!(animations, "{} {},", Exact(playing.time), Plain(playing.name))?;
        }
        for &task in self.tasks.running.of(index) {
            for due in self.tasks.due_times(task) {
                write!(tasks, "{} ", Exact(due))?;
            }
            tasks.push(',');
        }
        Ok(())
    }
}
