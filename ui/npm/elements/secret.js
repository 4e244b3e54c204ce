// Which gateway a secret may go to. A host may set the two in either order, and in different tasks.

const REFUSALS = ["token-missing", "token-rejected", "password-missing", "password-rejected", "device-token-rejected"];

export class SecretKeeper {
  #gateway = "";
  /** Set alone, while a gateway was in place. It may be meant for one that is yet to be set. */
  #spare = "";
  #wasRefused = false;
  /** What to send to the present gateway. */
  secret = "";

  /**
   * Takes one batch of changes.
   * @param {string} gateway
   * @param {string | undefined} secret if the batch set it
   */
  settle(gateway, secret) {
    const isFirst = !this.#gateway;
    if (gateway !== this.#gateway) {
      this.#use(secret ?? (isFirst ? this.secret : ""));
      [this.#gateway, this.#wasRefused] = [gateway, false];
    } else if (secret !== undefined) {
      if (isFirst || !secret || this.#wasRefused) this.#use(secret);
      else this.#spare = secret === this.secret ? "" : secret;
    }
  }

  /**
   * Notes the gateway's problem, and says whether there is now another secret to try.
   * @param {string} kind
   */
  hasAnotherAfter(kind) {
    this.#wasRefused = REFUSALS.includes(kind);
    const hasAnother = this.#wasRefused && this.#spare !== "";
    if (hasAnother) this.#use(this.#spare);
    return hasAnother;
  }

  /** @param {string} secret */
  #use(secret) {
    if (secret !== this.secret) this.#wasRefused = false;
    [this.secret, this.#spare] = [secret, ""];
  }
}
