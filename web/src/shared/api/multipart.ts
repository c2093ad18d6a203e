import { compressImage } from '../files/compress-image';
import { createStore } from '../state/store';

type Fields = Record<string, string | string[] | number | boolean | Blob | Blob[] | null | undefined>;

/** The percentage sent of the upload under way. Forms are modal, so there is at most one. */
export const uploadProgressStore = createStore<number | undefined>(undefined);

/** `fetch` cannot report how much of a body it has sent. */
function sendWithProgress(request: Request, form: FormData): Promise<Response> {
  const hasFile = [...form.values()].some((value) => value instanceof Blob);
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open(request.method, request.url);
    for (const [name, value] of request.headers) {
      // The browser writes this one itself, with the boundary that it chooses.
      if (name !== 'content-type') xhr.setRequestHeader(name, value);
    }
    xhr.upload.onprogress = ({ loaded, total }) => {
      if (hasFile && total > 0) uploadProgressStore.set((loaded / total) * 100);
    };
    xhr.onloadend = () => {
      uploadProgressStore.set(undefined);
      if (xhr.status === 0) reject(new TypeError('The upload got no answer'));
      else resolve(new Response(xhr.responseText, { status: xhr.status }));
    };
    xhr.send(form);
  });
}

interface MultipartCall<Body> extends Record<string, unknown> {
  body: Body;
  bodySerializer: () => FormData;
  fetch: (request: Request) => Promise<Response>;
}

/**
 * The options that make a call multipart, with images compressed and progress reported.
 * Empty text is left out, unless `sendEmpty` asks for it: to an update it means "clear this field".
 */
export async function multipart<Body extends Fields>(
  body: Body,
  { sendEmpty = false } = {},
): Promise<MultipartCall<Body>> {
  const form = new FormData();
  const fields = Object.entries(body).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value] as const),
  );
  for (const [name, value] of fields) {
    // A file input that was emptied holds null.
    if (value === undefined || value === null) continue;
    if (value instanceof File) form.append(name, await compressImage(value));
    else if (value instanceof Blob) form.append(name, value);
    else if (value !== '' || sendEmpty) form.append(name, String(value));
  }
  return { body, bodySerializer: () => form, fetch: (request) => sendWithProgress(request, form) };
}
