//! The names that release 0.1.0 may have given a post, so that an upgrade does not tell of it again.

use super::Post;

/// `post` is as that release read it. Its site may have turned to https or gained a `www.` since.
pub fn names(post: &Post) -> Vec<(String, String)> {
    let respelt = |flips: (bool, bool)| {
        let respell = |address: &Option<String>| address.as_deref().map(|address| respell(address, flips));
        Post { id: respell(&post.id), link: respell(&post.link), ..post.clone() }.name()
    };
    let mut names = [(false, false), (true, false), (false, true), (true, true)].map(respelt).to_vec();
    names.dedup();
    names
}

fn respell(address: &str, (flips_scheme, flips_www): (bool, bool)) -> String {
    let Some((scheme @ ("http" | "https"), rest)) = address.split_once("://") else { return address.into() };
    let scheme = if (scheme == "https") == flips_scheme { "http" } else { "https" };
    let www = if rest.starts_with("www.") == flips_www { "" } else { "www." };
    format!("{scheme}://{www}{}", rest.strip_prefix("www.").unwrap_or(rest))
}
