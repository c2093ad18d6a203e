import { Box, Button, Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { api, dataOf, WITHOUT_TIMEOUT } from '../../../shared/api/client';
import { FigureTable } from '../../../shared/ui/figure-table';
import { Section } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { useConsoleLocale } from '../i18n/console-locale';
import { date } from '../records/values';
import { type Charts, FIGURES } from './figures';
import { LanesCard } from './lanes-card';
import { TrendCard } from './trend-card';

const SPANS = [7, 30, 90, 365];
const USUAL_SPAN = 30;

function AsTable({ charts: { step, points } }: { charts: Charts }): ReactNode {
  const locale = useConsoleLocale();
  const { t } = locale;
  const [isShown, setIsShown] = useState(false);
  return (
    <Stack spacing={1}>
      <Button aria-expanded={isShown} onClick={() => setIsShown(!isShown)} sx={{ alignSelf: 'flex-start' }}>
        {t('admin.dashboard.asTable')}
      </Button>
      {isShown && (
        <FigureTable
          label={t('admin.dashboard.trends')}
          headings={[
            t(`admin.dashboard.step.${step}`),
            ...FIGURES.map(({ name }) => t(`admin.dashboard.figure.${name}.title`)),
          ]}
          rows={points
            .toReversed()
            .map((point) => [
              date(point.date),
              ...FIGURES.map(({ name, format }) =>
                point[name] === undefined ? '–' : format(point[name], locale),
              ),
            ])}
        />
      )}
    </Stack>
  );
}

export default function Trends(): ReactNode {
  const { t } = useConsoleLocale();
  const [params, setParams] = useSearchParams();
  const days = SPANS.find((span) => String(span) === params.get('days')) ?? USUAL_SPAN;
  const query = useQuery({
    queryKey: ['dashboard', 'charts', days],
    queryFn: () =>
      dataOf(
        api.GET('/api/v0.1/admin/dashboard/charts', { params: { query: { days } }, ...WITHOUT_TIMEOUT }),
      ),
    placeholderData: keepPreviousData,
  });
  const spans = (
    <ToggleButtonGroup
      exclusive
      size="small"
      color="primary"
      value={days}
      aria-label={t('admin.field.period')}
      sx={{ bgcolor: 'background.paper' }}
    >
      {SPANS.map((span) => (
        <ToggleButton
          key={span}
          value={span}
          onClick={() => setParams({ days: String(span) }, { replace: true })}
          sx={{ px: 1.5 }}
        >
          {t('admin.dashboard.days', { smart_count: span })}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
  return (
    <Section title={t('admin.dashboard.trends')} action={spans}>
      <QueryView query={query}>
        {(charts) => (
          <>
            <Box
              sx={{
                display: 'grid',
                gap: 2,
                opacity: query.isPlaceholderData ? 0.5 : 1,
                gridTemplateColumns: 'repeat(auto-fill, minmax(min(290px, 100%), 1fr))',
              }}
            >
              {FIGURES.map((figure) => (
                <TrendCard key={figure.name} figure={figure} charts={charts} />
              ))}
              <LanesCard lanes={charts.lanes} />
            </Box>
            <AsTable charts={charts} />
          </>
        )}
      </QueryView>
    </Section>
  );
}
