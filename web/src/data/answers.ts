// The answers that a teacher has typed or added, for each set.

import { sets } from "./shelf";
import { Collection, fieldsOf } from "./store";

export interface AnswerFile {
  name: string;
  text: string;
}

/** Its id is its set's. */
export interface Answers {
  id: string;
  /** What is in the box. */
  text: string;
  files: AnswerFile[];
}

function isAnswerFile(data: unknown): data is AnswerFile {
  const { name, text } = fieldsOf(data);
  return typeof name === "string" && typeof text === "string";
}

export const answers = new Collection<Answers>("answers", (id, { text, files }) => ({
  id,
  text: typeof text === "string" ? text : "",
  files: Array.isArray(files) ? files.filter(isAnswerFile) : [],
}));

export function answersTo(set: string): Answers {
  return answers.get(set) ?? { id: set, text: "", files: [] };
}

/** A deleted set's answers are kept at first, so that the deletion can be undone. */
export function dropAnswersToDeletedSets(): void {
  for (const { id } of answers.all()) if (!sets.get(id)) answers.delete(id);
}
