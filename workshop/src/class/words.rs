//! What the words of a cell say about it: that it heads a column, or holds no answer.

const NAME_WORDS: &str = "name names surname forename firstname lastname pupil pupils student students child learner who \
    nom prénom élève naam voornaam achternaam leerling navn namn vorname nachname schüler schülerin nombre apellido apellidos \
    alumno nome cognome imię nazwisko имя фамилия 姓名 名前 氏名";
const ANSWER_WORDS: &str = "answer answers response solution working route path \
    réponse antwort lösung respuesta antwoord risposta resposta svar odpowiedź ответ 答案 答え";
/// These head a column of answers as often as a column about the puzzle, such as its length.
const PUZZLE_WORDS: &str = "moves puzzle maze question q";
const STEP_WORDS: &str = "step move étape schritt paso stap";
/// What else a heading of names may have. Any other word could be part of a pupil's name.
const SMALL_WORDS: &str =
    "first last full family given your what is the s of and de du l et der des und y";
/// A heading with one of these is about something other than the pupil's name or answer.
const OTHER_WORDS: &str =
    "teacher class school group team partner parent file score feedback points id time date email";
/// A heading with one of these is over the teacher's own answer.
const KEY_WORDS: &str = "key correct model expected example sample official corrigé musterlösung";
const TITLE_WORDS: &str = "maze mazes puzzle puzzles name answer answers homework worksheet class week year maths math results \
    monday tuesday wednesday thursday friday";

fn words(cell: &str) -> Vec<String> {
    let words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

fn has_any(cell: &str, list: &str) -> bool {
    !is_spreadsheet_error(cell) && words(cell).iter().any(|word| is_among(word, list))
}

/// Whether a heading says that its column has the pupils' names.
pub(super) fn heads_names(heading: &str) -> bool {
    has_any(heading, NAME_WORDS)
        && !has_any(heading, OTHER_WORDS)
        && !has_any(heading, "user")
        && !heads_answers(heading)
}

/// Whether a heading says that its column has the pupils' answers.
pub(super) fn heads_answers(heading: &str) -> bool {
    has_any(heading, ANSWER_WORDS) && may_head_answers(heading)
}

/// Whether a heading suits a column of answers, although it may not say that this is one.
pub(super) fn may_head_answers(heading: &str) -> bool {
    (has_any(heading, ANSWER_WORDS) || has_any(heading, PUZZLE_WORDS))
        && !has_any(heading, "name")
        && !has_any(heading, OTHER_WORDS)
        && !heads_a_key(heading)
}

/// Whether a heading such as `Puzzle` or `Question no.` is over the puzzle that each row is about.
pub(super) fn heads_which_puzzle(heading: &str) -> bool {
    first_number(heading).is_none()
        && has_any(heading, "puzzle maze question")
        && words(heading)
            .iter()
            .all(|word| is_among(word, "puzzle maze question which number no id"))
}

/// Whether a heading such as `Answer key` or `Right answer` is over the teacher's own answer. A question
/// or an order to the pupil is not.
pub(super) fn heads_a_key(heading: &str) -> bool {
    let is_to_the_pupil =
        heading.contains('?') || has_any(heading, "you your enter write give type");
    (has_any(heading, KEY_WORDS) || heading.to_lowercase().starts_with("right "))
        && !is_to_the_pupil
}

/// Whether a heading such as `Step 2` says that its column has one move of each answer.
pub(super) fn heads_a_step(heading: &str) -> bool {
    matches!(&words(heading)[..], [word] if is_among(word, STEP_WORDS))
        && first_number(heading).is_some()
}

/// The puzzle that a heading such as `Puzzle 2`, `Q2`, `2` or `2. From 9 to 10` is about.
pub(super) fn puzzle_number(heading: &str) -> Option<usize> {
    let (before, number, after) = first_number(heading)?;
    let is_numbered = match words(before).last() {
        Some(word) => may_head_answers(word) && may_head_answers(heading),
        None => after.is_empty() || after.starts_with(['.', ')', ':']),
    };
    // `Maze 9 to 10` gives the ends of a puzzle, and not its number.
    let gives_ends =
        ["to ", "=>", "->", "→"].iter().any(|arrow| after.trim_start().starts_with(arrow));
    (is_numbered && !gives_ends).then_some(number)
}

/// The first number in a text, with the text before it and the text after it.
fn first_number(text: &str) -> Option<(&str, usize, &str)> {
    let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((before, rest[..rest.len() - after.len()].parse().ok()?, after))
}

/// Whether a cell can only be a heading. `Name` and `Puzzle 2` can; `Anna Child` and `no answer` are
/// what a pupil's row might hold.
pub(super) fn is_surely_a_heading(cell: &str) -> bool {
    let words = words(cell);
    let is_plain = |word: &String| is_among(word, NAME_WORDS) || is_among(word, SMALL_WORDS);
    let is_one_word = words.iter().filter(|word| *word != "your").count() == 1;
    let is_numbered = !words.is_empty()
        && !cell.starts_with(|c: char| c.is_ascii_digit())
        && puzzle_number(cell).is_some();
    (is_one_word && may_head_answers(cell))
        || is_numbered
        || (heads_names(cell) && words.iter().all(is_plain) && first_number(cell).is_none())
}

pub(super) fn is_like_a_title(text: &str) -> bool {
    has_any(text, TITLE_WORDS)
}

/// Whether a pupil has given no answer.
pub(crate) fn is_blank(cell: &str) -> bool {
    let cell = cell.trim().trim_end_matches('.');
    matches!(cell, "" | "-" | "–" | "—") || cell.eq_ignore_ascii_case("no answer")
}

/// Whether a cell is one number, such as a spreadsheet makes of `+2 +3 +3`.
pub(crate) fn is_lone_number(cell: &str) -> bool {
    let digits = cell.strip_prefix('-').unwrap_or(cell).replacen(['.', ','], "", 1);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a cell is a value such as `#NAME?`, which a spreadsheet shows for a faulty formula.
pub(crate) fn is_spreadsheet_error(cell: &str) -> bool {
    let cell = cell.trim();
    let is_code = |code: &str| {
        !code.contains(|c: char| c.is_lowercase() || c == ' ')
            && (code.ends_with(['?', '!', '#']) || code.starts_with('N') || code == "GETTING_DATA")
    };
    cell.strip_prefix('#').is_some_and(is_code)
        || cell.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok())
}
