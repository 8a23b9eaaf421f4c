//! Geometry, text, and pieces of SVG that know their own size.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use maud::{Markup, html};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const SHADE: &str = "#ccc";
const MARGIN: f64 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn at_angle(angle: f64) -> Self {
        point(angle.cos(), angle.sin())
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// The vector turned by a right angle.
    pub fn normal(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The size of the smallest box that holds a box of either size.
    pub fn max(self, other: Self) -> Self {
        point(self.x.max(other.x), self.y.max(other.y))
    }

    /// The width of a box of this size, measured along a unit vector.
    pub fn extent(self, along: Self) -> f64 {
        self.x * along.x.abs() + self.y * along.y.abs()
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", round(self.x), round(self.y))
    }
}

/// Rounds to a tenth, and never gives `-0`, so that the output is short and the same on every
/// system.
pub fn round(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
}

pub const TITLE: Font = Font { size: 28.0, bold: true };
pub const NUMBER: Font = Font { size: 28.0, bold: true };
pub const OPERATION: Font = Font { size: 26.0, bold: true };
pub const HEADING: Font = Font { size: 18.0, bold: true };
pub const BODY: Font = Font { size: 16.0, bold: false };
pub const SMALL: Font = Font { size: 14.0, bold: false };
pub const ORDER: Font = Font { size: 14.0, bold: true };
pub const ROOM: Font = Font { size: 19.0, bold: false };

/// The factor by which `÷` is enlarged. At its normal size, its dots merge into a `+` when seen
/// from a distance.
const OBELUS: f64 = 1.45;

impl Font {
    /// Estimates the width of a text. The estimate is slightly high for Helvetica and similar
    /// fonts.
    pub fn width(self, text: &str) -> f64 {
        let ems = text.chars().map(|c| match c {
            ' ' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' | '.' | ',' | ':' | '(' | ')' => 0.36,
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '→' => 1.0,
            '0'..='9' | 'a'..='z' | '+' | '−' | '×' => 0.58,
            '÷' => 0.58 * OBELUS,
            _ if c.width() == Some(2) => 1.1,
            _ => 0.76 * c.width().unwrap_or(0) as f64,
        });
        ems.sum::<f64>() * self.size * if self.bold { 1.06 } else { 1.0 }
    }

    pub fn line_height(self) -> f64 {
        self.size * 1.3
    }

    /// One line, with its middle at the height of `at`. `anchor` is SVG's `text-anchor`.
    pub fn line(self, text: &str, at: Point, anchor: &str) -> Markup {
        html! {
            text x=(round(at.x)) y=(round(at.y + 0.35 * self.size)) font-size=(self.size)
                font-weight=[self.bold.then_some("bold")] text-anchor=(anchor) {
                @for (index, part) in text.split('÷').enumerate() {
                    @let drop = round(self.size * (OBELUS - 1.0) / 3.0);
                    @if index == 0 { (part) } @else {
                        tspan font-size=(round(self.size * OBELUS)) font-weight="normal" dy=(drop) { "÷" }
                        tspan dy=(-drop) { (part) }
                    }
                }
            }
        }
    }
}

/// Centred lines of text.
#[derive(Clone, Default)]
pub struct Label(pub Vec<(String, Font)>);

impl Label {
    /// Breaks a text into lines of about `columns` characters, at spaces where it can.
    pub fn wrapped(text: &str, columns: usize, font: Font) -> Self {
        let mut lines = vec![String::new()];
        for word in crate::prose::printable(text).split_inclusive(' ') {
            for (index, c) in word.chars().enumerate() {
                let last = lines.len() - 1;
                let needed =
                    if index == 0 { word.trim_end().width() } else { c.width().unwrap_or(0) };
                if c != ' ' && !lines[last].is_empty() && lines[last].width() + needed > columns {
                    lines.push(c.into());
                } else {
                    lines[last].push(c);
                }
            }
        }
        Self(lines.iter().map(|line| (line.trim_end().into(), font)).collect())
    }

    pub fn size(&self) -> Point {
        let width = self.0.iter().map(|(text, font)| font.width(text)).fold(0.0, f64::max);
        point(width, self.0.iter().map(|(_, font)| font.line_height()).sum())
    }

    pub fn at(&self, centre: Point) -> Markup {
        let mut top = centre.y - self.size().y / 2.0;
        let lines = self.0.iter().map(|(text, font)| {
            top += font.line_height();
            font.line(text, point(centre.x, top - font.line_height() / 2.0), "middle")
        });
        html! { @for line in lines { (line) } }
    }
}

/// A box with round corners and a black edge.
pub fn rounded(centre: Point, size: Point, radius: f64, fill: &str, edge: f64) -> Markup {
    let corner = centre - size * 0.5;
    html! {
        rect x=(round(corner.x)) y=(round(corner.y)) width=(round(size.x)) height=(round(size.y))
            rx=(round(radius)) fill=(fill) stroke="#000" stroke-width=(edge) {}
    }
}

/// A piece of SVG, and the corners of a box that holds it.
pub struct Figure {
    pub min: Point,
    pub max: Point,
    pub body: Markup,
}

impl Figure {
    pub fn width(&self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(&self) -> f64 {
        self.max.y - self.min.y
    }

    /// The width divided by the height, with the margins that [`svg`](Self::svg) adds.
    pub fn aspect(&self) -> f64 {
        (self.width() + 2.0 * MARGIN) / (self.height() + 2.0 * MARGIN)
    }

    /// Centred text, broken between `words` to fit a width.
    pub fn paragraph<'a>(words: impl Iterator<Item = &'a str>, width: f64, font: Font) -> Self {
        let mut lines: Vec<(String, Font)> = Vec::new();
        for word in words {
            match lines.last_mut() {
                Some((line, _)) if font.width(line) + font.width(word) < width => {
                    *line = format!("{line} {word}");
                }
                _ => lines.push((word.into(), font)),
            }
        }
        let label = Label(lines);
        Self { min: Point::default(), max: label.size(), body: label.at(label.size() * 0.5) }
    }

    /// Adds centred sentences below the figure. The figure keeps its coordinates, because the web
    /// page plays on them.
    pub fn with_legend(self, legend: &[String]) -> Self {
        /// A legend may be this wide, even under a narrower figure.
        const LEAST_WIDTH: f64 = 240.0;
        if legend.is_empty() {
            return self;
        }
        let words = legend.iter().flat_map(|sentence| sentence.split(' '));
        let text = Self::paragraph(words, self.width().max(LEAST_WIDTH), ROOM);
        let corner =
            point(self.min.x + (self.width() - text.width()) / 2.0, self.max.y + MARGIN / 2.0);
        Self {
            min: point(self.min.x.min(corner.x), self.min.y),
            max: self.max.max(corner + text.max),
            body: html! { (self.body) g.legend transform={ "translate(" (corner) ")" } { (text.body) } },
        }
    }

    /// Figures one under another, centred.
    pub fn stack(parts: Vec<Self>) -> Self {
        let width = parts.iter().map(Self::width).fold(0.0, f64::max);
        let mut top = 0.0;
        let placed = parts.into_iter().map(|part| {
            let shift = point((width - part.width()) / 2.0, top) - part.min;
            top += part.height() + MARGIN;
            html! { g transform={ "translate(" (shift) ")" } { (part.body) } }
        });
        let body = html! { @for part in placed { (part) } };
        Self { min: Point::default(), max: point(width, top - MARGIN), body }
    }

    /// A whole `<svg>`, on white.
    pub fn svg(&self, title: &str) -> Markup {
        let (x, y) = (round(self.min.x - MARGIN), round(self.min.y - MARGIN));
        let (width, height) =
            ((self.width() + 2.0 * MARGIN).ceil(), (self.height() + 2.0 * MARGIN).ceil());
        html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox={ (x) " " (y) " " (width) " " (height) }
                width=(width) height=(height) role="img" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" {
                title { (title) }
                rect x=(x) y=(y) width=(width) height=(height) fill="#fff" {}
                (self.body)
            }
        }
    }
}
