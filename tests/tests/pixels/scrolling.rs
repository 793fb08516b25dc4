use super::*;

#[test]
fn scroll_views_pages_and_the_end_of_a_million_rows() {
    let mut s = Studio::on_slate(330, 220);
    s.d.set_theme(Theme::default().scaled(0.7));
    let list = VirtualList::new(1_000_000, 26.0, |d, row, index| _ = d.add(row, Button::new(index).grow(1.0)));
    let list = s.add(list.size([120.0, 200.0]).at([70.0, 110.0]));
    s.d.content_mut(list).unwrap().focus_row(999_998);

    let map = s.add(ScrollView::both().focusable().size([180.0, 110.0]).at([230.0, 155.0]));
    s.d.add(map, Shape::circle(150.0).fill(Color::hex(0x2d6a4f)));
    s.d.content_mut(map).unwrap().set_offset([40.0, 30.0]);

    let pages = ScrollView::horizontal().paged().padding(16.0).gap(6.0).background(false);
    let pages = s.add(pages.size([180.0, 84.0]).at([230.0, 50.0]));
    for name in ["One", "Two", "Three"] {
        let page = s.d.add(pages, Panel::new());
        s.d.add(page, Button::new(name));
    }
    s.d.content_mut(pages).unwrap().set_page(1);
    s.matches("scrolling");
}
