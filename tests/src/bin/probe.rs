//! A window that prints what it hears, for the tests that drive a real one.

use proscenium::prelude::*;
use std::fmt::Debug;

struct Probe;

impl Behavior for Probe {
    fn on_exit(&mut self, _: &mut Director) -> Result<()> {
        println!("exit");
        Ok(())
    }
}

fn print<E: Debug + 'static>(d: &mut Director, me: Id<Probe>) {
    d.listen(me, |_, _, event: &E| println!("{event:?}"));
}

fn main() -> Result<()> {
    App::new("Probe").design_size(200, 100).run(|d, me| {
        if let Some(file) = std::env::args().nth(1) {
            d.load::<Image>(&file)?;
        }
        if let Some(rate) = std::env::var("PROBE_RATE").ok().and_then(|rate| rate.parse().ok()) {
            d.set_frame_rate(FrameRate::Fixed(rate));
            d.schedule_update(me, |_, d, dt| {
                println!("dt {dt}");
                if std::env::var_os("PROBE_STILL").is_some() && d.frame_count() == 1 {
                    d.stop_animation();
                }
            });
        }
        let button = d.add(me, Shape::rect([20.0, 20.0]).color(Color::RED).at([150.0, 70.0]));
        d.on_click(button, me, |_, _| println!("click"));
        d.schedule(me, Timer::once(0.0), |_, _| println!("ready"));
        let printers = [
            print::<KeyUp>,
            print::<TextInput>,
            print::<Wheel>,
            print::<Focus>,
            print::<Resized>,
            print::<Background>,
            print::<Foreground>,
        ];
        printers.into_iter().for_each(|print| print(d, me));
        d.listen(me, move |_, d, key: &KeyDown| match key.code {
            Key::F1 => d.set_title("Renamed"),
            Key::Pause => {
                println!("waiting");
                while std::env::var_os("PROBE_WAITS_FOR").is_some_and(|file| !std::path::Path::new(&file).exists()) {
                    std::thread::sleep(std::time::Duration::from_millis(10));
                }
                d.set_title("Woken");
            }
            Key::F2 => d.set_fullscreen(!d.is_fullscreen()),
            Key::F5 => d.stop_animation(),
            Key::F6 => {
                d.start_animation();
                d[button].color = Color::GREEN;
            }
            Key::F8 => {
                d.lose_gpu();
                d[button].color = Color::BLUE;
            }
            Key::F7 => {
                let pixels = Pixels::from_fn(16, 16, |_, _| Color::BLUE).expect("the size is fine");
                d.set_icon(pixels.clone());
                d.set_cursor(Cursor::Picture(pixels.into(), [1, 1]));
                d.set_text_area(Rect::new([0.0, 0.0], [50.0, 10.0]));
            }
            Key::F10 => {
                d.set_borderless(true);
                d.confine_pointer(true);
            }
            Key::F11 => d.move_to_monitor(0),
            Key::F12 => {
                let monitors: Vec<_> =
                    d.monitors().iter().map(|monitor| (monitor.pixels, monitor.has_window)).collect();
                let labels = [Key::W, Key::Digit2, Key::Semicolon].map(|key| d.input().label(key)).concat();
                println!("state {labels} {} {monitors:?}", d.is_fullscreen());
            }
            Key::F9 => {
                let field = d.add(me, TextField::new("old").focused());
                d.listen_to(field, me, |_, _, edited: &Edited| println!("edited {}", edited.text));
            }
            _ => {}
        });
        let mut asked = false;
        d.listen(me, move |_, d, _: &CloseRequested| {
            if !std::mem::replace(&mut asked, true) {
                d.refuse_close();
                println!("refused");
            }
        });
        Ok(Probe)
    })
}
