// What Python hands the early table. py/golf/app/view/snapshot.py writes it.

export interface Game {
  deal: number;
  rules: string;
  moves: string;
}

/** A game with its heading, ready to show. */
export interface Shown extends Game {
  title: string;
  subtitle: string;
  /** The language and the game's name on the page that wrote the heading. */
  writtenBy: string;
  /** Their scores, to beat. */
  friends: string;
  noUndo: boolean;
  /** Only on the Tour. */
  place?: { course: number; hole: number } | null;
}

/** A game as it is played before Python has started. */
export interface EarlyGame extends Shown {
  /** The query of the address that it was played at. */
  query: string;
  /** The moves that it had before any were made early. */
  found: string;
  /** The snapshot's stamp. No result that was logged by then can be this game's. */
  since: number;
}

export interface Snapshot {
  format: number;
  /** How the save began when this was made from it. */
  save: string;
  /** The save's latest stamp. */
  stamp: number;
  /** The attributes of the page's root. */
  looks: Record<string, string | boolean>;
  teaching: boolean;
  marksPlayable: boolean;
  /** The days about now whose daily deal is done. */
  dailiesDone: string[];
  /** After this day, the table's finished game gives way to the daily deal. */
  givesWayAfter: string | null;
  /** A newcomer has none. */
  table: Shown | null;
  /** The queries that lead to the table's game, each with the one day on which it does, if any. */
  links: Record<string, string | null>;
  /** The deals that a link would resume, and not deal afresh. */
  inHand: number[];
  /** The terms of a deal that a link opens. A subtitle, by rule set, has a blank for the deal. */
  linked: {
    title: string;
    writtenBy: string;
    subtitles: Record<string, string>;
    rules: string;
    noUndo: boolean;
  };
}

/** What the build writes into the page. */
export interface Given {
  /** By rule set and by the waste card's rank, the ranks that fit. */
  fits: Record<string, Record<string, string>>;
  newcomer: Snapshot;
  /** A newcomer's first game. */
  opening: Shown;
  /** By the number of cards left, or after a win by minus the number to spare. */
  endings: Record<number, { title: string; detail: string; stars: number; starsRead: string }>;
  picksToLearn: number;
}
