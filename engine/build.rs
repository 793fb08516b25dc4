//! Names the conditions that join a feature to a platform.

fn main() {
    let has = |feature: &str| std::env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    let is = |key: &str, value: &str| std::env::var(key).is_ok_and(|found| found == value);
    let web = is("CARGO_CFG_TARGET_ARCH", "wasm32");
    let conditions = [
        ("web", web),
        ("gamepads", has("GAMEPAD") || !is("CARGO_CFG_TARGET_OS", "linux")),
        ("hot_reload", has("HOT_RELOAD") && !web),
        ("readers", has("SCREEN_READER") && !web),
        ("scripts", has("LUA") && !web),
        ("threads", has("THREADS") && !web),
    ];
    println!("cargo::rerun-if-changed=build.rs");
    for (name, holds) in conditions {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if holds {
            println!("cargo::rustc-cfg={name}");
        }
    }
}
