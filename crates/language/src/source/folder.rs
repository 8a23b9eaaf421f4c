//! Finds the mazes in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use arithmaze_core::Escaped;

use crate::Error;

#[inline]
pub(super) fn maze_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let name = folder.to_string_lossy();
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(|cause| Error::unreadable(&name, cause))? {
        let path = entry.map_err(|cause| Error::unreadable(&name, cause))?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("maze"))
            && !stem.starts_with('.')
            && !path.is_dir()
        {
            files.push((natural_order(&stem), path));
        }
    }
    if files.is_empty() {
        return Err(Error::new(format!("there is no `.maze` file in `{}`", Escaped::line(&name)))
            .with_help("check the path; folders inside it are not searched"));
    }
    files.sort();
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

/// A key that sorts `level2` before `level10`.
#[inline]
fn natural_order(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in
        name.to_lowercase().as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 24_usize.saturating_sub(run.len()), b'0');
        }
        key.extend_from_slice(run);
    }
    key
}
