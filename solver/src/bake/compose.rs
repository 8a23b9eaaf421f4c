//! Joins letters and their accents, which some systems store apart in a file's name.
//!
//! A full normaliser would be a dependency of every macro user. This has the canonical
//! compositions of the Unicode Character Database for the scripts that constants are named in.

/// Each combining mark, and pairs of a small letter and what the mark makes of it.
const PAIRS: [(char, &str); 21] = [
    ('\u{300}', "aàeèiìoòuùüǜnǹеѐиѝâầăằêềôồơờưừyỳ"),
    ('\u{301}', "aáeéiíoóuúyýcćlĺnńrŕsśzźüǘgǵåǻæǽøǿϊΐαάεέηήιίϋΰοόυύωώгѓкќâấăắêếôốơớưứ"),
    ('\u{302}', "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷạậẹệọộ"),
    ('\u{303}', "aãnñoõiĩuũâẫăẵeẽêễôỗơỡưữyỹ"),
    ('\u{304}', "aāeēiīoōuūüǖäǟȧǡæǣǫǭöȫõȭȯȱyȳиӣуӯ"),
    ('\u{306}', "aăeĕgğiĭoŏuŭийуўжӂаӑеӗạặ"),
    ('\u{307}', "cċeėgġzżaȧoȯ"),
    ('\u{308}', "aäeëiïoöuüyÿιϊυϋеёіїаӓәӛжӝзӟиӥоӧөӫэӭуӱчӵыӹ"),
    ('\u{309}', "aảâẩăẳeẻêểiỉoỏôổơởuủưửyỷ"),
    ('\u{30a}', "aåuů"),
    ('\u{30b}', "oőuűуӳ"),
    ('\u{30c}', "cčdďeělľnňrřsštťzžaǎiǐoǒuǔüǚgǧkǩʒǯjǰhȟ"),
    ('\u{30f}', "aȁeȅiȉoȍrȑuȕѵѷ"),
    ('\u{311}', "aȃeȇiȋoȏrȓuȗ"),
    ('\u{31b}', "oơuư"),
    ('\u{323}', "aạeẹiịoọơợuụưựyỵ"),
    ('\u{326}', "sștț"),
    ('\u{327}', "cçgģkķlļnņrŗsştţeȩ"),
    ('\u{328}', "aąeęiįuųoǫ"),
    (
        '\u{3099}',
        "かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼうゔゝゞカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビフブヘベホボウヴワヷヰヸヱヹヲヺヽヾ",
    ),
    ('\u{309a}', "はぱひぴふぷへぺほぽハパヒピフプヘペホポ"),
];

pub(super) fn composed(name: &str) -> String {
    let mut text = String::new();
    for c in name.chars() {
        let both = text.chars().next_back().and_then(|base| join(base, c));
        if both.is_some() {
            text.pop();
        }
        text.push(both.unwrap_or(c));
    }
    text
}

fn join(base: char, mark: char) -> Option<char> {
    // Hangul syllables are numbered by their letters.
    match (u32::from(base), u32::from(mark)) {
        (lead @ 0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
            return char::from_u32(0xac00 + ((lead - 0x1100) * 21 + vowel - 0x1161) * 28);
        }
        (open @ 0xac00..=0xd7a3, tail @ 0x11a8..=0x11c2) if (open - 0xac00) % 28 == 0 => {
            return char::from_u32(open + tail - 0x11a7);
        }
        (0x49, 0x307) => return Some('İ'),
        _ => {}
    }
    let (_, pairs) = PAIRS.iter().find(|(known, _)| *known == mark)?;
    let (small, pairs) = (base.to_lowercase().next()?, pairs.chars().collect::<Vec<_>>());
    let joined = pairs.chunks(2).find(|pair| pair[0] == small)?[1];
    if small == base { Some(joined) } else { joined.to_uppercase().next() }
}
