//! Keeping a sound device, which may be unplugged and plugged in at any time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::{Audio, device};

/// How long a device may ask for no samples before it counts as gone. Wireless ones are slow to start.
const PATIENCE: Duration = Duration::from_secs(2);
/// Looking for a device is slow, and some drivers print a complaint each time.
const LONGEST_WAIT: Duration = Duration::from_secs(16);

/// Plays the mixer on the default device, for as long as the program runs.
pub fn keep_playing(audio: &Audio) {
    tend(
        audio,
        || open(audio.clone()),
        |wait| {
            std::thread::sleep(wait);
            true
        },
    );
}

/// The closure keeps the device, and tells whether it has taken samples since the last call.
///
/// Each device has a thread of its own, since closing one whose sink has gone can hang for good.
fn open(audio: Audio) -> Result<impl FnMut() -> bool, String> {
    let ((report, opened), (keep, kept)) = (mpsc::channel(), mpsc::channel::<()>());
    let has_played = Arc::new(AtomicBool::new(false));
    let plays = has_played.clone();
    std::thread::spawn(move || {
        let device = device::start(move |samples| {
            plays.store(true, Ordering::Relaxed);
            audio.with(|mixer| mixer.render(samples));
        });
        _ = report.send(device.as_ref().map(drop).map_err(ToString::to_string));
        _ = kept.recv();
    });
    opened.recv().map_err(|error| error.to_string())??;
    Ok(move || {
        let _kept = &keep;
        has_played.swap(false, Ordering::Relaxed)
    })
}

/// Opens a device whenever there is none that plays, until `wait` returns false.
fn tend<Plays: FnMut() -> bool>(
    audio: &Audio,
    mut open: impl FnMut() -> Result<Plays, String>,
    mut wait: impl FnMut(Duration) -> bool,
) {
    let (mut device, mut pause): (Option<Plays>, _) = (None, PATIENCE);
    loop {
        if !device.as_mut().is_some_and(|plays| plays()) {
            drop(device.take());
            audio.with(|mixer| mixer.forget_effects());
            let opened = open();
            audio.set_failure(opened.as_ref().err().cloned());
            device = opened.ok();
        }
        if device.is_some() {
            pause = PATIENCE;
        }
        if !wait(pause) {
            return;
        }
        pause = (pause * 2).min(LONGEST_WAIT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Sound;

    #[test]
    fn a_device_that_goes_away_is_reported_and_then_replaced() {
        let audio = Audio::default();
        // For how many checks each device plays, if there is one.
        let mut devices = [Some(1), None, None, None, None, None, Some(9)].into_iter();
        let open = || {
            let mut checks = 0..devices.next().unwrap().ok_or("unplugged")?;
            Ok(move || checks.next().is_some())
        };
        let mut waits = Vec::new();
        tend(&audio, open, |wait| {
            waits.push((wait.as_secs(), audio.failure().is_some()));
            waits.len() < 9
        });
        let (seconds, failed): (Vec<_>, Vec<_>) = waits.into_iter().unzip();
        assert_eq!(seconds, [2, 2, 4, 8, 16, 16, 16, 2, 2]);
        assert_eq!(failed, [false, false, true, true, true, true, true, false, false]);
    }

    #[test]
    fn effects_that_nobody_heard_do_not_burst_from_the_next_device() {
        let audio = Audio::default();
        audio.with(|mixer| mixer.effects_volume = 1.0);
        audio.play(Sound::Boom);
        tend(&audio, || Ok(|| true), |_| false);
        let mut samples = [1.0; 1000];
        audio.with(|mixer| mixer.render(&mut samples));
        assert!(samples.iter().all(|sample| *sample == 0.0));
    }
}
