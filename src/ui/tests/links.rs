//! The buttons for links, and the QR code.

use egui::{Color32, Shape};
use qrcodegen::{QrCode, QrCodeEcc};

use super::*;
use crate::app::FileCommand;
use crate::life::{Point, Size};

impl User {
    fn copied(&mut self) -> String {
        let [Request::SetClipboard(link)] = &self.press("Copy link").requests()[..] else {
            panic!("no link")
        };
        link.clone()
    }

    /// The dark squares that are painted in the picture of the code, as their columns and rows.
    fn modules(&self) -> Vec<(i32, i32)> {
        let picture = self.0.get_by_role_and_label(Role::Image, "QR code").rect();
        let mut meshes = self.0.output().shapes.iter().filter_map(|it| match &it.shape {
            Shape::Mesh(mesh) if mesh.vertices.iter().all(|it| it.color == Color32::BLACK) => Some(mesh),
            _ => None,
        });
        let code = meshes.next_back().unwrap();
        let (all, side) = (code.calc_bounds(), code.vertices[1].pos.x - code.vertices[0].pos.x);
        assert!(picture.contains_rect(all.expand(4.0 * side - 0.5)), "it lacks its margin");
        assert!(side >= 4.0 && side.fract() == 0.0 && self.0.ctx.content_rect().contains_rect(picture));
        let places = code.vertices.chunks(4).map(|corners| (corners[0].pos - all.min) / side);
        places.map(|place| (place.x.round() as i32, place.y.round() as i32)).collect()
    }
}

#[test]
fn the_code_holds_the_link_that_is_copied() {
    for (size, opener) in [([1536.0, 864.0], Some("More")), ([800.0, 600.0], Some("More")), (PHONE, None)] {
        let mut user = User::with_size(size);
        user.command(FileCommand::OpenLink("course=3".into()));
        opener.into_iter().for_each(|label| _ = user.press(label));
        let link = user.copied();
        assert!(link.starts_with(PAGE) && link.ends_with("&course=3"), "{link}");
        let code = QrCode::encode_text(&link, QrCodeEcc::Low).unwrap();
        let all = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        assert_eq!(
            user.press("QR code").modules(),
            Vec::from_iter(all.filter(|&(x, y)| code.get_module(x, y)))
        );
        assert!(user.sees(&link) && !user.press("Close").sees(&link));
        assert!(!user.press("QR code").key(Modifiers::NONE, Key::Escape).sees(&link));
        assert!(user.app().panels().is_open(Panel::Nim));
    }
}

#[test]
fn a_link_that_no_code_holds_says_so() {
    let mut user = User::new();
    user.command(FieldCommand::NewSoup { size: Size::square(68), density: 0.5, seed: Some(1) });
    user.0.state_mut().app.put("O", Point::ZERO);
    assert!(user.press("More").copied().len() > 3000);
    assert!(user.press("QR code").sees("too long for a QR code"));
}
