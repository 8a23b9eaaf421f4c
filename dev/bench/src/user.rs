//! Crates outside the workspace, built as a user would build them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::measure::{Usage, median, once, root, usage};

/// A library crate in a temporary folder.
pub struct User(TempDir);

impl User {
    /// A crate that depends on arithmaze, which is already built.
    pub fn new() -> Self {
        let user =
            Self::with_dependency(&format!("arithmaze = {{ path = '{}' }}", root().display()));
        user.cargo("check");
        user
    }

    /// The same for `phf`, which is the peer for build times.
    pub fn of_phf() -> Self {
        let user = Self::with_dependency("phf = { version = '0.14', features = ['macros'] }");
        let fetched =
            Command::new(env!("CARGO")).args(["fetch", "-q"]).current_dir(&user.0).status();
        assert!(fetched.unwrap().success());
        user.cargo("check");
        user
    }

    /// A crate whose build script can use `arithmaze-solver`. Nothing is built yet.
    pub fn with_solver() -> Self {
        let root = root().display();
        Self::with_dependency(&format!(
            "arithmaze = {{ path = '{root}' }}\n\
             [build-dependencies]\narithmaze-solver = {{ path = '{root}/solver' }}"
        ))
    }

    fn with_dependency(line: &str) -> Self {
        let user = Self(TempDir::new().unwrap());
        let package = "[package]\nname = 'user'\nedition = '2024'";
        user.write("Cargo.toml", &format!("{package}\n[dependencies]\n{line}\n[workspace]"));
        user.write("src/lib.rs", "");
        fs::copy(root().join("Cargo.lock"), user.path("Cargo.lock")).unwrap();
        user
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Incremental compilation is off, or a repeat would reuse the constants that it is meant to time.
    pub fn command(&self, command: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([command, "-q", "--offline"]).current_dir(&self.0);
        cargo.env("CARGO_TARGET_DIR", self.path("target")).env("CARGO_INCREMENTAL", "0");
        cargo
    }

    pub fn cargo(&self, command: &str) -> Duration {
        once(|| assert!(self.command(command).status().unwrap().success()))
    }

    /// The median time of a Cargo command, with this as the crate's source.
    pub fn time(&self, command: &str, source: &str) -> Duration {
        let rebuild = |_| {
            self.write("src/lib.rs", source);
            self.cargo(command)
        };
        median((0..3).map(rebuild).collect())
    }

    /// What one Cargo command uses, with this as the crate's source.
    pub fn usage(&self, command: &str, source: &str) -> Usage {
        self.write("src/lib.rs", source);
        usage(&self.command(command))
    }

    /// Builds every program of the crate in release, and gives the size of each one named. The size is
    /// the sum of its sections, less the one that only pads to a page.
    pub fn program_sizes(&self, names: &[String], has_lto: bool) -> Vec<u64> {
        let mut cargo = self.command("build");
        cargo
            .env("CARGO_PROFILE_RELEASE_STRIP", "true")
            .env("CARGO_PROFILE_RELEASE_LTO", has_lto.to_string());
        assert!(cargo.arg("--release").status().unwrap().success());
        let size = |name: &String| {
            let program = self.path("target/release").join(name);
            let table =
                Command::new("size").arg("-A").arg(program).output().expect("binutils has `size`");
            let table = String::from_utf8(table.stdout).unwrap();
            let sections = table
                .lines()
                .filter(|line| line.starts_with('.') && !line.starts_with(".relro_padding"));
            sections
                .map(|line| line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap())
                .sum()
        };
        names.iter().map(size).collect()
    }
}
