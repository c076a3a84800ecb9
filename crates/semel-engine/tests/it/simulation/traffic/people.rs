//! People who change their addresses and preferences.

use semel_core::decide::{RecipientChange, SaveRecipient};
use semel_core::name::{Person, RecipientId, Tenant};
use serde_json::{Value, json};

use super::{PEOPLE, TENANTS};
use crate::simulation::cluster::Cluster;
use crate::simulation::config::{KINDS, PERSONAL_CHANNELS, PERSONAL_ZONE, QUIET_HOURS};

pub async fn generate(cluster: &Cluster) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    let address = |name| dice.percent(85).then(|| format!("{name}-{}", dice.below(1000)));
    let addresses = |name| json!({"addresses": {"email": address(name), "push": address(name)}});
    stage.next_turn(1..=1).await;
    for name in PEOPLE {
        patch(cluster, TENANTS[0], name, addresses(name)).await;
    }
    // Two different people, so that quiet hours stay in UTC.
    let sleeper = dice.below(PEOPLE.len());
    if dice.percent(25) {
        let [from, to] = QUIET_HOURS;
        patch(cluster, TENANTS[0], PEOPLE[sleeper], json!({"quiet_hours": {"from": from, "to": to}})).await;
    }
    if dice.percent(50) {
        let traveller = PEOPLE[(sleeper + 1) % PEOPLE.len()];
        patch(cluster, TENANTS[0], traveller, json!({"timezone": PERSONAL_ZONE.name})).await;
    }
    while stage.next_turn(500..=5000).await {
        let (name, category) = (dice.pick(&PEOPLE), if dice.percent(30) { "*" } else { dice.pick(&KINDS) });
        let channel = if dice.percent(30) { "*" } else { dice.pick(&PERSONAL_CHANNELS) };
        let preference = json!({"preferences": {category: {channel: dice.percent(40)}}});
        let change = if dice.percent(40) { addresses(name) } else { preference };
        patch(cluster, dice.pick(&TENANTS), name, change).await;
    }
}

/// The checker learns from the commits whether a change took effect.
async fn patch(cluster: &Cluster, tenant: &str, name: &str, change: Value) {
    let Some(node) = cluster.any_node() else { return };
    let person = Person { tenant: Tenant::trusted(tenant), id: RecipientId::trusted(name) };
    if let Ok(saved) =
        node.engine.execute(SaveRecipient { person, change: RecipientChange::Patch(change) }).await
    {
        saved.expect("the change is valid");
    }
}
