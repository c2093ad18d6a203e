import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Alert, Box, Button, Card } from '@mui/material';
import { memo, type ReactNode, useState } from 'react';
import { useForm, type UseFormReturn, useFormState, useWatch } from 'react-hook-form';
import { ApiError } from '../../../../shared/api/api-error';
import { formatNumber, formatRials } from '../../../../shared/format/numbers';
import { checkLaneLoads } from '../../../../shared/forms/checks';
import { Form } from '../../../../shared/forms/form';
import { TextInput } from '../../../../shared/forms/text-input';
import { PriceInput } from '../../../../shared/forms/usual-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import { Hint, Section } from '../../../../shared/ui/heading';
import { Toolbar } from '../../../../shared/ui/toolbar';
import { LaneName } from '../lane-name';
import { BidSheetMenu, LaneTable, useGuides } from '../lane-table';
import type { SheetSlot, SheetSlotProps } from '../sheet-slot';
import { type Tender, type TenderLane, useBid } from '../tender-calls';
import { atLanes, bidsIn, type BidValues, bidValuesOf } from './bid-values';

const ROW = {
  display: 'grid',
  gap: 1.5,
  py: 1.5,
  alignItems: 'start',
  gridTemplateColumns: { xs: '1fr 1fr', md: 'minmax(0, 1fr) 190px 170px' },
  '& > :first-of-type': { gridColumn: { xs: 'span 2', md: 'auto' } },
  borderBottom: 1,
  borderColor: 'divider',
};

interface LaneInputsProps {
  form: UseFormReturn<BidValues>;
  lane: TenderLane;
  index: number;
  guide: number | undefined;
}

// Up to 200 of them must not be drawn again whenever the form is.
const LaneInputs = memo(function LaneInputs({ form, lane, index, guide }: LaneInputsProps): ReactNode {
  const { t } = useLocale();
  const [price, most] = [`price_${index}`, `most_${index}`] as const;
  const facts = [
    t('tenders.loadsAMonth', { loads: formatNumber(lane.loadsPerMonth) }),
    `${formatNumber(lane.distanceKm)} ${t('common.km')}`,
    guide && t('tenders.guideOf', { amount: formatRials(guide) }),
  ];
  return (
    <Box role="group" aria-label={t('tenders.laneNumber', { number: index + 1 })} sx={ROW}>
      <LaneName lane={lane} index={index}>
        <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      </LaneName>
      <PriceInput
        control={form.control}
        name={price}
        optional
        label={t('tenders.field.price')}
        checkEmpty={() => (form.getValues(most).trim() ? 'required' : undefined)}
      />
      <TextInput
        control={form.control}
        name={most}
        kind="number"
        optional
        label={t('tenders.field.most')}
        placeholder={String(lane.loadsPerMonth)}
        check={checkLaneLoads}
        rechecks={price}
      />
    </Box>
  );
});

/** A carrier's bid while it can bid, and otherwise the lanes. What was typed stays in view if the close comes first. */
export function BidForm({ tender, sheet }: { tender: Tender; sheet: SheetSlot }): ReactNode {
  const { t } = useLocale();
  const [bid, guides] = [useBid(tender), useGuides(tender)];
  const form = useForm({ defaultValues: bidValuesOf(tender) });
  const { isDirty } = useFormState({ control: form.control });
  const pricedCount = useWatch({ control: form.control, compute: (values) => bidsIn(values, tender).length });
  const [isReadingSheet, setIsReadingSheet] = useState(false);
  const mayBid = tender.allowedActions.includes('bid');
  if (!mayBid && !isDirty) return <LaneTable tender={tender} />;

  const fillIn: SheetSlotProps['onRows'] = (rows) => {
    for (const { laneId, price = '', maxLoadsPerMonth = '' } of rows) {
      const index = tender.lanes.findIndex(({ _id }) => _id === laneId);
      form.setValue(`price_${index}`, String(price), { shouldDirty: true });
      form.setValue(`most_${index}`, String(maxLoadsPerMonth), { shouldDirty: true });
    }
    form.clearErrors();
  };

  async function send(values: BidValues): Promise<void> {
    const bids = bidsIn(values, tender);
    await bid.mutateAsync(bids).catch((error: unknown) => {
      throw error instanceof ApiError ? atLanes(error, bids, tender) : error;
    });
    form.reset(values);
  }

  const state = !isDirty && tender.myBids ? 'sent' : 'unsent';
  return (
    <Section
      title={t('tenders.bid.title')}
      action={
        <Toolbar>
          <BidSheetMenu tender={tender} label={t('tenders.bid.download')} />
          {mayBid && (
            <Button startIcon={<UploadIcon />} onClick={() => setIsReadingSheet(true)}>
              {t('tenders.bid.upload')}
            </Button>
          )}
        </Toolbar>
      }
    >
      <Card sx={{ pt: 1.5 }}>
        <Form
          savesAgain
          form={form}
          about={tender._id}
          submitLabel={t('tenders.bid.send')}
          canSubmit={mayBid && pricedCount > 0}
          onSubmit={send}
        >
          <Hint>{t('tenders.bid.hint')}</Hint>
          <div>
            {tender.lanes.map((lane, index) => (
              <LaneInputs key={lane._id} form={form} lane={lane} index={index} guide={guides.get(lane._id)} />
            ))}
          </div>
          {pricedCount > 0 && (
            <Alert role="status" severity={state === 'sent' ? 'success' : 'warning'}>
              {t(`tenders.bid.${mayBid ? state : 'late'}`, { priced: pricedCount, total: tender.laneCount })}
            </Alert>
          )}
        </Form>
      </Card>
      {isReadingSheet && sheet({ onRows: fillIn, onClose: () => setIsReadingSheet(false) })}
    </Section>
  );
}
