//! A folder imports only from the layers under it, and no files import each other in a circle.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// From the lowest. docs/architecture.md says what each is for.
#[rustfmt::skip]
const LAYERS: [&str; 14] = [
    "board", "budget", "text", "rules", "search", "variants", "game", "reconstruct", "library",
    "pgn", "render", "api", "http", "cli",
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

/// Every path in a module's `use` items, and every path elsewhere in its code that starts with `crate::`.
fn paths(source: &str) -> Vec<String> {
    let lines: Vec<_> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = lines.join("\n");
    let mut paths = Vec::new();
    for item in code.split("use ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let (prefix, names) = item.split_once('{').unwrap_or((item, ""));
        paths.extend(names.split(',').map(|name| [prefix, name.trim_matches([' ', '\n', '}'])].concat()));
    }
    // A word that ends in `::` is the start of `use a::{b, c}`, which was read above.
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
    paths.extend(words.filter(|word| word.starts_with("crate::") && !word.ends_with("::")).map(String::from));
    paths
}

/// The other modules that one refers to.
fn imports(module: &str, modules: &BTreeMap<String, String>) -> Vec<String> {
    let mut found = Vec::new();
    for written in paths(&modules[module]) {
        let mut path: Vec<_> = module.split("::").collect();
        for part in written.split("::") {
            match part {
                "crate" => path.clear(),
                "super" => {
                    path.pop();
                }
                "self" | "" => {}
                _ => path.push(part),
            }
        }
        // The path may go on to an item, so take the longest start of it that is a module.
        let mut prefixes = (1..=path.len()).rev().map(|length| path[..length].join("::"));
        if let Some(other) = prefixes.find(|prefix| modules.contains_key(prefix))
            && other != module
        {
            found.push(other);
        }
    }
    found
}

#[test]
fn a_path_in_an_expression_is_an_import_and_one_in_a_comment_is_not() {
    let source = "/// See [`crate::http`].\nfn count() -> u64 { crate::game::perft(1) }";
    let modules = [("board", source), ("game", ""), ("http", "")].map(|(name, source)| (name.into(), source.into()));
    assert_eq!(imports("board", &modules.into()), ["game"]);
}

#[test]
fn imports_go_one_way() {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    let mut graph: BTreeMap<_, _> = modules.keys().map(|module| (module.clone(), imports(module, &modules))).collect();
    assert!(graph["http::handler"].contains(&"api".into()) && graph["http::handler"].contains(&"http::gzip".into()));

    let layer = |module: &str| LAYERS.iter().position(|layer| module.split("::").next() == Some(layer));
    for (module, imported) in &graph {
        assert!(imported.iter().all(|other| layer(other) <= layer(module)), "{module} imports {imported:?}");
    }
    // Remove modules that import none of the rest, one by one. Only a circle can stop that.
    while !graph.is_empty() {
        let is_leaf = |imported: &Vec<String>| imported.iter().all(|other| !graph.contains_key(other));
        let leaf = graph.iter().find(|(_, imported)| is_leaf(imported)).map(|(module, _)| module.clone());
        graph.remove(&leaf.unwrap_or_else(|| panic!("there is a circle among {graph:#?}")));
    }
}
