//! Turns painted frames into an animated GIF.

use gif::{Encoder, Frame, Repeat};
use wasm_bindgen::prelude::*;

/// The colour quantiser looks at one pixel in this many. Boards have few colours, so that is plenty.
const SAMPLING: i32 = 10;

#[wasm_bindgen]
pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: u16,
    height: u16,
}

#[wasm_bindgen]
impl GifWriter {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Result<Self, JsError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, width, height })
    }

    /// `delay` is in hundredths of a second.
    pub fn add(&mut self, mut rgba: Vec<u8>, delay: u16) -> Result<(), JsError> {
        if rgba.len() != usize::from(self.width) * usize::from(self.height) * 4 {
            return Err(JsError::new("A frame is not the size of the GIF."));
        }
        let frame = Frame { delay, ..Frame::from_rgba_speed(self.width, self.height, &mut rgba, SAMPLING) };
        Ok(self.encoder.write_frame(&frame)?)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}
