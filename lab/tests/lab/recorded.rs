//! Commands, `.maze` files and seeds, with the output that was recorded when each was released.

use serde_json::Value;

use crate::support::{ROOT, lab_in};

/// An object may gain keys, and a `reason` may be reworded.
fn keeps(released: &str, now: &str) -> bool {
    match (serde_json::from_str(released), serde_json::from_str::<Value>(now)) {
        (Ok(released @ Value::Object(_)), Ok(now)) => holds(&released, &now),
        _ => released == now,
    }
}

fn holds(released: &Value, now: &Value) -> bool {
    let Value::Object(released) = released else { return released == now };
    released.iter().all(|(key, value)| {
        now.get(key).is_some_and(|now| holds(value, now) || (key == "reason" && now.is_string()))
    })
}

#[test]
fn commands_give_what_they_gave() {
    for line in include_str!("../recorded/commands.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let folder = format!("{ROOT}/lab/tests/recorded/files");
        let ran = lab_in(folder, case["command"].as_str().unwrap(), "");
        let released = case["output"].as_array().unwrap();
        assert!(
            case["status"] == ran.status
                && released.len() == ran.out.lines().count()
                && released
                    .iter()
                    .zip(ran.out.lines())
                    .all(|(old, now)| keeps(old.as_str().unwrap(), now)),
            "{case}\n{ran:?}"
        );
    }
}
