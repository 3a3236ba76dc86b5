/** Warns once when something stops working, and again only after it has worked in between. */
export class Outage {
  #isOn = false;

  begin(warning: string): void {
    if (!this.#isOn) console.warn(`phpclaw: ${warning}`);
    this.#isOn = true;
  }

  end(): void {
    this.#isOn = false;
  }
}
