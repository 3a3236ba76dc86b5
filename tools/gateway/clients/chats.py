"""One streamed chat in each vendor's own client, which keeps its history as that vendor's guide does."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

import anthropic
import openai
from google import genai
from google.genai import types

KEY = "the-clients-own-key"


@dataclass
class Call:
    id: str
    name: str
    args: dict[str, Any]


class Chat(ABC):
    def __init__(self) -> None:
        self.name = type(self).__name__
        self.headers = {"x-phpclaw-caller": self.name, "x-phpclaw-conversation": "chat-1"}
        self.history: list[Any] = []

    def say(self, text: str) -> None:
        self.history.append({"role": "user", "content": text})

    @abstractmethod
    def ask(self, url: str) -> Call | str:
        """Streams the model's next turn, and adds it to the history."""

    @abstractmethod
    def answer(self, call: Call, result: str) -> None: ...


class ChatCompletions(Chat):
    def ask(self, url: str) -> Call | str:
        with (
            openai.OpenAI(base_url=f"{url}/v1", api_key=KEY, default_headers=self.headers) as client,
            client.chat.completions.stream(model=self.name, messages=self.history) as stream,
        ):
            text = "".join(event.delta for event in stream if event.type == "content.delta")
            message = stream.get_final_completion().choices[0].message
        self.history.append(message)
        for call in message.tool_calls or []:
            return Call(call.id, call.function.name, json.loads(call.function.arguments))
        return text

    def answer(self, call: Call, result: str) -> None:
        self.history.append({"role": "tool", "tool_call_id": call.id, "content": result})


class Responses(Chat):
    def ask(self, url: str) -> Call | str:
        with (
            openai.OpenAI(base_url=f"{url}/v1", api_key=KEY, default_headers=self.headers) as client,
            client.responses.stream(model=self.name, input=self.history) as stream,
        ):
            text = "".join(event.delta for event in stream if event.type == "response.output_text.delta")
            output = stream.get_final_response().output
        self.history.extend(output)
        for item in output:
            if item.type == "function_call":
                return Call(item.call_id, item.name, json.loads(item.arguments))
        return text

    def answer(self, call: Call, result: str) -> None:
        self.history.append({"type": "function_call_output", "call_id": call.id, "output": result})


class Messages(Chat):
    def ask(self, url: str) -> Call | str:
        with (
            anthropic.Anthropic(base_url=url, api_key=KEY, default_headers=self.headers) as client,
            client.messages.stream(model=self.name, max_tokens=100, messages=self.history) as stream,
        ):
            text = "".join(stream.text_stream)
            content = stream.get_final_message().content
        self.history.append({"role": "assistant", "content": content})
        for block in content:
            if block.type == "tool_use":
                return Call(block.id, block.name, dict(block.input))
        return text

    def answer(self, call: Call, result: str) -> None:
        block = {"type": "tool_result", "tool_use_id": call.id, "content": result}
        self.history.append({"role": "user", "content": [block]})


class Gemini(Chat):
    def say(self, text: str) -> None:
        self.history.append(types.Content(role="user", parts=[types.Part(text=text)]))

    def ask(self, url: str) -> Call | str:
        options = types.HttpOptions(base_url=url, headers=self.headers)
        with genai.Client(vertexai=False, api_key=KEY, http_options=options) as client:
            chunks = client.models.generate_content_stream(model=self.name, contents=self.history)
            parts = [part for chunk in chunks for part in chunk.parts or []]
        self.history.append(types.Content(role="model", parts=parts))
        for part in parts:
            if call := part.function_call:
                return Call(call.id or "", call.name or "", call.args or {})
        return "".join(part.text or "" for part in parts)

    def answer(self, call: Call, result: str) -> None:
        part = types.Part.from_function_response(name=call.name, response={"result": result})
        self.history.append(types.Content(role="user", parts=[part]))
