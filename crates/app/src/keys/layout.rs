//! What is printed on each key. Bindings go by place, and a place is named after its key on a US keyboard.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::{Context, Event, Key};
use serde::{Deserialize, Serialize};

use super::key_label;

/// The places that layouts differ in, row by row. The digits keep their names, which every keyboard prints.
pub(super) const PLACES: &str = "`-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./";

/// US, French, German, Dvorak and Colemak, in the same order.
const COMMON: [&str; 5] = [
    PLACES,
    "²)=AZERTYUIOP^$*QSDFGHJKLMÙWXCVBN,;:!",
    "^ß´QWERTZUIOPÜ+#ASDFGHJKLÖÄYXCVBNM,.-",
    "`[]',.PYFGCRL/=\\AOEUIDHTNS-;QJKXBMWVZ",
    "`-=QWFPGJLUY;[]\\ARSTDHNEIO'ZXCVBKM,./",
];

/// What is on some of [`PLACES`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyCaps(BTreeMap<char, char>);

thread_local! {
    /// The layout of this thread's window.
    static SHOWN: RefCell<KeyCaps> = RefCell::default();
}

/// What the player sees on the key at this place.
pub fn key_cap(key: Key) -> String {
    let cap = place_of(key).and_then(|place| SHOWN.with_borrow(|caps| caps.0.get(&place).copied()));
    cap.map_or_else(|| key_label(key).to_owned(), String::from)
}

fn place_of(key: Key) -> Option<char> {
    PLACES.chars().find(|place| Key::from_name(place.encode_utf8(&mut [0; 4])) == Some(key))
}

/// The cap of a key that types this. Keyboards for other scripts have the US letters on them too.
fn cap_of(typed: char) -> Option<char> {
    let mut upper = typed.to_uppercase();
    let cap = if upper.len() == 1 { upper.next()? } else { typed };
    (cap < '\u{250}' && !cap.is_whitespace() && !cap.is_control()).then_some(cap)
}

impl KeyCaps {
    /// From what each place types.
    #[cfg(target_os = "linux")]
    pub(super) fn of(typed: impl Iterator<Item = (char, char)>) -> Self {
        let caps: BTreeMap<_, _> = typed.filter_map(|(place, typed)| Some((place, cap_of(typed)?))).collect();
        // The signs of another script's layout are not printed beside its US letters.
        Self(if caps.values().any(char::is_ascii_alphabetic) { caps } else { BTreeMap::new() })
    }

    /// These, and the rest of the first common layout that has the same letters.
    fn completed(&self) -> Self {
        let layouts = COMMON.iter().map(|caps| PLACES.chars().zip(caps.chars()).collect::<BTreeMap<_, _>>());
        let agrees = |layout: &BTreeMap<char, char>| {
            self.0.iter().all(|(place, cap)| {
                layout.get(place).is_some_and(|its| {
                    its == cap || !(its.is_ascii_alphabetic() || cap.is_ascii_alphabetic())
                })
            })
        };
        let mut caps = layouts.into_iter().find(agrees).unwrap_or_default();
        caps.extend(&self.0);
        Self(caps)
    }

    /// Keeps only surprises, so that typing seldom changes the settings file, and leaves no trace of its words there.
    fn learn(&mut self, place: char, cap: char) {
        let expects = |caps: &Self| caps.completed().0.get(&place).copied().unwrap_or(place) == cap;
        if !expects(self) && self.0.contains_key(&place) {
            // The layout has been switched.
            self.0.clear();
        }
        if !expects(self) {
            self.0.insert(place, cap);
        }
    }
}

/// Follows the keyboard's layout: as the system tells it, or else as key presses give it away.
#[derive(Default)]
pub struct Layout {
    /// The system's latest answer, until it is taken.
    told: Arc<Mutex<Option<Result<KeyCaps, String>>>>,
    is_told: bool,
    /// What had been learnt when the names were last worked out.
    learnt: Option<KeyCaps>,
    /// Why the system does not answer.
    pub failure: Option<String>,
}

impl Layout {
    /// Asks the system, where there is a way to, and has it tell of each change.
    pub fn listen(&self, ctx: &Context) {
        let (told, ctx) = (self.told.clone(), ctx.clone());
        let tell = move |answer| {
            *told.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
            ctx.request_repaint();
        };
        #[cfg(target_os = "linux")]
        super::x11::watch(tell);
        #[cfg(not(target_os = "linux"))]
        drop(tell);
    }

    /// Brings the names up to date, before a frame with these events.
    pub fn follow(&mut self, events: &[Event], learnt: &mut KeyCaps) {
        match self.told.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(Ok(caps)) => {
                SHOWN.set(caps);
                self.is_told = true;
            }
            Some(Err(why)) => (self.is_told, self.learnt, self.failure) = (false, None, Some(why)),
            None => {}
        }
        if self.is_told {
            return;
        }
        for (place, cap) in events.windows(2).filter_map(typed) {
            learnt.learn(place, cap);
        }
        if self.learnt.as_ref() != Some(learnt) {
            SHOWN.set(learnt.completed());
            self.learnt = Some(learnt.clone());
        }
    }
}

/// The place and the cap of a key, if these events are its plain press and its text.
fn typed(events: &[Event]) -> Option<(char, char)> {
    let [Event::Key { physical_key: Some(key), pressed: true, modifiers, .. }, Event::Text(text)] = events
    else {
        return None;
    };
    let (place, cap) = (place_of(*key)?, cap_of(text.parse().ok()?)?);
    // The number pad's signs come as the main keys of those names.
    let may_be_number_pad = place == cap && matches!(place, '-' | '/');
    (modifiers.is_none() && !may_be_number_pad).then_some((place, cap))
}
