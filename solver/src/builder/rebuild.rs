//! Makes statements of a maze again.

use arithmaze_core::Term;
use arithmaze_core::raw::{
    Board, CorridorRow, EndsRef, MazeRef, NamedNumber, OperandRange, Rules, WALL,
};
use arithmaze_language::maze::Style;
use arithmaze_language::syntax::KEYPAD;
use arithmaze_language::syntax::draft::Spanned;

use super::{Action, Builder};
use crate::{Cell, Grid, Maze};

impl Builder {
    /// The statements of a maze, apart from its rooms and corridors.
    fn of(board: &Board<'_>, rules: &Rules<&[i64]>, ends: &EndsRef<'_>) -> Self {
        let goal = ends.goal(board.numbers);
        let builder = if board.numbers.is_empty() {
            Self::new()
                .goal(ends.start, &goal.ranges().collect::<Vec<_>>(), goal.guards())
                .values(rules.values())
                .avoid(rules.avoided)
                .through(rules.through)
                .after(board.after_terms())
        } else {
            let declare = |builder: Self, own: &NamedNumber| {
                builder.number(own.name(), own.lowest..=own.highest())
            };
            board
                .numbers
                .iter()
                .fold(Self::new(), declare)
                .tuples(board.numbers_in(ends.start), goal.tuples())
        };
        let mut builder = builder
            .division(rules.division)
            .u_turns(rules.u_turns)
            .moves(rules.moves)
            .revisits(rules.revisits);
        builder.draft.wrapping = rules.wrapping.map(Spanned::nowhere);
        builder.draft.preference = ends.preference.map(Spanned::nowhere);
        builder.draft.title = board.title.map(String::from);
        builder
    }

    /// Adds a board's corridors or buttons, and names its entrance and exits. The rows of a tile maze
    /// are left to the caller.
    fn with_board(
        mut self,
        board: &Board<'_>,
        style: Style,
        ranges: &[Option<OperandRange>],
    ) -> Self {
        for index in (0..board.corridor_count() as u16).filter(|_| style != Style::Tiles) {
            let mut action = Action::from(board.operation(index));
            if let Some(&Some(range)) = ranges.get(usize::from(index)) {
                action = action.with_range(range);
            }
            let CorridorRow { from, to, two_way, .. } = board.corridor(index);
            self = match style {
                Style::Buttons => self.button(action),
                _ => self.link(board.name(from), board.name(to), two_way, action),
            };
        }
        if style == Style::Buttons {
            return self;
        }
        for exit in (0..board.room_count() as u16).filter(|&room| board.is_exit(room)) {
            self = self.exit(board.name(exit));
        }
        if board.starts_outside() {
            for door in board.doors_of(board.entrance) {
                self = self.enter_from(board.name(board.corridor(door).to));
            }
        } else {
            self = self.entrance(board.name(board.entrance));
        }
        board.visit.iter().fold(self, |builder, &room| builder.visit(board.name(room)))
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
    fn with_tiles_of(mut self, board: &Board<'_>) -> Self {
        let plain = |room: &[u8; 2]| {
            (u16::from_le_bytes(*room) != WALL).then(|| Action::from(Term::Add(0)))
        };
        let rows = board.cell_rows.chunks(board.columns.into());
        let mut rows: Vec<Vec<_>> = rows.map(|row| row.iter().map(plain).collect()).collect();
        let mut directions = Vec::new();
        for index in 0..board.corridor_count() as u16 {
            let corridor = board.corridor(index);
            let to = board.cell(corridor.to).expect("every corridor leads onto a tile");
            rows[to.row][to.column] = Some(board.operation(index).into());
            directions.extend(board.cell(corridor.from).map(|from| from.toward(to).direction()));
        }
        self.draft.directions = Some(Spanned::nowhere(directions));
        rows.into_iter().fold(self, Self::row)
    }
}

impl From<&Maze> for Builder {
    /// All its statements, to be changed or added to.
    fn from(maze: &Maze) -> Self {
        let settings = maze.settings();
        let mut builder = Self::of(maze.board(), maze.rules(), &maze.ends()).with_board(
            maze.board(),
            settings.style,
            maze.ranges(),
        );
        if let Some(grid) = maze.grid() {
            builder = builder.with_grid(grid);
        }
        builder.draft.budget = settings.budget;
        if settings.hints_reachable || maze.provenance.asks_for_all_hints {
            builder = builder.hints_reachable(settings.hints_reachable);
        }
        builder
    }
}

impl From<arithmaze_core::Maze> for Maze {
    /// A baked maze, to search at run time. Saved walks open on either.
    fn from(baked: arithmaze_core::Maze) -> Self {
        let MazeRef { board, rules, ends, .. } = &baked.raw();
        let is_keypad = board.room_count() == 1
            && board.name(0) == KEYPAD
            && rules.revisits
            && board.visit.is_empty()
            && (0..board.corridor_count() as u16).all(|corridor| !board.corridor(corridor).two_way);
        let builder = Builder::of(board, rules, ends);
        let builder = if board.is_tiled() {
            builder.with_board(board, Style::Tiles, &[]).with_tiles_of(board)
        } else {
            builder.with_board(board, if is_keypad { Style::Buttons } else { Style::Rooms }, &[])
        };
        builder.build().expect("a baked maze was once read within the same limits")
    }
}
