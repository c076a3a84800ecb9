//! The nodes of a run, each restarted after every crash.

use std::sync::{Arc, Mutex};

use semel_core::value::ChannelName;
use semel_engine::{Channel, Engine, Setup};
use semel_store::Store;
use tokio::time::sleep;

use super::config::Config;
use super::courses::ENDPOINTS;
use super::edition::Edition;
use super::faults::Life;
use super::history::Recorder;
use super::optimistic::Optimistic;
use super::planted::Flaw;
use super::receiver::Receiver;
use super::stage::Stage;
use crate::support::{Process, wrap};

pub struct Cluster {
    pub stage: Arc<Stage>,
    /// Without faults.
    pub store: Arc<dyn Store>,
    /// What a node reads when it starts or reloads.
    pub config_file: Mutex<Arc<Config>>,
    /// `None` while a node is down.
    nodes: Mutex<Vec<Option<Node>>>,
    optimistic: Optimistic,
    flaw: Option<Flaw>,
}

#[derive(Clone)]
pub struct Node {
    pub engine: Engine,
    pub life: Arc<Life>,
    pub config: Arc<Config>,
    edition: Arc<Edition>,
}

impl Cluster {
    pub fn new(stage: Arc<Stage>, flaw: Option<Flaw>) -> Arc<Self> {
        Arc::new(Self {
            store: stage.clock.new_store(),
            config_file: Arc::new(Config::generate(&stage.dice)).into(),
            nodes: vec![None; stage.settings.nodes].into(),
            optimistic: Optimistic::new(Arc::clone(&stage)),
            stage,
            flaw,
        })
    }

    /// Keeps one node running until this future is dropped.
    pub async fn supervise(self: Arc<Self>, index: usize) {
        loop {
            let (life, config) = (Life::new(Arc::clone(&self.stage)), self.read_config());
            let seed = self.stage.dice.within(0..=u64::MAX);
            let edition = Arc::<Edition>::default();
            edition.load(config.edition);
            let process = Process::start(self.store_for(&life, &edition), self.setup(&life, &config), seed);
            self.nodes.lock().unwrap()[index] =
                Some(Node { engine: process.engine.clone(), life: Arc::clone(&life), config, edition });
            life.crashed().await;
            self.nodes.lock().unwrap()[index] = None;
            drop(process);
            sleep(self.stage.dice.span(1..=3000)).await;
        }
    }

    /// As a load balancer would choose. `None` if the chosen node is down.
    pub fn any_node(&self) -> Option<Node> {
        self.stage.dice.pick(&self.nodes.lock().unwrap())
    }

    pub fn reload(&self, index: usize) {
        if let Some(node) = &mut self.nodes.lock().unwrap()[index] {
            node.config = self.read_config();
            node.edition.load(node.config.edition);
            node.engine.reload(self.setup(&node.life, &node.config));
        }
    }

    fn read_config(&self) -> Arc<Config> {
        let config = Arc::clone(&self.config_file.lock().unwrap());
        self.stage.history().editions.insert(config.edition, Arc::clone(&config));
        config
    }

    fn store_for(&self, life: &Arc<Life>, edition: &Arc<Edition>) -> Arc<dyn Store> {
        let recorder = Recorder { stage: Arc::clone(&self.stage), edition: Arc::clone(edition) };
        let (store, optimistic) =
            (wrap(Arc::clone(&self.store), Arc::new(recorder)), self.optimistic.clone());
        let faulty = match self.flaw {
            Some(flaw) => flaw.plant(store, optimistic, Arc::clone(life)),
            None if self.stage.settings.is_optimistic => {
                wrap(wrap(store, Arc::new(optimistic)), life.clone())
            }
            None => wrap(store, life.clone()),
        };
        wrap(faulty, edition.clone())
    }

    fn setup(&self, life: &Arc<Life>, config: &Config) -> Setup {
        let channel = |&channel| {
            let receiver = Receiver { life: Arc::clone(life), channel, edition: config.edition };
            (ChannelName::trusted(channel), Arc::new(receiver) as Arc<dyn Channel>)
        };
        Setup {
            rules: config.rules(&self.stage.settings),
            channels: config
                .channels
                .iter()
                .chain(self.stage.settings.has_courses.then_some(&ENDPOINTS))
                .map(channel)
                .collect(),
        }
    }
}
