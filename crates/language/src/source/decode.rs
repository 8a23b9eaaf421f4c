//! Tells how a text was encoded, and decodes it.

pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            // With no mark, UTF-16 shows by the zero half of each digit and sign.
            let body = &bytes[..bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0)];
            let mut zeros = [0; 2];
            for (index, &byte) in body.iter().enumerate() {
                zeros[index % 2] += usize::from(byte == 0);
            }
            match (zeros[0], zeros[1]) {
                (0, 0) => Some(str::from_utf8(bytes).map_or_else(|_| mixed(bytes), str::to_owned)),
                (even, odd) if odd > even => utf16(bytes, u16::from_le_bytes),
                _ => utf16(bytes, u16::from_be_bytes),
            }
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    let mut text = String::new();
    for c in char::decode_utf16(units.iter().map(|&bytes| unit(bytes))) {
        text.push(c.ok()?);
    }
    Some(text)
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    let mut text = String::new();
    for &bytes in units {
        text.push(char::from_u32(unit(bytes))?);
    }
    Some(text)
}

/// UTF-8 where it is valid, and Windows-1252 elsewhere, which reads a file in either or both.
fn mixed(mut bytes: &[u8]) -> String {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let mut text = String::new();
    while let [byte, rest @ ..] = bytes {
        // `×` before a dash or a hard space is also a Hebrew letter, but those come in words.
        let is_times = *byte == 0xd7
            && rest.get(1) != Some(&0xd7)
            && !text.ends_with(|c| ('א'..='ת').contains(&c));
        let valid = bytes[..bytes.len().min(4)]
            .utf8_chunks()
            .next()
            .and_then(|chunk| chunk.valid().chars().next());
        if let Some(c) = valid.filter(|_| !is_times) {
            text.push(c);
            bytes = &bytes[c.len_utf8()..];
        } else {
            let special =
                byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into()));
            text.push(special.unwrap_or((*byte).into()));
            bytes = rest;
        }
    }
    text
}
