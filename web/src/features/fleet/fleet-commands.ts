import { useMutation } from '@tanstack/react-query';
import type { Absence } from '@domain/fleet/availability';
import { api } from '../../shared/api/client';
import { at, useCommand } from '../../shared/api/commands';
import { multipart } from '../../shared/api/multipart';
import type { BodyOf, Command } from '../../shared/api/types';
import { refreshFleet } from './fleet-queries';
import { kindOf, type Member } from './members';

/** Edits the truck with this id, or adds one. */
export function useSaveTruck(id: string | undefined): Command<BodyOf<'/trucks/create', 'post'>> {
  return useMutation({
    mutationFn: async (body) =>
      id
        ? api.PUT('/api/v0.1/trucks/update/{id}', {
            params: { path: { id } },
            ...(await multipart(body, { sendEmpty: true })),
          })
        : api.POST('/api/v0.1/trucks/create', await multipart(body)),
    onSuccess: refreshFleet,
    meta: { success: id ? 'fleet.truck.updated' : 'fleet.truck.added' },
  });
}

/** Edits the driver with this id, or adds one. */
export function useSaveDriver(id: string | undefined): Command<BodyOf<'/drivers/create', 'post'>> {
  return useMutation({
    mutationFn: async (body) =>
      id
        ? api.PUT('/api/v0.1/drivers/update/{id}', {
            params: { path: { id } },
            ...(await multipart(body, { sendEmpty: true })),
          })
        : api.POST('/api/v0.1/drivers/create', await multipart(body)),
    onSuccess: refreshFleet,
    meta: { success: id ? 'fleet.driver.updated' : 'fleet.driver.added' },
  });
}

export function archive(member: Member): Promise<unknown> {
  return api.DELETE(`/api/v0.1/${kindOf(member)}s/{id}`, { params: at(member) });
}

export function restore(member: Member): Promise<unknown> {
  return api.PUT(`/api/v0.1/${kindOf(member)}s/restore/{id}`, { params: at(member) });
}

type DaysOff = BodyOf<'/trucks/mark-unavailable/{id}', 'put'>;

export function markUnavailable(member: Member, body: DaysOff): Promise<unknown> {
  return api.PUT(`/api/v0.1/${kindOf(member)}s/mark-unavailable/{id}`, { params: at(member), body });
}

export function useArchive(member: Member): Command<void> {
  return useCommand(`fleet.${kindOf(member)}.archived`, refreshFleet, () => archive(member));
}

export function useRestore(member: Member): Command<void> {
  return useCommand(`fleet.${kindOf(member)}.restored`, refreshFleet, () => restore(member));
}

export function useMarkUnavailable(member: Member): Command<DaysOff> {
  return useCommand('fleet.absence.marked', refreshFleet, (body) => markUnavailable(member, body));
}

export function useMarkAvailable(member: Member): Command<Absence> {
  return useCommand('fleet.absence.cleared', refreshFleet, ({ from, to }): Promise<unknown> =>
    api.PUT(`/api/v0.1/${kindOf(member)}s/mark-available/{id}`, { params: at(member), body: { from, to } }),
  );
}
