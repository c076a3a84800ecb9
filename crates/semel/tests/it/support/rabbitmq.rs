//! One RabbitMQ node for the whole run, since it starts slowly. Tests keep apart by the names of their queues.

use std::fs;
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use super::cluster::{bash, shell};
use super::wait::wait_up_to;
use super::{Certificates, PATIENCE};

/// Booting takes a lot of computing, and competes with every other test.
const BOOT_MAX: Duration = PATIENCE.saturating_mul(4);

pub struct RabbitMq {
    pub address: String,
    pub tls_address: String,
    pub certificates: Certificates,
    /// Stops the node when its standard input closes, which is when this process ends, in whatever way.
    _keeper: Child,
}

impl RabbitMq {
    pub fn shared() -> &'static Self {
        static NODE: LazyLock<RabbitMq> = LazyLock::new(RabbitMq::start);
        &NODE
    }

    pub fn url(&self) -> String {
        Self::url_at(&self.address)
    }

    /// Its URL through whatever listens at `address`.
    pub fn url_at(address: &str) -> String {
        format!("amqp://guest:guest@{address}")
    }

    fn start() -> Self {
        // A static is never dropped, so the node lives beside its certificates, where the keeper removes both.
        let certificates = Certificates::issue();
        let dir = certificates.authority().parent().unwrap().to_owned();
        let (port, tls_address) = (shell("free_port"), format!("127.0.0.1:{}", shell("free_port")));
        let [certificate, key] = certificates.server_certificate_and_key();
        let mut keeper = bash("run_rabbitmq \"$@\"");
        keeper.arg(&dir).arg(&port).args([
            format!("listeners.ssl.1 = {tls_address}"),
            format!("ssl_options.certfile = {}", certificate.display()),
            format!("ssl_options.keyfile = {}", key.display()),
        ]);
        let keeper =
            keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let node = Self { address: format!("127.0.0.1:{port}"), tls_address, certificates, _keeper: keeper };

        let is_up = || [&node.address, &node.tls_address].iter().all(|it| TcpStream::connect(it).is_ok());
        if wait_up_to(BOOT_MAX, || is_up().then_some(())).is_none() {
            panic!("RabbitMQ did not start: {:?}", fs::read_to_string(dir.join("output")));
        }
        node
    }
}
