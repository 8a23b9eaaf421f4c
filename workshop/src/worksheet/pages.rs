//! Divides a worksheet into pages.
//!
//! Only some browsers can print a heading and a number on each page by themselves. So the pages are
//! made here, from each part's greatest height under the sizes in `style.css`.

use std::str::FromStr;

use maud::{Markup, html};

use crate::Error;

/// The width between the margins, in millimetres.
pub(super) const WIDTH: f64 = 180.0;

/// The size of the pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            _ => Err(Error::new("this is no size of paper", "write a4 or letter")),
        }
    }
}

/// A part of a sheet that stays on one page.
pub(super) struct Block {
    pub html: Markup,
    /// An upper estimate of the height, in millimetres.
    pub height: f64,
}

/// The size of the text.
#[derive(Clone, Copy)]
pub(super) struct Print {
    pub is_large: bool,
}

impl Print {
    /// The millimetres in one `rem`.
    pub fn rem(self) -> f64 {
        if self.is_large { 5.65 } else { 3.71 }
    }

    /// Estimates the height of a text, from its length, its size in `rem` and its box's width.
    pub fn text(self, characters: usize, size: f64, width: f64) -> f64 {
        let lines = (characters as f64 * 0.53 * size * self.rem() / width).ceil();
        lines * 1.35 * size * self.rem()
    }
}

/// Lays out the pages. Each has the title and the page number, and may have a line for a name.
pub(super) fn pages(
    blocks: Vec<Block>,
    title: &str,
    has_name: bool,
    paper: Paper,
    print: Print,
) -> Markup {
    let heading = print.text(title.chars().count() + 4, 1.5, if has_name { 95.0 } else { WIDTH })
        + 1.4 * print.rem();
    let room = if paper == Paper::Letter { 250.0 } else { 268.0 } - heading;
    let (mut pages, mut used) = (Vec::<Vec<Markup>>::new(), 0.0);
    for Block { html, height } in blocks {
        match pages.last_mut() {
            Some(page) if used + height <= room => {
                page.push(html);
                used += height;
            }
            _ => {
                pages.push(vec![html]);
                used = height;
            }
        }
    }
    html! {
        @for (number, page) in (1..).zip(&pages) {
            section.page {
                header {
                    div { h1 { (title) } p.folio { "Page " (number) " of " (pages.len()) } }
                    @if has_name { p.name { "Name" } }
                }
                @for block in page { (block) }
            }
        }
    }
}
