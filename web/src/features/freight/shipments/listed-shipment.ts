import type { Shipment } from '../../../shared/api/types';

/** What a row of a list shows or acts on. A list page asks for no more. */
export const LISTED_FIELDS = [
  '_id',
  'allowedActions',
  'assignBy',
  'bidObstacle',
  'bookNowPrice',
  'breakdown',
  'callOff',
  'cargoDescription',
  'carrier',
  'charged',
  'client',
  'costCentre',
  'deliveryDoubt',
  'destinationPlace',
  'driver',
  'isLate',
  'lines',
  'linesTotal',
  'myPart',
  'number',
  'numberCounteredOffers',
  'numberOrderOffers',
  'numberPendingOffers',
  'order',
  'pickUpDate',
  'pickUpPlace',
  'proposalTurns',
  'reference',
  'stage',
  'status',
  'stopCount',
  'truck',
  'truckType',
  'version',
  'weightKg',
] as const;

/** Only a row that says whose turn it is needs the stops. */
export type ListedShipment = Pick<Shipment, (typeof LISTED_FIELDS)[number]> &
  Partial<Pick<Shipment, 'stops'>>;
