use eframe::egui::{Color32, Key, Modifiers, Rect, Shape};

use super::{BAR, RULES};
use crate::{Window, key_event};

const STILL: &str = r#""reduced_motion": true,"#;
const BLUE: Color32 = Color32::from_rgb(0x20, 0x30, 0xf0);
/// The bar completes a row of blue cells, and leaves one more.
const CLEAR: &str = "cells.q.color = '#2030f0'\ngrid.board = '#......./qq....qq'\n";

impl Window {
    /// How many tilted squares of this colour are drawn.
    fn shards(&self, color: Color32) -> usize {
        let squares = self.drawn_meshes().flat_map(|mesh| mesh.vertices.as_chunks::<4>().0);
        let is_tilted = |[a, b, c, d]: &[eframe::egui::epaint::Vertex; 4]| {
            let (one, other) = (b.pos - a.pos, c.pos - b.pos);
            one.x != 0.0 && one.y != 0.0 && one.dot(other).abs() < 0.1 && (d.pos - c.pos + one).length() < 0.1
        };
        squares
            .filter(|square| square.iter().all(|corner| corner.color == color) && is_tilted(square))
            .count()
    }

    /// What is covered by green that fades away upward.
    fn trail(&self) -> Option<Rect> {
        let mut meshes = self.drawn_meshes().filter(|mesh| match &mesh.vertices[..] {
            [foot, _, top, ..] => {
                foot.color.g() > 2 * foot.color.r().min(120) && top.color == Color32::TRANSPARENT
            }
            _ => false,
        });
        meshes.next().map(|mesh| mesh.calc_bounds())
    }

    /// The colour of the field's frame, if that is red.
    fn warning(&self) -> Option<Color32> {
        let field = self.field_rect();
        self.drawn().find_map(|shape| match shape {
            Shape::Rect(shape)
                if shape.rect == field && shape.stroke.color.r() / 3 > shape.stroke.color.g() =>
            {
                Some(shape.stroke.color)
            }
            _ => None,
        })
    }

    /// Of the next drop: the most shards, and the furthest that the field moves.
    fn stir(&mut self) -> (usize, f32) {
        let (rest, mut most) = (self.field_rect(), (0, 0.0));
        self.frame([true, false].map(|down| key_event(Key::Space, down, Modifiers::NONE)));
        for _ in 0..60 {
            let moved = (self.field_rect().min - rest.min).length();
            most = (most.0.max(self.shards(BLUE) + self.shards(BAR)), moved.max(most.1));
            self.frames(1);
        }
        assert_eq!((self.field_rect(), self.shards(BLUE)), (rest, 0));
        most
    }
}

#[test]
fn a_trail_is_as_long_as_its_drop() {
    let length = |rows: usize| {
        let mut window = Window::feeling(&format!("grid.board = '{}'", vec!["..#....."; rows].join("/")), "");
        window.tap(Key::Space);
        let length = window.trail().unwrap().height();
        window.frames(15);
        assert_eq!(window.trail(), None);
        length
    };
    assert!(length(1) > 2.0 * length(12));
}

#[test]
fn shards_have_the_colours_of_the_cells_that_cleared() {
    let matching = "clear = { by = 'groups', size = 4 }\ngrid.collapse = 'cells'\n";
    let sweep = "mods = ['sweep.lua']\ncells.q.color = '#2030f0'\ngrid.board = '#......./q......q'";
    for (rules, colors) in [
        (CLEAR.to_owned(), [true, true]),
        (format!("{CLEAR}{matching}"), [false, true]),
        (format!("{CLEAR}{matching}timing.chain_delay = '30f'"), [false, true]),
        (sweep.to_owned(), [true, false]),
    ] {
        let window = Window::feeling(&rules, "");
        let lua = "return { on_lock = function(game) game:clear({ { x = 0, y = 0 } }) end }";
        window.write("rulesets/sweep.lua", lua);
        let mut window = window.reopen("mine");
        window.tap(Key::Space);
        window.until(|window| window.shards(BLUE) + window.shards(BAR) > 0);
        assert_eq!([BLUE, BAR].map(|color| window.shards(color) > 0), colors, "{rules}");
    }
}

#[test]
fn a_greater_clear_stirs_more_and_reduced_motion_nothing() {
    let perfect = CLEAR.replace("#......./", "");
    let [none, plain, great] = ["", CLEAR, &perfect].map(|rules| Window::feeling(rules, "").stir());
    assert!(none == (0, 0.0) && plain.0 > 0 && plain.1 > 0.0 && great.0 > plain.0 && great.1 > plain.1);
    assert_eq!(Window::feeling(&perfect, STILL).stir(), (0, 0.0));
    let mut window = Window::feeling(CLEAR, STILL);
    window.tap(Key::Space);
    let call_out = window.called("Single");
    assert_eq!(window.trail(), None);
    window.frames(20);
    assert!(call_out.is_some() && window.called("Single") == call_out);
}

#[test]
fn the_largest_clear_throws_no_more_than_a_few_hundred_shards() {
    let window = Window::feeling("", "");
    let board = vec!["q".repeat(128); 200].join("/");
    let rules =
        format!("cells.q.color = '#2030f0'\ngrid = {{ width = 128, height = 256, board = '{board}' }}");
    window.write("rulesets/mine.toml", &RULES.replace("grid.width = 8", &rules));
    let mut window = window.reopen("mine");
    window.tap(Key::Space);
    assert!(window.game().lines() == 200 && (100..=480).contains(&window.shards(BLUE)));
    assert!(window.drawn_meshes().map(|mesh| mesh.vertices.len()).sum::<usize>() < 10_000);
}

#[test]
fn an_invisible_stack_is_not_given_away() {
    let board = format!("{}qq....qq", "#......./".repeat(17));
    let seen = |look: &str| {
        let mut window =
            Window::feeling(&format!("cells.q.color = '#2030f0'\ngrid.board = '{board}'\n{look}"), "");
        let warns = window.warning().is_some();
        window.tap(Key::Space);
        assert_eq!(window.game().lines(), 1);
        [warns, window.trail().is_some(), window.shards(BLUE) > 0]
    };
    assert_eq!([seen(""), seen("look.visible_for = '0f'")], [[true; 3], [false; 3]]);
}

#[test]
fn nor_does_a_chain_show_the_invisible_cells_that_it_clears() {
    let shown = ["", "look.visible_for = '0f'"].map(|look| {
        let matching = "clear = { by = 'groups', size = 4 }\ngrid.collapse = 'cells'\n";
        let mut window = Window::feeling(&format!("{CLEAR}{matching}{look}"), STILL);
        window.tap(Key::Space);
        assert_eq!(window.game().output().vanishing.len(), 4);
        window.paints(BAR.lerp_to_gamma(Color32::WHITE, 0.6))
    });
    assert_eq!(shown, [true, false]);
}

#[test]
fn the_warning_beats_only_while_the_game_moves() {
    let high = |rows: usize| {
        format!("top_out.lock_out = 'any'\ngrid.board = '{}'", vec!["#......."; rows].join("/"))
    };
    let beats = |window: &mut Window| {
        let before = window.warning().unwrap();
        window.frames(20);
        window.warning().unwrap() != before
    };
    assert_eq!(Window::feeling(&high(15), "").warning(), None);
    assert!(!beats(&mut Window::feeling(&high(16), STILL)));
    let mut window = Window::feeling(&high(16), "");
    assert!(beats(&mut window));
    window.tap(Key::P);
    assert!(!beats(&mut window));
}

#[test]
fn the_lock_delay_runs_out_under_the_field() {
    let mut window = Window::feeling("lock.delay = '60f'\ndrop.hard = 'sonic'", "");
    let left = |window: &Window| {
        let field = window.field_rect();
        let bars = window.drawn().filter_map(|shape| match shape {
            Shape::Rect(bar) if bar.rect.center_top().distance(field.center_bottom()) < 0.1 => {
                Some(bar.rect.width() / field.width())
            }
            _ => None,
        });
        bars.reduce(f32::min)
    };
    assert_eq!(left(&window), None);
    window.tap(Key::Space);
    for rested in [15, 45] {
        window.until(|window| window.game().lock_timer().0 == rested);
        assert!((left(&window).unwrap() - (1.0 - rested as f32 / 60.0)).abs() < 0.01);
    }
}

#[test]
fn effects_run_at_the_displays_rate_and_then_rest() {
    let mut window = Window::feeling(CLEAR, "");
    window.tap(Key::Space);
    window.tap(Key::P);
    let delay = |window: &Window| {
        window.harness.output().viewport_output.values().map(|port| port.repaint_delay).min()
    };
    assert!(window.shards(BLUE) > 0 && delay(&window) == Some(std::time::Duration::ZERO));
    window.frames(120);
    assert_eq!(delay(&window), Some(std::time::Duration::MAX));
}

#[test]
fn an_edit_may_take_away_a_piece_whose_shards_still_fly() {
    let rest = "grid.width = 4\ntiming.gravity = '100s'\npieces.A.shape = '####'\n";
    let mut window = Window::editing(&format!("{rest}pieces.B.shape = '####'\n"));
    window.click("Source tab");
    while window.game().piece().unwrap().piece.index() == 0 {
        window.tap(Key::Space);
    }
    window.tap(Key::Space);
    window.type_in("source", rest);
    assert_eq!(window.rules().pieces().len(), 1);
}

#[test]
fn a_piece_above_the_field_dims_in_a_pause() {
    let mut window = Window::feeling("grid.hidden = 4\nspawn.y = 21", "");
    window.tap(Key::P);
    let (order, corner) = window.corners(BAR)[0];
    assert!(corner.y < window.field_rect().top());
    let mut later = window.drawn().skip(order + 1);
    assert!(later.any(|shape| matches!(shape, Shape::Mesh(shade)
        if shade.vertices.first().is_some_and(|first| !first.color.is_opaque()) && shade.calc_bounds().contains(corner))));
}

#[test]
fn inputs_land_on_the_same_frames_with_and_without_effects() {
    let played = |settings: &str| {
        let mut window = Window::feeling("", settings);
        let (mut frames, keys) = (Vec::new(), [Key::ArrowLeft, Key::ArrowLeft, Key::Space]);
        for key in [keys, [Key::ArrowRight, Key::ArrowRight, Key::Space]].concat().repeat(4) {
            for down in [true, false] {
                let before = window.game().frame();
                window.frame([key_event(key, down, Modifiers::NONE)]);
                frames.push((window.game().frame() - before, window.game().piece(), window.game().lines()));
            }
        }
        frames
    };
    let frames = played("");
    assert!(frames.iter().all(|frame| frame.0 == 1) && frames.last().unwrap().2 == 4);
    assert_eq!(frames, played(STILL));
}
