import { type ReactNode, useCallback, useState } from 'react';
import { LIMITS } from '@domain/core/limits';
import { Icon } from './icon';
import { useLabels } from './labels/use-labels';

/** A page of handwriting stays legible, at a size that a weak signal can carry. */
const LONGEST_SIDE_PX = 1_600;
const JPEG_QUALITY = 0.6;

/** Redrawing also turns the photo upright and drops its metadata. Resolves to null if it is not an image. */
async function shrink(file: File): Promise<Blob | null> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(bitmap.width * scale);
  canvas.height = Math.round(bitmap.height * scale);
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
}

function Preview({ photo, alt }: { photo: Blob; alt: string }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(photo);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [photo],
  );
  return <img ref={show} alt={alt} />;
}

interface PhotoInputProps {
  photo?: Blob;
  /** What to take, when it is not the signed note. */
  invitation?: string;
  onChange: (photo: Blob) => void;
}

export function PhotoInput({ photo, invitation, onChange }: PhotoInputProps): ReactNode {
  const { delivery } = useLabels().labels;
  const [isUnreadable, setIsUnreadable] = useState(false);

  async function take(file: File): Promise<void> {
    const shrunk = await shrink(file);
    setIsUnreadable(!shrunk);
    if (shrunk) onChange(shrunk);
  }

  return (
    <>
      <label className={invitation ? 'camera small' : 'camera'}>
        {photo ? <Preview photo={photo} alt={delivery.photoAlt} /> : <Icon name="camera" />}
        <b>{photo ? delivery.retakePhoto : (invitation ?? delivery.takePhoto)}</b>
        <input
          type="file"
          accept="image/*"
          capture="environment"
          className="visually-hidden"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void take(file);
          }}
        />
      </label>
      {isUnreadable && (
        <p role="alert" className="problem">
          {delivery.photoUnreadable}
        </p>
      )}
    </>
  );
}

/** One more can be taken until there are enough. */
export function PhotoList({
  photos,
  onChange,
}: {
  photos: Blob[];
  onChange: (photos: Blob[]) => void;
}): ReactNode {
  const { labels } = useLabels();
  return (
    <div className="tiles">
      {[...photos, undefined].slice(0, LIMITS.photos).map((photo, index) => (
        <PhotoInput
          key={index}
          photo={photo}
          invitation={labels.addPhoto}
          onChange={(taken) => onChange([...photos.slice(0, index), taken, ...photos.slice(index + 1)])}
        />
      ))}
    </div>
  );
}
