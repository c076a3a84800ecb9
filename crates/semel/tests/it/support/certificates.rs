//! A throwaway certificate authority, and its certificate for a server on loopback.

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub struct Certificates(TempDir);

impl Certificates {
    pub fn issue() -> Self {
        let certificates = Self(TempDir::new().unwrap());
        certificates.request("-subj /CN=test-authority -keyout authority.key -out authority.pem");
        certificates.request(
            "-subj /CN=localhost -keyout server.key -out server.pem -CA authority.pem -CAkey authority.key \
             -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE",
        );
        certificates
    }

    /// The file that a client names in `SSL_CERT_FILE` to trust the server.
    pub fn authority(&self) -> PathBuf {
        self.0.path().join("authority.pem")
    }

    pub fn server_certificate_and_key(&self) -> [PathBuf; 2] {
        ["server.pem", "server.key"].map(|name| self.0.path().join(name))
    }

    fn request(&self, args: &str) {
        let output = Command::new("openssl")
            .args("req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256".split_whitespace())
            .args(args.split_whitespace())
            .current_dir(self.0.path())
            .output()
            .expect("openssl is missing; scripts/test installs it");
        assert!(output.status.success(), "openssl failed: {}", String::from_utf8_lossy(&output.stderr));
    }
}
