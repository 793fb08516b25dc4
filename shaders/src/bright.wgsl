struct Params { threshold: f32 }

fn material(in: Fragment) -> vec4f {
    let color = sample(in.uv).rgb;
    let above = (pr_largest(color) - params.threshold) / max(1.0 - params.threshold, 1e-3);
    return vec4f(color * saturate(above), 0.0);
}
