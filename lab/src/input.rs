//! Where a maze or an answer comes from.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use arithmaze_solver::{Builder, Maze, Source};
use arithmaze_workshop::Encoding;
use clap::Args;

use crate::status::Failure;

#[derive(Args)]
pub struct MazeArgs {
    /// The maze, such as '2011 => 2012; division truncating'. With --file, it overrides the file
    #[arg(allow_hyphen_values = true)]
    pub text: Option<String>,
    /// A .maze file, or - for standard input
    #[arg(long, short, value_name = "PATH")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub files: Files,
}

impl MazeArgs {
    /// The file and then the text, if they are given.
    pub fn sources(&self) -> Result<Vec<Source>, Failure> {
        let file = self.file.as_deref().map(|path| self.files.read(path)).transpose()?;
        Ok(file.into_iter().chain(self.text.as_deref().map(text).transpose()?).collect())
    }

    /// One maze whose moves can be listed.
    pub fn read(&self) -> Result<Maze, Failure> {
        listable(self.statements()?.build()?)
    }

    /// The statements of the file and the text, of which there must be at least one.
    pub fn statements(&self) -> Result<Builder, Failure> {
        let sources = self.sources()?;
        if sources.is_empty() {
            return Err(Failure::bad_input(
                "no maze is given",
                "give one, such as '2011 => 2012', or use --file",
            ));
        }
        Ok(Builder::from_sources(&sources)?)
    }

    pub fn refuse_shared_input(&self, other: Option<&Path>, what: &str) -> Result<(), Failure> {
        if [self.file.as_deref(), other].iter().all(|path| path.is_some_and(is_standard_input)) {
            return Err(Failure::bad_input(
                format!("the maze and the {what} cannot both come from standard input"),
                "put one of them in a file",
            ));
        }
        Ok(())
    }
}

/// Refuses a wide board, which only `solve` and `check` take.
pub fn listable(maze: Maze) -> Result<Maze, Failure> {
    maze.refuse_if_wide("this command")?;
    Ok(maze)
}

/// The TEXT argument. It may start with `-`, so a mistyped flag ends up here too.
pub fn text(text: &str) -> Result<Source, Failure> {
    let is_one_word = !text.contains([' ', '=', ';']);
    if text.starts_with('-') && text.trim_start_matches('-').starts_with(char::is_alphabetic) {
        Err(Failure::bad_input(format!("unknown option `{text}`"), "see --help"))
    } else if is_one_word
        && (Path::new(text).is_file()
            || Path::new(text).extension().is_some_and(|end| end == "maze"))
    {
        Err(Failure::bad_input(
            format!("`{text}` is a path, not a maze"),
            format!("write --file {text}"),
        ))
    } else {
        Ok(Source::new("TEXT", text))
    }
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// How a command reads its files.
#[derive(Args)]
#[group(skip)]
pub struct Files {
    /// The encoding of each file that has no byte-order mark, such as windows-1252 [default: UTF-8]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
}

impl Files {
    pub fn encoding(&self) -> Encoding {
        self.encoding.unwrap_or_default()
    }

    /// The text of a file, or of standard input.
    pub fn read(&self, path: &Path) -> Result<Source, Failure> {
        Ok(self.encoding().source(&name(path), &bytes(path, Source::MOST_BYTES + 1)?)?)
    }

    /// Each maze of a file that has one a line, with what to call it in an error.
    pub fn lines(&self, path: &Path) -> Result<Vec<(Source, String)>, Failure> {
        let each = |line: Source| {
            let origin = format!("line {} of `{}`", line.first_line(), line.name());
            // `generate` may have printed it as JSON.
            let json: Option<serde_json::Value> = serde_json::from_str(line.text()).ok();
            let maze = json.as_ref().and_then(|json| json["maze"].as_str());
            (maze.map_or(line, |maze| Source::new(&origin, maze)), origin)
        };
        Ok(self.read(path)?.lines().map(each).collect())
    }
}

/// What errors call a file.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

/// The first bytes of a file, or of standard input.
pub fn bytes(path: &Path, most: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let mut read = |reader: &mut dyn Read| reader.take(most as u64).read_to_end(&mut bytes);
    let result = if is_standard_input(path) {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    result.map_err(|cause| {
        Failure::bad_input(
            format!("cannot read `{}`: {cause}", path.display()),
            "check the path, and that it may be read",
        )
    })?;
    Ok(bytes)
}
