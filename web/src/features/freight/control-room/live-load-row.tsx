import MapIcon from '@mui/icons-material/MapOutlined';
import PhoneIcon from '@mui/icons-material/PhoneOutlined';
import { Box, IconButton, ListItemButton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { Lane } from '../../../shared/catalogues/lane';
import { formatLocal } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { COLORS } from '../../../shared/theme/colors';
import { describeAge } from '../map/age';
import { Arrival } from '../map/arrival';
import type { LiveLoad } from './control-room-queries';
import { LoadNames, StandingBadge } from './live-load-parts';

const COLUMNS = {
  display: 'grid',
  alignItems: 'start',
  columnGap: 1.5,
  rowGap: 0.5,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'minmax(0, 5fr) minmax(0, 6fr)' },
  px: 1.5,
  py: 1,
};

/** The time that goes with how it stands. */
function useDetail(load: LiveLoad, now: Date): string {
  const { t, language } = useLocale();
  const { standing, stage, lastReported, dueAt = '', openCount = 1, offerCount = 0 } = load;
  const place = usePlaceName(lastReported?.place) ?? '';
  const pickUp = formatLocal(load.pickUpDate, language, countryOf(load.pickUpPlace));
  const promised = formatLocal(
    load.deliveringTime ?? load.dropOffDate,
    language,
    countryOf(load.dropOffPlace),
  );
  if (standing === 'unassigned')
    return t('today.detail.assignBy', { time: formatLocal(dueAt, language, 'OM') });
  if (standing === 'uncovered')
    return [
      t('today.detail.pickUp', { time: pickUp }),
      openCount > 1 && t('orders.wanted', { count: openCount }),
      t('contracts.offerCount', { smart_count: offerCount }),
    ]
      .filter(Boolean)
      .join(' · ');
  if (standing === 'waiting' && lastReported)
    return t('today.detail.arrived', { place, age: describeAge(t, +now - Date.parse(lastReported.at)) });
  return stage === 'planned' && !lastReported && standing !== 'at_risk'
    ? t('today.detail.pickUp', { time: pickUp })
    : t('today.detail.promised', { time: promised });
}

interface LiveLoadRowProps {
  load: LiveLoad;
  now: Date;
  isShown: boolean;
  onShow: () => void;
}

export function LiveLoadRow({ load, now, isShown, onShow }: LiveLoadRowProps): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  const detail = useDetail(load, now);
  const { number, driver, arrival } = load;
  return (
    <Stack component="li" direction="row" sx={{ bgcolor: isShown ? COLORS.tealWash : undefined }}>
      <ListItemButton component={Link} to={`/${area}/shipments/${load._id}`} sx={COLUMNS}>
        <div>
          <Lane origin={load.pickUpPlace} destination={load.destinationPlace} />
          <LoadNames load={load} />
        </div>
        <div>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
            <StandingBadge load={load} />
            <Typography variant="caption">{detail}</Typography>
          </Box>
          {arrival && <Arrival arrival={arrival} place={load.dropOffPlace} now={now} isBrief />}
        </div>
      </ListItemButton>
      <Stack sx={{ justifyContent: 'center', pr: 0.5, '& > *': { p: { xs: 1.25, md: 0.75 } } }}>
        <IconButton aria-label={t('today.showOnMap', { number })} aria-pressed={isShown} onClick={onShow}>
          <MapIcon fontSize="small" />
        </IconButton>
        {driver?.phoneNumber && (
          <IconButton aria-label={t('today.call', { name: driver.name })} href={`tel:${driver.phoneNumber}`}>
            <PhoneIcon fontSize="small" />
          </IconButton>
        )}
      </Stack>
    </Stack>
  );
}
