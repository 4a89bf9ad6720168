//! The characters that other keyboards give for those of a move.

/// Each character of the notation, after those that look like it. Cyrillic and Greek letters go by
/// their shape. One that could mean two letters, such as γ, is left out, and so is refused.
const LOOK_ALIKES: &[(&str, char)] = &[
    ("АаΑαɑ", 'a'),
    ("ВвΒβЬь", 'b'),
    ("СсϹϲⅭⅽ", 'c'),
    ("ԀԁⅮⅾ", 'd'),
    ("ЕеΕε", 'e'),
    ("Ϝ", 'f'),
    ("Ԍɡ", 'g'),
    ("НнҺһΗ", 'h'),
    ("ІіΙιİıⅠⅰ", 'i'),
    ("ЈјͿϳ", 'j'),
    ("КкΚκ\u{212a}", 'k'),
    ("Ⅼⅼℓ", 'l'),
    ("МмΜⅯⅿ", 'm'),
    ("ОоΟο", 'o'),
    ("ТтΤ", 't'),
    ("Ԝԝ", 'w'),
    ("ХхΧχⅩⅹ", 'x'),
    ("УуҮүΥ", 'y'),
    ("Ζ", 'z'),
    ("З", '3'),
    ("‐‑‒–—―−⁃﹘﹣ーｰ─━־➖〜", '-'),
    ("›〉》⟩❯❭﹥˃≫▶►▸", '>'),
    ("⇒➡➔➙➛➜➝➞➟➠➢➣➤⟶⟹⟼⇨⇾⇢↦↣⮕⭢￫🡒🡢🠆", '→'),
    ("、､،‚﹐", ','),
    ("。｡․…", '.'),
    ("؛\u{37e}", ';'),
    ("∶꞉", ':'),
    ("⁄∕", '/'),
    ("•∙⋅・･\u{387}", '·'),
    ("´“”„‟‘’‛«‹′″ʼ「」『』", '"'),
    ("\u{115f}\u{1160}\u{2800}\u{3164}\u{ffa0}", ' '),
];

/// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/// `text` in lower case, and with plain characters for those that look like them.
pub fn fold_look_alikes(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii() {
            folded.push(c.to_ascii_lowercase());
        } else if !is_invisible(c) {
            folded.extend(plain(c).to_lowercase());
        } else if !folded.ends_with(|last: char| last.is_ascii_digit()) {
            // It may be all that sets two holes apart, but it never splits a number.
            folded.push(' ');
        }
    }
    folded
}

fn plain(c: char) -> char {
    let code = u32::from(c);
    let nth = |first: u8, offset: u32| char::from(first + offset as u8);
    match code {
        _ if c.is_whitespace() => ' ',
        // Full width, and then the bold, italic and other styles of mathematics.
        0xff01..=0xff5e => nth(b'!', code - 0xff01),
        0x1d400..=0x1d6a3 => nth(b'a', (code - 0x1d400) % 26),
        0x1d7ce..=0x1d7ff => nth(b'0', (code - 0x1d7ce) % 10),
        _ => match ZEROS.iter().find(|&&zero| (zero..zero + 10).contains(&code)) {
            Some(zero) => nth(b'0', code - zero),
            None => LOOK_ALIKES.iter().find(|(like, _)| like.contains(c)).map_or(c, |it| it.1),
        },
    }
}

/// Keyboards and clipboards add these unseen.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{20e3}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}')
}
