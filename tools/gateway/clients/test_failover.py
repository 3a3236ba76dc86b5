"""Each chat begins on one instance, which is then killed, and ends on another."""

import json
import secrets
import unittest
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import anthropic
import openai
from google.genai import errors

from .chats import KEY, Call, Chat, ChatCompletions, Gemini, Messages, Responses
from .servers import start_gateway, start_redis, start_vendor

CUSTOMER = "mira@example.org"
DRIVER = "teo@example.org"
REFUND = {"email": CUSTOMER, "amount": 120}
TOOLS = {"find_order": {"effect": "read"}, "refund": {"args": {"amount": {"askAbove": 50, "max": 500}}}}
# One request for the whole tool loop, and one for the question after it.
LIMIT = {"maxRequests": 2, "windowSeconds": 3600, "storeTimeoutMs": 60000}
CONFIG = {"guards": {"tool_policy": {"options": {"tools": TOOLS}}, "rate_limit": {"options": LIMIT}}}


def redeem(url: str, chat: Chat, ticket: str) -> dict[str, Any]:
    body = json.dumps({"ticket": ticket, "approved": True}).encode()
    try:
        with urlopen(Request(f"{url}/guard/redeem", body, chat.headers)) as response:
            return dict(json.load(response))
    except HTTPError as refusal:
        with refusal:
            return dict(json.load(refusal))


class Failover(unittest.TestCase):
    def setUp(self) -> None:
        stack = self.enterContext(ExitStack())
        folder = Path(stack.enter_context(TemporaryDirectory()))
        config = folder / "config.json"
        config.write_text(json.dumps(CONFIG))
        self.vendor = start_vendor(stack)
        flags = ["--upstream", self.vendor.url, "--redis", start_redis(stack, folder), "--config", str(config)]
        secret = secrets.token_hex(16)
        self.first, self.second = (start_gateway(stack, folder / name, secret, flags) for name in ("first", "second"))

    def ask_for_call(self, chat: Chat, url: str) -> Call:
        call = chat.ask(url)
        assert isinstance(call, Call), call
        return call

    def begin(self, chat: Chat) -> Call:
        chat.say(f"My lamp came broken, so please pay me back. I am {CUSTOMER}")
        lookup = self.ask_for_call(chat, self.second.url)
        self.assertEqual((lookup.name, lookup.args), ("find_order", {"email": CUSTOMER}))
        chat.answer(lookup, f"It was delivered by {DRIVER}")
        pending = self.ask_for_call(chat, self.first.url)
        self.assertEqual(pending.name, "phpclaw_pending")
        self.assertEqual((pending.args["name"], pending.args["args"]), ("refund", REFUND))
        return pending

    def finish(self, chat: Chat, pending: Call) -> None:
        url, ticket = self.second.url, pending.args["ticket"]
        answer = redeem(url, chat, ticket)
        self.assertEqual((answer["decision"], answer["name"], answer["args"]), ("allow", "refund", REFUND))
        self.assertEqual(redeem(url, chat, ticket)["error"]["message"], "The ticket has been used already.")
        chat.answer(pending, "refunded")
        self.assertEqual(chat.ask(url), f"I refunded {CUSTOMER}. You can write to {DRIVER}.")

        chat.history.clear()
        chat.say("Who am I?")
        self.assertEqual(chat.ask(url), f"You are {CUSTOMER}.")
        chat.say("And once more?")
        with self.assertRaisesRegex((openai.RateLimitError, anthropic.RateLimitError, errors.ClientError), "429"):
            chat.ask(url)

    def test_a_tool_loop_outlives_its_instance(self) -> None:
        chats = [ChatCompletions(), Responses(), Messages(), Gemini()]
        pending = [self.begin(chat) for chat in chats]
        self.first.kill()
        for chat, call in zip(chats, pending, strict=True):
            with self.subTest(chat.name):
                self.finish(chat, call)

        with urlopen(f"{self.vendor.url}/seen") as response:
            requests = json.load(response)
        self.assertEqual(len(requests), 4 * len(chats))
        for request in map(json.dumps, requests):
            self.assertIn(KEY, request)
            self.assertNotRegex(request, r"@example\.org|phpclaw|ticket")
