//! Crates outside the checkout that depend on it, as a user's would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The target folder of every such crate. `trybuild` uses it too, so the macros are built once.
pub fn shared_target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("../tests/trybuild")
}

pub struct User(TempDir);

impl User {
    /// A crate that knows `arithmaze` as `mazes`, and has the solver for a build script.
    pub fn new(name: &str) -> Self {
        let user = Self(TempDir::new().unwrap());
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2021'\n\
             [dependencies]\nmazes = {{ package = 'arithmaze', path = '{ROOT}' }}\n\
             [build-dependencies]\narithmaze-solver = {{ path = '{ROOT}/solver' }}\n[workspace]"
        );
        user.write("Cargo.toml", manifest);
        fs::copy(Path::new(ROOT).join("Cargo.lock"), user.path("Cargo.lock")).unwrap();
        user
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["--quiet", "--offline", "--color=never"])
            .args(arguments.split(' '))
            .current_dir(&self.0);
        cargo.env("CARGO_TARGET_DIR", shared_target()).env("CARGO_INCREMENTAL", "0");
        cargo
    }

    fn cargo(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// The output of a Cargo command that must succeed with no warning.
    #[track_caller]
    pub fn succeeds(&self, arguments: &str) -> String {
        let output = self.cargo(arguments);
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// Checks that `cargo check` fails, and says all of these things. Returns all that it says.
    #[track_caller]
    pub fn is_refused(&self, causes: &[&str]) -> String {
        let output = self.cargo("check");
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && causes.iter().all(|cause| errors.contains(cause)),
            "{errors}"
        );
        errors.into()
    }
}
