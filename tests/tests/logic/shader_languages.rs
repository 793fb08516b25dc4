//! Every shader translates to the languages of Direct3D, Metal and WebGL2, as wgpu would translate it there.

use naga::back::{PipelineConstants, glsl, hlsl, msl, pipeline_constants::process_overrides};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{EntryPoint, Module};
use proscenium_shaders as shaders;
use std::error::Error;

type Translation = Result<String, Box<dyn Error>>;

fn to_hlsl(module: &Module, info: &ModuleInfo, entry: &EntryPoint) -> Translation {
    let options = hlsl::Options { shader_model: hlsl::ShaderModel::V5_1, ..Default::default() };
    let stage = hlsl::PipelineOptions { entry_point: Some((entry.stage, entry.name.clone())), ..Default::default() };
    let mut text = String::new();
    let written = hlsl::Writer::new(&mut text, &options, &stage).write(module, info, None)?;
    written.entry_point_names.into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(text)
}

fn to_msl(module: &Module, info: &ModuleInfo, entry: &EntryPoint) -> Translation {
    let options = msl::Options { lang_version: (2, 0), ..Default::default() };
    let stage = msl::PipelineOptions { entry_point: Some((entry.stage, entry.name.clone())), ..Default::default() };
    let (text, written) = msl::write_string(module, info, &options, &stage)?;
    written.entry_point_names.into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(text)
}

fn to_glsl_es(module: &Module, info: &ModuleInfo, entry: &EntryPoint) -> Translation {
    let version = glsl::Version::Embedded { version: 300, is_webgl: true };
    let options = glsl::Options { version, ..Default::default() };
    let stage = glsl::PipelineOptions { shader_stage: entry.stage, entry_point: entry.name.clone(), multiview: None };
    let mut text = String::new();
    glsl::Writer::new(&mut text, module, info, &options, &stage, Default::default())?.write()?;
    Ok(text)
}

/// Every way to set the module's switches.
fn variants(module: &Module) -> Vec<PipelineConstants> {
    let switches: Vec<String> = module.overrides.iter().filter_map(|(_, switch)| switch.name.clone()).collect();
    let variant =
        |bits: u32| switches.iter().zip(0..).map(|(name, at)| (name.clone(), f64::from(bits >> at & 1))).collect();
    (0..1 << switches.len()).map(variant).collect()
}

fn assert_translates(name: &str, source: &str) {
    let module = naga::front::wgsl::parse_str(source).unwrap_or_else(|cause| panic!("{name}: {cause}"));
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).unwrap();
    assert!(module.entry_points.len() >= 2, "{name} has no stages");
    for constants in variants(&module) {
        for entry in &module.entry_points {
            let (module, info) =
                process_overrides(&module, &info, Some((entry.stage, &entry.name)), &constants).unwrap();
            for (translate, mark) in
                [to_hlsl, to_msl, to_glsl_es].into_iter().zip(["SV_", "metal::", "#version 300 es"])
            {
                let text = translate(&module, &info, entry);
                assert!(
                    text.as_ref().is_ok_and(|text| text.contains(mark)),
                    "{name} {} {constants:?}: {text:?}",
                    entry.name
                );
            }
        }
    }
}

#[test]
fn the_shaders_of_quads_lights_and_shadows_translate() {
    assert_translates("quad", &[shaders::QUAD, shaders::PLAIN].concat());
    assert_translates("light", shaders::LIGHT);
    assert_translates("shadow", shaders::SHADOW);
}

/// The folder is read, so that a new shader cannot be left out.
#[test]
fn every_built_in_material_and_post_effect_translates() {
    let parts = [shaders::QUAD, shaders::PLAIN, shaders::LIGHT, shaders::SHADOW, shaders::MATERIAL, shaders::NO_PARAMS];
    let mut materials = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../shaders/src")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "wgsl") {
            continue;
        }
        let own = std::fs::read_to_string(&path).unwrap();
        if !parts.iter().any(|part| part.contains(&own)) {
            let params = if own.contains("struct Params") { "" } else { shaders::NO_PARAMS };
            assert_translates(
                &path.display().to_string(),
                &[&own, shaders::QUAD, shaders::MATERIAL, params].join("\n"),
            );
            materials += 1;
        }
    }
    assert!(materials >= 9, "only {materials} were found");
}
