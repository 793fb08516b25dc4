struct Params { original: PrImage, strength: f32 }

fn material(in: Fragment) -> vec4f {
    return pr_sample_image(params.original, in.uv) + vec4f(sample(in.uv).rgb * max(params.strength, 0.0), 0.0);
}
