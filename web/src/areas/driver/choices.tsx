import type { ReactNode } from 'react';

interface ChoicesProps<Choice> {
  name: string;
  choices: readonly Choice[];
  chosen: Choice | undefined;
  labelOf: (choice: Choice) => string;
  onChoose: (choice: Choice) => void;
}

export function Choices<Choice extends string | number>({
  name,
  choices,
  chosen,
  labelOf,
  onChoose,
}: ChoicesProps<Choice>): ReactNode {
  return (
    <div role="group" aria-label={name}>
      <b>{name}</b>
      <div className="tiles">
        {choices.map((choice) => (
          <button
            key={choice}
            type="button"
            className={choice === chosen ? 'button solid' : 'button'}
            aria-pressed={choice === chosen}
            onClick={() => onChoose(choice)}
          >
            {labelOf(choice)}
          </button>
        ))}
      </div>
    </div>
  );
}
