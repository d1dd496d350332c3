//! Exact cover by Knuth's Algorithm X, on dancing links.
//!
//! Given a matrix of 0s and 1s, choose rows so that each column has exactly one 1. Algorithm X takes
//! the column with the fewest rows and tries each of them in turn. Taking a row *covers* its
//! columns: they leave the matrix, with every other row that touches them.
//!
//! The 1s are nodes in circular lists, one for each column and each row. A node that is unlinked still points at
//! its neighbours, so relinking in the reverse order puts everything back. That is the dance.

/// An exact cover problem: columns to cover, and rows that each cover some of them.
///
/// ```
/// use ninefold::solve::engines::ExactCover;
///
/// // Columns 0 to 2 must be covered once. Column 3 may be covered at most once.
/// let mut problem = ExactCover::new(3, 1);
/// for row in [&[0, 3][..], &[1, 2], &[1, 3], &[2]] {
///     problem.add_row(row)?;
/// }
/// assert_eq!(problem.solutions().collect::<Vec<_>>(), [[0, 1]]);
/// # Ok::<(), ninefold::solve::engines::BadRow>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExactCover {
    /// The head of each column, then the 1s row after row.
    nodes: Vec<Node>,
    /// The columns, and last the root of the ring of those that still need a row.
    columns: Vec<Column>,
    required: usize,
    /// The first node of each row, and the end of the last.
    row_starts: Vec<u32>,
    /// The node of each row taken so far.
    taken: Vec<u32>,
    is_started: bool,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    up: u32,
    down: u32,
    left: u32,
    right: u32,
    column: u32,
}

#[derive(Clone, Copy, Debug)]
struct Column {
    previous: u32,
    next: u32,
    size: u32,
}

/// Why a row cannot be part of an [`ExactCover`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRow {
    /// It names a column that does not exist.
    #[error("there is no column {0}")]
    NoSuchColumn(usize),
    /// It names a column twice.
    #[error("column {0} is named twice")]
    Repeated(usize),
    /// It would never be chosen, as nothing needs it.
    #[error("a row must cover a required column")]
    NothingRequired,
}

impl ExactCover {
    /// A problem with no rows. The `required` columns are numbered from 0, and the `optional` ones,
    /// which may stay uncovered, follow them.
    pub fn new(required: usize, optional: usize) -> Self {
        let root = u32::try_from(required + optional).expect("the columns fit 32 bits");
        let head = |own| Node { up: own, down: own, left: own, right: own, column: own };
        // An optional column is a ring of its own, so it is never chosen.
        let mut columns: Vec<_> =
            (0..=root).map(|own| Column { previous: own, next: own, size: 0 }).collect();
        let ring = || (0..required as u32).chain([root]);
        for (column, next) in ring().zip(ring().cycle().skip(1)) {
            columns[column as usize].next = next;
            columns[next as usize].previous = column;
        }
        let nodes = (0..root).map(head).collect();
        Self { nodes, columns, required, row_starts: vec![root], taken: vec![], is_started: false }
    }

    /// Adds a row that covers these columns, and returns its number, counted from 0.
    pub fn add_row(&mut self, columns: &[usize]) -> Result<usize, BadRow> {
        for (place, &column) in columns.iter().enumerate() {
            if column >= self.root() {
                return Err(BadRow::NoSuchColumn(column));
            } else if columns[..place].contains(&column) {
                return Err(BadRow::Repeated(column));
            }
        }
        if columns.iter().all(|&column| column >= self.required) {
            return Err(BadRow::NothingRequired);
        }
        let end = u32::try_from(self.nodes.len() + columns.len()).expect("the 1s fit 32 bits");
        let first = self.nodes.len() as u32;
        for (node, &column) in (first..).zip(columns) {
            let up = std::mem::replace(&mut self.nodes[column].up, node);
            self.nodes[up as usize].down = node;
            let (right, head) = (if node + 1 == end { first } else { node + 1 }, column as u32);
            let left = if node == first { end - 1 } else { node - 1 };
            self.nodes.push(Node { up, down: head, left, right, column: head });
            self.columns[column].size += 1;
        }
        self.row_starts.push(end);
        Ok(self.row_starts.len() - 2)
    }

    /// Every solution, as the numbers of its rows in ascending order.
    pub fn solutions(mut self) -> impl Iterator<Item = Vec<usize>> {
        std::iter::from_fn(move || {
            while self.advance().is_some() {
                if self.is_solved() {
                    let mut rows: Vec<usize> = self.taken_rows().collect();
                    rows.sort_unstable();
                    return Some(rows);
                }
            }
            None
        })
        .fuse()
    }

    /// Moves to the next node of the search tree, if there is one. Tells whether the row taken to
    /// get there was a guess, that is, whether its column has other rows still to try.
    pub(super) fn advance(&mut self) -> Option<bool> {
        if !std::mem::replace(&mut self.is_started, true) {
            return Some(false);
        }
        let mut next = self.smallest_column().map(|column| {
            self.cover(column);
            self.nodes[column as usize].down
        });
        loop {
            match next {
                Some(node) if self.is_head(node) => self.uncover(node),
                Some(node) => {
                    self.take(node);
                    return Some(!self.is_head(self.nodes[node as usize].down));
                }
                None => {}
            }
            let last = self.taken.pop()?;
            self.give_back(last);
            next = Some(self.nodes[last as usize].down);
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.columns[self.root()].next as usize == self.root()
    }

    /// The rows taken so far, oldest first.
    pub(super) fn taken_rows(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.taken.iter().map(|&node| self.row_starts.partition_point(|&start| start <= node) - 1)
    }

    fn root(&self) -> usize {
        self.columns.len() - 1
    }

    fn is_head(&self, node: u32) -> bool {
        (node as usize) < self.root()
    }

    /// The column to branch on. A column with one row is as good as any.
    fn smallest_column(&self) -> Option<u32> {
        let (mut best, mut fewest) = (None, u32::MAX);
        let mut column = self.columns[self.root()].next;
        while column as usize != self.root() && fewest > 1 {
            let Column { size, next, .. } = self.columns[column as usize];
            if size < fewest {
                (best, fewest) = (Some(column), size);
            }
            column = next;
        }
        best
    }

    /// Calls `act` on each other node of a row.
    #[inline(always)]
    fn for_rest_of_row(&mut self, first: u32, mut act: impl FnMut(&mut Self, u32, Node)) {
        let mut index = self.nodes[first as usize].right;
        while index != first {
            let node = self.nodes[index as usize];
            act(self, index, node);
            index = node.right;
        }
    }

    fn take(&mut self, first: u32) {
        self.taken.push(first);
        self.for_rest_of_row(first, |this, _, node| this.cover(node.column));
    }

    fn give_back(&mut self, first: u32) {
        let mut index = self.nodes[first as usize].left;
        while index != first {
            let Node { left, column, .. } = self.nodes[index as usize];
            self.uncover(column);
            index = left;
        }
    }

    fn cover(&mut self, column: u32) {
        let Column { previous, next, .. } = self.columns[column as usize];
        self.columns[previous as usize].next = next;
        self.columns[next as usize].previous = previous;
        let mut row = self.nodes[column as usize].down;
        while row != column {
            self.for_rest_of_row(row, |this, _, node| {
                this.nodes[node.up as usize].down = node.down;
                this.nodes[node.down as usize].up = node.up;
                this.columns[node.column as usize].size -= 1;
            });
            row = self.nodes[row as usize].down;
        }
    }

    fn uncover(&mut self, column: u32) {
        let mut row = self.nodes[column as usize].up;
        while row != column {
            self.for_rest_of_row(row, |this, index, node| {
                this.nodes[node.up as usize].down = index;
                this.nodes[node.down as usize].up = index;
                this.columns[node.column as usize].size += 1;
            });
            row = self.nodes[row as usize].up;
        }
        let Column { previous, next, .. } = self.columns[column as usize];
        self.columns[previous as usize].next = column;
        self.columns[next as usize].previous = column;
    }
}
