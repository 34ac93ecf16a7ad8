// One game in progress. Its moves go to the arena in order, one request at a time.

import { api } from "../lib/api.js";

/** A held key must not run on for long after it is let go. */
const MOST_WAITING = 64;

export class Session {
  #path;
  #onState;
  #last = Promise.resolve();
  #waiting = 0;
  #failures = 0;

  /** `onState(state, moved)` hears of every state after the first. */
  constructor(game, state, onState) {
    this.#path = `/api/games/${game}`;
    this.#onState = onState;
    this.state = state;
  }

  /** Settles once the actions are played, passed over or refused. */
  play(actions) {
    if (this.#waiting >= MOST_WAITING)
      return Promise.reject(new Error("Too many moves are waiting. Let the arena catch up."));
    const early = this.#waiting++ > 0;
    const failures = this.#failures;
    const turn = this.#last
      .then(() => {
        // A move made ahead of the board may have become a bump into a wall, or lost its premise.
        const moot =
          this.state.status !== "playing" ||
          failures !== this.#failures ||
          (early && !this.state.legalActions.includes(actions[0]));
        return moot ? undefined : this.#send(actions);
      })
      .finally(() => this.#waiting--);
    this.#last = turn.catch(() => this.#failures++);
    return turn;
  }

  async #send(actions) {
    const { stateToken } = this.state;
    try {
      this.#take(await api(`${this.#path}/move`, { body: { stateToken, actions } }));
    } catch (refusal) {
      if (refusal.code !== "stale_revision" && !refusal.stateToken) throw refusal;
      const body = { stateToken: refusal.stateToken ?? stateToken };
      this.#take(await api(`${this.#path}/state`, { body }));
      throw refusal.stateToken
        ? refusal
        : new Error("This game had moved on, perhaps in another tab. Here is where it stands.");
    }
  }

  #take(state) {
    const moved = state.revision > this.state.revision;
    this.state = state;
    this.#onState(state, moved);
  }
}
