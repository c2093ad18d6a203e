import { useSearchParams } from 'react-router';
import type { Day } from '@domain/core/calendar';
import { readDay } from '@domain/core/input/dates';
import { LIMITS } from '@domain/core/limits';

export interface PageSizes {
  choices: readonly [number, ...number[]];
  usual: number;
}

export const CARD_PAGES: PageSizes = { choices: [5, 10, 15, 20], usual: 10 };

export interface Paging {
  page: number;
  limit: number;
}

/** A list's page and filters live in the address, so that reloading, going back and sharing keep them. */
export interface ListAddress {
  params: URLSearchParams;
  paging: Paging;
  /** The words searched for. */
  q: string | undefined;
  /** An empty value removes its parameter. Any change but of the page returns to the first page. */
  change: (values: Record<string, string | number>, options?: { replace: boolean }) => void;
}

function pagingIn(params: URLSearchParams, { choices, usual }: PageSizes): Paging {
  const page = params.get('page') ?? '';
  return {
    page: /^[1-9]\d{0,3}$/.test(page) ? Number(page) : 1,
    limit: choices.find((size) => String(size) === params.get('limit')) ?? usual,
  };
}

/** Cut to what the server takes, since anyone can edit an address. */
export function textIn(params: URLSearchParams, name: string): string | undefined {
  return (params.get(name) ?? '').slice(0, LIMITS.searchLength).trim() || undefined;
}

export function useListAddress(pageSizes = CARD_PAGES): ListAddress {
  const [params, setParams] = useSearchParams();
  return {
    params,
    paging: pagingIn(params, pageSizes),
    q: textIn(params, 'q'),
    change(values, options) {
      // Not `params`: a delayed search would undo whatever changed while it waited.
      const next = new URLSearchParams(window.location.search);
      next.delete('page');
      for (const [name, value] of Object.entries(values)) {
        if (value === '') next.delete(name);
        else next.set(name, String(value));
      }
      setParams(next, options);
    },
  };
}

export function dayIn(params: URLSearchParams, name: string): Day | undefined {
  const reading = readDay(textIn(params, name) ?? '');
  return reading.ok ? reading.value : undefined;
}

export interface Days {
  from?: Day;
  to?: Day;
}

export function useDays(): Days {
  const [params] = useSearchParams();
  return { from: dayIn(params, 'from'), to: dayIn(params, 'to') };
}
