import { Box, Card, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Lane } from '../../../shared/catalogues/lane';
import { formatDate } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { PLAIN_LIST } from '../../../shared/theme/styles';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Hint } from '../../../shared/ui/heading';
import type { ListedContract } from './contract-queries';
import { ContractStatusBadge, measuresOf, Price } from './contract-terms';

const SPREAD = { alignItems: 'center', justifyContent: 'space-between' };

const CARD = {
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  transition: 'border-color 150ms, box-shadow 150ms',
  '&:hover': { borderColor: 'primary.light', boxShadow: '0 6px 20px rgb(7 55 51 / 8%)' },
  // The title is the link, stretched over the card, so a screen reader hears a short name for it.
  'a::after': { content: '""', position: 'absolute', inset: 0 },
};

interface ContractCardProps {
  contract: ListedContract;
  headingLevel: 'h2' | 'h3';
}

function ContractCard({ contract, headingLevel }: ContractCardProps): ReactNode {
  const { t, language } = useLocale();
  const { area } = useVisit();
  const { volume, distance, duration } = measuresOf(t, contract);
  const hasAgreedPrice = contract.agreedPrice !== undefined;

  return (
    <Card component="li" sx={CARD}>
      <Stack spacing={1.5} sx={{ flex: 1, p: 2 }}>
        <Stack direction="row" sx={SPREAD}>
          <Typography variant="caption" color="textSecondary">
            <bdi dir="ltr">{contract.number}</bdi>
          </Typography>
          <ContractStatusBadge contract={contract} />
        </Stack>
        <Stack spacing={0.5} sx={{ flex: 1 }}>
          <Typography component={headingLevel} variant="h3">
            <Link
              component={RouterLink}
              to={`/${area}/contracts/${contract._id}`}
              color="textPrimary"
              underline="none"
              sx={{ fontWeight: 600 }}
            >
              <bdi>{contract.title ?? t('contracts.untitled')}</bdi>
            </Link>
          </Typography>
          {contract.client && (
            <Hint>
              <bdi>{fullNameOf(contract.client)}</bdi>
            </Hint>
          )}
          <Lane origin={contract.origin} destination={contract.destination} />
        </Stack>
        <Facts minWidth={76} dense>
          <Fact label={t('contracts.card.shipments')}>{volume}</Fact>
          <Fact label={t('contracts.card.distance')}>{distance}</Fact>
          <Fact label={t('contracts.duration')}>{duration}</Fact>
        </Facts>
      </Stack>
      <Box sx={{ px: 2, py: 1.5, borderTop: 1, borderColor: 'divider' }}>
        <Price
          rials={contract.agreedPrice ?? contract.priceOffered}
          basis={contract.agreedPriceRelated ?? contract.priceOfferedRelated}
        />
        <Typography component={Stack} direction="row" variant="caption" color="textSecondary" sx={SPREAD}>
          <span>
            {hasAgreedPrice
              ? t('contracts.agreedPrice')
              : t('contracts.offerCount', { smart_count: contract.numberOffers })}
          </span>
          <span>{formatDate(contract.created_at, language)}</span>
        </Typography>
      </Box>
    </Card>
  );
}

export function ContractGrid({
  contracts,
  headingLevel,
}: Omit<ContractCardProps, 'contract'> & { contracts: ListedContract[] }): ReactNode {
  return (
    <Box
      component="ul"
      sx={{
        ...PLAIN_LIST,
        display: 'grid',
        gap: 2,
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(300px, 100%), 1fr))',
      }}
    >
      {contracts.map((contract) => (
        <ContractCard key={contract._id} contract={contract} headingLevel={headingLevel} />
      ))}
    </Box>
  );
}
