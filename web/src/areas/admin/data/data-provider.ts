import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider, fetchUtils } from 'react-admin';
import { ApiError } from '../../../shared/api/api-error';
import { send } from '../../../shared/api/client';

export const ADMIN_API = '/api/v0.1/admin';

/** Goes the way of every other call: with the token and the language, and failing with an `ApiError`. */
function providerOf(fields?: string): DataProvider {
  const httpClient: typeof fetchUtils.fetchJson = async (url: string, { method, body } = {}) => {
    const headers = {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(fields && { 'X-Fields': fields }),
    };
    const response = await send(new Request(url, { method, body, headers }));
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      body: text,
      json: JSON.parse(text) as unknown,
    };
  };
  return simpleRestProvider(ADMIN_API, httpClient, 'X-Total-Count');
}

/** The ids travel in the address, whose length the server limits. */
const IDS_PER_CALL = 100;

const simpleRest = providerOf();

/** react-admin's forms look for objections in `body.errors`, and count a save without any as a success. */
function failForm(error: Error): never {
  const fields = Object.fromEntries(error instanceof ApiError ? error.fields : []);
  throw Object.assign(error, { body: { errors: { ...fields, root: { serverError: error.message } } } });
}

export const dataProvider: DataProvider = {
  ...simpleRest,
  getList: (resource, params) =>
    providerOf((params.meta as { fields?: string } | undefined)?.fields).getList(resource, params),
  async getMany(resource, { ids }) {
    const calls = Array.from({ length: Math.ceil(ids.length / IDS_PER_CALL) }, (_, call) =>
      simpleRest.getMany(resource, { ids: ids.slice(call * IDS_PER_CALL, (call + 1) * IDS_PER_CALL) }),
    );
    return { data: (await Promise.all(calls)).flatMap(({ data }) => data as never[]) };
  },
  update: (resource, params) => simpleRest.update(resource, params).catch(failForm),
};
