//! Mods, in real games.

mod damage;
