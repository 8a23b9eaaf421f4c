//! Tells the headings, and any title above them, from the first pupils.
//!
//! `Name, Answer` and `Ann, no answer` differ only in their words. So words count here, but only
//! whole ones, and a row that is in doubt stays a pupil's.

use super::probe::{Fit, Probe};
use super::sheet::{Row, Sheet, excerpt};

/// How far down the headings may be.
const MOST_TITLES: usize = 10;
const NAME_WORDS: &str = "name names surname forename firstname lastname pupil pupils student students child learner who \
    nom prénom élève naam voornaam achternaam leerling navn namn vorname nachname schüler schülerin nombre apellido apellidos \
    alumno nome cognome imię nazwisko имя фамилия 姓名 名前 氏名";
const ANSWER_WORDS: &str = "answer answers solution response moves puzzle maze question q working route \
    réponse antwort lösung respuesta antwoord risposta resposta svar odpowiedź ответ 答案 答え";
/// What else a heading may have that is sure to be one. Any other word could be a pupil's name.
const SMALL_WORDS: &str =
    "first last full family given your what is the s of and de du l et der des und y";
/// With one of these, a name is not the pupil's.
const OTHER_WORDS: &str =
    "teacher class school group team partner parent user file score feedback points id";

fn words(cell: &str) -> Vec<String> {
    cell.to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// Whether a heading says that its column has the pupils' names.
pub(super) fn is_of_names(heading: &str) -> bool {
    let words = words(heading);
    words.iter().any(|word| is_among(word, NAME_WORDS))
        && !words.iter().any(|word| is_among(word, OTHER_WORDS))
}

/// `Answer`, `Your answer` or `Puzzle 2`, but not `no answer`.
fn is_of_answers(heading: &str) -> bool {
    let words = words(heading);
    let mut words = words.iter().filter(|word| !is_among(word, "your the"));
    words.next().is_some_and(|word| is_among(word, ANSWER_WORDS)) && words.next().is_none()
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// Moves the headings out of the rows, and drops any title above them and any repeat of them.
pub(super) fn take(sheet: &mut Sheet, probe: &Probe<'_>) {
    let best = |row: &Row| row.cells.iter().map(|cell| probe.fit(cell)).max();
    let rows = sheet.sample();
    let top =
        rows.iter().take(MOST_TITLES).take_while(|row| best(row) < Some(Fit::Progress)).count();
    let Some(at) = (0..top)
        .rev()
        .find(|&at| filled(&rows[at]) > 1 && are_headings(&rows[at], &rows[at + 1..]))
    else {
        return;
    };
    let first = rows.iter().position(|row| row.cells == rows[at].cells).unwrap_or(at);
    let below = sheet.rows.split_off(first);
    let (kept, titles): (Vec<Row>, _) =
        sheet.rows.drain(..).partition(|row| filled(row) > 1 && best(row) > Some(Fit::Weak));
    for title in titles {
        let text = excerpt(title.cells.join(" ").trim());
        sheet.notes.push(format!(
            "Line {}, {text}, is above the headings, and was taken for a title.",
            title.line
        ));
    }
    sheet.headings.clone_from(&below[0].cells);
    sheet.rows = kept
        .into_iter()
        .chain(below.into_iter().filter(|row| row.cells != sheet.headings))
        .collect();
    while sheet.headings.pop_if(|heading| heading.is_empty()).is_some() {}
}

fn are_headings(row: &Row, below: &[Row]) -> bool {
    let below: Vec<&Row> = below.iter().filter(|other| other.cells != row.cells).collect();
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    row.cells.iter().enumerate().any(|(column, cell)| {
        let others = || below.iter().map(|other| other.cell(column));
        let is_plain = words(cell)
            .iter()
            .all(|word| is_among(word, NAME_WORDS) || is_among(word, SMALL_WORDS));
        let of_names = is_of_names(cell) && is_plain && !has_digit(cell);
        let is_number =
            |other: &str| other.len() < 30 && other.starts_with(|c: char| c.is_ascii_digit());
        let over_numbers = column == 0
            && !cell.is_empty()
            && !has_digit(cell)
            && !below.is_empty()
            && others().all(is_number);
        of_names || is_of_answers(cell) || over_numbers
    })
}
