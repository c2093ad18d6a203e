export const ROLES = ['admin', 'carrier', 'hybrid', 'client', 'driver', 'independentDriver'] as const;
export type Role = (typeof ROLES)[number];

/** The three signed-in parts of the web app. A hybrid account has two of them. */
export const AREAS = ['client', 'carrier', 'admin'] as const;
export type Area = (typeof AREAS)[number];

/** The two sides of a deal, which are also the roles that registration gives. */
export const SIDES = ['client', 'carrier'] as const;
export type Side = (typeof SIDES)[number];

export function otherSideOf(side: Side): Side {
  return side === 'client' ? 'carrier' : 'client';
}

export const ROLES_OF_AREA: Record<Area, readonly Role[]> = {
  client: ['client', 'hybrid'],
  carrier: ['carrier', 'hybrid'],
  admin: ['admin'],
};

export function mayEnter(role: Role, area: Area): boolean {
  return ROLES_OF_AREA[area].includes(role);
}

/** Where a role lands after signing in. Drivers have no area. */
export function homeAreaOf(role: Role): Area | undefined {
  return (['admin', 'carrier', 'client'] as const).find((area) => mayEnter(role, area));
}

/** What an admin can do to an account, each by a call of its own. */
export const ACCOUNT_ACTIONS = [
  'verify',
  'unverify',
  'grant_hybrid',
  'set_terms',
  'require_password_reset',
  'block',
  'unblock',
  'remove_second_factor',
] as const;
export type AccountAction = (typeof ACCOUNT_ACTIONS)[number];

/** By their part in a deal: those who see what a client keeps from carriers. */
export function isClientSide(part: string | undefined): boolean {
  return part === 'owner' || part === 'admin';
}
