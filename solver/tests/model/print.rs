//! Writes a random maze in the language.

use std::fmt::{self, Display};

use super::{Corridor, Model};

impl Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list<T: Display>(items: impl Iterator<Item = T>) -> String {
            items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
        }
        let operation = |corridor: &Corridor| {
            let mut text = corridor.terms.join(" ");
            for (index, (modulus, comparison, value)) in corridor.guards.iter().enumerate() {
                let modulus = modulus.map_or(String::new(), |modulus| format!("% {modulus}"));
                text = format!(
                    "{text} {} {modulus} {comparison} {value}",
                    if index == 0 { "when" } else { "and" }
                );
            }
            let uses = corridor.uses.map(|uses| format!("uses {uses}"));
            let label = corridor.label.as_ref().map(|label| format!("as {label:?}"));
            format!(
                "{text} cost {} {} {}",
                corridor.cost,
                uses.unwrap_or_default(),
                label.unwrap_or_default()
            )
        };
        write!(
            f,
            "{} => {}",
            self.start,
            self.target.map_or("any".into(), |target| target.to_string())
        )?;
        if self.buttons {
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
        write!(f, "; values {}..={}; division {}", self.lowest, self.highest, self.division)?;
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
