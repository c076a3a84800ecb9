use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;

use lapin::options::{BasicGetOptions, BasicRejectOptions, QueueDeclareOptions};
use lapin::types::{AMQPValue, FieldTable, ShortString};
use lapin::{BasicProperties, Channel, Connection};
use tokio::runtime::Runtime;

use super::{Bed, Garbling, Linked, Message};
use crate::support::{Certificates, Link, RabbitMq};

pub struct Amqp {
    channel: Channel,
    runtime: Runtime,
    queue: ShortString,
    pub url: String,
    link: Link,
}

impl Amqp {
    fn at(scheme: &str, address: &str) -> Self {
        let (runtime, link) = (Runtime::new().unwrap(), Link::to(address));
        let queue = ShortString::from(format!("orders-{:x}", fastrand::u64(..)));
        let declare = async {
            let connection = Connection::connect(&RabbitMq::shared().url(), <_>::default()).await?;
            let channel = connection.create_channel().await?;
            channel.confirm_select(<_>::default()).await?;
            // With an argument, so that declaring it again without one would fail.
            let mut arguments = FieldTable::default();
            arguments.insert("x-max-length".into(), 1_000_000_i32.into());
            channel.queue_declare(queue.clone(), QueueDeclareOptions::durable(), arguments).await?;
            Ok::<_, lapin::Error>(channel)
        };
        let (channel, url) =
            (runtime.block_on(declare).unwrap(), format!("{scheme}://guest:guest@{}/", link.address));
        Self { channel, runtime, queue, url, link }
    }

    pub fn delete_queue(&self) {
        self.runtime.block_on(self.channel.queue_delete(self.queue.clone(), <_>::default())).unwrap();
    }

    /// Makes the queue anew, with that `x-queue-type`.
    pub fn of_type(kind: &str) -> Self {
        let (bed, mut arguments) = (Self::start(), FieldTable::default());
        bed.delete_queue();
        arguments.insert("x-queue-type".into(), AMQPValue::LongString(kind.into()));
        let declare = bed.channel.queue_declare(bed.queue.clone(), QueueDeclareOptions::durable(), arguments);
        bed.runtime.block_on(declare).unwrap();
        bed
    }

    pub fn queue(&self) -> &str {
        self.queue.as_str()
    }

    /// Takes the first message and hands it back, so that the broker flags it as redelivered.
    pub fn requeue_first(&self) {
        let get = self.channel.basic_get(self.queue.clone(), <_>::default());
        let delivery = self.runtime.block_on(get).unwrap().unwrap().delivery;
        self.runtime.block_on(delivery.acker.reject(BasicRejectOptions { requeue: true })).unwrap();
    }

    pub fn bind(&self, exchange: &str, key: &str) {
        let (options, arguments) = <_>::default();
        let bind =
            self.channel.queue_bind(self.queue.clone(), exchange.into(), key.into(), options, arguments);
        self.runtime.block_on(bind).unwrap();
    }
}

impl Bed for Amqp {
    fn start() -> Self {
        Self::at("amqp", &RabbitMq::shared().address)
    }

    fn source(&self) -> String {
        format!("[sources.bus]\nkind = 'amqp'\nurl = '{}'\nqueue = '{}'", self.url, self.queue)
    }

    fn channel(&self) -> String {
        self.source().replace("[sources.", "[channels.")
    }

    fn publish(&self, messages: &[Message]) {
        self.runtime.block_on(async {
            let mut confirmations = Vec::new();
            for Message { id, body } in messages {
                let ids = id.as_deref().map(ShortString::from).into_iter();
                let properties = ids.fold(BasicProperties::default(), BasicProperties::with_message_id);
                let sent = self.channel.basic_publish(
                    "".into(),
                    self.queue.clone(),
                    <_>::default(),
                    body,
                    properties,
                );
                confirmations.push(sent.await.unwrap());
            }
            for confirmation in confirmations {
                assert!(confirmation.await.unwrap().is_ack());
            }
        });
    }

    fn contents(&self) -> Vec<Message> {
        let next = || {
            let get = self.channel.basic_get(self.queue.clone(), BasicGetOptions { no_ack: true });
            let delivery = self.runtime.block_on(get).unwrap()?.delivery;
            assert_eq!(*delivery.properties.delivery_mode(), Some(2), "it must be persistent");
            let id = delivery.properties.message_id().as_ref().map(ToString::to_string);
            Some(Message { id, body: delivery.data })
        };
        std::iter::from_fn(next).collect()
    }

    fn backlog(&self) -> usize {
        let passive = QueueDeclareOptions::default().passive();
        let look = self.channel.queue_declare(self.queue.clone(), passive, FieldTable::default());
        self.runtime.block_on(look).unwrap().message_count() as usize
    }

    fn cut_connections(&self) {
        self.link.cut_connections();
    }
}

impl Linked for Amqp {
    fn link(&self) -> &Link {
        &self.link
    }

    /// The shared node has certificates of its own.
    fn with_tls(_: &Certificates) -> (Self, PathBuf) {
        let node = RabbitMq::shared();
        (Self::at("amqps", &node.tls_address), node.certificates.authority())
    }
}

impl Garbling for Amqp {
    fn publish_garbled(&self, id: u8, body: &str) {
        let frame = |kind: u8, channel: u8, payload: &[u8]| {
            [&[kind, 0, channel][..], &(payload.len() as u32).to_be_bytes(), payload, &[0xce]].concat()
        };
        let short = |bytes: &[u8]| [&[bytes.len() as u8], bytes].concat();
        let log_in = frame(1, 0, b"\0\x0a\0\x0b\0\0\0\0\x05PLAIN\0\0\0\x0c\0guest\0guest\x05en_US");
        let tune_and_open =
            [frame(1, 0, b"\0\x0a\0\x1f\0\x01\0\x02\0\0\0\0"), frame(1, 0, b"\0\x0a\0\x28\x01/\0\0")]
                .concat();
        let open_channel = frame(1, 1, b"\0\x14\0\x0a\0");
        let ask_for_confirms = frame(1, 1, b"\0\x55\0\x0a\0");
        let publish = [&b"\0\x3c\0\x28\0\0\0"[..], &short(self.queue.as_str().as_bytes()), b"\0"].concat();
        // The flags of `correlation_id` and `message_id`, and their values.
        let properties = [vec![0x04, 0x80], short(b"\xff"), short(&[0xfe, id])].concat();
        let header = [&b"\0\x3c\0\0"[..], &(body.len() as u64).to_be_bytes(), &properties].concat();
        let message = [frame(1, 1, &publish), frame(2, 1, &header), frame(3, 1, body.as_bytes())].concat();

        // The broker answers each step with one frame.
        let mut socket = TcpStream::connect(&RabbitMq::shared().address).unwrap();
        for step in
            [b"AMQP\0\0\x09\x01".into(), log_in, tune_and_open, open_channel, ask_for_confirms, message]
        {
            socket.write_all(&step).unwrap();
            let mut head = [0; 7];
            socket.read_exact(&mut head).unwrap();
            let [_, _, _, size @ ..] = head;
            socket.read_exact(&mut vec![0; u32::from_be_bytes(size) as usize + 1]).unwrap();
        }
    }
}
