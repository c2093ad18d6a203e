import { Alert, Box, Button, Stack } from '@mui/material';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { EarningsPreview } from '../../ledger/earnings-preview';
import { ChangedTerms } from '../shipment-offers/changed-terms';
import { openTrucksOf } from '../shipment-offers/order-offers';
import { isAbroad } from '../shipments/shipment-state';
import { type BidProps, notesIdOf } from './bid-form';
import type { RowBid } from './use-row-bid';

/** The lines of a breakdown side by side, to keep the next rows in view. */
const IN_A_LINE = {
  '& dl': { display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 3 },
  '& dl > div': { gap: 1, m: 0, p: 0, border: 0 },
};

export function hasNotes({ isSent, price }: RowBid): boolean {
  return !isSent && price.trim() !== '';
}

/** What a typed price would earn and bind to, and why it was refused. */
export function BidNotes({ load, bid, isWide }: BidProps & { isWide: boolean }): ReactNode {
  const { t } = useLocale();
  // The changes take the focus, so they wait to be asked for: the next price may be being typed.
  const [isReading, setIsReading] = useState(false);
  const notes = useRef<HTMLDivElement>(null);
  // They open at the first digit, and must not do so below the edge of the screen.
  useEffect(() => {
    notes.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const { changed, shown, problem } = bid;
  const readButton = changed && !isReading && (
    <Button color="inherit" size="small" onClick={() => setIsReading(true)}>
      {t('loadBoard.seeChanges')}
    </Button>
  );
  return (
    <Stack ref={notes} id={notesIdOf(load)} spacing={1}>
      {problem && (
        <Alert severity="error" action={readButton}>
          {problem}
        </Alert>
      )}
      {isReading && changed && shown && (
        <ChangedTerms
          shown={shown}
          current={changed}
          onRead={() => {
            setIsReading(false);
            bid.type({ shown: changed });
            document
              .querySelector<HTMLElement>(`[name=rowPrice][aria-describedby=${notesIdOf(load)}]`)
              ?.focus();
          }}
        />
      )}
      <Box sx={isWide ? IN_A_LINE : undefined}>
        <EarningsPreview typedPrice={bid.price} isZeroRated={isAbroad(load)} />
      </Box>
      <Hint>
        {openTrucksOf(load) > 1 && `${t('orders.perTruckHint')} `}
        {t('orders.consequence.offer')}
      </Hint>
    </Stack>
  );
}
