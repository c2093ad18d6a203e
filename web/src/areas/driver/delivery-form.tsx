import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { readWhole } from '@domain/core/input/numbers';
import { cleanLine } from '@domain/core/input/text';
import { LIMITS } from '@domain/core/limits';
import { useBackCloses } from '../../shared/routing/back-closes';
import { createStore, useStore } from '../../shared/state/store';
import { Icon } from './icon';
import { useLabels } from './labels/use-labels';
import { pictureOf } from './offline/kept-trip';
import type { Move, Stop } from './offline/trip-progress';
import { takeStep } from './open-trip';
import { PhotoInput, PhotoList } from './photo-input';
import { SignaturePad } from './signature-pad';

const METHODS = ['photo', 'signature'] as const;

interface Draft {
  method: (typeof METHODS)[number];
  // Both are kept, so that a stray tap on the other method loses nothing.
  photo?: Blob;
  signature?: Blob;
  typedName: string;
  typedQuantity: string;
  typedDamaged: string;
  remark: string;
  /** Of the goods. Set once the driver has said that something is missing or damaged. */
  photos?: Blob[];
}

const BLANK: Draft = { method: 'photo', typedName: '', typedQuantity: '', typedDamaged: '', remark: '' };
/** By stop. They outlive the form, since the receiver may have walked off by the time that it is opened again. */
const draftsStore = createStore<Partial<Record<number, Draft>>>({});

/** Undefined when nothing is typed, and NaN when it is no count. */
function countIn(typed: string): number | undefined {
  if (!typed.trim()) return undefined;
  const count = readWhole(typed);
  return count.ok && count.value >= 0 ? count.value : NaN;
}

interface DeliveryFormProps {
  stop: Stop;
  move: Move;
  onClose: () => void;
}

export function DeliveryForm({ stop, move, onClose }: DeliveryFormProps): ReactNode {
  const { labels, nameOf } = useLabels();
  const { delivery } = labels;
  const { method, typedName, typedQuantity, typedDamaged, remark, photos, ...images } =
    useStore(draftsStore)[stop.index] ?? BLANK;
  const isOneOfMany = move.stopIndex !== undefined;
  const hasException = photos !== undefined;
  const [received, damaged] = [countIn(typedQuantity), countIn(typedDamaged)];
  const isQuantityBad = [received, damaged].some(Number.isNaN) || (damaged ?? 0) > (received ?? Infinity);
  const [wasTried, setWasTried] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const isSending = useRef(false);
  const image = images[method];
  const receiverName = cleanLine(typedName);

  useBackCloses(onClose);
  useEffect(() => {
    heading.current?.focus();
    return () => scrollTo(0, 0);
  }, []);

  function write(change: Partial<Draft>): void {
    const drafts = draftsStore.get();
    draftsStore.set({ ...drafts, [stop.index]: { ...BLANK, ...drafts[stop.index], ...change } });
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setWasTried(true);
    if (!image || !receiverName || isQuantityBad || isSending.current) return;
    isSending.current = true;
    try {
      await takeStep(
        { ...move, remark, receivedQuantity: typedQuantity, damagedQuantity: typedDamaged },
        {
          receiverName,
          ...(await pictureOf(image)),
          photos: await Promise.all((photos ?? []).map(pictureOf)),
        },
      );
    } finally {
      isSending.current = false;
    }
    onClose();
    draftsStore.set({ ...draftsStore.get(), [stop.index]: undefined });
  }

  // The name comes last: a phone that is short of memory reloads the page while its camera is open.
  return (
    <main>
      <h1 ref={heading} tabIndex={-1}>
        {delivery.title}
        {isOneOfMany && `: ${nameOf(stop.placeName)}`}
      </h1>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <div className="pair">
          {METHODS.map((choice) => (
            <button
              key={choice}
              type="button"
              className={choice === method ? 'button solid' : 'button'}
              aria-pressed={choice === method}
              onClick={() => write({ method: choice })}
            >
              <Icon name={choice === 'photo' ? 'camera' : 'pen'} /> {delivery[choice]}
            </button>
          ))}
        </div>
        <div hidden={method !== 'photo'}>
          <PhotoInput photo={images.photo} onChange={(photo) => write({ photo })} />
        </div>
        <div hidden={method !== 'signature'}>
          <SignaturePad begun={images.signature} onChange={(signature) => write({ signature })} />
        </div>
        {wasTried && !image && (
          <p role="alert" className="problem">
            {delivery.proofMissing}
          </p>
        )}
        <label>
          <b>{delivery.receiver}</b>
          <input
            required
            dir="auto"
            autoComplete="off"
            maxLength={LIMITS.nameLength}
            aria-invalid={wasTried && !receiverName}
            value={typedName}
            onChange={(event) => write({ typedName: event.target.value })}
          />
        </label>
        {wasTried && !receiverName && (
          <p role="alert" className="problem">
            {delivery.nameMissing}
          </p>
        )}
        {!hasException && (
          <button type="button" className="button" onClick={() => write({ photos: [] })}>
            <Icon name="warning" />
            {delivery.exception}
          </button>
        )}
        {photos && <PhotoList photos={photos} onChange={(taken) => write({ photos: taken })} />}
        {(isOneOfMany || hasException) && !stop.isEmptyReturn && (
          <label>
            <b>{delivery.quantity}</b>
            <input
              inputMode="numeric"
              autoComplete="off"
              maxLength={5}
              aria-invalid={wasTried && isQuantityBad}
              value={typedQuantity}
              onChange={(event) => write({ typedQuantity: event.target.value })}
            />
          </label>
        )}
        {hasException && (
          <label>
            <b>{delivery.damaged}</b>
            <input
              inputMode="numeric"
              autoComplete="off"
              maxLength={5}
              aria-invalid={wasTried && isQuantityBad}
              value={typedDamaged}
              onChange={(event) => write({ typedDamaged: event.target.value })}
            />
          </label>
        )}
        {wasTried && isQuantityBad && (
          <p role="alert" className="problem">
            {delivery.quantityBad}
          </p>
        )}
        {(isOneOfMany || hasException) && (
          <label>
            <b>{delivery.remark}</b>
            <input
              dir="auto"
              autoComplete="off"
              maxLength={LIMITS.reasonLength}
              value={remark}
              onChange={(event) => write({ remark: event.target.value })}
            />
          </label>
        )}
        <button className="button next">{delivery.confirm}</button>
        <button type="button" className="button quiet" onClick={onClose}>
          {delivery.back}
        </button>
      </form>
    </main>
  );
}
