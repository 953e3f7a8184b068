// What MicroPython cannot do for itself: catch a JavaScript exception, and hand over bytes.
window.bridge = {
  // An exception that crosses into MicroPython passes every `except`, so a call that may throw
  // (storage, history, pointer capture) goes through here. `owner` may name a global, since
  // merely reading `localStorage` throws where storage is blocked.
  attempt(owner, method, ...values) {
    try {
      const target = typeof owner === "string" ? window[owner] : owner;
      return { ok: true, value: target[method](...values) ?? null };
    } catch {
      return { ok: false, value: null };
    }
  },

  storedKeys: () => JSON.stringify(Object.keys(localStorage)),

  fromBase64: (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)),

  toBase64: (blob) =>
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
      reader.onerror = () => resolve(null);
      reader.readAsDataURL(blob);
    }),
};
