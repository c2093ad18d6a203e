import { MINUTE_MS, SECOND_MS } from '@domain/core/calendar';
import type { ErrorKey } from '@domain/errors';
import type { Schemas } from '../../../shared/api/types';
import type { KeptIncident, Picture, Proof, Report } from './kept-trip';
import { isAtBorder, type Trip } from './trip-progress';

const TRIPS = '/api/v0.1/trips';
const TIMEOUT_MS = 15 * SECOND_MS;
/** Enough for a photo of 300 kB at 2G speeds. */
const UPLOAD_TIMEOUT_MS = 3 * MINUTE_MS;

/** `later` is any failure that another try could mend. */
export type Outcome<Data> =
  { kind: 'done'; data: Data } | { kind: 'later' } | { kind: 'dead' } | { kind: 'refused'; reason: ErrorKey };

/** The server's clock at its latest answer, which it can only have passed since. */
let serverTimeMs = 0;

export function isPastOnServer(instant: Date): boolean {
  return instant.getTime() < serverTimeMs;
}

async function failureOf(response: Response): Promise<Outcome<never>> {
  if (response.status === 429 || response.status >= 500) return { kind: 'later' };
  // A proxy in front of the server answers this one in words of its own.
  if (response.status === 413) return { kind: 'refused', reason: 'file_too_large' };
  const { status, error } = (await response.json()) as { status?: unknown; error: ErrorKey };
  if (status !== 'error') return { kind: 'later' };
  if (error === 'link_dead' || error === 'not_found') return { kind: 'dead' };
  return { kind: 'refused', reason: error };
}

async function call<Data>(
  path: string,
  request: RequestInit,
  timeoutMs = TIMEOUT_MS,
): Promise<Outcome<Data>> {
  try {
    const response = await fetch(`${TRIPS}/${path}`, { ...request, signal: AbortSignal.timeout(timeoutMs) });
    if (response.ok) serverTimeMs = Date.parse(response.headers.get('Date') ?? '');
    return response.ok ? { kind: 'done', data: (await response.json()) as Data } : await failureOf(response);
  } catch {
    // No signal, a stalled connection, or an answer that is not ours, such as a Wi-Fi sign-in page.
    return { kind: 'later' };
  }
}

function putJson(body: Schemas['ProgressInput' | 'BorderStepInput' | 'PositionInput']): RequestInit {
  return { method: 'PUT', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
}

function photoFilesOf(photos: Picture[] = []): File[] {
  return photos.map(({ bytes, type }, index) => new File([bytes], `photo-${index + 1}.jpg`, { type }));
}

export function proofFileOf({ bytes, type }: Proof): File {
  return new File([bytes], `proof-of-delivery.${type === 'image/png' ? 'png' : 'jpg'}`, { type });
}

export function waybillUrl(token: string): string {
  return `${TRIPS}/waybill/${token}`;
}

export function fetchTrip(token: string): Promise<Outcome<Trip>> {
  return call(token, { cache: 'no-store' });
}

function putForm(fields: Record<string, string | number | File | File[] | undefined>): RequestInit {
  const body = new FormData();
  for (const [name, values] of Object.entries(fields))
    for (const value of [values].flat())
      if (value !== undefined) body.append(name, value instanceof File ? value : String(value));
  return { method: 'PUT', body };
}

const STOP_STEP_OF = {
  at_pickup: 'arrived',
  at_drop_off: 'arrived',
  loaded: 'done',
  deliver: 'done',
  failed: 'failed',
} as const;

/** Safe to repeat: the server takes each step of a trip once. */
export function sendReport(
  token: string,
  { step, happenedAt, stopIndex: index, place, remark, receivedQuantity, damagedQuantity }: Report,
  proof: Proof | undefined,
): Promise<Outcome<{ data: Trip }>> {
  if (isAtBorder(step)) return call(`border/${token}`, putJson({ step, happenedAt }));
  if (step === 'deliver' && !proof) return Promise.resolve({ kind: 'refused', reason: 'file_required' });
  const fields = {
    happenedAt,
    receiverName: proof?.receiverName,
    proofFile: proof && proofFileOf(proof),
    photos: photoFilesOf(proof?.photos),
    remark,
    receivedQuantity,
    damagedQuantity,
  };
  if (index !== undefined || step === 'failed') {
    const atStop = { ...fields, index, place, step: STOP_STEP_OF[step] };
    return call(`stop/${token}`, putForm(atStop), proof ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
  }
  return step === 'deliver'
    ? call(`deliver/${token}`, putForm(fields), UPLOAD_TIMEOUT_MS)
    : call(`progress/${token}`, putJson({ milestone: step, happenedAt }));
}

/** Safe to repeat: the server takes each key once. */
export function sendIncident(
  token: string,
  { photos, isRefused, ...told }: KeptIncident,
): Promise<Outcome<{ data: Trip }>> {
  return call(
    `incident/${token}`,
    putForm({ ...told, photos: photoFilesOf(photos) }),
    photos.length > 0 ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS,
  );
}

export function sendPosition(token: string, position: Schemas['PositionInput']): Promise<Outcome<unknown>> {
  return call(`position/${token}`, putJson(position));
}
