// Shapes of the page's own, which the server never sees.

interface Arrow {
  from: string;
  to: string;
  kind: "best" | "other" | "threat" | "sketch" | "blue";
}

/** What is drawn on a position. */
interface Annotation {
  arrows?: Arrow[];
  squares?: string[];
  tone?: "" | "bad";
  badge?: { square: string; text: string; verdict: string } | undefined;
}

interface MoveHandlers {
  /** A legal move was made on the board. */
  chosen: (move: Frame) => void;
  /** A move was typed, or tried on the board though it is not legal. */
  written: (text: string) => void;
  /** A piece was pressed while none may move. */
  locked?: () => void;
}

/** One of the pages that the masthead leads to. */
interface View {
  element: HTMLElement;
  /** Called with what follows the view's name in the address. */
  enter(argument: string): void;
  leave(): void;
  /** Takes a dropped or pasted file. */
  open?(file: Blob): void;
}
