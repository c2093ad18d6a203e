/** What an admin is there for. The names are stored, so they never change. */
export const ADMIN_DUTIES = ['all', 'operations', 'finance', 'support'] as const;
export type AdminDuty = (typeof ADMIN_DUTIES)[number];

/** Whether an admin may do the work of a desk. Every admin does support's, which is to read and to answer messages. */
export function servesAt(desk: AdminDuty, duty: AdminDuty = 'all'): boolean {
  return duty === 'all' || duty === desk || desk === 'support';
}
