import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import { found } from '@domain/errors';
import { api } from '../../../shared/api/client';
import { useRead } from '../../../shared/api/reads';
import type { Schemas } from '../../../shared/api/types';
import { nameIn } from '../../../shared/catalogues/names';
import type { Named } from '@domain/core/catalogues/name-index';
import { WORKING_WEEK } from '../../../shared/format/weekdays';
import { noLongerThan } from '../../../shared/forms/checks';
import { DateInput } from '../../../shared/forms/date-input';
import { FieldRow } from '../../../shared/forms/field-row';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { SelectInput } from '../../../shared/forms/select-input';
import { TextInput } from '../../../shared/forms/text-input';
import { WeekdaysInput } from '../../../shared/forms/weekdays-input';
import { useConsoleLocale } from '../i18n/console-locale';

export function useGovernorates(): Named[] {
  return (
    useRead(['governorates'], () => api.GET('/api/v0.1/catalogues/governorates'), { staleTime: Infinity })
      .data ?? []
  );
}

interface BanDialogProps {
  onAdd: (ban: Schemas['TruckBanView']) => Promise<unknown>;
  onClose: () => void;
}

export function BanDialog({ onAdd, onClose }: BanDialogProps): ReactNode {
  const { t, language } = useConsoleLocale();
  const governorates = useGovernorates();
  const form = useForm({
    defaultValues: {
      governorate: '',
      weekdays: WORKING_WEEK,
      from: '',
      until: '',
      firstDay: '',
      lastDay: '',
      note: '',
    },
  });
  const { control, getValues } = form;
  return (
    <FormDialog
      title={t('admin.roads.add')}
      width="sm"
      form={form}
      submitLabel={t('common.save')}
      onSubmit={onAdd}
      onClose={onClose}
    >
      <SelectInput
        control={control}
        name="governorate"
        label={t('admin.roads.governorate')}
        choices={governorates.map(({ code }) => code)}
        labelOf={(code) => nameIn(language, found(governorates.find((each) => each.code === code)))}
      />
      <WeekdaysInput label={t('admin.roads.weekdays')} />
      <FieldRow onPhoneToo>
        <TextInput control={control} name="from" kind="time" label={t('admin.roads.from')} />
        <TextInput control={control} name="until" kind="time" label={t('admin.roads.until')} />
      </FieldRow>
      <FieldRow>
        <DateInput
          control={control}
          name="firstDay"
          optional
          label={t('admin.roads.firstDay')}
          rechecks="lastDay"
        />
        <DateInput
          control={control}
          name="lastDay"
          optional
          label={t('fleet.absence.to')}
          check={(day) => (day < getValues('firstDay') ? 'ends_before_start' : undefined)}
        />
      </FieldRow>
      <TextInput
        control={control}
        name="note"
        optional
        label={t('admin.roads.note')}
        check={noLongerThan(LIMITS.titleLength)}
      />
    </FormDialog>
  );
}
