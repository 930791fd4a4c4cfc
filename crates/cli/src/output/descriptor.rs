//! Paths such as `/dev/fd/2`, which stand for a file that some process already has open.

use std::fs::{self, File};
use std::io;
use std::os::fd::{FromRawFd, RawFd};
use std::path::Path;

/// Opens `path` for writing if it names a descriptor. Nothing written to it so far is lost.
pub(super) fn open(path: &Path) -> Option<io::Result<File>> {
    let number: RawFd = path.file_name()?.to_str()?.parse().ok()?;
    let folder = fs::canonicalize(Path::new(".").join(path).parent()?).ok()?;
    let own_folders = ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"];
    if own_folders.iter().any(|own| fs::canonicalize(own).is_ok_and(|own| own == folder)) {
        return Some(duplicate(number));
    }
    let is_another_process = folder.starts_with("/proc") && folder.ends_with("fd");
    is_another_process.then(|| File::options().append(true).open(path))
}

/// Opening the path again would give a second offset into the file, and fail on a socket.
fn duplicate(number: RawFd) -> io::Result<File> {
    // SAFETY: the call touches no memory, and fails if the number is not an open descriptor.
    match unsafe { libc::fcntl(number, libc::F_DUPFD_CLOEXEC, 0) } {
        -1 => Err(io::Error::last_os_error()),
        // SAFETY: the copy is new, so nothing else owns it.
        copy => Ok(unsafe { File::from_raw_fd(copy) }),
    }
}
