//! Stands in for `tsify` in native builds, which need neither TypeScript declarations nor wasm-bindgen.

use proc_macro::TokenStream;

/// Accepts `#[tsify(…)]` attributes, and derives nothing.
#[proc_macro_derive(Tsify, attributes(tsify))]
pub fn derive_nothing(_: TokenStream) -> TokenStream {
    TokenStream::new()
}
