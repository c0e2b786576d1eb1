//! The page of a replay, in a browser.

use gridfall_harness::frames::Choices;
use gridfall_harness::{Grid, InputText, Locale};
use gridfall_puzzles::hardest_judges;
use gridfall_replay::page;

use crate::browser::{DESK, PHONES, Tab};
use crate::{CAVE, WALLS, cave, output_of};

/// The judge's first sample.
const SAMPLE: &str = "1\n3 10 10\n0 0 0 0 0 0 0 0 0 0\n1 0 1 0 1 0 0 0 0 0\n1 0 3 0 1 1 0 0 0 1\n\
    1 1 1 0 1 2 0 0 0 9\n1 1 4 0 1 1 0 0 1 1\n1 1 4 1 1 1 2 1 1 1\n1 1 5 1 1 1 1 2 1 1\n\
    1 1 6 1 1 1 1 1 2 1\n1 1 1 1 1 1 1 1 1 5\n1 1 7 1 1 1 1 1 1 1\n";

fn open(name: &str, args: &str, input: &str) -> Option<Tab> {
    Tab::open(name, &output_of(&format!("replay {args} --html -"), input))
}

/// A beam at the top of a cave of 100 x 100 breaks off its post, and lands on a pillar far below.
fn beam() -> String {
    let mineral =
        |h, c| c == 98 || h == 100 && (88..98).contains(&c) || c == 90 && h < 30 || h + c == 2;
    cave(100, mineral, &[1, 100])
}

fn rows_of(board: &Grid) -> Vec<String> {
    let rows = board.cells.chunks(board.width).rev();
    rows.map(|row| row.iter().map(u8::to_string).collect())
        .collect()
}

#[test]
fn every_puzzles_page_shows_the_board_and_the_caption_of_each_frame() {
    // Many clusters are loose at the start, and fall different distances.
    let scatter = |h: usize, c: usize| (h * h * 7 + c * c * 3 + h * c) % 11 < 5;
    let rubble = cave(30, scatter, &[30, 1, 2, 1, 9, 3, 1, 4]);
    let known = hardest_judges().map(|judge| {
        let cases = judge.known_cases().into_iter();
        let mut inputs = cases.map(|case| judge.write(&[case]));
        // Each frame costs a visit to the browser, and a short input has few.
        (judge, inputs.rfind(|input| input.len() <= 150).unwrap())
    });
    let judge = |name| gridfall_puzzles::judge(name).unwrap();
    let own = [
        (judge("mineral"), rubble),
        (judge("bricks"), SAMPLE.to_owned()),
    ];
    for (judge, input) in known.chain(own) {
        let replay = judge.replay(InputText::quiet(&input), &Choices::default());
        let replay = replay.unwrap().unwrap();
        let html = page::of_replay(&replay, judge.name, Locale::Korean);
        let Some(mut tab) = Tab::open(judge.name, &html) else {
            return;
        };
        let mut board = replay.start.clone();
        for frame in &replay.lines[0].frames {
            let caption = frame.caption.text(Locale::Korean);
            assert_eq!(tab.text(".caption p"), caption);
            let can_be_followed = frame.removed.is_empty() || frame.focus.is_some();
            assert!(can_be_followed, "{caption}");
            assert_eq!(
                tab.get::<Vec<String>>("pieces()"),
                rows_of(&board),
                "{caption}"
            );
            frame.apply(&mut board);
            tab.get::<()>("all('.forward')[0].click()");
        }
        assert_eq!(tab.get::<String>("document.documentElement.lang"), "ko");
    }
}

#[test]
fn keys_and_buttons_step_and_play() {
    let Some(mut tab) = open("keys", "mineral", CAVE) else {
        return;
    };
    let keys = [
        "ArrowDown",
        "ArrowDown",
        "ArrowUp",
        "ArrowRight",
        "ArrowLeft",
        "End",
        "Home",
    ];
    let visited = keys.map(|key| {
        tab.press(&[key]);
        tab.frame()
    });
    assert_eq!(visited, [2, 5, 2, 3, 2, 9, 1]);
    tab.click("input");
    assert_eq!(tab.frame(), 5);
    tab.click(".forward");
    tab.click(".forward");
    tab.click(".back");
    assert_eq!(tab.frame(), 6);
    assert_eq!(
        tab.get::<Vec<String>>("cells('.removed .piece')")[4],
        "100000"
    );

    // The button that was clicked does not keep the space bar.
    tab.press(&[" "]);
    tab.wait_for("all('input')[0].value == 8 && all('.toggle')[0].ariaLabel == 'Play'");
    assert_eq!(
        rows_of_text(&output_of("solve mineral", CAVE)),
        tab.get::<Vec<String>>("pieces()")
    );
    let labels = "[0, 1].map(() => (all('.toggle')[0].click(), all('.toggle')[0].ariaLabel))";
    assert_eq!(tab.get::<Vec<String>>(labels), ["Pause", "Play"]);
    assert_eq!(tab.frame(), 1);
}

pub(crate) fn rows_of_text(cave: &str) -> Vec<String> {
    cave.lines()
        .map(|row| row.replace('x', "1").replace('.', "0"))
        .collect()
}

#[test]
fn the_address_and_the_frame_follow_each_other() {
    let Some(mut tab) = open("address#4", "mineral", CAVE) else {
        return;
    };
    assert_eq!(tab.frame(), 4);
    tab.press(&["ArrowRight"]);
    tab.wait_for("location.hash == '#5'");
    for (fragment, slider) in [("2", 1), ("999", 8), ("nonsense", 0)] {
        tab.get::<String>(&format!("location.hash = '{fragment}'"));
        tab.wait_for(&format!("all('input')[0].value == {slider}"));
    }
}

#[test]
fn captions_say_a_cave_of_8_and_name_the_one_mineral_that_breaks() {
    let Some(mut tab) = open("captions", "mineral", &cave(8, |_, c| c == 3, &[8])) else {
        return;
    };
    assert_eq!(
        tab.text(".caption p"),
        "a cave of 8 x 8 with 8 minerals, and 1 throw"
    );
    tab.press(&["ArrowRight"]);
    assert_eq!(
        tab.text(".caption p"),
        "from the left, it breaks the mineral at height 8, column 3; nothing falls"
    );
}

#[test]
fn own_moves_stand_beside_the_best_with_any_unused_balls() {
    let Some(mut tab) = open("own#999", "bricks --columns 1,5,10", SAMPLE) else {
        return;
    };
    assert_eq!(tab.texts(".titles h3"), ["Your moves", "A best play"]);
    assert_eq!(
        tab.texts(".caption p")[0],
        "68 bricks left after columns 1,5,10"
    );
    let details = [
        "a best play: 12 bricks left after columns 3,3,7",
        "no play does better",
    ];
    assert_eq!(tab.texts(".details li"), details);
    let left = "[0, 1].map((board) => pieces(board).join('').replaceAll('0', '').length)";
    assert_eq!(tab.get::<[usize; 2]>(left), [68, 12]);
    tab.press(&["Home", "ArrowDown", "ArrowDown"]);
    assert_eq!(tab.texts(".caption h2"), ["Ball 2 of 3"; 2]);
    drop(tab);

    let mut tab = open("unused#999", "bricks --moves 3", SAMPLE).unwrap();
    assert!(tab.texts(".caption p")[0].ends_with("with 2 balls unused"));
}

#[test]
fn a_wave_shows_which_brick_set_off_which_and_its_reach() {
    let Some(mut tab) = open(
        "wave#3",
        "bricks --moves 1",
        "1\n1 5 2\n3 0 0 0 0\n2 1 1 1 1\n",
    ) else {
        return;
    };
    let mut cells = |look| tab.get::<Vec<String>>(&format!("cells('{look}')"));
    assert_eq!(cells(".source .piece"), ["30000", "00000"]);
    assert_eq!(cells(".reach"), ["11100", "10000"]);
    assert_eq!(cells(".removed .piece"), ["00000", "20000"]);
    let cause = "the 3 at height 2, column 1 reaches 2 each way and sets off 1 brick";
    assert_eq!(tab.texts(".details li")[0], cause);
    tab.press(&["ArrowRight"]);
    assert_eq!(
        tab.get::<Vec<String>>("cells('.source .piece')"),
        ["00000", "20000"]
    );
    assert_eq!(
        tab.get::<usize>("all('.arrow', all('.board')[0]).length"),
        1
    );
}

#[test]
fn every_detail_of_a_frame_is_shown_whole() {
    let Some(mut tab) = open("details", "bricks", SAMPLE) else {
        return;
    };
    // On a phone, each of the three takes two lines.
    let has_many = (0..30).any(|_| {
        tab.press(&["ArrowRight"]);
        tab.texts(".details li").len() == 3
    });
    assert!(has_many);
    for screen in [DESK, PHONES[0], PHONES[1]] {
        tab.resize(screen);
        assert_eq!(tab.get::<Vec<String>>("cutOrCovered()"), [""; 0]);
    }
}

#[test]
fn landed_bricks_are_at_rest() {
    let Some(mut tab) = open("landed", "bricks --case 2 --moves 1,1", WALLS) else {
        return;
    };
    while !tab.texts(".caption p")[0].contains("in the air") {
        tab.press(&["ArrowRight"]);
    }
    let falling = "cells('.moving .piece').join('').replaceAll('0', '')";
    assert_ne!(tab.get::<String>(falling), "");
    tab.press(&["ArrowRight"]);
    assert_eq!(tab.get::<String>(falling), "");
    assert_eq!(
        tab.get::<Vec<String>>("cells('.resting .piece')"),
        tab.get::<Vec<String>>("pieces()")
    );
}

#[test]
fn on_a_large_cave_the_label_100_and_the_cell_that_stops_a_fall_can_be_seen() {
    let Some(mut tab) = open("beam#3", "mineral", &beam()) else {
        return;
    };
    assert_eq!(tab.text("text.lane"), "100");
    assert!(tab.sees("text.lane") && tab.sees(".numbers text:last-of-type"));
    tab.press(&["ArrowRight", "ArrowRight"]);
    assert!(tab.text(".caption p").ends_with("height 29, column 90"));
    assert!(tab.sees(".finder"));
    let ring = "{ const [ring, cap] = ['.finder', '.board .cap'].map((it) => all(it)[0].getBoundingClientRect());
        ring.width >= 20 && ring.left < cap.left && ring.right > cap.right && ring.top < cap.top && ring.bottom > cap.bottom }";
    assert!(tab.get::<bool>(ring));
}

#[test]
fn z_zooms_in_either_case_and_in_hangul_mode() {
    let Some(mut tab) = open("zoom", "mineral", &beam()) else {
        return;
    };
    let states = ["Z", "z", "ㅋ"].map(|key| {
        tab.press(&[key]);
        tab.get::<String>("all('.zoom')[0].ariaPressed")
    });
    assert_eq!(states, ["true", "false", "true"]);
}

#[test]
fn the_largest_boards_and_the_controls_fit_every_screen() {
    let wall = format!(
        "1\n1 64 64\n{}",
        format!("{}\n", "2 ".repeat(64)).repeat(64)
    );
    let games = [
        ("mineral", cave(300, |h, c| h > 150 || c == 1, &[1])),
        ("bricks --moves 1", wall),
    ];
    for (args, input) in games {
        let Some(mut tab) = open(&format!("largest-{}#3", &args[..6]), args, &input) else {
            return;
        };
        for screen in [DESK, PHONES[0], PHONES[1]] {
            tab.resize(screen);
            let parts = [
                ".caption p",
                ".board",
                ".stage:last-child .board",
                ".controls",
            ];
            assert_eq!(
                parts.map(|selector| tab.sees(selector)),
                [true; 4],
                "{args} at {screen:?}"
            );
        }
    }
}

#[test]
fn nothing_moves_for_those_who_ask_for_reduced_motion() {
    let Some(mut tab) = open("motion", "mineral", CAVE) else {
        return;
    };
    let fall =
        "all('.back')[0].click(); all('.forward')[0].click(); document.getAnimations().length";
    tab.press(&["ArrowRight"; 3]);
    assert_eq!(tab.get::<usize>(fall), 0);
    tab.prefer_motion("no-preference");
    assert_ne!(tab.get::<usize>(fall), 0);
}

#[test]
fn a_screen_reader_is_told_the_controls_the_caption_and_the_cells() {
    let Some(mut tab) = open("spoken#2", "bricks", WALLS) else {
        return;
    };
    let spoken = [
        "button: Play",
        "button: Step back",
        "button: Step forward",
        "button: Switch between light and dark",
        "group: Replay",
        "image: A board of 2 by 2",
        "slider: Frame",
    ];
    assert_eq!(tab.spoken(), spoken);
    let caption = "it drops into column 1 and sets off the 1 on top";
    assert_eq!(tab.text("[aria-live] .caption p"), caption);
    assert!(
        tab.get::<String>("all('input')[0].ariaValueText")
            .ends_with(caption)
    );
    assert_eq!(tab.text("desc"), "empty empty;\n1 empty");
}

#[test]
fn several_players_in_one_page_keep_apart_and_report_clicks() {
    // The page's script is one module, so a guest can only be added to its end.
    let guests = "window.clicks = [];
        const { view } = JSON.parse(document.querySelector('script').textContent);
        const guest = document.body.appendChild(document.createElement('aside'));
        window.mounted = mount(guest, view, { onCell: (it) => clicks.push([it.row, it.column]) });
        document.body.append(document.createElement('button'));
        </script>\n</body>";
    let html = output_of("replay mineral --html -", &cave(3, |_, _| true, &[1, 2]));
    let Some(mut tab) = Tab::open("guests", &html.replace("</script>\n</body>", guests)) else {
        return;
    };
    tab.drag("aside .board", (30.0, 0.0));
    tab.click("aside .backdrop");
    assert_eq!(tab.get::<Vec<[usize; 2]>>("clicks"), [[1, 1]]);
    tab.press(&["End"]);
    assert_eq!(tab.texts(".position"), ["1 / 4", "4 / 4"]);
    tab.get::<()>("all('aside .stage')[0].focus()");
    tab.press(&["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]);
    assert_eq!(tab.get::<Vec<[usize; 2]>>("clicks"), [[1, 1], [2, 2]]);
    assert_eq!(tab.texts("[id]"), [""; 0]);
    let radius = "getComputedStyle(all('body > button')[0]).borderRadius";
    assert_eq!(tab.get::<String>(radius), "0px");
    tab.get::<()>("mounted.destroy()");
    assert_eq!(tab.texts("aside *"), [""; 0]);
}
