import type { ReportGroup } from '../../../domain/billing/reports.js';
import type { Day } from '../../../domain/core/calendar.js';
import { fold } from '../../../domain/core/search.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import type { UsersService } from '../../core/users/users.service.js';
import type { GroupView } from './account-report.views.js';

/** All that a charge or a delivery can be grouped by. */
export interface Facts {
  day: Day;
  carrierId?: Id;
  clientId?: Id;
  origin?: string;
  destination?: string;
  costCentre?: string;
  plateNumber?: string;
}

export function groupOf(by: ReportGroup, facts: Facts): GroupView {
  const { day, carrierId, clientId, origin, destination, costCentre, plateNumber } = facts;
  if (by === 'lane')
    return origin && destination ? { key: `${origin}>${destination}`, origin, destination } : { key: '' };
  const keys = {
    month: day.slice(0, 7),
    carrier: carrierId?.toHexString(),
    client: clientId?.toHexString(),
    costCentre,
    truck: plateNumber,
  };
  return { key: keys[by] ?? '' };
}

/** Sums by group. Keys that differ only in case or spelling marks are one group, under the first that was met. */
export class Sums<Group extends { key: string }, Name extends string> {
  private readonly groups = new Map<string, { group: Group; sums: Record<Name, number> }>();

  add(group: Group, amounts: Record<Name, number>): void {
    const known = this.groups.get(fold(group.key));
    if (!known) this.groups.set(fold(group.key), { group, sums: { ...amounts } });
    else for (const name of Object.keys(amounts) as Name[]) known.sums[name] += amounts[name];
  }

  largestFirst(name: Name): { group: Group; sums: Record<Name, number> }[] {
    return [...this.groups.values()].sort(
      (one, other) => other.sums[name] - one.sums[name] || one.group.key.localeCompare(other.group.key),
    );
  }
}

/** With accounts' names, and with months in their order. */
export async function finished<Row extends GroupView>(
  by: ReportGroup,
  rows: Row[],
  users: UsersService,
): Promise<Row[]> {
  if (by === 'month') return rows.sort((one, other) => one.key.localeCompare(other.key));
  if (by !== 'carrier' && by !== 'client') return rows;
  const parties = await users.parties(rows.map(({ key }) => toId(key)));
  return rows.map((row) => ({ ...row, name: parties.name(toId(row.key)) }));
}
