/** 32 random hex digits. Unlike `crypto.randomUUID`, this also works on a site without HTTPS. */
export function randomHex() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
