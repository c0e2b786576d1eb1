//! Single characters, in text that is UTF-8 or an unknown superset of ASCII.

/// The character that `bytes` begin with, and its length. A byte that is not UTF-8 is
/// [`char::REPLACEMENT_CHARACTER`], unless it begins a space in a common older encoding.
#[inline]
pub(crate) fn first(bytes: &[u8]) -> Option<(char, usize)> {
    match *bytes {
        [] => None,
        [byte @ 0..=0x7F, ..] => Some((byte.into(), 1)),
        // Latin-1.
        [0xA0, ..] => Some(('\u{A0}', 1)),
        // CP949, and Shift-JIS.
        [0xA1, 0xA1, ..] | [0x81, 0x40, ..] => Some(('\u{3000}', 2)),
        _ => Some(first_utf8(bytes).unwrap_or((char::REPLACEMENT_CHARACTER, 1))),
    }
}

fn first_utf8(bytes: &[u8]) -> Option<(char, usize)> {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    let symbol = chunk.valid().chars().next()?;
    Some((symbol, symbol.len_utf8()))
}

/// Whether `symbol` stands between two numbers or cells.
#[inline]
pub(crate) fn is_separator(symbol: char) -> bool {
    match symbol {
        '-'..='~' => false,
        // Ctrl-Z ends typed input on Windows, and some tools save it.
        ',' | '，' | '\u{1A}' => true,
        _ => symbol.is_whitespace() || is_invisible(symbol),
    }
}

/// The spaces and marks of no width that come along with text from a web page.
#[inline]
pub(crate) fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}'
    )
}

/// Whether `symbol` is a cell of a cave, and if so whether it is a mineral.
#[inline]
pub(crate) fn cave_cell(symbol: char) -> Option<bool> {
    match symbol {
        '.' => Some(false),
        'x' | 'X' => Some(true),
        _ => None,
    }
}

#[inline]
pub(crate) fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
