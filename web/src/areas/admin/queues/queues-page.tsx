import { Button, Card } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../shared/api/client';
import { formatNumber } from '../../../shared/format/numbers';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { Fact, Facts } from '../../../shared/ui/facts';
import { FigureTable } from '../../../shared/ui/figure-table';
import { PageHeader } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { Permitted } from '../actions/permitted';
import { formatMinutes } from '../dashboard/figures';
import { useConsoleLocale } from '../i18n/console-locale';
import { badge, Badges, dateAndTime } from '../records/values';
import { DiskAlert, type Flow, FlowAlert, useFlow } from './flow';

const COUNTS = ['waiting', 'active', 'delayed', 'failed'] as const;

function FlowDetails({ flow }: { flow: Flow }): ReactNode {
  const { t, language } = useConsoleLocale();
  return (
    <>
      <FlowAlert flow={flow} />
      <DiskAlert flow={flow} />
      <Card sx={{ p: CARD_PADDING }}>
        <Facts minWidth={200}>
          <Fact label={t('admin.queues.outbox')}>{formatNumber(flow.outboxRows)}</Fact>
          <Fact label={t('admin.queues.oldest')}>
            {flow.outboxRows > 0 && formatMinutes(flow.oldestOutboxRowSeconds / 60, language)}
          </Fact>
          <Fact label={t('admin.queues.lastSweep')}>{dateAndTime(flow.lastSweepAt)}</Fact>
        </Facts>
      </Card>
      {flow.queues.length > 0 && (
        <FigureTable
          label={t('admin.queues.title')}
          headings={[t('admin.queues.queue'), ...COUNTS.map((count) => t(`admin.queues.${count}`))]}
          rows={flow.queues.map((queue) => [
            <Badges key="name">
              {t(`admin.queues.name.${queue.name}`)}
              {queue.isPaused && badge('warning', 'admin.queues.paused')}
            </Badges>,
            ...COUNTS.map((count) => formatNumber(queue[count])),
          ])}
        />
      )}
    </>
  );
}

export function QueuesPage(): ReactNode {
  const { t } = useConsoleLocale();
  // In this tab, since a browser may block a new one that opens after a call.
  const openBoard = useMutation({
    mutationFn: () => api.POST('/api/v0.1/admin/queues/pass'),
    onSuccess: () => window.location.assign('/ops/queues'),
  });
  return (
    <>
      <PageHeader
        title={t('admin.queues.title')}
        subtitle={t('admin.queues.subtitle')}
        action={
          <Permitted to="openQueueBoard">
            <Button variant="contained" loading={openBoard.isPending} onClick={() => openBoard.mutate()}>
              {t('admin.queues.openBoard')}
            </Button>
          </Permitted>
        }
      />
      <QueryView query={useFlow()}>{(flow) => <FlowDetails flow={flow} />}</QueryView>
    </>
  );
}
