// Adds lights to a light map. Input 0 is the shadow map, or a directional light's shadows. Input 1 has the normals.

// It matches `draw::Lamp`.
struct PrLamp {
    @location(0) rect: vec4f,
    @location(1) to_offset: vec4f,
    @location(2) to_shape: vec4f,
    @location(3) origins: vec4f,
    @location(4) color_and_falloff: vec4f,
    @location(5) form: vec4f,
    @location(6) shadow: vec4f,
    @location(7) limits: vec4f,
}

struct PrVarying {
    @builtin(position) position: vec4f,
    // The way from the light, in units of its reach. Then the place in the unit circle, or a texel of its image.
    @location(0) offset_and_shape: vec4f,
    @location(1) @interpolate(flat, either) color_and_falloff: vec4f,
    // The layer of its image, or -1 if it is round, or -2 if it is directional. Then its height, and its cone.
    @location(2) @interpolate(flat, either) form: vec4f,
    // Its first column and its row in the shadow map, its bins there, and its softness. With no shadows it has no bins.
    @location(3) @interpolate(flat, either) shadow: vec4f,
    @location(4) @interpolate(flat, either) limits: vec4f,
}

// A soft shadow is sampled in this many stretches, and an edge within one is found by halving it this many times.
const PR_STRETCHES = 8;
const PR_HALVINGS = 3;

@vertex
fn pr_vertex(lamp: PrLamp, @builtin(vertex_index) vertex: u32) -> PrVarying {
    let step = (lamp.rect.zw - lamp.rect.xy) * pr_along(vertex);
    let offset = mat2x2f(lamp.to_offset.xy, lamp.to_offset.zw) * step;
    let shape = mat2x2f(lamp.to_shape.xy, lamp.to_shape.zw) * step;
    let place = lamp.origins + vec4f(offset, shape);
    return PrVarying(pr_position(lamp.rect.xy + step), place, lamp.color_and_falloff, lamp.form, lamp.shadow, lamp.limits);
}

// A measure of direction from 0 to 1 that needs no arctangent. It matches `compose::row`.
fn pr_turn(way: vec2f) -> f32 {
    let rise = way.y / max(abs(way.x) + abs(way.y), 1e-20);
    return select(2.0 - rise, select(4.0 + rise, rise, way.y >= 0.0), way.x >= 0.0) * 0.25;
}

// How far the light gets in one bin. The face that a pixel belongs to does not stop it.
fn pr_depth(shadow: vec4f, bin: f32, face: vec2f) -> f32 {
    let column = i32(shadow.x) + (i32(floor(bin)) & (i32(shadow.z) - 1));
    let texel = textureLoad(pr_input_0, vec2i(column, i32(shadow.y)), 0, 0);
    let is_own = all(texel.ba == face) && any(face > vec2f(0.0));
    return select(dot(texel.rg, vec2f(65280.0, 255.0) / 65535.0), 1.0, is_own);
}

// `texel` is the side of a pixel of the light map, over which light fades where an occluder ends.
fn pr_hard(shadow: vec4f, bin: f32, distance: f32, face: vec2f, texel: f32) -> f32 {
    let depths = vec2f(pr_depth(shadow, bin - 0.5, face), pr_depth(shadow, bin + 0.5, face));
    // Two bins that are about as deep see one edge, which runs straight between them.
    let is_one_edge = abs(depths.x - depths.y) < texel * 6.0 && max(depths.x, depths.y) < 1.0;
    let ends = select(depths, vec2f(mix(depths.x, depths.y, fract(bin - 0.5))), is_one_edge);
    let lit = select(saturate((ends - distance) / texel + 0.5), vec2f(1.0), ends >= vec2f(1.0));
    return mix(lit.x, lit.y, fract(bin - 0.5));
}

// The share of the bins around `bin` that the light gets through. They spread from nothing at the occluder.
fn pr_soft(shadow: vec4f, bin: f32, distance: f32, face: vec2f, bins_a_radian: f32) -> f32 {
    let widest = shadow.w * bins_a_radian;
    var blocker = pr_depth(shadow, bin, face);
    for (var tap = 0; tap < 6 && blocker >= distance; tap++) {
        let aside = f32(tap / 2 + 1) / 3.0 * select(widest, -widest, (tap & 1) == 1);
        blocker = pr_depth(shadow, bin + aside, face);
    }
    if blocker >= distance {
        return 1.0;
    }
    let spread = max(widest * (1.0 - blocker / distance), 0.5);
    let stretch = spread * 2.0 / f32(PR_STRETCHES);
    var start = bin - spread;
    var was_lit = pr_depth(shadow, start, face) >= distance;
    var sum = 0.0;
    for (var tap = 0; tap < PR_STRETCHES; tap++) {
        let is_lit = pr_depth(shadow, start + stretch, face) >= distance;
        var edge = 0.5;
        var step = 0.25;
        for (var halving = 0; halving < PR_HALVINGS && is_lit != was_lit; halving++) {
            edge += select(-step, step, (pr_depth(shadow, start + stretch * edge, face) >= distance) == was_lit);
            step *= 0.5;
        }
        sum += select(0.0, edge, was_lit) + select(0.0, 1.0 - edge, is_lit);
        start += stretch;
        was_lit = is_lit;
    }
    return sum / f32(PR_STRETCHES);
}

// A software GPU runs both sides of every branch, so all but round lights with hard shadows need `is_full`.
fn pr_shine(in: PrVarying, is_full: bool) -> vec4f {
    let offset = in.offset_and_shape.xy;
    let shape = in.offset_and_shape.zw;
    let texel_side = max(length(dpdx(offset)), 1e-9);
    let out = length(shape);
    let in_cone = saturate((shape.x / max(out, 1e-20) - in.form.z) * in.form.w);
    var strength = vec3f(select(0.0, pow(max(1.0 - out, 1e-6), in.color_and_falloff.w) * in_cone, out < 1.0));
    if is_full && in.form.x >= 0.0 {
        let texel = clamp(shape, in.limits.xy + 0.5, in.limits.zw - 0.5);
        let color = textureSampleLevel(pr_page, pr_sampler, texel / vec2f(textureDimensions(pr_page)), i32(in.form.x), 0.0);
        strength = select(vec3f(0.0), color.rgb, all(shape >= in.limits.xy) && all(shape <= in.limits.zw));
    }
    if in.form.x < -1.5 {
        let shaded = textureLoad(pr_input_0, min(vec2u(in.position.xy), textureDimensions(pr_input_0) - 1u), 0, 0).r;
        strength = vec3f(1.0 - shaded * in.shadow.z);
    } else if in.shadow.z > 0.0 && pr_largest(strength) > 0.0 {
        let bin = pr_turn(offset) * in.shadow.z;
        let face = pr_face(in.position.xy);
        let distance = min(length(offset), 0.999);
        if is_full && in.shadow.w > 0.0 && abs(pr_depth(in.shadow, bin, face) - distance) > texel_side * 1.5 {
            let sum = abs(offset.x) + abs(offset.y);
            strength *= pr_soft(in.shadow, bin, distance, face, in.shadow.z * 0.25 * dot(offset, offset) / max(sum * sum, 1e-30));
        } else {
            strength *= pr_hard(in.shadow, bin, distance, face, texel_side);
        }
    }
    if is_full {
        // Lambert's law, measured against a flat surface, which is then lit as it is with no normal map.
        let uv = in.position.xy * pr_batch.to_map.xy + pr_batch.to_map.zw;
        let stored = textureSampleLevel(pr_input_1, pr_sampler, uv, 0, 0.0);
        let normal = (stored.xy * 255.0 - 128.0) / 127.0 * stored.a;
        strength *= clamp(sqrt(max(1.0 - dot(normal, normal), 0.0)) - dot(normal, offset) / in.form.y, 0.0, 2.0);
    }
    return vec4f(in.color_and_falloff.rgb * strength, 0.0);
}

@fragment
fn pr_simple_fragment(in: PrVarying) -> @location(0) vec4f {
    return pr_shine(in, false);
}

@fragment
fn pr_full_fragment(in: PrVarying) -> @location(0) vec4f {
    return pr_shine(in, true);
}
