//! `crasher FOLDER [HOW]` is a game with a black box, and its saves in FOLDER. It fails at the key E, or in frame 10 as HOW says.

use proscenium::prelude::*;

struct PanicsAgain;

impl Drop for PanicsAgain {
    fn drop(&mut self) {
        panic!("an echo");
    }
}

fn fail(how: &str) -> Result<()> {
    match how {
        "error" => Err("a pit\nwith a second line".into()),
        "panic" => panic!("a wall"),
        "abort" => {
            let _guard = PanicsAgain;
            panic!("a wall")
        }
        "thread" => std::thread::spawn(|| panic!("a wall")).join().or(Ok(())),
        _ => Ok(()),
    }
}

fn main() -> Result<()> {
    let folder = std::env::args().nth(1).ok_or("usage: crasher FOLDER [HOW]")?;
    let how = std::env::args().nth(2).unwrap_or_default();
    App::new("Crasher").saves(Saves::folder(folder)).black_box(1 << 20).run(move |d, me| {
        d.set_background(Color::BLUE);
        d.schedule_update(me, move |_, d, _| if d.frame_count() == 9 { fail(&how) } else { Ok(()) });
        d.listen(me, |_, d, key: &KeyDown| match key.code {
            Key::E => fail("error"),
            Key::Q => {
                d.end();
                Ok(())
            }
            _ => Ok(()),
        });
        Ok(())
    })
}
