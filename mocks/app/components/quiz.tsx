import { isRichText, type Json, plainTextOf, type RichText } from 'acetate-editor/model';
import { type NodeProps, Picture, RichTextView, Slot, Text } from 'acetate-editor/react';
import { createContext, useContext, useId, useState } from 'react';

/** Whether the pupil has asked for their answers to be checked. */
const CheckedContext = createContext(false);

export function Quiz({
  attributes,
  settings,
}: NodeProps<{ scoring: { passMark?: number; retry?: boolean } }>) {
  const { passMark = 70, retry = true } = settings.scoring ?? {};
  const [score, setScore] = useState<{ right: number; asked: number }>();
  const [attempt, setAttempt] = useState(0);

  function check(form: HTMLFormElement) {
    const answers = [...new FormData(form).values()];
    setScore({
      right: answers.filter((answer) => answer === 'right').length,
      asked: answers.length,
    });
  }

  function startAgain() {
    setScore(undefined);
    setAttempt(attempt + 1);
  }

  return (
    <form
      {...attributes}
      className="quiz"
      onSubmit={(event) => {
        event.preventDefault();
        check(event.currentTarget);
      }}
    >
      <Text name="title" as="h2" className="heading" />
      <CheckedContext key={attempt} value={score !== undefined}>
        <Slot name="questions" />
      </CheckedContext>
      <div className="row">
        {!score && (
          <button type="submit" className="button">
            Check my answers
          </button>
        )}
        {score && retry && (
          <button type="button" className="button" data-look="quiet" onClick={startAgain}>
            Try again
          </button>
        )}
        <output>
          {score && `You got ${score.right} of ${score.asked}. `}
          {score && (
            <Text name={score.right * 100 >= passMark * score.asked ? 'passed' : 'missed'} />
          )}
        </output>
      </div>
    </form>
  );
}

export function QuizQuestion({
  attributes,
  settings,
}: NodeProps<{ choices: { label?: string | RichText; correct?: boolean }[]; picture: Json }>) {
  const { choices = [] } = settings;
  const checked = useContext(CheckedContext);
  const [chosen, choose] = useState<number>();
  const name = useId();
  const isRight = chosen !== undefined && choices[chosen]?.correct;

  return (
    <fieldset {...attributes} className="quiz-question" disabled={checked}>
      <Text name="question" as="legend" />
      {settings.picture && <Picture src={settings.picture} style={{ width: 320 }} />}
      {choices.map((choice, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: choices have no ids, and labels may repeat
        <label key={index}>
          <input
            type="radio"
            name={name}
            value={choice.correct ? 'right' : 'wrong'}
            required
            // Browsers leave maths out of the name that a label gives.
            aria-label={plainTextOf(choice.label)}
            onChange={() => choose(index)}
          />
          <span>
            {isRichText(choice.label) ? <RichTextView doc={choice.label.doc} /> : choice.label}
          </span>
        </label>
      ))}
      {checked && (
        <p className="verdict" data-right={Boolean(isRight)}>
          <strong>{isRight ? 'Correct.' : 'Not yet.'}</strong> <Text name="explanation" />
        </p>
      )}
    </fieldset>
  );
}
