import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm, useFormContext } from 'react-hook-form';
import type { Day } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import { formatDate } from '../../shared/format/dates';
import { checkName } from '../../shared/forms/checks';
import { DateInput } from '../../shared/forms/date-input';
import { FieldRow } from '../../shared/forms/field-row';
import { FormDialog } from '../../shared/forms/form-dialog';
import { TextInput } from '../../shared/forms/text-input';
import { useLocale } from '../../shared/i18n/locale';
import { useMarkAvailable, useMarkUnavailable } from './fleet-commands';
import { type Member, nameOf } from './members';

export function AbsenceInputs(): ReactNode {
  const { t } = useLocale();
  const { control, getValues } = useFormContext<Record<'from' | 'to' | 'reason', string>>();
  return (
    <>
      <FieldRow>
        <DateInput control={control} name="from" label={t('fleet.absence.from')} rechecks="to" />
        <DateInput
          control={control}
          name="to"
          optional
          label={t('fleet.absence.to')}
          check={(day) => (day < getValues('from') ? 'ends_before_start' : undefined)}
        />
      </FieldRow>
      <TextInput
        control={control}
        name="reason"
        optional
        label={t('fleet.absence.reason')}
        check={checkName}
      />
    </>
  );
}

export function AbsenceDialog({
  member,
  firstDay,
  onClose,
}: {
  member: Member;
  firstDay: Day;
  onClose: () => void;
}): ReactNode {
  const { t, language } = useLocale();
  const [mark, clear] = [useMarkUnavailable(member), useMarkAvailable(member)];
  const form = useForm({ defaultValues: { from: firstDay, to: '', reason: '' } });
  return (
    <FormDialog
      title={t('fleet.absence.title', { name: isolate(nameOf(member)) })}
      form={form}
      about={member._id}
      submitLabel={t('fleet.absence.mark')}
      onSubmit={(days) => mark.mutateAsync(days)}
      onClose={onClose}
    >
      {member.unavailable.map((absence) => (
        <Alert
          key={absence.from}
          severity="info"
          role="note"
          icon={false}
          action={
            <Button
              color="inherit"
              size="small"
              disabled={clear.isPending}
              onClick={() => clear.mutate(absence)}
            >
              {t('fleet.absence.clear')}
            </Button>
          }
        >
          {t('fleet.board.span', {
            from: formatDate(absence.from, language),
            to: formatDate(absence.to, language),
          })}{' '}
          <bdi>{absence.reason}</bdi>
        </Alert>
      ))}
      <AbsenceInputs />
    </FormDialog>
  );
}
