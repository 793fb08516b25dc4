struct Params { color: vec4f, width: f32 }

fn material(in: Fragment) -> vec4f {
    var cover = 0.0;
    for (var i = 0; i < 16; i++) {
        let angle = f32(i) * 0.3926991;
        let reach = vec2f(cos(angle), sin(angle)) * params.width / in.size;
        cover = max(cover, max(sample(in.uv + reach).a, sample(in.uv + reach * 0.5).a));
    }
    let own = sample(in.uv);
    let line = vec4f(params.color.rgb, 1.0) * params.color.a * cover * in.color.a;
    return own * in.color + line * (1.0 - own.a);
}
