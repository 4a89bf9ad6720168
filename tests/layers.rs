//! Imports point down and form no circle, and each outside crate stays in its layer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Bottom first. A layer may use only those on the lines above its own.
const LAYERS: &[&[&str]] = &[
    &["rules", "decode"],
    &["game"],
    &["calendar"],
    &["tournament", "exercise"],
    &["engine", "render"],
    &["store", "text"],
    &["service", "settings"],
    &["chat"],
    &["outbox"],
    &["ticker"],
    &["app"],
    &["discord", "terminal"],
    &["cli"],
    &["lib", "main"],
];
const OWNERS: &[(&str, &str)] = &[
    ("serenity::", "discord"),
    ("sqlx::", "store"),
    ("fluent_bundle::", "text"),
    ("imageproc::", "render"),
    ("jiff::", "calendar"),
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// The files of both crates.
fn sources() -> Vec<PathBuf> {
    [files("src".as_ref()), files("core/src".as_ref())].concat()
}

fn height(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|level| level.contains(&layer))
}

#[test]
fn imports_point_down() {
    for path in sources() {
        let layer = Path::new(path.iter().skip_while(|it| *it != "src").nth(1).unwrap())
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap();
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

/// The paths that the `use` tree or the plain path at the start of `text` names, and what follows.
fn paths(text: &str) -> (Vec<Vec<&str>>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        while !rest.starts_with('}') {
            let (more, after) = paths(rest);
            all.extend(more);
            rest = after[after.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return (all, &rest[1..]);
    }
    let length = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let (name, rest) = text.split_at(length);
    let Some(rest) = rest.strip_prefix("::") else { return (vec![vec![name]], rest) };
    let (tails, rest) = paths(rest);
    (tails.into_iter().map(|tail| [vec![name], tail].concat()).collect(), rest)
}

/// A file without its comments and its unit tests.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// What `file` names through `super` or `crate`, as paths from `src`.
fn imports(file: &Path) -> Vec<PathBuf> {
    let module = if file.ends_with("mod.rs") { file.parent().unwrap() } else { file };
    let code = code(file);
    let starts = code.match_indices("super::").chain(code.match_indices("crate::"));
    let named = starts.filter(|(at, _)| !code[..*at].ends_with("::"));
    let follow = |path: PathBuf, name: &str| match name {
        "crate" => file.ancestors().find(|it| it.ends_with("src")).unwrap().into(),
        "super" => path.parent().unwrap().into(),
        _ => path.join(name),
    };
    let named = named.flat_map(|(at, _)| paths(&code[at..]).0);
    named.map(|path| path.into_iter().fold(module.into(), follow)).collect()
}

/// For each file or subfolder of `folder`, the siblings that it imports from, also by way of a
/// re-export. What `mod.rs` itself defines belongs to no sibling, except in `discord`, whose files
/// extend no type of their root.
fn siblings_used(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let child = |path: &Path| {
        let first = path.strip_prefix(folder).ok()?.iter().next()?;
        Some(first.to_str()?.trim_end_matches(".rs").to_owned())
    };
    let root = code(&folder.join("mod.rs"));
    let exports = root.split("use ").skip(1).flat_map(|tree| paths(tree).0);
    let homes: BTreeMap<_, _> = exports.map(|path| (path[path.len() - 1], path[0])).collect();
    let siblings: BTreeSet<_> = files(folder).iter().filter_map(|file| child(file)).collect();
    let is_strict = folder.starts_with("src/discord");
    let mut used = BTreeMap::<_, BTreeSet<_>>::new();
    if is_strict {
        used.insert("mod".to_owned(), siblings.iter().filter(|it| *it != "mod").cloned().collect());
    }
    for file in files(folder) {
        let own = child(&file).unwrap();
        let names = imports(&file).into_iter().filter_map(|path| child(&path));
        let others = names.map(|name| match homes.get(&*name) {
            Some(&home) => home.to_owned(),
            None if is_strict && !siblings.contains(&name) => "mod".to_owned(),
            None => name,
        });
        used.entry(own.clone()).or_default().extend(others.filter(|other| *other != own));
    }
    used
}

/// Those that are part of a circle, or lie between two.
fn in_circles(mut used: BTreeMap<String, BTreeSet<String>>) -> BTreeMap<String, BTreeSet<String>> {
    loop {
        let before = used.clone();
        used.values_mut().for_each(|others| others.retain(|other| before.contains_key(other)));
        used.retain(|name, others| {
            !others.is_empty() && before.values().any(|them| them.contains(name))
        });
        if used == before {
            return used;
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for root in sources().into_iter().filter(|file| file.ends_with("mod.rs")) {
        let folder = root.parent().unwrap();
        let circles = in_circles(siblings_used(folder));
        assert!(circles.is_empty(), "{folder:?} has a circle: {circles:?}");
    }
}

#[test]
fn a_circle_is_found_also_through_a_re_export() {
    let mut used = siblings_used("core/src/rules".as_ref());
    assert!(used["holes"].contains("hole") && used["race"].contains("moves"));
    used.get_mut("hole").unwrap().insert("holes".into());
    assert_eq!(Vec::from_iter(in_circles(used).into_keys()), ["hole", "holes"]);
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

#[test]
fn every_insert_names_its_columns() {
    let mut inserts = 0;
    for path in files("src/store".as_ref()) {
        let code = code(&path);
        let words: Vec<&str> = code.split_whitespace().collect();
        for insert in words.windows(4).filter(|it| it[1] == "INTO") {
            assert!(
                insert[3].starts_with('(') || insert[0].ends_with("VACUUM"),
                "{path:?}: {insert:?}"
            );
            inserts += 1;
        }
    }
    assert!(inserts > 20);
}

#[test]
fn the_architecture_teaches_by_real_code() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let feature: String = files("src/chat/settings".as_ref())
        .iter()
        .map(|it| fs::read_to_string(it).unwrap())
        .collect();
    let blocks = page.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let blocks: Vec<&str> = blocks.collect();
    assert!(blocks.iter().all(|block| feature.contains(block)), "{blocks:?}");
    assert!((1..=30).contains(&blocks.concat().lines().count()));
}
