//! Tells Cargo which files a bake depends on.

use std::{fs, path::Path};

use super::input::Input;

pub(super) fn inputs(inputs: &[Input], out_dir: &Path) {
    let mut made_by_script = false;
    for input in inputs {
        match input {
            Input::File(path) | Input::Folder(path) | Input::Lines(path) => watch(path),
            Input::Maze(_, maze, _) => {
                made_by_script = true;
                maze.origin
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
        let (root, out_dir) = (Path::new("."), fs::canonicalize(out_dir).unwrap_or_default());
        // Only a folder shows that a file is new, and Cargo watches a folder with all that is in
        // it. One that holds a build would never be found unchanged.
        if fs::canonicalize(root).is_ok_and(|root| out_dir.starts_with(root)) {
            package(root, &out_dir);
        } else {
            watch(root);
        }
    }
}

/// Watches all that is in a folder but what builds and version control write.
fn package(folder: &Path, out_dir: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        // A link that leads nowhere would count as changed every time.
        let Ok(real) = fs::canonicalize(&path) else { continue };
        let is_hidden_folder =
            path.is_dir() && entry.file_name().as_encoded_bytes().starts_with(b".");
        if is_hidden_folder
            || path.join("CACHEDIR.TAG").exists()
            || real == out_dir
            || entry.file_name() == "Cargo.lock"
        {
            continue;
        }
        if !out_dir.starts_with(&real) {
            watch(&path);
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) && entry.file_name() != "target"
        {
            package(&path, out_dir);
        }
    }
}

/// Cargo reads directives a line at a time, so a path that is not one line of UTF-8 is
/// watched through the nearest folder that is.
fn watch(path: &Path) {
    let mut ancestors = path.ancestors().filter_map(Path::to_str);
    let path =
        ancestors.find(|path| !path.is_empty() && !path.contains(['\n', '\r'])).unwrap_or(".");
    println!("cargo::rerun-if-changed={path}");
}
