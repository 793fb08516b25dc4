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

@fragment
fn pr_lit_fragment(in: PrVarying) -> @location(0) vec4f {
    return pr_lit(pr_shade(in), vec3f(0.0), in.position.xy);
}

// Marks the stencil wherever a clip's mask is at least half solid.
@fragment
fn pr_mask(in: PrVarying) -> @location(0) vec4f {
    if pr_shade(in).a < 0.5 {
        discard;
    }
    return vec4f(0.0);
}

// Each further value costs a software GPU time even if nothing reads it, so only turned and mapped quads have these.
struct PrMapped {
    @builtin(position) position: vec4f,
    @location(0) texel_and_style: vec4f,
    @location(1) color: vec4f,
    @location(2) limits: vec4f,
    @location(3) ramps: vec4f,
    // For lighting, x is whether it has a glow map. For normals, the directions of its image's x and y in the world.
    @location(4) map: vec4f,
}

fn pr_mapped(quad: PrQuad, vertex: u32, map: vec4f) -> PrMapped {
    let corner = pr_corner(quad, vertex);
    return PrMapped(corner.position, vec4f(corner.texel, corner.style), corner.color, corner.limits, corner.ramps, map);
}

fn pr_shade_mapped(in: PrMapped) -> vec4f {
    return pr_shade(PrVarying(in.position, in.texel_and_style, in.color, in.limits)) * pr_cover(in.ramps);
}

@vertex
fn pr_mapped_vertex(quad: PrQuad, @builtin(vertex_index) vertex: u32) -> PrMapped {
    return pr_mapped(quad, vertex, vec4f(pr_glows(quad), 0.0, 0.0, 0.0));
}

@fragment
fn pr_turned_fragment(in: PrMapped) -> @location(0) vec4f {
    return pr_shade_mapped(in);
}

@fragment
fn pr_turned_lit_fragment(in: PrMapped) -> @location(0) vec4f {
    return pr_lit(pr_shade_mapped(in), vec3f(0.0), in.position.xy);
}

@fragment
fn pr_glowing_fragment(in: PrMapped) -> @location(0) vec4f {
    let color = pr_shade_mapped(in);
    let glow = pr_glow(in.texel_and_style.xy, in.limits, in.texel_and_style.zw) * in.color.rgb * in.map.x;
    return pr_lit(color, min(glow, vec3f(color.a)), in.position.xy);
}

@vertex
fn pr_normals_vertex(quad: PrQuad, @builtin(vertex_index) vertex: u32) -> PrMapped {
    let along = pr_texel(quad.corners.y) - pr_texel(quad.corners.x);
    let up = pr_texel(quad.corners.z) - pr_texel(quad.corners.x);
    // Where one texel to the right in the sheet, and one down, lead in the world. Only their directions matter.
    let turn = sign(along.x * up.y - along.y * up.x);
    let right = ((quad.b - quad.a) * up.y - (quad.c - quad.a) * along.y) * turn;
    let down = ((quad.c - quad.a) * along.x - (quad.b - quad.a) * up.x) * turn;
    let axes = select(vec4f(right, -down), vec4f(down, right), (quad.flags & PR_ROTATED) != 0u);
    let lengths = max(vec2f(length(axes.xy), length(axes.zw)), vec2f(1e-20));
    return pr_mapped(quad, vertex, select(vec4f(0.0), axes / lengths.xxyy, (quad.flags & PR_NORMAL_MAP) != 0u));
}

// Writes the x and y of the normal in the world, with 128 for zero.
@fragment
fn pr_normals_fragment(in: PrMapped) -> @location(0) vec4f {
    let stored = pr_sample(in.texel_and_style.xy, in.limits, in.texel_and_style.zw + vec2f(1.0, 0.0));
    let slope = (stored.xy * 255.0 - 128.0 * stored.a) / 127.0;
    let normal = in.map.xy * slope.x + in.map.zw * slope.y;
    return vec4f((normal * 127.0 + 128.0) / 255.0, 0.0, 1.0) * pr_shade_mapped(in).a;
}
