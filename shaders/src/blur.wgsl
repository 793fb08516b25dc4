struct Params { radius: f32 }

fn material(in: Fragment) -> vec4f {
    var sum = vec4f(0.0);
    var total = 0.0;
    for (var y = -3; y <= 3; y++) {
        for (var x = -3; x <= 3; x++) {
            let offset = vec2f(f32(x), f32(y)) / 3.0;
            let weight = exp(-2.0 * dot(offset, offset));
            sum += sample(in.uv + offset * params.radius / in.size) * weight;
            total += weight;
        }
    }
    return sum / total * in.color;
}
