import { Alert, Card, Divider, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { muscatDayOf } from '@domain/core/calendar';
import { LIMITS } from '@domain/core/limits';
import { CheckboxInput } from '../../../../shared/forms/checkbox-input';
import { checkMonths, noLongerThan } from '../../../../shared/forms/checks';
import { DateInput } from '../../../../shared/forms/date-input';
import { FieldRow } from '../../../../shared/forms/field-row';
import { Form } from '../../../../shared/forms/form';
import { TextInput } from '../../../../shared/forms/text-input';
import { useLocale } from '../../../../shared/i18n/locale';
import { Hint } from '../../../../shared/ui/heading';
import { AudienceInputs } from '../../../core/network/audience-inputs';
import { WaitingInputs } from '../../../core/offers/waiting-terms';
import { ClosingInputs } from '../closing-inputs';
import type { SheetSlot } from '../sheet-slot';
import type { Tender } from '../tender-calls';
import { LaneDialog } from './lane-dialog';
import { LanesInput } from './lanes-input';
import { type LaneValues, laneValuesOf, type TenderValues, tenderValuesOf, withLanes } from './tender-values';

interface TenderFormProps {
  /** The one being edited. */
  tender?: Tender;
  error: unknown;
  sheet: SheetSlot;
  onSubmit: (values: TenderValues) => Promise<unknown>;
}

export function TenderForm({ tender, error, sheet, onSubmit }: TenderFormProps): ReactNode {
  const { t } = useLocale();
  const [today] = useState(() => muscatDayOf(new Date()));
  const form = useForm({ defaultValues: tenderValuesOf(today, tender) });
  const { control } = form;
  const [lanes, isDraft] = useWatch({ control, name: ['lanes', 'isDraft'] });
  const [opened, setOpened] = useState<number | 'sheet'>();
  const isPublished = tender !== undefined && tender.status !== 'draft';
  const setLanes = (next: LaneValues[]): void =>
    form.setValue('lanes', next, { shouldDirty: true, shouldValidate: true });
  const close = (): void => setOpened(undefined);
  const firstLabel = isDraft ? 'tenders.form.saveDraft' : 'tenders.action.publish';
  return (
    <Card sx={{ maxWidth: 920, pt: 1.5 }}>
      <Form
        form={form}
        about={tender?._id}
        submitLabel={t(tender ? 'common.save' : firstLabel)}
        cancel={`/client/tenders/${tender?._id ?? ''}`}
        onSubmit={onSubmit}
      >
        <TextInput
          control={control}
          name="title"
          label={t('tenders.field.title')}
          check={noLongerThan(LIMITS.titleLength)}
        />
        {isPublished ? (
          <Alert severity="info" role="note">
            {t('tenders.form.frozen')}
          </Alert>
        ) : (
          <>
            <LanesInput error={error} onEdit={setOpened} onImport={() => setOpened('sheet')} />
            <Divider />
            <FieldRow>
              <DateInput
                control={control}
                name="startDate"
                label={t('tenders.field.start')}
                earliest={today}
              />
              <TextInput
                control={control}
                name="contractDuration"
                kind="number"
                label={t('contracts.duration')}
                suffix={t('contracts.monthsUnit')}
                check={checkMonths}
              />
            </FieldRow>
            <WaitingInputs />
          </>
        )}
        <Divider />
        <Stack spacing={2} sx={{ maxWidth: 480 }}>
          <ClosingInputs />
          <AudienceInputs />
        </Stack>
        <TextInput
          control={control}
          name="notes"
          kind="paragraphs"
          optional
          label={t('tenders.field.notes')}
          check={noLongerThan(LIMITS.notesLength)}
        />
        {!tender && <CheckboxInput control={control} name="isDraft" label={t('tenders.form.keepDraft')} />}
        {!tender && !isDraft && <Hint>{t('tenders.consequence.publish')}</Hint>}
      </Form>
      {/* Outside the form, which would otherwise hear their submit events. */}
      {typeof opened === 'number' && (
        <LaneDialog
          title={
            opened < lanes.length
              ? t('tenders.form.editLane', { number: opened + 1 })
              : t('tenders.form.addLane')
          }
          lane={
            lanes[opened] ??
            laneValuesOf({ origin: lanes.at(-1)?.origin, truckType: lanes.at(-1)?.truckType })
          }
          onSave={(lane) => setLanes(lanes.toSpliced(opened, 1, lane))}
          onClose={close}
        />
      )}
      {opened === 'sheet' &&
        sheet({ onRows: (rows) => setLanes(withLanes(lanes, rows.map(laneValuesOf))), onClose: close })}
    </Card>
  );
}
