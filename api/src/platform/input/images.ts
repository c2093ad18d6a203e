import sharp, { type Metadata, type Sharp } from 'sharp';
import { LIMITS } from '../../domain/core/limits.js';
import type { ImageKind } from './upload.js';

/** A 50-megapixel photo has 151 MB. The same number of pixels with 16 bits each would have twice that. */
const MAX_DECODED_BYTES = 160_000_000;
/** More than a sheet of A4 has at 400 dots an inch. */
const MAX_KEPT_PIXELS = 4_096 * 4_096;

const ENCODERS = {
  jpg: (image: Sharp): Sharp => image.flatten({ background: 'white' }).jpeg({ quality: 85 }),
  webp: (image: Sharp): Sharp => image.webp({ quality: 85 }),
  png: (image: Sharp): Sharp => image.png({ adaptiveFiltering: true }),
};

// Each image is decoded once, so a cache would only hold memory. Nor may one image take every core.
sharp.cache(false);
sharp.concurrency(1);

export interface Drawing {
  bytes: Buffer;
  kind: ImageKind;
  maxSidePx?: number;
}

function open(bytes: Buffer): Sharp {
  // Phones write slightly damaged JPEGs that every viewer shows, so warnings are let through.
  return sharp(bytes, { failOn: 'error', limitInputPixels: false });
}

/** A progressive JPEG is held as coefficients of two bytes, which only thinned-out colour makes up for. */
function bytesPerSample({ depth, format, isProgressive, chromaSubsampling }: Metadata): number {
  const isHeldTwice = format === 'jpeg' && isProgressive && !chromaSubsampling?.startsWith('4:2:0');
  return depth === 'uchar' && !isHeldTwice ? 1 : 2;
}

/** Reads the header alone. */
export async function measureImage(bytes: Buffer): Promise<{ decodedBytes: number; isTooLarge: boolean }> {
  const header = await open(bytes).metadata();
  const pixels = header.width * header.height;
  const decodedBytes = pixels * header.channels * bytesPerSample(header);
  return { decodedBytes, isTooLarge: pixels > LIMITS.imagePixels || decodedBytes > MAX_DECODED_BYTES };
}

/** Upright, and without its metadata or anything hidden behind it. */
export async function redraw({ bytes, kind, maxSidePx }: Drawing): Promise<Buffer> {
  const image = open(bytes);
  const { width, height } = await image.metadata();
  const shrink = Math.sqrt(Math.min(MAX_KEPT_PIXELS / (width * height), 1));
  const side = maxSidePx ?? Math.floor(Math.max(width, height) * shrink);
  image.autoOrient().resize(side, side, { fit: 'inside', withoutEnlargement: true });
  return ENCODERS[kind](image).toBuffer();
}
