//! Which release's behaviour a game has.

/// The behaviour that rules are played with. Only a replay asks for an old one, since it must play as it was
/// recorded, the mistakes of its release included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Edition {
    /// Release 0.1. A formula with no value gives 0, the first draw ignores the pieces before it, setting the
    /// level undoes a mod's delays, a hole in garbage is always one column wide, and mods compute as they did on x86-64.
    First,
    /// This release.
    #[default]
    Current,
}
