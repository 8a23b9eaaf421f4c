//! Reads what is to be baked.

use std::ops::Range;
use std::path::{Path, PathBuf};

use arithmaze_core::Escaped;
use arithmaze_language::maze::Entries;
use arithmaze_language::syntax::empty;
use unicode_normalization::UnicodeNormalization;

use crate::{Builder, Error, Maze, Source};

#[derive(Clone, Debug)]
pub(super) enum BakeInput {
    File(PathBuf),
    Folder(PathBuf),
    Lines(PathBuf),
    /// For a table, the maze is its first.
    Maze(String, Maze, Option<Entries>),
}

impl BakeInput {
    /// Each of its mazes, or why that cannot be read.
    pub fn levels(&self) -> Vec<Result<NamedMaze, Error>> {
        let file = |path: &PathBuf| NamedMaze::read(Source::from_file(path)?, "");
        let levels = match self {
            Self::File(path) => Ok(vec![file(path)]),
            Self::Folder(path) => {
                Source::paths_in(path).map(|paths| paths.iter().map(file).collect())
            }
            Self::Lines(path) => Source::from_file(path).and_then(|source| {
                let line = |(line, number)| NamedMaze::read(line, &format!("-{number}"));
                let levels: Vec<_> = source.lines().zip(1..).map(line).collect();
                if levels.is_empty() { Err(empty(&source)) } else { Ok(levels) }
            }),
            Self::Maze(name, maze, table) => Ok(vec![Ok(NamedMaze {
                name: composed(name),
                maze: maze.clone(),
                table: table.clone(),
                origin: None,
            })]),
        };
        levels.unwrap_or_else(|error| vec![Err(error)])
    }
}

pub(super) struct NamedMaze {
    pub name: String,
    pub maze: Maze,
    pub table: Option<Entries>,
    /// Its file, and the statement there that gives the start and the target.
    origin: Option<(Source, Range<usize>)>,
}

impl NamedMaze {
    fn read(source: Source, suffix: &str) -> Result<Self, Error> {
        let builder = Builder::from_sources(std::slice::from_ref(&source))?;
        let maze =
            if builder.is_table() { builder.build_table()?.first } else { builder.build()? };
        let table = builder.draft.table().map(|table| table.value);
        let draft = builder.draft;
        let ends =
            draft.start.zip(draft.target).map(|(start, target)| start.span.start..target.span.end);
        let name =
            composed(&Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy())
                + suffix;
        Ok(Self { name, maze, table, origin: ends.map(|ends| (source, ends)) })
    }

    /// Places an error at the maze's start and target, or else adds the maze's name.
    pub fn blame(&self, error: Error) -> Error {
        match &self.origin {
            Some((source, ends)) => error.at(source, ends.clone()),
            None => error.about(&format!("maze `{}`", Escaped::line(&self.name))),
        }
    }
}

/// Some systems store a letter and its accent apart in a file's name.
fn composed(name: &str) -> String {
    name.nfc().collect()
}
