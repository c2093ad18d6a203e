type StorageKey =
  'access_token' | 'user' | 'lang' | 'sidebar' | 'awaited_code' | 'push_users' | 'started_user';

/** Browsers that block storage throw on every access. The app then runs, and forgets on reload. */
export function recall(key: StorageKey): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: StorageKey, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // See `recall`.
  }
}
