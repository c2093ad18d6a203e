import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { api } from '../../../shared/api/client';
import { describeError } from '../../../shared/api/api-error';
import { SHIPMENTS } from '../../../shared/api/deal-reads';
import { queryClient } from '../../../shared/api/query-client';
import type { Shipment } from '../../../shared/api/types';
import { checkPrice, checkTruckCount, countIn, priceIn } from '../../../shared/forms/checks';
import { useLocale } from '../../../shared/i18n/locale';
import { useRates } from '../../ledger/credit-queries';
import { openTrucksOf } from '../shipment-offers/order-offers';
import { haveSameTerms, sendOnTerms, TermsChanged } from '../shipments/shown-terms';
import type { OpenLoad } from './board-search';
import { termsBehind } from './row-terms';

interface Draft {
  price: string;
  trucks: string;
  /** As it was when the typing began. A refresh must not put other terms under the price. */
  row?: OpenLoad;
  /** The terms that the price is for, once they have been read. */
  shown?: Shipment;
}

export interface RowBid extends Draft {
  /** In rials, once what is typed is a price. */
  rials: number | undefined;
  isSending: boolean;
  isSent: boolean;
  problem: string | undefined;
  /** The load as it is now, if its client has changed it since. */
  changed: Shipment | undefined;
  type: (typed: Partial<Draft>) => void;
  /** Says whether a bid has left. */
  send: () => boolean;
}

const BLANK: Draft = { price: '', trucks: '1' };

/** One row's offer, which names no truck. The list is not read again after it, so that the next row stays where it is. */
export function useRowBid(load: OpenLoad): RowBid {
  const { t } = useLocale();
  const [draft, setDraft] = useState(BLANK);
  const [isChecked, setIsChecked] = useState(false);
  const [sentOn, setSentOn] = useState<OpenLoad>();
  // A second tap can arrive before React has disabled the button.
  const isBusy = useRef(false);
  const rates = useRates();
  const bid = useMutation({
    async mutationFn({ price, trucks, row = load, shown }: Draft) {
      const terms = shown ?? (await termsBehind(row));
      setDraft((typed) => (typed.row === row ? { ...typed, shown: terms } : typed));
      // The row may have been read again since, and the load may by now have changed back.
      const onScreen = load.version > terms.version ? await termsBehind(load) : terms;
      if (!haveSameTerms(onScreen, terms)) throw new TermsChanged(onScreen);
      return sendOnTerms(terms, ({ orderId, version }) =>
        api.POST('/api/v0.1/order-offers/create', {
          body: { orderId, priceOffered: price, truckCount: countIn(trucks), expectedVersion: version },
        }),
      );
    },
    onSuccess: () => setSentOn(load),
    onSettled() {
      isBusy.current = false;
      void queryClient.invalidateQueries({ queryKey: [SHIPMENTS], refetchType: 'none' });
    },
  });
  const mistake = checkPrice(draft.price) ?? checkTruckCount(openTrucksOf(load))(draft.trucks);
  const changed = bid.error instanceof TermsChanged ? bid.error.current : undefined;
  const refusal = bid.error ? describeError(t, bid.error) : undefined;

  return {
    ...draft,
    rials: priceIn(draft.price),
    isSending: bid.isPending,
    // Once the load has been read again, it says for itself whether the offer stands.
    isSent: sentOn === load || load.myPart === 'bidder',
    problem: isChecked && mistake ? t(`errors.${mistake}`) : refusal,
    changed,
    type(typed) {
      const next = { ...draft, row: draft.row ?? load, ...typed };
      // Sending asks again, and reports a failure.
      if (!draft.row) termsBehind(load).catch(() => undefined);
      setDraft(next.price === '' ? { ...BLANK, trucks: next.trucks } : next);
      setIsChecked(false);
      bid.reset();
    },
    send() {
      // Without the rates there is no breakdown on the screen. An empty row is the second half of a double Enter.
      if (isBusy.current || changed || !rates.data || draft.price.trim() === '') return false;
      setIsChecked(true);
      if (mistake) return false;
      isBusy.current = true;
      bid.mutate(draft);
      return true;
    },
  };
}
