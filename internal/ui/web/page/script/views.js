// The views, in the order of the masthead. Each key is the view's address, and its name there.

import { Analyse } from "./analyse/analyse.js";
import { Games } from "./games/games.js";
import { Learn } from "./learn/learn.js";
import { Play } from "./play/play.js";
import { Review } from "./review/review.js";
import { Train } from "./train/train.js";

const analyse = new Analyse();

/** @satisfies {Record<string, View>} */
export const views = {
  play: new Play(),
  analyse,
  review: new Review(analyse),
  train: new Train(),
  learn: new Learn(),
  games: new Games(),
};
