//! A test for each entry under `rules/{id}`, named by its kind and id. It sends the entry's own example.
//!
//! A legal move is expected as its notation, the squares that change (`.` is empty), the position's tags,
//! check and the outcome. An illegal one is its rule, its squares and its message.

use serde_json::Value;

use crate::harness::*;

macro_rules! rules {
    ($variant:literal; $($name:ident: $expected:literal,)*) => {
        $(#[test]
        fn $name() {
            assert_eq!(super::ruling($variant, stringify!($name)), $expected);
        })*

        #[test]
        fn every_entry_has_a_test() {
            assert_eq!(super::test_names($variant), [$(stringify!($name)),*]);
        }
    };
}

mod engagement;
mod mwchess;
mod unconventional;
mod world_war;

fn test_names(variant: &str) -> Vec<String> {
    let list = start().get(&format!("/v1/{variant}/rules")).ok();
    let name = |rule: &Value| format!("{}_{}", text(&rule["kind"]), text(&rule["id"]).replace('-', "_"));
    items(&list["rules"]).iter().map(name).collect()
}

fn ruling(variant: &str, test_name: &str) -> String {
    let (kind, id) = test_name.split_once('_').unwrap();
    let (server, id) = (start(), id.replace('_', "-"));
    let url = format!("/v1/{variant}/rules/{id}");
    let rule = server.get(&url).ok();
    let answer = server.post(text(&rule["example_url"]), &rule["example"]).json;
    match kind {
        "violation" => assert_eq!([&answer["violation"]["rule"], &answer["violation"]["url"]], [&id, &url]),
        "ending" => assert_eq!(answer["outcome"]["reason"], id),
        "input" => assert_eq!(answer["code"], id),
        _ => {}
    }
    summary(&answer)
}

fn summary(answer: &Value) -> String {
    let (violation, outcome) = (&answer["violation"], &answer["outcome"]);
    if let Some(code) = answer["code"].as_str() {
        return format!("{code}: {}", text(&answer["detail"]));
    }
    if let Some(rule) = violation["rule"].as_str() {
        let squares: Vec<_> = items(&violation["squares"]).iter().map(text).collect();
        return format!("{rule} [{}] {}", squares.join(" "), text(&violation["message"]));
    }
    let mut parts = Vec::new();
    if let Some(notation) = answer["notation"].as_str() {
        let change =
            |change: &Value| format!("{}={}", text(&change["square"]), change["after"].as_str().unwrap_or("."));
        parts.push(format!("{notation}:"));
        parts.extend(items(&answer["changes"]).iter().map(change));
        parts.extend(text(&answer["position"]).split(' ').skip(6).map(String::from));
        parts.extend((answer["check"] == true).then(|| "check".into()));
    }
    if let Some(result) = outcome["result"].as_str() {
        parts.push(format!("{result} {} ({})", text(&outcome["reason"]), text(&outcome["message"])));
    }
    parts.join(" ")
}
