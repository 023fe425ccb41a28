// The report of the insights package, as far as the page uses it.

interface GameSet {
  export: boolean;
  player: string;
  colour: string;
  speed: string;
  since: string;
  until: string;
}

interface InsightsUpdate {
  report: InsightsReport | null;
  names: string[] | null;
  seconds: number;
  hasExport: boolean;
  rivals: string[];
  speeds: string[];
  warning: string;
  obstacle: string;
}

interface InsightsReport {
  player: string;
  games: number;
  total: number;
  accuracy: number | null;
  accuracyText: string;
  phasesText: string;
  record: Results;
  weaknesses: Weakness[];
  periods: Period[];
  phases: { phase: string; moves: number; errors: number; accuracy: number | null }[];
  colours: (Results & { colour: Side })[];
  openings: OpeningResults[];
  time: TimeUse | null;
  conversion: { won: number; unconverted: number; text: string; examples: Example[] };
  advice: { title: string; text: string; lesson: string; theme: string; kind: string }[];
}

interface Results {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  score: number | null;
}

interface OpeningResults extends Results {
  name: string;
  colour: Side;
  wrongAt: number;
  usual: Example | null;
  usualCount: number;
}

interface Weakness {
  reason: string;
  kind: string;
  count: number;
  share: number;
  lesson: string;
  trend: "" | "rarer" | "commoner" | "steady";
  rates: number[];
  examples: Example[];
}

interface Period {
  from: string;
  to: string;
  games: number;
  accuracy: number | null;
  errors: number;
}

interface TimeUse {
  troubleMoves: number;
  troubleErrors: number;
  otherMoves: number;
  otherErrors: number;
  text: string;
}

interface Example {
  source: string;
  label: string;
  best: string;
  text: string;
  squares: string[];
}

interface ExampleView {
  before: Frame;
  played: Frame[];
  betterLine: Frame[];
}
