//! Keeps URLs that strangers chose away from this machine and its network.
//!
//! A name is judged by the addresses that the connection then uses, so it cannot pass a check and point
//! elsewhere a moment later.

use std::error::Error;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use reqwest::Client;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::redirect::Policy;
use url::{Host, Url};

use crate::http;
use crate::settings::{self, Table};

/// IANA's special-purpose ranges that are not globally reachable, then multicast and the reserved rest.
const PRIVATE_V4: [(Ipv4Addr, u32); 14] = [
    (Ipv4Addr::new(0, 0, 0, 0), 8),
    (Ipv4Addr::new(10, 0, 0, 0), 8),
    (Ipv4Addr::new(100, 64, 0, 0), 10),
    (Ipv4Addr::new(127, 0, 0, 0), 8),
    (Ipv4Addr::new(169, 254, 0, 0), 16),
    (Ipv4Addr::new(172, 16, 0, 0), 12),
    (Ipv4Addr::new(192, 0, 0, 0), 24),
    (Ipv4Addr::new(192, 0, 2, 0), 24),
    (Ipv4Addr::new(192, 88, 99, 0), 24),
    (Ipv4Addr::new(192, 168, 0, 0), 16),
    (Ipv4Addr::new(198, 18, 0, 0), 15),
    (Ipv4Addr::new(198, 51, 100, 0), 24),
    (Ipv4Addr::new(203, 0, 113, 0), 24),
    (Ipv4Addr::new(224, 0, 0, 0), 3),
];

const LOOKUP_WAIT_MAX: Duration = Duration::from_secs(1);

/// Leaves the host out, because a URL can be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the URL does not lead to a public address; if you trust its host, list it in `allow_hosts`")]
pub struct Blocked;

impl Blocked {
    /// Whether a request failed because the guard stopped it.
    pub fn caused(error: &(dyn Error + 'static)) -> bool {
        std::iter::successors(Some(error), |&error| error.source()).any(|cause| cause.is::<Self>())
    }
}

/// One entry of `allow_hosts`. It matches the host that a URL names, not what that host resolves to.
#[derive(Clone, Debug)]
pub struct AllowedHost {
    host: Host,
    /// `None` for every port.
    port: Option<u16>,
}

impl AllowedHost {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        const EXPECTED: &str =
            "write a host name or an IP address, with or without a port, such as \"chat.internal:8080\"";
        if let Ok(address) = text.parse() {
            return Ok(Self { host: Host::Ipv6(address), port: None });
        }
        let (host, port) = match text.rsplit_once(':').filter(|_| !text.ends_with(']')) {
            Some((host, port)) => (host, Some(port.parse().map_err(|_| EXPECTED)?)),
            None => (text, None),
        };
        let host = Host::parse(host).ok().filter(|_| !host.contains('*')).ok_or(EXPECTED)?;
        Ok(Self { host, port })
    }

    fn matches(&self, url: &Url) -> bool {
        url.host().is_some_and(|host| host == self.host)
            && self.port.is_none_or(|port| url.port_or_known_default() == Some(port))
    }
}

pub fn allow_hosts(table: &Table) -> settings::Result<Vec<AllowedHost>> {
    let hosts = table.optional("allow_hosts", |hosts| hosts.list(|host| host.parse(AllowedHost::parse)))?;
    Ok(hosts.unwrap_or_default())
}

pub struct Guard {
    allowed: Vec<AllowedHost>,
    for_public: Client,
    for_allowed: Client,
}

impl Guard {
    /// Its clients use no proxy and follow no redirect, since either would connect to a host that was not judged.
    pub fn new(table: &Table, allowed: &[AllowedHost], timeout: Duration) -> settings::Result<Self> {
        let direct = || http::builder(timeout).no_proxy().redirect(Policy::none());
        let for_public = http::build(table, direct().dns_resolver(PublicOnly))?;
        let for_allowed = if allowed.is_empty() { for_public.clone() } else { http::build(table, direct())? };
        Ok(Self { allowed: allowed.into(), for_public, for_allowed })
    }

    /// The client to use for this URL and no other. A name is judged later: see [`Blocked::caused`].
    pub fn client_for(&self, url: &Url) -> Result<&Client, Blocked> {
        if self.allowed.iter().any(|entry| entry.matches(url)) {
            return Ok(&self.for_allowed);
        }
        check_literal(url).map(|()| &self.for_public)
    }

    /// For a URL that is being stored, so that a mistake shows at once. A name that does not resolve yet passes.
    pub async fn check(&self, url: &Url) -> Result<(), Blocked> {
        if self.allowed.iter().any(|entry| entry.matches(url)) {
            return Ok(());
        }
        let Some(name) = url.domain() else { return check_literal(url) };
        match tokio::time::timeout(LOOKUP_WAIT_MAX, tokio::net::lookup_host((name, 0))).await {
            Ok(Ok(mut found)) => found.any(|address| is_public(address.ip())).then_some(()).ok_or(Blocked),
            _ => Ok(()),
        }
    }
}

/// An IP address never reaches the resolver. Parsing the URL has brought its many spellings to one.
fn check_literal(url: &Url) -> Result<(), Blocked> {
    let passes = match url.host().filter(|_| matches!(url.scheme(), "http" | "https")) {
        Some(Host::Domain(_)) => true,
        Some(Host::Ipv4(address)) => is_public_v4(address),
        Some(Host::Ipv6(address)) => is_public_v6(address),
        None => false,
    };
    if passes { Ok(()) } else { Err(Blocked) }
}

struct PublicOnly;

impl Resolve for PublicOnly {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let public: Vec<_> = found.filter(|address| is_public(address.ip())).collect();
            if public.is_empty() { Err(Blocked.into()) } else { Ok(Box::new(public.into_iter()) as Addrs) }
        })
    }
}

fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => is_public_v4(address),
        IpAddr::V6(address) => is_public_v6(address),
    }
}

fn is_public_v4(address: Ipv4Addr) -> bool {
    !PRIVATE_V4.iter().any(|(network, bits)| (address.to_bits() ^ network.to_bits()) >> (32 - bits) == 0)
}

fn is_public_v6(address: Ipv6Addr) -> bool {
    match address.segments() {
        // IPv4-mapped, NAT64 and 6to4 addresses lead to the IPv4 address inside them.
        [0, 0, 0, 0, 0, 0xffff, high, low]
        | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
        | [0x2002, high, low, ..] => {
            is_public_v4(Ipv4Addr::from_bits(u32::from(high) << 16 | u32::from(low)))
        }
        // Teredo and other protocols' own ranges, documentation, and ISATAP tunnels.
        [0x2001, 0..0x200 | 0xdb8, ..] | [0x3fff, 0..0x1000, ..] | [_, _, _, _, 0 | 0x200, 0x5efe, _, _] => {
            false
        }
        [first, ..] => (0x2000..0x4000).contains(&first),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(authority: &str) -> Url {
        Url::parse(&format!("http://{authority}/in")).unwrap()
    }

    #[test]
    fn a_private_address_is_blocked_in_every_spelling() {
        let hosts = "127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 127.0.0.1. %31%32%37.0.0.1 ①②⑦.0.0.1 0 \
            acme.test@127.0.0.1 10.1.2.3 100.64.0.1 169.254.0.1 172.16.0.1 172.31.255.255 192.168.0.1 192.0.0.8 \
            198.19.0.1 224.0.0.1 255.255.255.255 [::] [::1] [::127.0.0.1] [::ffff:127.0.0.1] [::ffff:a00:1] \
            [::ffff:0:a00:1] [64:ff9b::10.0.0.1] [64:ff9b:1::1] [2002:7f00:1::] [2001::1] [2001:db8::1] \
            [2a00::5efe:10.0.0.1] [fc00::1] [fd00::1] [fe80::1] [fec0::1] [ff02::1]";
        for host in hosts.split_whitespace() {
            assert_eq!(check_literal(&url(host)), Err(Blocked), "{host}");
        }
    }

    #[test]
    fn the_neighbours_of_private_ranges_pass() {
        let hosts = "9.255.255.255 11.0.0.0 100.128.0.0 172.15.255.255 172.32.0.0 223.255.255.255 [2a00::1] \
            [2001:200::1] [::ffff:11.0.0.0] [64:ff9b::11.0.0.0] [2002:b00::]";
        for host in hosts.split_whitespace() {
            assert_eq!(check_literal(&url(host)), Ok(()), "{host}");
        }
    }

    #[test]
    fn an_entry_allows_its_own_host_and_port() {
        let allows = |entry, authority| AllowedHost::parse(entry).unwrap().matches(&url(authority));
        assert!(allows("Chat.Internal", "chat.internal:81") && allows("chat.internal:80", "chat.internal"));
        assert!(allows("::1", "[::1]:81") && allows("[::1]", "[::1]") && allows("[::1]:81", "[::1]:81"));
        assert!(!allows("10.0.0.1:81", "10.0.0.1:82") && !allows("internal", "chat.internal"));
        assert!(!allows("chat.internal", "chat.internal@10.0.0.1"));
        for entry in ["", "*.internal", "10.0.0.0/8", "http://chat.internal", "chat.internal:port"] {
            assert!(AllowedHost::parse(entry).is_err(), "{entry}");
        }
    }
}
