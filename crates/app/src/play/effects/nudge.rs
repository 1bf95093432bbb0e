//! The field, hung on a spring.

use std::f32::consts::TAU;

use eframe::egui::{Vec2, vec2};

use super::progress;

const LENGTH: f64 = 0.4;
/// The most points by which the field leaves its place.
const REACH: f32 = 9.0;
/// The most pushes that add up.
const PUSHES: usize = 4;

#[derive(Default)]
pub(super) struct Nudges(Vec<Push>);

struct Push {
    by: Vec2,
    /// How often it goes there and back.
    swings: f32,
    start: f64,
}

impl Nudges {
    /// With a force from 0 to 1.
    pub fn push(&mut self, way: Vec2, force: f32, now: f64) {
        self.add(Push { by: way * (1.0 + 15.0 * force), swings: 1.2, start: now });
    }

    pub fn shake(&mut self, now: f64) {
        self.add(Push { by: vec2(8.0, 3.0), swings: 4.0, start: now });
    }

    fn add(&mut self, push: Push) {
        self.0.drain(..self.0.len().saturating_sub(PUSHES - 1));
        self.0.push(push);
    }

    /// None, once it has come to rest.
    pub fn offset(&self, now: f64) -> Option<Vec2> {
        let offsets = self.0.iter().filter_map(|push| {
            let done = progress(push.start, now, LENGTH)?;
            Some(push.by * (done * push.swings * TAU).sin() * (1.0 - done).powi(3))
        });
        let sum = offsets.reduce(|sum, offset| sum + offset)?;
        Some(sum.clamp(Vec2::splat(-REACH), Vec2::splat(REACH)))
    }
}
