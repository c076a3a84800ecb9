//! A `postgres://` URL, which may name several hosts. Neither it nor its errors ever show the password.

mod parameters;

use std::fmt;
use std::io::{self, ErrorKind};
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection};

use self::parameters::Parameters;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UrlError {
    #[error("only postgres:// and postgresql:// name a database; for SQLite, give the file's path alone")]
    Scheme,
    #[error(
        "the URL is not of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE; \
         percent-encode any of / ? # @ & in its parts"
    )]
    Malformed,
    #[error("the URL's parameter `{name}` {problem}")]
    Parameter { name: String, problem: &'static str },
    #[error("a parameter after the URL's `password` is not supported; leave it out, or write & as %26")]
    AfterPassword,
}

#[derive(Clone)]
pub struct PostgresUrl {
    text: String,
    /// At least one.
    hosts: Vec<PgConnectOptions>,
    /// The user says that a pooler stands in between, whatever it looks like.
    pub(super) is_pooled: bool,
    /// For each host.
    pub connect_timeout: Option<Duration>,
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

        let parameters = Parameters::parse(query, |variable| std::env::var(variable).ok())?;
        let options = |host| {
            let options = parameters.options(&format!("postgres://{user}{host}{path}"))?;
            // PgBouncer refuses a client that sets the digits.
            Ok(options.extra_float_digits(None).disable_statement_logging())
        };
        Ok(Self {
            text: text.into(),
            hosts: hosts.split(',').map(options).collect::<Result<_, _>>()?,
            is_pooled: parameters.is_pooled,
            connect_timeout: parameters.connect_timeout,
        })
    }

    pub fn hosts(&self) -> &[PgConnectOptions] {
        &self.hosts
    }

    /// Connects to one of the hosts. An error that comes of a TLS parameter names it.
    pub async fn connect(host: &PgConnectOptions) -> sqlx::Result<PgConnection> {
        host.connect().await.map_err(|error| {
            let parameters = match &error {
                sqlx::Error::Tls(_) => "sslmode and sslrootcert",
                sqlx::Error::Io(cause) if host.get_socket().is_none() => match cause.kind() {
                    ErrorKind::InvalidData => "sslmode and sslrootcert",
                    ErrorKind::NotFound | ErrorKind::PermissionDenied | ErrorKind::IsADirectory => {
                        "the files in sslrootcert, sslcert and sslkey"
                    }
                    _ => return error,
                },
                _ => return error,
            };
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            io::Error::other(format!("{cause}; check {parameters}")).into()
        })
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
        let (user, database) =
            (self.hosts[0].get_username(), self.hosts[0].get_database().unwrap_or_default());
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
            ("postgres://db.test/app?password=hun&ter=2", UrlError::AfterPassword),
            ("mysql://ada:hunter2@db.test/app", UrlError::Scheme),
        ] {
            assert_eq!(shown(text), Err(error), "{text}");
        }
    }
}
