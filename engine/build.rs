//! Names the conditions that join a feature to a platform.

fn main() {
    let has = |feature: &str| std::env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    let is = |key: &str, value: &str| std::env::var(key).is_ok_and(|found| found == value);
    let web = is("CARGO_CFG_TARGET_ARCH", "wasm32");
    let phone = is("CARGO_CFG_TARGET_OS", "android") || is("CARGO_CFG_TARGET_OS", "ios");
    let conditions = [
        ("web", web),
        ("phone", phone),
        ("films", has("REPLAY") && !web),
        ("black_box", has("REPLAY") && (has("SAVES") || web)),
        ("gamepads", !phone && (has("GAMEPAD") || !is("CARGO_CFG_TARGET_OS", "linux"))),
        ("hot_reload", has("HOT_RELOAD") && !web && !phone),
        ("readers", has("SCREEN_READER") && !web && !phone),
        ("scripts", has("LUA") && !web),
        ("travel", has("REPLAY") && !web && !phone),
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
