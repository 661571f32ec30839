//! Checkpoint files: the state of a job, saved so that a run can go on from it.

use std::hash::Hasher;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bricks_sweep::job::threads::State;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tempfile::NamedTempFile;

use crate::failure::Failure;
use crate::identity::Identity;
use crate::input::unreadable;

/// Covers the fields, the way a source is cut into blocks, and the default budget.
const FORMAT: u64 = 1;
const INTERVAL: Duration = Duration::from_secs(3);

/// The checksum is of the very bytes of `saved`, so that it holds in any later release.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: u64,
    checksum: &'a str,
    #[serde(borrow)]
    saved: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
struct Saved<I, S> {
    job: I,
    state: S,
}

pub struct Checkpoint {
    path: PathBuf,
    job: Identity,
    saved_at: Instant,
}

fn checksum(saved: &RawValue) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(saved.get().as_bytes());
    format!("{:016x}", hasher.finish())
}

impl Checkpoint {
    pub fn new(path: &Path, job: Identity) -> Self {
        Self { path: path.to_owned(), job, saved_at: Instant::now() }
    }

    /// The state in the file, or that of a fresh start if there is no file.
    pub fn load(&self) -> Result<State, Failure> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let bytes = match std::fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(State::default()),
            read => read.map_err(|error| unreadable(&self.path.display().to_string(), &error))?,
        };
        let damaged = |_| self.refusal("is damaged, or is not a checkpoint");
        if serde_json::from_slice::<Version>(&bytes).map_err(damaged)?.format > FORMAT {
            return Err(self.refusal("was written by a later release of bricks"));
        }
        let envelope: Envelope = serde_json::from_slice(&bytes).map_err(damaged)?;
        if envelope.format != FORMAT || envelope.checksum != checksum(envelope.saved) {
            return Err(self.refusal("is damaged: its checksum does not match"));
        }
        let Saved::<Identity, State> { job, state } =
            serde_json::from_str(envelope.saved.get()).map_err(damaged)?;
        if job != self.job {
            let (theirs, ours) = (job.with_shard(), self.job.with_shard());
            return Err(self.refusal(&format!("is from another job: {theirs}, and not {ours}")));
        }
        Ok(state)
    }

    pub fn refusal(&self, cause: &str) -> Failure {
        Failure::Input(format!(
            "{} {cause}. It was left as it is; to start afresh, remove it or name another file.",
            self.path.display()
        ))
    }

    pub fn save_if_due(&mut self, state: &State) -> Result<(), Failure> {
        if self.saved_at.elapsed() < INTERVAL { Ok(()) } else { self.save(state) }
    }

    pub fn save(&mut self, state: &State) -> Result<(), Failure> {
        self.replace(state).map_err(|error| {
            Failure::Input(format!("Cannot save the checkpoint {}: {error}", self.path.display()))
        })?;
        self.saved_at = Instant::now();
        Ok(())
    }

    /// Whenever the process or the machine stops, the path holds a whole checkpoint.
    fn replace(&self, state: &State) -> io::Result<()> {
        let saved = &serde_json::value::to_raw_value(&Saved { job: &self.job, state })?;
        let envelope = Envelope { format: FORMAT, checksum: &checksum(saved), saved };
        let mut file = NamedTempFile::new_in(self.path.parent().unwrap_or(&self.path))?;
        file.write_all((serde_json::to_string(&envelope)? + "\n").as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        Ok(())
    }
}
