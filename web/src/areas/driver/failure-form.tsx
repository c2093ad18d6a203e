import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { cleanLine } from '@domain/core/input/text';
import { isLanguage } from '@domain/core/language';
import { LIMITS } from '@domain/core/limits';
import { useBackCloses } from '../../shared/routing/back-closes';
import { en } from './labels/en';
import { useLabels } from './labels/use-labels';
import type { Stop } from './offline/trip-progress';
import { takeStep } from './open-trip';

export function FailureForm({ stop, onClose }: { stop: Stop; onClose: () => void }): ReactNode {
  const { labels, language, nameOf } = useLabels();
  const { failure } = labels;
  const [typed, setTyped] = useState('');
  const [wasTried, setWasTried] = useState(false);
  const remark = cleanLine(typed);
  useBackCloses(onClose);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setWasTried(true);
    if (!remark) return;
    // The client and the dispatcher may read no Urdu or Hindi.
    const inEnglish = isLanguage(language) ? undefined : en.failure.usual[failure.usual.indexOf(remark)];
    await takeStep({ step: 'failed', stopIndex: stop.index, remark: inEnglish ?? remark });
    onClose();
  }

  return (
    <main>
      <h1>
        {labels.step.failed}: {nameOf(stop.placeName)}
      </h1>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <p>{failure.consequence}</p>
        {failure.usual.map((reason) => (
          <button
            key={reason}
            type="button"
            className={reason === typed ? 'button solid' : 'button'}
            aria-pressed={reason === typed}
            onClick={() => setTyped(reason)}
          >
            {reason}
          </button>
        ))}
        <label>
          <b>{failure.reason}</b>
          <input
            required
            dir="auto"
            autoComplete="off"
            maxLength={LIMITS.reasonLength}
            aria-invalid={wasTried && !remark}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
        {wasTried && !remark && (
          <p role="alert" className="problem">
            {failure.reasonMissing}
          </p>
        )}
        <button className="button next">{failure.confirm}</button>
        <button type="button" className="button quiet" onClick={onClose}>
          {labels.delivery.back}
        </button>
      </form>
    </main>
  );
}
