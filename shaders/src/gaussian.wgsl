// The blur reaches `radius` texels each way along `axis`, which is two and a half standard deviations.
struct Params { axis: vec2f, radius: f32 }

fn material(in: Fragment) -> vec4f {
    let step = params.axis / in.size;
    let fading = -3.125 / max(params.radius * params.radius, 1e-6);
    var sum = sample(in.uv);
    var total = 1.0;
    // One sample between two texels reads both.
    for (var near = 1.0; near < params.radius + 1.0; near += 2.0) {
        let both = vec2f(near, near + 1.0);
        let weights = exp(both * both * fading);
        let weight = weights.x + weights.y;
        let aside = step * (near + weights.y / max(weight, 1e-20));
        sum += (sample(in.uv + aside) + sample(in.uv - aside)) * weight;
        total += weight * 2.0;
    }
    return sum / total;
}
