//! Asking an X server what its keys type.

use std::error::Error;

use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xkb::{self, ConnectionExt, EventType, GetMapRequest, MapPart, StatePart};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::layout::{KeyCaps, PLACES};

/// The key code of each of [`PLACES`].
const CODES: [u8; PLACES.len()] = [
    49, 20, 21, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 51, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47,
    48, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61,
];

/// Keys that type nothing until the next is pressed.
const ACCENTS: [(Keysym, char); 5] = [
    (Keysym::dead_circumflex, '^'),
    (Keysym::dead_acute, '´'),
    (Keysym::dead_grave, '`'),
    (Keysym::dead_diaeresis, '¨'),
    (Keysym::dead_tilde, '~'),
];

type Asked<T> = Result<T, Box<dyn Error>>;

/// Tells the layout before it returns, and again whenever that changes. Under Wayland it tells nothing.
pub fn watch(tell: impl Fn(Result<KeyCaps, String>) + Send + 'static) {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        return;
    }
    let server = match connect().and_then(|server| Ok((read(&server)?, server))) {
        Ok((caps, server)) => {
            tell(Ok(caps));
            server
        }
        Err(error) => return tell(Err(error.to_string())),
    };
    std::thread::spawn(move || {
        loop {
            match server.wait_for_event().map_err(Into::into).and_then(|_| read(&server)) {
                Ok(caps) => tell(Ok(caps)),
                Err(error) => return tell(Err(error.to_string())),
            }
        }
    });
}

fn connect() -> Asked<RustConnection> {
    let (server, _) = RustConnection::connect(None)?;
    server.xkb_use_extension(1, 0)?.reply()?;
    let (group, symbols) = (StatePart::GROUP_STATE, MapPart::KEY_SYMS);
    let switches = xkb::SelectEventsAux::new()
        .state_notify(xkb::SelectEventsAuxStateNotify { affect_state: group, state_details: group });
    let maps = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
    server.xkb_select_events(keyboard(), EventType::default(), maps, symbols, symbols, &switches)?.check()?;
    Ok(server)
}

fn keyboard() -> xkb::DeviceSpec {
    xkb::ID::USE_CORE_KBD.into()
}

fn read(server: &RustConnection) -> Asked<KeyCaps> {
    let group = u8::from(server.xkb_get_state(keyboard())?.reply()?.group);
    let request = GetMapRequest { device_spec: keyboard(), full: MapPart::KEY_SYMS, ..Default::default() };
    let reply = server.send_trait_request_with_reply(request)?.reply()?;
    let keys = reply.map.syms_rtrn.unwrap_or_default();
    let typed = |code: u8| {
        let key = keys.get(usize::from(code.checked_sub(reply.first_key_sym)?))?;
        // A key that is the same in every group may have only one.
        let group = group.checked_rem(key.group_info & 0xf)?;
        let symbol = Keysym::new(*key.syms.get(usize::from(group) * usize::from(key.width))?);
        symbol.key_char().or(ACCENTS.iter().find(|accent| accent.0 == symbol).map(|accent| accent.1))
    };
    Ok(KeyCaps::of(PLACES.chars().zip(CODES).filter_map(|(place, code)| Some((place, typed(code)?)))))
}
