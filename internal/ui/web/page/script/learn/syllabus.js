// The lists of lessons, and their addresses.

import { make, part } from "../dom.js";

/** Before a lesson's id in an address, this means that it is taken as one of the first steps. */
export const firstSteps = "first/";

/**
 * @param {string} className
 * @param {string} address
 * @param {(Node | string)[]} children
 */
export function link(className, address, ...children) {
  return Object.assign(make("a", className, ...children), { href: address });
}

/** @param {SyllabusView} syllabus */
export function firstGame(syllabus) {
  return `#play/level:${syllabus.firstLevel}`;
}

/**
 * @param {CourseView} course
 * @param {string} prefix what comes before each id in its address
 * @param {string} current the id of the lesson that is open
 */
export function courseItems(course, prefix, current = "") {
  return course.lessons.map(({ id, title, done }) => {
    const tick = make("span", "tick");
    if (done) Object.assign(tick, { role: "img", ariaLabel: "Done:" });
    const item = link("", `#learn/${prefix}${id}`, tick, title);
    item.ariaCurrent = id === current ? "page" : null;
    return make("li", "", item);
  });
}

/** @param {CourseView} course */
function progress({ lessons }) {
  return `${lessons.filter((lesson) => lesson.done).length} of ${lessons.length} done`;
}

/**
 * @param {HTMLElement} element
 * @param {SyllabusView} syllabus
 */
export function showSyllabus(element, syllabus) {
  const steps = syllabus.firstSteps;
  const next = steps.lessons.find((lesson) => !lesson.done);
  const begun = steps.lessons.some((lesson) => lesson.done);
  const start = part(element, ".syllabus-start");
  part(start, ".record").textContent = begun
    ? `The first steps: ${progress(steps)}.`
    : `${steps.lessons.length} short lessons take you from the first move to your first game.`;
  part(start, ".buttons").replaceChildren(
    next
      ? link("strong", `#learn/${firstSteps}${next.id}`, begun ? "Go on" : "Start here")
      : link("strong", firstGame(syllabus), "Play your first game"),
  );
  part(start, ".course").replaceChildren(...courseItems(steps, firstSteps));

  const topics = syllabus.topics.map((topic) => {
    const heading = make("div", "heading", make("h2", "", topic.name), make("span", "terms", progress(topic)));
    return make("div", "panel", heading, make("ol", "course", ...courseItems(topic, "")));
  });
  part(element, ".syllabus-topics").replaceChildren(...topics);
}
