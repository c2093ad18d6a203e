export default function globalTeardown() {
  return globalThis.stopTestMongodb();
}
