//! How the page of a report fits a screen, and is moved about.

use gridfall_harness::Locale;
use gridfall_replay::page;

use crate::browser::{PHONES, Tab};
use crate::cave;
use crate::reports::{mistaken, open, printing, verdict, wrong_cave, wrong_in_two_corners};

#[test]
fn a_large_board_pans_by_drag_and_keys_and_steps_through_its_differences() {
    let Some(mut tab) = open("corners", &wrong_in_two_corners()) else {
        return;
    };
    assert_eq!(tab.text(".stepper span"), "Cells that differ: 2");
    tab.click(".next");
    assert_eq!(
        tab.text(".stepper span"),
        "Difference 1 of 2: row 100, column 1"
    );
    assert_eq!(tab.get::<[[i32; 2]; 2]>("corners()"), [[0, 0]; 2]);
    tab.drag(".board", (-100.0, -60.0));
    assert_eq!(tab.get::<[[i32; 2]; 2]>("corners()"), [[5, 3]; 2]);
    tab.press(&["d", "s", "s", "w"]);
    assert_eq!(tab.get::<[[i32; 2]; 2]>("corners()"), [[10, 8]; 2]);
    assert!(!tab.sees(".finder"));
    tab.press(&["n"]);
    assert_eq!(
        tab.text(".stepper span"),
        "Difference 2 of 2: row 1, column 100"
    );
    assert!(tab.sees(".finder") && tab.sees(".stage:last-child .finder"));
    tab.press(&["p"]);
    assert_eq!(tab.get::<[[i32; 2]; 2]>("corners()"), [[0, 0]; 2]);

    let frame = tab.frame();
    tab.click(".input pre");
    tab.press(&["ArrowDown", "ArrowLeft"]);
    tab.wait_for("all('.input pre')[0].scrollTop > 0");
    assert_eq!(tab.frame(), frame);
}

#[test]
fn on_a_phone_the_students_result_and_the_controls_are_both_in_view() {
    let printed_board = ".stage:last-child .board";
    for (name, report, result) in [
        ("phone-small", mistaken("mineral2"), printed_board),
        ("phone-large", wrong_in_two_corners(), printed_board),
        ("phone-number", mistaken("bricks"), ".actual mark"),
    ] {
        for locale in Locale::ALL {
            let html = page::of_report(&report, "mine.py", locale);
            let Some(mut tab) = Tab::open(&format!("{name}-{}", locale.code()), &html) else {
                return;
            };
            for screen in PHONES {
                tab.resize(screen);
                let seen = [".lead h2", result, ".controls"].map(|selector| tab.sees(selector));
                assert_eq!(seen, [true; 3], "{name} at {screen:?} in {locale:?}");
                assert!(tab.get::<bool>("document.documentElement.scrollWidth <= innerWidth"));
            }
        }
    }
}

#[test]
fn on_a_small_phone_no_text_is_cut_and_the_controls_of_several_cases_are_in_reach() {
    let report = verdict("bricks", |answer| printing(answer.replace("#2 ", "#2 1")));
    for locale in Locale::ALL {
        let html = page::of_report(&report, "mine.py", locale);
        let Some(mut tab) = Tab::open(&format!("small-phone-{}", locale.code()), &html) else {
            return;
        };
        tab.resize((375, 553));
        assert!(tab.sees(".lead h2") && tab.sees(".actual mark"));
        assert!(tab.sees(".controls"));
        tab.click(".forward");
        assert_eq!(tab.frame(), 2);
        assert_eq!(tab.get::<Vec<String>>("cutOrCovered()"), [""; 0]);
    }
}

#[test]
fn a_long_comparison_opens_on_its_first_difference() {
    let input = cave(100, |h, _| h == 1, &[2]);
    // It lacks a cell, so it is no board and is compared as text.
    let report = wrong_cave(input, |answer| answer.replacen("xx", "x", 1));
    let Some(mut tab) = open("long", &report) else {
        return;
    };
    assert!(tab.sees("mark"));
}

#[test]
fn the_keys_still_work_after_a_click_on_any_button() {
    let Some(mut tab) = open("buttons#1", &wrong_in_two_corners()) else {
        return;
    };
    for (frame, button) in [(2, ".theme"), (3, ".copy")] {
        tab.click(button);
        tab.press(&["ArrowRight"]);
        assert_eq!(tab.frame(), frame, "{button}");
    }
}
