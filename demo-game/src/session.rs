//! What outlives the scenes: the best score, and the command line's wishes.

use crate::Options;
use crate::bot::Bot;
use proscenium::prelude::*;

/// The score of the game in progress has changed.
pub struct Scored(pub u32);

/// A game has ended.
pub struct GameEnded;

pub struct Session {
    options: Options,
    best: u32,
}

impl Session {
    pub fn start(d: &mut Director, options: Options) -> Result<()> {
        let top = d.notification_node();
        if options.autoplay {
            d.spawn(top, Node::group(), Bot::new)?;
        }
        d.spawn(top, Node::group(), |d, me: Id<Self>| {
            d.listen(me, |session, _, scored: &Scored| session.best = session.best.max(scored.0));
            d.listen(me, |session, d, _: &CloseRequested| session.finish(d));
            d.listen(me, |session, d, _: &Quit| session.finish(d));
            match options.frames {
                Some(0) => d.send(me, Self::finish),
                Some(frames) => {
                    _ = d.listen(
                        me,
                        move |session, d, _: &AfterDraw| {
                            if d.frame_count() + 1 == frames { session.finish(d) } else { Ok(()) }
                        },
                    )
                }
                None if options.headless => {
                    d.listen(me, |session, d, _: &GameEnded| session.finish(d));
                    d.schedule(me, Timer::once(1.0), |_, d| {
                        [InputEvent::KeyDown, InputEvent::KeyUp].into_iter().for_each(|event| d.feed(event(Key::Enter)))
                    });
                }
                None => {}
            }
            Ok(Self { options, best: 0 })
        })?;
        Ok(())
    }

    pub fn best(d: &Director) -> u32 {
        d.each::<Self>().map(|(_, session)| session.best).sum()
    }

    fn finish(&mut self, d: &mut Director) -> Result<()> {
        d.end();
        self.options.screenshot.take().map_or(Ok(()), |file| d.screenshot()?.save(file))
    }
}

/// The player wants to leave the program.
pub struct Quit;

impl Behavior for Session {
    fn on_exit(&mut self, d: &mut Director) -> Result<()> {
        if self.options.headless || self.options.frames.is_some() {
            println!(r#"{{"frames":{},"score":{}}}"#, d.frame_count(), self.best);
        }
        Ok(())
    }
}
