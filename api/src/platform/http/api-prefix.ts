export const API_PREFIX = 'api/v0.1';
