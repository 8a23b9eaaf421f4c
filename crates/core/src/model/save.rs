//! Saved walks. They are stored data: what is written here must open in every later release.

use core::{error::Error, fmt, str::FromStr};

use super::{EndsRef, MazeRef, Place};

/// Where a walk has got to, as short text that names its maze and its own version.
///
/// ```
/// use arithmaze::{Maze, RestoreError, Walk, maze};
///
/// const BOARD: Maze = maze!(9 => 10);
/// let walk = BOARD.walk().moves().next().unwrap().after();
///
/// let text = walk.save().to_string();
/// let again: Walk = BOARD.restore(text.parse()?)?;
/// assert_eq!(again, walk);
/// assert_eq!(maze!(9 => 11).restore(walk.save()), Err(RestoreError::OtherMaze));
/// # Ok::<(), RestoreError>(())
/// ```
///
/// A checksum catches damage and editing by hand. It is no defence against a player who
/// reads this crate's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Save {
    maze: u64,
    place: Place,
}

/// Why a [`Save`] cannot be read or restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RestoreError {
    /// The text is not a saved walk, or has been cut short or edited.
    Damaged,
    /// The walk was saved by a later release.
    NewerVersion,
    /// The walk was saved on a maze with another board, ends or rules.
    OtherMaze,
}

/// Mixes words into a hash, by the finaliser of Sebastiano Vigna's `SplitMix64`.
const fn mix(mut hash: u64, mut words: &[u64]) -> u64 {
    while let [word, rest @ ..] = words {
        hash = (hash ^ *word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        hash = (hash ^ hash >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        hash = (hash ^ hash >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        hash ^= hash >> 31;
        words = rest;
    }
    hash
}

/// A hash of a whole maze, given its fingerprint.
pub(crate) const fn identity(fingerprint: u64, ends: &EndsRef<'_>) -> u64 {
    if let Some(target) = ends.target {
        return mix(fingerprint, &[ends.start as u64, target as u64]);
    }
    let mut hash = mix(fingerprint, &[ends.start as u64]);
    let mut index = 0;
    while index < ends.tuples.items.len() {
        let [first, last] = ends.tuples.item(index);
        (hash, index) = (mix(hash, &[first as u64, last as u64]), index + 1);
    }
    hash
}

impl MazeRef<'_> {
    /// The saved place, and its row in the transition table. `fingerprint` is that of this maze.
    #[inline]
    pub fn restore(&self, fingerprint: u64, save: Save) -> Result<(u16, Place), RestoreError> {
        let Save { maze, place } = save;
        if maze != identity(fingerprint, &self.ends) {
            return Err(RestoreError::OtherMaze);
        }
        let mut rows =
            (0..self.table.position_count() as u16).map(|index| self.table.position(index));
        let row = rows.position(|row| (row.room, row.came_by) == (place.room, place.came_by));
        // Whatever the checksum says, no walk may exist that would index past a hint table.
        let possible = (self.rules.lowest..=self.rules.highest).contains(&place.value)
            && place.moves <= self.rules.moves.most()
            && place.marks.unbounded_shr(self.rules.marks.into()) == 0;
        row.filter(|_| possible).map(|row| (row as u16, place)).ok_or(RestoreError::Damaged)
    }
}

impl Save {
    #[doc(hidden)]
    pub const fn new(fingerprint: u64, ends: &EndsRef<'_>, place: Place) -> Self {
        Self { maze: identity(fingerprint, ends), place }
    }

    /// What is written after the version, the checksum last.
    #[inline]
    fn fields(&self) -> [u64; 9] {
        let Place { value, moves, cost, marks, room, came_by } = self.place;
        let came_by = came_by.map_or(0, |corridor| u64::from(corridor) + 1);
        // The sign goes last, so that a small negative value is short too.
        let value = (value << 1 ^ value >> 63) as u64;
        let (high, low) = ((marks >> 64) as u64, marks as u64);
        let mut fields = [self.maze, room.into(), came_by, value, moves as u64, cost, high, low, 0];
        fields[8] = mix(0, &fields) >> 24;
        fields
    }

    #[inline]
    fn from_fields(fields: [u64; 9]) -> Option<Self> {
        let [maze, room, came_by, value, moves, cost, high, low, _] = fields;
        let place = Place {
            value: (value >> 1) as i64 ^ -((value & 1) as i64),
            moves: moves.try_into().ok()?,
            cost,
            marks: u128::from(high) << 64 | u128::from(low),
            room: room.try_into().ok()?,
            came_by: came_by.checked_sub(1).map(u16::try_from).transpose().ok()?,
        };
        Some(Self { maze, place }).filter(|save| save.fields() == fields)
    }
}

impl fmt::Display for Save {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("walk1")?;
        self.fields().iter().try_for_each(|field| write!(f, "-{field:x}"))
    }
}

impl FromStr for Save {
    type Err = RestoreError;

    /// Space around the text, such as the end of a line, is ignored.
    #[inline]
    fn from_str(text: &str) -> Result<Self, RestoreError> {
        let mut parts = text.trim_start_matches('\u{feff}').trim().split('-');
        match parts.next().and_then(|head| head.strip_prefix("walk")) {
            Some("1") => {}
            Some(version) if matches!(version.parse(), Ok(2_u32..)) => {
                return Err(RestoreError::NewerVersion);
            }
            _ => return Err(RestoreError::Damaged),
        }
        let mut fields = [0; 9];
        for field in &mut fields {
            // Each number has one spelling, so that no edit at all goes unnoticed.
            let digits = parts.next().filter(|digits| {
                digits.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
                    && (*digits == "0" || !digits.starts_with('0'))
            });
            let number = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok());
            *field = number.ok_or(RestoreError::Damaged)?;
        }
        Self::from_fields(fields).filter(|_| parts.next().is_none()).ok_or(RestoreError::Damaged)
    }
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "this is not a saved walk, or it has been damaged or edited",
            Self::NewerVersion => "this walk was saved by a later release of arithmaze",
            Self::OtherMaze => "this walk was saved on another maze",
        })
    }
}

impl Error for RestoreError {}
