//! Files that are written out of sight, and then take their place whole.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile, TempPath};

use super::interrupt;

/// The next contents of a regular file. A draft that is dropped leaves no trace, so use it within
/// [`interrupt::deferred`].
pub(crate) struct Draft {
    file: File,
    /// On Linux it has none while it is written, so that even `kill -9` leaves nothing behind.
    hidden_name: Option<TempPath>,
    target: PathBuf,
}

impl Draft {
    /// An empty draft of `target`, with the owner and permissions of the file that is there.
    pub(crate) fn new(target: &Path) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(file) = unnamed::create(folder_of(target)) {
            return Self::with_file(file, None, target);
        }
        Self::named(target)
    }

    fn named(target: &Path) -> io::Result<Self> {
        let (file, name) = hidden_beside(target, |name| File::create_new(name))?.into_parts();
        Self::with_file(file, Some(name), target)
    }

    fn with_file(file: File, hidden_name: Option<TempPath>, target: &Path) -> io::Result<Self> {
        if let Ok(old) = fs::metadata(target) {
            inherit(&file, &old)?;
        }
        Ok(Self { file, hidden_name, target: target.to_owned() })
    }

    pub(crate) fn file(&self) -> &File {
        &self.file
    }

    /// Puts the draft in its target's place, in one step.
    pub(crate) fn commit(self) -> io::Result<()> {
        let (name, target) = self.close()?;
        Ok(name.persist(target)?)
    }

    /// Commits two drafts that belong together. No system can do that in one step, so this one's
    /// target is away while the other changes: at no time is a new file beside an old one.
    pub(crate) fn commit_with(self, other: Self) -> io::Result<()> {
        let ((name, target), (other_name, other_target)) = (self.close()?, other.close()?);
        let old = match hidden_beside(&target, |aside| fs::rename(&target, aside)) {
            Ok(old) => Some(old),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        if let Err(failure) = other_name.persist(other_target) {
            old.map(|old| old.persist(&target)).transpose()?;
            return Err(failure.error);
        }
        Ok(name.persist(target)?)
    }

    /// The finished draft's hidden name, and its target.
    fn close(self) -> io::Result<(TempPath, PathBuf)> {
        interrupt::check()?;
        let name = self.hidden_name;
        #[cfg(target_os = "linux")]
        let name = match name {
            None => Some(unnamed::link(&self.file, &self.target)?),
            name => name,
        };
        Ok((name.expect("only Linux has unnamed drafts"), self.target))
    }
}

fn folder_of(target: &Path) -> &Path {
    target.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."))
}

/// Has `make` make a file under a new hidden name, which is removed when it is dropped.
fn hidden_beside<F>(
    target: &Path,
    make: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    Builder::new().prefix(".hanoi-").rand_bytes(12).make_in(folder_of(target), make)
}

fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but a member of its group may keep that much.
        let _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    // Some file systems have one set of permissions for all files, and refuse to set any.
    if file.metadata()?.permissions() == old.permissions() {
        return Ok(());
    }
    file.set_permissions(old.permissions())
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    use super::*;

    /// `None` if the file system has no such files, or there is no `/proc` to name one through.
    pub(super) fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(open(folder, flags, Mode::from(0o666)).ok()?);
        in_proc(&file).exists().then_some(file)
    }

    /// Gives the file a hidden name beside `target`.
    pub(super) fn link(file: &File, target: &Path) -> io::Result<TempPath> {
        let link =
            |name: &Path| Ok(linkat(CWD, in_proc(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?);
        Ok(hidden_beside(target, link)?.into_temp_path())
    }

    fn in_proc(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// Runs `test` on an old file in a folder of its own, for each way of making a draft.
    fn with_each_kind(test: impl Fn(&Path, &dyn Fn(&Path) -> Draft)) {
        for make in [Draft::new, Draft::named] {
            let folder = tempfile::tempdir().unwrap();
            let old = folder.path().join("old");
            fs::write(&old, "old").unwrap();
            test(&old, &|target| {
                let draft = make(target).unwrap();
                draft.file().write_all(b"new").unwrap();
                draft
            });
        }
    }

    /// A file's text, and how many entries its folder has.
    fn state(file: &Path) -> (String, usize) {
        (fs::read_to_string(file).unwrap(), fs::read_dir(folder_of(file)).unwrap().count())
    }

    #[test]
    fn only_a_commit_changes_the_folder() {
        with_each_kind(|old, draft| {
            drop(draft(old));
            assert_eq!(state(old), ("old".to_owned(), 1));
            draft(old).commit().unwrap();
            assert_eq!(state(old), ("new".to_owned(), 1));
        });
    }

    #[test]
    fn a_pair_changes_together_or_not_at_all() {
        with_each_kind(|old, draft| {
            let other = old.with_file_name("other");
            let (first, second) = (draft(old), draft(&other));
            fs::create_dir(&other).unwrap();
            first.commit_with(second).unwrap_err();
            assert_eq!(state(old), ("old".to_owned(), 2));

            fs::remove_dir(&other).unwrap();
            draft(old).commit_with(draft(&other)).unwrap();
            assert_eq!([state(old), state(&other)], [("new".to_owned(), 2), ("new".to_owned(), 2)]);
        });
    }
}
