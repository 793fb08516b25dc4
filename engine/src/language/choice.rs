//! Picking among a game's languages for those that a player asks for.

use unic_langid::LanguageIdentifier as Tag;

/// Reads a tag however a system spells it: `pt-BR`, `pt_br`, `pt_BR.UTF-8` or `pt-BR-u-nu-latn`.
pub(super) fn parse(text: &str) -> Option<Tag> {
    let parts = text.split(['.', '@']).next()?.split(['-', '_']);
    let parts: Vec<&str> = parts.take_while(|part| part.len() > 1).collect();
    // Longer first parts are well formed, but are words such as `English` or `POSIX`.
    if parts.first()?.len() > 3 {
        return None;
    }
    parts.join("-").parse().ok()
}

fn language(tag: &Tag) -> &str {
    match tag.language.as_str() {
        "no" => "nb",
        language => language,
    }
}

/// Systems name Chinese by its region, and games by its script, or the other way round.
fn script(tag: &Tag) -> Option<&str> {
    match (&tag.script, language(tag), tag.region.as_ref().map(|region| region.as_str())) {
        (Some(script), ..) => Some(script.as_str()),
        (None, "zh", Some("TW" | "HK" | "MO")) => Some("Hant"),
        (None, "zh", _) => Some("Hans"),
        _ => None,
    }
}

/// Whether `wider` is `tag` less its region or script, as `es` is for `es-MX`.
pub(super) fn is_wider(wider: &Tag, tag: &Tag) -> bool {
    wider != tag && wider.matches(tag, true, false) && script(wider) == script(tag)
}

/// The places in `offered` of the languages to try, best first. The first that is offered is always among them.
pub(super) fn order(offered: &[&Tag], wanted: &[String]) -> Vec<usize> {
    let mut order = Vec::new();
    for wanted in wanted.iter().filter_map(|text| parse(text)) {
        let mut near: Vec<usize> = (0..offered.len()).collect();
        near.retain(|place| language(offered[*place]) == language(&wanted) && !order.contains(place));
        near.sort_by_key(|&place| {
            let tag = offered[place];
            let other_script =
                (script(tag) != script(&wanted), script(tag) != script(&wanted) && script(tag).is_some());
            (*tag != wanted, other_script, tag.region != wanted.region, tag.region.is_some())
        });
        order.extend(near);
    }
    if !offered.is_empty() && !order.contains(&0) {
        order.push(0);
    }
    order
}
