// What the server sends and reads. types_test.go checks each types.d.ts against the Go types.

type Side = "white" | "black";

/** A position, with the move that led to it. */
interface Frame {
  fen: string;
  /** 64 FEN letters or dots, from a8 to h1. */
  board: string;
  turn: Side;
  number: number;
  check: string;
  material: number;
  san: string;
  from: string;
  to: string;
  /** In a list of legal moves: where the piece may be put down. */
  drops?: string[];
}

interface Place {
  fen: string;
  moves: string[];
}

interface Standing {
  score: string;
  /** White's expected score, from 0 to 100. */
  chances: number;
}

interface PositionView {
  frame: Frame;
  legal: Frame[];
  opening: string;
  outcome: (Standing & { text: string }) | null;
  static: string;
  principles: PrincipleView[];
  refusal: string;
}

interface PrincipleView {
  id: string;
  side: Side;
  score: number;
  squares: string[];
  text: string;
}

interface AnalysisView {
  depth: number;
  lines: LineView[];
  done: boolean;
}

interface LineView extends Standing {
  moves: Frame[];
  /** The score as the search has it, to be sent back with the line. */
  value: number;
}

interface IdeaView {
  reason: string;
  squares: string[];
  text: string;
}

interface AdviceView {
  known?: string;
  move?: JudgementView;
  lesson?: PlanView;
}

interface PlanView {
  verdict: string;
  warning: string;
  sides: Record<Side, SidePlan>;
  structure: string;
  structureText: string;
}

interface SidePlan {
  points: PlanPoint[];
  plan: string;
}

interface PlanPoint {
  id: string;
  good: boolean;
  text: string;
  squares: string[];
}

interface Player {
  name: string;
  rating: string;
}

/** What is written about a move. */
interface NodeNotes {
  before: string;
  comment: string;
  marks: number[];
  drawings: string[];
}

interface ListedNode extends Partial<NodeNotes> {
  frame: Frame;
  parent: number;
  final?: boolean;
}

interface SavedView {
  saveError: string;
}

interface StudyView extends SavedView {
  id: string;
  titles: string[];
  chosen: number;
  place: { line: string[] | null; bottom: Side | ""; retrying?: number };
  blank: boolean;
  white: Player;
  black: Player;
  result: string;
  nodes: ListedNode[];
  review: ReviewView | null;
  warning: string;
}

interface StudyEntry {
  id: string;
  title: string;
  games: number;
  used: string;
}

interface ShelfView {
  studies: StudyEntry[];
  problems: string[];
}

interface Change extends Partial<NodeNotes> {
  action: "visit" | "write" | "remove" | "promote";
  game: number;
  line: string[];
  bottom?: Side;
  retrying?: number;
  /** The notes as this tab showed them, so that the server can keep what another has added. */
  was?: { comment?: string; marks?: number[]; drawings?: string[] };
}

interface ReviewUpdate {
  done: number;
  total: number;
  review?: ReviewView;
}

interface ReviewView {
  opening: string;
  story: string[];
  start: Standing;
  moves: JudgementView[];
  accuracy: Record<Side, number | null>;
}

interface JudgementView extends Standing {
  verdict: "book" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  isError: boolean;
  mark: string;
  reason: string;
  squares: string[];
  text: string;
  /** What the move allows, in words that do not give away the better one. */
  allows: string;
  /** The reason and its squares are those of the better move. */
  missed: boolean;
  idea: IdeaView | null;
  better: Frame[];
  refutation: Frame[];
}

interface GameSummary {
  id: string;
  side: Side;
  level: string;
  style: string;
  clock: string;
  title: string;
  unrated: string;
  over: boolean;
  score: number;
  announcement: string;
}

interface Pulse {
  revision: string;
  clocks: Record<Side, number> | null;
  running: Side | "";
}

interface GameView extends GameSummary, Pulse {
  start: Frame;
  moves: Frame[];
  legal: Frame[] | null;
  canUndo: boolean;
  coach: boolean;
  instant: boolean;
  method: string;
  lesson: string;
  briefing: string;
  openingNote: string;
  drawOffered: boolean;
  saveError: string;
  pause?: number;
  refusal?: string;
  hint?: HintView;
  interruption?: JudgementView;
}

interface HintView {
  idea: string;
  reason: string;
  squares: string[];
  text: string;
  move: Frame | null;
}

interface Choices {
  side: string;
  level: string;
  style: string;
  clock: string;
  theirClock: string;
  start: string;
  opening: string;
  fen: string;
  coach: boolean;
  instant: boolean;
}

interface HistoryView {
  rating: number;
  firstRating: number;
  games: EntryView[];
  current: string;
  problems: string[];
  minLevel: number;
  maxLevel: number;
  level: number;
  styles: { name: string; advice: string }[];
  openings: string[];
  odds: string[];
  practices: { id: string; name: string; hold: boolean }[];
}

interface EntryView extends GameSummary {
  saved: string;
  moves: number;
  rated: boolean;
  change: number;
  rating: number;
}
