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

/// Writes each table once, however many mazes have it, and bytes to files if it has a folder.
#[derive(Default)]
pub(super) struct Shared {
    /// The tables that have constants of their own, by name.
    arrays: BTreeMap<String, SharedArray>,
    folder: Option<PathBuf>,
    files: Vec<PathBuf>,
    spent: u128,
}

#[derive(Clone, PartialEq)]
struct SharedArray {
    element: &'static str,
    /// An expression for it.
    rows: String,
}

impl Shared {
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

    /// The items that hold the tables.
    pub fn items(&self, root: &str) -> String {
        let mut items = String::new();
        for (name, SharedArray { element, rows }) in &self.arrays {
            // A table of plain numbers would leave the import unused.
            let value = if rows.contains("baked") {
                format!("{{\nuse {root}::__private as baked;\n{rows}\n}}")
            } else {
                rows.clone()
            };
            let _ = write!(items, "\nconst {name}: &[{root}::__private::{element}] = {value};\n");
        }
        items
    }

    /// Writes the source if it has changed, and removes the files that it no longer includes.
    pub fn write(&self, path: &Path, rust: &str) -> Result<(), Error> {
        if !fs::read(path).is_ok_and(|old| old == rust.as_bytes()) {
            write_whole(path, rust.as_bytes())?;
        }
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

impl Store for Shared {
    /// A table is named for its contents, so that an edit to one maze changes no other's code.
    fn table(&mut self, element: &'static str, rows: TokenStream) -> TokenStream {
        /// A table this short takes less room than a constant for it.
        const SHORT: usize = 200;
        let table = SharedArray { element, rows: rows.to_string() };
        let name =
            format!("__TABLE_{:016X}", digest(format!("{element}{}", table.rows).as_bytes()));
        // Should two tables ever share a digest, the second stays where it is.
        if table.rows.len() >= SHORT
            && *self.arrays.entry(name.clone()).or_insert_with(|| table.clone()) == table
        {
            let name = format_ident!("{name}");
            quote!(#name)
        } else {
            rows
        }
    }

    fn bytes(
        &mut self,
        key: &[u8],
        make: &dyn Fn() -> Result<Vec<u8>, Error>,
    ) -> Result<TokenStream, Error> {
        let Some(folder) = &self.folder else { return Ok(emit::byte_string(&make()?)) };
        let name = format!("{:016x}", digest(key));
        let path = folder.join(&name);
        if !path.is_file() {
            write_whole(&path, &make()?)?;
        }
        // The path is relative to the file that the macro is written in.
        let relative = format!("{}/{name}", folder.file_name().unwrap_or_default().display());
        self.files.push(path);
        Ok(quote!(baked::include_bytes!(#relative)))
    }

    fn can_afford(&mut self, share: u128) -> bool {
        let affordable = share <= 1_000 && self.spent + share <= CONST_SHARE;
        self.spent += if affordable { share } else { 0 };
        affordable
    }
}

/// Another release may lay the same bytes out otherwise, so the version is part of every name.
fn digest(bytes: &[u8]) -> u64 {
    let mut digest = Digest::default();
    digest.bytes(env!("CARGO_PKG_VERSION").as_bytes());
    digest.bytes(bytes);
    digest.0
}

/// A build that is interrupted must not leave half a file, since the next would keep it.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let partial = path.with_extension("partial");
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(&partial, bytes))
        .and_then(|()| fs::rename(&partial, path))
        .map_err(|cause| Error::io("write", &path.to_string_lossy(), cause))
}
