import { Box, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isolate } from '@domain/core/language';
import type { Schemas } from '../../../shared/api/types';
import { fullNameOf } from '../../../shared/format/names';
import { formatNumber, formatPercent } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { useHasDuty } from '../../../shared/routing/duty';
import { useDays } from '../../../shared/routing/list-address';
import { DaysFilter } from '../../../shared/ui/days-filter';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint, Section } from '../../../shared/ui/heading';
import { Money } from '../../../shared/ui/money';
import { QueryView } from '../../../shared/ui/query-view';
import { Toolbar } from '../../../shared/ui/toolbar';
import { LaneName } from './lane-name';
import { BidSheetMenu } from './lane-table';
import { type Tender, type TenderLane, useLaneShares } from './tender-calls';

type CarrierShare = Schemas['CarrierShareView'];

function ShareRow({
  share: { carrier, price, plannedShare, loads, share, refused },
}: {
  share: CarrierShare;
}): ReactNode {
  const { t } = useLocale();
  const facts = [
    plannedShare > 0
      ? t('tenders.shares.planned', { share: isolate(formatPercent(plannedShare)) })
      : t('tenders.matrix.asBackup'),
    t('tenders.shares.loads', { loads: formatNumber(loads) }) +
      (share ? ` (${isolate(formatPercent(share))})` : ''),
    refused > 0 && t('tenders.shares.refused', { loads: formatNumber(refused) }),
  ];
  return (
    <div>
      <Stack direction="row" spacing={1} sx={{ justifyContent: 'space-between', typography: 'body2' }}>
        <bdi>{fullNameOf(carrier)}</bdi>
        <Money rials={price} />
      </Stack>
      <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
    </div>
  );
}

/** Each lane's carriers against their plan, and the way to call a load off on it. */
export function LaneShares({ tender }: { tender: Tender }): ReactNode {
  const { t } = useLocale();
  const shares = useLaneShares(tender, useDays());
  const mayOrder = useHasDuty('operations') && tender.myPart === 'owner';
  const running = new Set(
    tender.contracts.filter(({ status }) => status === 'ongoing').map(({ _id }) => _id),
  );

  function rowOf(lane: TenderLane, index: number, carriers: CarrierShare[] = []): ReactNode {
    const contractId = carriers.find((each) => running.has(each.contractId))?.contractId;
    const linkTo = (page: string): string => `/client/contracts/${contractId ?? ''}/${page}?lane=${lane._id}`;
    return (
      <Box
        key={lane._id}
        component="li"
        aria-label={t('tenders.laneNumber', { number: index + 1 })}
        sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: { md: '1fr 1fr' }, px: 2, py: 1.5 }}
      >
        <LaneName lane={lane} index={index}>
          {mayOrder && contractId && (
            <Stack direction="row" spacing={1} sx={{ mt: 1, flexWrap: 'wrap' }}>
              <Button size="small" variant="outlined" component={Link} to={linkTo('call-off')}>
                {t('running.action.call_off')}
              </Button>
              <Button size="small" component={Link} to={linkTo('schedules/add')}>
                {t('schedules.add')}
              </Button>
            </Stack>
          )}
        </LaneName>
        <Stack spacing={1}>
          {carriers.length === 0 && <Hint>{t('tenders.shares.notAwarded')}</Hint>}
          {carriers.map((share) => (
            <ShareRow key={share.carrierId} share={share} />
          ))}
        </Stack>
      </Box>
    );
  }

  return (
    <Section title={t('tenders.shares.title')}>
      <Toolbar>
        <DaysFilter />
        <BidSheetMenu tender={tender} label={t('tenders.exportBids')} />
      </Toolbar>
      <QueryView query={shares}>
        {({ items }) => (
          <DividedList>
            {tender.lanes.map((lane, index) => rowOf(lane, index, items[index]?.carriers))}
          </DividedList>
        )}
      </QueryView>
    </Section>
  );
}
