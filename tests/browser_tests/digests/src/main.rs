//! Checks the frozen digests of the logic tests as WebAssembly, for `tests/same-bits`.

#[path = "../../../tests/logic/platforms/cases.rs"]
mod cases;

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_log::init().expect("there is no other logger");
    match cases::differences() {
        Ok(lines) if lines.is_empty() => log::info!("every digest is the frozen one"),
        Ok(lines) => log::error!("{}", lines.join("\n")),
        Err(error) => log::error!("{error}"),
    }
}
