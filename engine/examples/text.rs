//! Labels: colours, outlines, wrapping, other alphabets and a bitmap font.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Text").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let (gold, ice) = (Color::hex(0xffe27a), Color::hex(0x6ee0f5));
        let title = Label::new("Proscenium").font_size(72.0).color(gold).outline(Color::hex(0x9e2a45), 4.0);
        d.add(me, title.shadow(Color::BLACK, [4.0, -4.0]).at([400.0, 510.0]));
        d.add(
            me,
            Label::new("One label, ").span("many ", ice).span("colours", gold).font_size(32.0).at([400.0, 410.0]),
        );
        let prose =
            "A long text wraps at the width that it is given, and each line can lie left, right or in the middle.";
        d.add(me, Label::new(prose).wrap(520.0).align(Align::Center).at([400.0, 320.0]));
        d.add(me, Label::new("Ελληνικά · Кириллица · Tiếng Việt").at([400.0, 225.0]));
        d.add(me, Label::new("A bitmap font").font(d.load("font.fnt")?).font_size(40.0).color(ice).at([400.0, 150.0]));
        let clock = d.add(me, Label::new("").at([400.0, 70.0]));
        d.schedule_update(clock, move |_, d, _| d.set_text(clock, format_args!("{:.1} seconds", d.time())));
        Ok(())
    })
}
