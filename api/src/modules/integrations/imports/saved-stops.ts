import { findPlaceAnywhere } from '../../../domain/core/catalogues/places.js';
import { fold } from '../../../domain/core/search.js';
import { STOP_PREFIXES, type StopPrefix } from '../../../domain/integrations/imports/stop-columns.js';
import type { TableRow } from '../../../domain/integrations/imports/table.js';
import type { AddressView } from '../../freight/addresses/address.views.js';

type Sent = TableRow['sent'];

/** A row's own contact or pin takes the place of the saved one as a whole, so that halves of two are never joined. */
function unlessGiven(sent: Sent, saved: Record<string, string | number | undefined>): Sent {
  if (Object.keys(saved).some((field) => field in sent)) return {};
  return Object.fromEntries(
    Object.entries(saved).flatMap(([field, value]) => (value === undefined ? [] : [[field, String(value)]])),
  );
}

function stopFrom(saved: AddressView | undefined, sent: Sent, stop: StopPrefix): Sent {
  const place = sent[`${stop}Place`];
  // "Main gate" in another town is that town's main gate.
  if (!saved || (place !== undefined && findPlaceAnywhere(place)?.code !== saved.place)) return {};
  return {
    [`${stop}Place`]: saved.place,
    [`${stop}Address`]: saved.address,
    ...unlessGiven(sent, { [`${stop}Lat`]: saved.lat, [`${stop}Lon`]: saved.lon }),
    ...unlessGiven(sent, {
      [`${stop}ContactName`]: saved.contactName,
      [`${stop}ContactPhone`]: saved.contactPhone,
    }),
  };
}

/** Fills in the stops whose address cell holds the name of a saved address. */
export function withSavedStops(rows: TableRow[], addresses: AddressView[]): TableRow[] {
  if (addresses.length === 0) return rows;
  const byName = new Map(addresses.map((address) => [fold(address.name), address]));
  const filled = (sent: Sent, stop: StopPrefix): Sent => {
    const name = fold(sent[`${stop}Address`] ?? '');
    return stopFrom(name ? byName.get(name) : undefined, sent, stop);
  };
  return rows.map(({ sent, ...row }) => ({
    ...row,
    sent: STOP_PREFIXES.reduce(
      (all, stop) => (`${stop}Address` in sent ? { ...all, ...filled(sent, stop) } : all),
      sent,
    ),
  }));
}
