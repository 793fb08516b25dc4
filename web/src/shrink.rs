//! Rewriting what wasm-bindgen made, so that it compresses better.
//!
//! It leaves functions in the order of their sizes, and ends the name of each import in a hash.

use crate::{Result, order};
use std::collections::HashMap;
use std::convert::Infallible;
use std::path::Path;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, ImportSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, ImportSectionReader, Parser, Payload, TypeRef};

type Reencoded<T> = std::result::Result<T, Error<Infallible>>;

/// Rewrites the program and the script in `out`.
pub fn game(out: &Path) -> Result<()> {
    let (program, script) = (out.join("game_bg.wasm"), out.join("game.js"));
    let shrunk = shrink(&std::fs::read(&program)?, std::fs::read_to_string(&script)?)?;
    std::fs::write(program, shrunk.0)?;
    Ok(std::fs::write(script, shrunk.1)?)
}

/// The same program and script, with the functions in a better order and the imports numbered.
fn shrink(program: &[u8], script: String) -> Result<(Vec<u8>, String)> {
    let (imported, own) = functions(program)?;
    let order = order::by_likeness(&own);
    let moved = (imported..).zip(&order).map(|(new, &place)| (imported + place as u32, new)).collect();
    let mut rewriter = Rewriter { order, moved, script };
    let mut module = Module::new();
    rewriter.parse_core_module(&mut module, Parser::new(0), program)?;
    Ok((module.finish(), rewriter.script))
}

/// Whether wasm-bindgen made up this name of an import, so that it stands for nothing else in the script.
fn is_hashed(name: &str) -> bool {
    let hash = name.strip_prefix("__wbg_").and_then(|rest| rest.rsplit('_').next()).unwrap_or_default();
    hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// How many functions are imported, and the code of the program's own, which are numbered after those.
fn functions(program: &[u8]) -> Result<(u32, Vec<&[u8]>)> {
    let (mut imported, mut own) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_) | TypeRef::FuncExact(_)));
                }
            }
            Payload::CodeSectionEntry(function) => own.push(function.as_bytes()),
            _ => {}
        }
    }
    Ok((imported, own))
}

struct Rewriter {
    /// The places that the program's own functions had, in their new order.
    order: Vec<usize>,
    /// The new number of each, by its old one.
    moved: HashMap<u32, u32>,
    script: String,
}

impl Reencode for Rewriter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.moved.get(&old).copied().unwrap_or(old))
    }

    fn parse_import_section(&mut self, numbered: &mut ImportSection, section: ImportSectionReader) -> Reencoded<()> {
        for import in section.into_imports() {
            let import = import?;
            let mut name = import.name.to_owned();
            if is_hashed(&name) && self.script.contains(&name) {
                name = format!("__wbg_{}", numbered.len());
                self.script = self.script.replace(import.name, &name);
            }
            numbered.import(import.module, &name, self.entity_type(import.ty)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        sorted: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Reencoded<()> {
        let types = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &place in &self.order {
            sorted.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, sorted: &mut CodeSection, section: CodeSectionReader) -> Reencoded<()> {
        let bodies = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for place in self.order.clone() {
            self.parse_function_body(sorted, bodies[place].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use wasm_encoder::{
        ConstExpr, ElementSection, Elements, EntityType, ExportKind, ExportSection, Function, StartSection,
    };

    /// A program with one import and these functions, of which `a` and `A` are alike. Each has a type of its own, and
    /// calls the import and `A`. `b` is exported, is the start, and is in the table.
    fn program(import: &str, functions: [char; 3]) -> Vec<u8> {
        let number = |name: char| 1 + functions.iter().position(|&other| other == name).unwrap() as u32;
        let (mut types, mut code) = (FunctionSection::new(), CodeSection::new());
        for name in functions {
            let mut body = Function::new([]);
            let telling = i64::from(name.to_ascii_lowercase() as u8) * 0x0101_0101_0101_0101;
            body.instructions().i64_const(telling).call(0).call(number('A')).i32_const(name as i32).end();
            types.function(name.into());
            code.function(&body);
        }
        let table = Elements::Functions(vec![number('b'), 0].into());
        let mut module = Module::new();
        module.section(ImportSection::new().import("page", import, EntityType::Function(0)));
        module.section(&types);
        module.section(ExportSection::new().export("main", ExportKind::Func, number('b')));
        module.section(&StartSection { function_index: number('b') });
        module.section(ElementSection::new().active(None, &ConstExpr::i32_const(0), table));
        module.section(&code);
        module.finish()
    }

    #[test]
    fn all_that_refers_to_a_function_follows_it_when_it_moves() {
        let (shrunk, _) = shrink(&program("log", ['a', 'b', 'A']), String::new()).unwrap();
        assert_eq!(shrunk, program("log", ['a', 'A', 'b']));
    }

    #[test]
    fn only_an_import_with_a_hash_is_numbered_and_the_script_follows() {
        let game = |import: &str| (program(import, ['a', 'A', 'b']), format!("{{ {import}: console.log }}"));
        for (old, new) in [("__wbg_log_0a3317a0ead8de46", "__wbg_0"), ("log", "log"), ("__wbg_log", "__wbg_log")] {
            let (program, script) = game(old);
            assert_eq!(shrink(&program, script).unwrap(), game(new));
        }
    }

    #[test]
    fn a_program_that_is_cut_short_is_an_error() {
        let whole = program("log", ['a', 'b', 'A']);
        assert!(shrink(&whole[..whole.len() - 1], String::new()).is_err());
    }
}
