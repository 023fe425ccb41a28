// The lessons: #learn lists them, #learn/fork gives one, and #learn/first/rook one of a newcomer's first steps.

import { ask, Latest, Refusal, report } from "../api.js";
import { instantiate, make, part, refill } from "../dom.js";
import { Desk } from "./desk.js";
import { Diagram } from "./diagram.js";
import { Solver } from "./solver.js";
import { courseItems, firstGame, firstSteps, link, showSyllabus } from "./syllabus.js";

/** @import { Card } from "../card.js" */

/**
 * @typedef {object} Reading a lesson, and its place in a course
 * @property {LessonView} lesson
 * @property {CourseView} course
 * @property {string} prefix of the course's addresses
 * @property {Card["choices"]} onward the one choice that leads on from it
 */

export class Learn {
  element = instantiate("learn-view");
  #syllabus = part(this.element, ".syllabus");
  #page = part(this.element, ".lesson");
  #desk = new Desk(this.#page);
  #diagram = new Diagram(this.#desk);
  /** @type {Solver | null} */
  #solver = null;
  #requests = new Latest();
  /** @type {string | null} the address that is on show */
  #address = null;

  /** @param {string} address */
  enter(address) {
    // After a lost connection, an exercise goes on where it was.
    if (address === this.#address && this.#solver?.begun) return;
    this.#solver?.stop();
    this.#load(address, this.#requests.renew()).catch(report);
  }

  leave() {
    this.#requests.cancel();
    this.#diagram.stop();
  }

  /**
   * @param {string} address
   * @param {AbortSignal} signal
   */
  async #load(address, signal) {
    const prefix = address.startsWith(firstSteps) ? firstSteps : "";
    const term = address.slice(prefix.length);
    /** @type {[SyllabusView, LessonView | null]} */
    const [syllabus, lesson] = await Promise.all([ask("lessons", undefined, signal), find(term, signal)]);
    if (address !== this.#address) scrollTo(0, 0);
    this.#address = address;
    this.#syllabus.hidden = lesson !== null;
    this.#page.hidden = lesson === null;
    if (lesson) this.#open(placeIn(syllabus, lesson, prefix));
    else showSyllabus(this.#syllabus, syllabus);
  }

  /** @param {Reading} reading */
  #open(reading) {
    const { lesson, course } = reading;
    const number = course.lessons.findIndex(({ id }) => id === lesson.id) + 1;
    document.title = `${lesson.title} · Precept`;
    part(this.#page, ".title").textContent = lesson.title;
    part(this.#page, ".primary .terms").textContent = `${number} of ${course.lessons.length}`;
    part(this.#page, ".lesson-text").textContent = lesson.text;
    part(this.#page, ".lesson-course h2").textContent = course.name;
    part(this.#page, ".lesson-practice").hidden = lesson.practices.length === 0;
    part(this.#page, ".lesson-practice ul").replaceChildren(
      ...lesson.practices.map(({ id, name }) => make("li", "", link("", `#play/practice:${id}`, name))),
    );
    this.#listCourse(reading);
    this.#read(reading);
  }

  /** @param {Reading} reading */
  #listCourse({ lesson, course, prefix }) {
    const list = part(this.#page, ".lesson-course ol");
    refill(list, ...courseItems(course, prefix, lesson.id));
    list.scrollTop = part(list, "[aria-current]").offsetTop - list.clientHeight / 2;
  }

  /** @param {Reading} reading */
  #read(reading) {
    const { lesson, onward } = reading;
    const { diagram } = lesson;
    this.#solver?.stop();
    this.#page.dataset.mode = "reading";
    part(this.#page, ".table").style.visibility = diagram ? "" : "hidden";
    part(this.#page, ".move-box").hidden = !diagram;
    this.#desk.warn("");
    if (!diagram) {
      this.#desk.list([]);
      this.#desk.say({ title: "This principle has no diagram", choices: { ...onward } });
      return;
    }
    const reset = () => this.#diagram.open(diagram, lesson);
    const choices = { "Try the exercise": () => this.#solve(reading), "Reset the board": reset };
    const how = reading.prefix
      ? "To move a piece, drag it, or press it and then a square."
      : "You can move the pieces.";
    this.#desk.say({ title: "On the board", text: `${lesson.caption} ${how}`, choices });
    reset();
  }

  /** @param {Reading} reading */
  #solve(reading) {
    const back = { "The lesson": () => this.#read(reading) };
    this.#diagram.stop();
    this.#solver = new Solver(this.#desk, {
      meanwhile: back,
      ending: ({ result }) => {
        if (result !== "solved")
          return { choices: { "Try it yourself": () => this.#solve(reading), ...reading.onward } };
        for (const entry of reading.course.lessons) entry.done ||= entry.id === reading.lesson.id;
        this.#listCourse(reading);
        return { choices: { ...reading.onward, ...back } };
      },
      changed: ({ result, refusal }) => {
        if (result || refusal) return;
        this.#page.dataset.mode = "solving";
        scrollTo(0, 0);
      },
    });
    this.#solver.begin({ puzzle: reading.lesson.exercise }).catch(report);
  }
}

/**
 * Fetches the lesson on a term. If there is none, that is said, and the list is shown instead.
 * @param {string} term
 * @param {AbortSignal} signal
 * @returns {Promise<LessonView | null>}
 */
async function find(term, signal) {
  try {
    return term ? await ask(`lesson?${new URLSearchParams({ term })}`, undefined, signal) : null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report(error);
    return null;
  }
}

/**
 * @param {SyllabusView} syllabus
 * @param {LessonView} lesson
 * @param {string} wanted the prefix in the address
 * @returns {Reading}
 */
function placeIn(syllabus, lesson, wanted) {
  const has = (/** @type {CourseView} */ course) => course.lessons.some(({ id }) => id === lesson.id);
  const prefix = has(syllabus.firstSteps) ? wanted : "";
  const course = (!prefix && syllabus.topics.find(has)) || syllabus.firstSteps;
  const order = prefix ? course.lessons : syllabus.topics.flatMap((topic) => topic.lessons);
  const next = order[order.findIndex(({ id }) => id === lesson.id) + 1];
  const last = prefix ? ["Play your first game", firstGame(syllabus)] : ["All lessons", "#learn"];
  const [label = "", address = ""] = next ? ["Next lesson", `#learn/${prefix}${next.id}`] : last;
  return { lesson, course, prefix, onward: { [label]: () => location.assign(address) } };
}
