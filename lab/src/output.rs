//! Standard output, and files that are written whole or not at all, and never over another
//! unless told to.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use arithmaze_workshop::Numbers;
use clap::Args;
use serde_json::Value;

use crate::status::Failure;

/// Standard output. A reader that has left is no failure, so the status stays the verdict's.
pub struct Out {
    quote_numbers: bool,
    closed: bool,
}

impl Out {
    pub fn new(quote_numbers: bool) -> Self {
        Self { quote_numbers, closed: false }
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn text(&mut self, text: &str) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        self.finish(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
    }

    /// Judges the result of a write.
    pub fn finish(&mut self, written: io::Result<()>) -> Result<(), Failure> {
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.closed = true,
            Err(error) => {
                return Err(Failure::bad_input(
                    format!("cannot write the output: {error}"),
                    "check where it goes",
                ));
            }
            Ok(()) => {}
        }
        Ok(())
    }

    pub fn line(&mut self, line: impl Display) -> Result<(), Failure> {
        self.text(&format!("{line}\n"))
    }

    pub fn either(&mut self, json: bool, object: Value, text: String) -> Result<(), Failure> {
        if json { self.line(object) } else { self.line(text) }
    }

    pub fn numbers(&self) -> Numbers {
        if self.quote_numbers { Numbers::Quoted } else { Numbers::Plain }
    }

    /// A value, a cost or a count.
    pub fn number(&self, number: impl Display) -> Value {
        self.numbers().json(number)
    }
}

#[derive(Args)]
#[command(group(clap::ArgGroup::new("files").multiple(true)))]
pub struct OutputArgs {
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "PATH", group = "files")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "files")]
    pub force: bool,
}

impl OutputArgs {
    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-") && descriptor(path) != Some(1))
    }

    pub fn is_standard_output(&self) -> bool {
        self.file().is_none()
    }

    pub fn write(&self, text: &str, out: &mut Out) -> Result<(), Failure> {
        self.file().map_or_else(|| out.text(text), |path| write_file(path, text, self.force))
    }

    /// Checks, before anything is written, that a second file can be as well.
    pub fn refuse_clash(&self, other: &Path) -> Result<(), Failure> {
        let real = |path: &Path| {
            let whole = std::path::absolute(path).ok()?;
            fs::canonicalize(&whole)
                .ok()
                .or_else(|| Some(fs::canonicalize(whole.parent()?).ok()?.join(whole.file_name()?)))
        };
        match real(other) {
            None => Err(unwritable(other, &io::ErrorKind::NotFound.into())),
            place if place == self.file().and_then(real) => Err(Failure::bad_input(
                format!("both files would be `{}`", other.display()),
                "choose two paths",
            )),
            _ if other.is_file() && !self.force && descriptor(other).is_none() => {
                Err(exists(other))
            }
            _ => Ok(()),
        }
    }
}

/// The number of the open file that a path such as `/dev/stdout` stands for, if it does.
fn descriptor(path: &Path) -> Option<u32> {
    /// As many links in a row as Linux follows.
    const MOST_LINKS: usize = 40;
    let open_files = fs::canonicalize("/dev/fd").ok()?;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let mut links = std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS);
    let link = links.find(|link| {
        link.parent().and_then(|folder| fs::canonicalize(folder).ok()).as_ref() == Some(&open_files)
    })?;
    link.file_name()?.to_str()?.parse().ok()
}

fn exists(path: &Path) -> Failure {
    Failure::bad_input(
        format!("`{}` already exists", path.display()),
        "add --force to replace it, or choose another path",
    )
}

pub fn write_file(path: &Path, text: &str, force: bool) -> Result<(), Failure> {
    replace(path, text, force).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => exists(path),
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
    if descriptor(path).is_some() || existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device, a pipe or an open file must be written to, not replaced. A folder gives its own error.
        return fs::OpenOptions::new().append(true).open(path)?.write_all(text.as_bytes());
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
