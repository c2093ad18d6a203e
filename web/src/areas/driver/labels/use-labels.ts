import { CARGO_UNIT_CODES, CARGO_UNITS } from '@domain/core/catalogues/cargo';
import type { DriverLanguage } from '@domain/core/language';
import type { Schemas } from '../../../shared/api/types';
import { useStore } from '../../../shared/state/store';
import type { DriverLabels } from './en';
import { wordingStore } from './wording';

type Namer = (named: Schemas['NamesView']) => string;

export function useLabels(): {
  labels: DriverLabels;
  language: DriverLanguage;
  isRightToLeft: boolean;
  nameOf: Namer;
  unitOf: Namer;
} {
  const { labels, language } = useStore(wordingStore);
  const isRightToLeft = language === 'ar' || language === 'ur';
  // Places have the two names of the road signs, and a reader of Urdu knows the Arabic letters.
  const nameOf: Namer = ({ nameEn, nameAr }) => (isRightToLeft ? nameAr : nameEn);
  const unitOf: Namer = (unit) => {
    // By its name, since a trip gives the code `other` to the units that released pages do not know.
    const code = CARGO_UNIT_CODES.find((each) => CARGO_UNITS[each].nameEn === unit.nameEn);
    return (code && labels.units?.[code]) ?? nameOf(unit);
  };
  return { labels, language, isRightToLeft, nameOf, unitOf };
}
