import { randomInt, randomUUID } from 'node:crypto';
import type { Day } from '../../src/domain/core/calendar.js';
import { type Call, type Created, PASSWORD, PROOF, type Send } from './api.js';

export interface Rig {
  truckId: string;
  driverId: string;
}

/** The calls of a trade, as its people make them. */
export class Trade {
  constructor(
    private readonly send: Send,
    private readonly truckType: string,
  ) {}

  register(role: 'client' | 'carrier'): Promise<Created> {
    const company = { companyName: `Test ${role}`, crNumber: '1', companyLocation: 'Sohar' };
    const contacts = { email: `${randomUUID()}@luban.test`, phoneNumber: `+9680${randomInt(1e9, 1e10)}` };
    return this.send({
      method: 'POST',
      path: '/auth/register',
      body: { role, ...company, ...contacts, password: PASSWORD, confirmPassword: PASSWORD },
    });
  }

  topUp(adminToken: string, client: Created, amount: number): Promise<Created> {
    return this.send({
      method: 'POST',
      path: '/admin/receipts',
      token: adminToken,
      body: { accountId: client._id, amount, bankReference: randomUUID() },
    });
  }

  async addRig({ access_token: token }: Created): Promise<Rig> {
    const serial = randomInt(1e7, 1e8);
    const truck = await this.send({
      method: 'POST',
      path: '/trucks/create',
      token,
      body: { plateNumber: `${serial} T`, truckType: this.truckType },
    });
    const driver = await this.send({
      method: 'POST',
      path: '/drivers/create',
      token,
      body: { firstName: 'Test', lastName: 'Driver', phoneNumber: `+9680${serial}` },
    });
    return { truckId: truck._id, driverId: driver._id };
  }

  post(token: string, day: Day, more?: Call['body']): Promise<Created> {
    const stops = {
      pickUpPlace: 'sohar',
      pickUpAddress: 'Gate 2',
      pickUpDate: day,
      dropOffPlace: 'nizwa',
      dropOffAddress: 'Depot',
      dropOffDate: day,
    };
    const cargo = {
      truckType: this.truckType,
      cargoDescription: 'Tiles',
      cargoUnit: 'pallet',
      quantity: 1,
      weightKg: 500,
    };
    return this.send({
      method: 'POST',
      path: '/shipments/create',
      token,
      body: { ...stops, ...cargo, ...more },
    });
  }

  bid(carrier: Created, shipment: Created, rig: Rig, day: Day): Promise<Created> {
    const body = { shipmentId: shipment._id, priceOffered: 100, deliveringTime: day, ...rig };
    return this.send({ method: 'POST', path: '/shipment-offers/create', token: carrier.access_token, body });
  }

  accepting(client: Created, offer: Created): Call {
    return { method: 'PUT', path: `/shipment-offers/accept/${offer._id}`, token: client.access_token };
  }

  async deliver({ access_token: token }: Created, { _id }: Created): Promise<void> {
    await this.send({
      method: 'PUT',
      path: `/shipments/progress/${_id}`,
      token,
      body: { milestone: 'loaded' },
    });
    await this.send({
      method: 'PUT',
      path: `/shipments/deliver/${_id}`,
      token,
      body: { receiverName: 'Storekeeper', proofFile: PROOF },
    });
  }

  confirm(client: Created, { _id }: Created): Promise<Created> {
    return this.send({
      method: 'PUT',
      path: `/shipments/confirm-delivery/${_id}`,
      token: client.access_token,
    });
  }
}
