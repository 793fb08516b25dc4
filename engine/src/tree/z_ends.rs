//! Where among a node's children each z ends.

use smallvec::SmallVec;

/// A page with more is split, so that adding or removing a z moves few others.
const PAGE: usize = 256;

type Page = SmallVec<[(i32, u32); 1]>;

/// Each z in use, in order, with the last child that has it. No page is empty but a lone one.
#[derive(Default)]
pub(super) struct ZEnds(SmallVec<[Page; 1]>);

impl ZEnds {
    /// The last child, and its z.
    #[inline]
    pub fn last(&self) -> Option<(i32, u32)> {
        self.0.last()?.last().copied()
    }

    /// The last child whose z is no more than `z`.
    #[inline]
    pub fn up_to(&self, z: i32) -> Option<u32> {
        let page = self.0.get(self.page_of(z))?;
        Some(page[page.partition_point(|end| end.0 <= z).checked_sub(1)?].1)
    }

    pub fn set(&mut self, z: i32, child: u32) {
        if self.0.is_empty() {
            self.0.push(Page::new());
        }
        let number = self.page_of(z);
        let page = &mut self.0[number];
        match page.binary_search_by_key(&z, |end| end.0) {
            Ok(at) => page[at].1 = child,
            Err(at) => page.insert(at, (z, child)),
        }
        if page.len() > PAGE {
            let rest = page.drain(PAGE / 2..).collect();
            self.0.insert(number + 1, rest);
        }
    }

    pub fn remove(&mut self, z: i32) {
        let number = self.page_of(z);
        let page = &mut self.0[number];
        if let Ok(at) = page.binary_search_by_key(&z, |end| end.0) {
            page.remove(at);
        }
        if page.is_empty() && self.0.len() > 1 {
            self.0.remove(number);
        }
    }

    /// Starts again from every child and its z, in order.
    pub fn refill(&mut self, children: impl Iterator<Item = (i32, u32)>) {
        let mut children = children.peekable();
        let mut ends = std::iter::from_fn(|| {
            let first = children.next()?;
            Some(std::iter::from_fn(|| children.next_if(|child| child.0 == first.0)).last().unwrap_or(first))
        });
        let mut used = 0;
        while let Some(first) = ends.next() {
            self.0.resize(self.0.len().max(used + 1), Page::new());
            self.0[used].clear();
            self.0[used].extend([first].into_iter().chain(ends.by_ref().take(PAGE / 2 - 1)));
            used += 1;
        }
        self.0.truncate(used);
    }

    /// The page that has `z`, or would be given it.
    #[inline]
    fn page_of(&self, z: i32) -> usize {
        self.0.get(1..).map_or(0, |later| later.partition_point(|page| page[0].0 <= z))
    }
}
