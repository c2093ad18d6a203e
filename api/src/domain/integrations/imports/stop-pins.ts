import type { Point } from '../../core/catalogues/roads.js';
import { findPin, hasMapLink } from '../../core/input/pins.js';
import { type Surroundings, textOf } from './cell-reading.js';
import type { Cell } from './sheet.js';
import { STOP_PREFIXES, type StopPrefix } from './stop-columns.js';
import type { TableRow } from './table.js';

function textsOf(cell: Cell | undefined): string[] {
  return [textOf(cell, 'degrees'), cell?.link].filter((text) => text !== undefined);
}

function pinIn(cell: Cell | undefined): Point | undefined {
  return textsOf(cell).map(findPin).find(Boolean);
}

function addPin({ sent, warnings }: TableRow, stop: StopPrefix, beside: Surroundings['beside']): void {
  const [lat, lon, pinField, address] = [`${stop}Lat`, `${stop}Lon`, `${stop}Pin`, `${stop}Address`];
  const inOneHalf = pinIn(beside(lat)) ?? pinIn(beside(lon));
  if (!inOneHalf && (lat in sent || lon in sent)) return;
  const pin = inOneHalf ?? pinIn(beside(pinField)) ?? pinIn(beside(address));
  if (pin) Object.assign(sent, { [lat]: String(pin.lat), [lon]: String(pin.lon) });
  else if (textOf(beside(pinField))) warnings[pinField] = 'pin_not_read';
  else if (textsOf(beside(address)).some(hasMapLink)) warnings[address] = 'pin_not_read';
}

/** A stop without a latitude and a longitude of its own takes them from any of its cells that holds a whole point. */
export function addPins(row: TableRow, beside: Surroundings['beside']): void {
  for (const stop of STOP_PREFIXES) addPin(row, stop, beside);
}
