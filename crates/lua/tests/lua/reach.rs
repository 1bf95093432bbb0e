//! What a mod can reach beyond its hooks' answers: cells, letters, settings, the piece, buttons and the display.

use minoforge_engine::{Action, Button, Gauge, Input, ModStates, Setup};
use minoforge_fixtures::{extending, with_mod};
use minoforge_session::{Entry, Observation, Replay, Session};

use crate::harness::{Trial, board, modded, queue};

fn on(ruleset: &str, hooks: &str) -> Trial {
    Trial::of(ruleset).with_mod("m.lua", &format!("local mod = {{}}\n{hooks}\nreturn mod"))
}

fn session(hooks: &str) -> Session {
    let rulebook = with_mod(&extending("guideline", ""), &format!("local mod = {{}}\n{hooks}\nreturn mod"));
    Session::new(rulebook, Setup::default()).unwrap()
}

#[test]
fn a_mod_decides_what_clears_and_is_asked_again_after_each_fall() {
    let floor = "function mod.on_match(game, matches)
        print(#matches)
        if game:cell(0, 0) == 'r' then table.insert(matches, { { x = 0, y = 0 } }) end
        return matches
    end
    function mod.on_step(game, step) print(step.chain, step.lines, step.cells, step.points) end";
    let played =
        on("puyo-tsu", floor).starting(board("g...../r...../r..ggg", "P:bg")).play("drop:0,2").passes();
    let printed: Vec<_> =
        played.printed.iter().map(|line| line["m.lua: ".len()..].replace('\t', " ")).collect();
    // Five cells of two colours pay 10 * 5 * 3, and then one cell in the second step pays 10 * 1 * 8.
    assert_eq!(printed, ["1", "0 2 5 150", "0", "1 1 1 80", "0"]);
    assert_eq!((played.end.board, played.end.lines), (vec!["g.b...".to_owned()], 3));
    let none = modded("function mod.on_match() return {} end").starting(board("###....###", "I"));
    assert_eq!(none.play("place").passes().end.lines, 0);
}

#[test]
fn a_chain_that_a_mod_never_lets_end_is_a_failure() {
    let endless = "function mod.on_collapse() return 'manual' end";
    on("puyo-tsu", endless)
        .starting(board("rrr...", "P:rr"))
        .play("drop:0,3")
        .fails(&["past the limit of 404 steps"]);
    let many = "function mod.on_match() local one = table.create(4000, { x = 0, y = 0 }) return table.create(4000, one) end";
    modded(many).play("place").fails(&["limit of 65536 places", "m.lua:2"]);
}

#[test]
fn a_cell_knows_its_kind_its_piece_and_its_glyph_as_it_falls() {
    let hooks = "function mod.on_lock(game)
        if game.pieces == 1 then game:set_glyph(3, 1, '7') return end
        local half, virus = game:cell_info(3, 0), game:cell_info(7, 0)
        print(half.letter, half.piece, half.number, half.glyph, half.fixed, virus.piece, virus.fixed, virus.goal)
    end";
    let played =
        on("dr-mario", hooks).starting(board("...RR..B", "P:yb P:rr")).play("drop:0,3 drop:0,1").passes();
    assert_eq!(played.printed[0].replace('\t', " "), "m.lua: y P 1 7 false nil true true");
}

#[test]
fn letters_that_a_mod_deals_show_in_the_previews_and_lock() {
    let hooks = "mod.letters = { ['*'] = { color = '#f80', glyph = '✹' } }
        function mod.on_letters(game, name, letters) return '*' .. letters:sub(2) end";
    let end = modded(hooks).starting(queue("T I O:OOO*")).play("cw place").passes().end;
    assert_eq!(
        (end.board.join("/"), &*end.queue[0]),
        ("....T...../....T*..../....T.....".to_owned(), "O:OOO*")
    );
    assert_eq!(end.piece.unwrap().letters, "*III");
    modded("function mod.on_letters() return 'ab' end").play("").fails(&["has 4 cells", "on_letters"]);
    // Giving the names back leaves the colours that the player has seen.
    let kept = on("puyo-tsu", "function mod.on_lock(game) game.queue = game.queue game.hold = 'P:yy' end");
    let end = kept.starting(queue("P:rr P:gb P:by P:yr")).play("place").passes().end;
    assert_eq!((end.queue.join(" "), end.hold.unwrap()), ("P:by P:yr".to_owned(), "P:yy".to_owned()));
}

#[test]
fn settings_change_in_play_and_go_back_with_undo_and_last_through_edits_and_replays() {
    let mut session = session(
        "function mod.on_lock(game)
            game:set('grid.piece_scale', game.pieces == 1 and 2 or nil)
            game:set('queue.previews', game:get('queue.previews') - 1)
            game:set('levels.speed', 'level + 18')
        end",
    );
    let seen = |session: &Session| {
        let game = session.game();
        (
            game.piece().unwrap().cells(game.rules()).count(),
            game.previews().count(),
            game.level(),
            game.speed_level(),
        )
    };
    session.apply(Entry::Act(Action::Place)).unwrap();
    assert_eq!((seen(&session), session.game().frames_per_row().to_f64()), ((16, 4, 1, 19), 0.05));
    let wider = extending("guideline", "grid.width = 12");
    session
        .apply(Entry::Rules(
            minoforge_session::Rulebook { mods: session.rulebook().mods.clone(), ..(*wider).clone() }.into(),
        ))
        .unwrap();
    assert_eq!((seen(&session), session.game().board().width()), ((16, 4, 1, 19), 12));
    session.apply(Entry::Act(Action::Place)).unwrap();
    assert_eq!(seen(&session), (4, 3, 1, 19));
    let again = Replay::from_bytes(&Replay::of(&session).to_bytes().unwrap()).unwrap().verify().unwrap();
    assert_eq!(again.game().state(), session.game().state());
    session.apply(Entry::Rules(wider)).unwrap();
    assert_eq!(seen(&session), (4, 5, 1, 1), "a mod that leaves takes its settings along");
    session.seek(0).unwrap();
    assert_eq!(seen(&session), (4, 5, 1, 1));
}

#[test]
fn a_wrong_setting_is_the_mods_mistake_and_changing_them_is_bounded() {
    let set =
        |arguments: &str| modded(&format!("function mod.on_start(game) game:set({arguments}) end")).play("");
    set("'look.gost', false").fails(&["did you mean `look.ghost`", "m.lua:2"]);
    set("'queue.previews', 99").fails(&["past the limit of 32", "m.lua:2"]);
    set("'pieces.T', false").fails(&["cannot change in play"]);
    set("'grid.width', 2").fails(&["cannot spawn"]);
    set("'timing.gravity', '1f\"\\ngrid.width = 4 #'").fails(&["cannot contain"]);
    let toggling =
        "function mod.on_start(game) for i = 1, 1000 do game:set('look.ghost', i % 2 == 0) end end";
    modded(toggling).play("").fails(&["budget"]);
    modded("function mod.on_start(game) for i = 1, 1000 do game:set('look.ghost', false) end end")
        .play("")
        .passes();
}

#[test]
fn a_replaced_piece_is_in_play_and_spun_until_it_moves() {
    let hooks = "function mod.on_turn(game)
        print(game:replace_piece({ name = 'I', x = 9, y = 0 }), game:replace_piece({ name = 'I', x = 0, y = 0 }, 'full'))
    end";
    let played = modded(hooks).starting(board("....######", "O")).play("cw place").passes();
    assert_eq!((played.printed[0].replace('\t', " "), played.end.lines), ("m.lua: false true".to_owned(), 1));
    assert!(["replace I", "spin full"].iter().all(|event| played.end.events.contains(&(*event).to_owned())));
    let moved = modded(hooks).starting(queue("O")).play("cw right place").passes().end;
    assert!(moved.board == [".IIII....."] && !moved.events.contains(&"spin full".to_owned()));
}

#[test]
fn gravity_can_be_never() {
    let hanging = |trial: Trial| trial.play("show wait:5000").passes();
    for played in
        [modded("function mod.on_gravity() return 'never' end"), modded("").set("timing.gravity", "never")]
            .map(hanging)
    {
        assert_eq!(played.shown[0].piece, played.end.piece);
    }
}

const BUTTONS: &str = "mod.buttons = { zap = { label = 'Zap', key = 'V' }, boost = {} }
    function mod.on_press(game, button) game.score += button == 'zap' and 100 or 1000 end
    function mod.on_frame(game) if game.buttons.zap then game.score += 1 end end";

#[test]
fn a_mods_buttons_are_pressed_by_name_and_recorded_by_name() {
    let end = modded(BUTTONS).play("+zap wait:3 -zap wait:2 (+boost wait:1 -boost)*2").passes().end;
    assert_eq!(end.score, 2103);
    modded(BUTTONS).play("+zip").fails(&["did you mean `+zap`"]);
    modded("mod.buttons = { hold = {} }").play("").fails(&["a button `hold` already"]);
    modded("mod.buttons = {} for i = 1, 9 do mod.buttons['b' .. i] = {} end").play("").fails(&["limit of 8"]);
    let pressing =
        format!("{BUTTONS}\nfunction mod.on_buttons(game, held) held.zap = held.left return held end");
    assert_eq!(modded(&pressing).play("+left wait:2").passes().end.score, 102);

    let mut session = session(BUTTONS);
    session.apply(Entry::Frame(Input::tap(Button::OWN[1]))).unwrap();
    let replay = Replay::from_bytes(&Replay::of(&session).to_bytes().unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap().game().score(), 101);
    // Under a later version of the mod, `zap` has another number.
    let later = with_mod(
        &extending("guideline", ""),
        &format!("local mod = {{}}\n{BUTTONS}\nmod.buttons.aim = {{}}\nreturn mod"),
    );
    assert_eq!(replay.play_under(&later).unwrap().game().score(), 101);
}

#[test]
fn gauges_results_and_notes_are_shown_and_undone() {
    let mut session = session(
        "function mod.on_lock(game)
            game:bar('Charge', 2.5, 10, '#0f0') game:timer('Left', 3750) game:table('Times', { { 'A', 1 }, { 'B', 2 } })
            game:result('Best', 7) game:rank_by('Best', 7, 'lowest') game:note(60) game:mark(0, 45, '#fff', 'solid')
        end",
    );
    let before = Observation::of(session.game());
    session.apply(Entry::Act(Action::Place)).unwrap();
    let (seen, output) = (Observation::of(session.game()), session.game().output());
    assert_eq!(Vec::from_iter(seen.hud.values()), ["2.5/10", "1:02.50", "A 1; B 2"]);
    assert_eq!((&*seen.results["Best"], seen.rank.as_deref(), seen.marks.len()), ("7", Some("7"), 1));
    assert!(output.gauges["Left"] == Gauge::Timer(3750) && output.rank.as_ref().unwrap().lowest_wins);
    assert!(output.events.contains(&minoforge_engine::Event::Note { pitch: 60, frames: 10 }));
    session.seek(0).unwrap();
    assert_eq!(Observation::of(session.game()), before);
}

#[test]
fn the_display_is_bounded() {
    let calls = [
        ("game:bar('A', 1, 0)", "full above 0"),
        ("game:table('A', table.create(13, {}))", "12 rows of 4"),
        ("game:table('A', { { 1, 2, 3, 4, 5 } })", "12 rows of 4"),
        ("for i = 1, 17 do game:timer(i, 1) end", "16 labels"),
        ("for i = 1, 17 do game:result(i, 1) end", "16 labels"),
        ("game:note(128)", "0 to 127"),
        ("game:note(60, 601)", "1 to 600 frames"),
        ("for i = 1, 201 do game:note(60) end", "200"),
    ];
    for (call, expected) in calls {
        modded(&format!("function mod.on_start(game) {call} end")).play("").fails(&[expected, "m.lua:2"]);
    }
}

#[test]
fn a_setup_gives_the_frame_and_a_mods_state() {
    let hooks = "function mod.on_start(game) game.state = { kept = 1, given = 1 } end
        function mod.on_frame(game) game.score = game.frame + game.state.kept + game.state.given + game.state.list[2].deep end";
    let setup = |text: &str| Setup {
        frame: 36_000,
        state: toml::from_str::<ModStates>(text).unwrap(),
        ..Setup::default()
    };
    let trial = modded(hooks).starting(setup("m = { given = 20, list = [{}, { deep = 300 }] }"));
    assert_eq!(trial.play("wait:1").passes().end.score, 36_322);
    modded(hooks).starting(setup("m.given = nan")).play("").fails(&["a finite number"]);
    modded(hooks).starting(setup("m.givn = 1")).play("").fails(&["did you mean `given`"]);
    let unknown =
        with_mod(&extending("guideline", ""), "return {}").start(&setup("n.given = 1")).unwrap_err();
    assert!(unknown.to_string().contains("no mod called `n`"));
}

#[test]
fn colours_move_with_the_pieces_that_a_mod_moves() {
    let after = |ruleset, pieces, edit: &str| {
        let end = on(ruleset, &format!("function mod.on_frame(game) {edit} end")).starting(queue(pieces));
        let end = end.play("wait:1").passes().end;
        (end.queue[..2].join(" "), end.hold)
    };
    let pairs = "P:rg P:rr P:bb P:yy";
    let skip = "local all = game.coming game.held = table.remove(all, 1) game.coming = all";
    assert_eq!(after("puyo-tsu", pairs, skip), ("P:bb P:yy".to_owned(), Some("P:rr".to_owned())));
    let insert = "local all = game.queue table.insert(all, 1, 'P:gg') game.queue = all";
    assert_eq!(after("puyo-tsu", pairs, insert).0, "P:gg P:rr");
    let swap = "local all = game.queue all[1], all[2] = all[2], all[1] game.queue = all";
    assert_eq!(after("guideline", "T I:IIOO O:TTTT", swap).0, "O:TTTT I:IIOO");
}

#[test]
fn a_setting_that_changes_within_a_chain_waits_for_its_end() {
    for inputs in ["drop:0,5", "right*3 sink +soft wait:2 -soft wait:120"] {
        let trial = on("puyo-tsu", "function mod.on_step(game) game:set('clear.size', 2) end");
        let end = trial.starting(board("bb..../rrrr..", "P:yg")).play(inputs).passes().end;
        assert!(end.lines == 1 && end.board.last().unwrap().starts_with("bb"), "{inputs}: {end:?}");
    }
}

#[test]
fn a_setting_may_be_a_list_or_a_table_but_not_one_of_the_start() {
    let setting = |arguments| modded(&format!("function mod.on_start(game) game:set({arguments}) end"));
    for lines in ["'scoring.lines', { 7, 8 }", "'scoring.lines', { ['1'] = 7, ['3'] = 8 }"] {
        assert_eq!(
            setting(lines).starting(board("T........./###....###", "I")).play("place").passes().end.score,
            7
        );
    }
    let trap = setting("'top_out.cells', { { 4, 0 } }").starting(queue("O"));
    assert_eq!(trap.play("place").passes().end.status, "lost");
    for key in ["'grid.board', '#'", "'fill.count', 5", "'levels.start', 5"] {
        setting(key).play("").fails(&["only read before the game starts"]);
    }
    let endless =
        "function mod.on_start(game) local all = {} all[1] = all game:set('scoring.lines', all) end";
    modded(endless).play("").fails(&["past the limit"]);
}

#[test]
fn gravity_that_is_never_comes_to_a_mod_as_infinity() {
    let trial =
        modded("function mod.on_gravity(game, frames) print(frames == math.huge) return frames / 2 end");
    assert_eq!(trial.set("timing.gravity", "'never'").play("wait:1").passes().printed[0], "m.lua: true");
}

#[test]
fn a_button_that_a_mod_holds_is_pressed() {
    let hooks = "mod.buttons = { go = {} }
        function mod.on_buttons(game, held) held.go = held.left return held end
        function mod.on_press(game) game.score += 1 end";
    assert_eq!(modded(hooks).play("+left wait:3").passes().end.score, 1);
}

#[test]
fn walls_stay_as_the_stack_rises_and_sinks_between_them() {
    let well = |hooks, seed| {
        let trial = modded(hooks)
            .set("grid", "{ width = 6, height = 5, board = 'W....W/W....W/W....W/W....W/WWWWWW' }");
        let trial = trial.set("cells.W.is", "['fixed', 'unclearable']").set("garbage.rows", "2");
        trial.set("top_out", "{ lock_out = 'settled', margin = 1 }").starting(Setup { seed, ..queue("I") })
    };
    for seed in 0..20 {
        let end = well("", seed).play("").passes().end;
        let shapes: Vec<_> =
            end.board.iter().map(|row| (row.matches('W').count(), row.matches('#').count())).collect();
        assert_eq!(shapes, [(2, 0), (2, 0), (2, 3), (2, 3), (6, 0)]);
    }
    let end =
        well("function mod.on_lock(game) game:remove_rows({ 0, 1 }) end", 0).play("drop:0,1").passes().end;
    let rows: Vec<_> = end.board.iter().map(|row| row.replace(['#', '.'], "")).collect();
    assert_eq!(rows, ["WW", "WW", "WW", "WW", "WWWWWW"]);
    assert_eq!((end.status.as_str(), end.lines, end.board.concat().matches('#').count()), ("playing", 1, 3));
}

#[test]
fn grey_is_as_the_ruleset_says() {
    let left = |grey| {
        let trial = on("puyo-tsu", "").set("cells.'#'", grey).starting(board("#...../rrr...", "P:gr"));
        trial.play("drop:0,3").passes().end.board.join("/")
    };
    assert_eq!((left("{ color = '#fff' }"), left("{ is = [] }")), ("...g..".to_owned(), "#..g..".to_owned()));
}

#[test]
fn a_game_that_ends_within_a_chain_counts_the_steps_that_it_paid_for() {
    let trial = on(
        "puyo-tsu",
        "function mod.on_frame(game) if game.waiting == 'chain' and not game:cell(0, 0) then game:win() end end",
    );
    let end = trial.starting(board("r...../rrr...", "P:yg")).play("right*3 sink +soft wait:200").passes().end;
    assert_eq!((end.status.as_str(), end.lines), ("won", 1));
}
