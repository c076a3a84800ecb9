//! A `postgres://` URL, which may name several hosts. Neither it nor its errors ever show the password.

use std::fmt;

use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;

/// What sqlx understands. It would log any other parameter with its value, which may be a secret.
const PARAMETERS: [&str; 12] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "user",
];
/// Semel always looks for a host that takes writes.
const REDUNDANT: [&str; 2] = ["target_session_attrs=read-write", "target_session_attrs=primary"];
const POOLED: &str = "pooled=true";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UrlError {
    #[error("only postgres:// and postgresql:// name a database; for SQLite, give the file's path alone")]
    Scheme,
    #[error(
        "the URL is not of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE; \
         percent-encode any of / ? # @ & in its parts"
    )]
    Malformed,
    #[error("the URL has a parameter that Semel does not know; keep to {POOLED} and {}", PARAMETERS.join(", "))]
    Parameter,
    #[error("the URL's sslmode is unknown; choose disable, prefer, require, verify-ca or verify-full")]
    SslMode,
}

#[derive(Clone)]
pub struct PostgresUrl {
    text: String,
    /// At least one.
    hosts: Vec<PgConnectOptions>,
    /// The user says that a pooler stands in between, whatever it looks like.
    pub(super) is_pooled: bool,
}

impl PostgresUrl {
    pub fn parse(text: &str) -> Result<Self, UrlError> {
        let rest = ["postgres://", "postgresql://"].iter().find_map(|scheme| text.strip_prefix(scheme));
        let rest = rest.ok_or(UrlError::Scheme)?;
        let (authority, tail) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        // Part of an unencoded password would pass for a host or a database, and be shown.
        if tail.contains('@') || text.contains('#') {
            return Err(UrlError::Malformed);
        }
        let (user, hosts) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
        let (path, query) = tail.split_once('?').unwrap_or((tail, ""));

        let mut parameters: Vec<&str> = query.split('&').filter(|pair| !pair.is_empty()).collect();
        let is_pooled = parameters.contains(&POOLED);
        parameters.retain(|pair| *pair != POOLED && !REDUNDANT.contains(pair));
        parameters.iter().copied().try_for_each(check_parameter)?;

        let options = |host| {
            let url = format!("postgres://{user}{host}{path}?{}", parameters.join("&"));
            let options: PgConnectOptions = url.parse().map_err(|_| UrlError::Malformed)?;
            // PgBouncer refuses a client that sets the digits.
            Ok(options.extra_float_digits(None).disable_statement_logging())
        };
        Ok(Self {
            text: text.into(),
            hosts: hosts.split(',').map(options).collect::<Result<_, _>>()?,
            is_pooled,
        })
    }

    pub fn hosts(&self) -> &[PgConnectOptions] {
        &self.hosts
    }
}

fn check_parameter(pair: &str) -> Result<(), UrlError> {
    match pair.split_once('=') {
        Some(("sslmode", "disable" | "prefer" | "require" | "verify-ca" | "verify-full")) => Ok(()),
        Some(("sslmode", _)) => Err(UrlError::SslMode),
        Some((name, _)) if PARAMETERS.contains(&name) => Ok(()),
        _ => Err(UrlError::Parameter),
    }
}

pub(super) fn address(host: &PgConnectOptions) -> String {
    let name = host.get_socket().map_or_else(|| host.get_host().into(), |folder| folder.to_string_lossy());
    format!("{name}:{}", host.get_port())
}

impl PartialEq for PostgresUrl {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for PostgresUrl {}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let addresses: Vec<String> = self.hosts.iter().map(address).collect();
        let first = self.hosts.first();
        let user = first.map(PgConnectOptions::get_username).unwrap_or_default();
        let database = first.and_then(PgConnectOptions::get_database).unwrap_or_default();
        write!(f, "postgres://{user}@{}/{database}", addresses.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> Result<String, UrlError> {
        PostgresUrl::parse(text).map(|url| url.to_string())
    }

    #[test]
    fn a_url_is_shown_without_its_password() {
        for text in [
            "postgres://ada:hunter2@db.test:5433/app",
            "postgresql://ada:hun@ter2@db.test:5433/app?sslmode=verify-full&pooled=true",
            "postgres://ada@db.test:5433/app?password=hunter2&target_session_attrs=read-write",
        ] {
            assert_eq!(shown(text).as_deref(), Ok("postgres://ada@db.test:5433/app"));
        }
    }

    #[test]
    fn several_hosts_share_the_rest() {
        let text = "postgres://ada:a,b@one.test:1,[::1]:2/app";
        assert_eq!(shown(text).as_deref(), Ok("postgres://ada@one.test:1,[::1]:2/app"));
    }

    #[test]
    fn what_could_misplace_a_password_is_refused() {
        for (text, error) in [
            ("postgres://ada:12/34@db.test/app", UrlError::Malformed),
            ("postgres://ada:12?34@db.test/app", UrlError::Malformed),
            ("postgres://ada:12#34@db.test/app", UrlError::Malformed),
            ("postgres://ada:hunter2/app", UrlError::Malformed),
            ("postgres://db.test/app?pasword=hunter2", UrlError::Parameter),
            ("postgres://db.test/app?sslmode=yes", UrlError::SslMode),
            ("mysql://ada:hunter2@db.test/app", UrlError::Scheme),
        ] {
            assert_eq!(shown(text), Err(error), "{text}");
        }
    }
}
