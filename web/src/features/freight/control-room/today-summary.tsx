import { Box, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Side } from '@domain/core/roles';
import { GROUP_OF } from '@domain/freight/today';
import { Lane } from '../../../shared/catalogues/lane';
import { useLocale } from '../../../shared/i18n/locale';
import { DividedList } from '../../../shared/ui/divided-list';
import { Section } from '../../../shared/ui/heading';
import { LinkRow } from '../../../shared/ui/link-list';
import { QueryView } from '../../../shared/ui/query-view';
import { useToday } from './control-room-queries';
import { GroupTiles } from './group-tiles';
import { LoadNames, StandingBadge } from './live-load-parts';

const LATE_SHOWN = 3;

/** For a home page: the day's counts and its worst trips. An account with nothing live sees none of it. */
export function TodaySummary({ side }: { side: Side }): ReactNode {
  const { t } = useLocale();
  const today = useToday(side, LATE_SHOWN);
  if (!today.isLoadingError && !today.data?.loads.length) return null;
  const late = today.data?.loads.filter(({ standing }) => GROUP_OF[standing] === 'late') ?? [];
  const open = (
    <Button component={Link} to={`/${side}/today`}>
      {t('today.open')}
    </Button>
  );
  return (
    <Section title={t('today.title')} action={open}>
      <QueryView query={today}>{({ counts }) => <GroupTiles counts={counts} />}</QueryView>
      {late.length > 0 && (
        <DividedList>
          {late.map((load) => (
            <LinkRow key={load._id} to={`/${side}/shipments/${load._id}`}>
              <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
                <Box sx={{ flex: 1, minWidth: 0 }}>
                  <Lane origin={load.pickUpPlace} destination={load.destinationPlace} variant="body1" />
                  <LoadNames load={load} />
                </Box>
                <StandingBadge load={load} />
              </Stack>
            </LinkRow>
          ))}
        </DividedList>
      )}
    </Section>
  );
}
