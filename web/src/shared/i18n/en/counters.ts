export const counters = {};
