//! The header `Link` (RFC 8288).

use crate::quotes;

/// The target of the link to the next page. A title may be in any encoding.
pub fn next(header: &[u8]) -> Option<String> {
    let header = String::from_utf8_lossy(header);
    let mut rest = &*header;
    loop {
        // A target may hold commas and semicolons, and a quoted parameter anything.
        let (target, after) = rest.split_once('<')?.1.split_once('>')?;
        let (parameters, others) = after.split_at(after.find(quotes::outside(&['<'])).unwrap_or(after.len()));
        if parameters.split(quotes::outside(&[';', ','])).any(says_next) {
            return Some(target.into());
        }
        rest = others;
    }
}

fn says_next(parameter: &str) -> bool {
    parameter.split_once('=').is_some_and(|(name, relations)| {
        name.trim().eq_ignore_ascii_case("rel")
            && relations.split(['"', '\'', ' ', '\t', ',']).any(|it| it.eq_ignore_ascii_case("next"))
    })
}

#[cfg(test)]
mod fuzz {
    use super::next;
    use crate::fuzz::{cases, junk, mutated, pick};

    const WORDS: &[&str] =
        &["<", ">", ";", ",", "\"", "\\", " ", "=", "rel=next", "; rel=\"next\"", "</x>", "é"];

    #[test]
    fn the_next_link_is_found_among_others_whatever_their_titles_say() {
        for mut rng in cases(2000) {
            let (count, chosen) = (rng.usize(1..5), rng.usize(..5));
            let mut links = Vec::new();
            for position in 0..count {
                let relation = match position == chosen {
                    true => pick(&mut rng, &["rel=next", "REL = Next", "rel=\"next\"", "rel=\"last next\""]),
                    false => pick(&mut rng, &["rel=prev", "rel=\"nextish\"", "rev=next", "rel=\"\""]),
                };
                let escape = |byte| if b"\"\\".contains(&byte) { vec![b'\\', byte] } else { vec![byte] };
                let title: Vec<u8> = junk(&mut rng, WORDS).into_iter().flat_map(escape).collect();
                let mut parameters = [relation.into(), [b"title=\"", &title[..], b"\""].concat()];
                rng.shuffle(&mut parameters);
                let target = format!("</?ids=1,2;rel=next&page={position}>; ");
                links.push([target.into_bytes(), parameters.join(&b';')].concat());
            }
            let header = links.join(&b',');
            let expected = (chosen < count).then(|| format!("/?ids=1,2;rel=next&page={chosen}"));
            assert_eq!(next(&header), expected, "{}", header.escape_ascii());

            let damaged = mutated(&mut rng, &header, WORDS);
            if let Some(target) = next(&damaged) {
                let damaged = String::from_utf8_lossy(&damaged);
                assert!(damaged.contains(&format!("<{target}>")), "{damaged}");
            }
        }
    }
}
