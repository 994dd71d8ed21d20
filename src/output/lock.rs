//! One run at a time in a folder. The system releases the lock of a run that is killed.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use same_file::Handle;

use crate::error::{Error, Result};

pub struct Lock {
    path: PathBuf,
    _held: Handle,
    /// Dropped last, once the lock file is gone.
    _made: MadeFolders,
}

/// The folders that were made to hold a lock, innermost first. A run that fails leaves them empty,
/// and they are removed again.
struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        for folder in &self.0 {
            if fs::remove_dir(folder).is_err() && folder.exists() {
                break;
            }
        }
    }
}

impl Lock {
    /// Waits for any other run, calling `waiting` meanwhile.
    pub fn take(folder: &Path, mut waiting: impl FnMut() -> Result<()>) -> Result<Self> {
        let path = folder.join(".bayesreel-lock");
        let missing = folder.ancestors().take_while(|part| fs::symlink_metadata(part).is_err());
        let made = MadeFolders(missing.map(PathBuf::from).collect());
        loop {
            match Self::try_take(folder, &path)
                .map_err(|cause| Error::io(format!("write in {}", folder.display()), cause))?
            {
                Some(held) => return Ok(Self { path, _held: held, _made: made }),
                None => waiting()?,
            }
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    fn try_take(folder: &Path, path: &Path) -> io::Result<Option<Handle>> {
        fs::create_dir_all(folder)?;
        let file = match File::options().create(true).append(true).read(true).open(path) {
            // The last holder failed, and has just removed the folder that it made.
            Err(cause) if cause.kind() == io::ErrorKind::NotFound && !Path::new(".").join(folder).exists() => {
                return Ok(None);
            }
            other => other?,
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Some network drives have no locks; a lone run is still safe there.
            Ok(()) | Err(TryLockError::Error(_)) => {}
        }
        // The last holder may have deleted the file between our opening and locking it.
        let held = Handle::from_file(file)?;
        Ok(Handle::from_path(path).is_ok_and(|now| now == held).then_some(held))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}
