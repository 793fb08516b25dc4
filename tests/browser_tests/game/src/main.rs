//! A game for the browser tests. It saves, loads a map that is fetched later, and tells the console how that goes.

use log::warn;
use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Late").design_size(64, 64).run(|d, me| {
        warn!("best at first: {:?}", d.saved::<u32>("best")?);
        d.save("best", &1)?;
        d.save("best", &2)?;
        warn!("best at last: {:?}", d.saved::<u32>("best")?);

        warn!("early: {:?}", d.load::<Image>("hero.png").map(drop));
        if let Err(error) = d.load::<TiledMap>("level.tmx") {
            warn!("plain: {error}");
        }
        d.listen(me, |_, _, loaded: &Loaded| warn!("loaded: {}", loaded.path));
        d.start(me, async |co| {
            while let Err(error) = co.load::<TiledMap>("level.tmx").await {
                warn!("failed: {error}");
                co.seconds(0.5).await;
            }
            warn!("the map is here");
        });
        d.preload::<TiledMap>("level.tmx");
        d.preload::<Image>("hero.png");
        d.listen(me, |_, _, down: &ButtonDown| assert!(down.button != Key::P.into(), "a panic on request"));
        Ok(())
    })
}
