//! Random edits, checked against a plain string and against an editor made afresh.

use super::*;
use proptest::prelude::*;

const MAX_LENGTH: usize = 150;

#[derive(Clone, Debug)]
enum Edit {
    Insert(String),
    Delete(CaretMove),
    Move(CaretMove, bool),
    Select(usize, usize),
    Point(f32, f32, bool),
    SelectWord,
    Compose(String, usize),
    Width(f32),
    UndoAndRedo(usize),
    Undo,
}

fn edits() -> impl Strategy<Value = Edit> {
    use CaretMove::*;
    let pieces =
        ["a", "fi", "W", " ", " ", "\n", ",", "é", "\u{301}", "אב", "لا", "12", "🇫", "👩", "\u{200d}", "\u{202e}"];
    let text = prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..4).prop_map(|pieces| pieces.concat());
    let steps = [Back, Forward, WordBack, WordForward, Left, Right, WordLeft, WordRight];
    let leaps = [RowStart, RowEnd, Rows(-1), Rows(1), Rows(i32::MIN), Rows(i32::MAX), Start, End];
    let moves = prop::sample::select([steps, leaps].concat());
    prop_oneof![
        24 => text.clone().prop_map(Edit::Insert),
        1 => Just(Edit::Insert("\n".repeat(70))),
        6 => moves.clone().prop_map(Edit::Delete),
        10 => (moves, any::<bool>()).prop_map(|(how, selecting)| Edit::Move(how, selecting)),
        3 => (0..60usize, 0..60usize).prop_map(|(mark, caret)| Edit::Select(mark, caret)),
        3 => (-50.0..200.0f32, -200.0..50.0f32, any::<bool>()).prop_map(|(x, y, selecting)| Edit::Point(x, y, selecting)),
        2 => Just(Edit::SelectWord),
        2 => (text, 0..6usize).prop_map(|(text, caret)| Edit::Compose(text, caret)),
        2 => prop::sample::select(vec![0.0, 30.0, 120.0]).prop_map(Edit::Width),
        3 => (1..5usize).prop_map(Edit::UndoAndRedo),
        3 => Just(Edit::Undo),
    ]
}

/// Makes one edit, and checks the text that comes of it. `past` holds each text that undo could bring back.
fn check_edit(editor: &mut TextEditor, sizing: &mut Sizing, edit: &Edit, past: &mut Vec<String>) {
    let (before, selection) = (editor.text().to_owned(), editor.selection());
    let changed = match *edit {
        Edit::Insert(ref text) => {
            let changed = editor.insert(text);
            let taken = &editor.text()[selection.start..editor.selection().end];
            assert_eq!(editor.text(), [&before[..selection.start], taken, &before[selection.end..]].concat());
            let is_short = before.chars().count() + text.chars().count() <= MAX_LENGTH;
            assert!(!is_short || taken.replace('\n', "") == text.replace('\n', ""));
            changed
        }
        Edit::Delete(how) => {
            let changed = editor.delete(sizing, how);
            let gone = editor.selection().start..editor.selection().start + before.len() - editor.text().len();
            assert_eq!(editor.text(), [&before[..gone.start], &before[gone.end..]].concat());
            assert!(gone == selection || (selection.is_empty() && [gone.start, gone.end].contains(&selection.start)));
            changed
        }
        Edit::Undo => {
            assert_eq!(editor.undo(), !past.is_empty());
            // One undo may take back several edits, but never part of one.
            if !past.is_empty() {
                past.truncate(past.iter().rposition(|text| text == editor.text()).expect("it was the text once"));
            }
            return;
        }
        _ => {
            steer(editor, sizing, edit);
            false
        }
    };
    assert_eq!(changed, editor.text() != before);
    past.extend(changed.then_some(before));
}

/// Makes an edit that must leave the text as it is.
fn steer(editor: &mut TextEditor, sizing: &mut Sizing, edit: &Edit) {
    match *edit {
        Edit::Move(how, selecting) => editor.move_caret(sizing, how, selecting),
        Edit::Select(mark, caret) => editor.select(mark, caret),
        Edit::Point(x, y, selecting) => editor.point(sizing, vec2(x, y), selecting),
        Edit::SelectWord => editor.select_word(),
        Edit::Width(width) => editor.set_width(width),
        Edit::Compose(ref text, caret) => {
            editor.compose(text, Some(caret));
            assert!(editor.caret_box(sizing).min.is_finite());
            editor.compose("", None);
        }
        Edit::UndoAndRedo(times) => {
            let undone = (0..times).filter(|_| editor.undo()).count();
            assert!((0..undone).all(|_| editor.redo()));
        }
        _ => unreachable!("it changes the text"),
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn random_edits_match_a_plain_string_and_all_undo(
        edits in prop::collection::vec(edits(), 1..50),
        many_lines: bool,
        bitmap: bool,
    ) {
        let mut d = Director::new();
        let font = bitmap.then(grid_font);
        let sizing = &mut d.sizing();
        let make = |text: &str| {
            let mut editor = if many_lines { TextEditor::many_lines() } else { TextEditor::one_line() };
            editor.set_font(font.as_ref(), 20.0);
            editor.set_max_length(MAX_LENGTH);
            editor.set_text(text);
            editor
        };
        let (mut editor, mut past) = (make("start"), Vec::new());
        for edit in &edits {
            check_edit(&mut editor, sizing, edit, &mut past);
            prop_assert!(editor.text().get(editor.selection()).is_some() && editor.text().chars().count() <= MAX_LENGTH);
            let (caret, bounds) = (editor.caret_box(sizing), editor.bounds(sizing));
            prop_assert!(caret.min.y > bounds.min.y - 0.01 && caret.max.y <= 0.0, "{:?} in {:?}", caret, bounds);
        }

        let last = editor.text().to_owned();
        let [kept, afresh] = [&mut editor, &mut make(&last)].map(|editor| {
            editor.set_width(90.0);
            editor.select(0, usize::MAX);
            (editor.selection_boxes(sizing), editor.caret_box(sizing))
        });
        prop_assert_eq!(kept, afresh);

        let undone = std::iter::from_fn(|| editor.undo().then_some(())).count();
        prop_assert_eq!(editor.text(), "start");
        prop_assert!((0..undone).all(|_| editor.redo()));
        prop_assert_eq!(editor.text(), last);
    }
}

#[test]
fn the_last_200_edits_can_be_undone() {
    let mut editor = TextEditor::one_line();
    for _ in 0..205 {
        editor.insert("ab");
    }
    while editor.undo() {}
    assert_eq!(editor.text(), "ab".repeat(5));
}
