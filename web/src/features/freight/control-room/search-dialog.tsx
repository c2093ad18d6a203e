import SearchIcon from '@mui/icons-material/SearchOutlined';
import { DialogContent, OutlinedInput, Stack } from '@mui/material';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { LIMITS } from '@domain/core/limits';
import type { Side } from '@domain/core/roles';
import { useLocale } from '../../../shared/i18n/locale';
import { usePaused } from '../../../shared/state/use-paused';
import { AppDialog } from '../../../shared/ui/app-dialog';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { ShipmentRow } from '../shipments/shipment-row';
import { useFoundLoads } from './control-room-queries';

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

/** Enter opens the first that is found, also when it is pressed before the answer has come. */
export default function SearchDialog({ side, onClose }: { side: Side; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const [text, setText] = useState('');
  const [entered, setEntered] = useState<string>();
  const [typed, paused] = [text.trim(), usePaused(text.trim())];
  const q = entered === typed ? typed : paused;
  const found = useFoundLoads(side, q);
  const results = useRef<HTMLDivElement>(null);
  const opensFirst = entered === typed && found.isSuccess && !found.isPlaceholderData;
  useEffect(() => {
    if (opensFirst) results.current?.querySelector('a')?.click();
  }, [opensFirst]);

  function enter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // Closing gives the focus back to the search button, which this same key would then press.
    event.preventDefault();
    setEntered(typed);
  }

  return (
    <AppDialog title={t('today.search.title')} width="sm" onClose={onClose}>
      <DialogContent sx={{ pt: 1, minHeight: 'min(420px, 60dvh)' }}>
        <Stack spacing={1.5} onKeyDown={moveFocus}>
          <OutlinedInput
            autoFocus
            type="search"
            placeholder={t('today.search.field')}
            value={text}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={enter}
            startAdornment={<SearchIcon color="action" sx={{ mr: 1 }} />}
            slotProps={{
              input: {
                'aria-label': t('today.search.field'),
                dir: text ? 'auto' : undefined,
                maxLength: LIMITS.searchLength,
                enterKeyHint: 'go',
              },
            }}
          />
          <Hint role="status">
            {q && found.data
              ? t('today.search.found', { smart_count: found.data.length })
              : t('today.search.hint')}
          </Hint>
          {q && (
            <div ref={results} onClick={({ target }) => (target as HTMLElement).closest('a') && onClose()}>
              <QueryView query={found}>
                {(loads) =>
                  loads.length > 0 && (
                    <DividedList>
                      {loads.map((load) => (
                        <ShipmentRow key={load._id} shipment={load} />
                      ))}
                    </DividedList>
                  )
                }
              </QueryView>
            </div>
          )}
        </Stack>
      </DialogContent>
    </AppDialog>
  );
}
