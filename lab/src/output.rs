//! Writes files whole or not at all, and never over another unless told to.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::status::Failure;

#[derive(Args)]
pub struct OutputArgs {
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

impl OutputArgs {
    pub fn write(&self, text: &str) -> Result<(), Failure> {
        match &self.output {
            Some(path) if path != Path::new("-") => write_file(path, text, self.force),
            _ => Ok(io::stdout().write_all(text.as_bytes())?),
        }
    }
}

pub fn write_file(path: &Path, text: &str, force: bool) -> Result<(), Failure> {
    replace(path, text, force).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => Failure::bad_input(
            format!("`{}` already exists", path.display()),
            "add --force to replace it, or choose another path",
        ),
        _ => unwritable(path, &cause),
    })
}

pub fn unwritable(path: &Path, cause: &io::Error) -> Failure {
    // The cause's own text would name the temporary file.
    Failure::bad_input(
        format!("cannot write `{}`: {}", path.display(), cause.kind()),
        "check the path, and that it may be written",
    )
}

/// The text goes to a temporary file beside the target, which a rename then puts in place.
fn replace(path: &Path, text: &str, force: bool) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe must be written to, not replaced. A folder gives its own error.
        return fs::OpenOptions::new().write(true).open(path)?.write_all(text.as_bytes());
    }
    // Through a link, it is the file that is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut file = builder.tempfile_in(folder.unwrap_or(Path::new(".")))?;
    file.write_all(text.as_bytes())?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    if force { file.persist(&path) } else { file.persist_noclobber(&path) }?;
    Ok(())
}
