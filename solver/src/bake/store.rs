//! Keeps a large pack's source small, and its rebuilds quick.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Error;
use arithmaze_language::Digest;
use arithmaze_language::emit::{self, Store};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

/// What const evaluation is given to check in one file, in thousandths of what it may for
/// one constant. The rest has been checked natively.
const CONST_SHARE: u128 = 2_000;

/// Writes each table and each board once, however many mazes have it. If it has a folder, it writes
/// bytes to files there.
#[derive(Default)]
pub(super) struct SharedItems {
    /// The values that have constants of their own, by name.
    constants: BTreeMap<String, Constant>,
    folder: Option<PathBuf>,
    files: Vec<PathBuf>,
    spent: u128,
}

#[derive(Clone, PartialEq)]
struct Constant {
    /// The type that it is a reference to.
    referent: &'static str,
    value: String,
}

impl SharedItems {
    /// With a folder that is named for the source file.
    pub fn beside(source: &Path) -> Self {
        Self {
            folder: Some(source.with_file_name(format!(
                "bytes-{:016x}",
                digest(source.file_name().unwrap_or_default().as_encoded_bytes())
            ))),
            ..Self::default()
        }
    }

    /// The items that hold the shared values.
    pub fn items(&self, root: &str) -> String {
        let mut items = String::new();
        let baked = format!("{root}::__private");
        for (name, Constant { referent, value }) in &self.constants {
            let referent = referent.replace("baked", &baked);
            // A table of plain numbers would leave the import unused.
            let _ = if value.contains("baked") {
                write!(
                    items,
                    "\nconst {name}: &{referent} = {{\nuse {baked} as baked;\n{value}\n}};\n"
                )
            } else {
                write!(items, "\nconst {name}: &{referent} = {value};\n")
            };
        }
        items
    }

    /// The bytes that an earlier build kept under a key. Nothing vouches for them.
    pub fn kept(&self, key: &[u8]) -> Option<Vec<u8>> {
        fs::read(self.folder.as_ref()?.join(file_name(key))).ok()
    }

    /// An expression for some bytes, which a later build can find again by their key.
    pub fn keep(&mut self, key: &[u8], bytes: &[u8]) -> Result<TokenStream, Error> {
        let Some(folder) = &self.folder else { return Ok(emit::byte_string(bytes)) };
        let name = file_name(key);
        let path = folder.join(&name);
        write_if_changed(&path, bytes)?;
        // The path is relative to the file that the macro is written in.
        let relative = format!("{}/{name}", folder.file_name().unwrap_or_default().display());
        self.files.push(path);
        Ok(quote!(baked::include_bytes!(#relative)))
    }

    /// Writes the source if it has changed, and removes the files that it no longer includes.
    pub fn write(&self, path: &Path, rust: &str) -> Result<(), Error> {
        write_if_changed(path, rust.as_bytes())?;
        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten();
        for stale in
            entries.flatten().map(|entry| entry.path()).filter(|file| !self.files.contains(file))
        {
            // One that stays does no harm.
            let _ = fs::remove_file(stale);
        }
        Ok(())
    }
}

impl Store for SharedItems {
    /// A value is named for its contents, so that an edit to one maze changes no other's code.
    fn share(&mut self, referent: &'static str, value: TokenStream) -> TokenStream {
        /// A value this short takes less room than a constant for it.
        const SHORT: usize = 200;
        let own = Constant { referent, value: value.to_string() };
        let name =
            format!("__SHARED_{:016X}", digest(format!("{referent}{}", own.value).as_bytes()));
        // Should two values ever share a digest, the second stays where it is.
        if own.value.len() >= SHORT
            && *self.constants.entry(name.clone()).or_insert_with(|| own.clone()) == own
        {
            let name = format_ident!("{name}");
            quote!(#name)
        } else {
            value
        }
    }

    fn bytes(&mut self, bytes: &[u8]) -> Result<TokenStream, Error> {
        self.keep(bytes, bytes)
    }

    fn can_afford(&mut self, share: u128) -> bool {
        let affordable = share <= 1_000 && self.spent + share <= CONST_SHARE;
        self.spent += if affordable { share } else { 0 };
        affordable
    }
}

fn file_name(key: &[u8]) -> String {
    format!("{:016x}", digest(key))
}

fn digest(bytes: &[u8]) -> u64 {
    let mut digest = Digest::default();
    digest.bytes(bytes);
    digest.0
}

/// Leaves a file that already has these bytes alone, so that Cargo sees no change.
fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, bytes))
        .map_err(|cause| Error::io("write", &path.to_string_lossy(), cause))
}
