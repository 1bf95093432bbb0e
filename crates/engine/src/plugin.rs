//! The API through which code bends the rules.

use std::any::Any;
use std::time::Duration;

use minoforge_rules::settings::Collapse;
use minoforge_rules::{Color, Fault, Kick, Number, PieceId, Turn};

use crate::{
    Buttons, Clear, DropKind, KickTrial, Letters, Loss, Match, Outcome, OwnButton, PlacedCell, Placement,
    Position, Rows, Spin, Wait,
};

/// A plugin's failure, or a formula's. It stops the game where it is, and is never a game result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PluginError(pub Box<Fault>);

impl From<Fault> for PluginError {
    fn from(fault: Fault) -> Self {
        Self(Box::new(fault))
    }
}

/// A decision. `Ok(None)` keeps the answer so far.
pub type Answer<T> = Result<Option<T>, PluginError>;
/// The end of a call that decides nothing.
pub type Done = Result<(), PluginError>;

/// A turn about to be tried.
#[derive(Clone, Copy, Debug)]
pub struct TurnAttempt {
    /// The button.
    pub turn: Turn,
    /// The piece now.
    pub from: Placement,
    /// Where the turn puts it before any kick.
    pub plain: Placement,
}

/// What happens to the field once rows are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Falling {
    /// The engine empties the rows, and cells fall this way.
    By(Collapse),
    /// The plugin has changed the cells itself.
    Manual,
}

/// Points about to be paid for a drop.
#[derive(Clone, Copy, Debug)]
pub struct DropScore {
    /// The sort of drop.
    pub kind: DropKind,
    /// The rows that it covered.
    pub rows: i32,
}

/// One of the times that a plugin can decide.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Delay {
    /// From the lock, or the end of the clear, to the next piece. Asked at each lock.
    Entry,
    /// The pause for a clear. Asked at each clear.
    Clear,
    /// How long a landed piece rests. Asked as each piece enters.
    Lock,
    /// From a press to the first repeat. Asked as each piece enters.
    Das,
    /// Between repeats. Asked as each piece enters.
    Arr,
}

impl Delay {
    /// What mods call it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What one of a plugin's hooks has cost so far. It is measured beside the game, and never affects it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HookCost {
    /// The hook.
    pub hook: Hook,
    /// How often it has been called.
    pub calls: u64,
    /// The time of all those calls.
    pub time: Duration,
    /// The time of the slowest.
    pub longest: Duration,
    /// The most steps of its budget that one call has used.
    pub most_steps: u64,
}

/// The bytes that a plugin's snapshot takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// What dropping it would free.
    pub own: usize,
    /// What it needs of a pool that it shares with other snapshots.
    pub shared: usize,
    /// The same number for all that share the pool.
    pub pool: usize,
    /// The whole pool, now.
    pub pool_bytes: usize,
}

/// A plugin at one moment.
pub trait PluginSnapshot: Send + Sync {
    /// A plugin that goes on from that moment, apart from any other.
    fn restore(&self) -> Box<dyn Plugin>;

    /// About how much memory it takes.
    fn memory(&self) -> Memory;
}

impl<P: Plugin + Clone + Sync + 'static> PluginSnapshot for P {
    fn restore(&self) -> Box<dyn Plugin> {
        Box::new(self.clone())
    }

    fn memory(&self) -> Memory {
        Memory { own: size_of::<P>(), ..Memory::default() }
    }
}

/// A set of hooks: `Hook::Score | Hook::Clear`, or collected from any iterator.
pub type Hooks = enumset::EnumSet<Hook>;

macro_rules! plugin_trait {
    ($(
        $(#[doc = $doc:literal])+
        $hook:ident: $method:ident($($argument:ident: $type:ty),*) $(-> $answer:ty)? { $($script:tt)* }
    )*) => {
        /// Names one method of [`Plugin`].
        #[derive(Debug, enumset::EnumSetType)]
        #[non_exhaustive]
        pub enum Hook { $(#[doc = concat!("[`Plugin::", stringify!($method), "`]")] $hook,)* }

        impl Hook {
            /// Every hook.
            pub const ALL: &[Self] = &[$(Self::$hook,)*];

            /// The method's name, which is also the Lua function's.
            pub fn name(self) -> &'static str {
                match self { $(Self::$hook => stringify!($method),)* }
            }
        }

        /// Code that decides or watches parts of a game. `examples/native_plugin.rs` is a whole one.
        ///
        /// Plugins are called in order, each seeing the last one's answer. To keep replays true, a plugin
        /// must depend on nothing but its arguments and a [`crate::Random`] made from the game's seed.
        #[expect(unused_variables, reason = "the defaults do nothing")]
        pub trait Plugin: Send {
            /// What logs and errors call it.
            fn name(&self) -> &str;

            /// The hooks that it has, for a tool that must know beforehand; by default, all. A simulation without
            /// frames, for one, refuses a plugin that may have `on_frame`.
            ///
            /// Every hook that you write is called, whether or not it is listed here. One that you leave out is
            /// tried once, and then costs nothing.
            fn hooks(&self) -> Hooks {
                Hooks::all()
            }

            /// Whether [`Self::hooks`] is all that it has, although it has written every method. For a binding to
            /// a scripting language.
            #[doc(hidden)]
            fn forwards_to_script(&self) -> bool {
                false
            }

            /// Tells its own default methods from those of a plugin that it wraps.
            #[doc(hidden)]
            fn type_name(&self) -> &'static str {
                std::any::type_name::<Self>()
            }

            /// Letters that it puts on the board beyond the pieces' own, with their colours.
            fn letters(&self) -> &[(char, Color)] {
                &[]
            }

            /// Characters to draw on the cells that have these letters.
            fn glyphs(&self) -> &[(char, char)] {
                &[]
            }

            /// Buttons of its own, which players can bind and scripts can press.
            fn buttons(&self) -> &[OwnButton] {
                &[]
            }

            /// Takes the values that a [`crate::Setup`] gives it, just after [`Self::on_start`].
            ///
            /// # Errors
            ///
            /// If it cannot, which is the default.
            fn set_state(&mut self, state: &toml::Table) -> Done {
                Err(Fault::new(format!("`{}` has no state that can be set", self.name()), "").into())
            }

            /// What each of its hooks has cost, if it keeps count.
            fn costs(&self) -> Vec<HookCost> {
                Vec::new()
            }

            /// Itself, for a tool that knows its type and can show more of it.
            fn as_any(&self) -> Option<&dyn Any> {
                None
            }

            /// Its whole state at this moment. Without one, its game has no snapshots.
            /// A plugin that is `Clone` and `Sync` gives `Some(Box::new(self.clone()))`.
            fn snapshot(&self) -> Option<Box<dyn PluginSnapshot>> {
                None
            }

            /// Writes out all that decides what it will do, so that a solver can tell when two ways of playing have
            /// met. Returns false if it cannot, and the solver is then slower.
            fn hash_state(&self, hasher: &mut dyn std::hash::Hasher) -> bool {
                false
            }

            /// Starts its luck afresh from this seed. A bot asks this of the copies in which it tries its moves, so as
            /// not to learn how the dice will fall.
            fn reseed(&mut self, seed: u64) {}

            /// What a new version of it should carry on with.
            fn save(&self) -> Option<Box<dyn Any>> {
                None
            }

            /// Takes over from an earlier version, in place of [`Self::on_start`].
            ///
            /// # Errors
            ///
            /// An error stops the game.
            fn resume(&mut self, saved: &dyn Any) -> Done {
                Ok(())
            }

            $(
                $(#[doc = $doc])+
                ///
                /// # Errors
                ///
                /// An error stops the game.
                fn $method(&mut self, game: &mut Position, $($argument: $type),*) -> $crate::hook_result!($($answer)?) {
                    game.defaulted = Some((self.type_name(), Hook::$hook));
                    Ok(Default::default())
                }
            )*
        }
    };
}

crate::with_hooks!(plugin_trait);
