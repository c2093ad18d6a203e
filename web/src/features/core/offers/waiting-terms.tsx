import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Language } from '@domain/core/language';
import { LIMITS } from '@domain/core/limits';
import { toRials } from '@domain/core/money';
import { SUGGESTED_HOURLY_BAISA, UNSTATED_WAITING, wordWaitingTerms } from '@domain/core/waiting-terms';
import { baisaOf } from '../../../shared/format/numbers';
import { checkCountUpTo } from '../../../shared/forms/checks';
import { FieldRow } from '../../../shared/forms/field-row';
import { TextInput } from '../../../shared/forms/text-input';
import { PriceInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';

export interface WaitingValues {
  freeHours: string;
  waitingRate: string;
}

interface Stated {
  freeHours?: number;
  waitingRate?: number;
}

/** A record's own terms, or the usual ones for a new one. */
export function waitingValuesOf({ freeHours, waitingRate }: Stated): WaitingValues {
  if (freeHours === undefined)
    return {
      freeHours: String(UNSTATED_WAITING.freeHours),
      waitingRate: String(toRials(SUGGESTED_HOURLY_BAISA)),
    };
  return { freeHours: String(freeHours), waitingRate: String(waitingRate ?? '') };
}

export function describeWaiting(
  { freeHours, waitingRate }: Stated & { freeHours: number },
  language: Language,
): string {
  return wordWaitingTerms({ freeHours, hourlyBaisa: waitingRate && baisaOf(waitingRate) })[language];
}

export function WaitingInputs(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<WaitingValues>();
  return (
    <FieldRow onPhoneToo>
      <TextInput
        control={control}
        name="freeHours"
        kind="number"
        label={t('waiting.freeHours')}
        hint={t('waiting.freeHoursHint')}
        check={checkCountUpTo(LIMITS.freeHours)}
      />
      <PriceInput
        control={control}
        name="waitingRate"
        optional
        label={t('waiting.rate')}
        hint={t('waiting.rateHint')}
      />
    </FieldRow>
  );
}
