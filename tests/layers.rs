//! A folder imports only from the layers under it, and no files of a folder import each other in a circle.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// From the lowest. docs/architecture.md says what each is for.
#[rustfmt::skip]
const LAYERS: [&str; 16] = [
    "board", "notation", "budget", "text", "rules", "search", "variants", "game", "analysis", "arbiter",
    "reconstruct", "pgn", "render", "api", "http", "cli",
];

/// The code of each Rust file of a module, without its tests and comments. The paths have no extension.
fn code_of(module: &Path) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::new();
    if module.is_dir() {
        for path in fs::read_dir(module).unwrap().map(|entry| entry.unwrap().path().with_extension("")) {
            if !path.ends_with("tests") {
                files.extend(code_of(&path));
            }
        }
    } else if let Ok(source) = fs::read_to_string(module.with_extension("rs")) {
        let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines: Vec<_> = product.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        files.insert(module.into(), lines.join("\n"));
    }
    files
}

fn code_of_layer(layer: &str) -> BTreeMap<PathBuf, String> {
    let files = code_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
    assert!(!files.is_empty(), "there is no layer {layer}");
    files
}

/// The name that follows each `prefix` in the code. It is empty where a brace follows.
fn names_after<'a>(prefix: &'a str, code: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap())
}

#[test]
fn a_folder_imports_only_from_the_layers_under_it() {
    let mut imports = 0;
    for (height, layer) in LAYERS.iter().enumerate() {
        for (file, code) in code_of_layer(layer) {
            for name in names_after("crate::", &code) {
                assert!(
                    LAYERS[..=height].contains(&name),
                    "{file:?} imports crate::{name}, which is no layer under it"
                );
                imports += 1;
            }
        }
    }
    assert!(imports > 500, "only {imports} imports were found");
}

#[test]
fn no_files_of_a_folder_import_each_other_in_a_circle() {
    let mut graph = BTreeMap::new();
    for (file, code) in LAYERS.into_iter().flat_map(code_of_layer) {
        let siblings = names_after("super::", &code).map(|name| file.with_file_name(name));
        let siblings: Vec<_> = siblings.filter(|sibling| *sibling != file).collect();
        graph.insert(file, siblings);
    }
    assert!(graph.values().flatten().filter(|&file| graph.contains_key(file)).count() > 300);
    // Remove files that import none of the rest, one by one. Only a circle can stop that.
    while !graph.is_empty() {
        let is_leaf = |imported: &Vec<PathBuf>| imported.iter().all(|other| !graph.contains_key(other));
        let leaf = graph.iter().find(|(_, imported)| is_leaf(imported)).map(|(file, _)| file.clone());
        graph.remove(&leaf.unwrap_or_else(|| panic!("there is a circle among {:#?}", graph.keys())));
    }
}
