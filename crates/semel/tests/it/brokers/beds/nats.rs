use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::Command;

use async_nats::ConnectOptions;
use async_nats::header::NATS_MESSAGE_ID;
use async_nats::jetstream::consumer::{AckPolicy, pull};
use async_nats::jetstream::message::PublishMessage;
use async_nats::jetstream::stream::{Config, Stream};
use async_nats::jetstream::{self, Context};
use tokio::runtime::Runtime;

use super::{Bed, Garbling, Linked, Message, PASSWORD, PASSWORD_IN_URL};
use crate::support::{Certificates, Daemon, Link, eventually_some, free_port};

pub struct Nats {
    jetstream: Context,
    runtime: Runtime,
    url: String,
    link: Link,
    _server: Daemon,
}

impl Nats {
    /// `limits` are JetStream's, as the server's configuration has them.
    pub fn with_limits(limits: &str) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("jetstream {{ limits {{ {limits} }} }}")).unwrap();
        Self::launch(None, &["-c", file.path().to_str().unwrap()])
    }

    fn launch(certificates: Option<&Certificates>, flags: &[&str]) -> Self {
        #[allow(deprecated, reason = "it is the provider that the program is built with")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let (port, mut command) = (free_port(), Command::new("nats-server"));
        command.args(flags).args([
            "-a",
            "127.0.0.1",
            "-p",
            &port,
            "-js",
            "-sd",
            ".",
            "--user",
            "app",
            "--pass",
            PASSWORD,
        ]);
        let mut options = ConnectOptions::with_user_and_password("app".into(), PASSWORD.into());
        if let Some(certificates) = certificates {
            let [certificate, key] = certificates.server_certificate_and_key();
            command.arg("--tls").arg("--tlscert").arg(certificate).arg("--tlskey").arg(key);
            options = options.add_root_certificates(certificates.authority());
        }
        let (server, runtime) = (Daemon::start(&mut command, &port), Runtime::new().unwrap());
        let jetstream =
            runtime.block_on(async { jetstream::new(options.connect(&server.address).await.unwrap()) });
        let (link, scheme) = (Link::to(&server.address), if certificates.is_some() { "tls" } else { "nats" });
        let url = format!("{scheme}://app:{PASSWORD_IN_URL}@{}", link.address);
        let bed = Self { jetstream, runtime, url, link, _server: server };
        bed.create_stream();
        bed
    }

    pub fn create_stream(&self) {
        let config = Config { name: "ORDERS".into(), subjects: vec!["orders.>".into()], ..Config::default() };
        eventually_some("JetStream makes the stream", || {
            self.runtime.block_on(self.jetstream.create_stream(config.clone())).ok()
        });
    }

    pub fn delete_stream(&self) {
        self.runtime.block_on(self.jetstream.delete_stream("ORDERS")).unwrap();
    }

    pub fn create_consumer(&self, ack_policy: AckPolicy, max_batch: i64) {
        let config =
            pull::Config { durable_name: Some("semel".into()), ack_policy, max_batch, ..<_>::default() };
        self.runtime.block_on(self.stream().create_consumer(config)).unwrap();
    }

    fn stream(&self) -> Stream {
        self.runtime.block_on(self.jetstream.get_stream("ORDERS")).unwrap()
    }
}

impl Bed for Nats {
    fn start() -> Self {
        Self::launch(None, &[])
    }

    fn source(&self) -> String {
        format!("[sources.bus]\nkind = 'nats'\nurl = '{}'\nstream = 'ORDERS'\nconsumer = 'semel'", self.url)
    }

    fn channel(&self) -> String {
        format!("[channels.bus]\nkind = 'nats'\nurl = '{}'\nsubject = 'orders.new'", self.url)
    }

    fn publish(&self, messages: &[Message]) {
        self.runtime.block_on(async {
            for batch in messages.chunks(500) {
                let mut acks = Vec::new();
                for Message { id, body } in batch {
                    let message = PublishMessage::build().payload(body.clone().into());
                    let message = id.iter().fold(message, PublishMessage::message_id);
                    acks.push(self.jetstream.send_publish("orders.new", message).await.unwrap());
                }
                for ack in acks {
                    ack.await.unwrap();
                }
            }
        });
    }

    fn contents(&self) -> Vec<Message> {
        let stream = self.stream();
        let read = |sequence| {
            let message = self.runtime.block_on(stream.get_raw_message(sequence)).unwrap();
            let id = message.headers.get(NATS_MESSAGE_ID).map(ToString::to_string);
            Message { id, body: message.payload.into() }
        };
        (1..=stream.cached_info().state.messages).map(read).collect()
    }

    fn backlog(&self) -> usize {
        let info = self.runtime.block_on(self.stream().consumer_info("semel")).unwrap();
        info.num_pending as usize + info.num_ack_pending
    }

    fn cut_connections(&self) {
        self.link.cut_connections();
    }
}

impl Linked for Nats {
    fn link(&self) -> &Link {
        &self.link
    }

    fn with_tls(certificates: &Certificates) -> (Self, PathBuf) {
        (Self::launch(Some(certificates), &[]), certificates.authority())
    }
}

impl Garbling for Nats {
    fn publish_garbled(&self, id: u8, body: &str) {
        let headers = [&b"NATS/1.0\r\nTrace: \xff\r\nNats-Msg-Id: \xfe"[..], &[id], b"\r\n\r\n"].concat();
        let (header_bytes, bytes) = (headers.len(), headers.len() + body.len());
        let login = serde_json::json!({"user": "app", "pass": PASSWORD, "headers": true, "verbose": false});
        let opening =
            format!("CONNECT {login}\r\nSUB ack 1\r\nHPUB orders.new ack {header_bytes} {bytes}\r\n");
        let mut socket = TcpStream::connect(&self.link.address).unwrap();
        socket.write_all(&[opening.as_bytes(), &headers, body.as_bytes(), b"\r\n"].concat()).unwrap();
        assert!(BufReader::new(socket).lines().any(|line| line.unwrap().contains("\"seq\"")));
    }
}
