//! Addresses that are URLs. Whoever knows one can post to it, so it is shown only in part.

use url::Url;

const MASK: char = '…';

/// The address as answers show it: of a URL, only the origin and a few digits that tell it from another.
pub fn masked(address: &str) -> String {
    let url = Url::parse(address).ok().filter(Url::has_host);
    if url.is_none() && !address.contains("://") {
        return address.into();
    }
    let origin = url.map(|url| url.origin()).filter(url::Origin::is_tuple);
    let origin = origin.map(|origin| origin.ascii_serialization()).unwrap_or_default();
    format!("{origin}/{MASK}{:.4}", blake3::hash(address.as_bytes()).to_hex().as_str())
}

pub(crate) fn is_masked(address: &str) -> bool {
    address.rsplit_once(MASK).is_some_and(|(origin, hint)| origin.ends_with('/') && hint.len() == 4)
}

pub(crate) fn web_url(address: &str) -> Option<Url> {
    Url::parse(address).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_urls_origin_is_shown() {
        let shown = masked("https://ada:secret@chat.test:8443/secret?secret#secret");
        assert!(shown.starts_with("https://chat.test:8443/…") && is_masked(&shown), "{shown}");
        for address in
            ["https://chat.test/secret", "https:chat.test/secret", "odd://secret", "http://[secret"]
        {
            assert!(!masked(address).contains("secret") && !is_masked(address), "{address}");
        }
        assert_eq!([masked("ada@acme.test"), masked("-100123")], ["ada@acme.test", "-100123"]);
    }
}
