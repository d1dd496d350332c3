//! Long lists, which take the fast path or are shared among threads, are read like short ones.

use fastrand::Rng;
use ninefold::text::{self, Chunk, Chunks, Format, Options, ReadError, Record, Symbols};

use super::PUZZLE;
use crate::reference::{full_grid, keep, shapes};

/// Every record, and how many runs they came in.
fn in_chunks(input: &str) -> (Vec<Result<Record, ReadError>>, usize) {
    let mut chunks = Chunks::new(input.as_bytes(), &Options::default());
    let (mut chunk, mut records, mut runs) = (Chunk::default(), Vec::new(), 0);
    while chunks.read(&mut chunk, 1000) {
        records.extend((0..chunk.len()).map(|index| chunk.record(index)));
        runs += chunk.runs().count();
    }
    (records, runs)
}

#[test]
fn lines_of_every_size_come_in_runs() {
    let mut random = Rng::with_seed(5);
    for shape in shapes() {
        let full = full_grid(shape, &mut random);
        let grids =
            Vec::from_iter((0..600).map(|_| keep(&full, shape.area() * 2 / 3, &mut random)));
        let letters = &"abcdefghijklmnopqrstuvwxy"[..shape.side()];
        for (symbols, ending) in
            [(Symbols::STANDARD, "\n"), (letters.parse().unwrap(), "\t1.5\r\n")]
        {
            let records = Vec::from_iter(grids.iter().map(|it| Record::new(it.clone(), symbols)));
            let (read, runs) =
                in_chunks(&text::write(&records, Format::Line).unwrap().replace('\n', ending));
            let read = read.into_iter().map(|it| it.unwrap().position);
            assert!(read.eq(records.into_iter().map(|it| it.position)), "{shape} in {symbols}");
            assert!(runs < 300, "{shape} in {symbols} has {runs} runs");
        }
    }
}

#[test]
fn lines_are_written_in_any_ranges_of_symbols() {
    let mut random = Rng::with_seed(6);
    for shape in shapes() {
        let grid = keep(&full_grid(shape, &mut random), shape.area() / 2, &mut random);
        for all in
            ["0123456789abcdefghijklmno", "ABCDEFGHJKLMNOPQRSTUVWXYZ", "xyzABC123defghijklmnopqrs"]
        {
            let symbols: Symbols = all[..shape.side()].parse().unwrap();
            let cell = |&value: &u8| format!(".{all}").chars().nth(value.into()).unwrap();
            assert_eq!(symbols.line(&grid), String::from_iter(grid.values().iter().map(cell)));
        }
    }
}

#[test]
fn threads_agree_with_one_however_the_blocks_are_parted() {
    let block = super::rows(".", |_, cells| cells.join(" "));
    let parts = [&*block, &block, &block[18..], "\n", "\n", "---\n", "Solution\n", "Killer #2\n"];
    let mut random = Rng::with_seed(7);
    let input = String::from_iter((0..15_000).map(|_| random.choice(parts).unwrap()));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let (records, _) = pool.install(|| in_chunks(&input));
    assert!(text::read(&input, &Options::default()).eq(records));
}

#[test]
fn a_doubtful_row_stays_out_of_the_batch_wherever_it_is() {
    let row = |doubt| format!("{PUZZLE},{doubt}\n");
    let sure = row("").repeat(5);
    let input = format!("puzzle,not_sure\n{sure}{}{sure}", row("This cell is doubtful: r1c1."));
    let mut chunk = Chunk::default();
    Chunks::new(input.as_bytes(), &Options::default()).read(&mut chunk, 100);
    let apart = (0..chunk.len()).filter(|&index| chunk.place(index).is_none());
    assert_eq!(Vec::from_iter(apart), [5]);
}

#[test]
fn a_row_keeps_its_boxes_among_square_ones() {
    let line = format!("1G{}", ".".repeat(254));
    let sizes = ["", "", "", "2x8", "", ""];
    let input = format!("puzzle,size\n{}", sizes.map(|size| format!("{line},{size}\n")).concat());
    let shapes = in_chunks(&input).0.into_iter().map(|it| it.unwrap().position.shape());
    assert_eq!(Vec::from_iter(shapes.map(|shape| shape.box_rows())), [4, 4, 4, 2, 4, 4]);
}

#[test]
fn a_table_may_follow_a_sheet_with_a_grid() {
    let sheet = super::rows("", |_, cells| cells.join(","));
    let (records, _) = in_chunks(&format!("{sheet}\n\x0c\nid,puzzle\n7,{PUZZLE}\n"));
    let ids = records.iter().map(|it| it.as_ref().unwrap().fields.get("id"));
    assert_eq!(Vec::from_iter(ids), [None, Some("7".into())]);
}

#[cfg(feature = "xlsx")]
#[test]
fn the_text_of_a_workbook_stays_text() {
    let json = format!("{{\"puzzle\":\"{PUZZLE}\",\"a\":\"1.10\",\"b\":\"2e4\",\"c\":-1.5}}\n");
    let record = text::read_one(&json, &Options::default()).unwrap();
    let file = text::write_file([&record], text::FileFormat::Xlsx).unwrap();
    let again = text::Reader::new(&file[..], &Options::default()).next().unwrap().unwrap();
    assert_eq!(text::write([&again], Format::Json).unwrap(), json);
}

#[cfg(feature = "xlsx")]
#[test]
fn numbers_stay_numbers_after_a_column_for_each_cell() {
    let names = String::from_iter((0..81).map(|at| format!("\"c{at}\",")));
    let cells = String::from_iter(PUZZLE.replace('.', "0").chars().map(|it| format!("\"{it}\",")));
    let mut sheet = text::Sheet::new().unwrap();
    let rows = format!("{names}\"rating\",\"code\"\n{cells}7,\"12\"\n");
    let file = [sheet.push(rows.as_bytes()).unwrap(), sheet.finish().unwrap()].concat();
    let record = text::Reader::new(&file[..], &Options::default()).next().unwrap().unwrap();
    let json = text::write([&record], Format::Json).unwrap();
    assert!(json.ends_with(",\"rating\":7,\"code\":\"12\"}\n"), "{json}");
}
