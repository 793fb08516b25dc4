//! Where the caret and the selection lie in outline fonts, in both directions.

use super::*;

fn with_text(mut editor: TextEditor, text: &str) -> (Director, TextEditor) {
    let mut d = Director::new();
    if text.contains(|letter| ('א'..='ۿ').contains(&letter)) {
        for script in ["Hebrew", "Arabic"] {
            d.add_fallback_font(&noto(script));
        }
    }
    editor.set_width(300.0);
    editor.set_text(text);
    (d, editor)
}

fn x_at(d: &mut Director, editor: &mut TextEditor, offset: usize) -> f32 {
    editor.select(offset, offset);
    editor.caret_box(&mut d.sizing()).min.x
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn hebrew_and_arabic_begin_at_the_right_and_left_moves_forward_through_them() {
    // The Arabic has the ligature of lam and alef.
    for text in ["שלום לך", "سلام لك"] {
        for editor in [TextEditor::one_line(), TextEditor::many_lines()] {
            let (mut d, mut editor) = with_text(editor, text);
            let mut x = x_at(&mut d, &mut editor, 0);
            assert!((x - 300.0).abs() < 0.01, "{x}");
            for (start, letter) in text.char_indices() {
                editor.move_caret(&mut d.sizing(), CaretMove::Left, false);
                let next = editor.caret_box(&mut d.sizing()).min.x;
                assert!(next < x && editor.selection().start == start + letter.len_utf8(), "{text} at {start}");
                x = next;
            }
        }
    }
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn left_ends_a_selection_at_its_left_end_in_either_direction() {
    for (text, left_end) in [("abcd", 0), ("אב", 4)] {
        let (mut d, mut editor) = with_text(TextEditor::one_line(), text);
        editor.select(0, 4);
        editor.move_caret(&mut d.sizing(), CaretMove::Left, false);
        assert_eq!(editor.selection(), left_end..left_end);
    }
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn a_selection_into_a_word_of_the_other_direction_is_in_two_pieces() {
    let (mut d, mut editor) = with_text(TextEditor::one_line(), "ab אבג cd");
    let (after_space, after_alef) = (x_at(&mut d, &mut editor, 3), x_at(&mut d, &mut editor, 5));
    editor.select(0, 5);
    let boxes = editor.selection_boxes(&mut d.sizing());
    assert_eq!(boxes.len(), 2);
    assert_near(vec2(boxes[0].max.x, boxes[1].min.x), [after_space, after_alef]);
    assert!(after_alef > after_space + 15.0);
    editor.select(0, usize::MAX);
    assert_eq!(editor.selection_boxes(&mut d.sizing()).len(), 1);
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn the_caret_lands_beside_the_click_everywhere_in_mixed_text() {
    for text in ["office אבג 123 דה ok", "ببءب 1234 abc سلام"] {
        let (mut d, mut editor) = with_text(TextEditor::one_line(), text);
        editor.select(0, usize::MAX);
        let all = editor.selection_boxes(&mut d.sizing()).into_iter().reduce(Rect::union).unwrap();
        for x in (all.min.x as i32..all.max.x as i32).map(|x| x as f32) {
            editor.point(&mut d.sizing(), vec2(x, -10.0), false);
            let caret = editor.caret_box(&mut d.sizing()).min.x;
            assert!((caret - x).abs() < 13.0, "{text}: {caret} for {x}");
        }
    }
}

#[test]
fn up_and_down_go_by_distance_and_not_by_the_count_of_letters() {
    let (mut d, mut editor) = with_text(TextEditor::many_lines(), "WWWW\niiiiiiiiiiiiiiiiiiii");
    let x = x_at(&mut d, &mut editor, 3);
    editor.move_caret(&mut d.sizing(), CaretMove::Rows(1), false);
    assert!((editor.caret_box(&mut d.sizing()).min.x - x).abs() < 4.0);
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn every_offset_of_a_wrapped_text_has_a_place_in_reading_order() {
    let text = "The quick brown fox jumps over  the lazy dog, twice \n\n and again";
    let (mut d, mut editor) = with_text(TextEditor::many_lines(), text);
    editor.set_width(130.0);
    let mut last = vec2(-1.0, 0.0);
    for offset in 0..=text.len() {
        editor.select(offset, offset);
        let place = editor.caret_box(&mut d.sizing()).max;
        // A space at which a row is broken takes no room.
        let is_further = place.x > last.x || (place.x == last.x && text[..offset].ends_with(' '));
        assert!(place.y < last.y || (place.y == last.y && is_further), "{offset}: {place} after {last}");
        last = place;
    }
    assert!((editor.bounds(&mut d.sizing()).min.y - (last.y - editor.row_height(&mut d.sizing()))).abs() < 0.01);
}

#[test]
fn a_selected_empty_line_shows_and_unfinished_text_has_its_own_caret() {
    let (mut d, mut editor) = with_text(TextEditor::many_lines(), "a\n\nb");
    editor.set_font(Some(&grid_font()), 10.0);
    editor.select(2, 3);
    assert_eq!(editor.selection_boxes(&mut d.sizing()), [Rect::new([0.0, -40.0], [5.0, 20.0])]);
    editor.compose("xyz", Some(1));
    assert_eq!(editor.selection_boxes(&mut d.sizing()), [Rect::new([0.0, -40.0], [30.0, 20.0])]);
    assert_eq!(editor.caret_box(&mut d.sizing()).min, vec2(10.0, -40.0));
}

#[test]
fn a_caret_that_an_edit_leaves_inside_a_grapheme_still_moves_on() {
    let (mut d, mut editor) = with_text(TextEditor::one_line(), "\u{301}x");
    editor.select(0, 0);
    editor.insert("e");
    editor.move_caret(&mut d.sizing(), CaretMove::Forward, false);
    assert_eq!(editor.selection(), 3..3);
}
