//! Solves every maze in `mazes/`, for `arithmaze::catalogue`.
//!
//! Your own build script should use `Bake`. This one does without, so that a user of the macros
//! need not compile `arithmaze-solver`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use arithmaze_core::raw::Summary;
use arithmaze_language::syntax::{Draft, Resolved};
use arithmaze_language::{Source, emit};
use arithmaze_search::{Job, TransitionTable, Watch};
use quote::{format_ident, quote};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=mazes");
    let mut items = Vec::new();
    let mut all = Vec::new();
    for source in Source::from_folder("mazes")? {
        let resolved = Draft::from_source(&source, 0, None)?.resolve();
        let Resolved::Ordinary(owned) = resolved.map_err(|problem| problem.within(&source))? else {
            return Err(format!("{}: the catalogue takes no wide board", source.name()).into());
        };
        let table = TransitionTable::new(&owned.board.raw(), owned.rules.u_turns, None);
        let maze = &owned.raw(table.raw());
        let watch = Watch::default();
        let job = Job::new(table.graph(maze), owned.settings.budget, &watch);
        let path = job.solve().map_err(|why| format!("{}: {why}", source.name()))?;
        let solution = path.on(maze);

        let name = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        if !name.starts_with(|c: char| c.is_ascii_lowercase()) || !name.chars().all(is_plain) {
            return Err(format!(
                "{}: name it in small letters, as in `ruby-quiz-60`",
                source.name()
            )
            .into());
        }
        let constant = format_ident!("{}", name.to_ascii_uppercase().replace('-', "_"));
        let about = format!("From {} to {} in {}.", maze.ends.start, path.end, Summary(solution));
        let value = emit::solution(&solution, &mut emit::InPlace)?;
        items.push(quote!(#[doc = #about] pub const #constant: crate::Solution = { #value };));
        all.push(emit::level(&name, &constant, None, None));
    }
    let catalogue = quote! {
        use crate::__private as baked;
        #(#items)*
        /// Every maze here, with its name.
        pub const ALL: &[crate::Level] = &[#(#all),*];
    };
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    Ok(fs::write(Path::new(&folder).join("catalogue.rs"), catalogue.to_string())?)
}
