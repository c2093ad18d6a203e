/** The day on which the terms or the privacy policy last changed. A user's consent is recorded against it. */
export const TERMS_VERSION = '2026-12-31';
