//! Suggests the right word for a wrong one.

/// The known word that `wrong` most likely stands for, if any is near.
pub fn nearest<'a>(wrong: &str, known: &[&'a str]) -> Option<&'a str> {
    let wrong: String = wrong.chars().take(64).flat_map(char::to_lowercase).collect();
    let (distance, word) =
        known.iter().map(|word| (strsim::damerau_levenshtein(&wrong, word), *word)).min()?;
    (distance <= (word.len() / 3).max(2)).then_some(word)
}

/// The end of an error's sentence: the nearest word, else the whole list.
pub fn suggest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(wrong, &known) {
        Some(word) => format!("did you mean `{word}`?"),
        None => format!("use one of: {}", known.join(", ")),
    }
}

/// The end of a syntax error's sentence, if its line holds what a word processor puts in place of plain signs.
pub fn look_alike(text: &str, line: usize) -> &'static str {
    match text.lines().nth(line.saturating_sub(1)).unwrap_or_default() {
        line if line.contains(['\u{a0}', '\u{202f}']) => {
            "; the line has a no-break space, so try a plain one"
        }
        line if line.contains(['‘', '“']) => "; the line has curly quotes, so try straight ones",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_word_is_named_and_otherwise_all_are() {
        assert_eq!(suggest("Chanels", ["category", "channels"]), "did you mean `channels`?");
        assert_eq!(suggest("colour", ["category", "channels"]), "use one of: category, channels");
    }
}
