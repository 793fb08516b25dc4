//! The schema `easing`, and cocos2d-x's names for eases.

use super::differences::Differences;
use super::json::{Fields, floats};
use proscenium::{Ease, Result};
use serde_json::{Value, json};

pub(super) fn run(case: &Value, differences: &Differences) -> Result<()> {
    let ease = named(case.text("function")?, &floats(case, "params")?)?;
    let values: Vec<f32> = floats(case, "t")?.into_iter().map(|t| ease.apply(t)).collect();
    differences.check("values", &json!(values), &json!(floats(case, "values")?), 1e-4);
    Ok(())
}

/// The ease behind a function's name, such as `quadEaseIn`, or a class's, such as `EaseQuadraticActionIn`.
pub(super) fn named(name: &str, params: &[f32]) -> Result<Ease> {
    use Ease::*;
    let plain = name.to_lowercase().replace("ease", "").replace("action", "");
    let endings = [("inout", 2), ("out", 1), ("in", 0), ("", 0)];
    let (family, form) =
        endings.into_iter().find_map(|(ending, form)| Some((plain.strip_suffix(ending)?, form))).unwrap_or_default();
    let forms = match (family, params) {
        ("linear", _) => [Linear; 3],
        ("sine", _) => [SineIn, SineOut, SineInOut],
        ("quad" | "quadratic", _) => [QuadIn, QuadOut, QuadInOut],
        ("cubic", _) => [CubicIn, CubicOut, CubicInOut],
        ("quart" | "quartic", _) => [QuartIn, QuartOut, QuartInOut],
        ("quint" | "quintic", _) => [QuintIn, QuintOut, QuintInOut],
        ("expo" | "exponential", _) => [ExpoIn, ExpoOut, ExpoInOut],
        ("circ" | "circle", _) => [CircIn, CircOut, CircInOut],
        ("back", _) => [BackIn, BackOut, BackInOut],
        ("bounce", _) => [BounceIn, BounceOut, BounceInOut],
        ("elastic", _) => {
            [ElasticIn, ElasticOut, ElasticInOut].map(|ease| ease(params.first().copied().unwrap_or(0.3)))
        }
        // cocos2d-x eases out by the root of time, not by the mirror image of its power.
        ("", &[rate]) => [PowerIn(rate), PowerIn(rate.recip()), PowerInOut(rate)],
        ("bezieratfunction" | "bezier", &[a, b, c, d]) | ("custom", &[_, a, _, b, _, c, _, d]) => {
            [Bezier([a, b, c, d]); 3]
        }
        _ => return Err(format!("unknown ease `{name}` with {params:?}").into()),
    };
    Ok(forms[form])
}
