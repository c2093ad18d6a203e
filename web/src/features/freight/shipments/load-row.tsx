import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { isolate } from '@domain/core/language';
import type { ShipmentOffer } from '../../../shared/api/types';
import { Lane } from '../../../shared/catalogues/lane';
import { truckTypeName } from '../../../shared/catalogues/names';
import { formatLocal } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { COLORS } from '../../../shared/theme/colors';
import { Hint } from '../../../shared/ui/heading';
import { LinkRow } from '../../../shared/ui/link-list';

/** By the row's own width, since a contract's page shows it in a narrow column. */
const WIDE = '@780';

const GRID = {
  // A long status goes under the price, where the two do not fit side by side.
  display: { '@': 'flex', [WIDE]: 'grid' },
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  alignItems: 'center',
  columnGap: 2,
  rowGap: 0.75,
  gridTemplateColumns: 'minmax(0, 4fr) minmax(0, 3fr) 130px 230px',
  gridTemplateAreas: '"lane when price badge"',
};

export type RowLoad = Pick<
  ShipmentOffer['shipment'],
  'number' | 'pickUpPlace' | 'pickUpDate' | 'destinationPlace' | 'truckType' | 'stopCount'
>;

interface LoadRowProps {
  to: string;
  load: RowLoad;
  /** Beside the number: the cargo, or the other party. */
  note: string | undefined;
  contractNumber?: string;
  deadline?: string;
  /** Of an order: how many, or which of them. */
  trucks?: string;
  /** What people know it by: the reference and the plate. */
  codes?: (string | undefined)[];
  price: ReactNode;
  badge: ReactNode;
}

/** A load at a glance: origin → destination, date, truck and price. */
export function LoadRow({
  to,
  load,
  note,
  contractNumber,
  deadline,
  trucks,
  codes = [],
  price,
  badge,
}: LoadRowProps): ReactNode {
  const { t, language } = useLocale();
  return (
    <LinkRow to={to}>
      <Box sx={GRID}>
        <Box sx={{ gridArea: 'lane', width: '100%' }}>
          <Lane origin={load.pickUpPlace} destination={load.destinationPlace} variant="body1" />
          <Hint sx={{ display: 'flex', gap: 1.5 }}>
            <Box component="bdi" dir="ltr" sx={{ flexShrink: 0 }}>
              {contractNumber ? `${load.number} · ${contractNumber}` : load.number}
            </Box>
            <Typography component="bdi" variant="inherit" noWrap>
              {note}
            </Typography>
          </Hint>
          {codes.some(Boolean) && (
            <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
              {codes.flatMap((code) => (code ? isolate(code) : [])).join(' · ')}
            </Typography>
          )}
        </Box>
        <Box
          sx={{
            gridArea: 'when',
            width: '100%',
            display: { '@': 'flex', [WIDE]: 'block' },
            flexWrap: 'wrap',
            columnGap: 1.5,
          }}
        >
          <Typography variant="body2" sx={{ fontWeight: 500 }}>
            {formatLocal(load.pickUpDate, language, countryOf(load.pickUpPlace))}
          </Typography>
          <Hint>
            {[
              truckTypeName(load.truckType, language),
              trucks,
              load.stopCount > 2 && t('stops.count', { count: load.stopCount }),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Hint>
          {deadline && (
            <Typography variant="body2" sx={{ color: COLORS.amberInk }}>
              {deadline}
            </Typography>
          )}
        </Box>
        <Typography color="primary" sx={{ gridArea: 'price', fontWeight: 600, textAlign: { [WIDE]: 'end' } }}>
          {price}
        </Typography>
        <Box sx={{ gridArea: 'badge', textAlign: 'end' }}>{badge}</Box>
      </Box>
    </LinkRow>
  );
}
