//! Checks that a maze has only the statements which its macro takes.

use arithmaze_language::Problem;
use arithmaze_language::syntax::{End, Spanned};

use crate::input::Input;
use crate::which::Macro;

/// Refuses statements that this macro does not take.
pub fn check_statements(which: Macro, input: &Input) -> Result<(), Problem> {
    let draft = &input.draft;
    if let Some(answer) = draft.answer.as_ref().filter(|_| which != Macro::VerifyPath) {
        return Err(Problem::new(
            answer.span,
            "`answer` works only in `verify_path!`",
            "remove it, or use that macro",
        ));
    }
    let block = draft.operations().iter().find_map(|operation| {
        let name = operation.extras().ranged.as_ref().filter(|ranged| !ranged.is_cost);
        operation.extras().block.or_else(|| Some(name?.name.as_ref()?.span))
    });
    if let Some(span) = block.filter(|_| !matches!(which, Macro::UnrollMaze | Macro::UnrollText)) {
        return Err(Problem::new(
            span,
            "blocks, and names for their operands, work only in `unroll_maze!` and `unroll_text!`",
            "remove it, or use one of those macros",
        ));
    }
    // A bare string literal has no room for the item that makes the compiler track a file.
    if let Some(file) = draft.file.as_ref().filter(|_| which == Macro::UnrollText) {
        let message = "`unroll_text!` cannot take a `file`, because editing it would not rebuild";
        return Err(Problem::new(file.span, message, "write the file's statements here"));
    }
    if let Some(span) = draft.select {
        if which != Macro::UnrollMaze {
            let help = "remove it; to look an entry up in a table, use `get`";
            return Err(Problem::new(span, "`select` works only in `unroll_maze!`", help));
        } else if draft.table().is_none() {
            let help = "give one end a range, as in `1 => each 2..=255`, or remove it";
            return Err(Problem::new(span, "`select` needs `each`", help));
        }
    }
    let is_open = draft.target.as_ref().is_some_and(|target| target.value == End::Any);
    let is_constant = |end: &&Spanned<End>| end.value == End::Constant;
    match draft.start.as_ref().filter(is_constant).or(draft.target.as_ref().filter(is_constant)) {
        Some(end) if !matches!(which, Macro::SolveMaze | Macro::Maze) => Err(Problem::new(
            end.span,
            "this macro cannot read a named constant",
            "write the number, or arithmetic on literals; only `solve_maze!` and `maze!` take constants",
        )),
        Some(end) if which == Macro::SolveMaze && is_open && draft.preference.is_some() => {
            Err(Problem::new(
                end.span,
                "under `prefer`, the start cannot be a named constant",
                "const evaluation does not search for a best value; write the number, or use a build script",
            ))
        }
        _ => Ok(()),
    }
}
