import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { AwardSums } from '@domain/contracts/allocation';
import { toRials } from '@domain/core/money';
import { baisaOf, formatNumber } from '../../../../shared/format/numbers';
import { useLocale } from '../../../../shared/i18n/locale';
import { Fact, Facts } from '../../../../shared/ui/facts';
import { Hint } from '../../../../shared/ui/heading';
import { Money, moneyInWords } from '../../../../shared/ui/money';
import type { Suggestion } from '../tender-calls';

function Difference({ baisa }: { baisa: number }): ReactNode {
  const { t } = useLocale();
  if (baisa === 0) return t('tenders.award.same');
  return t(baisa > 0 ? 'tenders.award.more' : 'tenders.award.less', {
    amount: moneyInWords(t, toRials(Math.abs(baisa))),
  });
}

export function AwardFigures({ sums, suggestion }: { sums: AwardSums; suggestion: Suggestion }): ReactNode {
  const { t } = useLocale();
  const { monthlyBaisa, uncoveredLoads, againstTarget } = sums;
  const fewer = uncoveredLoads - suggestion.cheapestUncoveredLoads;
  return (
    <Facts minWidth={140}>
      <Fact label={t('tenders.award.monthlyCost')}>
        <Typography component="span" variant="h2" color="primary">
          <Money rials={toRials(monthlyBaisa)} />
        </Typography>
      </Fact>
      <Fact label={t('tenders.award.againstCheapest')}>
        <Difference baisa={monthlyBaisa - baisaOf(suggestion.cheapestMonthlyCost)} />
        {fewer > 0 && <Hint>{t('tenders.award.fewerLoads', { loads: formatNumber(fewer) })}</Hint>}
      </Fact>
      <Fact label={t('tenders.award.againstTargets')}>
        {againstTarget && <Difference baisa={againstTarget.monthlyBaisa - againstTarget.targetBaisa} />}
      </Fact>
      <Fact label={t('tenders.award.uncovered')}>{formatNumber(uncoveredLoads)}</Fact>
    </Facts>
  );
}
