//! What is true or false of a node.

bitflags::bitflags! {
    /// The yes-or-no facts about a node.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Flags: u32 {
        /// The tree keeps the texts and shapes that its visual last drew.
        const HOLDS_PARTS = 1 << 0;
        /// It is among the nodes that are being given a new z all at once.
        const RESTACKED = 1 << 1;
        /// It was a plain sprite when it was last drawn, so a change to its `Node` needs no call of its visual.
        const PLAIN_SPRITE = 1 << 2;
        /// What it last drew depends on the pixel scale.
        const SCALED = 1 << 3;
        /// It has a `Branch`.
        const BRANCH = 1 << 4;
        /// A system watches, or has watched, its visual and its list of children.
        const CONTENTS_WATCHED = 1 << 5;
        /// Its visual has changed and has not been measured since.
        const UNMEASURED = 1 << 6;
        /// It has been removed, or freed.
        const REMOVED = 1 << 7;
        /// A scene or the notification node, which needs no parent.
        const ROOT = 1 << 8;
        /// It has a name, a guard or a registration, which must go when it does.
        const EXTRAS = 1 << 9;
        /// It is in a scene that has entered.
        const RUNNING = 1 << 10;
        /// Its `on_enter` has run, and its `on_exit` has not.
        const ENTERED = 1 << 11;
        /// Its `on_enter_finished` has run, and its `on_exit_started` has not.
        const ENTER_FINISHED = 1 << 12;
        /// Its own timers, updates, actions and tasks are paused.
        const PAUSED = 1 << 13;
        /// Its own listeners are paused.
        const MUTED = 1 << 14;
        /// It is in a paused subtree.
        const FROZEN = 1 << 15;
        /// It is the top of a paused subtree.
        const FREEZES = 1 << 16;
        /// It is in a subtree on real time.
        const REAL_TIME = 1 << 17;
        /// It is the top of a subtree on real time.
        const SETS_REAL_TIME = 1 << 18;
        /// It is in a scene that has entered, and that no transition is bringing in or taking out.
        const OUT_OF_TRANSITION = 1 << 19;
        /// It has already been spared in this drain of the pool.
        const KEPT = 1 << 20;
        /// It sends `Click` events of its own.
        const CLICKS = 1 << 21;
        /// A system watches it.
        const WATCHED = 1 << 22;
        /// A system watches, or has watched, a node below it.
        const ABOVE_WATCHED = 1 << 23;
        /// It has changed, and those who watch it or a node below it have yet to be told.
        const NOTED = 1 << 24;
        /// The tree keeps a hit box for it.
        const HIT_BOX = 1 << 25;
        /// It has a visual.
        const HAS_VISUAL = 1 << 26;
        /// Its children are kept sorted by y.
        const SORTS_BY_Y = 1 << 27;
        /// A system watches, or has watched, its list of children alone.
        const CHILDREN_WATCHED = 1 << 28;
        /// What it last drew was for a pixel scale that is only near the true one.
        const ROUGH = 1 << 29;
        /// A change to its `Node` need only mark its run. It is a plain sprite, or its entry already awaits its visual, as
        /// it may for many frames while none is painted.
        const KEEPS_ENTRY = 1 << 30;
    }
}

impl Flags {
    /// Whether it is a plain sprite that has no children.
    #[inline(always)]
    pub(super) fn is_plain_leaf(self) -> bool {
        self & (Self::PLAIN_SPRITE | Self::BRANCH) == Self::PLAIN_SPRITE
    }
}
