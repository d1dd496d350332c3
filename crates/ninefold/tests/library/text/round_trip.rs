//! All that is written is read back.

use fastrand::Rng;
use ninefold::text::{self, Format, Options, Record, Symbols};
use ninefold::{Candidates, Grid, Position, Shape};

use crate::reference::{full_grid, keep, shapes};

fn symbols_for(shape: Shape) -> Vec<Symbols> {
    let first = |characters: &str| {
        characters.chars().take(shape.side()).collect::<String>().parse().unwrap()
    };
    let own =
        ["ABCDEFGHIJKLMNOPQRSTUVWXY", "0123456789abcdefghijklmno", "=●▲■◆★♥♠♣✚#,\"|-+αβγδεζηθι"];
    [Symbols::STANDARD, Symbols::NUMBERS].into_iter().chain(own.map(first)).collect()
}

fn read_back(records: &[Record], format: Format, options: &Options) -> Vec<Position> {
    let written = text::write(records, format).unwrap();
    let read = text::read(&written, options).map(|record| record.map(|record| record.position));
    read.collect::<Result<_, _>>()
        .unwrap_or_else(|error| panic!("{error} with {options:?} in\n{written}"))
}

#[test]
fn givens_of_every_shape_survive_every_format() {
    let mut random = Rng::with_seed(1);
    for shape in shapes() {
        let full = full_grid(shape, &mut random);
        let sizes =
            [shape.area(), shape.area() / 2, 0, 1, shape.area() - 1, random.usize(..shape.area())];
        let grids = sizes.map(|givens| keep(&full, givens, &mut random));
        for symbols in symbols_for(shape) {
            let records = grids.clone().map(|grid| Record::new(grid, symbols));
            let options =
                Options { shape: Some(shape), symbols: Some(symbols), ..Options::default() };
            for format in Format::ALL {
                let read = read_back(&records, format, &options);
                let read: Vec<Candidates> = read
                    .iter()
                    .map(|position| {
                        position
                            .all_marks()
                            .map(|it| it.into_owned())
                            .unwrap_or_else(|| position.candidates())
                    })
                    .collect();
                assert!(
                    read == grids.each_ref().map(Grid::candidates),
                    "{shape} in {symbols} as {format}"
                );
            }
        }
    }
}

#[test]
fn usual_shapes_and_symbols_need_no_options() {
    let mut random = Rng::with_seed(2);
    for shape in shapes() {
        let full = full_grid(shape, &mut random);
        for _ in 0..4 {
            let grids = [(); 3]
                .map(|()| keep(&full, random.usize(shape.area() / 3..shape.area()), &mut random));
            for symbols in &symbols_for(shape)[..3] {
                let records = grids.clone().map(|grid| Record::new(grid, *symbols));
                let is_usual = Shape::with_side(shape.side()) == Ok(shape);
                let formats = [Format::Grid, Format::Line, Format::Csv, Format::Json];
                for &format in &formats[..if is_usual { 4 } else { 1 }] {
                    let read = read_back(&records, format, &Options::default());
                    assert!(
                        read == grids.clone().map(Position::from),
                        "{shape} in {symbols} as {format}"
                    );
                }
            }
        }
    }
}

#[test]
fn pencil_marks_survive_every_format() {
    let mut random = Rng::with_seed(3);
    for shape in shapes().filter(|&shape| Shape::with_side(shape.side()) == Ok(shape)) {
        for odds in [2, 4, 8] {
            let some_digits = |_| shape.digits().iter().filter(|_| random.u8(..9) < odds).collect();
            let records = [Record::new(Candidates::from_fn(shape, some_digits), Symbols::STANDARD)];
            for format in Format::ALL.into_iter().filter(|it| !it.is_for_puzzles()) {
                let read = read_back(&records, format, &Options::default());
                assert!(read == [records[0].position.clone()], "{shape} as {format}");
            }
        }
    }
}

#[test]
fn csv_holds_plain_grids_and_no_formula() {
    let mut random = Rng::with_seed(4);
    let full = full_grid(Shape::CLASSIC, &mut random);
    for symbols in [Symbols::STANDARD, "=+-@56789".parse().unwrap()] {
        let records: Vec<_> =
            (0..200).map(|n| Record::new(keep(&full, 81 - n % 3, &mut random), symbols)).collect();
        for row in text::write(&records, Format::Csv).unwrap().lines().skip(1) {
            assert!(!row.starts_with(['=', '+', '-', '@']), "{row}");
            assert_eq!(row.trim_start_matches('\'').len(), 81, "{row}");
        }
    }
}

#[test]
fn other_fields_are_kept() {
    let input = "id;PuzzleRef;note\n7;1004040000404001;\"a \"\"good\"\";\none\"\n";
    let record = text::read_one(input, &Options::default()).unwrap();
    let csv = "id,PuzzleRef,note\n7,1..4.4....4.4..1,\"a \"\"good\"\";\none\"\n";
    assert_eq!(text::write([&record], Format::Csv).unwrap(), csv);

    let json = "{\"id\":123456789012345678901234,\"puzzle\":\"1..4.4....4.4..1\",\"tags\":[1,{\"a\":null}]}\n";
    let record = text::read_one(json, &Options::default()).unwrap();
    assert_eq!(text::write([&record], Format::Json).unwrap(), json);
}

#[test]
fn a_game_survives_csv_and_json() {
    let mut random = Rng::with_seed(5);
    for shape in [4, 9, 16].map(|side| Shape::with_side(side).unwrap()) {
        let full = full_grid(shape, &mut random);
        let puzzle = Position::from(keep(&full, shape.area() / 3, &mut random));
        let played =
            puzzle.clone().with_entries(keep(&full, shape.area() / 2, &mut random)).unwrap();
        let some = |cell| {
            shape
                .digits()
                .iter()
                .filter(|&it| full.get(cell) == Some(it) || random.bool())
                .collect()
        };
        let marks = Candidates::from_fn(shape, some);
        let noted = played.clone().with_marks(marks.clone()).unwrap();
        let games = [puzzle.clone(), played, noted, puzzle.with_allowed(marks).unwrap()];
        let records = games.clone().map(|game| Record::new(game, Symbols::STANDARD));
        for format in [Format::Csv, Format::Json] {
            assert!(
                read_back(&records, format, &Options::default()) == games,
                "{shape} as {format}"
            );
            let written = text::write(&records, format).unwrap();
            let again = Vec::from_iter(text::read(&written, &Options::default()).flatten());
            assert_eq!(text::write(&again, format).unwrap(), written);
        }
    }
}

#[test]
fn a_position_of_javascript_is_read_whole() {
    let read = |json: &str| text::read_one(json, &Options::default());
    let marks = format!("[null,null,[2,3]{}]", ",null".repeat(13));
    let entries = format!("[0,2{}]", ",0".repeat(14));
    let json = format!(
        r#"{{"givens":[1,0,0,4,0,4,0,0,2,0,4,0,0,0,0,1],"entries":{entries},"marks":{marks}}}"#
    );
    let record = read(&json).unwrap();
    assert_eq!(record.position.givens().to_string(), "1..4.4..2.4....1");
    assert_eq!(record.position.entries().unwrap().to_string(), ".2..............");
    assert_eq!(record.position.marks().unwrap().sets()[2].len(), 2);
    assert_eq!(
        read(&text::write([&record], Format::Json).unwrap()).unwrap().position,
        record.position
    );
    assert!(read(&json.replace("[2,3]", "[2,7]")).unwrap_err().to_string().contains("`marks`"));

    let erased = read(&json.replace("null", "[]")).unwrap();
    assert_eq!(erased.position, record.position);
    let struck = read(&json.replace(r#""marks""#, r#""allowed""#).replace("[2,3]", "[]")).unwrap();
    let none_left = struck.position.puzzle().allowed().unwrap().clone();
    assert!(none_left.sets()[2].is_empty());
    let stuck = Record::new(erased.position.with_marks(none_left).unwrap(), Symbols::STANDARD);
    assert_eq!(
        read(&text::write([&stuck], Format::Json).unwrap()).unwrap().position,
        stuck.position
    );

    let played = read(&json.replace(&marks, "null")).unwrap().position;
    let written = text::write([&Record::new(played, Symbols::STANDARD)], Format::Json).unwrap();
    let edited = read(&written.replace("1..4.4", "1.34.4")).unwrap_err();
    assert!(edited.to_string().contains("`saved_game`"), "{edited}");
}

#[test]
fn a_field_that_is_only_named_like_a_part_of_a_game_passes_through() {
    let log = |moves| format!("[{}]", vec!["[0,1,2]"; moves].join(","));
    let others = [3, 4, 16, 25, 36].map(|moves| format!(r#""entries":{}"#, log(moves)));
    let words = ["marks", "saved_game"].map(|name| format!(r#""{name}":"checked by the editor""#));
    let puzzles =
        [r#""puzzle":"1..4.4..2.4....1""#, r#""givens":[1,0,0,4,0,4,0,0,2,0,4,0,0,0,0,1]"#];
    for other in others.iter().chain(&words) {
        for puzzle in puzzles {
            let record = text::read_one(&format!("{{{puzzle},{other}}}"), &Options::default());
            let record = record.unwrap_or_else(|why| panic!("{puzzle},{other}: {why}"));
            assert_eq!((record.position.entries(), record.position.marks()), (None, None));
            assert!(text::write([&record], Format::Json).unwrap().contains(other));
        }
    }
}

#[test]
fn a_full_grid_shows_its_boxes_anywhere_in_a_list() {
    let mut random = Rng::with_seed(6);
    let grids = [(4, 4), (4, 4), (2, 8), (2, 8), (4, 4)]
        .map(|(rows, columns)| full_grid(Shape::new(rows, columns).unwrap(), &mut random));
    let list = String::from_iter(grids.iter().map(|grid| Symbols::STANDARD.line(grid) + "\n"));
    let read = text::read(&list, &Options::default()).map(|it| it.unwrap().position);
    assert!(read.eq(grids.map(Position::from)));
}
