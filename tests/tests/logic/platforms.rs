//! The same bits on every platform. `tests/windows` runs these under Wine.

mod cases;

use super::lua::{field, scripted};
use super::*;
use proscenium::math;

#[test]
fn each_case_has_its_frozen_digest() -> Result<()> {
    let differences = cases::differences()?;
    assert!(differences.is_empty(), "{differences:#?}");
    Ok(())
}

#[test]
fn each_function_is_within_rounding_of_its_namesake() {
    macro_rules! compare {
        ($x:expr, $y:expr) => {
            compare!($x; sin cos tan asin acos atan sinh cosh tanh exp exp2 exp_m1 ln ln_1p log2 log10 cbrt);
            compare!(math::atan2($x, $y) => $x.atan2($y));
            compare!(math::powf($x, $y) => $x.powf($y));
            compare!(math::hypot($x, $y) => $x.hypot($y));
            compare!(math::sin_cos($x).0 => $x.sin());
            compare!(math::sin_cos($x).1 => $x.cos());
            for exponent in -9..=9 {
                compare!(math::powi($x, exponent) => $x.powi(exponent));
            }
        };
        ($x:expr; $($name:ident)*) => { $(compare!(math::$name($x) => $x.$name());)* };
        ($ours:expr => $theirs:expr) => {
            assert!(($ours / $theirs - 1.0).abs() < 1e-6, "{}", stringify!($ours));
        };
    }
    compare!(0.37f32, -2.6f32);
    compare!(0.81f64, 1.3f64);
}

#[test]
fn whole_powers_hold_at_the_extremes() {
    assert_eq!(math::powi(f32::NAN, 0), 1.0);
    assert_eq!(math::powi(-1.0f32, i32::MAX), -1.0);
    assert_eq!(math::powi(2.0f64, i32::MIN), 0.0);
    assert_eq!(math::powi(-0.0f32, -1), f32::NEG_INFINITY);
    assert_eq!(math::powi(1e30f32, 1), 1e30);
}

#[test]
fn a_game_can_import_a_math_of_its_own_by_a_glob_beside_the_prelude() {
    mod game {
        pub mod math {
            pub const ANSWER: f32 = 42.0;
        }
    }
    {
        use game::*;
        use proscenium::prelude::*;
        assert_eq!(Vec2::splat(math::ANSWER).x, 42.0);
    }
}

#[test]
fn a_recording_tells_neither_one_zero_nor_one_nan_from_another() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    let shows = |number: f32| {
        move |d: &mut Director, me: Id<()>| {
            d[me].skew.x = number;
            Ok(())
        }
    };
    let plays = |recorded: f32, played: f32| {
        App::new("").record(&file).test(shows(recorded)).unwrap();
        App::new("").replay(&file).test(shows(played)).is_ok()
    };
    assert!(plays(0.0, -0.0) && plays(f32::NAN, f32::from_bits(0xffc0_1234)));
    assert!(!plays(0.0, f32::NAN) && !plays(1e-45, -1e-45));

    let hash = |number| App::new("").test(shows(number)).map(|game| game.state_hash() as u16);
    assert_ne!(hash(0.0)?, hash(-0.0)?);
    let header = r#"{"proscenium_replay":1,"game":"","seed":0,"pixels":[800,600]}"#;
    let old = format!("{header}\n{{\"frame\":[0.016666668,[]]}}\n{{\"check\":{}}}\n", hash(-0.0)?);
    let mut packer = flate2::write::GzEncoder::new(std::fs::File::create(&file)?, Default::default());
    std::io::Write::write_all(&mut packer, old.as_bytes()).and_then(|()| packer.finish())?;
    App::new("").replay(&file).strict_replay(true).test(shows(-0.0))?.finish()
}

#[test]
fn a_hinges_new_limits_are_measured_from_how_it_was_made() -> Result<()> {
    let (mut d, scene) = game();
    let post = d.add(scene, Node::group());
    let arm = d.add(scene, Node::group().at([50.0, 0.0]).rotation(0.1));
    d.add_body(post, Body::fixed(Collider::circle(2.0)))?;
    d.add_body(arm, Body::dynamic(Collider::rect([80.0, 6.0])).damping(3.0))?;
    let hinge = d.join(post, arm, Joint::Hinge(Vec2::ZERO))?;
    let hanging = -std::f32::consts::FRAC_PI_2;
    for (limits, turn) in [(-0.3..=2.0, -0.3), (-0.9..=-0.2, -0.9), (0.4..=0.4, 0.4), (0.0..=f32::INFINITY, hanging)] {
        d.set_joint_limits(hinge, limits);
        steps(&mut d, 400, 1.0 / 60.0);
        assert!((d[arm].rotation - 0.1 - turn).abs() < 0.05, "{} is not {turn}", d[arm].rotation - 0.1);
    }
    Ok(())
}

#[test]
fn luas_functions_give_the_bits_of_the_engines() -> Result<()> {
    type Function = fn(f64) -> f64;
    let functions: [(&str, Function); 17] = [
        ("sin(x)", math::sin),
        ("cos(x)", math::cos),
        ("tan(x)", math::tan),
        ("asin(x)", math::asin),
        ("acos(x)", math::acos),
        ("sinh(x)", math::sinh),
        ("cosh(x)", math::cosh),
        ("tanh(x)", math::tanh),
        ("exp(x)", math::exp),
        ("log(x)", math::ln),
        ("log(x, 2)", math::log2),
        ("log10(x)", math::log10),
        ("log(x, 3)", |x| math::ln(x) / math::ln(3.0)),
        ("atan(x)", |x| math::atan2(x, 1.0)),
        ("atan(x, -0.3)", |x| math::atan2(x, -0.3)),
        ("atan2(0.3, x)", |x| math::atan2(0.3, x)),
        ("pow(x, 1.7)", |x| math::powf(x, 1.7)),
    ];
    for (call, function) in functions {
        let game = scripted(&format!(
            "self.all = {{}} for at = 1, 999 do local x = at / 1000 self.all[at] = math.{call} end"
        ))?;
        let wanted: Vec<f64> = (1..1000).map(|at| function(f64::from(at) / 1000.0)).collect();
        assert!(field::<Vec<f64>>(&game, "all") == wanted, "{call}");
    }
    Ok(())
}

#[test]
fn luas_functions_take_integers_strings_and_spare_arguments_as_its_own_do() -> Result<()> {
    let game = scripted(
        r#"self.all = table.concat({ math.sin(0), math.exp("0x0"), math.cos(0, {}), math.pow(2, 10), math.log(8, 2),
          math.log(1000, 10), math.log(1, nil), math.log(0), math.atan(0, nil), math.pow(math.maxinteger, 0) }, " ")
        assert(math.asin(2) ~= math.asin(2))"#,
    )?;
    assert_eq!(field::<String>(&game, "all"), "0.0 1.0 1.0 1024.0 3.0 3.0 0.0 -inf 0.0 1.0");
    Ok(())
}

#[test]
fn luas_functions_refuse_what_its_own_do_in_the_same_words() -> Result<()> {
    let message = |call: &str| -> Result<String> {
        Ok(field(
            &scripted(&format!("self.message = select(2, pcall(function() local _ = math.{call} end))"))?,
            "message",
        ))
    };
    for bad in ["nil", "'four'", "true", "{}", "print", "me", "vec2(1, 2)", "setmetatable({}, { __name = 'Cat' })"] {
        // `sqrt` and `fmod` are still Lua's own.
        assert_eq!(message(&format!("sin({bad})"))?, message(&format!("sqrt({bad})"))?.replace("sqrt", "sin"));
        assert_eq!(
            message(&format!("pow(1.5, {bad})"))?,
            message(&format!("fmod(1.5, {bad})"))?.replace("fmod", "pow")
        );
    }
    assert_eq!(message("log(2, false)")?, "main.lua:3: bad argument #2 to 'log' (number expected, got boolean)");
    Ok(())
}
