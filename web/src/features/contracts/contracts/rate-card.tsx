import { Box, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isolate } from '@domain/core/language';
import type { Contract, Schemas } from '../../../shared/api/types';
import { Lane } from '../../../shared/catalogues/lane';
import { truckTypeName } from '../../../shared/catalogues/names';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint, Section } from '../../../shared/ui/heading';
import { LinkRow } from '../../../shared/ui/link-list';
import { Price } from './contract-terms';

type RateLane = Schemas['RateLaneView'];

function Rate({ lane }: { lane: RateLane }): ReactNode {
  const { t, language } = useLocale();
  const { loadsPerMonth, maxLoadsPerMonth } = lane;
  return (
    <Stack
      direction="row"
      spacing={1}
      sx={{ alignItems: 'center', justifyContent: 'space-between', flexWrap: 'wrap' }}
    >
      <div>
        <Lane origin={lane.origin} destination={lane.destination} variant="body1" />
        <Hint>
          {truckTypeName(lane.truckType, language)} ·{' '}
          {t(loadsPerMonth > 0 ? 'contracts.rateCard.primary' : 'contracts.rateCard.backup', {
            loads: formatNumber(loadsPerMonth),
            most: formatNumber(maxLoadsPerMonth),
          })}
        </Hint>
        {lane.note && (
          <Hint>
            <bdi>{lane.note}</bdi>
          </Hint>
        )}
      </div>
      <Price variant="body1" rials={lane.price} basis="shipment" />
    </Stack>
  );
}

/** With `linkTo`, each lane is a choice. */
export function RateLanes({
  lanes,
  linkTo,
}: {
  lanes: RateLane[];
  linkTo?: (laneId: string) => string;
}): ReactNode {
  return (
    <DividedList>
      {lanes.map((lane) =>
        linkTo ? (
          <LinkRow key={lane.laneId} to={linkTo(lane.laneId)}>
            <Rate lane={lane} />
          </LinkRow>
        ) : (
          <Box key={lane.laneId} component="li" sx={{ px: 2, py: 1.5 }}>
            <Rate lane={lane} />
          </Box>
        ),
      )}
    </DividedList>
  );
}

export function RateCard({ contract: { rateCard } }: { contract: Contract }): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  if (!rateCard) return null;
  return (
    <Section
      title={t('contracts.rateCard.title')}
      total={rateCard.lanes.length}
      action={
        <Button component={Link} to={`/${area}/tenders/${rateCard.tenderId}`}>
          {t('contracts.rateCard.tender', { number: isolate(rateCard.tenderNumber) })}
        </Button>
      }
    >
      <RateLanes lanes={rateCard.lanes} />
    </Section>
  );
}
