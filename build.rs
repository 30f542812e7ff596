//! Writes a constant for each message that all variants share, so that a key without words does not compile.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::Entry;

const FOLDERS: [&str; 2] = ["src/text", "src/search"];

/// Each message's id, and `id.attribute` for each of its attributes.
fn keys_in(path: &str) -> Result<BTreeSet<String>, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={path}");
    let source = fs::read_to_string(path)?;
    let resource =
        fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| format!("{path}: {errors:?}"))?;
    let mut keys = BTreeSet::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            keys.extend(message.value.map(|_| message.id.name.to_owned()));
            keys.extend(
                message.attributes.iter().map(|attribute| format!("{}.{}", message.id.name, attribute.id.name)),
            );
        }
    }
    Ok(keys)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut constants = String::new();
    for folder in FOLDERS {
        let (english, chinese) = (keys_in(&format!("{folder}/en.ftl"))?, keys_in(&format!("{folder}/zh.ftl"))?);
        for key in english.intersection(&chinese) {
            let name = key.to_ascii_uppercase().replace(['-', '.'], "_");
            constants += &format!("pub const {name}: Key = Key(\"{key}\");\n");
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("keys.rs"), constants)?)
}
