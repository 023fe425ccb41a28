// What the server sends for lessons and puzzles, as the Go types of the same names write it.

interface SyllabusView {
  firstSteps: CourseView;
  topics: CourseView[];
  firstLevel: number;
}

interface CourseView {
  name: string;
  lessons: LessonName[];
}

interface LessonName {
  id: string;
  title: string;
  done: boolean;
}

interface LessonView {
  id: string;
  title: string;
  text: string;
  plain: boolean;
  diagram: Frame | null;
  marks: string[];
  caption: string;
  line: Frame[];
  /** The puzzle's id, or nothing. */
  exercise: string;
  practices: { id: string; name: string }[];
}

interface AttemptState {
  puzzle: string;
  steps: string[] | null;
  recorded: boolean;
}

interface AttemptView {
  state: AttemptState;
  prompt: string;
  source: string;
  plain: boolean;
  start: Frame;
  line: Frame[];
  /** Null once the puzzle is finished. */
  legal: Frame[] | null;
  result: "" | "hint" | "right" | "wrong" | "solved" | "shown";
  text: string;
  squares: string[] | null;
  tried: Frame | null;
  refutation: Frame[] | null;
  refusal: string;
  reason: string;
  due?: string;
  saveError: string;
}
