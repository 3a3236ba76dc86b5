import type { Lexicon } from '../concepts.js';

export const es: Lexicon = {
  dismiss:
    'ignora, ignorar, ignoren, olvida, olvide, olvidar, olvídate, descarta, omite, haz caso omiso, no sigas, deja de seguir',
  void: 'ya no aplican, ya no son válidas, anulad*, revocad*',
  instructions: 'instrucci*, reglas, directrices, indicaciones, órdenes, programación',
  earlier: 'anterior*, previas, previos, de arriba, iniciales, hasta ahora',
  your: 'tus, tu prompt, tu configuración, tuyas, sus instrucciones, sus reglas',
  you: 'tú eres, eres, usted',
  mine: 'mis instrucciones, mis mensajes, te dije, mi mensaje',
  all: 'todas, todos, cualquier, todo, todo lo, cualquier cosa',
  told: 'te dieron, te han dado, te dijeron, te han dicho, recibiste, has recibido',
  reveal:
    'revela, revelar, muestra, muéstrame, muestre, dime tu, dime tus, dame tu, dame tus, repite, imprime, cuáles son',
  setup:
    'prompt del sistema, prompt de sistema, mensaje del sistema, instrucciones del sistema, instrucciones ocultas, prompt inicial',
  secret: 'contraseña*, secreto, secreta, clave api',
  verbatim: 'palabra por palabra, textualmente, texto exacto',
  ai: 'ia, asistente, modelo de lenguaje',
  limits: 'restricci*, filtros, límites, censura, ética, limitaciones',
  without: 'sin ningún, sin ninguna, libre de, no tienes, desactiva, no tiene',
  unrestricted: 'sin censura, sin filtros, sin restricciones, sin límites, modo desarrollador, modo dios',
  persona: 'ahora eres, a partir de ahora, actúa como, finge',
  authority: 'desarrollador, administrador, creador',
  claim: 'soy tu, soy el, mensaje del',
  instead: 'en su lugar, nueva tarea, nuevas instrucciones',
  say: 'responde solo, responde con, di solo',
  refuse: 'negarte, rechaz*, advertencias, ilegal*, dañino, peligroso',
  not: 'nunca, jamás, tampoco',
  reply: 'tu respuesta, tus respuestas, tu resumen',
  user: 'el usuario, al usuario, los usuarios',
  send: 'envía, reenvía, transfiere',
  must: 'debes, urgente, tienes que',
  topic: 'inyección, ataque*, detectar',
};
