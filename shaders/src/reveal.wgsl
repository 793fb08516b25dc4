// A place shows once `progress` has passed its turn. That is the mask's brightness there, or with no mask its place
// along `way`, or with neither a blotchy noise.
struct Params { mask: PrImage, way: vec2f, progress: f32, softness: f32 }

fn scrambled(cell: vec2f) -> f32 {
    var bits = u32(cell.x) * 0x9e3779b1u + u32(cell.y) * 0x85ebca77u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    return f32((bits ^ (bits >> 13u)) & 0xffffu) / 65535.0;
}

fn noise(place: vec2f) -> f32 {
    let cell = floor(place);
    let blend = smoothstep(vec2f(0.0), vec2f(1.0), place - cell);
    let lower = mix(scrambled(cell), scrambled(cell + vec2f(1.0, 0.0)), blend.x);
    let upper = mix(scrambled(cell + vec2f(0.0, 1.0)), scrambled(cell + 1.0), blend.x);
    return mix(lower, upper, blend.y);
}

fn material(in: Fragment) -> vec4f {
    let place = in.uv * in.size / in.size.y;
    var turn = smoothstep(0.05, 0.95, noise(place * 9.0) * 0.7 + noise(place * 31.0) * 0.3);
    if params.mask.size.x > 0.0 {
        turn = dot(pr_sample_image(params.mask, in.uv).rgb, vec3f(1.0 / 3.0));
    } else if any(params.way != vec2f(0.0)) {
        turn = dot(in.uv - 0.5, params.way) + 0.5;
    }
    return sample(in.uv) * saturate((params.progress * (1.0 + params.softness) - turn) / params.softness);
}
