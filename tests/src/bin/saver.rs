//! `saver FOLDER COUNT` saves COUNT lists, each of one number that is greater than the last.

use proscenium::prelude::*;

fn main() -> Result<()> {
    let [_, folder, count] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: saver FOLDER COUNT".into());
    };
    let d = App::new("Saver").saves(Saves::folder(folder)).director();
    let last =
        d.saved::<Vec<String>>("list")?.map_or(Ok(0), |list| list[0].trim().parse::<u64>()).map_err(Error::game)?;
    (1..=count.parse().map_err(Error::game)?)
        .try_for_each(|step: u64| d.save("list", &vec![format!("{:4000}", last + step); 16]))
}
