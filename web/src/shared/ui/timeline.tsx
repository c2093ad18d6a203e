import { Box, Button, Card, Stack, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { isolate } from '@domain/core/language';
import { INCIDENT_KINDS, INCIDENT_NAMES } from '@domain/freight/incidents';
import type { TimelineRow } from '../api/types';
import { usePlaceName } from '../catalogues/known-places';
import { FileButton } from '../files/file-button';
import { formatDateTime } from '../format/dates';
import { fullNameOf } from '../format/names';
import { useLocale } from '../i18n/locale';
import { COLORS } from '../theme/colors';
import { PLAIN_LIST } from '../theme/styles';
import { Hint, Section } from './heading';
import { Money } from './money';
import { QueryView } from './query-view';

const ROWS_AT_FIRST = 6;

const ROW = {
  position: 'relative',
  alignItems: 'flex-start',
  pl: 3,
  '&::before': {
    content: '""',
    position: 'absolute',
    left: 0,
    top: 6,
    width: 10,
    height: 10,
    borderRadius: '50%',
    bgcolor: COLORS.tealBright,
  },
  '&:first-of-type::before': { bgcolor: COLORS.amber },
  '&:not(:last-of-type)': {
    pb: 2,
    '&::after': {
      content: '""',
      position: 'absolute',
      left: 4,
      top: 20,
      bottom: -2,
      width: 2,
      bgcolor: 'divider',
    },
  },
};

function Row({ row }: { row: TimelineRow }): ReactNode {
  const { t, language } = useLocale();
  const place = usePlaceName(row.place);
  const incident = INCIDENT_KINDS.find((kind) => kind === row.incidentKind);
  const at = row.happenedAt ?? row.created_at;
  // A losing offer is named by its carrier, beside its price, rather than by the client who chose another.
  const party = row.event === 'offer_outbid' ? row.carrier : row.actor;
  const addressee = row.event === 'offer_countered' && row.carrier && fullNameOf(row.carrier);
  const who = row.driverName ?? (party && fullNameOf(party));
  const isByLuban = row.isByLuban && party === row.actor;
  const agent = row.apiKeyName
    ? t('account.apiKeyNamed', { name: isolate(row.apiKeyName) })
    : (row.personName ?? row.actingReason);
  return (
    <Stack component="li" sx={ROW}>
      <Typography variant="body2" sx={{ fontWeight: 600 }}>
        {t(`timeline.${row.event}`)}
        {place && ` · ${place}`}
        {incident && ` · ${INCIDENT_NAMES[incident][language]}`}
      </Typography>
      <Typography
        variant="body2"
        sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.5, maxWidth: '100%' }}
      >
        {who && <bdi>{isByLuban ? t('account.byLubanFor', { name: isolate(who) }) : who}</bdi>}
        {addressee && (
          <span>
            {t('common.lane.to')} <bdi>{addressee}</bdi>
          </span>
        )}
        {row.price !== undefined && <Money rials={row.price} />}
      </Typography>
      {agent && party === row.actor && (
        <Hint sx={{ maxWidth: '100%' }}>
          <bdi>{agent}</bdi>
        </Hint>
      )}
      <Typography component="time" dateTime={at} variant="caption" color="textSecondary">
        {formatDateTime(at, language)}
      </Typography>
      {row.reason && (
        <Typography
          dir="auto"
          variant="body2"
          sx={{
            maxWidth: '100%',
            mt: 0.75,
            px: 1.25,
            py: 0.75,
            borderRadius: 1,
            whiteSpace: 'pre-line',
            bgcolor: 'background.default',
          }}
        >
          {row.reason}
        </Typography>
      )}
      {row.file && (
        <Box sx={{ mt: 0.75 }}>
          <FileButton path={row.file} label={t('common.file.attached')} iconSize={22} />
        </Box>
      )}
    </Stack>
  );
}

export function Timeline({ query }: { query: UseQueryResult<TimelineRow[]> }): ReactNode {
  const { t } = useLocale();
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Section title={t('common.timeline')}>
      <QueryView query={query}>
        {(rows) => (
          <Card sx={{ p: 2 }}>
            <Box component="ol" sx={PLAIN_LIST}>
              {rows.slice(0, showsAll ? undefined : ROWS_AT_FIRST).map((row) => (
                <Row key={row._id} row={row} />
              ))}
            </Box>
            {rows.length > ROWS_AT_FIRST && (
              <Button
                fullWidth
                size="small"
                aria-expanded={showsAll}
                onClick={() => setShowsAll(!showsAll)}
                sx={{ mt: 1.5 }}
              >
                {t(showsAll ? 'common.showLess' : 'common.showMore')}
              </Button>
            )}
          </Card>
        )}
      </QueryView>
    </Section>
  );
}
