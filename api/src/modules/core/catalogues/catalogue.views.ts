import type { Country } from '../../../domain/core/catalogues/countries.js';

export class NamesView {
  nameEn!: string;
  nameAr!: string;
}

export class NamedView extends NamesView {
  code!: string;
}

export class TruckTypeView extends NamedView {
  /** The body family. A truck fits a load of its own family. */
  body!: string;
  payloadKg!: number;
}

export class PlaceView extends NamedView {
  kind!: string;
  country!: Country;
  /** A governorate's code. Abroad, the country's in lower case. */
  governorate!: string;
  /** Of a `locality` only: the code of its wilayat, whose filters, lanes and contracts take it in. */
  wilayat?: string;
  lat!: number;
  lon!: number;
  isApproximate!: boolean;
}

export class DistanceView {
  /** An estimate, by the main roads. */
  km!: number;
}

export class RoutePointView {
  lat!: number;
  lon!: number;
}

export class RouteView extends DistanceView {
  /** The towns and junctions on the way. The lines between them are straight, so this is no guide for driving. */
  path!: RoutePointView[];
}

export class MapSourceView {
  /** Absent when maps are drawn on the bundled outline alone. */
  tileUrl?: string;
  /** Plain text. */
  attribution?: string;
}
