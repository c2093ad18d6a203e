import { useMyDrivers, useMyTrucks } from './fleet-queries';
import { isTruck, type Member } from './members';

/** A truck's usual driver, or the trucks that a driver usually has, among those in service. */
export function usePairs(): (member: Member) => Member[] {
  const [trucks, drivers] = [useMyTrucks().data?.items ?? [], useMyDrivers().data?.items ?? []];
  return (member) =>
    isTruck(member)
      ? drivers.filter(({ _id }) => _id === member.usualDriverId)
      : trucks.filter(({ usualDriverId }) => usualDriverId === member._id);
}
