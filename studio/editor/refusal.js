// The answer that something cannot be done. Asking again would not help.

/** @import {Problem} from "./types.js" */

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }

  /**
   * @param {string} message
   * @param {string | null} [hint]
   */
  static saying(message, hint = null) {
    return new Refusal({ message, hint, option: null });
  }
}

/**
 * What to tell the user about a request that failed.
 * @param {unknown} error
 * @returns {Problem}
 */
export function problemOf(error) {
  return (error instanceof Refusal ? error : Refusal.saying("the studio did not answer")).problem;
}
