// Runs before the page's own code, which an old browser may not even parse. So it keeps to the syntax of 2015.
(() => {
  // The smallest module with a SIMD instruction.
  const simd = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
  ];
  const works =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(simd)) &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (works) return;
  const message = document.createElement("p");
  message.id = "old-browser";
  message.textContent = /^ko/.test(navigator.language)
    ? "이 브라우저는 너무 오래되었거나 WebAssembly가 꺼져 있습니다. Stepladder에는 Chrome 또는 Edge 111, Firefox 121, Safari 16.4 이상이 필요합니다."
    : "This browser is too old, or has WebAssembly turned off. Stepladder needs Chrome or Edge 111, Firefox 121, Safari 16.4, or later.";
  document.body.appendChild(message);
})();
