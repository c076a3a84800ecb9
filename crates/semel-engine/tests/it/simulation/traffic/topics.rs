//! People who join and leave topics, and in a few runs announcements that outlast their first commit.

use std::sync::{Arc, LazyLock};

use semel_core::people::SetMembership;
use semel_core::value::{Person, RecipientId, Tenant, Topic};

use super::events::post_until_answered;
use super::{Content, PEOPLE, Sample, TENANTS, TOPICS};
use crate::simulation::cluster::Cluster;
use crate::simulation::config::ANNOUNCEMENT;

const CROWD_TOPIC: &str = "crowd";
/// Enough for three steps.
static CROWD: LazyLock<Vec<String>> = LazyLock::new(|| (0..2010).map(|n| format!("m{n:04}")).collect());
/// As many as one request may read, which leaves all of its next event to a task.
static EMPTY_TOPICS: LazyLock<Vec<String>> = LazyLock::new(|| (0..100).map(|n| format!("t{n}")).collect());

pub async fn generate(cluster: &Arc<Cluster>) {
    tokio::join!(biased; come_and_go(cluster), announce(cluster));
}

async fn come_and_go(cluster: &Cluster) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    stage.next_turn(1..=1).await;
    for topic in TOPICS {
        set(cluster, TENANTS[0], topic, &dice.some_of(&PEOPLE, 60), true).await;
    }
    while stage.next_turn(200..=5000).await {
        let (tenant, topic) = (dice.pick(&TENANTS), dice.pick(&TOPICS));
        set(cluster, tenant, topic, &dice.some_of(&PEOPLE, 40), dice.percent(55)).await;
    }
}

async fn announce(cluster: &Arc<Cluster>) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    if !dice.percent(8) || !stage.next_turn(1..=5000).await {
        return;
    }
    let crowd: Vec<_> = CROWD.iter().map(String::as_str).collect();
    let is_crowded = dice.percent(50);
    if is_crowded {
        set(cluster, TENANTS[0], CROWD_TOPIC, &crowd, true).await;
    }
    while stage.next_turn(2000..=12_000).await {
        let mut last = announcement([CROWD_TOPIC].into_iter().chain(TOPICS).collect());
        last.content.to = dice.some_of(&PEOPLE, 30);
        let request = if is_crowded {
            // An excepted member takes a place in a step and costs little, so only those near its ends stay.
            let far_from_ends = crowd.iter().enumerate().filter(|(n, _)| (3..994).contains(&(n % 1000)));
            last.content.except = far_from_ends.map(|(_, &name)| name).collect();
            vec![last]
        } else {
            vec![announcement(EMPTY_TOPICS.iter().map(String::as_str).collect()), last]
        };
        post_until_answered(Arc::clone(cluster), request).await;
    }
}

fn announcement(topics: Vec<&'static str>) -> Sample {
    let content = Content { kind: ANNOUNCEMENT, subject: "news", topics, ..Content::default() };
    Sample { tenant: TENANTS[0], source: "api", id: None, position: None, content }
}

/// The checker learns from the commits whether a change took effect.
async fn set(cluster: &Cluster, tenant: &str, topic: &str, names: &[&str], is_member: bool) {
    let Some(node) = cluster.any_node() else { return };
    let person = |name: &&str| Person { tenant: Tenant::trusted(tenant), id: RecipientId::trusted(name) };
    let people = names.iter().map(person).collect();
    node.engine.execute(SetMembership { topic: Topic::trusted(topic), people, is_member }).await.ok();
}
