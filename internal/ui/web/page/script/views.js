// The views, in the order of the masthead. Each key is the view's address, and its name there.

import { Analyse } from "./analyse/analyse.js";
import { Games } from "./games/games.js";
import { Insights } from "./insights/insights.js";
import { Learn } from "./learn/learn.js";
import { Play } from "./play/play.js";
import { Review } from "./review/review.js";
import { Train } from "./train/train.js";

/** @satisfies {Record<string, View>} */
export const views = {
  play: new Play(),
  analyse: new Analyse(),
  review: new Review(),
  insights: new Insights(),
  train: new Train(),
  learn: new Learn(),
  games: new Games(),
};
