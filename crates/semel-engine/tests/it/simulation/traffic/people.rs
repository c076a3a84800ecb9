//! People who change their addresses and preferences, or are erased and come back.

use semel_core::people::{Erase, RecipientChange, SaveRecipient};
use semel_core::value::{Person, RecipientId, Tenant};
use serde_json::{Value, json};

use super::{PEOPLE, TENANTS};
use crate::simulation::cluster::Cluster;
use crate::simulation::config::{KINDS, PERSONAL_CHANNELS, PERSONAL_ZONE, PUSH_NAMES, QUIET_HOURS};

pub async fn generate(cluster: &Cluster) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    // Few enough that one often comes back.
    let address = |name| dice.percent(85).then(|| format!("{name}-{}", dice.below(4)));
    let addresses = |name| {
        let ([old_name, new_name], push) = (PUSH_NAMES, address(name));
        json!({"addresses": {"email": address(name), old_name: push, new_name: push}})
    };
    stage.next_turn(1..=1).await;
    for name in PEOPLE {
        patch(cluster, TENANTS[0], name, addresses(name)).await;
    }
    // Two different people, so that quiet hours stay in UTC.
    let index = dice.below(PEOPLE.len());
    if dice.percent(25) {
        let [from, to] = QUIET_HOURS;
        patch(cluster, TENANTS[0], PEOPLE[index], json!({"quiet_hours": {"from": from, "to": to}})).await;
    }
    if dice.percent(50) {
        let traveller = PEOPLE[(index + 1) % PEOPLE.len()];
        patch(cluster, TENANTS[0], traveller, json!({"timezone": PERSONAL_ZONE.name})).await;
    }
    while stage.next_turn(500..=5000).await {
        let (name, category) = (dice.pick(&PEOPLE), if dice.percent(30) { "*" } else { dice.pick(&KINDS) });
        let channel = if dice.percent(30) { "*" } else { dice.pick(&PERSONAL_CHANNELS) };
        let channel =
            if channel == PUSH_NAMES[0] { cluster.config_file.lock().unwrap().push() } else { channel };
        let preference = json!({"preferences": {category: {channel: dice.percent(40)}}});
        let (tenant, is_erased) = (dice.pick(&TENANTS), dice.percent(25));
        if is_erased && let Some(node) = cluster.any_node() {
            node.engine.execute(Erase(person(tenant, name))).await.ok();
        }
        patch(
            cluster,
            tenant,
            name,
            if is_erased || dice.percent(40) { addresses(name) } else { preference },
        )
        .await;
    }
}

fn person(tenant: &str, name: &str) -> Person {
    Person { tenant: Tenant::trusted(tenant), id: RecipientId::trusted(name) }
}

/// The checker learns from the commits whether a change took effect.
async fn patch(cluster: &Cluster, tenant: &str, name: &str, change: Value) {
    let Some(node) = cluster.any_node() else { return };
    let person = person(tenant, name);
    if let Ok(saved) =
        node.engine.execute(SaveRecipient { person, change: RecipientChange::Patch(change) }).await
    {
        saved.expect("the change is valid");
    }
}
