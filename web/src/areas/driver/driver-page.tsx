import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { useStore } from '../../shared/state/store';
import { Icon } from './icon';
import { useLabels } from './labels/use-labels';
import { wordingStore } from './labels/wording';
import { LanguagePicker, MissingLanguage } from './language-picker';
import { completed } from './offline/earlier-trip';
import { type KeptTrip, unsentProofsOf } from './offline/kept-trip';
import { keptStore, signalStore, syncNow } from './open-trip';
import { SaveProofs } from './save-proof';
import { StepList } from './step-list';
import { IncidentList } from './trip-news';
import { TripScreen } from './trip-screen';

function DeadLink({ kept }: { kept: KeptTrip }): ReactNode {
  const { labels } = useLabels();
  return (
    <main>
      <div className="message">
        <Icon name="warning" />
        <h1>{labels.dead.title}</h1>
        <p>{labels.dead.hint}</p>
      </div>
      {kept.waiting.length > 0 && (
        <section className="card">
          <h2>{labels.dead.unsent}</h2>
          <StepList waiting={kept.waiting} />
          <SaveProofs proofs={unsentProofsOf(kept)} />
        </section>
      )}
      <IncidentList kept={kept} />
    </main>
  );
}

function NotLoaded(): ReactNode {
  const { labels } = useLabels();
  const isLost = useStore(signalStore) === 'lost';
  return (
    <main>
      <div className="message" role="status">
        <Icon name={isLost ? 'warning' : 'clock'} />
        <h1>{isLost ? labels.unopened.title : labels.loading}</h1>
        {isLost && <p>{labels.unopened.hint}</p>}
      </div>
      {isLost && (
        <button className="button solid" onClick={() => void syncNow()}>
          {labels.retry}
        </button>
      )}
    </main>
  );
}

export function DriverPage(): ReactNode {
  const { labels, language, isRightToLeft } = useLabels();
  const kept = useStore(keptStore);
  const trip = useMemo(() => kept.trip && completed(kept.trip), [kept.trip]);
  const { isPending } = useStore(wordingStore);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dir = isRightToLeft ? 'rtl' : 'ltr';
    document.title = trip ? `${trip.number} · ${labels.product}` : labels.product;
  }, [language, isRightToLeft, labels, trip]);

  return (
    <>
      <header>
        <img src="/favicon.svg" alt="" width={36} height={36} />
        <b>{labels.product}</b>
        <LanguagePicker />
      </header>
      <MissingLanguage />
      {isPending && (
        <main className="message" aria-busy>
          <Icon name="clock" />
        </main>
      )}
      {!isPending && trip && <TripScreen kept={kept} trip={trip} />}
      {!isPending && !trip && (kept.isDead ? <DeadLink kept={kept} /> : <NotLoaded />)}
    </>
  );
}
