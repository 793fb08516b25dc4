//! What is true or false of a node.

bitflags::bitflags! {
    /// The yes-or-no facts about a node.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Flags: u32 {
        /// Its visual is to be called in the next visit.
        const REDRAW = 1 << 1;
        /// Its entry has a mover, so a change to it only needs its run marked.
        const FILLS = 1 << 2;
        /// Its drawing depends on the pixel scale.
        const SCALED = 1 << 3;
        const BRANCH = 1 << 4;
        /// Its visual has changed and has not been measured since.
        const UNMEASURED = 1 << 6;
        const REMOVED = 1 << 7;
        /// A scene or the notification node, which needs no parent.
        const ROOT = 1 << 8;
        /// It has a name, a guard or a registration, which must go when it does.
        const EXTRAS = 1 << 9;
        /// In a scene that has entered.
        const RUNNING = 1 << 10;
        /// Its enter hook has run, and its exit hook has not.
        const ENTERED = 1 << 11;
        /// Likewise for the hooks at the end and the start of a transition.
        const SETTLED = 1 << 12;
        /// Its own timers, updates and actions are paused.
        const PAUSED = 1 << 13;
        /// Its own listeners are paused.
        const MUTED = 1 << 14;
        /// In a paused subtree, and at the top of one.
        const FROZEN = 1 << 15;
        const FREEZES = 1 << 16;
        /// In a subtree on real time, and at the top of one.
        const REAL_TIME = 1 << 17;
        const SETS_REAL_TIME = 1 << 18;
        /// In a scene that has entered, and whose transition is over.
        const CALM = 1 << 19;
        /// Already spared in this drain of the pool.
        const KEPT = 1 << 20;
        /// It sends `Click` events of its own.
        const CLICKS = 1 << 21;
    }
}
