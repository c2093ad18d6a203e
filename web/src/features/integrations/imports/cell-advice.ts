import { CARGO_UNITS } from '@domain/core/catalogues/cargo';
import type { Named } from '@domain/core/catalogues/name-index';
import { searchTruckTypes } from '@domain/core/catalogues/truck-search';
import type { ErrorKey } from '@domain/errors';
import { COLUMNS } from '@domain/integrations/imports/columns';
import type { SheetKind } from '@domain/integrations/imports/imports';
import { nameIn } from '../../../shared/catalogues/names';
import { usePlaceSearch } from '../../../shared/catalogues/place-search';
import { useLocale } from '../../../shared/i18n/locale';

const SUGGESTIONS = 4;
/** A slip of the hand mostly leaves the first letters right. */
const SURE_LETTERS = 3;

interface BadCell {
  kind: SheetKind;
  field: string;
  value: string;
  problem: ErrorKey;
}

/** Nothing until the server has answered. */
function useLikelyPlaces(value: string): Named[] | undefined {
  const matches = usePlaceSearch(value, 'all').data;
  const others = usePlaceSearch(matches?.length === 0 ? value.slice(0, SURE_LETTERS) : '', 'all').data;
  return others ?? (matches?.length ? matches : undefined);
}

function likelyTruckTypes(value: string): Named[] {
  const matches = searchTruckTypes(value);
  return matches.length > 0 ? matches : searchTruckTypes(value.slice(0, SURE_LETTERS));
}

/** A form says "choose from the list", but a spreadsheet has none, so the likely choices are named. */
export function CellAdvice({ kind, field, value, problem }: BadCell): string {
  const { t, language } = useLocale();
  const places = useLikelyPlaces(problem === 'unknown_place' ? value : '');
  const anyOf = (names: string[]): string =>
    new Intl.ListFormat(language, { type: 'disjunction' }).format(names);

  if (problem === 'unknown_place' || problem === 'unknown_truck_type') {
    const likely = problem === 'unknown_place' ? places : likelyTruckTypes(value);
    if (!likely) return t(`errors.${problem}`);
    const names = likely.slice(0, SUGGESTIONS).map((entry) => nameIn(language, entry));
    return names.length > 0
      ? t('imports.advice.didYouMean', { names: anyOf(names) })
      : t(`imports.advice.${problem}`);
  }

  const column = COLUMNS[kind].find((each) => each.field === field);
  if (problem !== 'invalid_choice') return t(`errors.${problem}`);
  const names =
    column?.kind === 'choice'
      ? Object.keys(column.choices)
      : Object.values(CARGO_UNITS).map((unit) => nameIn(language, unit));
  return t('imports.advice.oneOf', { names: anyOf(names) });
}
