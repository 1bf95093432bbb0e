//! Sound, all of it synthesised here.

mod mixer;
mod music;
mod note;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
pub use mixer::{Mixer, Music, Sound};

/// The mixer. Until a device is open, or if there is none, nothing listens to it.
#[derive(Clone, Default)]
pub struct Audio {
    mixer: Arc<Mutex<Mixer>>,
    /// Why no device could be opened.
    failure: Arc<OnceLock<String>>,
}

impl Audio {
    /// Finding a device can be slow, so it is done, and the device kept, on another thread.
    pub fn open_device(&self) {
        let (audio, failure) = (self.clone(), self.failure.clone());
        std::thread::spawn(move || {
            let mut builder = DeviceBuilder::playback().f32();
            let device = builder
                .playback_channels(1)
                .sample_rate(SampleRate::Sr44100)
                .with_callback(move |_, samples| audio.with(|mixer| mixer.render(samples)));
            match device.and_then(|mut device| device.device_start().map(|()| device)) {
                Ok(_playing) => loop {
                    std::thread::park();
                },
                Err(error) => _ = failure.get_or_init(|| error.to_string()),
            }
        });
    }

    pub fn failure(&self) -> Option<&String> {
        self.failure.get()
    }

    pub fn with<R>(&self, change: impl FnOnce(&mut Mixer) -> R) -> R {
        change(&mut self.mixer.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn play(&self, sound: Sound) {
        self.with(|mixer| mixer.play(sound));
    }
}
