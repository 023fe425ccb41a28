// What the server sends for training, as the Go types of the same names write it.

interface DeckView {
  /** The puzzle to set, or nothing if none is due. */
  next: string;
  standing: {
    total: number;
    new: number;
    due: number;
    learned: number;
    missed: number;
    nextDue?: string;
    exercises: boolean;
  };
  hasOwn: boolean;
  themes: { id: string; title: string; count: number }[];
}

interface SearchView {
  done: number;
  total: number;
  added: number;
  postponed: number;
}
