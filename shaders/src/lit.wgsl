// Applies the light map to a quad's colour.

// The most by which light multiplies a colour. It matches `light::query`.
const PR_BRIGHTEST = 2.0;

fn pr_glows(quad: PrQuad) -> f32 {
    return select(0.0, 1.0, (quad.flags & PR_GLOW_MAP) != 0u);
}

// A glow map lies two layers behind its image.
fn pr_glow(texel: vec2f, limits: vec4f, style: vec2f) -> vec3f {
    return pr_sample(texel, limits, style + vec2f(2.0, 0.0)).rgb;
}

// Too much light is scaled down on all channels alike, which keeps its hue.
fn pr_lit(color: vec4f, glow: vec3f, pixel: vec2f) -> vec4f {
    let stored = textureSampleLevel(pr_light_map, pr_sampler, pixel * pr_batch.to_map.xy + pr_batch.to_map.zw, 0, 0.0);
    let light = max(min(stored.rgb, vec3f(6e4)) * pr_batch.range, pr_batch.glow);
    let lit = color.rgb * light;
    let room = max(max(color.a, pr_largest(color.rgb)), 1e-5);
    let excess = max(max(pr_largest(light) * (room / PR_BRIGHTEST), pr_largest(lit)), room);
    return vec4f(max(lit * (room / excess), glow), color.a);
}
