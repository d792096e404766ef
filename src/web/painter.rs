//! Paints a scene on a canvas.

use js_sys::Array;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

use super::convert::Answer;
use crate::engine::scene::{Align, Color, Face, Pen, Point, Rect, Scene, Shape};

/// Each change of style is a call into the browser, so the painter remembers what is set.
struct Painter {
    context: Context,
    fill: Option<Color>,
    pen: Option<Pen>,
    font: Option<(u32, Face, Align)>,
}

thread_local! {
    /// Pixels must pass through a canvas before they can be stretched.
    static SCRATCH: std::cell::OnceCell<HtmlCanvasElement> = const { std::cell::OnceCell::new() };
}

fn context_of(canvas: &HtmlCanvasElement) -> Answer<Context> {
    Ok(canvas.get_context("2d")?.ok_or("This browser gave no 2D canvas.")?.unchecked_into())
}

fn css(color: Color) -> String {
    format!("{color}{:02x}", color.0[3])
}

/// The scene fills the canvas, whatever the number of device pixels in it.
pub(super) fn paint(scene: &Scene, canvas: &HtmlCanvasElement) -> Answer<()> {
    let mut painter = Painter { context: context_of(canvas)?, fill: None, pen: None, font: None };
    let size = scene.view.size;
    let (across, down) = (f64::from(canvas.width()) / size.x, f64::from(canvas.height()) / size.y);
    painter.context.set_transform(across, 0.0, 0.0, down, 0.0, 0.0)?;
    painter.context.set_line_cap("round");
    painter.context.set_line_join("round");
    painter.context.set_image_smoothing_enabled(false);
    painter.use_fill(scene.theme.paper);
    painter.context.fill_rect(0.0, 0.0, size.x, size.y);
    scene.shapes.iter().try_for_each(|shape| painter.shape(shape, canvas))
}

impl Painter {
    fn use_fill(&mut self, color: Color) {
        if self.fill.replace(color) != Some(color) {
            self.context.set_fill_style_str(&css(color));
        }
    }

    fn stroke(&mut self, pen: Pen) -> Answer<()> {
        let before = self.pen.replace(pen);
        if before != Some(pen) {
            self.context.set_stroke_style_str(&css(pen.color));
            self.context.set_line_width(pen.width);
            if pen.dashed || before.is_none_or(|before| before.dashed) {
                self.context
                    .set_line_dash(&pen.dashes().into_iter().flatten().map(JsValue::from).collect::<Array>())?;
            }
        }
        self.context.stroke();
        Ok(())
    }

    fn trace(&self, points: &[Point]) {
        self.context.begin_path();
        for point in points {
            self.context.line_to(point.x, point.y);
        }
    }

    fn outline(&self, Rect { min, max }: Rect, radius: f64) -> Answer<()> {
        self.context.begin_path();
        if radius <= 0.0 {
            self.context.rect(min.x, min.y, max.x - min.x, max.y - min.y);
            return Ok(());
        }
        self.context.round_rect_with_f64(min.x, min.y, max.x - min.x, max.y - min.y, radius)
    }

    fn shape(&mut self, shape: &Shape, canvas: &HtmlCanvasElement) -> Answer<()> {
        match shape {
            Shape::Line { points, pen } => {
                self.trace(points);
                self.stroke(*pen)
            }
            Shape::Polygon { points, fill } => {
                self.trace(points);
                self.use_fill(*fill);
                self.context.fill();
                Ok(())
            }
            Shape::Box { rect, radius, fill, pen } => {
                self.outline(*rect, *radius)?;
                if let Some(color) = fill {
                    self.use_fill(*color);
                    self.context.fill();
                }
                pen.map_or(Ok(()), |pen| self.stroke(pen))
            }
            Shape::Text(text) => {
                let font @ (tenths, face, align) = ((text.size * 10.0) as u32, text.face, text.align);
                if self.font.replace(font) != Some(font) {
                    let (weight, family) = (face.weight(), face.family());
                    self.context.set_font(&format!("{weight} {}.{}px {family}", tenths / 10, tenths % 10));
                    self.context.set_text_align(["left", "center", "right"][align as usize]);
                }
                self.use_fill(text.color);
                self.context.fill_text(&text.words, text.at.x, text.baseline())
            }
            Shape::Image { rect, width, pixels } => {
                let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), *width as u32)?;
                let scratch = scratch(canvas, image.width(), image.height())?;
                context_of(&scratch)?.put_image_data(&image, 0.0, 0.0)?;
                let size = rect.size();
                self.context
                    .draw_image_with_html_canvas_element_and_dw_and_dh(&scratch, rect.min.x, rect.min.y, size.x, size.y)
            }
        }
    }
}

fn scratch(beside: &HtmlCanvasElement, width: u32, height: u32) -> Answer<HtmlCanvasElement> {
    let scratch = if let Some(kept) = SCRATCH.with(|kept| kept.get().cloned()) {
        kept
    } else {
        let made = beside.clone_node()?;
        SCRATCH.with(|kept| kept.get_or_init(|| made.unchecked_into()).clone())
    };
    if (scratch.width(), scratch.height()) != (width, height) {
        scratch.set_width(width);
        scratch.set_height(height);
    }
    Ok(scratch)
}
