//! Writes a random maze in the language.

use std::fmt::{self, Display};

use super::{Corridor, Guard, Model};

fn guards(guards: &[Guard]) -> String {
    let each = guards.iter().enumerate().map(|(index, (modulus, comparison, value))| {
        let modulus = modulus.map_or(String::new(), |modulus| format!("% {modulus}"));
        format!(" {} {modulus} {comparison} {value}", if index == 0 { "when" } else { "and" })
    });
    each.collect()
}

impl Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list<T: Display>(items: impl Iterator<Item = T>) -> String {
            items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
        }
        let operation = |corridor: &Corridor| {
            let text = match (&self.numbers, &corridor.conditions[..]) {
                (None, _) => format!("({})", corridor.terms.join(" ")) + &guards(&corridor.guards),
                (_, []) => corridor.terms.join(" then "),
                (_, all) => format!("{} when {}", corridor.terms.join(" then "), all.join(" and ")),
            };
            let uses = corridor.uses.map(|uses| format!("uses {uses}"));
            let label = corridor.label.as_ref().map(|label| format!("as {label:?}"));
            format!(
                "{text} cost {} {} {}",
                corridor.cost,
                uses.unwrap_or_default(),
                label.unwrap_or_default()
            )
        };
        let goal = match self.target {
            Some(target) => target.to_string(),
            None if self.ranges.is_empty() => "any".into(),
            None => list(self.ranges.iter().map(|(first, last)| format!("{first}..={last}"))),
        };
        if let Some(numbers) = &self.numbers {
            f.write_str(&numbers.statements())?;
        } else {
            write!(f, "{} => {goal}{}", self.start, guards(&self.end_guards))?;
            write!(f, "; values {}..={}", self.lowest, self.highest)?;
        }
        if let Some(best) = self.prefer {
            write!(f, "; prefer {best}")?;
        }
        if let Some(tiles) = &self.tiles {
            for row in tiles.all.chunks(tiles.columns) {
                write!(
                    f,
                    "; row {}",
                    list(row.iter().map(|tile| tile.as_ref().map_or("wall".into(), operation)))
                )?;
            }
            let (row, column) = (self.exits[0] / tiles.columns + 1, self.exits[0] % tiles.columns);
            write!(
                f,
                "; directions {}; exit {}{row}",
                tiles.directions,
                ["a", "b", "c", "d"][column]
            )?;
        } else if self.buttons {
            write!(f, "; buttons {}", list(self.corridors.iter().map(operation)))?;
        } else {
            for corridor in &self.corridors {
                let arrow = if corridor.two_way { "<->" } else { "->" };
                write!(
                    f,
                    "; r{} {arrow} r{}: {}",
                    corridor.from,
                    corridor.to,
                    operation(corridor)
                )?;
            }
            write!(
                f,
                "; enter r0; exit {}",
                list(self.exits.iter().map(|room| format!("r{room}")))
            )?;
        }
        write!(f, "; division {}", self.division)?;
        write!(f, "; u_turns {}", if self.u_turns { "allowed" } else { "forbidden" })?;
        if !self.avoided.is_empty() {
            write!(f, "; avoid {}", list(self.avoided.iter()))?;
        }
        if let Some(after) = &self.after {
            write!(f, "; after {after}")?;
        }
        if !self.through.is_empty() {
            write!(f, "; through {}", list(self.through.iter()))?;
        }
        if let Some(room) = self.visit {
            write!(f, "; visit r{room}")?;
        }
        if let Some((word, ..)) = self.word {
            write!(f, "; wrapping {word}")?;
        }
        if !self.revisits {
            write!(f, "; revisits forbidden")?;
        }
        match self.moves {
            Some((moves, exact)) => write!(f, "; moves {}{moves}", if exact { "" } else { "..=" }),
            None => Ok(()),
        }
    }
}
