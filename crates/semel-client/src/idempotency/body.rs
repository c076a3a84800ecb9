//! A body of which the layer may have read the beginning.

use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::{Bytes, BytesMut};
use http::HeaderMap;
use http_body::{Frame, SizeHint};
use http_body_util::BodyExt;
use http_body_util::combinators::UnsyncBoxBody;

use super::problem::Problem;

pub(super) type BoxError = Box<dyn std::error::Error + Send + Sync>;

/// The body of a request or a response that has passed through the layer.
#[derive(Debug, Default)]
pub struct Body {
    data: BytesMut,
    /// Trailers, or the error at which reading stopped.
    ending: Option<Result<Frame<Bytes>, BoxError>>,
    unread: Option<UnsyncBoxBody<Bytes, BoxError>>,
}

impl Body {
    pub(super) fn streaming<B>(body: B) -> Self
    where
        B: http_body::Body<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
    {
        Self { unread: Some(body.map_err(Into::into).boxed_unsync()), ..Self::default() }
    }

    pub(super) fn whole(data: &[u8], trailers: HeaderMap) -> Self {
        let ending = (!trailers.is_empty()).then(|| Ok(Frame::trailers(trailers)));
        Self { data: data.into(), ending, unread: None }
    }

    /// Reads to the end. Even if that fails or is cancelled, the body still yields all that it would have.
    pub(super) async fn buffer(&mut self, bytes_max: usize) -> Result<(), Problem> {
        while let Some(unread) = &mut self.unread {
            match unread.frame().await.map(|frame| frame.map(Frame::into_data)) {
                None => self.unread = None,
                Some(Ok(Ok(data))) => self.data.extend_from_slice(&data),
                Some(Ok(Err(trailers))) => {
                    self.ending = Some(Ok(trailers));
                    self.unread = None;
                }
                Some(Err(error)) => {
                    self.ending = Some(Err(error));
                    self.unread = None;
                    return Err(Problem::BrokenBody);
                }
            }
            if self.data.len() > bytes_max {
                return Err(Problem::TooLarge(bytes_max));
            }
        }
        Ok(())
    }

    pub(super) fn buffered(&self) -> &[u8] {
        &self.data
    }

    pub(super) fn trailers(&self) -> Option<&HeaderMap> {
        self.ending.as_ref()?.as_ref().ok()?.trailers_ref()
    }
}

impl http_body::Body for Body {
    type Data = Bytes;
    type Error = BoxError;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, BoxError>>> {
        if !self.data.is_empty() {
            return Poll::Ready(Some(Ok(Frame::data(self.data.split().freeze()))));
        }
        match &mut self.unread {
            Some(unread) => Pin::new(unread).poll_frame(context),
            None => Poll::Ready(self.ending.take()),
        }
    }

    fn is_end_stream(&self) -> bool {
        self.data.is_empty()
            && self.ending.is_none()
            && self.unread.as_ref().is_none_or(|it| it.is_end_stream())
    }

    fn size_hint(&self) -> SizeHint {
        match (&self.unread, &self.ending) {
            (Some(unread), _) if self.data.is_empty() => unread.size_hint(),
            (None, None) => SizeHint::with_exact(self.data.len() as u64),
            // A stated length would leave no room for trailers, and would hide that the body broke off.
            _ => SizeHint::new(),
        }
    }
}
