//! Standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Mutex, Once};

use same_file::Handle;
use tempfile::TempPath;

use super::{Result, lock, pipe, report};

/// The statuses that a shell reports for a process ended by SIGPIPE and by SIGINT.
const CLOSED_PIPE: i32 = 141;
const INTERRUPTED: i32 = 130;

/// The unfinished file, kept where the handler of an interrupt can remove it.
static DRAFT: Mutex<Option<TempPath>> = Mutex::new(None);

static WIDENED: Once = Once::new();

pub struct Output {
    name: String,
    sink: Box<dyn Write + Send>,
    /// The path that the draft will take, if a draft is being written.
    destination: Option<PathBuf>,
}

impl Output {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else {
            let name = "standard output".into();
            return Ok(Self { name, sink: Box::new(io::stdout()), destination: None });
        };
        let name = path.display().to_string();
        let (file, destination) = create(path).map_err(|e| format!("cannot write {name}: {e}"))?;
        Ok(Self { name, sink: Box::new(file), destination })
    }

    /// Whether writing would change the file that `input` reads.
    pub fn overwrites(&self, input: &Handle) -> bool {
        let output = self.destination.as_ref().map_or_else(Handle::stdout, Handle::from_path);
        input.as_file().metadata().is_ok_and(|about| about.is_file())
            && output.is_ok_and(|output| output == *input)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result {
        if bytes.len() >= pipe::USUAL_BYTES / 2 {
            WIDENED.call_once(|| pipe::widen(io::stdout()));
        }
        match self.sink.write_all(bytes).and_then(|()| self.sink.flush()) {
            Ok(()) => Ok(()),
            // Nobody wants the rest, so work in progress is not waited for.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(CLOSED_PIPE),
            Err(error) => Err(format!("cannot write {}: {error}", self.name).into()),
        }
    }

    /// Puts the draft in its place if it is whole. Dropping the output removes it.
    pub fn finish(self, is_whole: bool) -> Result {
        let (Some(destination), Some(draft)) = (&self.destination, lock(&DRAFT).take()) else {
            return Ok(());
        };
        if !is_whole {
            report::say(format_args!("ninefold: {} was not written", self.name));
            return Ok(());
        }
        Ok(draft
            .persist(destination)
            .map_err(|e| format!("cannot write {}: {}", self.name, e.error))?)
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        lock(&DRAFT).take();
    }
}

/// A draft beside `path` and where it is to go, or the thing itself if it is a device or a pipe.
fn create(path: &Path) -> io::Result<(File, Option<PathBuf>)> {
    // Opening without truncating also finds out whether an existing file may be written.
    let (destination, permissions) = match File::options().append(true).open(path) {
        Ok(file) if path.starts_with("/dev/fd") => {
            return Ok((file, None));
        }
        Ok(file) if !file.metadata()?.is_file() => return Ok((file, None)),
        Ok(file) => (fs::canonicalize(path)?, Some(file.metadata()?.permissions())),
        Err(error) if error.kind() == ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(error) => return Err(error),
    };
    let folder = destination.parent().ok_or(ErrorKind::InvalidFilename)?;
    fs::metadata(folder)?;

    let mut draft = lock(&DRAFT);
    // Should the handler not be set, an interrupt merely leaves the draft behind.
    _ = ctrlc::set_handler(|| {
        lock(&DRAFT).take();
        process::exit(INTERRUPTED);
    });
    let create_new = |path: &Path| File::create_new(path);
    let (file, path) =
        tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create_new)?.into_parts();
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    *draft = Some(path);
    Ok((file, Some(destination)))
}
