//! Curves and gradients.

use super::*;

#[test]
fn a_curve_runs_through_its_stops_in_any_order_and_holds_its_ends() {
    let curve = Curve::new([(0.75, 0.0), (0.25, 2.0), (0.5, 4.0)]);
    assert_eq!([-1.0, 0.25, 0.375, 0.5, 0.625, 9.0].map(|place| curve.at(place)), [2.0, 2.0, 3.0, 4.0, 2.0, 0.0]);
    assert_eq!(Curve::from([1.0, 3.0, 2.0]), Curve::new([(0.0, 1.0), (0.5, 3.0), (1.0, 2.0)]));
    assert_eq!(Curve::from(7.0).at(0.3), 7.0);
}

#[test]
fn two_stops_at_one_place_make_a_step() {
    let curve = Curve::new([(0.0, 1.0), (0.5, 1.0), (0.5, 5.0), (1.0, 5.0)]);
    assert_eq!([0.499, 0.5].map(|place| curve.at(place)), [1.0, 5.0]);
}

#[test]
fn an_ease_shapes_the_way_to_its_own_stop() {
    let curve = Curve::from([0.0, 0.0]).stop(0.5, 1.0, Ease::QuadIn);
    assert_eq!([0.25, 0.75].map(|place| curve.at(place)), [0.25, 0.5]);
    assert_eq!(curve.ease(Ease::QuadIn).at(0.75), 0.75);
    let gradient = Gradient::from(Color::BLACK).stop(1.0, Color::RED, Ease::QuadIn);
    assert_eq!(gradient.at(0.5), Color::rgb(0.25, 0.0, 0.0));
    assert_eq!(gradient.ease(Ease::Linear).at(0.5), Color::rgb(0.5, 0.0, 0.0));
}

#[test]
fn no_stops_and_places_that_are_no_numbers_do_no_harm() {
    assert_eq!((Curve::new([]).at(0.5), Gradient::new([]).at(0.5)), (1.0, Color::WHITE));
    let curve = Curve::new([(f32::NAN, 9.0), (0.0, 2.0), (f32::INFINITY, 9.0), (1.0, 4.0)]);
    assert_eq!([f32::NAN, 0.5, f32::INFINITY].map(|place| curve.at(place)), [2.0, 3.0, 4.0]);
}

#[test]
fn a_gradient_keeps_its_colour_on_the_way_to_transparent_and_back() {
    let gradient = Gradient::from([Color::RED, Color::TRANSPARENT, Color::BLUE]);
    assert_eq!([0.25, 0.75].map(|place| gradient.at(place)), [Color::RED, Color::BLUE].map(|own| own.with_alpha(0.5)));
    let cooling = Gradient::from([Color::YELLOW, Color::RED.with_alpha(0.0)]);
    assert_eq!(cooling.at(0.5), Color::rgb(1.0, 0.5, 0.0).with_alpha(0.5));
}
