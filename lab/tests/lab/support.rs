//! Runs the lab.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const LAB: &str = env!("CARGO_BIN_EXE_arithmaze-lab");
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Each line of standard output.
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs it in a folder, with the arguments that a shell would make of `line`.
pub fn lab_in(folder: impl AsRef<Path>, line: &str, input: &str) -> Ran {
    let mut lab = Command::new(LAB);
    lab.args(shlex::split(line).unwrap()).current_dir(folder);
    let mut child =
        lab.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may exit without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

pub fn lab(line: &str) -> Ran {
    lab_in(ROOT, line, "")
}
