//! Many short lists in one buffer.

pub struct Lists<T> {
    items: Vec<T>,
    bounds: Vec<u32>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }
}

impl<T: Copy + Default> Lists<T> {
    pub fn clear(&mut self) {
        self.bounds.truncate(1);
    }

    /// Adds a list. `fill` gets space for `room` items, and says how many of them to keep.
    #[inline]
    pub fn push(&mut self, room: usize, fill: impl FnOnce(&mut [T]) -> usize) {
        let start = self.bounds[self.bounds.len() - 1] as usize;
        if self.items.len() < start + room {
            self.items.resize(2 * (start + room), T::default());
        }
        let len = fill(&mut self.items[start..start + room]);
        self.bounds.push((start + len) as u32);
    }

    /// Adds a list of the `items` to `keep`, without a branch for each.
    #[inline]
    pub fn push_filtered(&mut self, items: &[T], keep: impl Fn(T) -> bool) {
        self.push(items.len(), |list| {
            items.iter().fold(0, |len, &item| {
                list[len] = item;
                len + usize::from(keep(item))
            })
        });
    }

    #[inline]
    pub fn get(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
