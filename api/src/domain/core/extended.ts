/**
 * As `{ ...fresh, ...more }`, for an object that nobody else holds. On Node 20 a literal that begins with a spread gets
 * a hidden class of its own each time, and collecting those took a large part of a list's time.
 */
export function extended<Fresh extends object, More extends object>(fresh: Fresh, more: More): Fresh & More {
  return Object.assign(fresh, more);
}
