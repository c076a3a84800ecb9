//! Charges each order on a RabbitMQ queue once and sends one receipt, wherever it is killed.

use std::env;

use anyhow::{Context, Result, bail, ensure};
use futures_util::StreamExt;
use lapin::options::{BasicAckOptions, BasicRejectOptions, QueueDeclareOptions};
use lapin::{Connection, ConnectionProperties};
use semel_client::{Event, postgres};
use serde::Deserialize;
use serde_json::json;
use sqlx::PgPool;

#[derive(Deserialize)]
struct Order {
    id: String,
    customer: String,
    cents: u32,
}

impl Order {
    /// What the database would refuse must not get there, or it would end one consumer after another.
    fn parse(message: &[u8]) -> Result<Self> {
        let order: Self = serde_json::from_slice(message)?;
        let is_name = |text: &str| !text.is_empty() && !text.contains(char::is_control);
        ensure!(is_name(&order.id) && is_name(&order.customer), "its id or customer is empty or unprintable");
        Ok(order)
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    let setting = |name| env::var(name).with_context(|| format!("set {name}; see README.md"));
    let (database_url, amqp_url) = (setting("DATABASE_URL")?, setting("AMQP_URL")?);
    let queue = env::var("QUEUE").unwrap_or_else(|_| "orders".into());

    let database = PgPool::connect(&database_url).await.context("cannot reach PostgreSQL")?;
    let broker = Connection::connect(&amqp_url, ConnectionProperties::default()).await;
    let broker = broker.context("cannot reach RabbitMQ")?;
    let channel = broker.create_channel().await?;
    channel.queue_declare(queue.as_str().into(), QueueDeclareOptions::durable(), Default::default()).await?;
    channel.basic_qos(1, Default::default()).await?;
    let mut deliveries = channel
        .basic_consume(queue.as_str().into(), "".into(), Default::default(), Default::default())
        .await?;
    println!("waiting for orders");

    // Any failure ends the process, and RabbitMQ hands what was not acknowledged to another consumer.
    while let Some(delivery) = deliveries.next().await.transpose()? {
        match Order::parse(&delivery.data) {
            Ok(order) => {
                charge(&database, &order).await?;
                // Only after the commit: an acknowledged message never comes again.
                delivery.ack(BasicAckOptions::default()).await?;
            }
            Err(error) => {
                eprintln!("rejected a message that is no order: {error}");
                delivery.reject(BasicRejectOptions { requeue: false }).await?;
            }
        }
    }
    bail!("RabbitMQ ended the subscription")
}

/// The memory of the order, the charge and the receipt are one commit.
async fn charge(database: &PgPool, order: &Order) -> Result<()> {
    let mut transaction = database.begin().await?;
    // The order's id, unlike a message's, is also the same when the shop publishes the order twice.
    if !postgres::first_time(&mut transaction, "payments", &order.id).await? {
        println!("{} is charged already", order.id);
        return Ok(());
    }
    sqlx::query("INSERT INTO charges (order_id, customer, cents) VALUES ($1, $2, $3)")
        .bind(&order.id)
        .bind(&order.customer)
        .bind(i64::from(order.cents))
        .execute(&mut *transaction)
        .await?;
    let receipt = Event::new("payment.received")
        .subject(&order.id)
        .to(&order.customer)
        .data(json!({"cents": order.cents}));
    postgres::emit(&mut transaction, &receipt).await?;
    transaction.commit().await?;
    println!("charged {}", order.id);
    Ok(())
}
