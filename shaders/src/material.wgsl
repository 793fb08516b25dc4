// What a material is given, and the fragment stage that calls it.

struct Fragment {
    // The place in the image: (0, 0) at its bottom left, (1, 1) at its top right.
    uv: vec2f,
    // The size of the image in its own pixels.
    size: vec2f,
    // The node's colour and opacity, premultiplied.
    color: vec4f,
    // The pixel being drawn, from the top left of the window or render target.
    pixel: vec2f,
    // Game time in seconds. It starts again every hour, to stay precise.
    time: f32,
}

@group(0) @binding(1) var<uniform> params: Params;

var<private> pr_in: PrVarying;

// The premultiplied colour of the image at `uv`. Beyond its edge it is clear if the material has a
// margin, and otherwise the colour of the edge.
fn sample(uv: vec2f) -> vec4f {
    let step = uv - pr_in.uv;
    let color = pr_sample(pr_in, pr_in.texel + pr_in.edges.xy * step.x + pr_in.edges.zw * step.y);
    let outside = any(uv < vec2f(0.0)) || any(uv > vec2f(1.0));
    return select(color, vec4f(0.0), outside && pr_batch.margin > 0.0 && pr_in.style.w == 0.0);
}

@fragment
fn pr_fragment(in: PrVarying) -> @location(0) vec4f {
    pr_in = in;
    let size = max(vec2f(length(in.edges.xy), length(in.edges.zw)), vec2f(1.0));
    return material(Fragment(in.uv, size, in.color, in.position.xy, pr_batch.time));
}
