//! Checks the Fluent files in `locales/`, and writes a typed method for each message.

mod catalogue;
mod generate;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::Catalogue;
use generate::Language;

const REFERENCE: &str = "en";

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if let Err(error) = write_text_module() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn write_text_module() -> Result<(), Box<dyn Error>> {
    let mut catalogues = Vec::new();
    for name in fluent_files(Path::new("locales").join(REFERENCE).as_path())? {
        if name != "language" {
            catalogues.push(in_file(REFERENCE, &name, |source| Catalogue::declared_by(&name, source))?);
        }
    }

    let mut codes: Vec<String> = entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()).map(stem).collect();
    codes.sort_by_key(|code| code != REFERENCE);
    let mut languages = Vec::new();
    for code in codes {
        languages.push(in_file(&code, "language", |source| Language::read(&code, source))?);
        for file in &catalogues {
            in_file(&code, &file.name, |source| file.model_among(&catalogues).check(source))?;
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("languages.rs"), generate::languages(&languages))?;
    Ok(fs::write(out.join("text.rs"), generate::text(&catalogues))?)
}

/// Reads one file, and names it in each line of an error.
fn in_file<T>(code: &str, name: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<T, String> {
    let path = format!("locales/{code}/{name}.ftl");
    let outcome = fs::read_to_string(&path).map_err(|error| error.to_string()).and_then(|source| read(&source));
    outcome.map_err(|problems| problems.lines().map(|problem| format!("{path}: {problem}\n")).collect())
}

/// Such as `shell` and `games/cups`.
fn fluent_files(folder: &Path) -> std::io::Result<Vec<String>> {
    let mut names = Vec::new();
    for path in entries(folder)? {
        if path.is_dir() {
            names.extend(fluent_files(&path)?.iter().map(|name| format!("{}/{name}", stem(&path))));
        } else if path.extension().is_some_and(|extension| extension == "ftl") {
            names.push(stem(&path));
        }
    }
    Ok(names)
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: impl AsRef<Path>) -> String {
    path.as_ref().file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
