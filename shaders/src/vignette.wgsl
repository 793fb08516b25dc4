struct Params { color: vec4f, strength: f32 }

fn material(in: Fragment) -> vec4f {
    let own = sample(in.uv);
    let cover = smoothstep(0.25, 0.7071, distance(in.uv, vec2f(0.5))) * params.strength * params.color.a;
    return vec4f(mix(own.rgb, params.color.rgb * own.a, saturate(cover)), own.a);
}
