//! The build-script API.

mod input;
mod names;
mod store;
mod watch;

use std::fmt::{Display, Write};
use std::{env, path::Path};

use crate::shared::Ordinary;
use crate::{Error, Maze, MazeTable, Search, hint_table};
use arithmaze_core::raw::HintsRef;
use arithmaze_language::emit::{self, Subject};
use arithmaze_language::maze::Entries;
use arithmaze_language::syntax::wide_refusal;
use arithmaze_search::limits;
use input::{BakeInput, NamedMaze};
use names::Identifiers;
use proc_macro2::{Ident, TokenStream};
use store::SharedItems;

/// Solves mazes in a build script, and writes their solutions as constants.
///
/// ```no_run
/// // build.rs
/// fn main() -> Result<(), arithmaze_solver::Error> {
///     arithmaze_solver::Bake::new().folder("levels").hints(true).write("levels.rs")
/// }
/// ```
///
/// The crate then takes them in with
/// `mod levels { include!(concat!(env!("OUT_DIR"), "/levels.rs")); }`.
/// For `levels/warm-up.maze` that module holds:
///
/// - `pub const WARM_UP: Solution`, whose `maze()` has the transition table;
/// - `pub static WARM_UP_HINTS: HintTable`, if hints were asked for;
/// - `pub static WARM_UP_CERTIFICATE: Certificate`, if certificates were;
/// - `pub const ALL: &[Level]`, with every maze in the order in which they were added.
///
/// A file with `each` gives a `SolutionTable` alone, with no hints, certificate or place in `ALL`.
/// A name that starts with a digit gains `MAZE_`. The same input always gives the same bytes.
///
/// ```
/// use arithmaze_solver::{Bake, Maze};
///
/// let mut bake = Bake::new();
/// for year in 2026..2029 {
///     bake = bake.maze(&year.to_string(), format!("{year} => {}", year + 1).parse()?);
/// }
/// assert!(bake.to_rust()?.contains("pub const MAZE_2028: ::arithmaze::Solution"));
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "nothing is baked until `write` is called"]
pub struct Bake {
    inputs: Vec<BakeInput>,
    hints: bool,
    certificates: bool,
    visibility: Visibility,
    crate_name: Option<String>,
}

/// How visible the constants that [`Bake`] writes are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Visibility {
    /// `pub`.
    #[default]
    Public,
    /// `pub(crate)`, for a crate that denies `unreachable_pub`.
    Crate,
    /// Only to the module that includes them.
    Private,
}

impl Bake {
    /// An empty set of mazes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a `.maze` file. A relative path starts from the package's root.
    pub fn file(mut self, path: impl AsRef<Path>) -> Self {
        self.inputs.push(BakeInput::File(path.as_ref().into()));
        self
    }

    /// Adds each `.maze` file that is directly in a folder, in order of name, with `2`
    /// before `10`. Names that start with a dot are left out.
    pub fn folder(mut self, path: impl AsRef<Path>) -> Self {
        self.inputs.push(BakeInput::Folder(path.as_ref().into()));
        self
    }

    /// Adds a file of one maze a line, as the lab's `generate` prints them. Those in `pack.txt`
    /// are named `pack-1`, `pack-2` and so on. Blank lines and comments are not counted.
    pub fn lines(mut self, path: impl AsRef<Path>) -> Self {
        self.inputs.push(BakeInput::Lines(path.as_ref().into()));
        self
    }

    /// Adds a maze that the build script has made or read itself. It could have come from any
    /// file, so Cargo is then asked to watch all that the package holds, hidden folders included.
    /// Cargo cannot watch for new files directly beside a target folder. For a file outside the
    /// package, print `cargo::rerun-if-changed=PATH` yourself.
    pub fn maze(mut self, name: &str, maze: Maze) -> Self {
        self.inputs.push(BakeInput::Maze(name.into(), maze, None));
        self
    }

    /// Adds a table that the build script has made or read itself, as [`maze`](Self::maze) does.
    pub fn table(mut self, name: &str, table: MazeTable) -> Self {
        self.inputs.push(BakeInput::Maze(name.into(), table.first, Some(table.entries)));
        self
    }

    /// Whether every maze gets a hint table. If a maze's `values` are unbounded and it has no `hints`
    /// statement, its table holds the reachable states, as under `hints reachable`.
    pub fn hints(self, hints: bool) -> Self {
        Self { hints, ..self }
    }

    /// Whether every maze gets a certificate that its solution is cheapest.
    pub fn certificates(self, certificates: bool) -> Self {
        Self { certificates, ..self }
    }

    /// How visible the constants are.
    pub fn visibility(self, visibility: Visibility) -> Self {
        Self { visibility, ..self }
    }

    /// The name under which the package depends on `arithmaze`, if it has renamed it.
    /// A path to a re-export, such as `engine::mazes`, also works.
    pub fn crate_name(self, name: &str) -> Self {
        Self { crate_name: Some(name.into()), ..self }
    }

    /// Writes the constants to a file in `OUT_DIR`, and has Cargo watch the inputs.
    ///
    /// The bytes of hints and certificates go in files of their own beside it. A hint table from an
    /// earlier build is verified and used again, and a file that has not changed is not rewritten.
    ///
    /// # Errors
    ///
    /// As [`to_rust`](Self::to_rust), and if the file cannot be written.
    pub fn write(&self, file_name: impl AsRef<Path>) -> Result<(), Error> {
        let folder = env::var_os("OUT_DIR").ok_or_else(|| {
            Error::new("`OUT_DIR` is not set").with_help("outside a build script, use `to_rust`")
        })?;
        let path = Path::new(&folder).join(file_name);
        watch::inputs(&self.inputs, Path::new(&folder));
        let mut store = SharedItems::beside(&path);
        let rust = self.source(&mut store)?;
        store.write(&path, &rust)
    }

    /// The constants, as Rust source that needs no other file.
    ///
    /// # Errors
    ///
    /// If a maze cannot be read, is not solved or is past a limit, or if two names would
    /// give one constant. An error in a file has its line and column. The error is that of
    /// the first bad level, and it prints those of all the others after its own.
    pub fn to_rust(&self) -> Result<String, Error> {
        self.source(&mut SharedItems::default())
    }

    fn source(&self, store: &mut SharedItems) -> Result<String, Error> {
        let root = names::crate_path(self.crate_name.as_deref().unwrap_or("arithmaze"))?;
        let public = match self.visibility {
            Visibility::Public => "pub ",
            Visibility::Crate => "pub(crate) ",
            Visibility::Private => "",
        };
        let mut output = RustFile {
            root,
            public,
            store,
            identifiers: Identifiers::default(),
            items: String::new(),
        };
        let mut all = String::new();
        let mut errors = Vec::new();
        for level in self.inputs.iter().flat_map(BakeInput::levels) {
            match level.and_then(|level| output.level(&level, self).map_err(|why| level.blame(why)))
            {
                Ok(Some(entry)) => _ = writeln!(all, "    {entry},"),
                Ok(None) => {}
                Err(error) => errors.push(error),
            }
        }
        Error::all(errors)?;
        let all =
            if all.is_empty() { "&[]".into() } else { output.block(&format_args!("&[\n{all}]")) };
        let RustFile { root, store, identifiers, items, .. } = output;
        Ok(format!(
            "// Generated by arithmaze-solver. Edit the mazes, not this file.\n\n\
             const _: () = {root}::__private::require_version(\"{}\");\n{}{items}\n\
             /// Every maze here, with its name.\n{public}const ALL: &[{root}::Level] = {all};\n\n\
             // Keeps `dead_code` quiet about the constants that the program does not name.\n\
             const _: &[{root}::Level] = ALL;\n{}",
            env!("CARGO_PKG_VERSION"),
            identifiers.script_witnesses(),
            store.items(&root),
        ))
    }
}

/// The source as it is being written.
struct RustFile<'a> {
    root: String,
    public: &'static str,
    store: &'a mut SharedItems,
    identifiers: Identifiers,
    items: String,
}

impl RustFile<'_> {
    /// Adds a level's constants, and returns its entry in `ALL`, unless it is a table.
    fn level(&mut self, level: &NamedMaze, bake: &Bake) -> Result<Option<TokenStream>, Error> {
        let maze = &level.maze;
        let ordinary = |work| maze.ordinary().map_err(|_| wide_refusal(work));
        let name = self.identifiers.claim(&level.name, "")?;
        if let Some(Entries { each, values }) = level.table.clone() {
            let about = format!("A solution for each of `{values:?}`");
            let first = ordinary("a table")?;
            let solutions = Search::new(maze)
                .work(first, limits::BUDGET, |job| job.solution_table(each, values));
            let value = emit::table(
                &first.raw(),
                &solutions.map_err(|why| Error::new(why.to_string()))?.raw(),
                self.store,
            )?;
            self.item(&about, "const", &name, "SolutionTable", &value);
            let _ = writeln!(self.items, "const _: {}::SolutionTable = {name};", self.root);
            return Ok(None);
        }
        let for_hints = bake.hints.then(|| ordinary("a hint table")).transpose()?;
        let for_certificate = bake.certificates.then(|| ordinary("a certificate")).transpose()?;
        let solution = maze.solve().into_solution()?;
        let raw = solution.raw();
        let [start, end] = [maze.start, solution.end()].map(|value| maze.board().shown(value));
        let about = format!("From {start} to {end} in {}", solution.summary());
        let value = emit::solution(&raw, self.store)?;
        self.item(&about, "const", &name, "Solution", &value);

        let subject = Subject { maze: &raw.maze, solution: Some(&name) };
        let mut hints = None;
        let mut certificate = None;
        if let Some(maze) = for_hints {
            let value = self.hint_table(subject, maze, solution.end())?;
            let own = hints.insert(self.identifiers.claim(&level.name, "_HINTS")?);
            self.item(&format!("The hints for `{name}`"), "static", own, "HintTable", &value);
        }
        if let Some(ordinary) = for_certificate {
            let proof = Search::new(maze).certify_outcome(ordinary, &Ok(solution.path.clone()));
            let proof = proof.map_err(|why| Error::new(why.to_string()))?;
            let value = emit::certificate(subject, &proof.0.raw(), self.store)?;
            let own = certificate.insert(self.identifiers.claim(&level.name, "_CERTIFICATE")?);
            self.item(
                &format!("The certificate for `{name}`"),
                "static",
                own,
                "Certificate",
                &value,
            );
        }
        Ok(Some(emit::level(&level.name, &name, hints.as_ref(), certificate.as_ref())))
    }

    /// A level's `HintTable`, whose solution ends on `end`. Verifying the bytes of an earlier build is
    /// quicker than making them again.
    fn hint_table(
        &mut self,
        subject: Subject<'_>,
        maze: Ordinary<'_>,
        end: i64,
    ) -> Result<TokenStream, Error> {
        let only_reachable = takes_reachable_hints(maze);
        let key = format!("{}\n{only_reachable}", maze.maze);
        let is_right = |bytes: &Vec<u8>| {
            let hints = HintsRef::new(subject.maze, bytes);
            hints.is_sparse == only_reachable
                && (subject.maze.ends.choice().is_none() || hints.maze.ends.target == Some(end))
                && hints.verify_entries().is_ok()
        };
        let bytes = match self.store.kept(key.as_bytes()).filter(is_right) {
            Some(bytes) => bytes,
            None => hint_table::bytes(maze, only_reachable)?,
        };
        let included = self.store.keep(key.as_bytes(), &bytes)?;
        Ok(emit::hint_table(subject, &HintsRef::new(subject.maze, &bytes), &included, self.store))
    }

    /// An item's head is text, so that the file reads as Rust is usually written.
    fn item(&mut self, about: &str, keyword: &str, name: &Ident, kind: &str, value: &TokenStream) {
        let root = &self.root;
        let public = self.public;
        let value = self.block(value);
        let _ = write!(
            self.items,
            "\n/// {about}.\n{public}{keyword} {name}: {root}::{kind} = {value};\n"
        );
    }

    fn block(&self, body: &dyn Display) -> String {
        format!("{{\nuse {}::__private as baked;\n{body}\n}}", self.root)
    }
}

/// Whether a level's hint table holds only the states that a walk can reach.
fn takes_reachable_hints(Ordinary { maze, shared, .. }: Ordinary<'_>) -> bool {
    let is_unbounded = shared.rules.lowest == i64::MIN || shared.rules.highest == i64::MAX;
    let is_too_large = is_unbounded && shared.states() > limits::HINT_STATES;
    maze.settings().hints_reachable || (is_too_large && !maze.provenance.asks_for_all_hints)
}
