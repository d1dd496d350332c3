//! What surrounds the cells of a row: comments, captions, brackets and markup.

use std::borrow::Cow;

use super::characters::is_cell;

/// Words whose signs would be taken for comments or decoration, and what is read in their place.
/// LaTeX's `\\` ends a row, or parts two.
const STAND_INS: [(&str, &str); 4] = [
    ("#N/A N/A n/a", "NA"),
    ("#DIV/0! #VALUE! #REF! #NAME? #NUM!", "＃"),
    ("[code] [/code] #define", " "),
    (r"\\", "\r"),
];

/// A line without LaTeX, escaped line ends and tags such as `<answer>`.
pub fn without_markup(line: &str) -> Cow<'_, str> {
    if !line.bytes().fold(false, |any, byte| any | b"#/\\<c".contains(&byte)) {
        return line.into();
    }
    let stand_ins =
        STAND_INS.iter().flat_map(|(words, to)| words.split(' ').map(move |from| (from, to)));
    let text = stand_ins.fold(line.to_owned(), |text, (from, to)| text.replace(from, to));
    let mut parts = text.split(['\\', '<']);
    let mut plain = String::from(parts.next().unwrap_or(""));
    for (sign, rest) in text.matches(['\\', '<']).zip(parts) {
        let after = rest.trim_start_matches(|c: char| {
            c.is_ascii_lowercase() || sign == "<" && "/_".contains(c)
        });
        plain.extend(match (sign, &rest[..rest.len() - after.len()]) {
            ("<", _) => after.strip_prefix('>').map_or([sign, rest], |after| [" ", after]),
            (_, "begin" | "end") => [" ", after.rsplit('}').next().unwrap_or("")],
            (_, "nx" | "nxx") => [" ", &rest[1..]],
            _ => [" ", after],
        });
    }
    let row = plain.rsplit_once('\r').filter(|(_, rest)| rest.trim().is_empty());
    row.map_or(&*plain, |(row, _)| row).replace('\r', ";").into()
}

/// A line up to its comment, and then that comment.
pub fn split_comment(line: &str) -> (&str, &str) {
    // `Puzzle #12` has a number, not a comment, and so has `#12` before a grid or `#` in a header.
    let is_numbered = || {
        let mut words = line.trim_start().split([' ', '\t', ',', ';']).map(str::len);
        words.next() <= Some(8) && words.any(|length| length >= 16)
    };
    let starts_comment = |&at: &usize| match line.as_bytes().split_at(at) {
        ([.., last], _) if !b" \t".contains(last) => false,
        ([], [b'#', b',' | b';', ..]) => false,
        ([], [b'#', b'0'..=b'9', ..]) => !is_numbered(),
        (before, [b'#', b'0'..=b'9', ..]) => at > 16 || !before.iter().any(u8::is_ascii_alphabetic),
        (_, rest) => matches!(rest, [b'#', ..] | [b'/', b'/' | b'*', ..]),
    };
    let end = memchr::memchr2_iter(b'#', b'/', line.as_bytes()).find(starts_comment);
    let (text, comment) = line.split_at(end.unwrap_or(line.len()));
    (text, comment.trim_start_matches(['#', '/']))
}

/// A caption such as `Row 1:` or `board =`, and the rest less a label such as `r1`, `[1,]` or `3)`.
pub fn split_caption(line: &str) -> (&str, &str) {
    if let Some((caption, rest)) = line.split_once([':', '=']) {
        let digits = caption.bytes().filter(u8::is_ascii_digit).count();
        if digits <= 8 && caption.contains(|c: char| c.is_alphabetic() && !is_cell(c)) {
            return (caption, rest);
        } else if caption.trim().len() <= 2 && rest.starts_with(' ') && !rest.contains(':') {
            return ("", rest);
        }
    }
    // In a Markdown table the label has a cell of its own.
    let cells = line.trim_start_matches([' ', '|']);
    if let Some(cells) = cells
        .strip_prefix("Row")
        .or(cells.strip_prefix(['r', 'R']))
        .filter(|_| line.trim_start().starts_with('|'))
        && let Some(bar) = cells.find('|').filter(|&bar| cells[..bar].trim().parse::<u8>().is_ok())
    {
        return ("", &cells[bar..]);
    }
    let (label, rest) = line.trim_start_matches(' ').split_once(' ').unwrap_or(("", line));
    let is_number = |text: Option<&str>| text.is_some_and(|text| text.parse::<u32>().is_ok());
    // In `1. .4` the first word is cells.
    let next = || rest.split([' ', '|']).find(|word| !word.is_empty()).unwrap_or("");
    let is_label = is_number(label.strip_suffix(')').or(label.strip_prefix(['r', 'R'])))
        || is_number(label.strip_prefix('[').and_then(|rest| rest.strip_suffix(",]")))
        || is_number(label.strip_suffix('.')) && next().len() != label.len();
    ("", if is_label { rest } else { line })
}

/// The inside of a line's brackets, as in `array([[5, 3, 0],` or `7, 9]], dtype=int)`.
fn inside_brackets(line: &str) -> &str {
    let is_name =
        |name: &str| name.contains('(') || !name.contains(|c: char| c.is_ascii_digit() || c == '|');
    let open = line.find(['[', '{']).or(line.find('(')).filter(|&open| is_name(&line[..open]));
    let inside = &line[open.unwrap_or(0)..];
    let close = inside.rfind([']', '}']).or(inside.rfind(')'));
    close.filter(|&at| open.is_some() || is_name(&inside[at..])).map_or(inside, |at| &inside[..=at])
}

/// The line with its brackets and quotes turned into spaces, bars and delimiters.
pub fn undecorated(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" .|,;\t_".contains(&byte)) {
        return line.into();
    }
    // Program text joins strings with `+`, and ends statements.
    let is_quoted = line.contains(['"', '\'']);
    let line = if is_quoted { line.trim_matches([' ', '+']) } else { line };
    let mut text = inside_brackets(line).replace(['`', '$'], "");
    let is_program = text.contains(['[', '{', '(', ']', '}', ')']);
    let (has_bars, has_spaced_bars) = (text.contains('|'), text.contains("| "));
    let replacements = [
        (has_spaced_bars, "|| ", "| "),
        (has_spaced_bars, " ||", " |"),
        (has_spaced_bars && text.contains("** |"), "**", ""),
        (is_program, "''", "."),
        (is_program, "' '", "."),
        (is_program, "\"\"", "."),
        (is_program, "\" \"", "."),
        (is_program, "] [", "]["),
        (is_quoted, "\" + \"", " "),
    ];
    for (_, from, to) in replacements.into_iter().filter(|(applies, ..)| *applies) {
        text = text.replace(from, to);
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
    let is_statement = is_program || line.ends_with("\";");
    if is_statement {
        text.trim_matches([' ', '\t', ',', ';']).to_owned().into()
    } else {
        text.into()
    }
}
