//! What surrounds the cells of a row: comments, captions, brackets and markup.

use memchr::memchr3_iter;

use super::characters::is_cell;

/// A line up to any `#`, `//` or `\` that starts a word.
pub fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| {
        let (before, rest) = (line[..at].trim_end(), &line.as_bytes()[at..]);
        // `Puzzle #12` has a number, not a comment.
        let is_number = matches!(rest, [b'#', b'0'..=b'9', ..])
            && before.len() < 16
            && before.contains(char::is_alphabetic);
        (before.len() < at || at == 0) && (rest[0] != b'/' || rest.starts_with(b"//")) && !is_number
    };
    &line[..memchr3_iter(b'#', b'/', b'\\', line.as_bytes())
        .find(starts_comment)
        .unwrap_or(line.len())]
}

/// The line without a caption such as `Row 1:`, `board =`, `r1`, `[1,]` or `3)`, and whether it had one.
pub fn after_caption(line: &str) -> (&str, bool) {
    if let Some((caption, rest)) = line.split_once([':', '=']) {
        let digits = caption.bytes().filter(u8::is_ascii_digit).count();
        let has_word = caption.contains(|c: char| c.is_alphabetic() && !is_cell(c));
        if digits <= 8 && has_word
            || caption.trim().len() <= 2 && rest.starts_with(' ') && !rest.contains(':')
        {
            return (rest, has_word);
        }
    }
    let Some((label, rest)) = line.trim_start_matches(' ').split_once(' ') else {
        return (line, false);
    };
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    // In `1. .4` the first word is cells.
    let is_like_next = || {
        rest.split([' ', '|'])
            .find(|word| !word.is_empty())
            .is_some_and(|next| next.len() == label.len())
    };
    let is_label = label.strip_suffix(')').is_some_and(is_number)
        || label.strip_prefix('[').and_then(|rest| rest.strip_suffix(",]")).is_some_and(is_number)
        || label.strip_prefix(['r', 'R']).is_some_and(is_number)
        || label.strip_suffix('.').is_some_and(is_number) && !is_like_next();
    (if is_label { rest } else { line }, false)
}

/// The inside of a line's brackets, as in `array([[5, 3, 0],`, or else all of it.
fn inside_brackets(line: &str) -> &str {
    let (open, close) = (line.find(['[', '{']).or(line.find('(')), line.rfind([']', '}', ')']));
    let is_name =
        |name: &str| name.contains('(') || !name.contains(|c: char| c.is_ascii_digit() || c == '|');
    match (open.filter(|&open| is_name(&line[..open])), close) {
        (Some(open), Some(close)) if open < close => {
            let inside = &line[open..=close];
            // The last of nested lists may be followed by arguments, as in `]], dtype=int)`.
            inside.rfind([']', '}']).map_or(inside, |last| &inside[..=last])
        }
        (Some(open), _) => &line[open..],
        _ => line,
    }
}

/// The line with its brackets, quotes and markup turned into spaces, bars and delimiters.
pub fn undecorated(line: &str) -> String {
    let line = line.trim_start_matches("[code]").trim_end_matches("[/code]").trim_end_matches(" +");
    let mut text = inside_brackets(line).to_owned();
    let is_program = text.contains(['[', '{', '(', ']', '}', ')']);
    let (has_bars, has_spaced_bars) = (text.contains('|'), text.contains("| "));
    let is_bold = has_spaced_bars && text.contains("** |");
    let replacements = [
        (true, "\\n", " "),
        (true, " + ", " | "),
        (has_spaced_bars, "|| ", "| "),
        (has_spaced_bars, " ||", " |"),
        (is_bold, "**", ""),
        (is_program, "''", "."),
        (is_program, "' '", "."),
        (is_program, "\"\"", "."),
        (is_program, "] [", "]["),
    ];
    for (applies, from, to) in replacements {
        if applies && text.contains(from) {
            text = text.replace(from, to);
        }
    }
    // Brackets around each cell are bars, since they may hold only a space.
    if text.contains("][") {
        text = text.replace("][", "|").replace(['[', ']'], "|");
    }
    let plain = |c| match c {
        '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'' | '/' | '>' => ' ',
        '&' => ';',
        ':' => '|',
        '!' if !has_bars => '|',
        _ => c,
    };
    let text: String = text.chars().map(plain).collect();
    if is_program { text.trim_matches([' ', '\t', ',', ';']).into() } else { text }
}
