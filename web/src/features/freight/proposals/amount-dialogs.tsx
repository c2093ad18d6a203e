import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import {
  DEDUCTION_TYPES,
  type DeductionType,
  EXTRA_TYPES,
  type ExtraType,
} from '@domain/ledger/charge-lines';
import { LINE_NAMES } from '@domain/ledger/line-words';
import type { Breakdown, Shipment, StopClock } from '../../../shared/api/types';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { formatDateTime } from '../../../shared/format/dates';
import { baisaOf, formatDuration, formatRials, sumOf } from '../../../shared/format/numbers';
import { noLongerThan, priceIn } from '../../../shared/forms/checks';
import { FieldRow } from '../../../shared/forms/field-row';
import { PhotosInput } from '../../../shared/forms/file-input';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { ReasonInput } from '../../../shared/forms/reason-input';
import { SelectInput } from '../../../shared/forms/select-input';
import { TextInput } from '../../../shared/forms/text-input';
import { PriceInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { previewAt } from '../../ledger/breakdown-preview';
import { MoneyChange } from '../../ledger/money-change';
import { BreakdownLines } from '../../ledger/money-lines';
import type { DialogProps } from '../shipments/shipment-actions';
import { checkDeductionFrom, isIncluded, may, sideIn } from '../shipments/shipment-state';
import { hasException } from '../trips/details/handover-exception';
import { ClockFacts, describePaid, minutesIn } from './clock-facts';
import { usePropose } from './proposal-calls';

export function ExtraDialog({ shipment, clock, onClose }: DialogProps & { clock?: StopClock }): ReactNode {
  const { t, language } = useLocale();
  const propose = usePropose(shipment);
  const place = usePlaceName(clock?.place) ?? '';
  const form = useForm({
    defaultValues: {
      type: (clock ? 'waiting' : 'labour') as ExtraType,
      name: '',
      amount: clock?.amount ? formatRials(clock.amount) : '',
      reason: clock
        ? t('waiting.reason', {
            place,
            time: formatDuration(minutesIn(clock, new Date(clock.leftAt ?? clock.startsAt))),
            hours: shipment.freeHours,
          })
        : '',
      photos: [] as File[],
    },
  });
  const { control } = form;
  const [type, amount] = useWatch({ control, name: ['type', 'amount'] });
  return (
    <FormDialog
      title={t(clock ? 'waiting.claim' : 'proposals.action.claim_extra')}
      width="sm"
      form={form}
      submitLabel={t('proposals.sendClaim')}
      onClose={onClose}
      onSubmit={({ name, ...values }) =>
        propose.mutateAsync({
          ...values,
          kind: 'extra',
          name: type === 'other' ? name : undefined,
          stopIndex: clock?.stopIndex,
        })
      }
    >
      {clock ? (
        <ClockFacts clock={clock} />
      ) : (
        <SelectInput
          control={control}
          name="type"
          label={t('proposals.type')}
          choices={EXTRA_TYPES}
          labelOf={(kind) => LINE_NAMES[kind][language]}
        />
      )}
      {type === 'other' && (
        <TextInput
          control={control}
          name="name"
          label={t('proposals.name')}
          check={noLongerThan(LIMITS.titleLength)}
        />
      )}
      <PriceInput
        control={control}
        name="amount"
        label={t('proposals.amount')}
        hint={clock && t('waiting.byClock', { paid: describePaid(t, clock.paidHours, clock.amount) })}
      />
      {shipment.rates && (
        <BreakdownLines breakdown={previewAt(baisaOf(priceIn(amount) ?? 0), shipment.rates)} side="carrier" />
      )}
      <ReasonInput label={t('common.requiredReason')} />
      <PhotosInput />
      <Hint>{t('proposals.consequence.claim')}</Hint>
    </FormDialog>
  );
}

function likelyCauseOf({ stops }: Shipment): DeductionType {
  return stops.some(({ damagedQuantity }) => damagedQuantity) ? 'damage' : 'shortage';
}

/** What the deal comes to with another price for its freight. Its extras stay as they are. */
export function FreightPreview({
  shipment,
  priceBaisa,
}: {
  shipment: Shipment;
  priceBaisa: number;
}): ReactNode {
  const { rates, breakdown: freight, linesTotal: before = freight } = shipment;
  if (!rates || !freight || !before || isIncluded(shipment)) return null;
  const changed = previewAt(priceBaisa, rates);
  const parts = (Object.keys(before) as (keyof Breakdown)[]).map((part) => [
    part,
    sumOf([before[part], -freight[part], changed[part]]),
  ]);
  return (
    <MoneyChange before={before} after={Object.fromEntries(parts) as Breakdown} side={sideIn(shipment)} />
  );
}

export function DeductionDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t, language } = useLocale();
  const propose = usePropose(shipment);
  const { agreedPrice = 0, settlesAt, stops } = shipment;
  const form = useForm({
    defaultValues: {
      type: likelyCauseOf(shipment),
      amount: '',
      reason: stops.find(hasException)?.remark ?? '',
      photos: [] as File[],
    },
  });
  const { control } = form;
  const amount = Math.min(priceIn(useWatch({ control, name: 'amount' })) ?? 0, agreedPrice);
  return (
    <FormDialog
      title={t('proposals.action.propose_deduction')}
      width="sm"
      form={form}
      submitLabel={t('proposals.send')}
      onSubmit={(values) => propose.mutateAsync({ ...values, kind: 'deduction' })}
      onClose={onClose}
    >
      <FieldRow onPhoneToo>
        <SelectInput
          control={control}
          name="type"
          label={t('proposals.type')}
          choices={DEDUCTION_TYPES}
          labelOf={(cause) => t(`proposals.cause.${cause}`)}
        />
        <PriceInput
          control={control}
          name="amount"
          label={t('proposals.amount')}
          check={checkDeductionFrom(shipment)}
        />
      </FieldRow>
      <FreightPreview shipment={shipment} priceBaisa={baisaOf(agreedPrice) - baisaOf(amount)} />
      <ReasonInput label={t('common.requiredReason')} />
      <PhotosInput />
      <Hint>
        {t('proposals.consequence.deduction')}{' '}
        {settlesAt &&
          !shipment.deliveryDoubt &&
          may(shipment, 'dispute') &&
          t('proposals.paidAnyway', { time: formatDateTime(settlesAt, language) })}
      </Hint>
    </FormDialog>
  );
}
