//! Materials that are long or deep, on a stack as small as that of Windows' main thread.

use crate::*;

fn compile(declarations: &str, body: &str) -> Result<Material> {
    let source =
        format!("{declarations}\nfn material(in: Fragment) -> vec4f {{\nvar x = in.time;\n{body}\nreturn vec4f(x); }}");
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    thread.spawn(move || Material::new("deep.wgsl", &source)).unwrap().join().unwrap()
}

/// Statements that are `levels` deep, each in its own way.
fn chains(levels: usize) -> [String; 6] {
    [
        format!("x = x{};", " + x".repeat(levels)),
        format!("x = x{};", " * 1.5".repeat(levels)),
        format!("x = x{};", " - sin(x * 2.0) * in.uv.x".repeat(levels)),
        format!("x = f32(x > 0.0{});", " && true".repeat(levels)),
        format!("x = in.uv{}.x;", ".yx".repeat(levels)),
        format!("if x < 0.0 {{}}{}", " else if x < 1.0 { x = 2.0; }".repeat(levels / 2)),
    ]
}

fn nests(levels: usize) -> [String; 4] {
    [
        format!("x = {}x{};", "sin(".repeat(levels), ")".repeat(levels)),
        format!("x = {}x{};", "(".repeat(levels), ")".repeat(levels)),
        format!("x = {}x;", "- ".repeat(levels)),
        format!("{}x = 1.0;{}", "if true {".repeat(levels), "}".repeat(levels)),
    ]
}

#[test]
fn deep_shaders_within_the_limit_compile() {
    for body in chains(240).into_iter().chain(nests(90)) {
        compile("", &body).unwrap();
    }
}

#[test]
fn a_shader_past_the_limit_is_refused_with_its_place() {
    for levels in [600, 20_000] {
        for body in chains(levels).into_iter().chain(nests(levels)).chain([format!("x = x{};", "[0]".repeat(levels))]) {
            assert_fails(compile("", &body), &["deep.wgsl:4:", "256 deep"]);
        }
    }
}

#[test]
fn chains_inside_one_another_add_up() {
    let terms = " + x".repeat(100);
    assert_fails(compile("", &format!("x = max((x{terms}){terms}, 1.0){terms};")), &["256 deep"]);
}

#[test]
fn what_is_only_long_is_not_deep() {
    let table = format!("const TABLE = array({});", "-1.0 / 3.0, ".repeat(600));
    let comments = format!("// {0}\r/* /* */ {0} */", "(-".repeat(600));
    compile(&table, &(comments + &"x = x + 1.0; if x > 2.0 { x = 0.0; } else { x = 1.0; }".repeat(300))).unwrap();
}

#[test]
fn declarations_that_build_on_each_other_have_a_limit() {
    let constants = |count: usize| {
        let chain: String = (0..count).map(|at| format!("const C{at} = C{} + 1.0;", at + 1)).collect();
        compile(&format!("{chain} const C{count} = 0.0;"), "x = C0;")
    };
    constants(1000).unwrap();
    assert_fails(constants(20_000), &["deep.wgsl:1:", "1024 declarations"]);
}
