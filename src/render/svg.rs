//! A position as SVG. Only squares and our own words go into it, never a user's text.

use crate::board::{Color, Piece, Size, Square, SquareSet};
use crate::game::Diagram;
use crate::rules::{Badge, Gauge, PieceSpec, Spec};
use crate::text::{Lang, Localizer, Message};

const CELL: u32 = 48;
const MARGIN: u32 = 22;
const GAUGE_HEIGHT: u32 = 26;
/// Room for a gauge, however narrow the board.
const GAUGE_WIDTH: u32 = 190;

const FRAME: &str = "#26313a";
const LABEL: &str = "#d5dde3";
const LIGHT: &str = "#e9e4cf";
const DARK: &str = "#93a383";

pub struct View {
    /// The side at the bottom.
    pub orientation: Color,
    pub last_move: SquareSet,
    pub highlighted: SquareSet,
    /// The piece whose targets are shown.
    pub selected: Option<Square>,
    pub targets: SquareSet,
    /// Each from one square to another.
    pub arrows: Vec<[Square; 2]>,
    /// In pixels. Without it, a square has 48.
    pub width: Option<u32>,
}

struct Canvas<'a> {
    diagram: &'a Diagram,
    view: &'a View,
    spec: &'a Spec,
    localizer: Localizer,
    size: Size,
    text: String,
}

pub fn board(diagram: &Diagram, view: &View, spec: &Spec, lang: Lang) -> String {
    let size = diagram.grid.size();
    let localizer = spec.localizer(lang);
    let board_height = u32::from(size.ranks) * CELL + 2 * MARGIN;
    // A diagram has no facts to show.
    let gauge = spec.look.gauge.as_ref().filter(|_| !diagram.facts.is_empty());
    let (least_width, bar) = if gauge.is_some() { (GAUGE_WIDTH, GAUGE_HEIGHT) } else { (0, 0) };
    let (width, height) = ((u32::from(size.files) * CELL + 2 * MARGIN).max(least_width), board_height + bar);

    let pixels_wide = view.width.unwrap_or(width);
    let pixels_high = (height * pixels_wide).div_ceil(width);

    let mut canvas = Canvas { diagram, view, spec, localizer, size, text: String::new() };
    canvas.add(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{pixels_wide}" height="{pixels_high}" role="img" font-family="sans-serif" font-size="12" stroke-linecap="round" stroke-linejoin="round"><title>{}</title><rect width="{width}" height="{height}" rx="8" fill="{FRAME}"/>"#,
        localizer.format(&Spec::name())
    ));
    canvas.squares();
    canvas.coordinates();
    if spec.look.territories {
        canvas.territories();
    }
    canvas.lights();
    diagram.grid.pieces().for_each(|(square, piece)| canvas.piece(square, piece));
    canvas.targets();
    for &arrow in &view.arrows {
        canvas.arrow(arrow);
    }
    if let Some(gauge) = gauge {
        canvas.gauge(gauge, board_height);
    }
    canvas.text + "</svg>\n"
}

/// One piece on a clear ground.
pub fn piece(piece: &PieceSpec, color: Color, localizer: Localizer) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {CELL} {CELL}" width="{CELL}" height="{CELL}" role="img" stroke-linecap="round" stroke-linejoin="round"><title>{}</title>{}</svg>"#,
        localizer.format(&piece.name()),
        piece_shapes(piece, color)
    ) + "\n"
}

impl Canvas<'_> {
    fn add(&mut self, element: String) {
        self.text.extend([&element, "\n"]);
    }

    /// The top left corner of a square.
    fn corner(&self, square: Square) -> (u32, u32) {
        let (column, row) = match self.view.orientation {
            Color::White => (square.file(), self.size.ranks - 1 - square.rank()),
            Color::Black => (self.size.files - 1 - square.file(), square.rank()),
        };
        (MARGIN + u32::from(column) * CELL, MARGIN + u32::from(row) * CELL)
    }

    /// Draws `shapes`, given in a square's own coordinates, on each of the squares.
    fn stamp(&mut self, class: &str, squares: impl IntoIterator<Item = Square>, shapes: &str) {
        for square in squares {
            let (x, y) = self.corner(square);
            self.add(format!(r#"<g class="{class}" data-on="{square}" transform="translate({x} {y})">{shapes}</g>"#));
        }
    }

    fn squares(&mut self) {
        for square in self.size.squares() {
            let (x, y) = self.corner(square);
            let fill = match square.is_like_a1() == self.spec.look.a1_is_light {
                _ if self.diagram.grid.is_missing(square) => "#11171c",
                true => LIGHT,
                false => DARK,
            };
            self.add(format!(r#"<rect data-square="{square}" x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" shape-rendering="crispEdges"/>"#));
        }
        let crater = r##"<path d="M15 15l18 18M33 15 15 33" stroke="#4a5761" stroke-width="2"/>"##;
        self.stamp("missing", self.diagram.grid.missing(), crater);
        let stain = r##"<path d="M0 0h48v48H0z" fill="#8a35c9" opacity=".22"/><path d="M1 16 16 1M1 32 32 1M1 47 47 1M16 47 47 16M32 47 47 32" stroke="#8a35c9" stroke-width="2" opacity=".55"/>"##;
        self.stamp("contaminated", self.diagram.details.contaminated, stain);
    }

    fn coordinates(&mut self) {
        let below = MARGIN + u32::from(self.size.ranks) * CELL + 15;
        self.add(format!(r#"<g fill="{LABEL}" text-anchor="middle" aria-hidden="true">"#));
        for square in (0..self.size.files).map(|file| Square::new(file, 0)) {
            let x = self.corner(square).0 + CELL / 2;
            self.add(format!(r#"<text x="{x}" y="{below}">{}</text>"#, square.file_letter()));
        }
        for rank in 0..self.size.ranks {
            let y = self.corner(Square::new(0, rank)).1 + CELL / 2 + 4;
            self.add(format!(r#"<text x="{}" y="{y}">{}</text>"#, MARGIN / 2, rank + 1));
        }
        self.add("</g>".into());
    }

    /// A dashed border, and a bar in each side's colour along its half.
    fn territories(&mut self) {
        let (right, half) = (MARGIN + u32::from(self.size.files) * CELL, u32::from(self.size.ranks) * CELL / 2);
        let middle = MARGIN + half;
        self.add(format!(r##"<path class="border" d="M{MARGIN} {middle}H{right}" stroke="#b3261e" stroke-width="3" stroke-dasharray="9 7" stroke-linecap="butt"/>"##));
        for (color, top) in [(!self.view.orientation, MARGIN), (self.view.orientation, middle)] {
            let (x, y, height, fill) = (right + 7, top + 2, half - 4, inks(color).0);
            self.add(format!(r#"<rect class="territory" x="{x}" y="{y}" width="7" height="{height}" rx="3" fill="{fill}" stroke="{LABEL}"/>"#));
        }
    }

    fn lights(&mut self) {
        let tint =
            |color: &str, opacity: &str| format!(r#"<path d="M0 0h48v48H0z" fill="{color}" opacity="{opacity}"/>"#);
        self.stamp("last-move", self.view.last_move, &tint("#f5d33b", ".55"));
        self.stamp("selected", self.view.selected, &tint("#2f7de1", ".5"));
        self.stamp("highlighted", self.view.highlighted, &tint("#e5483c", ".55"));
        let alarm = r##"<circle cx="24" cy="24" r="23" fill="#e5483c" opacity=".45"/><circle cx="24" cy="24" r="17" fill="#e5483c" opacity=".7"/>"##;
        self.stamp("check", self.diagram.check.map(|(king, _)| king), alarm);
    }

    fn term(&self, id: &str) -> String {
        self.localizer.format(&Message::term(id))
    }

    fn piece(&mut self, square: Square, piece: Piece) {
        let symbol = self.spec.piece(piece.kind());
        let mut title = format!("{} {}", self.term(piece.color().id()), self.localizer.format(&symbol.name()));
        let mut shapes = piece_shapes(symbol, piece.color());
        for mark in self.diagram.details.marks_on(square) {
            title += &format!(", {}", self.term(mark));
            for Badge { at: (x, y), color, sign, .. } in self.spec.look.badges.iter().filter(|badge| badge.mark == mark)
            {
                shapes += &format!(
                    r##"<g class="{mark}" transform="translate({x} {y})" stroke="#fff"><circle r="7.5" fill="{color}"/><path d="{sign}" fill="none" stroke-width="1.8"/></g>"##
                );
            }
        }
        self.stamp("piece", [square], &format!("<title>{title}</title>{shapes}"));
    }

    fn targets(&mut self) {
        let (empty, occupied): (Vec<_>, Vec<_>) =
            self.view.targets.iter().partition(|&to| self.diagram.grid.is_vacant(to));
        self.stamp("target", empty, r##"<circle cx="24" cy="24" r="7" fill="#1c5fb8" opacity=".7"/>"##);
        let ring = r##"<circle cx="24" cy="24" r="21" fill="none" stroke="#1c5fb8" stroke-width="4" opacity=".8"/>"##;
        self.stamp("target", occupied, ring);
    }

    /// It is drawn pointing right from the origin, and then turned and moved into place.
    fn arrow(&mut self, [from, to]: [Square; 2]) {
        let [(x, y), (to_x, to_y)] = [from, to]
            .map(|square| self.corner(square))
            .map(|(x, y)| (f64::from(x + CELL / 2), f64::from(y + CELL / 2)));
        let length = (to_x - x).hypot(to_y - y);
        let (cos, sin, tip, neck) = ((to_x - x) / length, (to_y - y) / length, length - 4.0, length - 22.0);
        self.add(format!(
            r##"<path class="arrow" data-arrow="{from}{to}" transform="matrix({cos:.4} {sin:.4} {:.4} {cos:.4} {x} {y})" d="M10-4H{neck:.0}v-7L{tip:.0} 0 {neck:.0} 11V4H10z" fill="#15781b" opacity=".8"/>"##,
            -sin
        ));
    }

    fn gauge(&mut self, Gauge { fact, levels }: &Gauge, top: u32) {
        let values = self.diagram.facts.iter().filter(|known| known.id == *fact).flat_map(|fact| &fact.values);
        let level = values.filter_map(|value| levels.iter().position(|(id, _)| id == value)).next();
        let level = level.expect("a gauge has a level for each value of its fact");
        let y = top + 9;
        for (index, (_, color)) in levels.iter().enumerate() {
            let (x, fill) = (MARGIN as usize + 6 + 17 * index, if index <= level { color } else { "none" });
            self.add(format!(r#"<circle cx="{x}" cy="{y}" r="5.5" fill="{fill}" stroke="{color}"/>"#));
        }
        let (x, y, name, value) = (MARGIN + 72, y + 4, self.term(fact), self.term(levels[level].0));
        self.add(format!(r#"<text class="{fact}" x="{x}" y="{y}" fill="{LABEL}">{name}: {value}</text>"#));
    }
}

fn piece_shapes(PieceSpec { outline, lines, .. }: &PieceSpec, color: Color) -> String {
    let (fill, detail) = inks(color);
    let mut shapes =
        format!(r##"<path d="{outline}" fill="{fill}" fill-rule="evenodd" stroke="#11171c" stroke-width="1.5"/>"##);
    if !lines.is_empty() {
        shapes += &format!(r#"<path d="{lines}" fill="none" stroke="{detail}" stroke-width="1.8"/>"#);
    }
    shapes
}

/// The colours of a side's pieces, and of the lines on them.
fn inks(color: Color) -> (&'static str, &'static str) {
    match color {
        Color::White => ("#fdfdf8", "#11171c"),
        Color::Black => ("#20272d", "#e6ebee"),
    }
}
