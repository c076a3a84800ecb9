//! Changes of configuration, which reach the nodes one by one.

use std::sync::Arc;

use crate::simulation::cluster::Cluster;
use crate::simulation::marks::Mark;

pub async fn generate(cluster: &Cluster) {
    let stage = &cluster.stage;
    while stage.next_turn(3000..=25_000).await {
        let revised = cluster.config_file.lock().unwrap().revised(&stage.dice);
        *cluster.config_file.lock().unwrap() = Arc::new(revised);
        for index in 0..stage.settings.nodes {
            stage.next_turn(0..=2000).await;
            cluster.reload(index);
        }
        stage.marks().note(Mark::Reloaded);
    }
    let mended = cluster.config_file.lock().unwrap().mended();
    *cluster.config_file.lock().unwrap() = Arc::new(mended);
    (0..stage.settings.nodes).for_each(|index| cluster.reload(index));
}
