//! A VM's memory, as blocks that never move, so that a copy of their contents can be put back.

use std::ptr::NonNull;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use minoforge_engine::Memory;
use rustc_hash::FxHashMap;

/// Luau takes small objects from pages of at most this many bytes.
const PAGE: usize = 32 << 10;
/// Freed pages kept for reuse, so that images go on sharing the same few.
const SPARE_PAGES: usize = 64;
/// Words compared at once, since most of an image is as it was.
const STRIDE: usize = 16;

/// The bytes of one VM's blocks that have been in an image, and of their first contents.
type Imaged = Arc<AtomicUsize>;

/// Memory that stays at its address for as long as the VM or an image has it.
struct Block {
    words: NonNull<[u64]>,
    /// What it held when it was first copied. Images store only how they differ from this.
    first: OnceLock<Box<[u64]>>,
    imaged: Imaged,
}

// SAFETY: only the VM that took a block reads or writes its words; others just keep it allocated.
unsafe impl Send for Block {}
// SAFETY: as above.
unsafe impl Sync for Block {}

impl Drop for Block {
    fn drop(&mut self) {
        if self.first.get().is_some() {
            self.imaged.fetch_sub(2 * self.bytes(), Ordering::Relaxed);
        }
        // SAFETY: the words came from a box.
        drop(unsafe { Box::from_raw(self.words.as_ptr()) });
    }
}

impl Block {
    fn address(&self) -> usize {
        self.words.addr().get()
    }

    fn bytes(&self) -> usize {
        8 * self.words.len()
    }
}

#[derive(Default)]
pub(super) struct Heap {
    /// By address.
    live: FxHashMap<usize, Arc<Block>>,
    spare: Vec<Arc<Block>>,
    imaged: Imaged,
    bytes: usize,
}

/// A heap at one moment.
pub(crate) struct Image {
    /// Each block, and how many of the changes are its own.
    blocks: Vec<(Arc<Block>, usize)>,
    /// For each stride that differs from its block's first contents: its number, and a bit for each such word.
    changes: Vec<(u32, u16)>,
    words: Vec<u64>,
    /// The bytes of its blocks and their first contents.
    shared: usize,
    imaged: Imaged,
}

impl Image {
    pub fn memory(&self) -> Memory {
        Memory {
            own: size_of_val(&*self.blocks) + size_of_val(&*self.changes) + size_of_val(&*self.words),
            shared: self.shared,
            pool: Arc::as_ptr(&self.imaged).addr(),
            pool_bytes: self.imaged.load(Ordering::Relaxed),
        }
    }
}

impl Heap {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn take(&mut self, bytes: usize) -> *mut u64 {
        let length = bytes.div_ceil(8);
        let block = match self.spare.iter().rposition(|block| block.words.len() == length) {
            Some(index) => self.spare.remove(index),
            None => {
                let words = NonNull::from(Box::leak(vec![0; length].into_boxed_slice()));
                Arc::new(Block { words, first: OnceLock::new(), imaged: self.imaged.clone() })
            }
        };
        let start = block.words.as_ptr().cast();
        self.bytes += block.bytes();
        self.live.insert(block.address(), block);
        start
    }

    pub fn give_back(&mut self, address: usize) {
        let Some(block) = self.live.remove(&address) else { return };
        self.bytes -= block.bytes();
        if block.bytes() <= PAGE {
            if self.spare.len() == SPARE_PAGES {
                self.spare.remove(0);
            }
            self.spare.push(block);
        }
    }

    /// # Safety
    ///
    /// Luau must not be running.
    pub unsafe fn image(&self) -> Image {
        let mut image = Image {
            blocks: Vec::new(),
            changes: Vec::new(),
            words: Vec::new(),
            shared: 2 * self.bytes,
            imaged: self.imaged.clone(),
        };
        #[expect(clippy::iter_over_hash_type, reason = "the order of an image's blocks never shows")]
        for block in self.live.values() {
            // SAFETY: nothing is writing to the block.
            let now = unsafe { block.words.as_ref() };
            let first = block.first.get_or_init(|| {
                // The block itself may now outlive its use, beside this copy.
                self.imaged.fetch_add(2 * block.bytes(), Ordering::Relaxed);
                now.into()
            });
            let before = image.changes.len();
            for (stride, (now, first)) in (0..).zip(now.chunks(STRIDE).zip(first.chunks(STRIDE))) {
                if now.iter().zip(first).fold(0, |bits, (now, first)| bits | now ^ first) != 0 {
                    let mut changed = 0;
                    for index in (0..now.len()).filter(|&index| now[index] != first[index]) {
                        changed |= 1 << index;
                        image.words.push(now[index]);
                    }
                    image.changes.push((stride, changed));
                }
            }
            image.blocks.push((block.clone(), image.changes.len() - before));
        }
        image.changes.shrink_to_fit();
        image.words.shrink_to_fit();
        image
    }

    /// # Safety
    ///
    /// Luau must not be running, and `state` must be the address of this heap's Luau state.
    pub unsafe fn restore(&mut self, image: &Image, state: usize) {
        assert!(image.blocks.iter().any(|(block, _)| block.address() == state), "the image is another VM's");
        let live = image.blocks.iter().map(|(block, _)| (block.address(), block.clone())).collect();
        let old = std::mem::replace(&mut self.live, live);
        self.spare.extend(old.into_values().filter(|block| block.bytes() <= PAGE));
        self.spare.retain(|block| !self.live.contains_key(&block.address()));
        self.spare.truncate(SPARE_PAGES);
        self.bytes = 0;
        let (mut changes, mut words) = (image.changes.iter(), image.words.iter());
        for (block, count) in &image.blocks {
            // SAFETY: the block is this VM's, and nothing else is using it.
            let now = unsafe { &mut *block.words.as_ptr() };
            now.copy_from_slice(block.first.get().map_or(&[][..], |first| first));
            for &(stride, changed) in changes.by_ref().take(*count) {
                let indices = (0..STRIDE).filter(|index| changed >> index & 1 == 1);
                for (index, &word) in indices.zip(&mut words) {
                    now[stride as usize * STRIDE + index] = word;
                }
            }
            self.bytes += block.bytes();
        }
    }
}
