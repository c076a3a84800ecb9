//! Takes out of the broker's frames what the client library cannot read.
//!
//! A publisher may put any bytes in a routing key or a property, such as a binary `correlation_id`. The library
//! drops the connection over those that are not UTF-8, and would meet the same message first on the next one. A
//! source needs only the message id, so nothing else reaches the library.

use super::Message;

const METHOD: u8 = 1;
const CONTENT_HEADER: u8 = 2;
const HEARTBEAT: u8 = 8;
/// Type, channel and size.
const HEAD_BYTES: usize = 7;
const END: u8 = 0xce;
/// Properties come in one frame of any size, up to the broker's limit on a message.
const PAYLOAD_BYTES_MAX: usize = 512 * 1024 * 1024;

/// The class and method of `basic.deliver`.
const DELIVER: [u8; 4] = [0, 60, 0, 60];
/// Class, weight and the body's size.
const BEFORE_FLAGS: usize = 12;
const MESSAGE_ID_FLAG: u16 = 1 << 7;

/// Moves the whole frames at the front of `received` to `mended`, and gives how many bytes they were. What is no
/// frame passes as it is, for the library to report.
pub fn mend(received: &[u8], mended: &mut Vec<u8>) -> usize {
    let mut rest = received;
    while let Some((&[kind, high, low, ref size @ ..], after)) = rest.split_first_chunk::<HEAD_BYTES>() {
        let size = u32::from_be_bytes(*size) as usize;
        if kind > HEARTBEAT || size > PAYLOAD_BYTES_MAX {
            mended.extend(rest);
            return received.len();
        }
        let Some(&end) = after.get(size) else { break };
        let plain = match kind {
            METHOD if end == END => without_route(&after[..size]),
            CONTENT_HEADER if end == END => with_id_alone(&after[..size]),
            _ => None,
        };
        let payload = plain.as_deref().unwrap_or(&after[..size]);
        mended.extend([kind, high, low].into_iter().chain((payload.len() as u32).to_be_bytes()));
        mended.extend(payload);
        mended.push(end);
        rest = &after[size + 1..];
    }
    received.len() - rest.len()
}

/// A delivery with an empty exchange and routing key.
fn without_route(method: &[u8]) -> Option<Vec<u8>> {
    let consumer_tag_bytes = usize::from(*method.strip_prefix(&DELIVER)?.first()?);
    // The delivery tag and the flag `redelivered` follow the consumer's tag.
    let kept = method.get(..DELIVER.len() + 1 + consumer_tag_bytes + 8 + 1)?;
    Some([kept, &[0, 0]].concat())
}

fn with_id_alone(header: &[u8]) -> Option<Vec<u8>> {
    let (start, rest) = header.split_at_checked(BEFORE_FLAGS)?;
    let (flags, mut rest) = rest.split_first_chunk()?;
    let flags = u16::from_be_bytes(*flags);
    if flags & MESSAGE_ID_FLAG == 0 {
        return Some([start, &[0, 0]].concat());
    }
    for property in (8..16).rev().filter(|bit| (flags >> bit) & 1 == 1) {
        let bytes = match property {
            // The table `headers`.
            13 => 4 + u32::from_be_bytes(*rest.first_chunk()?) as usize,
            // `delivery_mode` and `priority`.
            12 | 11 => 1,
            _ => 1 + usize::from(*rest.first()?),
        };
        rest = rest.get(bytes..)?;
    }
    let (bytes, rest) = rest.split_first()?;
    let id = Message::id_from(rest.get(..usize::from(*bytes))?);
    Some([start, &MESSAGE_ID_FLAG.to_be_bytes(), &[u8::try_from(id.len()).ok()?], id.as_bytes()].concat())
}

#[cfg(test)]
mod fuzz {
    use super::*;
    use crate::fuzz::{cases, junk, mutated};

    const WORDS: &[&str] = &["id", "\0", "\u{2}\0\u{1}"];

    fn frame(kind: u8, payload: &[u8]) -> Vec<u8> {
        [&[kind, 0, 1][..], &(payload.len() as u32).to_be_bytes(), payload, &[END]].concat()
    }

    fn short(bytes: &[u8]) -> Vec<u8> {
        [&[bytes.len() as u8], bytes].concat()
    }

    #[test]
    fn only_the_id_and_the_body_are_left_wherever_the_stream_is_cut() {
        for mut rng in cases(2000) {
            let (flags, id, body) = (rng.u16(..) & 0xff88, junk(&mut rng, WORDS), junk(&mut rng, WORDS));
            let mut header = [&[7; BEFORE_FLAGS][..], &flags.to_be_bytes()].concat();
            for bit in (0..16).rev().filter(|bit| (flags >> bit) & 1 == 1) {
                header.extend(match bit {
                    13 => [vec![0; 3], short(&junk(&mut rng, WORDS))].concat(),
                    12 | 11 => vec![rng.u8(..)],
                    7 => short(&id),
                    _ => short(&junk(&mut rng, WORDS)),
                });
            }
            let deliver = [&DELIVER[..], &short(b"tag"), &[9; 9]].concat();
            let route = [short(b"exchange"), short(&junk(&mut rng, WORDS))].concat();
            let delivery = |route: &[u8], header: &[u8]| {
                let method = frame(METHOD, &[&deliver, route].concat());
                [method, frame(CONTENT_HEADER, header), frame(3, &body), frame(HEARTBEAT, &[])].concat()
            };
            let sent = delivery(&route, &header);
            let left = match flags & MESSAGE_ID_FLAG {
                0 => vec![0, 0],
                _ => [vec![0, 0x80], short(Message::id_from(&id).as_bytes())].concat(),
            };

            let mut mended = Vec::new();
            let used = mend(&sent[..rng.usize(..sent.len())], &mut mended);
            assert_eq!(used + mend(&sent[used..], &mut mended), sent.len());
            assert_eq!(mended, delivery(&[0, 0], &[&header[..BEFORE_FLAGS], &left].concat()));

            let damaged = mutated(&mut rng, &sent, WORDS);
            assert!(mend(&damaged, &mut Vec::new()) <= damaged.len());
        }
    }
}
