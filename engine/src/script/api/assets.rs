//! Loading assets and other scripts.

use crate::script::advice::suggestion;
use crate::script::bind::*;
use crate::script::modules::path_inside;
use crate::{Director, Loaded, Reloaded};
use mlua::Value;

record!(Reloaded { path: String });
record!(Loaded { path: String, error: Option<String> });

/// What a file is taken for if nothing else is known of it.
const USUAL: &str = "image";

/// The kind of an asset, as `d:load` is told it.
struct Named(String);

impl Typed for Named {
    const KIND: Kind = Kind::Named("AssetKind");
}

impl FromScript for Named {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        String::from_script(value, cx).map(Self)
    }
}

pub(super) fn declare(api: &mut Api) {
    heard!(api, Reloaded, Loaded);
    bind!(api, Director as d {
        /// Loads an asset, or gives the one that is loaded. Without `kind`, the file's ending says what it is.
        fn load(path: &str, kind: Option<Named>) -> Value = load(d, path, kind)?;
        /// Begins to load an asset on another thread. The event `Loaded` tells when it is there.
        fn preload(path: &str, kind: Option<Named>) = (kind_of(d, path, kind)?.preload)(d, &path_inside(path)?);
        fn load_progress() -> f32;
    });
    bind!(api, Globals with d {
        /// Runs another script once, and gives what it returned. `"foes.bat"` is `foes/bat.lua`, or `foes/bat/init.lua`.
        fn require(name: &str) -> Value = require(d, name)?;
    });
}

fn kind_of(d: &Director, path: &str, named: Option<Named>) -> Fallible<&'static AssetKind> {
    let kinds = &super::all().assets;
    let find = |name: &str| kinds.iter().find(|kind| kind.names.contains(&&*name.to_lowercase()));
    let found = find(named.as_ref().map_or_else(|| path.rsplit('.').next().unwrap_or_default(), |named| &named.0));
    if let (None, Some(Named(name))) = (found, &named) {
        let advice = suggestion(name, kinds.iter().map(|kind| kind.names[0]));
        Vm::running(d)?.warn(&format!("{name:?} is no kind of asset, so {path} is taken for an {USUAL}{advice}"));
    }
    Ok(found.or_else(|| find(USUAL)).ok_or("there are no images")?)
}

fn load(d: &Director, path: &str, kind: Option<Named>) -> Fallible<Value> {
    let vm = Vm::running(d)?;
    let load = kind_of(d, path, kind)?.load;
    vm.limits.untimed(|| load(d, &vm, &path_inside(path)?))
}

fn require(d: &mut Director, name: &str) -> Fallible<Value> {
    let vm = Vm::running(d)?;
    let stem = name.strip_suffix(".lua").map_or_else(|| name.replace('.', "/"), String::from);
    let exists = |path: &str| d.load::<crate::script::modules::Source>(path).is_ok();
    let (file, package) = (path_inside(&format!("{stem}.lua"))?, path_inside(&format!("{stem}/init.lua"))?);
    let path = if !exists(&file) && exists(&package) { package } else { file };
    Ok(vm.enter(d, || vm.modules.require(&vm, &path))?)
}
