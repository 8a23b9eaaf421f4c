use std::fmt::Display;

use serde_json::Value;

/// How values, costs and counts are written in JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbers {
    /// As numbers, which JavaScript and jq round past 2^53.
    #[default]
    Plain,
    /// As strings.
    Quoted,
}

impl Numbers {
    /// A whole number, written in this way.
    pub fn json(self, number: impl Display) -> Value {
        let digits = number.to_string();
        // A count past 64 bits stays a string unless `serde_json` can hold it exactly.
        let exact = digits.parse().ok().filter(|number: &serde_json::Number| {
            self == Self::Plain && number.to_string() == digits
        });
        exact.map_or(Value::String(digits), Value::Number)
    }
}
