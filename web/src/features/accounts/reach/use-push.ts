import { useMutation } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { ApiError } from '../../../shared/api/api-error';
import { useSite } from '../../../shared/api/site';
import type { Command } from '../../../shared/api/types';
import { useVisit } from '../../../shared/routing/visit';
import { toast } from '../../../shared/toast/toast';
import { refreshChannels } from './channel-calls';
import { allowPush, canPush, isPushOnFor, stopPush } from './push-device';
import { isIosTab } from './use-install';

type PushState = 'on' | 'off' | 'failed' | 'denied' | 'needs_install' | 'unsupported';

export interface Push {
  /** Of this device. Absent where the operator has not set push up. */
  state?: PushState;
  turn: Command<boolean, PushState>;
}

function stateFor(userId: string): PushState {
  if (!canPush()) return isIosTab() ? 'needs_install' : 'unsupported';
  if (Notification.permission === 'denied') return 'denied';
  return isPushOnFor(userId) ? 'on' : 'off';
}

/** The permission is changed in the browser's settings, away from the page. */
function onReturn(listener: () => void): () => void {
  addEventListener('focus', listener);
  return () => removeEventListener('focus', listener);
}

export function usePush(): Push {
  const userId = useVisit().user._id;
  const pushKey = useSite().data?.pushKey;
  const state = useSyncExternalStore(onReturn, () => stateFor(userId));
  const turn = useMutation({
    async mutationFn(isOn: boolean): Promise<PushState> {
      try {
        if (!isOn) await stopPush(userId);
        else if (!pushKey || !(await allowPush(userId, pushKey))) return 'off';
      } catch (error) {
        // The browser's own reasons are in English, and mean nothing to a reader.
        if (error instanceof ApiError) throw error;
        return 'failed';
      }
      toast.success(isOn ? 'push.allowed' : 'push.stopped');
      return stateFor(userId);
    },
    onSettled: refreshChannels,
  });
  if (!pushKey) return { turn };
  return { state: state === 'off' && turn.data === 'failed' ? 'failed' : state, turn };
}
