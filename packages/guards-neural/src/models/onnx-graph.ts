import { PbfWriter } from 'pbf';

/** A tensor of 32-bit numbers that lies in another file. */
export type StoredTensor = { shape: readonly number[]; file: string; offset: number; length: number };

type Attributes = Record<string, number | readonly number[] | { float: number }>;

/** A message of onnx.proto, by the numbers of its fields. A list repeats its field. */
type Value = string | number | { float: number } | Message;
type Message = { [field: number]: Value | readonly Value[] };

const [FLOAT, INT64] = [1, 7];
const [IR_VERSION, OPSET] = [9, 20];

function write(message: Message, out: PbfWriter): void {
  for (const [key, values] of Object.entries(message)) {
    for (const value of [values].flat<(Value | Value[])[], 1>()) {
      if (typeof value === 'string') out.writeStringField(Number(key), value);
      else if (typeof value === 'number') out.writeVarintField(Number(key), value);
      else if ('float' in value) out.writeFloatField(Number(key), value.float);
      else out.writeMessage(Number(key), write, value);
    }
  }
}

function attribute([name, value]: [string, Attributes[string]]): Message {
  if (typeof value === 'number') return { 1: name, 3: value, 20: 2 };
  return 'float' in value ? { 1: name, 2: value, 20: 1 } : { 1: name, 8: value, 20: 7 };
}

const described = (name: string, type: number): Message => ({ 1: name, 2: { 1: { 1: type } } });

/** Builds an ONNX model, an operator at a time. Each method gives the name of the value that it adds. */
export class OnnxGraph {
  readonly #nodes: Message[] = [];
  readonly #tensors: Message[] = [];

  apply(
    operator: string,
    inputs: readonly string[],
    attributes: Attributes = {},
    output = `v${this.#nodes.length}`,
  ): string {
    this.#nodes.push({ 1: inputs, 2: output, 4: operator, 5: Object.entries(attributes).map(attribute) });
    return output;
  }

  integers(...values: number[]): string {
    return this.apply('Constant', [], { value_ints: values });
  }

  stored({ shape, file, offset, length }: StoredTensor): string {
    const name = `w${this.#tensors.length}`;
    const place = Object.entries({ location: file, offset, length }).map(([key, value]) => ({
      1: key,
      2: String(value),
    }));
    this.#tensors.push({ 1: shape, 2: FLOAT, 8: name, 13: place, 14: 1 });
    return name;
  }

  /** The model's file. Its input holds integers, and its output 32-bit numbers. */
  finish(input: string, output: string): Uint8Array {
    const graph = {
      1: this.#nodes,
      2: 'graph',
      5: this.#tensors,
      11: described(input, INT64),
      12: described(output, FLOAT),
    };
    const out = new PbfWriter();
    write({ 1: IR_VERSION, 7: graph, 8: { 2: OPSET } }, out);
    return out.finish();
  }
}
