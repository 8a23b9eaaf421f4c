//! `draw`, `worksheet` and `export`.

use arithmaze_solver::{Maze, Solution, Source, Strategy};
use arithmaze_workshop::{Export, Picture, Worksheet};
use rayon::prelude::*;

use crate::cli::{self, PictureFormat};
use crate::input;
use crate::output::{Out, write_file};
use crate::progress::{Progress, searching};
use crate::status::{CommandResult, Failure, Status, note, require_solved};

const MOST_PUZZLES: usize = 1_000;

fn solve(maze: &Maze) -> Result<Solution, Failure> {
    require_solved(searching(maze, Strategy::Auto, false, |search, _| search.solve()), "this maze")
}

pub fn draw(args: &cli::DrawArgs, out: &mut Out) -> CommandResult {
    let maze = args.maze.read()?;
    let solution = args.solution.then(|| solve(&maze)).transpose()?;
    let picture = solution.as_ref().map_or(Picture::new(&maze), Picture::solved);
    let picture = args.title.as_deref().map_or(picture, |title| picture.title(title));
    let text = match args.format {
        PictureFormat::Svg => picture.svg()?,
        PictureFormat::Dot => picture.dot(),
    };
    args.output.write(&text, out).map(|()| Status::Success)
}

pub fn export(args: &cli::ExportArgs, out: &mut Out) -> CommandResult {
    let json =
        Export::new(&solve(&args.maze.read()?)?).hints(args.hints).numbers(out.numbers()).json()?;
    args.output.write(&(json + "\n"), out).map(|()| Status::Success)
}

pub fn worksheet(args: &cli::WorksheetArgs, out: &mut Out) -> CommandResult {
    let puzzles = puzzles(args)?;
    let (progress, mut solutions) = (Progress::new(Some(puzzles.len() as u64)), Vec::new());
    for batch in puzzles.chunks(4 * rayon::current_num_threads()) {
        let verdicts: Vec<_> = batch.par_iter().map(|puzzle| puzzle.maze.solve()).collect();
        for (puzzle, verdict) in batch.iter().zip(verdicts) {
            solutions.push(require_solved(verdict, &puzzle.origin)?);
        }
        progress.show(solutions.len() as u64, format!("{} solved", solutions.len()));
    }
    drop(progress);
    let sheet = Worksheet::new(&solutions)
        .paper(args.paper)
        .example(args.example)
        .large_print(args.large_print);
    let sheet = // `check --lines` numbers the puzzles in the order given, so the paper must too.
sheet.keep_order(args.keep_order || args.lines.is_some()).hide_par(args.hide_par);
    let sheet = args.title.as_deref().map_or(sheet, |title| sheet.title(title));
    let page = if args.key.is_some() || args.no_key { sheet.puzzles_html() } else { sheet.html() };
    if args.example && !page.contains(r#"<section class="example">"#) {
        note(
            "there is no worked example, since none of these boards has a short puzzle with other ends",
        );
    }
    if let Some(key) = &args.key {
        args.output.refuse_clash(key)?;
    }
    args.output.write(&page, out)?;
    args.key
        .as_ref()
        .map_or(Ok(()), |key| write_file(key, &sheet.key_html(), args.output.force))?;
    Ok(Status::Success)
}

struct NamedPuzzle {
    maze: Maze,
    /// What to call it in an error.
    origin: String,
}

fn puzzles(args: &cli::WorksheetArgs) -> Result<Vec<NamedPuzzle>, Failure> {
    let text = args.text.as_deref().map(input::text).transpose()?;
    let mut puzzles = Vec::new();
    let mut add = |source: Option<Source>, origin: String| {
        if puzzles.len() == MOST_PUZZLES {
            return Err(Failure::bad_input(
                format!("a worksheet may have at most {MOST_PUZZLES} puzzles"),
                "make several",
            ));
        }
        let maze = Maze::from_sources(&source.into_iter().chain(text.clone()).collect::<Vec<_>>())?;
        let maze = input::listable(maze)?;
        puzzles.push(NamedPuzzle { maze, origin });
        Ok(())
    };
    for path in &args.file {
        let paths = if path.is_dir() { Source::paths_in(path)? } else { vec![path.clone()] };
        for path in &paths {
            let source = args.files.read(path)?;
            let origin = format!("`{}`", source.name());
            add(Some(source), origin)?;
        }
    }
    if let Some(path) = &args.lines {
        for (source, origin) in args.files.lines(path)? {
            add(Some(source), origin)?;
        }
    } else if args.file.is_empty() {
        add(None, "this maze".into())?;
    }
    if puzzles.is_empty() {
        return Err(Failure::bad_input(
            "there are no puzzles to print",
            "give --lines one maze a line, as `generate` prints them",
        ));
    }
    Ok(puzzles)
}
