//! Entities, their fields, and the references between them.

use super::*;

fn reference(iid: &str) -> Value {
    json!({"entityIid": iid, "layerIid": "?", "levelIid": "?", "worldIid": "?"})
}

#[test]
fn an_entity_is_an_object_placed_by_its_pivot_and_its_layers_offset() {
    let look = json!({"__tags": ["actor"], "__tile": {"tilesetUid": 1, "x": 8, "y": 0, "w": 24, "h": 8}});
    let hero = with(entity("Hero", "hero-iid", json!([])), look);
    let project = load(&one_level([with(entities([hero]), json!({"__pxTotalOffsetX": 2, "__pxTotalOffsetY": 3}))]));
    let (level, hero) = project.entity("hero-iid").unwrap();
    assert_eq!((&*hero.class, &*hero.name, &*hero.layer), ("Hero", "hero-iid", "Things"));
    assert_eq!((hero.position, hero.anchor), (vec2(14.0, 5.0), vec2(0.5, 0.0)));
    assert_eq!(hero.bounds(), Rect::new([10.0, 5.0], [8.0, 12.0]));
    assert_eq!((&hero.tags[..], hero.color), (&["actor".to_owned()][..], Color::hex(0x00ff00)));
    assert_eq!(hero.image.as_ref().map(Image::size), Some(vec2(24.0, 8.0)));
    let map = level.map();
    assert_eq!(map.objects().map(|object| object.bounds()).collect::<Vec<_>>(), [hero.bounds()]);
    assert_eq!(map.solids("Things").unwrap()[0].object, Some(hero.id));
}

#[test]
fn fields_of_every_type_are_properties() {
    let fields = [
        field("lives", "Int", -3),
        field("speed", "Float", 1.5),
        field("angry", "Bool", true),
        field("name", "String", "Zoë"),
        field("speech", "Multilines", "one\ntwo"),
        field("tint", "Color", "#FF8000"),
        field("weapon", "LocalEnum.Weapon", "Bow"),
        field("drop", "ExternEnum.Item", "Key"),
        field("voice", "FilePath", "./sound/hi.ogg"),
        field("home", "Point", json!({"cx": 3, "cy": 0})),
        field("icon", "Tile", json!({"tilesetUid": 1, "x": 8, "y": 0, "w": 16, "h": 8})),
    ];
    let layer = with(entities([entity("Hero", "hero", fields)]), json!({"__pxTotalOffsetX": 1}));
    let project = load(&one_level([layer]));
    let own = &project.entity("hero").unwrap().1.properties;
    assert_eq!((own.number("lives"), own.number("speed"), own.flag("angry")), (Some(-3.0), Some(1.5), true));
    let texts = ["name", "speech", "weapon", "drop"].map(|name| own.text(name).unwrap());
    assert_eq!(texts, ["Zoë", "one\ntwo", "Bow", "Key"]);
    assert_eq!(own.get("tint"), Some(&Property::Color(Some(Color::hex(0xff8000)))));
    assert_eq!(own.get("voice"), Some(&Property::File("sound/hi.ogg".into())));
    assert_eq!(own.get("home").and_then(Property::point), Some(vec2(29.0, 20.0)));
    assert_eq!(project.image(own.get("icon")).map(|image| image.size()), Some(vec2(16.0, 8.0)));
    assert!(own.iter().all(|(_, value)| !value.is_null()));
}

#[test]
fn any_field_may_be_null_and_an_array_keeps_the_places_of_its_nulls() {
    let kinds = ["Int", "Float", "Bool", "String", "Color", "LocalEnum.A", "FilePath", "Point", "Tile", "EntityRef"];
    let mut fields = kinds.map(|kind| field(kind, kind, Value::Null)).to_vec();
    fields.push(field("route", "Array<Point>", json!([{"cx": 0, "cy": 2}, null, {"cx": 1, "cy": 1}])));
    fields.push(field("bag", "Array<LocalEnum.A>", json!([])));
    let project = load(&project([with(level("A", json!([])), json!({"fieldInstances": fields}))]));
    let own = &project.level("A").unwrap().fields;
    for kind in kinds {
        assert!(own.get(kind).unwrap().is_null() && own.number(kind).is_none() && own.text(kind).is_none(), "{kind}");
        assert!(project.target(own.get(kind)).is_none() && project.image(own.get(kind)).is_none(), "{kind}");
    }
    let Some(Property::List(route)) = own.get("route") else { panic!("the route should be a list") };
    let points: Vec<_> = route.iter().map(Property::point).collect();
    assert_eq!(points, [Some(vec2(4.0, 4.0)), None, Some(vec2(12.0, 12.0))]);
    assert_eq!(own.get("bag"), Some(&Property::List(Vec::new())));
}

#[test]
fn line_breaks_that_the_editor_escaped_twice_are_line_breaks_in_multiline_fields_alone() {
    let untyped = with(field("old", "String", "a\\nb"), json!({"defUid": 31}));
    let fields = [field("new", "Multilines", "a\\nb"), untyped, field("line", "String", "a\\nb")];
    let mut file = project([with(level("A", json!([])), json!({"fieldInstances": fields}))]);
    file["defs"]["levelFields"] = json!([{"uid": 31, "type": "F_Text"}]);
    let project = load(&file);
    let texts = ["new", "old", "line"].map(|name| project.level("A").unwrap().fields.text(name).unwrap());
    assert_eq!(texts, ["a\nb", "a\nb", "a\\nb"]);
}

#[test]
fn a_reference_reaches_an_entity_in_a_later_file_of_another_world_and_back() {
    let links = json!([reference("exit"), reference("deleted"), reference("door")]);
    let door = entity("Door", "door", [field("links", "Array<EntityRef>", links)]);
    let exit = entity("Exit", "exit", [field("back", "EntityRef", reference("door"))]);
    let world =
        |name: &str, level: Value| json!({"identifier": name, "iid": name, "worldLayout": "Free", "levels": [level]});
    let worlds = [world("Day", level("A", [entities([door])])), world("Night", external("B", "B.ldtkl"))];
    let saved = level("B", [entities([exit])]).to_string().into_bytes();
    let project = load_with(&with(project(json!([])), json!({"worlds": worlds})), &[("B.ldtkl", saved)]).unwrap();
    let describe =
        |link: &Property| project.target(link).map(|(level, entity)| format!("{} {}", level.world, entity.class));
    let Some(Property::List(links)) = project.entity("door").unwrap().1.properties.get("links") else { panic!() };
    assert_eq!(
        links.iter().map(describe).collect::<Vec<_>>(),
        [Some("Night Exit".into()), None, Some("Day Door".into())]
    );
    assert_eq!(describe(project.entity("exit").unwrap().1.properties.get("back").unwrap()).unwrap(), "Day Door");
    assert!(project.entity("deleted").is_none());
}

#[test]
fn an_entity_keeps_its_id_when_others_are_added_and_one_that_shares_an_iid_gets_its_own() {
    let ids = |iids: &[&str]| {
        let all: Vec<_> = iids.iter().map(|iid| entity("Coin", iid, json!([]))).collect();
        let project = load(&one_level([entities(all)]));
        let ids: Vec<u32> = project.level("A").unwrap().entities.iter().map(|entity| entity.id).collect();
        (project.entity("gold").unwrap().1.id, ids)
    };
    let (alone, _) = ids(&["gold"]);
    let (found, all) = ids(&["tin", "gold", "gold", "gold"]);
    assert_eq!((found, all[1]), (alone, alone));
    assert_eq!(all.iter().collect::<std::collections::BTreeSet<_>>().len(), 4);
}
