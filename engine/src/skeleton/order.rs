//! Putting things after those that they depend on: bones after their parents, and armatures after those nested in them.

use super::names::{Checked, Names};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    Open,
    Done,
}

/// The numbers of `names`, each after all that it `needs`, and otherwise in their own order. A cycle is an error that
/// spells it out.
pub(super) fn dependencies_first(names: &Names, needs: &[Vec<usize>]) -> Checked<Vec<usize>> {
    let mut marks = vec![Mark::Unseen; needs.len()];
    let mut order = Vec::with_capacity(needs.len());
    // Each open item, with how many of its needs have been looked at.
    let mut path = Vec::new();
    for first in 0..needs.len() {
        if marks[first] == Mark::Unseen {
            path.push((first, 0));
        }
        while let Some((item, seen)) = path.pop() {
            marks[item] = Mark::Open;
            let Some(&needed) = needs[item].get(seen) else {
                marks[item] = Mark::Done;
                order.push(item);
                continue;
            };
            path.push((item, seen + 1));
            match marks[needed] {
                Mark::Unseen => path.push((needed, 0)),
                Mark::Open => return Err(cycle(names, &path, needed)),
                Mark::Done => {}
            }
        }
    }
    Ok(order)
}

fn cycle(names: &Names, path: &[(usize, usize)], start: usize) -> String {
    let members = path.iter().map(|step| step.0).skip_while(|&item| item != start);
    let listed: Vec<&str> = members.take(20).chain([start]).map(|item| names.name(item)).collect();
    format!("these depend on each other in a cycle: {}", listed.join(" -> "))
}
