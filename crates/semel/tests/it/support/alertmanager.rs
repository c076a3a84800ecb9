//! A real Alertmanager, with clustering off, so that each of several sends its own copy.

use std::fs;
use std::process::{Command, Stdio};

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::cluster::shell;
use super::server::Process;
use super::{Api, eventually};

pub struct Alertmanager {
    api: Api,
    _process: Process,
    _dir: TempDir,
}

impl Alertmanager {
    /// It posts every change to `url` at once.
    pub fn posting_to(url: &str, token: &str) -> Self {
        let (dir, address) = (TempDir::new().unwrap(), format!("127.0.0.1:{}", shell("free_port")));
        let webhook = json!({"url": url, "http_config": {"authorization": {"credentials": token}}});
        let settings = json!({
            "route": {"receiver": "semel", "group_wait": "0s", "group_interval": "200ms"},
            "receivers": [{"name": "semel", "webhook_configs": [webhook]}],
        });
        fs::write(dir.path().join("settings.yml"), settings.to_string()).unwrap();

        let mut command = Command::new("prometheus-alertmanager");
        command.current_dir(dir.path()).stderr(Stdio::null());
        command.args(["--config.file=settings.yml", "--storage.path=.", "--cluster.listen-address="]);
        let process = Process::spawn(command.arg(format!("--web.listen-address={address}")));
        let api = Api::new(format!("http://{address}"), String::new()).without_key();
        eventually("Alertmanager is ready", || {
            api.try_call(Method::GET, "/-/ready", None).is_ok_and(|answer| answer.status == 200)
        });
        Self { api, _process: process, _dir: dir }
    }

    /// As Prometheus does.
    #[track_caller]
    pub fn report(&self, alert: &Value) {
        let answer = self.api.post("/api/v2/alerts", &json!([alert]));
        assert_eq!(answer.status, 200, "{}", answer.body);
    }
}
