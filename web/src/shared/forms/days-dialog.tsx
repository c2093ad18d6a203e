import type { ReactNode } from 'react';
import { useLocale } from '../i18n/locale';
import type { Days } from '../routing/list-address';
import type { FilterDialogProps } from '../ui/filter-bar';
import { DateInput } from './date-input';
import { FieldRow } from './field-row';
import { FilterFormDialog } from './filter-form-dialog';

export default function DaysDialog({ days, ...props }: FilterDialogProps & { days: Days }): ReactNode {
  const { t } = useLocale();
  return (
    <FilterFormDialog
      {...props}
      names={['from', 'to']}
      filters={days}
      labelOf={(name) => t(`common.days.${name}`)}
    >
      {(field) => (
        <FieldRow>
          <DateInput {...field('from')} />
          <DateInput {...field('to')} />
        </FieldRow>
      )}
    </FilterFormDialog>
  );
}
