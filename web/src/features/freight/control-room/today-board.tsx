import { Alert, Box, Button, Stack, type Theme, useMediaQuery } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { GROUP_OF, type TodayGroup } from '@domain/freight/today';
import { useLocale } from '../../../shared/i18n/locale';
import { useNow } from '../../../shared/state/use-now';
import { DividedList } from '../../../shared/ui/divided-list';
import type { LiveLoad } from './control-room-queries';
import { LiveLoadRow } from './live-load-row';
import { TodayMap } from './today-map';

const ROWS_AT_A_TIME = 50;

const COLUMNS = {
  display: 'grid',
  gap: 2,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 13fr) minmax(0, 7fr)' },
};

/** The list and the map of live loads. Choosing in either shows in the other. */
export function TodayBoard({ all, group }: { all: LiveLoad[]; group: TodayGroup | undefined }): ReactNode {
  const { t } = useLocale();
  const now = useNow();
  const isWide = useMediaQuery((theme: Theme) => theme.breakpoints.up('lg'));
  const [wantsMap, setWantsMap] = useState(false);
  const [rowCount, setRowCount] = useState(ROWS_AT_A_TIME);
  const [shownId, setShownId] = useState<string>();
  const [chosenIds, setChosenIds] = useState<string[]>();
  const top = useRef<HTMLDivElement>(null);

  const ofGroup = all.filter(({ standing }) => !group || GROUP_OF[standing] === group);
  const loads = ofGroup.filter(({ _id }) => chosenIds?.includes(_id) ?? true);

  function show(id: string): void {
    setShownId(id === shownId ? undefined : id);
    setWantsMap(true);
    if (!isWide) top.current?.scrollIntoView();
  }
  function choose(ids: string[] | undefined): void {
    setChosenIds(ids);
    setShownId(ids?.length === 1 ? ids[0] : undefined);
  }

  const map = (
    <TodayMap
      loads={loads}
      shown={loads.find(({ _id }) => _id === shownId)}
      choice={String(chosenIds)}
      height={isWide ? 'clamp(360px, 100dvh - 300px, 760px)' : 340}
      onChoose={choose}
    />
  );
  return (
    <Box ref={top} sx={{ ...COLUMNS, scrollMarginTop: 72 }}>
      <Stack spacing={1.5}>
        {!isWide && (
          <Button variant="outlined" aria-expanded={wantsMap} onClick={() => setWantsMap(!wantsMap)}>
            {t(wantsMap ? 'today.hideMap' : 'today.showMap')}
          </Button>
        )}
        {!isWide && wantsMap && map}
        {chosenIds && (
          <Alert
            role="status"
            severity="info"
            action={<Button onClick={() => choose(undefined)}>{t('today.showAll')}</Button>}
            sx={{ alignItems: 'center' }}
          >
            {t('today.chosen')}
          </Alert>
        )}
        {ofGroup.length === 0 && <Alert role="note">{t('today.noneInGroup')}</Alert>}
        {loads.length > 0 && (
          <DividedList>
            {loads.slice(0, rowCount).map((load) => (
              <LiveLoadRow
                key={load._id}
                load={load}
                now={now}
                isShown={load._id === shownId}
                onShow={() => show(load._id)}
              />
            ))}
          </DividedList>
        )}
        {loads.length > rowCount && (
          <Button onClick={() => setRowCount(rowCount + ROWS_AT_A_TIME)}>{t('common.showMore')}</Button>
        )}
      </Stack>
      {isWide && <Box sx={{ position: 'sticky', top: 80 }}>{map}</Box>}
    </Box>
  );
}
