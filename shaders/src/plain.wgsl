// The stages that need no material.

// Nothing here is flat, though the style and the limits are the same at every corner. Mesa's software rasteriser fills
// an upright quad as one rectangle only if nothing is, and WebGL over Metal or Direct3D has to emulate flat values.
struct PrVarying {
    @builtin(position) position: vec4f,
    @location(0) texel_and_style: vec4f,
    @location(1) color: vec4f,
    @location(2) limits: vec4f,
}

@vertex
fn pr_vertex(quad: PrQuad, @builtin(vertex_index) vertex: u32) -> PrVarying {
    let corner = pr_corner(quad, vertex);
    return PrVarying(corner.position, vec4f(corner.texel, corner.style), corner.color, corner.limits);
}

fn pr_shade(in: PrVarying) -> vec4f {
    return pr_sample(in.texel_and_style.xy, in.limits, in.texel_and_style.zw) * in.color;
}

@fragment
fn pr_fragment(in: PrVarying) -> @location(0) vec4f {
    return pr_shade(in);
}

// Marks the stencil wherever a clip's mask is at least half solid.
@fragment
fn pr_mask(in: PrVarying) -> @location(0) vec4f {
    if pr_shade(in).a < 0.5 {
        discard;
    }
    return vec4f(0.0);
}
