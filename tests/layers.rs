//! Imports point one way, as docs/architecture.md says.

use std::fs;
use std::io::Result;
use std::path::{Path, PathBuf};

/// Each top-level module, with the others that it may name.
const LAYERS: [(&str, &[&str]); 8] = [
    ("theory", &[]),
    ("games", &["theory"]),
    ("learning", &["games", "theory"]),
    ("activity", &["learning", "games", "theory", "text"]),
    ("report", &["activity", "learning", "games", "theory", "text"]),
    ("ui", &["report", "activity", "learning", "games", "theory", "text", "browser"]),
    ("text", &[]),
    ("browser", &[]),
];
const BROWSER_CRATES: [&str; 5] = ["leptos", "web_sys", "js_sys", "wasm_bindgen", "plotters_canvas"];

fn sources(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(sources(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    Ok(files)
}

fn forbidden_names<'a>(source: &'a str, layer: &str, allowed: &[&str]) -> Vec<&'a str> {
    // A group such as `crate::{a, b}` gives an empty name, so it cannot hide a module.
    let modules = source.split("crate::").skip(1).filter_map(|path| path.split(|c: char| !c.is_alphanumeric()).next());
    let crates = BROWSER_CRATES.into_iter().filter(|_| !["ui", "browser"].contains(&layer));
    let modules = modules.filter(|module| *module != layer && !allowed.contains(module));
    modules.chain(crates.filter(|name| source.contains(&format!("{name}::")))).collect()
}

#[test]
fn imports_point_one_way() -> Result<()> {
    for (layer, allowed) in LAYERS {
        for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer))? {
            assert_eq!(forbidden_names(&fs::read_to_string(&file)?, layer, allowed), [""; 0], "{}", file.display());
        }
    }
    Ok(())
}

#[test]
fn an_import_the_wrong_way_is_found() {
    let source = "use crate::theory::Nimber; use crate::ui::app; use web_sys::Window;";
    assert_eq!(forbidden_names(source, "games", &["theory"]), ["ui", "web_sys"]);
}
