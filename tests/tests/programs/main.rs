//! Whole programs: in a real window under Xvfb, with a real sound server, and killed without warning.

mod black_box;
mod examples;
mod lua;
mod program;
mod replays;
mod rewinding;
mod saves;
mod screen_reader;
mod sound;
mod view;
mod window;

use proscenium::prelude::*;
use proscenium_tests::desktop::{Desktop, Process, Window, count, wait_for};
use proscenium_tests::programs::{example, recording};
use std::process::{Command, Output};

fn said(run: &Output) -> String {
    String::from_utf8_lossy(&run.stderr).into()
}
