//! A GIF's delays, colours and size.

use super::*;

fn delays(frames: &[(Pixels, u32)]) -> Vec<u32> {
    frames.iter().map(|&(_, delay)| delay).collect()
}

/// A square that crosses the bottom of a still picture of thousands of colours.
fn crossing(d: &mut Director, me: Id<Empty>) -> Result<()> {
    let ramps = crate::image(96, 96, |x, y| Color::from_bytes([x as u8 * 2, y as u8 * 2, (x + y) as u8, 255]));
    d.add(me, Sprite::new(ramps).at([48.0, 48.0]));
    let square = d.add(me, Sprite::new(crate::plain(8, Color::WHITE)).at([4.0, 8.0]));
    d.schedule_update(me, move |_, d, _| {
        d[square].position.x += 1.0;
        d[square].color = Color::hex(0xff00ff + ((d.frame_count() as u32 * 3) << 8));
    });
    Ok(())
}

#[test]
fn delays_add_up_to_the_time_and_none_is_under_two_hundredths() {
    let take = Take::steady(counter, 90);
    for (rate, count) in [(7.0, 7), (30.0, 30), (50.0, 50), (60.0, 50), (144.0, 50)] {
        take.film("clip.GIF", |film| film.rate(rate).seconds(0.5..), counter).unwrap();
        let frames = take.gif("clip.GIF");
        assert_eq!((frames.len(), delays(&frames).iter().sum::<u32>()), (count, 100), "at {rate}");
        let mut hundredths = 0;
        for (picture, delay) in &frames {
            assert!(*delay >= 2);
            assert!((middle(picture) as f32 - 30.0 - hundredths as f32 * 0.6).abs() <= 1.0, "{hundredths} at {rate}");
            hundredths += delay;
        }
    }
}

#[test]
fn a_picture_that_does_not_change_is_one_frame() {
    let game = |d: &mut Director, me| {
        d.schedule_update(me, |_, d, _| d.set_background(if d.time() > 0.39 { Color::RED } else { Color::BLACK }));
        Ok(())
    };
    let take = Take::steady(game, 60);
    take.film("new/folder/clip.gif", |film| film, game).unwrap();
    let frames = take.gif("new/folder/clip.gif");
    assert_eq!(delays(&frames), [40, 60]);
    assert_eq!(frames[0].0.get(0, 0), Some(Color::BLACK));
    assert_eq!(frames[1].0.get(0, 0).map(Color::to_bytes), Some(Color::RED.to_bytes()));
}

#[test]
fn a_wait_longer_than_a_delay_can_hold_keeps_its_length() {
    let game = |d: &mut Director, _| {
        d.set_max_dt(3600.0);
        Ok(())
    };
    let take = Take::record(small().fixed_dt(700.0), game, |tester| tester.frames(1));
    take.film("clip.gif", |film| film, game).unwrap();
    assert_eq!(delays(&take.gif("clip.gif")).iter().sum::<u32>(), 140_000);
}

#[test]
fn up_to_255_colours_are_exact_even_if_all_change() {
    let game = |d: &mut Director, me| {
        let shades = crate::image(15, 17, |x, y| Color::from_bytes([255, (y * 15 + x) as u8, 128, 255]));
        let sprite = d.add(me, Sprite::new(shades).at([7.5, 8.5]));
        d.run(sprite, tint_to(0.2, Color::hex(0x40f080)));
        Ok(())
    };
    let take = Take::record(small().design_size(15, 17), game, |tester| tester.frames(11));
    take.film("clip.gif", |film| film.seconds(0.04..), game).unwrap();
    take.film("film", |film| film.rate(25.0).seconds(0.04..), game).unwrap();
    let (frames, pictures) = (take.gif("clip.gif"), take.pictures("film"));
    assert_eq!((frames.len(), pictures.len()), (4, 4));
    assert!(frames.iter().zip(&pictures).all(|((frame, _), picture)| frame.bytes() == picture.bytes()));
}

#[test]
fn a_large_picture_of_noise_in_few_colours_is_exact() {
    let game = |d: &mut Director, me| {
        let mut random = oorandom::Rand32::new(1);
        let noise = crate::image(200, 150, |_, y| Color::hex(random.rand_range(0..y + 2) * 0x010101));
        d.add(me, Sprite::new(noise).at([100.0, 75.0]));
        Ok(())
    };
    let take = Take::record(small().design_size(200, 150), game, |_| Ok(()));
    take.film("clip.gif", |film| film, game).unwrap();
    take.film("film", |film| film, game).unwrap();
    assert!(take.gif("clip.gif")[0].0.bytes() == take.pictures("film")[0].bytes());
}

#[test]
fn what_is_still_neither_flickers_nor_costs_and_what_moves_leaves_no_trail() {
    let take = Take::record(small().design_size(96, 96), crossing, |tester| tester.frames(59));
    take.film("clip.gif", |film| film, crossing).unwrap();
    take.film("still.gif", |film| film.seconds(..0.04), crossing).unwrap();
    take.film("film", |film| film.rate(25.0), crossing).unwrap();
    let (frames, pictures) = (take.gif("clip.gif"), take.pictures("film"));
    assert_eq!(frames.len(), 25);
    let above = 96 * 80 * 4;
    for ((frame, _), picture) in frames.iter().zip(&pictures) {
        assert!(frame.bytes()[..above] == frames[0].0.bytes()[..above]);
        let worst = frame.bytes().iter().zip(picture.bytes()).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
        assert!(worst <= 40, "a colour is off by {worst}");
    }
    let pairs = frames[24].0.bytes().chunks(4).zip(pictures[24].bytes().chunks(4)).enumerate();
    for (at, (got, wanted)) in pairs.filter(|(at, _)| at % 96 < 50) {
        assert!(got.iter().zip(wanted).all(|(a, b)| a.abs_diff(*b) <= 12), "a trail at {at}: {got:?}, not {wanted:?}");
    }
    let size = |name: &str| std::fs::metadata(take.path(name)).unwrap().len();
    let each = (size("clip.gif") - size("still.gif")) / 24;
    assert!(each < 300, "a frame takes {each} bytes");
}
