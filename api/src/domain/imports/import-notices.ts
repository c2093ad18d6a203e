export const IMPORT_NOTICES = {};
