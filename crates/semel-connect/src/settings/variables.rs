//! `${NAME}` in a setting's text.

use semel_core::value::nearest;

/// A variable that cannot be filled in.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault<'a> {
    name: &'a str,
    /// Written as a shell's `${NAME:-default}`. Left as it stands, that text could become a secret.
    has_operator: bool,
    /// Within the text, from 1.
    pub line: usize,
}

impl Fault<'_> {
    pub fn explain(&self) -> String {
        let name = self.name;
        if self.has_operator {
            return format!("a variable takes no default; write ${{{name}}} and set it in the environment");
        }
        let set: Vec<String> = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok()).collect();
        let lowered: Vec<String> = set.iter().map(|name| name.to_lowercase()).collect();
        let near = nearest(name, &Vec::from_iter(lowered.iter().map(String::as_str)));
        match set.iter().find(|other| *other != name && Some(other.to_lowercase().as_str()) == near) {
            Some(other) => {
                format!("${{{name}}} is not set; set it in the environment, or did you mean `{other}`?")
            }
            None => format!("${{{name}}} is not set; set it in the environment"),
        }
    }
}

/// Fills in each `${NAME}`. `$${NAME}` stands for itself, and anything that is no name stays, such as the price
/// in `${{ data.total }}`.
pub fn expand(text: &str, lookup: impl Fn(&str) -> Option<String>) -> Result<String, Fault<'_>> {
    let mut pieces = text.split("${");
    let mut before = pieces.next().unwrap_or_default();
    let (mut expanded, mut line) = (before.to_owned(), 1);
    for piece in pieces {
        line += before.matches('\n').count();
        let name_end = piece.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(piece.len());
        let (name, rest) = piece.split_at(name_end);
        let has_operator = rest.starts_with([':', '-', '?', '=', '+']) && rest.contains('}');
        let fault = Fault { name, has_operator, line };
        match rest.strip_prefix('}') {
            after if name.is_empty() || (after.is_none() && !has_operator) => expanded.extend(["${", piece]),
            _ if before.ends_with('$') => expanded.extend(["{", piece]),
            Some(after) => expanded.extend([&lookup(name).ok_or(fault)?, after]),
            None => return Err(fault),
        }
        before = piece;
    }
    Ok(expanded)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(text: &str) -> Result<String, Fault<'_>> {
        expand(text, |name| (name == "A").then(|| "${B}$".to_owned()))
    }

    #[test]
    fn only_names_are_filled_in() {
        assert_eq!(fill("x${A}${A}y").unwrap(), "x${B}$${B}$y");
        assert_eq!(fill("${{ data.total }} $${A} $${A:-1} ${").unwrap(), "${{ data.total }} ${A} ${A:-1} ${");
    }

    #[test]
    fn an_unset_name_and_a_shells_default_are_faults() {
        assert_eq!(fill("${A}\n${UNSET}"), Err(Fault { name: "UNSET", has_operator: false, line: 2 }));
        assert_eq!(fill("${A:-secret}"), Err(Fault { name: "A", has_operator: true, line: 1 }));
    }
}
