import { Box, Link, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../../../shared/api/types';
import { formatNumber } from '../../../shared/format/numbers';
import type { Translate } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Hint } from '../../../shared/ui/heading';
import type { Scorecard } from './rating-queries';
import { ReceivedRatingsDialog } from './received-ratings-dialog';
import { Star } from './stars';

type CarrierScorecard = Schemas['CarrierScorecardView'];

/** A percentage of fewer would promise more than is known. */
const LOADS_FOR_A_PERCENTAGE = 10;

function isOfCarrier(card: Scorecard): card is CarrierScorecard {
  return 'onTimeCount' in card;
}

/** Rounded down, so that 100% means that none was late. */
function onTimeOf({ onTimeCount: count, deliveredCount: total }: CarrierScorecard, t: Translate): ReactNode {
  if (total < LOADS_FOR_A_PERCENTAGE) return total > 0 && t('ratings.card.onTimeOf', { count, total });
  return <bdi dir="ltr">{Math.floor((count * 100) / total)}%</bdi>;
}

export function AverageStars({ card }: { card: Scorecard }): ReactNode {
  const { t } = useLocale();
  const [isReading, setIsReading] = useState(false);
  const stars = card.averageStars?.toFixed(1);
  return (
    <Stack
      direction="row"
      spacing={0.75}
      sx={{ alignItems: 'center', flexWrap: 'wrap', typography: 'body2' }}
    >
      <Star isFilled={stars !== undefined} size={20} />
      {stars ? (
        <>
          <Box role="img" aria-label={t('ratings.stars', { stars })} sx={{ fontWeight: 600 }}>
            {stars}
          </Box>
          <span aria-hidden>·</span>
          <Link component="button" variant="body2" onClick={() => setIsReading(true)} sx={{ minHeight: 24 }}>
            {t('ratings.count', { smart_count: card.ratingCount })}
          </Link>
          <Box sx={{ color: 'text.secondary' }}>{t('ratings.raters', { smart_count: card.raterCount })}</Box>
        </>
      ) : (
        <Box sx={{ color: 'text.secondary' }}>{t('ratings.none')}</Box>
      )}
      {isReading && (
        <ReceivedRatingsDialog
          accountId={card.accountId}
          side={isOfCarrier(card) ? 'carrier' : 'client'}
          onClose={() => setIsReading(false)}
        />
      )}
    </Stack>
  );
}

function CarrierFacts({ card }: { card: CarrierScorecard }): ReactNode {
  const { t } = useLocale();
  const { deliveredCount, backOutCount, noShowCount, missedCallOffCount } = card;
  return (
    <>
      <Fact label={t('ratings.card.onTime')}>{onTimeOf(card, t)}</Fact>
      <Fact label={t('ratings.card.backOuts')}>
        {deliveredCount + backOutCount > 0 && formatNumber(backOutCount)}
      </Fact>
      <Fact label={t('ratings.card.noShows')}>{noShowCount}</Fact>
      <Fact label={t('ratings.card.missedCallOffs')} wide>
        {missedCallOffCount}
      </Fact>
    </>
  );
}

export function ScorecardFacts({ card }: { card: Scorecard }): ReactNode {
  const { t } = useLocale();
  return (
    <Stack spacing={0.5} sx={{ '& > dl:empty': { display: 'none' } }}>
      <AverageStars card={card} />
      {card.deliveredCount === 0 && <Hint>{t('ratings.card.noLoads')}</Hint>}
      <Facts dense minWidth={72}>
        <Fact label={t('ratings.card.delivered')}>
          {card.deliveredCount > 0 && formatNumber(card.deliveredCount)}
        </Fact>
        {isOfCarrier(card) && <CarrierFacts card={card} />}
      </Facts>
    </Stack>
  );
}
