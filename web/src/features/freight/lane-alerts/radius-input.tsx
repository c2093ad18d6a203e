import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { SelectInput } from '../../../shared/forms/select-input';
import type { FieldProps } from '../../../shared/forms/use-field';
import { useLocale } from '../../../shared/i18n/locale';
import { RADII_KM, radiusInWords } from './radii';

/** A search always has a radius, so this is never optional. */
export function RadiusInput<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const { t } = useLocale();
  return (
    <SelectInput {...props} optional={false} choices={RADII_KM} labelOf={(km) => radiusInWords(km, t)} />
  );
}
