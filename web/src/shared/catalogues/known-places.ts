import { useEffect } from 'react';
import { MAIN_PLACES, mainPlaceByCode } from '@domain/core/catalogues/main-places';
import { placeAbroadByCode, PLACES_ABROAD } from '@domain/core/catalogues/places-abroad';
import { LIMITS } from '@domain/core/limits';
import { api, dataOf } from '../api/client';
import type { Schemas } from '../api/types';
import { useLocale } from '../i18n/locale';
import { createStore, useStore } from '../state/store';
import { nameIn } from './names';

export type KnownPlace = Schemas['PlaceView'];

const ASK_AGAIN_MS = 10_000;

/** Pages carry the main places and those abroad, and ask for the others as they meet them. `null` is one that was not answered. */
const known = createStore<ReadonlyMap<string, KnownPlace | null>>(
  new Map([...MAIN_PLACES, ...PLACES_ABROAD].map((place) => [place.code, place])),
);
const asked = new Set<string>();
const waiting: string[] = [];

export function rememberPlace(place: KnownPlace): void {
  known.set(new Map(known.get()).set(place.code, place));
}

async function fetchPlaces(codes: string[]): Promise<void> {
  const places = await dataOf(
    api.GET('/api/v0.1/catalogues/places', { params: { query: { code: codes } } }),
  ).catch(() => {
    setTimeout(() => void fetchPlaces(codes), ASK_AGAIN_MS);
    return [];
  });
  const answers = codes.map(
    (code) => [code, places.find((place) => place.code === code) ?? known.get().get(code) ?? null] as const,
  );
  known.set(new Map([...known.get(), ...answers]));
}

/** All the rows of a list ask in the same moment, and share one request. */
function askFor(code: string): void {
  if (!placeCodeIn(code) || known.get().has(code) || asked.has(code)) return;
  asked.add(code);
  if (waiting.push(code) > 1) return;
  setTimeout(() => {
    while (waiting.length > 0) void fetchPlaces(waiting.splice(0, LIMITS.placesAskedFor));
  });
}

/** What is known so far, which will come to hold these codes. */
export function usePlaces(codes: (string | undefined)[]): ReadonlyMap<string, KnownPlace | null> {
  useEffect(() => {
    for (const code of codes) if (code) askFor(code);
  }, [codes]);
  return useStore(known);
}

export function usePlace(code: string | undefined): KnownPlace | undefined {
  return usePlaces([code]).get(code ?? '') ?? undefined;
}

/** A code is made of the English name, and stands in for it if the server cannot be asked. */
export function usePlaceName(code: string | undefined): string | undefined {
  const { language } = useLocale();
  const place = usePlaces([code]).get(code ?? '');
  if (place) return nameIn(language, place);
  return placeCodeIn(code) && place === undefined ? '…' : code;
}

/** The text, if it has the form of a code: a main place's, or a locality's, which ends with its wilayat's. */
export function placeCodeIn(text = ''): string | undefined {
  const isLocality =
    /^[a-z-]{1,100}$/.test(text) && MAIN_PLACES.some(({ code }) => text.endsWith(`-${code}`));
  return isLocality ? text : (mainPlaceByCode(text) ?? placeAbroadByCode(text))?.code;
}
