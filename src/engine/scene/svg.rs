//! Writes a scene as SVG.

use std::fmt::{self, Display};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Align, Color, Face, Pen, Point, Rect, Scene, Shape, Text};

/// A length to two decimals. Whole numbers alone are formatted, which keeps float printing out of the wasm.
struct Px(f64);

impl Display for Px {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0.abs() * 100.0).round() as u64;
        let sign = if self.0 < 0.0 && hundredths > 0 { "-" } else { "" };
        match (hundredths / 100, hundredths % 100) {
            (whole, 0) => write!(out, "{sign}{whole}"),
            (whole, part) => write!(out, "{sign}{whole}.{part:02}"),
        }
    }
}

fn paint(attribute: &str, color: Color) -> String {
    let opacity = if color.0[3] == u8::MAX {
        String::new()
    } else {
        format!(r#" {attribute}-opacity="{}""#, Px(color.opacity()))
    };
    format!(r#" {attribute}="{color}"{opacity}"#)
}

fn stroke(pen: Pen) -> String {
    let dashes = pen.dashes().map(|[dash, gap]| format!(r#" stroke-dasharray="{} {}""#, Px(dash), Px(gap)));
    format!(r#"{} stroke-width="{}"{}"#, paint("stroke", pen.color), Px(pen.width), dashes.unwrap_or_default())
}

fn place(rect: Rect) -> String {
    format!(
        r#"x="{}" y="{}" width="{}" height="{}""#,
        Px(rect.min.x),
        Px(rect.min.y),
        Px(rect.size().x),
        Px(rect.size().y)
    )
}

fn corners(points: &[Point]) -> String {
    points.iter().map(|point| format!("{},{}", Px(point.x), Px(point.y))).collect::<Vec<_>>().join(" ")
}

/// A learner's program may hold any character, and XML has no way to write some.
fn escaped(words: &str) -> String {
    let words = words.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
    words.replace('&', "&amp;").replace('<', "&lt;").replace("]]>", "]]&gt;")
}

fn text(text: &Text) -> String {
    let (family, weight) = (text.face.family(), text.face.weight());
    format!(
        r#"<text x="{}" y="{}" font-size="{}"{}{}{}{}>{}</text>"#,
        Px(text.at.x),
        Px(text.baseline()),
        Px(text.size),
        if family == Face::Plain.family() { String::new() } else { format!(r#" font-family="{family}""#) },
        if weight == Face::Plain.weight() { String::new() } else { format!(r#" font-weight="{weight}""#) },
        match text.align {
            Align::Start => "",
            Align::Middle => r#" text-anchor="middle""#,
            Align::End => r#" text-anchor="end""#,
        },
        paint("fill", text.color),
        escaped(&text.words),
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Line { points, pen } => format!(r#"<polyline points="{}"{}/>"#, corners(points), stroke(*pen)),
        Shape::Polygon { points, fill } => {
            format!(r#"<polygon points="{}"{}/>"#, corners(points), paint("fill", *fill))
        }
        Shape::Box { rect, radius, fill, pen } => {
            let fill = fill.map(|color| paint("fill", color)).unwrap_or_default();
            format!(r#"<rect {} rx="{}"{fill}{}/>"#, place(*rect), Px(*radius), pen.map(stroke).unwrap_or_default())
        }
        Shape::Text(line) => text(line),
        // Illustrator and older Inkscape read only `xlink:href`, and browsers read that too.
        Shape::Image { rect, width, pixels } => format!(
            r#"<image {} preserveAspectRatio="none" style="image-rendering:pixelated" xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="data:image/png;base64,{}"/>"#,
            place(*rect),
            STANDARD.encode(png(*width, pixels).unwrap_or_default()),
        ),
    }
}

fn png(width: usize, pixels: &[[u8; 4]]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgba);
    // A heat map has few colours, and filtering makes its file larger.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}

impl Scene {
    pub fn to_svg(&self) -> String {
        self.to_svg_sized(self.view.size)
    }

    /// The same, to be shown at another size.
    pub fn to_svg_sized(&self, shown: Point) -> String {
        let (size, across, down) = (self.view.size, Px(shown.x), Px(shown.y));
        let (width, height, font) = (Px(size.x), Px(size.y), Face::Plain.family());
        let mut lines = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width} {height}" fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="{font}">"#
            ),
            format!("<rect {}{}/>", place(Rect { min: Point::default(), max: size }), paint("fill", self.theme.paper)),
        ];
        lines.extend(self.shapes.iter().map(element));
        lines.push("</svg>\n".into());
        lines.join("\n")
    }
}
