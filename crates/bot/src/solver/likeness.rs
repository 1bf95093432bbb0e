//! Remembering the games that have been searched.

use std::hash::Hasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use minoforge_engine::{Game, Likeness};
use rustc_hash::FxHashMap;

/// Threads seldom want the same one at once.
const SHARDS: usize = 64;

/// The same for games that go on alike. It has 128 bits, so that no proof rests on a collision.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Digest([u64; 2]);

struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.0)
    }
}

impl Digest {
    /// `None` if a mod's state cannot be read.
    pub fn of(game: &Game, likeness: Likeness) -> Option<Self> {
        let mut bytes = Bytes(Vec::with_capacity(1000));
        let hash = game.hash_future(likeness, &mut bytes).then(|| xxhash_rust::xxh3::xxh3_128(&bytes.0))?;
        Some(Self([hash as u64, (hash >> 64) as u64]))
    }
}

/// For each game, the pieces within which it has no solution. When it is full it forgets, which only costs time.
pub(super) struct Searched {
    shards: Vec<Mutex<FxHashMap<Digest, u16>>>,
    most: usize,
}

impl Searched {
    /// Stands for any number of pieces.
    pub const EVER: u16 = u16::MAX;

    pub fn within(bytes: usize) -> Self {
        // A table may be twice the size of what it holds.
        let most = bytes / SHARDS / (2 * size_of::<(Digest, u16)>());
        Self { shards: (0..SHARDS).map(|_| Mutex::default()).collect(), most }
    }

    fn shard(&self, digest: Digest) -> MutexGuard<'_, FxHashMap<Digest, u16>> {
        self.shards[digest.0[0] as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, digest: Digest) -> u16 {
        self.shard(digest).get(&digest).copied().unwrap_or(0)
    }

    pub fn note(&self, digest: Digest, pieces: u16) {
        let mut shard = self.shard(digest);
        if shard.len() >= self.most {
            shard.clear();
        }
        shard.insert(digest, pieces);
    }
}
