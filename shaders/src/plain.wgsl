// The fragment stages that need no material.

@fragment
fn pr_fragment(in: PrVarying) -> @location(0) vec4f {
    return pr_sample(in, in.texel) * in.color;
}

// Marks the stencil wherever a clip's mask is at least half solid.
@fragment
fn pr_mask(in: PrVarying) -> @location(0) vec4f {
    if pr_sample(in, in.texel).a * in.color.a < 0.5 {
        discard;
    }
    return vec4f(0.0);
}
