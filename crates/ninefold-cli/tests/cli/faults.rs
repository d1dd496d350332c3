//! Closed pipes, full disks, interrupts and other faults, with every command.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use crate::support::{INKALA, INKALA_SOLVED, command, ninefold_in, run};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Each command that reads the file `in` and writes to standard output.
const COMMANDS: [&str; 14] = [
    "solve in",
    "solve --all in",
    "solve --engine dlx in",
    "count in",
    "check in",
    "compare in",
    "rate in",
    "hint in",
    "explain in",
    "minimize in",
    "canon in",
    "dedup in",
    "shuffle in",
    "convert in",
];

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), format!("{EASY}\n{EASY}\n")).unwrap();
    folder
}

fn command_in(folder: &TempDir, line: &str) -> Command {
    let mut command = command();
    command.args(line.split(' ')).current_dir(folder.path());
    command
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_closed_pipe_ends_quietly_without_success() {
    let folder = folder();
    for line in COMMANDS.into_iter().chain(["generate -n 1000000000", "completions bash"]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command_in(&folder, line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(141), &[][..]), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let folder = folder();
    for line in COMMANDS.into_iter().chain(["generate -n 3", "completions bash"]) {
        let output =
            command_in(&folder, line).stdout(File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("cannot write standard output"),
            "{line}"
        );
    }
}

#[test]
fn a_file_that_cannot_be_finished_leaves_the_old_one() {
    let folder = folder();
    fs::write(folder.path().join("in"), format!("{EASY}\n").repeat(3000)).unwrap();
    fs::write(folder.path().join("out.pdf"), "old").unwrap();
    for line in
        ["solve in", "solve < in", "convert in", "shuffle in", "generate -n 3000", "print in"]
    {
        let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {line} -o out.pdf");
        let mut shell = Command::new("sh");
        let run = run(
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_ninefold")]).current_dir(&folder),
            b"",
        );
        assert!(run.status == 2 && run.err.contains("cannot write out.pdf"), "{line}: {run:?}");
        assert_eq!(fs::read_to_string(folder.path().join("out.pdf")).unwrap(), "old");
        assert_eq!(names(folder.path()), ["in", "out.pdf"]);
    }
}

#[test]
fn an_unwritable_path_or_the_input_itself_is_refused() {
    let folder = folder();
    symlink("in", folder.path().join("link.pdf")).unwrap();
    for line in COMMANDS.into_iter().chain(["print in"]) {
        for (output, cause) in [
            ("no/out.pdf", "cannot write no/out.pdf"),
            (".", "cannot write ."),
            ("link.pdf", "both an input and the output"),
        ] {
            let run = run(command_in(&folder, line).args(["-o", output]), b"");
            assert!(run.status == 2 && run.err.contains(cause), "{line} -o {output}: {run:?}");
        }
    }
    let appended = File::options().append(true).open(folder.path().join("in")).unwrap();
    assert_eq!(
        command_in(&folder, "convert in").stdout(appended).output().unwrap().status.code(),
        Some(2)
    );
    assert_eq!(fs::read_to_string(folder.path().join("in")).unwrap(), format!("{EASY}\n{EASY}\n"));
    assert_eq!(names(folder.path()), ["in", "link.pdf"]);
}

#[test]
fn output_replaces_a_file_only_if_something_was_read() {
    let folder = folder();
    let out = folder.path().join("out");
    fs::write(&out, "old").unwrap();
    fs::set_permissions(&out, fs::Permissions::from_mode(0o640)).unwrap();
    for input in ["", "prose", &INKALA[1..], &format!("{INKALA}\n\0")] {
        assert_eq!(ninefold_in(folder.path(), &["solve", "-o", "out"], input).status, 2);
        assert_eq!(fs::read_to_string(&out).unwrap(), "old");
    }
    ninefold_in(folder.path(), &["solve", "-o", "out"], format!("{INKALA}\n{}", &INKALA[1..]));
    assert_eq!(fs::read_to_string(&out).unwrap(), format!("{INKALA_SOLVED}\nerror\n"));
    assert_eq!(fs::metadata(&out).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_interrupt_leaves_no_trace() {
    let folder = folder();
    fs::write(folder.path().join("out.pdf"), "old").unwrap();
    for line in
        ["solve", "rate", "print", "generate -n 1000000000 --difficulty extreme --threads 1"]
    {
        let mut child = command_in(&folder, line)
            .args(["-o", "out.pdf"])
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let _open_input = child.stdin.take();
        while names(folder.path()).len() == 2 && child.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(5));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130), "{line}");
        assert_eq!(fs::read_to_string(folder.path().join("out.pdf")).unwrap(), "old");
        assert_eq!(names(folder.path()), ["in", "out.pdf"]);
    }
}

#[test]
fn a_pipe_gets_each_answer_before_the_next_question() {
    let drawn: String = (0..9).map(|row| format!("{}\n", &INKALA[9 * row..][..9])).collect();
    let questions = [
        format!("{INKALA}\n"),
        drawn,
        format!("{{\"puzzle\": \"{INKALA}\"}}\n"),
        format!("{INKALA}\r"),
    ];
    for threads in ["1", "3"] {
        let mut command = command();
        let pipes = command
            .args(["solve", "--threads", threads])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = pipes.spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (send, answers) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| send.send(line.unwrap()))
        });
        for question in questions.iter().cycle().take(20) {
            input.write_all(question.as_bytes()).unwrap();
            assert_eq!(answers.recv_timeout(PATIENCE).unwrap(), INKALA_SOLVED);
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}
