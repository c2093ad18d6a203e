import { Alert, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { type LaneAward, loadsByCarrier } from '@domain/contracts/allocation';
import { LIMITS } from '@domain/core/limits';
import { toRials } from '@domain/core/money';
import { formatNumber } from '../../../../shared/format/numbers';
import { CheckboxInput } from '../../../../shared/forms/checkbox-input';
import { checkCountUpTo, countIn } from '../../../../shared/forms/checks';
import { FieldRow } from '../../../../shared/forms/field-row';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { TextInput } from '../../../../shared/forms/text-input';
import { useLocale } from '../../../../shared/i18n/locale';
import { Money } from '../../../../shared/ui/money';
import { LaneName } from '../lane-name';
import type { Tender } from '../tender-calls';
import { bidderName, type MatrixLane } from './bid-lanes';

type Values = Record<`loads_${number}`, string> & Record<`isBackup_${number}`, boolean>;

interface LaneAwardDialogProps {
  tender: Tender;
  lane: MatrixLane;
  awarded: LaneAward | undefined;
  onSave: (award: LaneAward) => void;
  onClose: () => void;
}

function valuesOf({ bids }: MatrixLane, awarded: LaneAward | undefined): Values {
  const fields = bids.flatMap(({ carrierId }, index): [string, string | boolean][] => [
    [
      `loads_${index}`,
      String(awarded?.primaries.find((each) => each.carrierId === carrierId)?.loadsPerMonth ?? ''),
    ],
    [`isBackup_${index}`, awarded?.backups.includes(carrierId) ?? false],
  ]);
  return Object.fromEntries(fields) as Values;
}

function awardIn(values: Partial<Values>, { laneId, bids }: MatrixLane): LaneAward {
  const shares = bids.map(({ carrierId }, index) => ({
    carrierId,
    loadsPerMonth: countIn(values[`loads_${index}`] ?? ''),
  }));
  const primaries = shares.filter(({ loadsPerMonth }) => loadsPerMonth > 0);
  const backups = shares.filter(
    ({ loadsPerMonth }, index) => primaries.length > 0 && loadsPerMonth === 0 && values[`isBackup_${index}`],
  );
  return { laneId, primaries, backups: backups.map(({ carrierId }) => carrierId) };
}

export function LaneAwardDialog({ tender, lane, awarded, onSave, onClose }: LaneAwardDialogProps): ReactNode {
  const { t } = useLocale();
  const form = useForm({ defaultValues: valuesOf(lane, awarded) });
  const { control } = form;
  const award = awardIn(useWatch({ control }), lane);
  const given = [...loadsByCarrier([award]).values()].reduce((sum, loads) => sum + loads, 0);
  const isAboveVolume = given > lane.loadsPerMonth;
  return (
    <FormDialog
      title={t('tenders.matrix.changeLane', { number: lane.index + 1 })}
      width="sm"
      form={form}
      submitLabel={t('common.confirm')}
      canSubmit={!isAboveVolume}
      onSubmit={() => onSave(award)}
      onClose={onClose}
    >
      <LaneName lane={lane.lane} index={lane.index} />
      {lane.bids.map(({ carrierId, priceBaisa, maxLoadsPerMonth }, index) => (
        <Stack key={carrierId} role="group" aria-label={bidderName(tender, carrierId)} spacing={1}>
          <Typography sx={{ fontWeight: 600 }}>
            <bdi>{bidderName(tender, carrierId)}</bdi> · <Money rials={toRials(priceBaisa)} />
          </Typography>
          <FieldRow onPhoneToo>
            <TextInput
              control={control}
              name={`loads_${index}`}
              kind="number"
              optional
              label={t('tenders.field.loads')}
              hint={t('tenders.matrix.upTo', { loads: formatNumber(maxLoadsPerMonth) })}
              check={(typed) =>
                checkCountUpTo(LIMITS.loadsPerLane)(typed) ??
                (countIn(typed) > maxLoadsPerMonth ? 'above_bid_limit' : undefined)
              }
            />
            {!award.primaries.some((each) => each.carrierId === carrierId) && (
              <CheckboxInput
                control={control}
                name={`isBackup_${index}`}
                label={t('tenders.matrix.asBackup')}
              />
            )}
          </FieldRow>
        </Stack>
      ))}
      <Alert role="status" severity={isAboveVolume ? 'error' : 'info'}>
        {t('tenders.matrix.given', { given: formatNumber(given), total: formatNumber(lane.loadsPerMonth) })}{' '}
        {t(isAboveVolume ? 'errors.above_lane_volume' : 'tenders.matrix.backupOrder')}
      </Alert>
    </FormDialog>
  );
}
