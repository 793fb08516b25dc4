//! A stack, a wrecking ball and a motor. A click drops a ball, and B shows the bodies.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Physics").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let floor = d.add(me, Shape::rect([800.0, 40.0]).color(Color::hex(0x3a425e)).at([400.0, 20.0]));
        d.add_body(floor, Body::fixed(Collider::rect([800.0, 40.0])))?;
        for (row, column) in (0..7).flat_map(|row| (0..7 - row).map(move |column| (row as f32, column as f32))) {
            let at = vec2(380.0 + column * 34.0 + row * 17.0, 56.0 + row * 32.0);
            let block =
                d.add(me, Shape::rounded_rect([32.0; 2], 3.0).color(Color::rgb(0.95, 0.45 + row * 0.07, 0.3)).at(at));
            d.add_body(block, Body::dynamic(Collider::rect([32.0; 2])))?;
        }

        let hook = d.add(me, Shape::circle(6.0).at([350.0, 480.0]));
        let ball = d.add(me, Shape::circle(30.0).color(Color::hex(0x6ee0f5)).at([20.0, 400.0]));
        let rope = d.add(hook, Shape::rect([340.0, 2.0]).anchor([0.0, 0.5]).z(-1));
        d.add_body(hook, Body::fixed(Collider::circle(6.0)))?;
        d.add_body(ball, Body::dynamic(Collider::circle(30.0).density(4.0)))?;
        d.add_joint(hook, ball, Joint::Hinge(d[hook].position))?;
        d.schedule_late_update(rope, move |_, d, _| {
            d[rope].rotation = (d[ball].position - d[hook].position).to_angle()
        });

        let blade = d.add(me, Shape::rect([150.0, 12.0]).color(Color::hex(0xa47be8)).at([690.0, 300.0]));
        d.add_body(blade, Body::dynamic(Collider::rect([150.0, 12.0])))?;
        d.add_joint(floor, blade, Joint::Motor(d[blade].position, 2.0))?;

        d.listen(me, move |_, d, key: &KeyDown| {
            if key.code == Key::B {
                d.set_bodies_visible(me, true)
            }
        });
        d.listen(me, move |_, d, pointer: &Pointer| {
            if pointer.phase != Phase::Down {
                return Ok(());
            }
            let ball = d.add(me, Shape::circle(14.0).color(Color::hex(0x6fcf6a)).at(pointer.world));
            d.listen_to(ball, ball, move |_, d, _: &Contact| _ = d.run(ball, fade_to(0.0, 0.4).then(fade_in(0.3))));
            d.run(ball, delay(20.0).then(remove_self()));
            d.add_body(ball, Body::dynamic(Collider::circle(14.0).bounce(0.7)))
        });
        Ok(())
    })
}
