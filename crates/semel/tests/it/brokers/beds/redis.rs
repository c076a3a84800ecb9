use std::path::PathBuf;
use std::process::Command;

use redis::streams::{StreamId, StreamInfoGroupsReply, StreamRangeReply};
use redis::{Client, FromRedisValue, cmd, pipe};

use super::{Bed, Linked, Message, PASSWORD, PASSWORD_IN_URL};
use crate::support::{Certificates, Daemon, Link, free_port};

pub struct Redis {
    client: Client,
    url: String,
    link: Link,
    _server: Daemon,
}

impl Redis {
    fn launch(certificates: Option<&Certificates>) -> Self {
        let (port, mut command) = (free_port(), Command::new("redis-server"));
        command.args(["--bind", "127.0.0.1", "--port", &port, "--save", "", "--requirepass", PASSWORD]);
        let (scheme, linked_port) = certificates.map_or(("redis", port.clone()), |certificates| {
            let ([certificate, key], tls_port) = (certificates.server_certificate_and_key(), free_port());
            command.args(["--tls-port", &tls_port, "--tls-auth-clients", "no"]);
            command.arg("--tls-cert-file").arg(certificate).arg("--tls-key-file").arg(key);
            ("rediss", tls_port)
        });
        let (server, link) =
            (Daemon::start(&mut command, &port), Link::to(&format!("127.0.0.1:{linked_port}")));
        let client = Client::open(format!("redis://:{PASSWORD_IN_URL}@{}", server.address)).unwrap();
        Self { client, url: format!("{scheme}://:{PASSWORD_IN_URL}@{}", link.address), link, _server: server }
    }

    /// `line` is split at its spaces.
    pub fn command<T: FromRedisValue>(&self, line: &str) -> T {
        let words = Vec::from_iter(line.split(' '));
        cmd(words[0]).arg(&words[1..]).query(&mut self.client.get_connection().unwrap()).unwrap()
    }
}

impl Bed for Redis {
    fn start() -> Self {
        Self::launch(None)
    }

    fn source(&self) -> String {
        format!("[sources.bus]\nkind = 'redis'\nurl = '{}'\nstream = 'orders'\ngroup = 'semel'", self.url)
    }

    fn channel(&self) -> String {
        format!("[channels.bus]\nkind = 'redis'\nurl = '{}'\nstream = 'orders'", self.url)
    }

    fn publish(&self, messages: &[Message]) {
        let mut commands = pipe();
        for Message { id, body } in messages {
            commands.cmd("XADD").arg(("orders", "*", id.as_ref().map(|id| ("id", id)), "payload", body));
        }
        commands.exec(&mut self.client.get_connection().unwrap()).unwrap();
    }

    fn contents(&self) -> Vec<Message> {
        let read = |entry: &StreamId| Message { id: entry.get("id"), body: entry.get("payload").unwrap() };
        self.command::<StreamRangeReply>("XRANGE orders - +").ids.iter().map(read).collect()
    }

    fn backlog(&self) -> usize {
        let group = self.command::<StreamInfoGroupsReply>("XINFO GROUPS orders").groups.remove(0);
        let unread: StreamRangeReply = self.command(&format!("XRANGE orders ({} +", group.last_delivered_id));
        group.pending + unread.ids.len()
    }

    fn cut_connections(&self) {
        self.link.cut_connections();
    }
}

impl Linked for Redis {
    fn link(&self) -> &Link {
        &self.link
    }

    fn with_tls(certificates: &Certificates) -> (Self, PathBuf) {
        (Self::launch(Some(certificates)), certificates.authority())
    }
}
