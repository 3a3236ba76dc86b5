import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer, json } from 'node:stream/consumers';
import { OnnxGraph, type StoredTensor } from './onnx-graph.js';

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] } | undefined>;

export type BertConfig = Record<'hidden_size' | 'num_attention_heads' | 'num_hidden_layers', number> & {
  model_type?: string;
  hidden_act?: string;
  position_embedding_type?: string;
  layer_norm_eps?: number;
};

const EXPORT_IT =
  'Without an ONNX file, only a plain BERT classifier in 32 bits can run. Name an ONNX export of this one.';

/** A safetensors file begins with the length of a JSON header, which says where each tensor lies after it. */
async function readHeader(path: string): Promise<{ header: Header; length: number }> {
  try {
    const length = Number((await buffer(createReadStream(path, { end: 7 }))).readBigUInt64LE());
    return { header: (await json(createReadStream(path, { start: 8, end: 7 + length }))) as Header, length };
  } catch {
    throw new Error(`${path} is damaged. Download it again.`);
  }
}

async function tensorsIn(path: string): Promise<(name: string) => StoredTensor> {
  const { header, length } = await readHeader(path);
  return (name) => {
    const { dtype, shape = [], data_offsets: [start, end] = [0, 0] } = header[name] ?? {};
    if (dtype !== 'F32') throw new Error(`${path} has no 32-bit ${name}. ${EXPORT_IT}`);
    return { shape, file: basename(path), offset: 8 + length + start, length: end - start };
  };
}

/** Many classifiers on the hub have no ONNX file. This one holds BERT's steps, and points into the published weights. */
export async function bertGraph(weights: string, config: BertConfig): Promise<Uint8Array> {
  const { model_type: type, hidden_act: activation = 'gelu', position_embedding_type: positions = 'absolute' } = config;
  if (type !== 'bert' || activation !== 'gelu' || positions !== 'absolute') throw new Error(EXPORT_IT);
  const { hidden_size: width, num_attention_heads: heads, layer_norm_eps: epsilon = 1e-12 } = config;
  const [graph, tensor] = [new OnnxGraph(), await tensorsIn(weights)];

  const weightsOf = (part: string): string[] =>
    ['weight', 'bias'].map((kind) => graph.stored(tensor(`${part}.${kind}`)));
  const linear = (part: string, rows: string): string => graph.apply('Gemm', [rows, ...weightsOf(part)], { transB: 1 });
  const table = (part: string): string => graph.stored(tensor(`bert.embeddings.${part}_embeddings.weight`));
  const reshape = (rows: string, ...shape: number[]): string =>
    graph.apply('Reshape', [rows, graph.integers(...shape)]);
  const firstRows = (rows: string, count = graph.integers(1)): string =>
    graph.apply('Slice', [rows, graph.integers(0), count]);
  const normedSum = (part: string, ...terms: string[]): string =>
    graph.apply('LayerNormalization', [graph.apply('Sum', terms), ...weightsOf(`${part}.LayerNorm`)], {
      epsilon: { float: epsilon },
    });

  function attend(part: string, states: string): string {
    const byHead = (name: string, perm: number[]): string =>
      graph.apply('Transpose', [reshape(linear(`${part}.${name}`, states), -1, heads, width / heads)], { perm });
    const scale = graph.apply('Constant', [], { value_float: { float: Math.sqrt(width / heads) } });
    const scores = graph.apply('Div', [
      graph.apply('MatMul', [byHead('query', [1, 0, 2]), byHead('key', [1, 2, 0])]),
      scale,
    ]);
    const mixed = graph.apply('MatMul', [graph.apply('Softmax', [scores]), byHead('value', [1, 0, 2])]);
    return reshape(graph.apply('Transpose', [mixed], { perm: [1, 0, 2] }), -1, width);
  }

  const ids = reshape('input_ids', -1);
  const words = graph.apply('Gather', [table('word'), ids]);
  const places = firstRows(table('position'), graph.apply('Shape', [ids]));
  let states = normedSum('bert.embeddings', words, places, firstRows(table('token_type')));
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `bert.encoder.layer.${index}`;
    const attended = linear(`${layer}.attention.output.dense`, attend(`${layer}.attention.self`, states));
    states = normedSum(`${layer}.attention.output`, states, attended);
    const wide = graph.apply('Gelu', [linear(`${layer}.intermediate.dense`, states)]);
    states = normedSum(`${layer}.output`, states, linear(`${layer}.output.dense`, wide));
  }
  const pooled = graph.apply('Tanh', [linear('bert.pooler.dense', firstRows(states))]);
  return graph.finish('input_ids', graph.apply('Identity', [linear('classifier', pooled)], {}, 'logits'));
}
