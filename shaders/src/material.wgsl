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

// A further image, as a field of `Params`. It matches `draw::Sampled`.
struct PrImage {
    // Its size in its own pixels.
    size: vec2f,
    // The texel at its bottom left, and the texels along its two edges.
    pr_origin: vec2f,
    pr_edges: vec4f,
    // The texels that may be sampled, and the part of the unit square that was not trimmed away.
    pr_limits: vec4f,
    pr_kept: vec4f,
    pr_layer: f32,
    pr_sharpness: f32,
    pr_input: f32,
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
    @location(6) ramps: vec4f,
    @location(7) @interpolate(flat, either) glows: f32,
}

var<private> pr_in: PrVarying;

@vertex
fn pr_vertex(quad: PrQuad, @builtin(vertex_index) vertex: u32) -> PrVarying {
    let corner = pr_corner(quad, vertex);
    return PrVarying(
        corner.position, corner.texel, corner.color, corner.limits, corner.style, corner.uv, corner.edges, corner.ramps,
        pr_glows(quad),
    );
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

fn pr_read(page: texture_2d_array<f32>, texel: vec2f, layer: f32) -> vec4f {
    return textureSampleLevel(page, pr_sampler, texel / vec2f(textureDimensions(page)), i32(layer), 0.0);
}

// The premultiplied colour of a further image at `uv`, and beyond its edge the colour of the edge.
fn pr_sample_image(image: PrImage, uv: vec2f) -> vec4f {
    let place = saturate(uv);
    let exact = image.pr_origin + image.pr_edges.xy * place.x + image.pr_edges.zw * place.y;
    let texel = clamp(pr_sharpen(exact, image.pr_sharpness), image.pr_limits.xy, image.pr_limits.zw);
    var color: vec4f;
    switch i32(image.pr_input) {
        case 0: { color = pr_read(pr_input_0, texel, image.pr_layer); }
        case 1: { color = pr_read(pr_input_1, texel, image.pr_layer); }
        case 2: { color = pr_read(pr_input_2, texel, image.pr_layer); }
        default: { color = pr_read(pr_input_3, texel, image.pr_layer); }
    }
    let kept = all(place >= image.pr_kept.xy) && all(place <= image.pr_kept.zw) && image.size.x > 0.0;
    return select(vec4f(0.0), color, kept);
}

fn pr_shade(in: PrVarying) -> vec4f {
    pr_in = in;
    let size = max(vec2f(length(in.edges.xy), length(in.edges.zw)), vec2f(1.0));
    return material(Fragment(in.uv, size, in.color, in.position.xy, pr_batch.time));
}

@fragment
fn pr_fragment(in: PrVarying) -> @location(0) vec4f {
    return pr_shade(in) * pr_cover(in.ramps);
}

@fragment
fn pr_lit_fragment(in: PrVarying) -> @location(0) vec4f {
    let color = pr_shade(in);
    let glow = pr_glow(in.texel, in.limits, in.style) * in.color.rgb * in.glows;
    return pr_lit(color, min(glow, vec3f(color.a)), in.position.xy) * pr_cover(in.ramps);
}
