struct Params { strength: f32 }

fn material(in: Fragment) -> vec4f {
    let sway = sin(in.uv.y * 20.0 + in.time * 4.0) * params.strength;
    return sample(in.uv + vec2f(sway, 0.0)) * in.color;
}
