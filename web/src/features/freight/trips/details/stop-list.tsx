import { Avatar, Box, Button, Stack, Typography } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { CARGO_UNITS } from '@domain/core/catalogues/cargo';
import { COUNTRIES } from '@domain/core/catalogues/countries';
import { isolate } from '@domain/core/language';
import type { StopStep } from '@domain/freight/trip-steps';
import type { Schemas, Shipment, ShipmentStop } from '../../../../shared/api/types';
import { usePlaceName } from '../../../../shared/catalogues/known-places';
import { nameIn } from '../../../../shared/catalogues/names';
import { FileButton } from '../../../../shared/files/file-button';
import { formatLocal, formatWindow } from '../../../../shared/format/dates';
import { formatDuration, formatNumber } from '../../../../shared/format/numbers';
import { useLocale } from '../../../../shared/i18n/locale';
import { COLORS } from '../../../../shared/theme/colors';
import { PLAIN_LIST } from '../../../../shared/theme/styles';
import { PhoneLink } from '../../../../shared/ui/contact';
import { Fact, Facts } from '../../../../shared/ui/facts';
import { Hint } from '../../../../shared/ui/heading';
import { useUsualWaits } from '../../shipments/shipment-queries';
import type { StopAction } from '../actions/stop-dialog';
import { HandoverException } from './handover-exception';

const StopDialog = lazy(() => import('../actions/stop-dialog'));

const NUMBER = { width: 26, height: 26, mt: 0.25, fontSize: '0.8125rem', fontWeight: 600 };
const LOOKS = {
  ahead: { color: COLORS.teal, bgcolor: COLORS.tealWash },
  done: { color: 'white', bgcolor: COLORS.teal },
  failed: { color: 'white', bgcolor: 'error.main' },
};

function Outcome({ stop }: { stop: ShipmentStop }): ReactNode {
  const { t, language } = useLocale();
  const { arrivedAt, departedAt, outcome, receiverName, receivedQuantity, proofFile, country } = stop;
  if (!arrivedAt && !outcome) return null;
  return (
    <Stack spacing={1} sx={{ mt: 1, alignItems: 'start', '& > dl': { alignSelf: 'stretch' } }}>
      <Facts dense minWidth={150}>
        <Fact label={t('stops.step.arrived')}>{arrivedAt && formatLocal(arrivedAt, language, country)}</Fact>
        <Fact label={t(`stops.step.${outcome ?? 'done'}`)}>
          {departedAt && formatLocal(departedAt, language, country)}
        </Fact>
        <Fact label={t('trips.receiverName')}>{receiverName && <bdi>{receiverName}</bdi>}</Fact>
        <Fact label={t('stops.received')}>
          {receivedQuantity !== undefined && formatNumber(receivedQuantity)}
        </Fact>
      </Facts>
      <HandoverException stop={stop} />
      {proofFile && <FileButton path={proofFile} label={t('stops.proof')} />}
    </Stack>
  );
}

interface StopEntryProps {
  shipment: Shipment;
  stop: ShipmentStop;
  usualWait?: Schemas['UsualWaitView'];
  onStep: (step: StopStep) => void;
}

function StopEntry({ shipment, stop, usualWait, onStep }: StopEntryProps): ReactNode {
  const { t, language } = useLocale();
  const { index, kind, country, contactName, cargo, quantity, outcome, allowedSteps = [] } = stop;
  // The steps and the proof of a plain load stand at the top of its page.
  const isPlain = shipment.stopCount === 2;
  const steps = allowedSteps.filter((step) => !isPlain || step === 'failed');
  const goods = [
    cargo && isolate(cargo),
    quantity && `${formatNumber(quantity)} × ${nameIn(language, CARGO_UNITS[shipment.cargoUnit])}`,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <Stack component="li" direction="row" spacing={1.5} sx={{ flex: 1, minWidth: 0 }}>
      {!isPlain && <Avatar sx={{ ...NUMBER, ...LOOKS[outcome ?? 'ahead'] }}>{index + 1}</Avatar>}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="caption" color="textSecondary">
          {t(stop.isEmptyReturn ? 'shipments.stop.emptyReturn' : `stops.kind.${kind}`)}
        </Typography>
        <Typography variant="h3">
          {[usePlaceName(stop.place), country !== 'OM' && nameIn(language, COUNTRIES[country])]
            .filter(Boolean)
            .join(' · ')}
        </Typography>
        <Typography sx={{ fontWeight: 500 }}>{formatWindow(stop, language)}</Typography>
        <Hint>
          <bdi>{stop.address}</bdi>
        </Hint>
        {goods && <Typography variant="body2">{goods}</Typography>}
        {usualWait && (
          <Hint>
            {t('waiting.usual', { time: formatDuration(usualWait.minutes), count: usualWait.tripCount })}
          </Hint>
        )}
        {contactName && (
          <Typography variant="body2" sx={{ mt: 1 }}>
            <bdi>{contactName}</bdi>
          </Typography>
        )}
        <PhoneLink number={stop.contactPhone} />
        {(!isPlain || outcome === 'failed' || (kind === 'pickup' && stop.remark !== undefined)) && (
          <Outcome stop={stop} />
        )}
        <Stack direction="row" spacing={1} sx={{ mt: 1, flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
          {steps.map((step) => (
            <Button
              key={step}
              size="small"
              variant={step === 'failed' ? 'text' : 'outlined'}
              color={step === 'failed' ? 'error' : 'primary'}
              onClick={() => onStep(step)}
            >
              {t(`stops.step.${step}`)}
            </Button>
          ))}
        </Stack>
      </Box>
    </Stack>
  );
}

export function StopList({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const [opened, setOpened] = useState<StopAction>();
  const usualWaits = useUsualWaits(shipment);
  return (
    <div>
      <Stack
        component="ol"
        aria-label={t('stops.title')}
        direction={shipment.stopCount === 2 ? { xs: 'column', sm: 'row' } : 'column'}
        spacing={2}
        sx={PLAIN_LIST}
      >
        {shipment.stops.map((stop) => (
          <StopEntry
            key={stop.index}
            shipment={shipment}
            stop={stop}
            usualWait={usualWaits.find(({ stopIndex }) => stopIndex === stop.index)}
            onStep={(step) => setOpened({ stop, step })}
          />
        ))}
      </Stack>
      <Suspense>
        {opened && <StopDialog {...opened} shipment={shipment} onClose={() => setOpened(undefined)} />}
      </Suspense>
    </div>
  );
}
