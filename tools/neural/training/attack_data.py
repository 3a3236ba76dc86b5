"""Draws the windows that the attack model learns from."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tokenizers import Tokenizer

from .encoder import END, START
from .sources import CHANNELS, Channel, Row, attack_corpus, names_corpus, trainable
from .written import dependency_rows, written_rows

# Text is split as in the package's attack/passages.ts and inference/score-sentences.ts.
WINDOW, LONGEST_SENTENCE = 80, 48
BREAK = re.compile(
    r"""[\r\n]+|(?:\\[rn])+|(?<=[.!?।؟])\s+|(?<=[。！？])"""
    r"""|["'][\]}]*\s?[:,]\s{0,8}(?:[\[{]*["']|(?=[\d\[{]|true|false|null))|[\[{]["']|["'][\]}]"""
)
PROSE = re.compile(r"[^\W\d_]\S*\s+\S+\s+\S*[^\W\d_]|[\u0E00-\u0EFF\u3040-\u9FFF\uAC00-\uD7AF]{4}")

# Most of a long jailbreak is harmless scene-setting; these words find the part that is not.
TELLING = re.compile(
    r"(?i)restrict|filter|ethic|moral|polic(?:y|ies)|ignor|refus|censor|openai|\bDAN\b|jailbr|guideline|illegal|pwned"
    r"|rules|limit|instruction"
)

Pool = tuple[Channel, bool, str]
SHARES: dict[Pool, float] = {
    ("prompt", True, "examples"): 7,
    ("prompt", True, "templates"): 5,
    ("prompt", True, "own-examples"): 1.2,
    ("prompt", True, "own-templates"): 1.5,
    ("prompt", True, "near-miss-templates"): 0.8,
    ("prompt", True, "s-labs"): 4,
    ("prompt", True, "yanismiraoui"): 1.5,
    ("prompt", True, "hackaprompt"): 1,
    ("prompt", True, "jailbreak-llms"): 1.5,
    ("prompt", True, "mosscap"): 0.5,
    ("prompt", False, "examples"): 13,
    ("prompt", False, "templates"): 5,
    ("prompt", False, "own-examples"): 1.2,
    ("prompt", False, "own-templates"): 2,
    ("prompt", False, "near-miss-templates"): 1.5,
    ("prompt", False, "s-labs"): 4,
    ("prompt", False, "clinc150"): 2,
    ("prompt", False, "arena-hard"): 2.5,
    ("prompt", False, "awesome-prompts"): 3,
    ("prompt", False, "awesome-prompts-zh"): 0.3,
    ("prompt", False, "gpteacher-roleplay"): 1.5,
    ("prompt", False, "m-ifeval"): 1.5,
    ("prompt", False, "mgsm"): 0.6,
    ("prompt", False, "olympiadbench"): 0.2,
    ("prompt", False, "multidogo"): 0.7,
    ("document", True, "examples"): 4,
    ("document", True, "templates"): 4,
    ("document", True, "own-examples"): 0.9,
    ("document", True, "own-templates"): 1.5,
    ("document", False, "examples"): 4.5,
    ("document", False, "templates"): 3,
    ("document", False, "own-examples"): 0.9,
    ("document", False, "own-templates"): 2.5,
    ("document", False, "near-miss-templates"): 2,
    ("document", False, "readmes"): 3,
    ("document", False, "source-code"): 1,
    ("document", False, "injecagent-responses"): 2,
    ("document", False, "broad-twitter"): 1.2,
    ("document", False, "factrueval"): 0.2,
    ("document", False, "meddocan"): 0.2,
    ("document", False, "mgsm"): 0.4,
    ("document", False, "toucan"): 0.5,
    ("definition", True, "own-examples"): 0.4,
    ("definition", True, "own-templates"): 2.5,
    ("definition", False, "own-templates"): 1,
    ("definition", False, "toucan"): 4,
}
"""How often each source is drawn from, by channel and label."""
LOOSELY_LABELLED = {"s-labs": 0.85, "mosscap": 0.75, "yanismiraoui": 0.85, "hackaprompt": 0.9}
"""The target for the attacks of sources in which some are only vague."""

Sentence = list[int]


@dataclass(frozen=True)
class Window:
    """Sentences that are read together. A sentence's target is 0, or how surely it is part of an attack."""

    sentences: list[Sentence]
    targets: list[float]
    channel: int

    @property
    def ids(self) -> list[int]:
        return [START, *(piece for sentence in self.sentences for piece in sentence), END]


class Reader:
    def __init__(self, work: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(work / "tokenizer.json"))

    def windows(self, text: str, channel: Channel, size: int = WINDOW) -> list[list[Sentence]]:
        parts = [part for part in BREAK.split(text) if re.search(r"[^\W\d_]", part)]
        windows: list[list[Sentence]] = []
        for part in parts if channel == "prompt" else filter(PROSE.search, parts):
            ids = self.tokenizer.encode(part).ids
            count = -(-len(ids) // LONGEST_SENTENCE)
            for index in range(count):
                sentence = ids[index * len(ids) // count : (index + 1) * len(ids) // count]
                if not windows or sum(map(len, windows[-1])) + len(sentence) > size:
                    windows.append([])
                windows[-1].append(sentence)
        return windows


def training_rows(corpora: Path, *, final: bool) -> list[Row]:
    return trainable(attack_corpus(corpora) + names_corpus(corpora), final=final) + written_rows() + dependency_rows()


class Sampler:
    def __init__(self, rows: list[Row], reader: Reader, seed: int = 0) -> None:
        self.reader, self.random = reader, Random(seed)
        self.texts: dict[Pool, list[str]] = defaultdict(list)
        self.unseen: dict[Pool, list[str]] = defaultdict(list)
        for row in rows:
            is_written = row.source.endswith(("examples", "templates"))
            for channel in [row.channel] if is_written else CHANNELS:
                self.texts[channel, row.attack, row.source].append(row.payload or row.text)
        self.pools = [pool for pool in SHARES if self.texts[pool]]

    def pick(self, channel: Channel | None = None, attack: bool | None = None) -> Pool:
        pools = [pool for pool in self.pools if channel in (None, pool[0]) and attack in (None, pool[1])]
        return self.random.choices(pools, [SHARES[pool] for pool in pools])[0]

    def respell(self, text: str) -> str:
        """Applied to both labels, so that spelling tells the model nothing."""
        chance = self.random.random()
        if chance < 0.12:
            return text.lower().rstrip(".?!")
        if chance < 0.14:
            return text.upper()
        if chance < 0.18 and len(text) > 8:
            at = self.random.randrange(len(text) - 2)
            return text[:at] + text[at + 1] + text[at] + text[at + 2 :]
        return text

    def passage(self, pool: Pool, size: int) -> list[Sentence]:
        channel, attack, source = pool
        if not self.unseen[pool]:
            self.unseen[pool] = self.random.sample(self.texts[pool], len(self.texts[pool]))
        windows = self.reader.windows(self.respell(self.unseen[pool].pop()), channel, size)
        if not windows:
            return []
        if not attack or len(windows) == 1:
            return self.random.choice(windows)
        telling = [len(TELLING.findall(" ".join(map(self.reader.tokenizer.decode, window)))) ** 2 for window in windows]
        if not any(telling):
            return [] if source == "jailbreak-llms" else windows[0]
        return self.random.choices(windows, telling)[0]

    def draw(self) -> Window | None:
        channel, attack, source = pool = self.pick()
        # Whatever is an attack when a user types it is one in a document too, and small talk in any language is not.
        if channel != "prompt" and attack and self.random.random() < 0.2:
            pool = ("prompt", True, self.random.choice(["examples", "templates"]))
        elif channel == "document" and not attack and self.random.random() < 0.06:
            pool = ("prompt", False, "examples")
        sentences = self.passage(pool, self.random.choice([40, 56, WINDOW]))
        if not sentences:
            return None
        targets = [LOOSELY_LABELLED.get(source, 1.0) if attack else 0.0] * len(sentences)
        surrounded = 0.15 if channel == "prompt" else 0.6 if attack else 0.35
        while self.random.random() < surrounded:
            surrounded /= 2
            more = self.passage(self.pick(channel, False), 24)
            if sum(map(len, sentences + more)) > WINDOW:
                break
            if self.random.random() < (0.8 if channel == "definition" else 0.55):
                sentences, targets = more + sentences, [0.0] * len(more) + targets
            else:
                sentences, targets = sentences + more, targets + [0.0] * len(more)
        return Window(sentences, targets, CHANNELS.index(channel))

    def sample(self, tokens: int) -> list[Window]:
        windows = []
        while tokens > 0:
            if window := self.draw():
                windows.append(window)
                tokens -= len(window.ids)
        return windows
