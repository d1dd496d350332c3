//! Writing pages of shapes as a PDF file.

mod builtin;
#[cfg(feature = "fonts")]
mod embedded;
#[cfg(feature = "fonts")]
mod font;
mod page;
mod typesetter;

#[cfg(feature = "fonts")]
pub use font::Font;

use pdf_writer::{Filter, Finish, Pdf, Rect, Ref, Stream, TextStr};

use crate::shapes::Shape;
use crate::{Book, PrintError};
use typesetter::Typesetter;

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);

/// The objects of a PDF file.
struct Objects {
    pdf: Pdf,
    next: Ref,
}

impl Objects {
    fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Adds a compressed stream, and lets `describe` add to its dictionary.
    fn add_stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let (id, compressed) =
            (self.reserve(), miniz_oxide::deflate::compress_to_vec_zlib(data, 3));
        describe(self.pdf.stream(id, &compressed).filter(Filter::FlateDecode));
        id
    }
}

/// A PDF file in the making.
pub(crate) struct Document<'a> {
    objects: Objects,
    typesetter: Typesetter<'a>,
    size: (f32, f32),
    pages: Vec<Ref>,
    /// Names with their places in `pages`.
    bookmarks: Vec<(&'static str, usize)>,
}

impl<'a> Document<'a> {
    pub fn new(book: &'a Book, title: &str) -> Self {
        let mut objects = Objects { pdf: Pdf::new(), next: Ref::new(PAGE_TREE.get() + 1) };
        let info = objects.reserve();
        objects.pdf.document_info(info).title(TextStr(title)).producer(TextStr("Ninefold"));
        let (typesetter, size) = (Typesetter::new(book), book.paper.size());
        Self { objects, typesetter, size, pages: Vec::new(), bookmarks: Vec::new() }
    }

    /// The number of pages so far.
    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// The width of some bold text at size 1.
    pub fn bold_width(&mut self, text: &str) -> Result<f32, PrintError> {
        Ok(self.typesetter.set(text, true)?.width)
    }

    pub fn bookmark_next_page(&mut self, name: &'static str) {
        self.bookmarks.push((name, self.pages.len()));
    }

    pub fn add_page(&mut self, shapes: &[Shape]) -> Result<(), PrintError> {
        let content = page::draw(shapes, self.size.1, &mut self.typesetter)?;
        let (contents, id) = (self.objects.add_stream(&content, |_| {}), self.objects.reserve());
        self.objects.pdf.page(id).parent(PAGE_TREE).contents(contents);
        self.pages.push(id);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, PrintError> {
        let outline = self.write_bookmarks();
        let fonts = self.typesetter.write_fonts(&mut self.objects)?;
        let mut pdf = self.objects.pdf;
        pdf.catalog(CATALOG).pages(PAGE_TREE).outlines(outline);
        let mut tree = pdf.pages(PAGE_TREE);
        tree.count(self.pages.len() as i32).kids(self.pages);
        tree.media_box(Rect::new(0.0, 0.0, self.size.0, self.size.1));
        tree.resources().fonts().pairs(fonts);
        tree.finish();
        Ok(pdf.finish())
    }

    fn write_bookmarks(&mut self) -> Ref {
        let outline = self.objects.reserve();
        let items: Vec<Ref> = self.bookmarks.iter().map(|_| self.objects.reserve()).collect();
        if let (Some(&first), Some(&last)) = (items.first(), items.last()) {
            self.objects.pdf.outline(outline).first(first).last(last).count(items.len() as i32);
        }
        for (place, &(name, page)) in self.bookmarks.iter().enumerate() {
            let mut item = self.objects.pdf.outline_item(items[place]);
            item.title(TextStr(name)).parent(outline);
            if let Some(&previous) = items[..place].last() {
                item.prev(previous);
            }
            if let Some(&next) = items.get(place + 1) {
                item.next(next);
            }
            item.dest().page(self.pages[page]).fit();
        }
        outline
    }
}
