//! Versioned files of user data, safe against kills, full disks and other windows.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use minoforge_rules::Fault;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::files;

const VERSION: u64 = 1;

/// One JSON file: `{ "version": 1, "data": ... }`.
#[derive(Clone, Debug)]
pub struct Store(pub PathBuf);

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u64,
    data: T,
}

impl Store {
    /// The data, or the default if there is none. A damaged file is set aside; `tell` hears of any trouble.
    pub fn read<T: DeserializeOwned + Default>(&self, tell: &mut dyn FnMut(Fault)) -> T {
        // The lock is only needed to set a file aside, so a folder that cannot be written can still be read.
        let _lock = self.0.exists().then(|| self.lock());
        self.load(tell).unwrap_or_else(|fault| {
            tell(fault);
            T::default()
        })
    }

    /// Changes the data as it is on disk now, so that another window's changes are kept.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or written, or is from a later release.
    pub fn update<T: Serialize + DeserializeOwned + Default, R>(
        &self,
        tell: &mut dyn FnMut(Fault),
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, Fault> {
        let unwritable = |error| files::unwritable(&self.0, &error);
        let _lock = self.lock().map_err(unwritable)?;
        let mut data = self.load(tell)?;
        let result = change(&mut data);
        files::write_bytes(&self.0, format!("{:#}\n", json!(Stored { version: VERSION, data })).as_bytes())
            .map_err(unwritable)?;
        Ok(result)
    }

    fn lock(&self) -> io::Result<File> {
        let folder = files::folder_of(&self.0);
        fs::create_dir_all(folder)?;
        let file = files::open_to_lock(&folder.join(".lock"))?;
        file.lock().map(|()| file)
    }

    fn load<T: DeserializeOwned + Default>(&self, tell: &mut dyn FnMut(Fault)) -> Result<T, Fault> {
        let name = self.0.display();
        let bytes = match fs::read(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(T::default()),
            read => read
                .map_err(|error| Fault::new(format!("cannot read {name}: {error}"), "it is left as it is"))?,
        };
        // An editor may have saved it with a byte-order mark, or as UTF-16.
        let (text, _, is_garbled) = UTF_8.decode(&bytes);
        let mut file: Value = serde_json::from_str(&text).ok().filter(|_| !is_garbled).unwrap_or_default();
        match file["version"].as_u64() {
            Some(newer) if newer > VERSION => {
                return Err(Fault::new(
                    format!("{name} is from a newer release"),
                    "it is left as it is; update Minoforge",
                ));
            }
            Some(VERSION) => {
                if let Ok(data) = serde_json::from_value(file["data"].take()) {
                    return Ok(data);
                }
            }
            _ => {}
        }
        let aside = set_aside(&self.0).map_err(|error| {
            Fault::new(format!("{name} is damaged and cannot be moved: {error}"), "move it by hand")
        })?;
        let line = serde_json::from_str::<Stored<T>>(&text).err().map(|error| format!(":{}", error.line()));
        let place = format!("{name}{}", line.unwrap_or_default());
        tell(Fault::new(format!("{place} is damaged"), format!("it is kept as {}", aside.display())));
        Ok(T::default())
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let free = (1..)
        .map(|number| path.with_extension(format!("damaged-{number}")))
        .find(|aside| !aside.exists())
        .unwrap_or_default();
    fs::rename(path, &free).map(|()| free)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn push(store: &Store, number: u32) -> Result<(), Fault> {
        store.update(&mut |_| {}, |list: &mut Vec<u32>| list.push(number))
    }

    #[test]
    fn writers_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store(folder.path().join("a.json"));
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..10).try_for_each(|number| push(&store, number)).unwrap());
            }
        });
        assert_eq!(store.read::<Vec<u32>>(&mut |fault| panic!("{fault}")).len(), 40);
    }

    /// Windows refuses to lock a file that is open only to append. Other systems allow it, and so does Wine.
    #[test]
    fn the_locked_file_is_open_to_read() {
        let folder = tempfile::tempdir().unwrap();
        let locked = Store(folder.path().join("a.json")).lock().unwrap();
        assert_eq!(io::read_to_string(locked).unwrap(), "");
    }

    #[test]
    fn a_damaged_file_is_kept_and_a_newer_one_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store(folder.path().join("a.json"));
        fs::write(&store.0, "{ \"version\": 1, \"da").unwrap();
        let mut told = Vec::new();
        assert_eq!(store.read::<Vec<u32>>(&mut |fault| told.push(fault.message)), [0_u32; 0]);
        assert!(told[0].contains("damaged") && folder.path().join("a.damaged-1").exists());

        fs::write(&store.0, "{ \"version\": 2 }").unwrap();
        assert!(push(&store, 1).unwrap_err().message.contains("newer"));
        assert_eq!(fs::read_to_string(&store.0).unwrap(), "{ \"version\": 2 }");
    }
}
