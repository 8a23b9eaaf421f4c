//! The static data behind a baked maze, with the code that its features need.

use core::fmt;

use crate::format::write_line;
use crate::model::features::{self, Features};
use crate::model::{Board, Marks, MazeRef, PathRef, WriteOperation, write_operation};
use crate::{VerifyError, Violation};

type Apply = fn(&MazeRef<'static>, u16, i64) -> Result<i64, Violation>;
type WriteLine = fn(&Board<'_>, i64, PathRef<'_>, i64, &mut fmt::Formatter<'_>) -> fmt::Result;
type Spend = fn(&MazeRef<'static>, u16, u16, Marks) -> Result<Marks, Violation>;
type Arrive = fn(&MazeRef<'static>, u16, i64, Marks) -> Marks;

/// All of a maze but its start and its target, which the entries of a table share.
///
/// Iterators and `Display` have code only for plain arithmetic. They reach any other code through the
/// pointers here, so that a program links it only if one of its mazes needs it. Const evaluation
/// cannot call a pointer, so each `const fn` has the code for all features.
#[derive(Debug)]
pub struct SharedMaze {
    pub(crate) raw: MazeRef<'static>,
    /// A hash of the board, the rules, and the ranges and guards of any goal. A saved walk holds
    /// it, and it tells in constant time whether a walk is on a hint table's maze.
    pub(crate) fingerprint: u64,
    features: Features,
    apply: Option<Apply>,
    spend: Option<Spend>,
    arrive: Option<Arrive>,
    pub(crate) write_operation: Option<WriteOperation>,
    pub(crate) write_line: Option<WriteLine>,
}

impl SharedMaze {
    /// `FEATURES` must be those of the maze, which its verification checks.
    pub const fn new<const FEATURES: Features>(raw: MazeRef<'static>, fingerprint: u64) -> Self {
        let has_marks = FEATURES & features::MARKS != 0;
        Self {
            raw,
            fingerprint,
            features: FEATURES,
            apply: if FEATURES & features::APPLIED == 0 {
                None
            } else {
                Some(MazeRef::apply_with::<FEATURES>)
            },
            write_line: if FEATURES & features::PRINTED == 0 {
                None
            } else {
                Some(write_line::<FEATURES>)
            },
            spend: if has_marks { Some(MazeRef::spend) } else { None },
            arrive: if has_marks { Some(MazeRef::arrive) } else { None },
            write_operation: if FEATURES & features::PRINTED == 0 {
                None
            } else {
                Some(write_operation::<FEATURES>)
            },
        }
    }

    /// Checks that the code was chosen for this maze.
    pub(crate) const fn verify_features(&self) -> Result<(), VerifyError> {
        if self.features == self.raw.features() {
            Ok(())
        } else {
            Err(VerifyError::whole("the maze's code is not for the terms and rules that it has"))
        }
    }

    /// [`MazeRef::apply`], with only the code that this maze needs.
    #[inline]
    pub(crate) fn apply(&self, corridor: u16, value: i64) -> Option<i64> {
        match self.apply {
            Some(apply) => apply(&self.raw, corridor, value).ok(),
            None => self.raw.apply_with::<0>(corridor, value).ok(),
        }
    }

    /// The same for [`MazeRef::spend`].
    #[inline]
    pub(crate) fn spend(&self, corridor: u16, room: u16, marks: Marks) -> Option<Marks> {
        self.spend.map_or(Some(0), |spend| spend(&self.raw, corridor, room, marks).ok())
    }

    /// The same for [`MazeRef::arrive`].
    #[inline]
    pub(crate) fn arrive(&self, room: u16, value: i64, marks: Marks) -> Marks {
        self.arrive.map_or(0, |arrive| arrive(&self.raw, room, value, marks))
    }
}
