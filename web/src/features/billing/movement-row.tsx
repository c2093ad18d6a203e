import { Box, Link, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Side } from '@domain/core/roles';
import { EXTRA_TYPES } from '@domain/ledger/charge-lines';
import { Lane } from '../../shared/catalogues/lane';
import { DocumentButton } from '../../shared/files/document-button';
import { FileButton } from '../../shared/files/file-button';
import { formatDate } from '../../shared/format/dates';
import { formatRials } from '../../shared/format/numbers';
import { useLocale } from '../../shared/i18n/locale';
import { useVisit } from '../../shared/routing/visit';
import { TONES } from '../../shared/theme/colors';
import { Money } from '../../shared/ui/money';
import { lineNameOf } from '../ledger/money-lines';
import type { Movement } from './bill-queries';
import { EInvoiceButton } from './e-invoice-button';
import { MoneyRow, Reason } from './money-row';

const PARTS = { client: ['price', 'vat'], carrier: ['price', 'vat', 'commission', 'commissionVat'] } as const;
const WRAPPING = { flexWrap: 'wrap', '&:empty': { display: 'none' } };

function Documents({ invoices, proofFile }: Movement): ReactNode {
  const { t } = useLocale();
  return (
    <Stack direction="row" spacing={1} sx={WRAPPING}>
      {invoices.map((invoice) => {
        const title = t(`bills.document.${invoice.isCreditNote ? 'creditNote' : 'invoice'}.${invoice.type}`);
        return (
          <DocumentButton
            key={invoice._id}
            size="small"
            pdf={{
              route: '/api/v0.1/invoices/{id}/pdf',
              record: invoice,
              title,
              actions: <EInvoiceButton invoice={invoice} />,
            }}
          >
            <span>
              {title} <bdi dir="ltr">{invoice.number}</bdi>
            </span>
          </DocumentButton>
        );
      })}
      {proofFile && <FileButton path={proofFile} label={t('bills.proof')} />}
    </Stack>
  );
}

interface MovementRowProps {
  movement: Movement;
  side: Side;
  /** On a bill an amount is what it adds to the bill, and no balance is shown. */
  isOnBill?: boolean;
}

export function MovementRow({ movement, side, isOnBill = false }: MovementRowProps): ReactNode {
  const { area } = useVisit();
  const { t, language } = useLocale();
  const { amount, breakdown, shipmentId, contractId, contractMonth, clientReference, lines = [] } = movement;
  const subject = shipmentId ? `shipments/${shipmentId}` : contractId && `contracts/${contractId}`;
  const isByCard = movement.kind === 'receipt' && /^CARD-\d+$/.test(movement.reference);
  const reference = <bdi>{movement.reference}</bdi>;
  return (
    <li>
      <MoneyRow
        title={
          <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1.5 }}>
            {t(`bills.kind.${isByCard ? 'card' : movement.kind}`)}
            <Lane origin={movement.pickUpPlace} destination={movement.dropOffPlace} />
          </Stack>
        }
        details={[
          formatDate(movement.created_at, language),
          subject ? (
            <Link
              key="link"
              component={RouterLink}
              to={`/${area}/${subject}`}
              sx={{ display: 'inline-block', minHeight: 24 }}
            >
              {reference}
            </Link>
          ) : (
            reference
          ),
          contractMonth && t('running.feeMonth', { month: contractMonth }),
          clientReference && (
            <>
              {t(`bills.reference.${side}`)} <bdi>{clientReference}</bdi>
            </>
          ),
        ]}
        amount={
          <Box component="span" sx={{ color: amount > 0 && !isOnBill ? TONES.success.color : undefined }}>
            <Money rials={isOnBill && side === 'client' ? -amount : amount} />
          </Box>
        }
        underAmount={
          !isOnBill && (
            <>
              {t('bills.balanceAfter')} <bdi dir="ltr">{formatRials(movement.balanceAfter)}</bdi>
            </>
          )
        }
      >
        {lines.some(({ kind, deduction }) => deduction ?? EXTRA_TYPES.some((type) => type === kind)) && (
          <Stack direction="row" sx={{ ...WRAPPING, columnGap: 1.5, typography: 'body2' }}>
            {lines.map((line, index) => (
              <span key={index}>
                {lineNameOf(line, language)} <bdi dir="ltr">{formatRials(line.breakdown.price)}</bdi>
              </span>
            ))}
          </Stack>
        )}
        {breakdown && (
          <Stack
            direction="row"
            sx={{ ...WRAPPING, columnGap: 1.5, typography: 'caption', color: 'text.secondary' }}
          >
            {PARTS[side].map((part) => (
              <span key={part}>
                {t(`credit.${part}`)} <bdi dir="ltr">{formatRials(breakdown[part])}</bdi>
              </span>
            ))}
          </Stack>
        )}
        <Reason text={movement.reason} />
        <Documents {...movement} />
      </MoneyRow>
    </li>
  );
}
