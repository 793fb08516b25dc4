//! Waiting for several futures at once.

use super::bell::{Bell, Rung};
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll};

/// Which of the two waits given to [`Task::either`](crate::Task::either) ended first, with its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Either<A, B> {
    /// The wait that was given first has ended, with this result.
    Left(A),
    /// The wait that was given second has ended, with this result.
    Right(B),
}

pub(crate) async fn either<A: Future, B: Future>(left: A, right: B) -> Either<A::Output, B::Output> {
    let mut left = pin!(left);
    let mut right = pin!(right);
    poll_fn(|context| match left.as_mut().poll(context) {
        Poll::Ready(result) => Poll::Ready(Either::Left(result)),
        Poll::Pending => right.as_mut().poll(context).map(Either::Right),
    })
    .await
}

pub(crate) async fn both<A: Future, B: Future>(left: A, right: B) -> (A::Output, B::Output) {
    let mut left = pin!(left);
    let mut right = pin!(right);
    match either(left.as_mut(), right.as_mut()).await {
        Either::Left(result) => (result, right.await),
        Either::Right(result) => (left.await, result),
    }
}

/// Any number of futures of one type. Only those that have been woken are polled, so the cost follows their number.
pub(crate) struct Branches<F> {
    /// Each is `None` once it has ended.
    futures: Vec<Option<Pin<Box<F>>>>,
    bells: Vec<Arc<Bell<usize>>>,
    rung: Rung<usize>,
    /// Those to poll, with the first at the end.
    ready: Vec<usize>,
}

impl<F: Future> Branches<F> {
    pub fn new(futures: impl IntoIterator<Item = F>) -> Self {
        let futures: Vec<_> = futures.into_iter().map(|future| Some(Box::pin(future))).collect();
        let rung = Rung::default();
        let bells = (0..futures.len()).map(|index| Bell::new(index, &rung)).collect();
        Self { ready: (0..futures.len()).rev().collect(), futures, bells, rung }
    }

    pub fn len(&self) -> usize {
        self.futures.len()
    }

    /// The index and the result of the next one to end. If none is left, it waits for ever.
    pub async fn next(&mut self) -> (usize, F::Output) {
        poll_fn(|context| self.poll_next(context)).await
    }

    fn poll_next(&mut self, context: &Context) -> Poll<(usize, F::Output)> {
        self.rung.forward_to(context.waker());
        self.ready.extend(self.rung.take().into_iter().rev());
        while let Some(index) = self.ready.pop() {
            let Some(future) = &mut self.futures[index] else { continue };
            let waker = self.bells[index].reset();
            if let Poll::Ready(result) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
                self.futures[index] = None;
                return Poll::Ready((index, result));
            }
        }
        Poll::Pending
    }
}
