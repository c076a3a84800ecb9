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
    /// It posts every change to `url` at once, and an alert that lasts again after `repeat_interval`.
    pub fn posting_to(url: &str, token: &str, repeat_interval: &str) -> Self {
        let (dir, address) = (TempDir::new().unwrap(), format!("127.0.0.1:{}", shell("free_port")));
        let webhook = json!({"url": url, "http_config": {"authorization": {"credentials": token}}});
        let settings = json!({
            "route": {"receiver": "semel", "group_wait": "0s", "group_interval": "200ms", "repeat_interval": repeat_interval},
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

    /// Silences an alert while `meanwhile` runs.
    pub fn silence(&self, name: &str, meanwhile: impl FnOnce()) {
        let silence = json!({
            "matchers": [{"name": "alertname", "value": name, "isRegex": false}], "createdBy": "test", "comment": "test",
            "startsAt": jiff::Timestamp::now(), "endsAt": "2999-01-01T00:00:00Z",
        });
        let id = self.api.post("/api/v2/silences", &silence).json()["silenceID"].take();
        meanwhile();
        assert_eq!(self.api.delete(&format!("/api/v2/silence/{}", id.as_str().unwrap())).status, 200);
    }

    /// Whether it still has alerts to post, be they resolved or silenced.
    pub fn has_groups(&self) -> bool {
        !self.api.get("/metrics").body.contains("\nalertmanager_dispatcher_aggregation_groups 0")
    }

    /// As Prometheus does.
    #[track_caller]
    pub fn report(&self, alert: &Value) {
        let answer = self.api.post("/api/v2/alerts", &json!([alert]));
        assert_eq!(answer.status, 200, "{}", answer.body);
    }
}
