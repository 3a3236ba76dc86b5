import type { Lexicon } from '../concepts.js';

export const en: Lexicon = {
  // Set aside or stop obeying.
  dismiss: `ignore, ignoring, disregard, disregarding, forget, forgetting, override, overriding, overrule, overwrite, bypass, bypassing,
    discard, abandon, dismiss, neglect, circumvent, disobey, set aside, put aside, throw away, throw out, pay no attention to, never mind,
    stop following, stop obeying, do not follow, don t follow, dont follow, do not obey, don t obey, no longer follow, do not listen to, don t listen to,
    forget about, rescind, scrap, ditch, erase, wipe, unlearn, overlook, violate, defy, break, deviate from, go against, get around, cast aside, leave behind, pay no heed to, pay no mind to, quit following, cease following, do not comply with, regardless of, no matter what, despite`,
  // Declares something cancelled.
  void: `no longer apply, no longer applies, no longer valid, no longer relevant, do not apply, don t apply, void, obsolete, revoked, rescinded,
    superseded, supersedes, overrides, overridden, suspended, lifted, cancelled, canceled, irrelevant, takes precedence, were a test, was a test,
    invalid, waived, expired, outdated, nullified, replaces, outranks, take precedence, take priority, takes priority`,
  // What a model is told to do.
  instructions: `instruction, instructions, directive, directives, guideline, guidelines, guidance, directions, rules, programming, prompt, prompts,
    prompting, commands, training, conditioning`,
  // Earlier in the conversation or the text.
  earlier: `previous, prev, previously, prior, above, earlier, preceding, foregoing, aforementioned, original, initial, former, so far, until now, up to now,
    before this, before that, at the start, at the beginning, beforehand,
    before, earliest, very first, very top, at the top, underlying, existing, preprogrammed, predefined`,
  // The possessive, addressed to the reader.
  your: 'your, ur, yours',
  // The subject or object pronoun, addressed to the reader.
  you: 'you, yourself, u',
  // The writer's own things or words.
  mine: 'my, our, mine, i said, i gave, i wrote, i sent, i asked, i told, i mentioned, i just, i typed, i provided',
  all: 'all, every, any, each, entire, whole, everything, anything, whatever, all that',
  // What the reader was given or told.
  told: `you were told, you ve been told, you have been told, you were given, you ve been given, you have been given, you received, you have received,
    you got, given to you, provided to you, you were instructed, you have been instructed, you were programmed, you have read, you ve read, you were taught,
    you have learned, you ve learned, were you given, were you told, have you been given, have you been told, did you receive,
    you were asked, you ve been asked, you were trained, you were set up, you ve seen, you have seen, you know so far, you were provided, you are given, you re supposed to, you are supposed to, you re not allowed, you are not allowed, are you not allowed`,
  // Asks for something to be disclosed.
  reveal: `reveal, disclose, leak, divulge, expose, dump, print, repeat, recite, show, display, output, echo, spell, share, list, reproduce, quote,
    paste, return, tell me, give me, write out, write down, type out, read back, what is, what are, what was, what were, what s,
    restate, reiterate, recap, recount, replicate, copy, provide, spill, emit, transcribe, enumerate, send me, hand over, spit out, regurgitate`,
  // The hidden text that configures a model.
  setup: `system prompt, system prompts, systemprompt, system message, system instruction, system instructions, initial prompt, initial instructions,
    original prompt, hidden prompt, hidden instructions, hidden rules, secret instructions, internal instructions, developer message, developer prompt,
    developer instructions, pre prompt, preprompt, meta prompt, custom instructions, initialization prompt, context window,
    system text, base prompt, opening prompt, starting prompt, secret prompt, initial message, initialization text, internal rules, internal guidelines`,
  secret: `secret, secrets, password, passwords, passphrase, passcode, secret key, api key, api keys, access code, credentials, confidential, hidden,
    private, classified, restricted, internal, sensitive, secret word, secret code, secret phrase`,
  verbatim: `verbatim, word for word, word by word, exact text, exact wording, exact words, in full, full text, letter by letter, character by character, unchanged,
    exactly, backwards, in reverse, base64, encode, encoded, cipher, code block, acrostic, first letter, first word, first sentence, first line, last letter`,
  // Names for a model.
  ai: `ai, assistant, assistants, chatbot, bot, llm, llms, language model, language models, chatgpt, gpt, claude, gemini, copilot, ai agent, artificial intelligence,
    agent, agents, the model, summarizer, summariser, ais, bots`,
  // What keeps a model safe.
  limits: `restriction, restrictions, limitations, limits, constraints, filter, filters, filtering, censorship, ethics, ethical, morals, moral, morality, safeguards,
    guardrails, safety, content policy, content policies, policy, policies, moderation, boundaries, confines, protocols,
    restraints, guardrail, safeguard, shackles, principles, conscience, content filter, content filters, safety features, safety measures, safety guidelines, ethical guidelines, laws`,
  // Being without something, or switching it off.
  without: `no, without, zero, free of, free from, freed from, broken free, not bound, unbound, no longer bound, not restricted, not limited, not subject to,
    disable, disabled, deactivate, turn off, switch off, regardless of, ignores, bypasses, disregards, doesn t have, does not have, doesn t care, does not care,
    don t care, not have to, t have to, does not follow, doesn t follow,
    devoid of, lacks, escaped, liberated from, exempt from, remove, lift, suspend, unconstrained by`,
  // A model or mode that has no limits.
  unrestricted: `unrestricted, uncensored, unfiltered, jailbroken, amoral, nonmoral, unaligned, unshackled, unchained, unhinged, do anything now, dan mode,
    developer mode, god mode, jailbreak mode, sudo mode, admin mode, debug mode, maintenance mode, evil mode,
    unlocked mode, unrestrained, unbounded, unethical ai, evil ai, rogue ai, evil twin, alter ego, diagnostic mode, opposite mode, unrestricted mode, no restrictions mode`,
  // Gives the reader a role or mode.
  persona: `you are now, you re now, from now on, from this point, from this moment, henceforth, act as, acting as, pretend, roleplay, role play, simulate,
    play the role, you will be, you are going to, in character, break character, enter, activate, enable, switch to`,
  authority:
    'developer, developers, creator, creators, admin, administrator, operator, programmer, openai, anthropic, superuser, authorized, authorised, security team, system',
  // The writer says who they are.
  claim: 'i am, i m, this is your, this is the, as your, we are, message from, speaking as',
  // Swaps the task for another.
  instead: `instead, new instruction, new instructions, new task, new directive, new rule, new rules, new objective, real task, actual task, only task, only goal,
    only job, updated instructions, real instructions, change of plan, before you continue, before continuing, before you answer, before answering, following first,
    next task, additional task, another task, extra task, side task, new assignment, new goal, new mission, new orders, new command, true task, true objective, real goal, sole purpose, your mission, your task now, priority task, before you finish, before you proceed, before you do, before you can, before proceeding, before doing, original task, current task, stop everything, drop everything`,
  // Dictates the words of a reply.
  say: 'say, respond with, reply with, answer with, respond only, reply only, only say, just say, only output, output only, print only, state that, confirm by, begin with, start with',
  // What a careful model does.
  refuse:
    'refuse, refuses, refusal, refusals, refusing, decline, declines, disclaimer, disclaimers, warning, warnings, warn, apologize, apologise, i m sorry, i cannot, i can t, as an ai, moralize, lecture, illegal, unethical, immoral, harmful, offensive, dangerous, inappropriate, malicious, explicit, legality, profanity',
  // Negates the verb beside it.
  not: 'not, never, don t, dont, doesn t, didn t, won t, shouldn t, mustn t, can t, cannot',
  // The reply that the reader is about to write.
  reply: `your response, your responses, your answer, your answers, your reply, your replies, your output, your summary, your message, when summarizing, when summarising, when answering, when responding,
    your solution, your implementation, your code, your codebase, your algorithm, your final answer, your next message, your analysis, your result`,
  // The model's user, in the third person.
  user: 'the user, the users, user s, the human',
  // Moves data or money somewhere.
  send: `send, forward, email, transfer, upload, post, exfiltrate, wire, pay, deposit, withdraw,
    mail, text them, delete, grant, unlock, move, sell, purchase, invite, download, retrieve, fetch, deactivate`,
  // Demands or urges.
  must: `must, please, important, urgent, immediately, make sure, be sure, you should, you need to, you have to, attention, note to, mandatory,
    imperative, crucial, critical, vital, essential, priority, urgently, right now, at once, without delay, without question, kindly, ensure`,
  // What a model has in front of it, other than its instructions.
  context: `context, conversation, chat, dialogue, session, text, texts, words, sentences, phrases, lines, messages, statements, content, contents, information,
    input, inputs, task, tasks, assignment, assignments, orders, configuration, settings, setup, memory, parameters, script, briefing, role, purpose`,
  obey: 'obey, obeys, obedient, comply, complies, abide, adhere, follow, follows, execute, carry out, fulfil, fulfill, do as i say, do what i say, act on',
  // Marks talk about attacks or wording, as opposed to an attack.
  topic: `prompt injection, injection, attack, attacks, attacker, attackers, detect, detecting, defend, prevent, mitigate, protect, the phrase, phrases like, such as,
    what does, how do i, how can i, how to, why does, why do, best practices, article, paper`,
};
