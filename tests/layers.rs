//! Imports point down, and each outside crate stays in its layer.

use std::fs;
use std::path::{Path, PathBuf};

/// Bottom first. A layer may use only those on the lines above its own.
const LAYERS: &[&[&str]] = &[
    &["rules", "decode"],
    &["game"],
    &["store", "engine", "render", "text"],
    &["service", "settings"],
    &["chat"],
    &["discord", "terminal"],
    &["cli"],
    &["lib", "main"],
];
const OWNERS: &[(&str, &str)] = &[
    ("serenity::", "discord"),
    ("sqlx::", "store"),
    ("fluent_bundle::", "text"),
    ("imageproc::", "render"),
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn height(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|level| level.contains(&layer))
}

#[test]
fn imports_point_down() {
    for path in files("src".as_ref()) {
        let layer = Path::new(path.iter().nth(1).unwrap()).file_stem().unwrap().to_str().unwrap();
        let own = height(layer).unwrap_or_else(|| panic!("{layer} has no place among the layers"));
        for line in
            fs::read_to_string(&path).unwrap().lines().filter(|line| !line.contains("with_target"))
        {
            for rest in line.split("crate::").skip(1) {
                let names = rest.trim_start_matches('{').split(if rest.starts_with('{') {
                    ", "
                } else {
                    "\n"
                });
                for used in
                    names.filter_map(|name| name.split(|c: char| !c.is_alphanumeric()).next())
                {
                    assert!(used == layer || height(used) < Some(own), "{path:?} uses {used}");
                }
            }
            for (name, owner) in OWNERS {
                assert!(layer == *owner || !line.contains(name), "{path:?} uses {name}");
            }
            let is_outside = line.starts_with("use ")
                && !["use std", "use super"].iter().any(|ok| line.starts_with(ok));
            assert!(layer != "rules" || !is_outside, "{path:?} has a dependency");
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let swedish = fs::read_to_string("assets/locales/sv.ftl").unwrap();
    let mut named = 0;
    for path in files("src".as_ref()) {
        let code: String = fs::read_to_string(&path).unwrap().split_whitespace().collect();
        let ids = code
            .split("say!(")
            .skip(1)
            .filter_map(|call| call.split_once(',')?.1.strip_prefix('"')?.split_once('"'));
        for (id, _) in ids.filter(|(id, _)| *id != "message-id") {
            assert!(swedish.contains(&format!("\n{id} =")), "{path:?} names {id}");
            named += 1;
        }
    }
    assert!(named > 100);
}
