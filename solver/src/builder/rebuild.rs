//! Makes statements of a maze again.

use arithmaze_core::{Term, raw};
use arithmaze_language::board::Style;
use arithmaze_language::syntax::draft::Spanned;

use super::{Action, Builder};
use crate::{Cell, Grid, Maze};

impl Builder {
    /// The rows of a tile maze are left to the caller.
    fn of(maze: &raw::MazeRef<'_>, style: Style, ranges: &[Option<raw::OperandRange>]) -> Self {
        let mut builder = Self::new()
            .goal(maze.start, &maze.goal().ranges().collect::<Vec<_>>(), maze.goal_guards)
            .values(maze.lowest..=maze.highest)
            .avoid(maze.avoided);
        builder = builder
            .division(maze.division)
            .u_turns(maze.u_turns)
            .moves(maze.moves)
            .through(maze.through);
        builder = builder.after(maze.after_terms()).revisits(maze.revisits);
        builder.draft.wrapping = maze.wrapping.map(Spanned::nowhere);
        builder.draft.preference = maze.preference.map(Spanned::nowhere);
        builder.draft.title = maze.title.map(String::from);
        for (index, corridor) in maze.corridors.iter().enumerate().filter(|_| style != Style::Tiles)
        {
            let mut action = Action::from(maze.operation(index as u16));
            if let Some(&Some(range)) = ranges.get(index) {
                action = action.with_range(range);
            }
            builder = if style == Style::Buttons {
                builder.button(action)
            } else {
                builder.link(
                    maze.name(corridor.from),
                    maze.name(corridor.to),
                    corridor.two_way,
                    action,
                )
            };
        }
        if style != Style::Buttons {
            let exits =
                (0..maze.rooms.len() as u16).filter(|&room| maze.rooms[usize::from(room)].exit);
            builder = exits.fold(builder, |builder, room| builder.exit(maze.name(room)));
            if style == Style::Tiles && maze.cell(maze.entrance).is_none() {
                for &door in maze.doors_of(maze.entrance) {
                    builder = builder.enter_from(maze.name(maze.corridors[usize::from(door)].to));
                }
            } else {
                builder = builder.entrance(maze.name(maze.entrance));
            }
            builder =
                maze.visit.iter().fold(builder, |builder, &room| builder.visit(maze.name(room)));
        }
        builder
    }

    fn with_grid(self, grid: &Grid) -> Self {
        let tiles = |row| {
            (0..grid.columns()).map(move |column| grid.tile(Cell { row, column }).map(Action::from))
        };
        (0..grid.rows())
            .fold(self, |builder, row| builder.row(tiles(row)))
            .directions(grid.directions())
    }

    /// The rows that make a baked maze's corridors. A tile that none enters is taken to add 0.
    fn with_tiles_of(mut self, maze: &raw::MazeRef<'_>) -> Self {
        let plain = |&room: &u16| (room != raw::WALL).then(|| Action::from(Term::Add(0)));
        let rows = maze.cells.chunks(maze.columns.into());
        let mut rows: Vec<Vec<_>> = rows.map(|row| row.iter().map(plain).collect()).collect();
        let mut directions = Vec::new();
        for (index, corridor) in maze.corridors.iter().enumerate() {
            let to = maze.cell(corridor.to).expect("every corridor leads onto a tile");
            rows[to.row][to.column] = Some(maze.operation(index as u16).into());
            directions.extend(maze.cell(corridor.from).map(|from| from.toward(to).direction()));
        }
        self.draft.directions = Some(Spanned::nowhere(directions));
        rows.into_iter().fold(self, Self::row)
    }
}

impl From<&Maze> for Builder {
    /// All its statements, to be changed or added to.
    fn from(maze: &Maze) -> Self {
        let mut builder = Self::of(&maze.raw(), maze.board.style, &maze.board.ranges);
        if let Some(grid) = maze.grid() {
            builder = builder.with_grid(grid);
        }
        builder.draft.budget = maze.board.budget;
        if maze.board.hints_reachable || maze.provenance.asks_for_all_hints {
            builder = builder.hints_reachable(maze.board.hints_reachable);
        }
        builder
    }
}

impl From<arithmaze_core::Maze> for Maze {
    /// A baked maze, to search at run time. Saved walks open on either.
    fn from(baked: arithmaze_core::Maze) -> Self {
        let maze = &baked.raw();
        let is_keypad = maze.rooms.len() == 1
            && maze.name(0) == "keypad"
            && maze.revisits
            && maze.visit.is_empty();
        let builder = if maze.is_tiled() {
            Builder::of(maze, Style::Tiles, &[]).with_tiles_of(maze)
        } else if is_keypad && maze.corridors.iter().all(|corridor| !corridor.two_way) {
            Builder::of(maze, Style::Buttons, &[])
        } else {
            Builder::of(maze, Style::Rooms, &[])
        };
        builder.build().expect("a baked maze was once read within the same limits")
    }
}
