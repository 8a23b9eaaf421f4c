//! Tells Cargo which files a bake depends on.

use std::fs;
use std::path::{Path, PathBuf};

use super::input::BakeInput;

/// What Cargo and version control write in a package.
const NOT_SOURCES: [&str; 5] = ["Cargo.lock", ".git", ".hg", ".jj", ".svn"];

pub(super) fn inputs(inputs: &[BakeInput], out_dir: &Path) {
    let mut made_by_script = false;
    for input in inputs {
        match input {
            BakeInput::File(path) | BakeInput::Folder(path) | BakeInput::Lines(path) => watch(path),
            BakeInput::Maze(_, maze, _) => {
                made_by_script = true;
                maze.provenance
                    .names
                    .iter()
                    .map(Path::new)
                    .filter(|path| path.is_file())
                    .for_each(watch);
            }
        }
    }
    // Cargo scans the package by itself only for as long as it has been told of no file.
    if made_by_script {
        let out_dir = fs::canonicalize(out_dir).unwrap_or_default();
        for path in sources_in(Path::new("."), &out_dir) {
            watch(&path);
        }
    }
}

/// Paths that together cover a folder, less anything that a build writes.
///
/// Cargo watches a folder with all that is in it, and only a watched folder shows that a file is
/// new. So the result is the folder itself, unless a build writes somewhere inside it.
fn sources_in(folder: &Path, out_dir: &Path) -> Vec<PathBuf> {
    let mut sources = Vec::new();
    let mut holds_a_build = false;
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        // A link that leads nowhere would count as changed every time.
        let Ok(real) = fs::canonicalize(&path) else { continue };
        if NOT_SOURCES.iter().any(|name| entry.file_name() == *name) {
            continue;
        }
        if real == out_dir || is_target_folder(&path) {
            holds_a_build = true;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            let inner = sources_in(&path, out_dir);
            holds_a_build |= inner != [path];
            sources.extend(inner);
        } else if out_dir.starts_with(real) {
            holds_a_build = true;
        } else {
            sources.push(path);
        }
    }
    if holds_a_build { sources } else { vec![folder.into()] }
}

/// Cargo tags a target folder only if it was the one to create it, so the usual name counts too.
fn is_target_folder(path: &Path) -> bool {
    path == Path::new("./target")
        || ["CACHEDIR.TAG", ".rustc_info.json"].iter().any(|tag| path.join(tag).exists())
}

/// Cargo reads directives a line at a time, so a path that is not one line of UTF-8 is
/// watched through the nearest folder that is.
fn watch(path: &Path) {
    let mut ancestors = path.ancestors().filter_map(Path::to_str);
    let path =
        ancestors.find(|path| !path.is_empty() && !path.contains(['\n', '\r'])).unwrap_or(".");
    println!("cargo::rerun-if-changed={path}");
}
