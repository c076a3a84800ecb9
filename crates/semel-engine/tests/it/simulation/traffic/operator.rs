//! An operator who retries, moves and cancels deliveries, one or several at a time.

use semel_core::delivery::{Declined, DeliveryAction, Intervene, Retry};
use semel_core::model::DeliveryState::{Cancelled, Dead, Expired, Queued, Unknown};
use semel_core::value::{ChannelName, Tenant};
use semel_store::{DeliveryFilter, Page};

use super::TENANTS;
use crate::simulation::cluster::Cluster;
use crate::simulation::config::PUSH_NAMES;
use crate::simulation::history::Order;
use crate::simulation::marks::Mark;

pub async fn generate(cluster: &Cluster) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    while stage.next_turn(200..=3000).await {
        let retry = Retry { force: dice.percent(20), refresh: dice.percent(15), to_channel: None };
        let present = cluster.config_file.lock().unwrap().push();
        let (action, state, channel) = if present != PUSH_NAMES[0] && dice.percent(30) {
            let moved = Retry { to_channel: Some(ChannelName::trusted(present)), ..retry };
            (
                DeliveryAction::Retry(moved),
                dice.pick(&[Queued, Queued, Dead]),
                Some(ChannelName::trusted(PUSH_NAMES[0])),
            )
        } else if dice.percent(75) {
            (
                DeliveryAction::Retry(retry),
                dice.pick(&[Dead, Dead, Dead, Unknown, Unknown, Expired, Cancelled]),
                None,
            )
        } else {
            (DeliveryAction::Cancel, dice.pick(&[Queued, Queued, Dead, Unknown]), None)
        };
        let tenant = Tenant::trusted(dice.pick(&TENANTS));
        let filter = DeliveryFilter {
            tenant: tenant.clone(),
            state: Some(state),
            channel,
            ..DeliveryFilter::default()
        };
        let found = cluster.store.deliveries(&filter, Page::first(dice.pick(&[1, 5]))).await.unwrap();
        let deliveries: Vec<_> = found.iter().map(|delivery| delivery.id).collect();
        // Time to read the list, in which the deliveries may move on.
        stage.latency().await;
        let Some(node) = cluster.any_node().filter(|_| !deliveries.is_empty()) else { continue };

        let (first, only_if) = (stage.history().commits.len(), dice.percent(50).then_some(state));
        let command = Intervene { tenant, deliveries: deliveries.clone(), only_if, action: action.clone() };
        for outcome in node.engine.execute(command).await.unwrap_or_default() {
            stage.marks().note_if(matches!(outcome, Err(Declined::Superseded(_))), Mark::RetrySuperseded);
        }
        let commits = first..stage.history().commits.len();
        stage.history().orders.push(Order { deliveries, action, commits });
    }
}
