struct Params { color: vec4f }

fn material(in: Fragment) -> vec4f {
    let own = sample(in.uv) * in.color;
    return vec4f(mix(own.rgb, params.color.rgb * own.a, params.color.a), own.a);
}
