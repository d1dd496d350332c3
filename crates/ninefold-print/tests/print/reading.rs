//! Just enough of a PDF reader to see what stands where on a page.

use ninefold::{Grid, Shape};

#[derive(Default)]
pub struct Page {
    /// Each piece of text in a built-in font, with the start of its baseline.
    pub texts: Vec<(f32, f32, String)>,
    /// The left, bottom, right and top of each grid, in the order drawn.
    pub frames: Vec<[f32; 4]>,
}

/// The data of every stream.
pub fn streams(pdf: &[u8]) -> Vec<Vec<u8>> {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"\nstream\n"));
    starts.map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[at + 8..]).unwrap()).collect()
}

pub fn pages(pdf: &[u8]) -> Vec<Page> {
    streams(pdf).into_iter().map(|content| Page::of(&String::from_utf8(content).unwrap())).collect()
}

impl Page {
    fn of(content: &str) -> Self {
        let (mut page, mut path, mut pen) = (Self::default(), Vec::new(), (0.0, 0.0));
        for (operands, operator) in
            content.lines().map(|line| line.rsplit_once(' ').unwrap_or(("", line)))
        {
            let point = || {
                let (x, y) = operands.split_once(' ').unwrap();
                (x.parse::<f32>().unwrap(), y.parse::<f32>().unwrap())
            };
            match operator {
                "Td" => pen = point(),
                "Tj" => page.texts.push((pen.0, pen.1, string(operands))),
                "m" | "l" => path.push(point()),
                "S" => {
                    let ((left, top), (right, bottom)) = (path[0], path[path.len() - 1]);
                    let frame = [left, bottom, right, top];
                    if top > bottom && page.frames.last() != Some(&frame) {
                        page.frames.push(frame);
                    }
                    path.clear();
                }
                _ => {}
            }
        }
        page
    }

    pub fn says(&self, text: &str) -> bool {
        self.texts.iter().any(|(.., said)| said == text)
    }

    /// The grids, with each digit in the cell where it is drawn.
    pub fn grids(&self, shape: Shape) -> Vec<Grid> {
        let read = |&[left, bottom, right, top]: &[f32; 4]| {
            let (mut values, step) = (vec![0; shape.area()], (right - left) / shape.side() as f32);
            for (x, y, text) in &self.texts {
                if (left..right).contains(x) && (bottom..top).contains(y) {
                    let (row, column) = (((top - y) / step) as usize, ((x - left) / step) as usize);
                    let radix = if text.len() == 1 { 36 } else { 10 };
                    values[row * shape.side() + column] = u8::from_str_radix(text, radix).unwrap();
                }
            }
            Grid::from_values(shape, &values).unwrap()
        };
        self.frames.iter().map(read).collect()
    }
}

/// A PDF string, with each byte as the character of that number.
fn string(operand: &str) -> String {
    let inner = &operand[1..operand.len() - 1];
    if operand.starts_with('(') {
        return inner.replace("\\(", "(").replace("\\)", ")").replace("\\\\", "\\");
    }
    let byte = |at| char::from(u8::from_str_radix(&inner[at..at + 2], 16).unwrap());
    (0..inner.len()).step_by(2).map(byte).collect()
}
