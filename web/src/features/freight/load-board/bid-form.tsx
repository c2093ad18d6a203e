import { Button, OutlinedInput, Stack } from '@mui/material';
import type { ReactNode, SyntheticEvent } from 'react';
import { isolate } from '@domain/core/language';
import { isErrorKey } from '@domain/error-status';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { Money } from '../../../shared/ui/money';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { openTrucksOf } from '../shipment-offers/order-offers';
import { may } from '../shipments/shipment-state';
import type { OpenLoad } from './board-search';
import type { RowBid } from './use-row-bid';

export interface BidProps {
  load: OpenLoad;
  bid: RowBid;
}

const PRICE = 'input[name=rowPrice]';

export function notesIdOf({ _id }: OpenLoad): string {
  return `bid-notes-${_id}`;
}

/** The form is about to go, so the focus moves on: to the next price, or else to this load's own link. */
function moveOn(form: HTMLFormElement, toNextPrice: boolean): void {
  const prices = [...document.querySelectorAll<HTMLElement>(PRICE)];
  const next = prices[prices.findIndex((price) => form.contains(price)) + 1];
  const link = form.closest('tr, li')?.querySelector('a');
  ((toNextPrice ? next : undefined) ?? link)?.focus();
}

function PriceForm({ load, bid, movesOn }: BidProps & { movesOn: boolean }): ReactNode {
  const { t } = useLocale();
  const number = isolate(load.number);
  const typing = { dir: 'ltr', readOnly: bid.isSending, 'aria-describedby': notesIdOf(load) };

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (bid.send()) moveOn(event.currentTarget, movesOn);
    else if (!bid.isSending) event.currentTarget.querySelector<HTMLElement>(PRICE)?.focus();
  }

  return (
    <Stack component="form" noValidate direction="row" spacing={0.75} onSubmit={submit} autoComplete="off">
      {openTrucksOf(load) > 1 && (
        <OutlinedInput
          size="small"
          value={bid.trucks}
          onChange={(event) => bid.type({ trucks: event.target.value })}
          endAdornment="×"
          slotProps={{
            input: {
              ...typing,
              inputMode: 'numeric',
              'aria-label': t('loadBoard.trucksFor', { number }),
              sx: { px: 0.5, textAlign: 'center' },
            },
          }}
          sx={{ flex: '0 0 52px', pr: 1 }}
        />
      )}
      <OutlinedInput
        name="rowPrice"
        size="small"
        value={bid.price}
        error={bid.problem !== undefined}
        placeholder={t(movesOn ? 'credit.price' : 'loadBoard.column.offer')}
        onChange={(event) => bid.type({ price: event.target.value })}
        slotProps={{
          input: {
            ...typing,
            inputMode: 'decimal',
            'aria-label': t('loadBoard.priceFor', { number }),
            sx: { px: 1 },
          },
        }}
        sx={{ flex: 1, minWidth: 0 }}
      />
      <Button
        type="submit"
        size="small"
        variant={bid.price === '' ? 'outlined' : 'contained'}
        loading={bid.isSending}
        aria-label={t('loadBoard.bidOn', { number })}
        sx={{ flexShrink: 0, minWidth: 52, px: 1 }}
      >
        {t('loadBoard.bid')}
      </Button>
    </Stack>
  );
}

/** A price to type, or what became of it. `movesOn` is for a keyboard; a phone would scroll away from the result. */
export function BidForm(props: BidProps & { movesOn: boolean; offered: number | undefined }): ReactNode {
  const { t } = useLocale();
  const { load, bid, offered = bid.rials } = props;
  return (
    <>
      {!bid.isSent && may(load, 'bid') && <PriceForm {...props} />}
      {!bid.isSent && isErrorKey(load.bidObstacle) && <Hint>{t(`errors.${load.bidObstacle}`)}</Hint>}
      <Stack role="status" direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
        {bid.isSent && <StatusBadge tone="success" label={t('loadBoard.sent')} />}
        {bid.isSent && offered !== undefined && <Money rials={offered} />}
      </Stack>
    </>
  );
}
