//! A folder imports only those below it, and no files import each other in a circle.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// From the lowest. docs/architecture.md says what each is for.
const LAYERS: [&str; 13] = [
    "board", "budget", "text", "rules", "search", "variants", "game", "library", "pgn", "render", "api", "http", "cli",
];

/// The source of each module of the product, without its tests, by its path: `http::pool`.
fn read_modules(folder: &Path, path: &[&str], modules: &mut BTreeMap<String, String>) {
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let path = if name == "mod" { path.to_vec() } else { [path, &[name]].concat() };
        if name == "tests" || !LAYERS.contains(&path[0]) {
            continue;
        }
        if file.is_dir() {
            read_modules(&file, &path, modules);
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&file).unwrap();
            modules.insert(path.join("::"), source.split("#[cfg(test)]\nmod tests {").next().unwrap().into());
        }
    }
}

/// The modules that one names in its `use` items.
fn imports(module: &str, modules: &BTreeMap<String, String>) -> Vec<String> {
    let mut found = Vec::new();
    for item in modules[module].split("use ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let (prefix, names) = item.split_once('{').unwrap_or((item, ""));
        for name in names.split(',') {
            let mut path: Vec<_> = module.split("::").collect();
            for part in prefix.split("::").chain(name.trim_matches([' ', '\n', '}']).split("::")) {
                match part {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" | "" => {}
                    _ => path.push(part),
                }
            }
            let mut prefixes = (1..=path.len()).rev().map(|length| path[..length].join("::"));
            found.extend(prefixes.find(|prefix| modules.contains_key(prefix)).filter(|other| other != module));
        }
    }
    found
}

#[test]
fn imports_go_one_way() {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    let mut graph: BTreeMap<_, _> = modules.keys().map(|module| (module.clone(), imports(module, &modules))).collect();
    assert!(graph["http::call"].contains(&"api".into()) && graph["http::call"].contains(&"http::gzip".into()));

    let layer = |module: &str| LAYERS.iter().position(|layer| module.split("::").next() == Some(layer));
    for (module, imported) in &graph {
        assert!(imported.iter().all(|other| layer(other) <= layer(module)), "{module} imports {imported:?}");
    }
    while !graph.is_empty() {
        let is_leaf = |imported: &Vec<String>| imported.iter().all(|other| !graph.contains_key(other));
        let leaf = graph.iter().find(|(_, imported)| is_leaf(imported)).map(|(module, _)| module.clone());
        graph.remove(&leaf.unwrap_or_else(|| panic!("there is a circle among {graph:#?}")));
    }
}
