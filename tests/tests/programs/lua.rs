use super::*;

#[test]
fn a_headless_script_error_goes_to_standard_error_with_its_line_and_exit_code_one() {
    let folder = tempfile::tempdir().unwrap();
    let run = |body: &str| {
        std::fs::write(
            folder.path().join("game.lua"),
            format!("local Game = {{}}\nfunction Game:new(d, me)\n{body}\nend\nreturn Game"),
        )
        .unwrap();
        example("lua").arg(folder.path().join("game.lua")).args(["--headless", "--frames", "5"]).output().unwrap()
    };
    let fine = run("d:schedule_update(me, function(_, d) print(d:frame_count()) end)");
    assert!(fine.status.success() && fine.stdout.ends_with(b"3\n4\n"), "{fine:?}");
    let broken = run("d:schedule_update(me, function() return nil + 1 end)");
    assert!(
        broken.status.code() == Some(1) && said(&broken).contains("game.lua:3:") && said(&broken).contains("traceback"),
        "{broken:?}"
    );
}

#[test]
fn in_a_window_a_script_error_shows_and_saving_a_fix_carries_on() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), folder.path().join("game.lua"));
    let save = |color: &str| {
        let text = format!(
            "local Game = {{}}\nfunction Game:new(d, me) d:schedule_update(me, Game.paint) end\nfunction Game:paint(d) d:set_background({color}) end\nreturn Game"
        );
        std::fs::write(&file, text).unwrap();
    };
    save("0x0000ff");
    let (_game, window) = desktop.open(example("lua").arg(&file), "game.lua");
    let shows = |what: &str, color: u32, notice: bool| {
        window.wait_until(what, |picture| {
            count(picture, [0, 590, 10, 10], color) == 100 && (count(picture, [0, 0, 4, 4], 0x701818) > 0) == notice
        });
    };
    shows("the game", 0x0000ff, false);
    save("nil + 1");
    shows("the error", 0x0000ff, true);
    save("0x00ff00");
    shows("the fix", 0x00ff00, false);
}
