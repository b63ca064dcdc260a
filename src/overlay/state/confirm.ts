import { atom, type Getter } from 'jotai';

export interface Question {
  title: string;
  /** A blank line starts another paragraph. */
  message: string;
  /** The words on the button that says yes. */
  action: string;
  danger?: boolean;
  /** Once this holds there is nothing left to ask about, and the answer is yes. */
  isMoot?(get: Getter): boolean;
}

export const questionAtom = atom<(Question & { answer(yes: boolean): void }) | undefined>(
  undefined,
);

export const isQuestionMootAtom = atom((get) => get(questionAtom)?.isMoot?.(get) ?? false);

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
