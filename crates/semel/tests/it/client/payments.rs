//! `examples/payments`, killed at each step. Triggers in its database stop it there, so it needs no hooks.

use std::fs::{self, File};
use std::path::Path;

use lapin::options::QueueDeclareOptions;
use lapin::{Channel, Connection};
use tokio::process::{Child, Command};

use super::run;
use crate::support::*;

const LAPTOP: &str = r#"{"id": "laptop", "customer": "ada", "cents": 120000}"#;
const GATE: &str = "
    CREATE TABLE closed_gate AS SELECT;
    CREATE FUNCTION wait_at_gate() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        WHILE EXISTS (SELECT FROM closed_gate) LOOP PERFORM pg_sleep(0.02); END LOOP;
        RETURN NULL;
    END $$";

const AFTER_CHARGING: &str = "AFTER INSERT ON charges";
const AFTER_EMITTING: &str = "AFTER INSERT ON semel.outbox";
const IN_THE_COMMIT: &str = "AFTER INSERT ON charges INITIALLY DEFERRED";

fn example_file(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/payments").join(name))
        .unwrap()
}

struct Shop {
    semel: Semel,
    database: Database,
    queue: String,
    channel: Channel,
    _broker: Connection,
}

impl Shop {
    /// With one order on the queue, whose consumer will stop at `step`.
    fn open(step: &str) -> Self {
        let database = Database::create();
        let site =
            Site::new(StoreKind::Sqlite, &[&example_file("semel.toml")]).env("DATABASE_URL", database.url());
        site.run(&["sql", "install", &database.url()]).success();
        database.query(&example_file("schema.sql"));
        database.query(GATE);
        database.query(&format!(
            "CREATE CONSTRAINT TRIGGER gate {step} FOR EACH ROW EXECUTE FUNCTION wait_at_gate()"
        ));

        let queue = format!("orders-{:016x}", fastrand::u64(..));
        let broker = run(Connection::connect(&RabbitMq::shared().url(), Default::default())).unwrap();
        let channel = run(broker.create_channel()).unwrap();
        run(channel.queue_declare(queue.as_str().into(), QueueDeclareOptions::durable(), Default::default()))
            .unwrap();
        let shop = Self { semel: site.serve(), database, queue, channel, _broker: broker };
        shop.publish(LAPTOP);
        shop
    }

    fn publish(&self, message: &str) {
        let (queue, message) = (self.queue.as_str().into(), message.as_bytes());
        run(self.channel.basic_publish("".into(), queue, Default::default(), message, Default::default()))
            .unwrap();
    }

    fn start_consumer(&self, name: &str, broker_address: &str) -> Child {
        let program = Path::new(env!("CARGO_BIN_EXE_semel")).with_file_name("payments");
        let mut command = Command::new(program);
        command.env("DATABASE_URL", self.database.url()).env("AMQP_URL", RabbitMq::url_at(broker_address));
        command.env("QUEUE", &self.queue).stdout(File::create(self.semel.site.path(name)).unwrap());
        let consumer = run(async { command.kill_on_drop(true).spawn() });
        let consumer = consumer.expect("the example is not built; run the tests with --workspace");
        self.await_line(name, "waiting for orders");
        consumer
    }

    fn await_line(&self, consumer: &str, line: &str) {
        eventually(&format!("{consumer} says {line:?}"), || self.semel.site.read(consumer).contains(line));
    }

    /// Waits until a transaction waits for that, in PostgreSQL's words.
    fn await_wait(&self, event: &str) {
        let sql = format!(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = '{event}'"
        );
        eventually(&format!("a transaction waits for {event}"), || !self.database.query(&sql).is_empty());
    }

    /// Gives the first consumer, stopped at the gate, and a competitor that has nothing to do yet.
    fn start_consumers(&self, first_address: &str) -> (Child, Child) {
        let first = self.start_consumer("first", first_address);
        self.await_wait("PgSleep");
        (first, self.start_consumer("second", &RabbitMq::shared().address))
    }

    fn open_gate(&self) {
        self.database.query("DELETE FROM closed_gate");
    }

    fn expect_one_charge_and_one_receipt(&self) {
        // A consumer takes one message at a time, so the laptop's have been acknowledged when this one is charged.
        self.publish(&LAPTOP.replace("laptop", ""));
        self.publish(LAPTOP);
        self.publish(r#"{"id": "mouse", "customer": "bob", "cents": 1}"#);
        self.await_line("second", "charged mouse");
        eventually("the outbox is empty", || self.database.query("SELECT count(*) FROM semel.outbox") == "0");

        assert_eq!(self.database.query("SELECT cents FROM charges WHERE customer = 'ada'"), "120000");
        assert_eq!(pluck(&self.semel.inbox("ada"), "title"), ["We received your payment for laptop"]);
    }
}

/// The dead consumer's transaction is still open when its competitor gets the message.
fn kill_at(step: &str, competitor_says: &str) {
    let shop = Shop::open(step);
    let (mut first, _second) = shop.start_consumers(&RabbitMq::shared().address);

    run(first.kill()).unwrap();
    shop.await_wait("transactionid");
    shop.open_gate();

    shop.await_line("second", competitor_says);
    shop.expect_one_charge_and_one_receipt();
}

#[test]
#[ignore = "needs scripts/test"]
fn killed_between_the_charge_and_the_receipt() {
    kill_at(AFTER_CHARGING, "charged laptop");
}

#[test]
#[ignore = "needs scripts/test"]
fn killed_before_the_commit() {
    kill_at(AFTER_EMITTING, "charged laptop");
}

#[test]
#[ignore = "needs scripts/test"]
fn killed_before_it_hears_that_the_commit_went_through() {
    kill_at(IN_THE_COMMIT, "laptop is charged already");
}

#[test]
#[ignore = "needs scripts/test"]
fn killed_before_its_ack_arrives() {
    let (shop, link) = (Shop::open(IN_THE_COMMIT), Link::to(&RabbitMq::shared().address));
    let (mut first, _second) = shop.start_consumers(&link.address);

    link.set_black_hole(true);
    shop.open_gate();
    shop.await_line("first", "charged laptop");
    run(first.kill()).unwrap();
    drop(link);

    shop.await_line("second", "laptop is charged already");
    shop.expect_one_charge_and_one_receipt();
}
