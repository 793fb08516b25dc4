// What a material is given, and the stages that call it.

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

// What is the same at every corner is flat, so that a material is given the image's exact size.
struct PrVarying {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    @location(1) color: vec4f,
    @location(2) @interpolate(flat, either) limits: vec4f,
    @location(3) @interpolate(flat, either) style: vec2f,
    @location(4) uv: vec2f,
    @location(5) @interpolate(flat, either) edges: vec4f,
}

var<private> pr_in: PrVarying;

@vertex
fn pr_vertex(quad: PrQuad, @builtin(vertex_index) vertex: u32) -> PrVarying {
    let corner = pr_corner(quad, vertex);
    return PrVarying(corner.position, corner.texel, corner.color, corner.limits, corner.style, corner.uv, corner.edges);
}

// The premultiplied colour of the image at `uv`. Beyond its edge it is clear if the material has a
// margin, and otherwise the colour of the edge.
fn sample(uv: vec2f) -> vec4f {
    let step = uv - pr_in.uv;
    let texel = pr_in.texel + pr_in.edges.xy * step.x + pr_in.edges.zw * step.y;
    let color = pr_sample(texel, pr_in.limits, pr_in.style);
    let outside = any(uv < vec2f(0.0)) || any(uv > vec2f(1.0));
    return select(color, vec4f(0.0), outside && pr_batch.margin > 0.0 && pr_in.style.x > 0.0);
}

@fragment
fn pr_fragment(in: PrVarying) -> @location(0) vec4f {
    pr_in = in;
    let size = max(vec2f(length(in.edges.xy), length(in.edges.zw)), vec2f(1.0));
    return material(Fragment(in.uv, size, in.color, in.position.xy, pr_batch.time));
}
