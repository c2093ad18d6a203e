import { expect, it } from '@jest/globals';
import { type Fleet, obstacleTo, planCrews, type WaitingLoad } from './crew-plan';

const FLATBED = 'flatbed-40ft';

function load(number: string, firstDay: string, lastDay = firstDay): WaitingLoad {
  return { _id: number, number, firstDay, lastDay, truckType: FLATBED, weightKg: 10_000 };
}

function fleetWith(changes: Partial<Fleet> = {}): Fleet {
  return {
    truck: ['t1', 't2'].map((_id) => ({ _id, name: _id, truckType: FLATBED })),
    driver: ['d1', 'd2', 'd3'].map((_id) => ({ _id, name: _id })),
    bookings: [],
    ...changes,
  };
}

it('gives no truck or driver to two loads that share a day, and uses them again afterwards', () => {
  const loads = [
    load('A', '2027-01-03', '2027-01-04'),
    load('B', '2027-01-04'),
    load('C', '2027-01-04'),
    load('D', '2027-01-05'),
  ];
  expect(planCrews(loads, fleetWith(), {}).crews).toEqual({
    A: { truck: 't1', driver: 'd1' },
    B: { truck: 't2', driver: 'd2' },
    C: { truck: '', driver: '' },
    D: { truck: 't1', driver: 'd1' },
  });
});

it('passes over what does not fit, has no papers through the delivery, or is booked', () => {
  const fleet = fleetWith({
    truck: [
      { _id: 'curtain', name: '', truckType: 'curtainside-40ft' },
      { _id: 'lapsing', name: '', truckType: FLATBED, insuranceExpiry: '2027-01-03' },
      { _id: 'sound', name: '', truckType: FLATBED },
    ],
    bookings: [{ memberId: 'd1', day: '2027-01-04', shipmentId: 'X', shipmentNumber: 'X' }],
  });
  expect(planCrews([load('A', '2027-01-03', '2027-01-04')], fleet, {}).crews).toEqual({
    A: { truck: 'sound', driver: 'd2' },
  });
});

it("works around the dispatcher's picks, and names the load that has a truck", () => {
  const [first, second] = [load('A', '2027-01-03'), load('B', '2027-01-03')];
  const plan = planCrews([first, second], fleetWith(), { B: { truck: 't1' } });
  expect(plan.crews).toEqual({ A: { truck: 't2', driver: 'd1' }, B: { truck: 't1', driver: 'd2' } });
  expect(obstacleTo({ _id: 't1', name: '', truckType: FLATBED }, first, plan)).toEqual({ takenBy: 'B' });
});

it("gives a truck its usual driver, and does not take another truck's", () => {
  const truck = [
    { _id: 't1', name: '', truckType: FLATBED },
    { _id: 't2', name: '', truckType: FLATBED, usualDriverId: 'd1' },
  ];
  const loads = [load('A', '2027-01-03'), load('B', '2027-01-03')];
  expect(planCrews(loads, fleetWith({ truck }), {}).crews).toEqual({
    A: { truck: 't1', driver: 'd2' },
    B: { truck: 't2', driver: 'd1' },
  });
});
