import { api } from '../../../shared/api/client';
import { asSeen, at } from '../../../shared/api/commands';
import type { BodyOf, Command, Shipment } from '../../../shared/api/types';
import type { LaneContract } from '../../contracts/contracts/lane-contract';
import { useRunningCommand } from '../../contracts/contracts/running-commands';
import type { Schedule } from './schedule-queries';

export type NewSchedule = Omit<BodyOf<'/schedules/create', 'post'>, 'contractId'>;

export function useCreateSchedule({ _id: contractId, laneId }: LaneContract): Command<NewSchedule> {
  return useRunningCommand('schedules.done.save', (schedule) =>
    api.POST('/api/v0.1/schedules/create', { body: { ...schedule, contractId, laneId } }),
  );
}

export function useUpdateSchedule(schedule: Schedule): Command<BodyOf<'/schedules/update/{id}', 'put'>> {
  return useRunningCommand('schedules.done.save', (body) =>
    api.PUT('/api/v0.1/schedules/update/{id}', { params: at(schedule), body }),
  );
}

export function useToggleSchedule(schedule: Schedule): Command<void> {
  const { isPaused } = schedule;
  return useRunningCommand(isPaused ? 'schedules.done.resume' : 'schedules.done.pause', () =>
    api.PUT('/api/v0.1/schedules/update/{id}', asSeen(schedule, { isPaused: !isPaused })),
  );
}

export function useRemoveSchedule(schedule: Schedule): Command<void> {
  return useRunningCommand('schedules.done.remove', () =>
    api.DELETE('/api/v0.1/schedules/{id}', {
      params: { ...at(schedule), query: { expectedVersion: schedule.version } },
    }),
  );
}

/** Each for no more than the fee that was shown. */
export function useCancelLoads(): Command<Shipment[]> {
  return useRunningCommand('schedules.done.cancelSkipped', async (loads) => {
    for (const load of loads)
      await api.PUT(
        '/api/v0.1/shipments/cancel/{id}',
        asSeen(load, { expectedFee: load.cancellation?.fee ?? 0 }),
      );
  });
}
