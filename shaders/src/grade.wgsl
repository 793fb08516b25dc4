struct Params { table: PrImage, strength: f32 }

fn look_up(cell: vec2f, square: f32) -> vec3f {
    let texel = (cell + vec2f(square * params.table.size.y, 0.0) + 0.5) / params.table.size;
    return pr_sample_image(params.table, vec2f(texel.x, 1.0 - texel.y)).rgb;
}

fn material(in: Fragment) -> vec4f {
    let own = sample(in.uv);
    let cell = saturate(own.rgb / max(own.a, 1e-5)) * (params.table.size.y - 1.0);
    let graded = mix(look_up(cell.rg, floor(cell.b)), look_up(cell.rg, ceil(cell.b)), fract(cell.b));
    return vec4f(mix(own.rgb, graded * own.a, params.strength), own.a);
}
