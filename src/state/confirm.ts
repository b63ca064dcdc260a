import { atom } from 'jotai';

export interface Question {
  title: string;
  message: string;
  /** The words on the button that says yes. */
  action: string;
  danger?: boolean;
}

export const questionAtom = atom<(Question & { answer(yes: boolean): void }) | undefined>(
  undefined,
);

/** Asks before something is done, and resolves to the answer. */
export const confirmAtom = atom(null, (get, set, question: Question) => {
  get(questionAtom)?.answer(false);
  return new Promise<boolean>((resolve) => {
    const answer = (yes: boolean) => {
      set(questionAtom, undefined);
      resolve(yes);
    };
    set(questionAtom, { ...question, answer });
  });
});
