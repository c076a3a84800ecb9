//! A URL's parameters. Each means what it means to libpq, or is refused by name.

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgSslMode};

use super::UrlError;

/// What sqlx understands. It would log any other parameter with its value, which may be a secret.
const PASSED_ON: [&str; 11] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "sslcert",
    "sslkey",
    "sslrootcert",
    "user",
];
/// These ask for what Semel does anyway.
const REDUNDANT: [&str; 5] = [
    "gssencmode=disable",
    "sslnegotiation=postgres",
    "target_session_attrs=any",
    "target_session_attrs=primary",
    "target_session_attrs=read-write",
];
/// Stands for libpq's endless wait too.
const CONNECT_SECONDS_MAX: u64 = 300;

pub struct Parameters {
    passed_on: Vec<String>,
    ssl_mode: PgSslMode,
    authorities: Authorities,
    pub is_pooled: bool,
    pub connect_timeout: Option<Duration>,
}

/// Whose certificates are trusted.
enum Authorities {
    Unnamed,
    System,
    /// A file that sqlx reads out of the URL or the environment.
    Named,
    /// The file that libpq looks for when none is named.
    AtHome(PathBuf),
}

fn refusal(name: &str, problem: &'static str) -> UrlError {
    UrlError::Parameter { name: name.escape_debug().to_string(), problem }
}

impl Parameters {
    pub fn parse(query: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, UrlError> {
        let (mut passed_on, mut is_pooled) = (Vec::<String>::new(), false);
        let [mut binding, mut timeout, mut mode, mut root] =
            ["PGCHANNELBINDING", "PGCONNECT_TIMEOUT", "PGSSLMODE", "PGSSLROOTCERT"].map(&variable);
        for pair in query.split('&').filter(|pair| !pair.is_empty() && !REDUNDANT.contains(pair)) {
            match pair.split_once('=').unwrap_or((pair, "")) {
                ("channel_binding", value) => binding = Some(value.into()),
                ("connect_timeout", value) => timeout = Some(value.into()),
                ("sslmode", value) => mode = Some(value.into()),
                ("ssl", "true") => mode = Some("require".into()),
                ("pooled" | "pgbouncer", "true") => is_pooled = true,
                (name, value) if PASSED_ON.contains(&name) => {
                    if name == "sslrootcert" {
                        root = Some(value.into());
                    }
                    passed_on.push(for_sqlx(name, value)?);
                }
                // The name may be the rest of the password.
                _ if passed_on.last().is_some_and(|last| last.starts_with("password=")) => {
                    return Err(UrlError::AfterPassword);
                }
                (name, _) => return Err(refusal(name, "is not supported; leave it out")),
            }
        }
        if !matches!(binding.as_deref(), None | Some("prefer" | "disable")) {
            let problem = "can only be prefer or disable, also in PGCHANNELBINDING; \
                           leave it out, and make sure of the server with sslmode=verify-full";
            return Err(refusal("channel_binding", problem));
        }
        let authorities = match root.as_deref() {
            Some("system") => Authorities::System,
            None | Some("") => (variable("HOME").map(|home| Path::new(&home).join(".postgresql/root.crt")))
                .filter(|file| file.exists())
                .map_or(Authorities::Unnamed, Authorities::AtHome),
            Some(_) => Authorities::Named,
        };
        Ok(Self {
            ssl_mode: ssl_mode(mode.as_deref(), &authorities)?,
            connect_timeout: timeout.as_deref().map(connect_timeout).transpose()?,
            passed_on,
            authorities,
            is_pooled,
        })
    }

    /// `url` names one host, and has no parameters.
    pub fn options(&self, url: &str) -> Result<PgConnectOptions, UrlError> {
        let options = format!("{url}?{}", self.passed_on.join("&")).parse::<PgConnectOptions>();
        let options = options.map_err(|_| UrlError::Malformed)?.ssl_mode(self.ssl_mode);
        Ok(match &self.authorities {
            Authorities::Named => options,
            Authorities::AtHome(file) => options.ssl_root_cert(file),
            // sqlx trusts the system's in any case, and would take the word for a file's name.
            Authorities::System | Authorities::Unnamed => options.ssl_root_cert_from_pem(Vec::new()),
        })
    }
}

fn for_sqlx(name: &str, value: &str) -> Result<String, UrlError> {
    let is_valid = match name {
        "host" => !value.contains(','),
        "hostaddr" => value.replace("%3A", ":").parse::<std::net::IpAddr>().is_ok(),
        "port" => value.parse::<u16>().is_ok(),
        _ => true,
    };
    if !is_valid {
        return Err(refusal(name, "takes one valid value; list several hosts as //HOST:PORT,HOST:PORT/"));
    }
    // sqlx reads a plus sign as a space, which only in `options` is what people mean.
    Ok(format!("{name}={}", if name == "options" { value.into() } else { value.replace('+', "%2B") }))
}

fn ssl_mode(mode: Option<&str>, authorities: &Authorities) -> Result<PgSslMode, UrlError> {
    Ok(match (mode, authorities) {
        (None, Authorities::System) | (Some("verify-full"), _) => PgSslMode::VerifyFull,
        (_, Authorities::System) => {
            return Err(refusal("sslmode", "is too weak for sslrootcert=system; choose verify-full"));
        }
        (Some("disable"), _) => PgSslMode::Disable,
        // Both take whichever the server allows.
        (None | Some("allow" | "prefer"), _) => PgSslMode::Prefer,
        (Some("require"), Authorities::Unnamed) => PgSslMode::Require,
        (Some("require" | "verify-ca"), _) => PgSslMode::VerifyCa,
        _ => {
            let problem = "is unknown; choose disable, prefer, require, verify-ca or verify-full";
            return Err(refusal("sslmode", problem));
        }
    })
}

fn connect_timeout(text: &str) -> Result<Duration, UrlError> {
    let seconds: i64 =
        text.parse().map_err(|_| refusal("connect_timeout", "takes whole seconds, such as 10"))?;
    let seconds = u64::try_from(seconds).ok().filter(|seconds| (1..CONNECT_SECONDS_MAX).contains(seconds));
    Ok(Duration::from_secs(seconds.unwrap_or(CONNECT_SECONDS_MAX)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `variables` are written as a query is.
    fn parse(query: &str, variables: &str) -> Result<Parameters, UrlError> {
        let variable = |name: &str| {
            variables.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
        };
        Parameters::parse(query, variable)
    }

    #[test]
    fn the_mode_follows_the_authorities_as_in_libpq() {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join(".postgresql")).unwrap();
        std::fs::write(home.path().join(".postgresql/root.crt"), "").unwrap();
        for (query, variables, mode) in [
            ("channel_binding=prefer", "", "Prefer"),
            ("ssl=true", "", "Require"),
            ("sslmode=require&sslrootcert=", "", "Require"),
            ("sslmode=require&sslrootcert=ca.pem", "", "VerifyCa"),
            ("sslrootcert=ca.pem", "PGSSLMODE=require", "VerifyCa"),
            ("sslmode=require", "PGSSLROOTCERT=ca.pem&PGSSLMODE=disable", "VerifyCa"),
            ("sslmode=require", &format!("HOME={}", home.path().display()), "VerifyCa"),
            ("sslrootcert=system", "", "VerifyFull"),
            ("", "PGSSLROOTCERT=system", "VerifyFull"),
        ] {
            assert_eq!(format!("{:?}", parse(query, variables).unwrap().ssl_mode), mode, "{query}");
        }
    }

    #[test]
    fn a_timeout_is_in_seconds_and_bounded() {
        let seconds =
            |query, variables| parse(query, variables).unwrap().connect_timeout.map(|it| it.as_secs());
        assert_eq!(seconds("", ""), None);
        assert_eq!(seconds("connect_timeout=10", "PGCONNECT_TIMEOUT=4"), Some(10));
        assert_eq!(seconds("", "PGCONNECT_TIMEOUT=4"), Some(4));
        assert_eq!(seconds("connect_timeout=0", ""), Some(300));
    }

    #[test]
    fn a_plus_sign_stands_for_itself() {
        let options = parse("user=a+b&options=-c+x%3D1", "").unwrap().options("postgres://db.test").unwrap();
        assert_eq!(options.get_username(), "a+b");
        assert!(options.get_options().unwrap().ends_with("-c x=1"));
    }

    #[test]
    fn what_cannot_be_honoured_is_named_without_its_value() {
        for (query, variables, name) in [
            ("sslmode=require&channel_binding=require", "", "channel_binding"),
            ("password=hunter2", "PGCHANNELBINDING=require", "channel_binding"),
            ("sslmode=require&sslrootcert=system", "", "sslmode"),
            ("sslmode=hunter2", "", "sslmode"),
            ("connect_timeout=10s", "", "connect_timeout"),
            ("port=5432,5433", "", "port"),
            ("target_session_attrs=standby", "", "target_session_attrs"),
            ("pasword=hunter2", "", "pasword"),
        ] {
            let error = parse(query, variables).err().unwrap().to_string();
            assert!(error.contains(&format!("`{name}`")) && !error.contains("hunter2"), "{error}");
        }
    }
}
