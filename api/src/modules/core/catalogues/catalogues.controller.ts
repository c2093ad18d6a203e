import { Controller, Get, Query } from '@nestjs/common';
import { CARGO_UNIT_CODES, CARGO_UNITS, INCOTERMS } from '../../../domain/core/catalogues/cargo.js';
import { COUNTRIES, COUNTRY_CODES } from '../../../domain/core/catalogues/countries.js';
import { estimateRoadKm, estimateRouteKm } from '../../../domain/core/catalogues/distance.js';
import { GOVERNORATES, knownPlace, placesIn } from '../../../domain/core/catalogues/places.js';
import { pathThrough } from '../../../domain/core/catalogues/road-paths.js';
import { searchTruckTypes } from '../../../domain/core/catalogues/truck-search.js';
import { TRUCK_BODIES } from '../../../domain/core/catalogues/truck-types.js';
import { matchesQuery, searchWordsOf } from '../../../domain/core/search.js';
import { Access } from '../../../platform/access/access.js';
import { Config } from '../../../platform/config/config.js';
import { type Page, slicePage } from '../../../platform/database/paging.js';
import { Lists, Reads } from '../../../platform/http/answers.js';
import { CatalogueQuery, DistanceQuery, PlacesQuery, RouteQuery } from './catalogue.inputs.js';
import {
  DistanceView,
  MapSourceView,
  NamedView,
  PlaceView,
  RouteView,
  TruckTypeView,
} from './catalogue.views.js';

function search(entries: readonly NamedView[], query: CatalogueQuery): Page<NamedView> {
  const matches = entries.filter(({ nameEn, nameAr }) =>
    matchesQuery(searchWordsOf(nameEn, nameAr), query.q ?? ''),
  );
  return slicePage(matches, query);
}

@Controller('catalogues')
export class CataloguesController {
  constructor(private readonly config: Config) {}

  @Get('truck-types')
  @Access('anyone')
  @Lists('List or search the truck types', TruckTypeView)
  truckTypes(@Query() query: CatalogueQuery): Page<TruckTypeView> {
    return slicePage(searchTruckTypes(query.q ?? ''), query);
  }

  @Get('truck-bodies')
  @Access('anyone')
  @Lists('List the body families of trucks', NamedView)
  truckBodies(@Query() query: CatalogueQuery): Page<NamedView> {
    return search(TRUCK_BODIES, query);
  }

  @Get('places')
  @Access('anyone')
  @Lists('List or search the wilayats, freight sites, towns and quarters, and the places abroad', PlaceView)
  places(@Query() query: PlacesQuery): Page<PlaceView> {
    const matches = placesIn(query.country ?? 'OM', query.q);
    return slicePage(
      matches.filter(({ code }) => query.code?.includes(code) ?? true),
      query,
    );
  }

  @Get('countries')
  @Access('anyone')
  @Lists('List the countries in which a load may stop', NamedView)
  countries(@Query() query: CatalogueQuery): Page<NamedView> {
    return search(
      COUNTRY_CODES.map((code) => ({ code, nameEn: COUNTRIES[code].nameEn, nameAr: COUNTRIES[code].nameAr })),
      query,
    );
  }

  @Get('governorates')
  @Access('anyone')
  @Lists('List the governorates', NamedView)
  governorates(@Query() query: CatalogueQuery): Page<NamedView> {
    return search(GOVERNORATES, query);
  }

  @Get('cargo-units')
  @Access('anyone')
  @Lists('List the cargo units', NamedView)
  cargoUnits(@Query() query: CatalogueQuery): Page<NamedView> {
    return search(
      CARGO_UNIT_CODES.map((code) => ({ code, ...CARGO_UNITS[code] })),
      query,
    );
  }

  @Get('incoterms')
  @Access('anyone')
  @Lists('List the codes that a shipment may carry', NamedView)
  incoterms(@Query() query: CatalogueQuery): Page<NamedView> {
    return search(
      INCOTERMS.map((code) => ({ code, nameEn: code, nameAr: code })),
      query,
    );
  }

  @Get('distance')
  @Access('anyone')
  @Reads('Estimate the road distance between two places', DistanceView)
  distance(@Query() { from, to }: DistanceQuery): DistanceView {
    return { km: estimateRoadKm(knownPlace(from), knownPlace(to)) };
  }

  @Get('route')
  @Access('anyone')
  @Reads('Sketch the way through some places along the main roads', RouteView)
  route(@Query() { place, borderPost }: RouteQuery): RouteView {
    return { km: estimateRouteKm(place, borderPost), path: pathThrough(place, borderPost) };
  }

  @Get('map')
  @Access('anyone')
  @Reads('Read where map tiles come from', MapSourceView)
  map(): MapSourceView {
    return { tileUrl: this.config.mapTileUrl, attribution: this.config.mapAttribution };
  }
}
