//! Turns painted frames into an animated GIF.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use wasm_bindgen::prelude::*;

use crate::engine::figure::film::Patch;

#[wasm_bindgen]
pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    height: usize,
    last: Vec<u8>,
}

#[wasm_bindgen]
impl GifWriter {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Result<Self, JsError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, width: width.into(), height: height.into(), last: Vec::new() })
    }

    /// `delay` is in hundredths of a second. Gives the number of bytes that the frame takes.
    pub fn add(&mut self, rgba: Vec<u8>, delay: u16) -> Result<usize, JsError> {
        if rgba.is_empty() || rgba.len() != self.width * self.height * 4 {
            return Err(JsError::new("A frame is not the size of the GIF."));
        }
        let patch = Patch::between(self.last.as_chunks().0, rgba.as_chunks().0, self.width);
        let written = self.encoder.get_ref().len();
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(Patch::UNCHANGED),
            left: patch.left as u16,
            top: patch.top as u16,
            width: patch.width as u16,
            height: (patch.indices.len() / patch.width) as u16,
            palette: Some(patch.palette.into_flattened()),
            buffer: patch.indices.into(),
            ..Frame::default()
        })?;
        self.last = rgba;
        Ok(self.encoder.get_ref().len() - written)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}
