//! Maps the characters that people type to the ones that the language uses.

/// The ASCII character that a character stands for, or else the character itself. Every kind of
/// arrow becomes `→`, `↔` or `⇒`. An invisible character gives `None`.
pub(crate) fn plain(c: char) -> Option<char> {
    if c.is_ascii() {
        return Some(c);
    }
    Some(match c {
        '\u{ad}'
        | '\u{200b}'
        | '\u{200e}'
        | '\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{2066}'..='\u{2069}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{feff}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '×' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' | '⨯' => '*',
        '÷' | '∕' | '⁄' | '➗' => '/',
        '−' | '\u{2010}'..='\u{2015}' | '﹣' | '➖' => '-',
        '➕' => '+',
        '、' => ',',
        '“' | '”' | '„' => '"',
        '⟶' | '➔' | '➜' | '➝' | '➡' | '￫' => '→',
        '⟷' | '⇄' | '⇆' | '⇔' | '⟺' => '↔',
        '⟹' => '⇒',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Whether a [`plain`] character can be part of a word or a number. Nearly every character outside
/// ASCII can, so that a room's name may be in any script.
pub(crate) fn is_word(c: char) -> bool {
    if c.is_ascii() {
        c.is_ascii_alphanumeric() || c == '_'
    } else {
        !c.is_control()
            && !matches!(c, '\u{2190}'..='\u{22ff}' | '…' | '‘' | '’' | '•' | '\u{fffd}')
    }
}
