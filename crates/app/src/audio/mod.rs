//! Sound, all of it synthesised here.

mod device;
mod mixer;
mod music;
mod note;
mod speaker;

use std::sync::{Arc, Mutex, PoisonError};

pub use mixer::{Mixer, Music, Sound};

/// The mixer. Until a device is open, or if there is none, nothing listens to it.
#[derive(Clone, Default)]
pub struct Audio {
    mixer: Arc<Mutex<Mixer>>,
    /// Why no device is open.
    failure: Arc<Mutex<Option<String>>>,
}

impl Audio {
    /// Finding a device can be slow, so it is done, and the device kept, on another thread.
    pub fn open_device(&self) {
        let audio = self.clone();
        std::thread::spawn(move || speaker::keep_playing(&audio));
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn set_failure(&self, failure: Option<String>) {
        *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = failure;
    }

    pub fn with<R>(&self, change: impl FnOnce(&mut Mixer) -> R) -> R {
        change(&mut self.mixer.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn play(&self, sound: Sound) {
        self.with(|mixer| mixer.play(sound));
    }
}
