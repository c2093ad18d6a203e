import type { ReactNode } from 'react';
import { DRIVER_LANGUAGES, type DriverLanguage, isolate } from '@domain/core/language';
import { useStore } from '../../shared/state/store';
import { fill } from './labels/fill';
import { useLabels } from './labels/use-labels';
import { wordingStore } from './labels/wording';
import { change } from './open-trip';

const OWN_NAMES: Record<DriverLanguage, string> = { en: 'English', ar: 'العربية', ur: 'اردو', hi: 'हिन्दी' };

/** All four are in view, since a driver cannot open a menu whose name he cannot read. */
export function LanguagePicker(): ReactNode {
  const { labels, language } = useLabels();
  return (
    <div role="group" aria-label={labels.language} className="languages">
      {DRIVER_LANGUAGES.map((each) => (
        <button
          key={each}
          lang={each}
          aria-pressed={each === language}
          onClick={() => void change((latest) => ({ ...latest, chosenLanguage: each }))}
        >
          {OWN_NAMES[each]}
        </button>
      ))}
    </div>
  );
}

export function MissingLanguage(): ReactNode {
  const { labels, missing } = useStore(wordingStore);
  return (
    missing && (
      <p role="alert" className="missing-language waiting">
        {fill(labels.languageMissing, { name: isolate(OWN_NAMES[missing]) })}
      </p>
    )
  );
}
